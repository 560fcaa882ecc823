import type { TracedHolder, TracedLull } from './format.js';
import { trackBusy, type Moment } from './moments.js';

declare function setTimeout(callback: () => void, ms: number): { unref?(): void } | number;

/** A time for which the thread was held. Times are in microseconds. */
export interface Hold extends Omit<TracedHolder, 'task'> {
  start: number;
  end: number;
  task?: string;
}

/** What was so at a sign of life. `idle` is for how long the thread has had nothing to do, all told. */
interface Reading extends Pick<Moment, 'time' | 'turn'> {
  idle: number;
  hidden: boolean;
}

const BEAT_MS = 4;
/** Each beat is itself some work. Where idleness is told, a stall's length is known with few of them. */
const SLOW_BEAT_MS = 20;
/** A gap of up to so many microseconds may be only a late timer: Windows rounds one to 16 ms. */
const LATE_TIMER = 25_000;
/** The events that come straight from a task's own code, so that a stall just before one is likely that task's. */
const FROM_TASK = ['loaded', 'preloaded', 'returned', 'ask', 'retry', 'finish', 'fail'];

interface Platform {
  document?: { hidden: boolean };
  performance?: { eventLoopUtilization?(): { idle: number } | undefined };
}

/** Only Node tells of idleness. Deno has the function, and always gives 0, which proves nothing and so does no harm. */
function readingAt(time: number, turn: number): Reading {
  const { document, performance } = globalThis as Platform;
  const idle = Math.round((performance?.eventLoopUtilization?.()?.idle ?? 0) * 1000);
  return { time, turn, idle, hidden: !!document?.hidden };
}

function lullBetween(from: Reading | undefined, to: Reading): TracedLull[] {
  return from && to.idle > from.idle ? [{ start: from.time, end: to.time, idle: to.idle - from.idle }] : [];
}

/** No platform tells who holds the thread, but a timer that comes late shows that someone did. */
export class StallWatch {
  readonly stalls: Hold[] = [];
  /** False once a gap could not be judged. */
  sawAll = true;
  private readonly busy = new Set<string>();
  private readonly lulls: TracedLull[] = [];
  /** The end of the last lull. They end only at events and stalls, so that a task that hangs does not fill the memory. */
  private counted?: Reading;
  private last?: Reading;
  private beating = false;

  constructor(private readonly clock: () => number) {}

  add({ event, time, turn }: Moment): void {
    const reading = readingAt(time, turn);
    this.signOfLife(reading, FROM_TASK.includes(event.type) ? event.name : undefined);
    this.endLull(reading);
    trackBusy(this.busy, event);
    this.beatWhileBusy();
  }

  lullsUntil(now: number): TracedLull[] {
    return this.lulls.concat(lullBetween(this.counted, readingAt(now, NaN)));
  }

  private endLull(reading: Reading): void {
    this.lulls.push(...lullBetween(this.counted, reading));
    this.counted = reading;
  }

  private signOfLife(reading: Reading, task?: string): void {
    const { last, busy } = this;
    this.last = reading;
    if (!last || last.turn === reading.turn) return;
    const [start, end] = [last.time + reading.idle - last.idle, reading.time];
    if (end - start <= LATE_TIMER) return;
    // A hidden page's timers are late whatever the thread does.
    if (reading.hidden || last.hidden) this.sawAll = false;
    this.stalls.push({ start, end, task: task ?? (busy.size === 1 ? [...busy][0] : undefined) });
    this.endLull(last);
    this.endLull(reading);
  }

  private beatWhileBusy(): void {
    if (this.busy.size === 0) this.last = undefined;
    if (this.beating || this.busy.size === 0) return;
    this.beating = true;
    beatAfter(this.last?.idle ? SLOW_BEAT_MS : BEAT_MS, () => {
      this.beating = false;
      this.signOfLife(readingAt(this.clock(), NaN));
      this.beatWhileBusy();
    });
  }
}

/** A browser delivers the messages that came during a stall before a plain timer, and their task would get the blame. */
function beatAfter(delay: number, beat: () => void): void {
  const { scheduler } = globalThis as {
    scheduler?: { postTask?(task: () => void, options: object): unknown };
  };
  if (scheduler?.postTask) return void scheduler.postTask(beat, { delay, priority: 'user-blocking' });
  const timer = setTimeout(beat, delay);
  if (typeof timer === 'object') timer.unref?.();
}
