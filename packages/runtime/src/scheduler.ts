import type { TaskOrder } from './plan.js';
import { planOrderQueue, type ReadyQueue } from './ready-queue.js';

export interface SchedulerOptions {
  /** Starts a task, and must not throw. Report the outcome with `finish`, at once or later. */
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
  /** For each scheduled task, those that still wait for it. */
  readonly waiters: number[][] = [];
  /** For each scheduled task, how many things it still waits for. */
  private readonly waits: number[] = [];
  private readonly resumes: (() => void)[] = [];
  private readonly queue: ReadyQueue;
  private draining?: boolean;
  private stopped?: boolean;

  constructor(
    private readonly plan: TaskOrder,
    private readonly options: SchedulerOptions,
  ) {
    this.queue = options.queue ?? planOrderQueue();
  }

  /**
   * Schedules these tasks, by default all, and those that they require, unless they are scheduled already.
   * A task waits for one that it follows only if that is scheduled by now.
   */
  run(tasks: number[] = [...this.plan.requires.keys()]): void {
    const { plan, waiters, outcomes, waits } = this;
    const added: number[] = [];
    const ended: number[] = [];
    let task: number;
    const add = (other: number): number[] => {
      added.push(other);
      waits[other] = 0;
      return (waiters[other] = []);
    };
    const waitFor = (other: number): void => {
      (waiters[other] ?? add(other)).push(task);
      waits[task]++;
      if (outcomes[other] !== undefined) ended.push(other);
    };
    const waitIfScheduled = (other: number): unknown => waiters[other] && waitFor(other);
    tasks.forEach((other) => waiters[other] ?? add(other));
    for (task of added) plan.requires[task].forEach(waitFor);
    for (task of added) {
      plan.follows[task].forEach(waitIfScheduled);
      if (!waits[task]) this.queue.push(task);
    }
    this.passOn(ended);
  }

  /** A started task has ended. Unless it succeeded, all that require it are skipped; all that follow it go on. */
  finish(task: number, succeeded: boolean): void {
    if (!this.waits[task]) this.running--;
    this.outcomes[task] = succeeded;
    this.passOn([task]);
  }

  /** Nothing starts from now on. Running tasks still report their outcome. */
  stop(): void {
    this.stopped = true;
  }

  /** Frees a running task's slot until `other`, which is scheduled, has ended and a slot is free again. */
  async suspend(task: number, other: number, otherEnded: Promise<void>): Promise<void> {
    const { waiters, outcomes, waits } = this;
    if (!waits[task]) this.running--;
    waiters[other].push(task);
    // One wait for the other task and one for the slot, so that the first never makes the task ready again.
    waits[task] += 2;
    this.drain();
    await otherEnded;
    await new Promise<void>((resolve) => {
      this.resumes.push(() => {
        if (!--waits[task] && outcomes[task] === undefined) this.running++;
        resolve();
      });
      this.drain();
    });
  }

  /** Starts what the queue gives. Call it when a queue that held tasks back can give one. */
  drain(): void {
    // A task that ends inside `start` comes back here: one loop instead of recursion keeps the stack flat.
    if (this.draining) return;
    this.draining = true;
    while (!this.stopped && this.running < (this.options.concurrency ?? Infinity)) {
      if (this.resumes.length) this.resumes.shift()!();
      else {
        const task = this.queue.pop();
        if (task === undefined) break;
        this.running++;
        this.options.start(task);
      }
    }
    this.draining = false;
  }

  /** Tells those that wait for the ended tasks. A skipped task joins the list. */
  private passOn(ended: number[]): void {
    const { plan, waiters, outcomes, waits } = this;
    // A launch runs before the engine has optimised anything, and until then iterators cost twice what indexes do.
    for (let i = 0; i < ended.length; i++) {
      const task = ended[i];
      const waiting = waiters[task];
      waiters[task] = [];
      for (let j = 0; j < waiting.length; j++) {
        const waiter = waiting[j];
        if (outcomes[waiter] !== undefined) continue;
        if (!outcomes[task] && plan.requires[waiter].includes(task)) {
          outcomes[waiter] = false;
          ended.push(waiter);
          this.options.skip?.(waiter, task);
        } else if (!--waits[waiter]) this.queue.push(waiter);
      }
    }
    this.drain();
  }
}
