import { setTimeout as sleep } from 'node:timers/promises';
import type { RunStore, StepCall, StepListener } from '../drivers/driver.js';
import { LIMITS } from '../model/limits.js';
import type { LoggedOutcome, StepLog } from '../model/records.js';
import { topPriority } from '../model/urgency.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import type { ThreadPool } from '../threads/thread-pool.js';

/** After this many counted starts that never ended, a step may be what ends the server. */
const SUSPECT_AFTER = 2;
const STORE_RETRY_MS = 200;
const GIVEN_UP = {
  error: 'the server died again and again while this step ran, so it is not started once more',
  final: true,
};

type Stop = (onlyIfWaiting?: boolean) => boolean;

/**
 * Runs steps on this node's threads, and gives up one that keeps being cut off by the server's death.
 * Suspects run one at a time, so that a step is not blamed for the one that ran beside it.
 */
export class Performer {
  private readonly suspects: Slots;

  constructor(
    private readonly pool: ThreadPool,
    private readonly store: RunStore,
    private readonly settings: Settings,
  ) {
    this.suspects = new Slots(1, topPriority(settings.operatorLevels));
  }

  perform(call: StepCall, listener: StepListener): Stop {
    const about = { step: call.step, round: call.round, attempt: call.attempt, node: this.settings.name };
    const running = (startedAt: number): void => listener.running({ kind: 'running', ...about, startedAt });
    const ended = (outcome?: LoggedOutcome, startedAt?: number): void =>
      listener.ended(outcome && { kind: 'outcome', ...about, startedAt, outcome });
    return call.counted
      ? this.performCounted(call, running, ended)
      : this.pool.submit(call, { running, ended, cutOff: (log) => this.keepLog(call, log) });
  }

  /** A stopped attempt has no outcome to carry its log, and its run may have no owner any more. */
  private keepLog({ runId, stepId, attempt }: StepCall, log: StepLog): void {
    if (stepId === undefined) return;
    // If the store is away, the lines are still in the server's output.
    this.store.addLog(runId, { step: stepId, attempt, at: Date.now(), ...log }).catch(() => undefined);
  }

  private performCounted(
    call: StepCall,
    running: (startedAt: number) => void,
    report: (outcome?: LoggedOutcome, startedAt?: number) => void,
  ): Stop {
    let over = false;
    let counted = false;
    let stopInPool: Stop | undefined;
    let leaveSuspects: (() => void) | undefined;

    const finish = (): void => {
      over = true;
      stopInPool?.();
      leaveSuspects?.();
    };
    const ended: typeof report = (outcome, startedAt) => {
      finish();
      report(outcome, startedAt);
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
      stopInPool = this.pool.submit(call, {
        prepare: () => prepare(limit),
        running,
        ended,
        cutOff: (log) => this.keepLog(call, log),
      });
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
