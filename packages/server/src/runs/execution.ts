import { WAKE_AHEAD_MS, type Changes, type ClaimedRun, type Lease } from '../drivers/driver.js';
import {
  currentRecord,
  hasEnded,
  type Failure,
  type Message,
  type StepMessage,
  type StepRecord,
} from '../model/records.js';
import { jsonBytes } from '../model/values.js';
import { stepAt, type Layout } from '../programs/layout.js';
import type { Step } from '../programs/step.js';
import type { TimeSlices } from '../queues/time-slices.js';
import { newAlarm } from './alarms.js';
import { Flight, Scope, type RunContext, type StepKind } from './flight.js';
import { Frame, type Position } from './frame.js';
import { Journal } from './journal.js';
import type { Metrics } from './metrics.js';
import type { Notifier } from './notifications.js';
import { runAll, type Done } from './run-all.js';
import { Signals } from './signals.js';
import { itemStepsOf } from './steps/each.js';
import { abandonAll, markRepeats, undoAll } from './undo.js';

/** What all the runs of a node share. */
export type Surroundings = RunContext['node'] & {
  notifier: Notifier;
  metrics: Metrics;
  mainThread: TimeSlices;
};

/** An execution's side of its lease. */
export interface Tenancy extends Pick<Lease, 'write' | 'dispatch'> {
  /** Whether it has been given the stored message with this key. */
  hasSeen(messageKey: string): boolean;
  /** It has stopped: for good, or until a time. */
  leave(parkUntil?: number): void;
}

/** How long a run with nothing to do keeps its owner. A large one costs more to take up again, so it stays longer. */
const LINGER_MS = 1000;
const LINGER_MS_PER_STEP = 5;

/** Advances one run, from wherever its stored state has got to, for as long as this node holds its lease. */
export class Execution implements RunContext {
  readonly journal: Journal;
  readonly signals: Signals;
  readonly plan: RunContext['plan'];
  readonly inherited: boolean;
  readonly used: RunContext['used'] = { outputBytes: 0, itemSteps: 0 };
  /** The step whose changes have waited the longest to be stored. */
  private unstored?: Position;
  over = false;
  private readonly root: Frame;
  private scope?: Scope;
  private readonly flights = new Map<string, Flight>();
  /** Messages for steps that the scheduler has not got to again, by key. */
  private readonly early = new Map<string, StepMessage[]>();
  /** How much work waits for the store or for its turn. */
  private deferred = 0;
  private begun = false;
  /** A cancellation is to end the run without waiting for anything. */
  private forced = false;
  private lingering?: NodeJS.Timeout;

  constructor(
    claimed: ClaimedRun,
    readonly layout: Layout,
    private readonly kindOf: (step: Step) => StepKind,
    readonly lease: Tenancy,
    readonly node: Surroundings,
  ) {
    this.root = Frame.of(claimed, layout);
    this.journal = new Journal(claimed, (changes, changed) => this.store(changes, changed));
    const openWaits = layout.signals.size > 0 ? [...this.root.openWaits(claimed.run)] : [];
    this.signals = new Signals(this.journal, claimed.steps.values(), openWaits);
    this.plan = { ...node.settings.onFailure, ...layout.program.onFailure };
    this.inherited = claimed.inherited;
  }

  /** The step that waits for room in the store, with its changes or else with its log. */
  get heldUp(): Position | undefined {
    return this.unstored ?? [...this.flights.values()].find(({ at }) => at.step.function)?.at;
  }

  /** The stored messages have all been received by now. */
  begin(): void {
    this.begun = true;
    if (this.over) return;
    if (this.forced) this.abandon();
    else if (this.journal.run.undoing) this.undo();
    else this.advance();
  }

  receive(message: Message): void {
    const { generation } = this.journal.run;
    if (this.over || ('generation' in message && (message.generation ?? generation) !== generation)) return;
    if (message.kind === 'signal') return this.signals.receive(message);
    if (message.kind === 'cancel') return this.cancel(message.force);
    const flight = this.flights.get(message.step);
    if (flight) return this.tell(flight, message);
    if (hasEnded(currentRecord(this.journal.run, this.root.state.steps.get(message.step)))) return;
    this.early.set(message.step, [...(this.early.get(message.step) ?? []), message]);
  }

  /** Forgets the run without changing it. Whoever gets the next lease carries on. */
  drop(): void {
    this.over = true;
    clearTimeout(this.lingering);
    for (const flight of this.flights.values()) {
      flight.over = true;
      flight.ground();
    }
    this.flights.clear();
  }

  runBody(frame: Frame, scope: Scope, done: Done): void {
    const start = (index: number, ended: Done): void => this.start(frame.at(index), scope, ended);
    runAll(frame.body.plan, { start, skip: (index) => this.skip(frame.at(index)) }, done);
  }

  afterStored(work: () => void): void {
    this.deferred++;
    void this.journal.stored.then((stored) => stored && this.resume(work));
  }

  whenThereIsTime(work: () => void): void {
    this.deferred++;
    this.node.mainThread.share(() => this.resume(work));
  }

  announceQueued({ at }: Flight): void {
    this.node.notifier.step(this.journal.run.id, { id: at.id, status: 'queued' });
  }

  rested(): void {
    clearTimeout(this.lingering);
    const linger = LINGER_MS + LINGER_MS_PER_STEP * this.journal.steps.size;
    this.lingering = setTimeout(() => this.parkIfIdle(), linger);
  }

  filled(): void {
    for (const flight of [...this.flights.values()]) flight.refuseIfFull();
  }

