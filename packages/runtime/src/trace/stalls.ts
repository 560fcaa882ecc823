import { LATE_TIMER_MS } from './format.js';
import { trackBusy, type Moment } from './moments.js';

declare function setTimeout(callback: () => void, ms: number): { unref?(): void } | number;

/** A time for which the thread was held. Times are in microseconds. */
export interface Hold {
  start: number;
  end: number;
  task?: string;
  import?: number;
  due?: number;
  notBefore?: number;
}

const BEAT_MS = 4;
/** The events that come straight from a task's own code, so that a stall just before one is likely that task's. */
const FROM_TASK = ['loaded', 'preloaded', 'returned', 'ask', 'retry', 'finish', 'fail'];

/** No browser tells who holds the thread, but a timer that comes late shows that someone did. */
export class StallWatch {
  readonly stalls: Hold[] = [];
  /** False once a gap could not be judged. */
  sawAll = true;
  private readonly busy = new Set<string>();
  private last?: Pick<Moment, 'time' | 'turn'> & { hidden: boolean };
  private beating = false;

  constructor(private readonly clock: () => number) {}

  add({ event, time, turn }: Moment): void {
    this.signOfLife(time, turn, FROM_TASK.includes(event.type) ? event.name : undefined);
    trackBusy(this.busy, event);
    this.beatWhileBusy();
  }

  private signOfLife(time: number, turn: number, task?: string): void {
    const { last, busy } = this;
    const hidden = !!(globalThis as { document?: { hidden: boolean } }).document?.hidden;
    this.last = { time, turn, hidden };
    if (!last || last.turn === turn) return;
    const gap = (time - last.time) / 1000;
    if (gap <= 2 * BEAT_MS) return;
    // A hidden page's timers are late whatever the thread does.
    if (hidden || last.hidden) this.sawAll = false;
    else if (gap <= LATE_TIMER_MS) this.stalls.push({ start: last.time, end: time });
    else
      this.stalls.push({
        start: last.time,
        end: time,
        task: task ?? (busy.size === 1 ? [...busy][0] : undefined),
      });
  }

  private beatWhileBusy(): void {
    if (this.busy.size === 0) this.last = undefined;
    if (this.beating || this.busy.size === 0) return;
    this.beating = true;
    beatSoon(() => {
      this.beating = false;
      this.signOfLife(this.clock(), NaN);
      this.beatWhileBusy();
    });
  }
}

/** A browser delivers the messages that came during a stall before a plain timer, and their task would get the blame. */
function beatSoon(beat: () => void): void {
  const { scheduler } = globalThis as {
    scheduler?: { postTask?(task: () => void, options: object): unknown };
  };
  if (scheduler?.postTask)
    return void scheduler.postTask(beat, { delay: BEAT_MS, priority: 'user-blocking' });
  const timer = setTimeout(beat, BEAT_MS);
  if (typeof timer === 'object') timer.unref?.();
}
