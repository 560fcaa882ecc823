import type { Plan } from './plan.js';
import { planOrderQueue, type ReadyQueue } from './ready-queue.js';

export interface SchedulerOptions {
  /** Starts a task, and must not throw. Report the outcome with `finish` or `fail`, at once or later. */
  start: (task: number) => void;
  /** Told of each task that will never start, because `cause`, which it requires, did not succeed. */
  skip?: (task: number, cause: number) => void;
  /** The most tasks that run at once. */
  concurrency?: number;
  /** Decides which ready task goes next. By default, the first in the plan. */
  queue?: ReadyQueue;
}

/** Runs a plan: starts each task once, as soon as the tasks that it waits for have ended. */
export class Scheduler {
  /** How many tasks hold a slot: they have started, and are neither suspended nor ended. */
  running = 0;
  /** For each task that has ended, whether it succeeded. */
  readonly outcomes: (boolean | undefined)[] = [];
  /** For each scheduled task, which call scheduled it, from 1. No task waits for one of a later batch. */
  readonly batches: (number | undefined)[] = [];
  private lastBatch = 0;
  private waits: number[] = [];
  private readonly suspensions: number[] = [];
  private readonly resuming: (() => void)[] = [];
  private readonly queue: ReadyQueue;
  private draining = false;
  private stopped = false;

  constructor(
    private readonly plan: Plan,
    private readonly options: SchedulerOptions,
  ) {
    this.queue = options.queue ?? planOrderQueue();
  }

  /** Schedules these tasks and all that they require, unless they already are; by default, the whole plan. */
  run(tasks: number[] = [...this.plan.names.keys()]): void {
    const { plan, batches, outcomes } = this;
    const batch = ++this.lastBatch;
    const added: number[] = [];
    const add = (task: number): void => {
      if (batches[task]) return;
      batches[task] = batch;
      added.push(task);
    };
    tasks.forEach(add);
    if (added.length === plan.names.length) this.waits = plan.waits.slice();
    else {
      for (const task of added) plan.requires[task].forEach(add);
      for (const task of added) this.waits[task] = this.blockers(task).length;
    }
    added.forEach((task) => this.waits[task] || this.queue.push(task));
    // A failure in an earlier batch has not been passed on to these tasks.
    for (const task of batch > 1 ? added : []) {
      const cause = plan.requires[task].find((required) => outcomes[required] === false);
      if (cause !== undefined && outcomes[task] === undefined) this.abandon(task, cause);
    }
    this.drain();
  }

  /** A started task has succeeded. */
  finish(task: number): void {
    this.running -= this.slots(task);
    this.outcomes[task] = true;
    for (const dependent of this.plan.dependents[task]) this.countDown(dependent, task);
    this.drain();
  }

  /** A started task has not succeeded: all that require it are skipped, and all that follow it go on. */
  fail(task: number): void {
    this.running -= this.slots(task);
    this.abandon(task);
    this.drain();
  }

  /** Lends out a started task's slot until `work`, which must not reject, is done and a slot is free again. */
  async suspend(task: number, work: Promise<void>): Promise<void> {
    const change = (by: number): void => {
      this.running -= this.slots(task);
      this.suspensions[task] = (this.suspensions[task] ?? 0) + by;
      this.running += this.slots(task);
    };
    change(1);
    this.drain();
    await work;
    await new Promise<void>((resolve) => {
      this.resuming.push(() => resolve(change(-1)));
      this.drain();
    });
  }

  /** The tasks that keep this one from starting, or would if it were scheduled now. */
  blockers(task: number): number[] {
    const { plan, batches, outcomes } = this;
    return [
      ...plan.requires[task].filter((other) => !outcomes[other]),
      ...plan.follows[task].filter(
        (other) => outcomes[other] === undefined && batches[other]! <= (batches[task] ?? Infinity),
      ),
    ];
  }

  /** Nothing starts from now on. Running tasks still report their outcome. */
  stop(): void {
    this.stopped = true;
  }

  /** Starts what the queue gives. Call it when a queue that held tasks back can give one. */
  drain(): void {
    // A task that ends inside `start` comes back here: one loop instead of recursion keeps the stack flat.
    if (this.draining) return;
    this.draining = true;
    while (!this.stopped && this.running < (this.options.concurrency ?? Infinity)) {
      if (this.resuming.length > 0) this.resuming.shift()!();
      else {
        const task = this.queue.pop();
        if (task === undefined) break;
        this.running++;
        this.options.start(task);
      }
    }
    this.draining = false;
  }

  private slots(task: number): number {
    return this.suspensions[task] || this.outcomes[task] !== undefined ? 0 : 1;
  }

  private abandon(first: number, firstCause?: number): void {
    const causes = new Map([[first, firstCause]]);
    this.outcomes[first] = false;
    for (const task of causes.keys()) {
      for (const dependent of this.plan.dependents[task]) {
        if (!this.batches[dependent] || this.outcomes[dependent] !== undefined) continue;
        if (this.plan.requires[dependent].includes(task)) {
          this.outcomes[dependent] = false;
          causes.set(dependent, task);
        } else this.countDown(dependent, task);
      }
    }
    // Told last, when the counts are whole again, because the callback may schedule more.
    for (const [task, cause] of causes) if (cause !== undefined) this.options.skip?.(task, cause);
  }

  private countDown(task: number, ended: number): void {
    if (this.batches[task]! >= this.batches[ended]! && --this.waits[task] === 0) this.queue.push(task);
  }
}