  landed({ at }: Flight): void {
    this.flights.delete(at.key);
  }

  private cancel(force?: boolean): void {
    if (!this.journal.run.cancelling) this.journal.setRun({ cancelling: true });
    if (!force) return this.scope?.halt();
    this.forced = true;
    if (this.begun) this.abandon();
  }

  /** Each step under way lands as any does, so a success that was accepted for it is still recorded. */
  private abandon(): void {
    this.drop();
    const scope = new Scope(true, () => false);
    abandonAll(this.journal, this.root, (at) => {
      const flight = new Flight(this, this.kindOf(at.step), at, scope, () => undefined);
      this.catchUp(flight);
      if (!flight.over) flight.end('cancelled', { node: flight.record!.node });
    });
    this.end();
  }

  /** Counts what the steps in `records` use of the run's limits. */
  private countUsed(records: Iterable<[string, StepRecord]>): void {
    Object.assign(this.used, { outputBytes: 0, itemSteps: 0 });
    for (const [key, stored] of records) {
      const { outputs, items } = currentRecord(this.journal.run, stored) ?? {};
      if (outputs) this.used.outputBytes += jsonBytes(outputs);
      if (items) this.used.itemSteps += itemStepsOf(stepAt(this.layout, key)!, items);
    }
  }

  private advance(): void {
    const { journal, plan } = this;
    this.countUsed(journal.steps);
    const halted = journal.run.cancelling ?? (plan.abort && journal.run.error !== undefined);
    this.scope = new Scope(halted, (failure) => {
      if (!journal.run.error) journal.setRun({ error: failure });
      this.alarm(failure);
      return plan.abort;
    });
    this.runBody(this.root, this.scope, (ending) => {
      if (ending === 'succeeded' && !journal.run.cancelling) return this.end('succeeded');
      if (!this.layout.hasUndo) return this.end();
      journal.setRun({ undoing: 'to end' });
      this.afterStored(() => this.undo());
    });
  }

  private undo(): void {
    const { journal } = this;
    // A run that has used up its limits must still be undone, so its undos count afresh.
    this.countUsed([]);
    const scope = new Scope(false, (failure) => {
      if (!journal.run.undoError) journal.setRun({ undoError: failure });
      this.alarm(failure);
      return false;
    });
    undoAll(this, this.root, scope, () => {
      const { undoing, undoError, cancelling } = journal.run;
      if (!undoError && !cancelling) markRepeats(journal, this.root);
      if (undoing === 'to end' || undoError || cancelling) return this.end();
      journal.setRun({ undoing: undefined, error: undefined });
      this.afterStored(() => this.advance());
    });
  }

  private start(at: Position, scope: Scope, done: Done): void {
    const record = this.journal.step(at);
    if (hasEnded(record)) return done(record.status);
    if (scope.halted && !record) {
      this.skip(at);
      return done('skipped');
    }
    const flight = new Flight(this, this.kindOf(at.step), at, scope, done);
    this.flights.set(at.key, flight);
    this.catchUp(flight);
    if (!scope.halted) flight.refuseIfFull();
    // A step with a body or an undo has to be seen to its end, even in a scope that has halted.
    const goesOn = !scope.halted || at.step.bodies.length > 0;
    const haltsLate = scope.halted;
    if (goesOn && !flight.over && flight.restsUntil === undefined) flight.kind.start(flight);
    if (haltsLate) flight.halt();
  }

  private catchUp(flight: Flight): void {
    for (const message of this.early.get(flight.at.key) ?? []) this.tell(flight, message);
    this.early.delete(flight.at.key);
  }

  private tell(flight: Flight, message: StepMessage): void {
    if (!flight.over && message.round === flight.round) flight.kind.receive?.(flight, message);
  }

  private skip(at: Position): void {
    if (hasEnded(this.journal.step(at))) return;
    const { cancelling, undoing } = this.journal.run;
    const status = cancelling && !undoing ? 'cancelled' : 'skipped';
    this.journal.setStep(at, { status, attempt: at.record?.attempt ?? 0 });
  }

  private alarm(failure: Failure): void {
    if (this.plan.alarm) this.journal.raise(newAlarm(this.journal.run, failure, this.node.settings));
  }

  private resume(work: () => void): void {
    this.deferred--;
    if (!this.over) work();
  }

  private async store(changes: Changes, changed: Position[]): Promise<boolean> {
    const first = (this.unstored ??= changed[0]);
    if (!(await this.lease.write(changes))) return false;
    if (this.unstored === first) this.unstored = undefined;
    this.node.notifier.changed(this.journal.run.id, changes, changed);
    this.node.metrics.count(changes);
    if (this.lingering && !this.over) this.rested();
    return true;
  }

  /** A run that only waits needs no memory and no lease. */
  private parkIfIdle(): void {
    if (this.deferred > 0) return this.rested();
    let until = Number.MAX_SAFE_INTEGER;
    for (const { restsUntil, at } of this.flights.values()) {
      const encloses = !at.step.function && at.step.bodies.length > 0;
      if (restsUntil === undefined && !encloses) return;
      until = Math.min(until, restsUntil ?? until);
    }
    if (until - Date.now() < 2 * WAKE_AHEAD_MS) return;
    this.drop();
    this.lease.leave(until);
  }

  private end(success?: 'succeeded'): void {
    const status = success ?? (this.journal.run.cancelling ? 'cancelled' : 'failed');
    this.journal.setRun({ status, endedAt: Date.now(), cancelling: undefined, undoing: undefined });
    this.drop();
    this.lease.leave();
  }
}
