import { bisectRight } from 'd3-array';
import { isTime, type Script, type TimeStep } from './script.js';
import type { Startup } from './startup.js';

/**
 * A task that looks for something and finds it there, such as a flag or an open connection, leaves no sign of that.
 * Had it come sooner, it would have waited. Only a replay in which no work gets ahead of any other is safe from this.
 */
export class RecordedOrder {
  /** The tasks' work, in the order in which it began. */
  readonly holds: { step: TimeStep; task: number }[];
  private readonly places: Map<TimeStep, number>;

  constructor(
    private readonly startup: Startup,
    script: Script,
  ) {
    this.holds = script.tasks
      .flatMap((steps, task) => steps.filter(isTime).map((step) => ({ step, task })))
      .filter(({ step }) => step.holds && step.start < startup.end)
      .sort((a, b) => a.step.start - b.step.start);
    this.places = new Map(this.holds.map(({ step }, place) => [step, place]));
  }

  placeOf(step: TimeStep): number | undefined {
    return this.places.get(step);
  }

  /** When in the launch the app's own last callback before this work came. No change moves that. */
  notBefore(step: TimeStep): number {
    const { launch, start } = this.startup;
    const { appCallbacks = [] } = launch;
    return (appCallbacks[bisectRight(appCallbacks, step.start) - 1] ?? start) - start;
  }
}

/** Holds the work of one replay to the recorded order. */
export class Turnstile {
  private readonly done: boolean[];
  private readonly waiters: ((() => void) | undefined)[];
  /** The first work that is not done. */
  private next = 0;

  /** Nobody waits for work that `isGone`. `wake` resumes a task at a time, or as soon after it as it can. */
  constructor(
    private readonly order: RecordedOrder,
    isGone: (step: TimeStep, task: number) => boolean,
    private readonly wake: (resume: () => void, due: number) => void,
  ) {
    this.done = order.holds.map(({ step, task }) => isGone(step, task));
    this.waiters = new Array<undefined>(this.done.length);
    this.advance();
  }

  /** Whether the work may be done now. If not, `retry` is called when it may. */
  admits(step: TimeStep, now: number, retry: () => void): boolean {
    const place = this.order.placeOf(step);
    if (place === undefined || this.done[place]) return true;
    const due = this.order.notBefore(step);
    if (place > this.next) this.waiters[place] = retry;
    else if (now < due) this.wake(retry, due);
    else return this.pass();
    return false;
  }

  /** Passes over work that cannot come, as when its task is never asked for. Gives whether there was any. */
  unstick(): boolean {
    return this.next < this.done.length && this.pass();
  }

  private pass(): true {
    this.done[this.next] = true;
    this.advance();
    return true;
  }

  private advance(): void {
    while (this.done[this.next]) this.next++;
    const waiter = this.waiters[this.next];
    if (waiter) this.wake(waiter, 0);
  }
}
