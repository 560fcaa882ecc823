import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver, StepCall, StepListener } from '../drivers/driver.js';
import type { Outcome } from '../model/declaration.js';
import { LIMITS } from '../model/limits.js';
import type { OutcomeMessage } from '../model/records.js';
import { topPriority } from '../model/urgency.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import type { ThreadPool } from '../threads/thread-pool.js';
import { AttemptLog, type LogKeeper } from './log-keeper.js';

/** After this many counted starts that never ended, a step may be what ends the server. */
const SUSPECT_AFTER = 2;
/**
 * Storing an entry before each start would cost the shortest steps most of their speed. So after this many calls in a
 * row that succeeded within moments and printed nothing, a function's call gets its entry only if it does otherwise.
 */
const QUIET_AFTER = 20;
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
  /** By function. */
  private readonly quietCalls = new Map<string, number>();

  constructor(
    private readonly pool: ThreadPool,
    private readonly driver: Driver,
    private readonly logs: LogKeeper,
    private readonly settings: Settings,
  ) {
    this.suspects = new Slots(1, topPriority(settings.operatorLevels));
  }

  perform(call: StepCall, listener: StepListener): Stop {
    return call.counted ? this.performCounted(call, listener) : this.submit(call, listener);
  }

  /** An attempt's entry is stored before it starts, and its whole log before its outcome is told. */
  private submit(call: StepCall, listener: StepListener, mayStart?: () => Promise<boolean>): Stop {
    const { runId, stepId: step, attempt, function: name } = call;
    let log: AttemptLog | undefined;
    let quiet = true;
    const openLog = (): AttemptLog => (log ??= new AttemptLog(this.logs, { runId, step, attempt }));
    const begin = (): Promise<unknown> | undefined =>
      (this.quietCalls.get(name) ?? 0) < QUIET_AFTER || this.driver.problem ? openLog().update() : undefined;
    const noticed = (): void => {
      quiet = false;
      this.quietCalls.delete(name);
    };
    return this.pool.submit(call, {
      prepare: mayStart ? () => mayStart().then((may) => may && begin()) : begin,
      running: (startedAt) => {
        noticed();
        if (!log) void openLog().update();
        listener.running({ kind: 'running', ...this.about(call), startedAt });
      },
      printed(read) {
        noticed();
        void openLog().update(read);
      },
      stopped: (printed, byClosing) =>
        void (byClosing ? openLog() : log)?.end({ ...printed, cutOff: byClosing || undefined }),
      ended: ({ log: printed, stack, ...outcome }, startedAt) => {
        if (quiet) this.quietCalls.set(name, (this.quietCalls.get(name) ?? 0) + 1);
        const error = 'error' in outcome ? outcome.error : undefined;
        const tell = (): void =>
          listener.ended({ ...this.messageOf(call, outcome), startedAt, logged: true });
        if (!log && error === undefined) return tell();
        void openLog()
          .end({ ...printed, error, stack })
          .then((stored) => stored && tell());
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
