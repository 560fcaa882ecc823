import type { Changes, StoredRun } from '../drivers/driver.js';
import type { LogEntry } from '../model/logs.js';
import { currentRecord, type Alarm, type Run, type StepRecord } from '../model/records.js';
import type { Position } from './frame.js';

export type StepChange = Omit<StepRecord, 'generation' | 'round'>;

/** Stores changes, and tells whether that worked. `changed` has the position of each step among them. */
type Write = (changes: Changes, changed: Position[]) => Promise<boolean>;

/** An owner's copy of a run's state. All that changes in one go is stored in one piece. */
export class Journal {
  run: Run;
  /** Resolves when all changes so far are stored, or to `false` if they never will be. */
  stored: Promise<boolean> = Promise.resolve(true);
  readonly steps: StoredRun['steps'];
  private changes?: Changes;
  private changed: Position[] = [];

  constructor(
    { run, steps }: StoredRun,
    private readonly write: Write,
  ) {
    this.run = run;
    this.steps = steps;
  }

  step({ record }: Position): StepRecord | undefined {
    return currentRecord(this.run, record);
  }

  roundOf({ record }: Position): number | undefined {
    return record?.repeat ? (record.round ?? 0) + 1 : record?.round;
  }

  setStep(at: Position, change: StepChange): void {
    if (this.run.status === 'queued' && change.startedAt) {
      this.setRun({ status: 'running', startedAt: this.run.startedAt ?? change.startedAt });
    }
    const last = at.record;
    const record: StepRecord = { generation: this.run.generation, ...change };
    if (last) {
      const current = this.step(at);
      record.taken ??= current?.taken;
      record.items ??= current?.items;
      record.round = this.roundOf(at);
      record.used ??= last.used;
      record.series ??= last.repeat ? undefined : last.series;
      record.caught ??= last.caught;
      record.signals ??= last.signals;
      record.signalDigests ??= last.signalDigests;
    }
    this.put(at, record);
  }

  /** Adds to the record of a step that has ended, in whatever generation. */
  amend(at: Position, change: Pick<StepRecord, 'undo' | 'repeat' | 'caught'>): void {
    this.put(at, { ...at.record!, ...change });
  }

  setRun(change: Partial<Run>): void {
    // A spread would give each run a hidden class of its own, which is larger than the run.
    this.unstored.run = this.run = Object.assign({}, this.run, change);
  }

  raise(alarm: Alarm): void {
    this.unstored.alarms.push(alarm);
  }

  log(entry: LogEntry): void {
    this.unstored.logs.push(entry);
  }

  /** The present changes hold only if no message with this key is stored before them. */
  unless(key: string): void {
    this.unstored.unless.push(key);
  }

  private put(at: Position, record: StepRecord): void {
    if (!this.unstored.steps.has(at.key)) this.changed.push(at);
    this.unstored.steps.set(at.key, record);
    this.steps.set(at.key, record);
  }

  private get unstored(): Changes {
    if (this.changes) return this.changes;
    this.stored = Promise.resolve().then(() => {
      const { changes, changed } = this;
      this.changes = undefined;
      this.changed = [];
      return this.write(changes!, changed);
    });
    return (this.changes = { steps: new Map(), alarms: [], logs: [], unless: [] });
  }
}
