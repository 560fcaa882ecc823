import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver, StepCall, StepListener } from '../drivers/driver.js';
import type { Outcome } from '../model/declaration.js';
import { LIMITS } from '../model/limits.js';
import type { LogSoFar } from '../model/logs.js';
import { joinOrigins } from '../model/origins.js';
import type { OutcomeMessage } from '../model/records.js';
import { topPriority } from '../model/urgency.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import type { ThreadPool } from '../threads/thread-pool.js';
import { Bursts, type Share } from './bursts.js';
import { AttemptLog, isBlank, type Ending, type LogKeeper } from './log-keeper.js';

/** After this many counted starts that never ended, a step may be what ends the server. */
const SUSPECT_AFTER = 2;
/** A call in a burst is likely to end within this time of printing, and then its log takes one write. */
const FIRST_OUTPUT_MS = 2;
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
  private readonly bursts: Bursts;

  constructor(
    private readonly pool: ThreadPool,
    private readonly driver: Driver,
    private readonly logs: LogKeeper,
    private readonly settings: Settings,
  ) {
    this.suspects = new Slots(1, topPriority(settings.operatorLevels));
    this.bursts = new Bursts(logs);
  }

  perform(call: StepCall, listener: StepListener): Stop {
    return call.counted ? this.performCounted(call, listener) : this.submit(call, listener);
  }

  async close(): Promise<void> {
    this.bursts.close();
    await this.logs.close();
  }

  /** An attempt's entry, or its burst's mark, is stored before it starts, and its whole log before its outcome is told. */
  private submit(call: StepCall, listener: StepListener, mayStart?: () => Promise<boolean>): Stop {
    const { runId, stepId: step, attempt, origins } = call;
    let log: AttemptLog | undefined;
    let share: Share | undefined;
    let readLog: (() => LogSoFar) | undefined;
    let firstOutput: NodeJS.Timeout | undefined;
    let quick = true;
    const openLog = (): AttemptLog => (log ??= new AttemptLog(this.logs, runId, { step, attempt, origins }));
    const update = (): Promise<void> =>
      openLog()
        .update(readLog)
        .then(() => share?.leave());
    const begin = (): Promise<unknown> | undefined => {
      share = this.driver.problem ? undefined : this.bursts.join(call);
      return share ? share.marking : update();
    };
    const endLog = async (ending: Ending): Promise<boolean> => {
      clearTimeout(firstOutput);
      const stored = (!log && isBlank(ending)) || (await openLog().end(ending));
      if (stored) share?.leave();
      return stored;
    };
    return this.pool.submit(call, {
      prepare: mayStart ? () => mayStart().then((may) => may && begin()) : begin,
      running: (startedAt) => {
        quick = false;
        if (!log) void update();
        listener.running({ kind: 'running', ...this.about(call), startedAt });
      },
      printed(read) {
        readLog = read;
        if (log) void update();
        else firstOutput ??= setTimeout(() => void update(), FIRST_OUTPUT_MS);
      },
      stopped: (printed, byClosing) => void endLog({ ...printed, cutOff: byClosing || undefined }),
      ended: ({ log: printed, stack, ...outcome }, startedAt) => {
        if (quick) this.bursts.endedQuickly(call);
        const error = 'error' in outcome ? outcome.error : undefined;
        void endLog({ ...printed, error, stack, origins: joinOrigins([origins, outcome.origins]) }).then(
          (stored) => stored && listener.ended({ ...this.messageOf(call, outcome), startedAt, logged: true }),
        );
      },
    });
  }

  private about({ step, round, attempt }: StepCall): Omit<OutcomeMessage, 'kind' | 'outcome'> {
    return { step, round, attempt, node: this.settings.name };
  }

  private messageOf(call: StepCall, outcome: Outcome): OutcomeMessage {
    return { kind: 'outcome', ...this.about(call), outcome };
  }

  private performCounted(call: StepCall, listener: StepListener): Stop {
    const store = this.driver.store.runs;
    let over = false;
    let counted = false;
    let stopInPool: Stop | undefined;
    let leaveSuspects: (() => void) | undefined;

    const finish = (): void => {
      over = true;
      stopInPool?.();
      leaveSuspects?.();
    };
    const ended: StepListener['ended'] = (message) => {
      finish();
      listener.ended(message);
    };
    // A start that the server itself ends, as in a deploy, says nothing against the step.
    const uncount = (): void => void store.uncountStart(call).catch(() => undefined);

    const prepare = async (limit: number): Promise<void> => {
      const before = await store.countStart(call, limit).catch(() => undefined);
      counted = typeof before === 'number' && before < limit;
      if (over) return counted ? uncount() : undefined;
      if (before === undefined) return sleep(STORE_RETRY_MS).then(() => prepare(limit));
      if (before === 'barred') return ended();
      if (before >= LIMITS.unendedStarts) return ended(this.messageOf(call, GIVEN_UP));
      if (counted) return;
      stopInPool!();
      stopInPool = undefined;
      leaveSuspects = this.suspects.submit(call, (free) => {
        leaveSuspects = free;
        submit(LIMITS.unendedStarts);
      });
    };
    const submit = (limit: number): void => {
      stopInPool = this.submit(call, { ...listener, ended }, () =>
        prepare(limit).then(() => counted && !over),
      );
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
