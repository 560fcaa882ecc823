const MAX_BATCH = 250;

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Turns many small requests into few round trips. One batch is under way at a time, so order is kept. */
export class Batcher<Item, Result = void> {
  /** Resolves once nothing is waiting or under way. */
  idle: Promise<void> = Promise.resolve();
  private readonly waiting: Waiting<Item, Result>[] = [];
  private working = false;

  constructor(private readonly perform: (items: Item[]) => Promise<Result[] | void>) {}

  add(item: Item): Promise<Result> {
    if (!this.working) this.idle = this.work();
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }));
  }

  private async work(): Promise<void> {
    this.working = true;
    do {
      await new Promise(setImmediate);
      const batch = this.waiting.splice(0, MAX_BATCH);
      try {
        const results = await this.perform(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results?.[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.waiting.length > 0);
    this.working = false;
  }
}
