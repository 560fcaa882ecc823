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
  /** How many tasks have started and not yet ended. */
  running = 0;
  private readonly waits: number[];
  private readonly queue: ReadyQueue;
  private draining = false;
  private stopped = false;

  constructor(
    private readonly plan: Plan,
    private readonly options: SchedulerOptions,
  ) {
    this.waits = plan.waits.slice();
    this.queue = options.queue ?? planOrderQueue();
  }

  /** Schedules every task of the plan. */
  run(): void {
    this.waits.forEach((count, task) => {
      if (count === 0) this.queue.push(task);
    });
    this.drain();
  }

  /** A started task has succeeded. */
  finish(task: number): void {
    this.running--;
    for (const dependent of this.plan.dependents[task]) this.countDown(dependent);
    this.drain();
  }

  /** A started task has not succeeded: all that require it are skipped, and all that follow it go on. */
  fail(task: number): void {
    this.running--;
    const causes = [task];
    for (const cause of causes) {
      for (const dependent of this.plan.dependents[cause]) {
        if (this.waits[dependent] <= 0) continue;
        if (this.plan.requires[dependent].includes(cause)) {
          this.waits[dependent] = -1;
          causes.push(dependent);
          this.options.skip?.(dependent, cause);
        } else this.countDown(dependent);
      }
    }
    this.drain();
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
      const task = this.queue.pop();
      if (task === undefined) break;
      this.running++;
      this.options.start(task);
    }
    this.draining = false;
  }

  private countDown(task: number): void {
    if (--this.waits[task] === 0) this.queue.push(task);
  }
}
