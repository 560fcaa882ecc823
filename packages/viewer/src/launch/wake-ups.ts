import FlatQueue from 'flatqueue';

/** A replay drifts from the recording by the launcher's own steps. Within so many milliseconds, two times are the same. */
const DRIFT = 2;

/** How a wake-up came in the recording. */
export interface Recorded {
  at: number;
  /** How much later than in the recording its wait began. */
  shift: number;
}

interface WakeUp {
  due: number;
  resume: () => void;
  recorded?: Recorded;
  done: boolean;
}

/**
 * What a simulated thread has yet to do, earliest first. The order of callbacks that are ready together hangs on the
 * system, and decides who is caught behind a stall, so those that a change has moved alike keep their recorded order.
 */
export class WakeUps {
  private readonly byDue = new FlatQueue<WakeUp>();
  private readonly asRecorded = new FlatQueue<WakeUp>();

  add(resume: () => void, due: number, recorded?: Recorded): void {
    const wakeUp = { due, resume, recorded, done: false };
    this.byDue.push(wakeUp, due);
    if (recorded) this.asRecorded.push(wakeUp, recorded.at);
  }

  take(now: number): Pick<WakeUp, 'due' | 'resume'> | undefined {
    const earliest = firstOf(this.byDue);
    if (!earliest) return undefined;
    const usual = firstOf(this.asRecorded);
    const keepsOrder =
      earliest.recorded &&
      usual!.due <= Math.max(now, earliest.due) + DRIFT &&
      Math.abs(usual!.recorded!.shift - earliest.recorded.shift) <= DRIFT;
    const next = keepsOrder ? usual! : earliest;
    next.done = true;
    return next;
  }
}

function firstOf(queue: FlatQueue<WakeUp>): WakeUp | undefined {
  while (queue.peek()?.done) queue.pop();
  return queue.peek();
}
