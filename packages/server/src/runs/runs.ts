import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver, RunStore } from '../drivers/driver.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { Refusal } from '../model/errors.js';
import type { Variable } from '../model/program.js';
import { isActive, type ProgramReference, type Run } from '../model/records.js';
import { priorityOf } from '../model/urgency.js';
import { areEqual, toValues, valueOf } from '../model/values.js';
import type { ProgramSummary } from '../model/views.js';
import { readRunInputs } from '../programs/check.js';
import { Problems } from '../programs/problems.js';
import type { Programs } from '../programs/programs.js';
import { takeoverMs, type Settings } from '../settings.js';
import { newId, timeOf } from './ids.js';
import type { Notifier } from './notifications.js';
import { RunReader } from './views.js';

/** Who wants a run, and how soon. */
export interface Demand {
  emergency: boolean;
  operatorLevel: number;
  operator?: string;
  maxWaitMs?: number;
}

export interface RunRequest extends Demand {
  inputs: Variable[];
  /** The JSON of the request, for the places of its problems. */
  text: string;
}

function noSuchRun(id: string): Refusal {
  return new Refusal(404, `There is no process ${JSON.stringify(id)}.`);
}

/** What can be asked of a run, on any node. */
export class Runs {
  private readonly store: RunStore;

  constructor(
    private readonly driver: Driver,
    private readonly programs: Programs,
    private readonly notifier: Notifier,
    private readonly settings: Settings,
    private readonly secrets: RegisteredSecrets,
  ) {
    this.store = driver.store.runs;
  }

  async create(programId: number): Promise<Run> {
    const run = await this.store.create({ run: this.draft(await this.programs.find(programId)) });
    this.notifier.run(run);
    return run;
  }

  async start(id: string, request: RunRequest): Promise<Run> {
    const run = await this.find(id);
    if (run.status !== 'created') {
      throw new Refusal(
        409,
        `The process ${id} has the status ${run.status}. Make a new instance to run again.`,
      );
    }
    const inputs = await this.readInputs(run.programId, request);
    return this.requeue(run, this.demanded(request), inputs);
  }

  /** Makes a run and starts it, in one piece. */
  async launch(reference: ProgramReference, request: RunRequest, idempotencyKey?: string): Promise<Run> {
    // A repeat is answered even if it would now be refused.
    let run = idempotencyKey === undefined ? undefined : await this.store.findByKey(idempotencyKey);
    if (!run) {
      const program = await this.programs.find(reference);
      const inputs = await this.readInputs(program.id, request);
      const drafted = await this.draftQueued(program, request);
      run = await this.store.create({ run: drafted, inputs, idempotencyKey });
      if (run.id === drafted.id) return this.submit(run);
    }
    await this.refuseUnlessRepeat(run, reference, request.inputs);
    return run;
  }

  /** A run that is admitted, and has yet to be stored and submitted. */
  async draftQueued(program: ProgramSummary, demand: Demand): Promise<Run> {
    await this.admit(demand);
    return { ...this.draft(program), ...this.demanded(demand), status: 'queued' };
  }

  async submit(run: Run): Promise<Run> {
    this.notifier.run(run);
    await this.driver.submit(run);
    return run;
  }

  /** With `retried`, only if the run has been retried just that often. */
  async retry(id: string, retried?: number): Promise<Run> {
    const run = await this.find(id);
    if (run.status !== 'failed') {
      throw new Refusal(409, `Only a failed process can be retried, and ${id} has the status ${run.status}.`);
    }
    if (retried !== undefined && retried !== run.generation) {
      throw new Refusal(409, `The process ${id} has been retried since, and has failed again.`);
    }
    // What is half undone can be neither kept nor repeated, so the undos that failed go first.
    const next: Partial<Run> = run.undoError
      ? { undoing: 'to retry', undoError: undefined }
      : { error: undefined };
    return this.requeue(run, { ...next, generation: run.generation + 1, endedAt: undefined });
  }

  /** With `force`, it waits for no step and no undo. */
  async cancel(id: string, force?: boolean): Promise<Run> {
    let run = await this.find(id);
    if (run.status === 'created') {
      const cancelled: Run = { ...run, status: 'cancelled', endedAt: Date.now() };
      if (!(await this.store.swap(run, cancelled))) return this.cancel(id, force);
      this.notifier.run(cancelled);
      return cancelled;
    }
    const undoesFirst = !force && (await this.programs.layout(run.programId)).hasUndo;
    if (undoesFirst && run.cancelling) {
      throw new Refusal(
        409,
        `The process ${id} is being cancelled, and ends after its undos. To end it without them, send { "force": true }.`,
      );
    }
    if (isActive(run)) await this.driver.send(id, { kind: 'cancel', generation: run.generation, force });
    // During a takeover there is no owner to act on the message.
    const deadline = Date.now() + takeoverMs(this.settings);
    for (let pause = 2; isActive((run = await this.find(id))); pause = Math.min(pause * 2, 100)) {
      if (run.cancelling && undoesFirst) return run;
      if (Date.now() > deadline) {
        throw new Refusal(
          504,
          `The cancellation of ${id} is stored, but no node has taken the process up yet.`,
        );
      }
      await sleep(pause);
    }
    if (run.status === 'cancelled') return run;
    throw new Refusal(409, `The process ${id} has already ${run.status}.`);
  }

