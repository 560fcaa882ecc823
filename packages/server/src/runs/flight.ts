import type { Lease, RunStore } from '../drivers/driver.js';
import { hide } from '../functions/hiding.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { ServiceCalls } from '../functions/service-calls.js';
import { LIMITS, mebibytes } from '../model/limits.js';
import type { Caught, Ending, Failure, StepMessage, StepRecord } from '../model/records.js';
import { jsonBytes, type Values } from '../model/values.js';
import type { Layout } from '../programs/layout.js';
import type { Settings } from '../settings.js';
import type { Frame, Position } from './frame.js';
import type { Journal, StepChange } from './journal.js';
import type { Done } from './run-all.js';
import type { Signals } from './signals.js';

const NO_ROOM = `the outputs of the run together pass the limit of ${mebibytes(LIMITS.runBytes)}`;

/** How one kind of step runs. */
export interface StepKind {
  /** Starts the step or, if its flight has a record, goes on from there. */
  start(flight: Flight): void;
  receive?(flight: Flight, message: StepMessage): void;
  /** Its scope has halted. Without this, the step is cancelled. */
  halt?(flight: Flight): void;
  /** The run has no room for its outputs. It fails, unless work would then be left done with nobody told. */
  refuse?(flight: Flight, cause: string): void;
  /** The key of the message that makes it succeed, if its sender is told so as soon as that is stored. */
  awaits?(flight: Flight): string;
  /** It would give the same result again, so what follows it need not wait for the disk. */
  pure?: boolean;
}

/** What a step may use of the run that it is in. */
export interface RunContext {
  readonly journal: Journal;
  readonly signals: Signals;
  readonly lease: Pick<Lease, 'dispatch'> & { hasSeen(messageKey: string): boolean };
  readonly layout: Layout;
  readonly node: {
    settings: Settings;
    services: ServiceCalls;
    secrets: RegisteredSecrets;
    runStore: RunStore;
    startedAt: number;
  };
  readonly plan: Settings['onFailure'];
  /** Whether the last owner stopped, perhaps with steps in flight. */
  readonly inherited: boolean;
  /** How much of its limits the run has used. */
  readonly used: { outputBytes: number; itemSteps: number };
  runBody(frame: Frame, scope: Scope, done: Done): void;
  /** These do the work later if they must, and never once the run has lost this owner. */
  afterStored(work: () => void): void;
  whenThereIsTime(work: () => void): void;
  announceQueued(flight: Flight): void;
  rested(): void;
  /** Its outputs have just passed their limit. */
  filled(): void;
  landed(flight: Flight): void;
}

/** The steps that one failure stops: those of a run, or of a block with a catch. */
export class Scope {
  readonly flights: Set<Flight> = new Set();

  constructor(
    /** Nothing new starts in it. */
    public halted: boolean,
    /** Told of each step that fails for good. Tells whether to halt. */
    private readonly onFailure: (shown: Failure, whole: Caught) => boolean,
  ) {}

  fail(shown: Failure, whole: Caught): void {
    if (this.onFailure(shown, whole)) this.halt();
  }

  halt(): void {
    if (this.halted) return;
    this.halted = true;
    for (const flight of [...this.flights]) flight.halt();
  }
}

type Facts = Partial<Omit<StepChange, 'status'>>;

