import type { Link, TimeStep } from './script.js';

/**
 * How to read undeclared waits. With `sure`, only the waits that were seen to hang on their causes do so.
 * With `any` and `all`, every such wait ends with the first of its possible causes, or with the last.
 */
export type Linking = 'sure' | 'any' | 'all';

/** Whether a wait of this kind was seen to hang on its causes. */
export const isSeen = (kind: Link['kind']): boolean => kind === 'woken' || kind === 'late';

/** Follows which undeclared waits of a replay are over. */
export class Signals {
  /** For each link, how many of its causes have come. */
  private readonly come: Uint32Array;
  private readonly waiters: ((() => void) | undefined)[];
  /** The links that have been waited for, oldest first, and how many of those are known to be over. */
  private readonly awaited: Link[] = [];
  private passed = 0;
  /** For each task that polls, the recorded time until which it need not. */
  private readonly answeredUntil: Float64Array;

  constructor(
    private readonly linking: Linking,
    links: number,
    tasks: number,
    private readonly absent?: ReadonlySet<number>,
  ) {
    this.come = new Uint32Array(links);
    this.waiters = new Array<undefined>(links);
    this.answeredUntil = new Float64Array(tasks);
  }

  /** Whether the wait hangs on its causes. What an absent task would have done passes to the one that needs it. */
  binds({ kind, causes }: Link): boolean {
    if (!isSeen(kind) && this.linking === 'sure') return false;
    return !this.absent || !causes.some(({ task }) => this.absent!.has(task));
  }

  /** Whether a step is part of a poll that has no more need to go on. */
  spares({ owner, start, inPoll }: TimeStep): boolean {
    return inPoll && this.linking === 'any' && start < this.answeredUntil[owner!];
  }

  await(link: Link, resume: () => void): void {
    if (this.isOver(link)) return resume();
    this.waiters[link.index] = resume;
    this.awaited.push(link);
  }

  /** One of the wait's causes has come. */
  send(link: Link): void {
    const { index, kind, owner, end } = link;
    if (kind === 'polled') this.answeredUntil[owner] = Math.max(end, this.answeredUntil[owner]);
    this.come[index]++;
    if (this.isOver(link)) this.release(link);
  }

  /** Ends a wait whose cause cannot come, as when it holds the slot that the cause needs. Gives whether there was one. */
  unstick(): boolean {
    while (this.passed < this.awaited.length) if (this.release(this.awaited[this.passed++])) return true;
    return false;
  }

  private release({ index }: Link): boolean {
    const resume = this.waiters[index];
    this.waiters[index] = undefined;
    resume?.();
    return resume !== undefined;
  }

  isOver({ index, causes: { length } }: Link): boolean {
    return this.come[index] >= (this.linking === 'any' ? Math.min(1, length) : length);
  }
}