  async find(id: string): Promise<Run> {
    const run = await this.store.get(id);
    if (!run) throw noSuchRun(id);
    return run;
  }

  async read(id: string): Promise<RunReader> {
    const [stored] = await Promise.all([this.store.load(id), this.secrets.refresh()]);
    if (!stored) throw noSuchRun(id);
    return new RunReader(stored, await this.programs.layout(stored.run.programId), this.secrets);
  }

  /** Loads only the records that `view` looks at. Those may lead it to others, so it is asked until it finds all. */
  async readPart<View>(id: string, view: (reader: RunReader) => View): Promise<View> {
    const wanted = new Set<string>();
    await this.secrets.refresh();
    for (;;) {
      const keys = [...wanted];
      const stored = await this.store.load(id, keys);
      if (!stored) throw noSuchRun(id);
      const steps = { get: (key: string) => wanted.add(key) && stored.steps.get(key) };
      const viewed = view(
        new RunReader({ ...stored, steps }, await this.programs.layout(stored.run.programId), this.secrets),
      );
      if (wanted.size === keys.length) return viewed;
    }
  }

  /** A request that only shares its key with a run must not be given that run's result for its own. */
  private async refuseUnlessRepeat(run: Run, reference: ProgramReference, inputs: Variable[]): Promise<void> {
    const taken = `That idempotency key belongs to the process ${run.id}`;
    const isSameProgram =
      reference === run.programId ||
      reference === run.name ||
      (typeof reference === 'number' && (await this.programs.find(reference)).name === run.name);
    if (!isSameProgram) throw new Refusal(409, `${taken}, of the template ${JSON.stringify(run.name)}.`);
    const stored = await this.store.load(run.id, []);
    const first = toValues(stored?.inputs ?? inputs);
    const other = inputs.find(({ name, value }) => !areEqual(value, valueOf(first, name)));
    if (other) throw new Refusal(409, `${taken}, whose input ${JSON.stringify(other.name)} differs.`);
  }

  private draft({ id: programId, name }: ProgramSummary): Run {
    const id = newId();
    return {
      id,
      programId,
      name,
      status: 'created',
      generation: 0,
      secret: randomBytes(24).toString('base64url'),
      priority: 1,
      emergency: false,
      operatorLevel: 0,
      maxWaitMs: this.settings.maxWaitMs,
      createdAt: timeOf(id),
    };
  }

  private demanded({ emergency, operatorLevel, operator, maxWaitMs }: Demand): Partial<Run> {
    const priority = priorityOf(operatorLevel, emergency, this.settings.operatorLevels);
    return { emergency, operatorLevel, operator, priority, maxWaitMs: maxWaitMs ?? this.settings.maxWaitMs };
  }

  private async readInputs(programId: number, { inputs, text }: RunRequest): Promise<Variable[]> {
    const outdated = new Problems();
    const needed = await this.programs.currentInputs(programId, outdated);
    outdated.throwIfAny(409);
    return readRunInputs(needed, inputs, text);
  }

  private async requeue(run: Run, change: Partial<Run>, inputs?: Variable[]): Promise<Run> {
    const queued: Run = { ...run, ...change, status: 'queued' };
    await this.admit(queued);
    if (!(await this.store.swap(run, queued, inputs))) {
      throw new Refusal(409, `Another request has just started or cancelled the process ${run.id}.`);
    }
    return this.submit(queued);
  }

  private async admit({ emergency }: Demand): Promise<void> {
    const [counts, depths] = await Promise.all([this.store.count(), this.driver.queueDepths()]);
    // Emergencies have a tenth more, so that a flood of routine work cannot lock them out.
    const check = (count: number, setting: 'maxActiveRuns' | 'maxQueuedSteps', what: string): void => {
      const limit = this.settings[setting];
      if (count < limit + (emergency ? Math.ceil(limit / 10) : 0)) return;
      throw new Refusal(429, `${count} ${what}, and the limit (${setting}) is ${limit}. Try again later.`);
    };
    check(counts.queued + counts.running, 'maxActiveRuns', 'processes are active');
    check(
      depths.reduce((sum, depth) => sum + depth),
      'maxQueuedSteps',
      'steps are queued',
    );
  }
}