/** A step that the scheduler has started, and that has not ended. */
export class Flight {
  attempt: number;
  failures: number;
  startedAt?: number;
  over = false;
  /** Ends what the present attempt is doing. */
  stop?: () => void;
  /** When its timer is due, if that and a message are all that it waits for. */
  restsUntil?: number;
  /** The scope of its body, if that has one of its own. */
  inner?: Scope;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly run: RunContext,
    readonly kind: StepKind,
    readonly at: Position,
    readonly scope: Scope,
    private readonly done: Done,
  ) {
    const { record } = this;
    // An attempt that was interrupted goes on under its own number.
    this.attempt = record?.attempt ?? (at.step.function ? (at.record?.attempt ?? 0) + 1 : 0);
    this.failures = record?.failures ?? 0;
    this.startedAt = record?.startedAt;
    scope.flights.add(this);
  }

  get record(): StepRecord | undefined {
    return this.run.journal.step(this.at);
  }

  get round(): number | undefined {
    return this.run.journal.roundOf(this.at);
  }

  note(status: StepRecord['status'], facts?: Facts): void {
    const { attempt, failures, startedAt } = this;
    this.run.journal.setStep(this.at, {
      status,
      attempt,
      failures: failures || undefined,
      startedAt,
      ...facts,
    });
  }

  /** Sets the flight's one timer. */
  setTimer(time: number, work: () => void): void {
    clearTimeout(this.timer);
    if (time === Infinity) return;
    // One timer cannot span a long sleep, and may fire a moment early.
    const check = (): void => (Date.now() < time ? this.setTimer(time, work) : work());
    this.timer = setTimeout(check, Math.min(Math.max(time - Date.now(), 0), LIMITS.durationMs));
  }

  /** Waits for a time or a message, in a way that another owner could take up from the record. */
  rest(until: number, work: () => void): void {
    this.restsUntil = until;
    this.setTimer(until, () => {
      this.restsUntil = undefined;
      work();
    });
    this.run.rested();
  }

  /** Ends whatever the present attempt is doing or waiting for. */
  ground(): void {
    clearTimeout(this.timer);
    this.stop?.();
    this.timer = this.stop = this.restsUntil = undefined;
  }

  halt(): void {
    if (this.over) return;
    if (this.kind.halt) this.kind.halt(this);
    else this.end('cancelled');
  }

  /** Keeps a step from adding to outputs that are past their limit. */
  refuseIfFull(): void {
    const isFull = this.run.used.outputBytes > LIMITS.runBytes;
    if (isFull && !this.over && this.at.step.outputs.length > 0) this.kind.refuse?.(this, NO_ROOM);
  }

  /** The result of work that has been done is kept even past the limit, so that it is used or undone. */
  succeed(values: Values, facts?: Facts): void {
    const { used } = this.run;
    const outputs = this.at.step.outputs.length > 0 ? values : undefined;
    const before = used.outputBytes;
    const after = before + (outputs ? jsonBytes(outputs) : 0);
    if (outputs && after > LIMITS.runBytes && this.kind.pure) return this.fail(NO_ROOM, facts);
    used.outputBytes = after;
    this.land('succeeded', { ...facts, outputs });
    if (before <= LIMITS.runBytes && after > LIMITS.runBytes) this.run.filled();
    if (this.kind.pure) this.done('succeeded');
    else this.run.afterStored(() => this.done('succeeded'));
  }

  /** Fails the step for good. `said` is for a `catch`, if `error` may lack some of it. */
  fail(error: string, facts?: Facts, said?: Pick<Caught, 'cause' | 'origins'>): void {
    const cause = hide(this.run.journal.run.secrets, error);
    const { id, step } = this.at;
    this.land('failed', { ...facts, error: cause });
    const failure = { step: id, function: step.function ?? step.type, cause };
    this.scope.fail(failure, { ...failure, ...said });
    this.done('failed');
  }

  /** Ends a step that was stopped, or in which another has failed. */
  end(ending: Exclude<Ending, 'succeeded'>, facts?: Facts): void {
    this.land(ending, facts);
    this.done(ending);
  }

  private land(ending: Ending, facts?: Facts): void {
    this.ground();
    this.over = true;
    this.scope.flights.delete(this);
    this.run.landed(this);
    // A success may be on its way here. The step is then not given up: the next owner reads that first.
    const awaited = ending === 'succeeded' ? undefined : this.kind.awaits?.(this);
    if (awaited && !this.run.lease.hasSeen(awaited)) this.run.journal.unless(awaited);
    const now = Date.now();
    if (ending !== 'cancelled' && this.at.step.type !== 'join') this.startedAt ??= now;
    this.note(ending, { endedAt: this.startedAt && now, ...facts });
  }
}
