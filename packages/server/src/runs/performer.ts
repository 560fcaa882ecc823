import { setTimeout as sleep } from 'node:timers/promises';
import type { RunStore, StepCall, StepListener } from '../drivers/driver.js';
import { LIMITS } from '../model/limits.js';
import type { LogEntry, LoggedOutcome } from '../model/records.js';
import { topPriority } from '../model/urgency.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import type { CallListener, ThreadPool } from '../threads/thread-pool.js';
import { newId } from './ids.js';
import type { LogKeeper } from './log-keeper.js';

/** After this many counted starts that never ended, a step may be what ends the server. */
const SUSPECT_AFTER = 2;
const STORE_RETRY_MS = 200;
const GIVEN_UP = {
  error: 'the server died again and again while this step ran, so it is not started once more',
  final: true,
};

type Stop = (onlyIfWaiting?: boolean) => boolean;

interface Report extends CallListener {
  /** With no outcome, the call was barred. */
  ended(outcome?: LoggedOutcome, startedAt?: number): void;
}

/**
 * Runs steps on this node's threads, and gives up one that keeps being cut off by the server's death.
 * Suspects run one at a time, so that a step is not blamed for the one that ran beside it.
 */
export class Performer {
  private readonly suspects: Slots;

  constructor(
    private readonly pool: ThreadPool,
    private readonly store: RunStore,
    private readonly logs: LogKeeper,
    private readonly settings: Settings,
  ) {
    this.suspects = new Slots(1, topPriority(settings.operatorLevels));
  }

  perform(call: StepCall, listener: StepListener): Stop {
    const { step, round, attempt, stalled } = call;
    const about = { step, round, attempt, stalled, node: this.settings.name };
    const keepLog = this.loggerOf(call);
    const report: Report = {
      running: (startedAt) => listener.running({ kind: 'running', ...about, startedAt }),
      printed: (log, stopped) => keepLog({ ...log, unfinished: stopped ? undefined : true }),
      ended(result, startedAt) {
        if (!result) return listener.ended();
        const { log, stack, ...outcome } = result;
        const error = 'error' in outcome ? outcome.error : undefined;
        if (log || error !== undefined) keepLog({ ...log, error, stack });
        listener.ended({ kind: 'outcome', ...about, startedAt, outcome, logged: call.stepId !== undefined });
      },
    };
    return call.counted ? this.performCounted(call, report) : this.pool.submit(call, report);
  }

  /** Gives a function that stores the call's entry, each time in place of the last. */
  private loggerOf({ runId, stepId: step, attempt }: StepCall): (entry: Partial<LogEntry>) => void {
    let id: string | undefined;
    return (entry) => {
      if (step === undefined) return;
      id ??= newId();
      this.logs.put(runId, { id, step, attempt, at: Date.now(), lines: [], dropped: 0, ...entry });
    };
  }

  private performCounted(call: StepCall, report: Report): Stop {
    let over = false;
    let counted = false;
    let stopInPool: Stop | undefined;
    let leaveSuspects: (() => void) | undefined;

    const finish = (): void => {
      over = true;
      stopInPool?.();
      leaveSuspects?.();
    };
    const ended: Report['ended'] = (outcome, startedAt) => {
      finish();
      report.ended(outcome, startedAt);
    };
    // A start that the server itself ends, as in a deploy, says nothing against the step.
    const uncount = (): void => void this.store.uncountStart(call).catch(() => undefined);

    const prepare = async (limit: number): Promise<void> => {
      const before = await this.store.countStart(call, limit).catch(() => undefined);
      counted = typeof before === 'number' && before < limit;
      if (over) return counted ? uncount() : undefined;
      if (before === undefined) return sleep(STORE_RETRY_MS).then(() => prepare(limit));
      if (before === 'barred') return ended();
      if (before >= LIMITS.unendedStarts) return ended(GIVEN_UP);
      if (counted) return;
      stopInPool!();
      stopInPool = undefined;
      leaveSuspects = this.suspects.submit(call, (free) => {
        leaveSuspects = free;
        submit(LIMITS.unendedStarts);
      });
    };
    const submit = (limit: number): void => {
      stopInPool = this.pool.submit(call, { ...report, ended, prepare: () => prepare(limit) });
    };

    submit(SUSPECT_AFTER);
    return (onlyIfWaiting) => {
      const waited = stopInPool?.(true) ?? false;
      if (over || (onlyIfWaiting && !waited)) return false;
      finish();
      if (counted) uncount();
      return waited;
    };
  }
}
