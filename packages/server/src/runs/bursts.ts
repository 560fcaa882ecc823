import type { StepCall } from '../drivers/driver.js';
import { NO_STEP } from '../model/logs.js';
import { AttemptLog, type LogKeeper } from './log-keeper.js';

/** How long after a quick call the next one of its function still counts as part of a burst. */
const GAP_MS = 100;

type Call = Pick<StepCall, 'runId' | 'function'>;

interface Burst {
  /** Absent once it takes no more calls. */
  gap?: NodeJS.Timeout;
  /** The calls that have neither ended nor an entry of their own. */
  calls: Set<Call>;
  mark?: AttemptLog;
  /** Until the mark is stored. */
  marking?: Promise<unknown>;
}

export interface Share {
  /** The call may start once this resolves. */
  marking: Burst['marking'];
  leave(): void;
}

const keyOf = (call: Call): string => `${call.runId} ${call.function}`;

/**
 * Storing an entry before each start would halve the speed of the shortest steps. So quick calls of one function in one
 * run share a mark, which is stored before they start and removed after them. One that is left shows that they were cut off.
 */
export class Bursts {
  private readonly open = new Map<string, Burst>();

  constructor(private readonly logs: LogKeeper) {}

  endedQuickly(call: Call): void {
    const key = keyOf(call);
    if (this.open.get(key)?.gap!.refresh()) return;
    this.open.set(key, { gap: setTimeout(() => this.end(key), GAP_MS).unref(), calls: new Set() });
  }

  /** Gives nothing if the call is in no burst, and so needs an entry of its own. */
  join(call: Call): Share | undefined {
    const burst = this.open.get(keyOf(call));
    if (!burst) return undefined;
    if (!burst.mark) {
      burst.mark = new AttemptLog(this.logs, call.runId, {
        step: NO_STEP,
        attempt: 0,
        burstOf: call.function,
      });
      burst.marking = burst.mark.update().then(() => (burst.marking = undefined));
    }
    burst.calls.add(call);
    return { marking: burst.marking, leave: () => burst.calls.delete(call) && unmarkIfOver(burst) };
  }

  close(): void {
    for (const key of this.open.keys()) this.end(key);
  }

  private end(key: string): void {
    const burst = this.open.get(key)!;
    this.open.delete(key);
    clearTimeout(burst.gap);
    burst.gap = undefined;
    unmarkIfOver(burst);
  }
}

function unmarkIfOver({ gap, calls, mark }: Burst): void {
  if (!gap && calls.size === 0) void mark?.end({});
}
