// Runs as the API shows them.
import type { Listing, Page, StoredRun } from '../drivers/driver.js';
import { hideInValue } from '../functions/hiding.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { HIDDEN } from '../functions/secret-forms.js';
import { CENSORED_ERROR, mayQuote, whyHidden, type Origin } from '../model/origins.js';
import { currentRecord, hasEnded, isActive, type Run, type StepRecord } from '../model/records.js';
import { typeOf } from '../model/values.js';
import type { ItemView, RunDetails, RunResult, RunSummary, StepState, StepView } from '../model/views.js';
import type { Layout } from '../programs/layout.js';
import { Frame, type Position, type Records } from './frame.js';

const WAITS_SHOWN = 100;

export function summarize(run: Run): RunSummary {
  const { id, programId, name, status, priority, emergency, operatorLevel, operator, maxWaitMs } = run;
  const {
    generation: retried,
    scheduleId,
    createdAt,
    startedAt,
    endedAt,
    error,
    cancelling,
    undoError,
  } = run;
  return {
    id,
    templateId: programId,
    name,
    programs: [{ id: String(programId), name }],
    status,
    ...{ priority, emergency, operatorLevel, operator, maxWaitMs },
    ...{ retried, scheduleId, createdAt, startedAt, endedAt },
    ...{ error, cancelling, undoing: run.undoing && true, undoError },
  };
}

export function stepState(id: string, record: StepRecord): StepState {
  const { attempt, startedAt, endedAt, dueAt, node, error, taken, undo } = record;
  const status = undo === 'succeeded' ? 'undone' : record.status;
  return { id, status, attempt: attempt || undefined, startedAt, endedAt, dueAt, node, error, taken, undo };
}

/** Whether the steps of a frame are still to come, under way, or over, and if over whether they were ever in reach. */
type Stage = 'pending' | 'open' | 'over' | 'untaken';

/** Reads the records of one run. Waiting is not stored, since it follows from the steps before. */
export class RunReader {
  private readonly root: Frame;
  private readonly run: Run;

  constructor(
    private readonly stored: Omit<StoredRun, 'steps'> & { steps: Records },
    private readonly layout: Layout,
    private readonly secrets: RegisteredSecrets,
  ) {
    this.root = Frame.of(stored, layout);
    this.run = stored.run;
  }

  details(): RunDetails {
    const { inputs } = this.stored;
    const steps = this.viewSteps(this.root, this.rootStage);
    return { ...this.result(), inputs, steps, waiting: this.waits() };
  }

  result(): RunResult {
    return { ...summarize(this.run), variables: this.variables() };
  }

  private variables(): RunResult['variables'] {
    const succeeded = (index: number): boolean =>
      this.shown(this.root.at(index), this.rootStage)?.status === 'succeeded';
    const variables = new Map(this.stored.inputs.map((variable) => [variable.name, variable]));
    for (const { name, source, after } of this.layout.assignments) {
      const value = after.every(succeeded) ? this.root.read(source) : undefined;
      if (value === undefined) continue;
      variables.set(name, { name, ...this.show(value, this.root.originsOf(source)), type: typeOf(value) });
    }
    return [...variables.values()];
  }

  /** Nothing if no `each` has that id. */
  items(id: string, status: ItemView['status'] | undefined, page: Page): Listing<ItemView> | undefined {
    const at = this.root.withId(id);
    if (at?.step.type !== 'each') return undefined;
    const stage = this.stageOfItems(at);
    const hasStatus = (index: number): boolean => this.statusOf(at.inner(index), stage) === status;
    const all = Array.from({ length: at.innerCount }, (_, index) => index);
    const origins = at.inputOrigins;
    const found = status ? all.filter(hasStatus) : all;
    const items = found.slice(page.offset, page.offset + page.limit).map((index) => {
      const frame = at.inner(index);
      const status = this.statusOf(frame, stage);
      const steps = this.viewSteps(frame, status === 'pending' ? status : stage);
      return { index, ...this.show(frame.item, origins), status, steps };
    });
    return { total: found.length, items };
  }

  private show(whole: unknown, origins?: Origin[]): Pick<ItemView, 'value' | 'hidden' | 'reason'> {
    const hiddenFor = mayQuote(whole) && this.secrets.firstHidden(origins);
    if (hiddenFor) return { value: HIDDEN, hidden: true, reason: whyHidden(hiddenFor) };
    const value = hideInValue(this.run.secrets, whole);
    const isCensored = origins?.includes(CENSORED_ERROR) && JSON.stringify(whole).includes(HIDDEN);
    return value === whole && !isCensored ? { value } : { value, hidden: true };
  }

  private get rootStage(): Stage {
    const { status, undoing } = this.run;
    if (status === 'created') return 'pending';
    return isActive(this.run) && !undoing ? 'open' : 'over';
  }

  /** While a frame is open, what an earlier generation left in it no longer counts. */
  private shown(at: Position, stage: Stage): StepRecord | undefined {
    if (stage === 'untaken') return undefined;
    return stage === 'over' ? at.record : currentRecord(this.run, at.record);
  }

  private viewSteps(frame: Frame, stage: Stage, views: StepView[] = []): StepView[] {
    const positions = frame.positions;
    const place = frame.parent && { parent: frame.parent.id, branch: frame.body.name };
    for (const at of positions) {
      const { id, step } = at;
      const record = this.shown(at, stage);
      const requires = frame.body.plan.requires[step.index].map((index) => positions[index]);
      const signal = step.statement?.signal;
      const view: StepView = {
        name: step.function ?? signal ?? step.type,
        type: step.type,
        dependsOn: requires.map((required) => required.id),
        ...place,
        signal,
        ...(record ? stepState(id, record) : { id, status: this.statusWithoutRecord(requires, stage) }),
      };
      views.push(view);
      if (step.type === 'each') view.items = record?.items === undefined ? undefined : this.countItems(at);
      else if (step.type === 'function') {
        if (record?.undo) this.viewSteps(at.inner(0), record.undo === 'running' ? 'open' : 'over', views);
      } else
        for (const inner of at.innerFrames())
          this.viewSteps(inner, stageOfBranch(inner, record, stage), views);
    }
    return views;
  }

  private statusWithoutRecord(requires: Position[], stage: Stage): StepState['status'] {
    if (stage === 'untaken') return 'skipped';
    if (stage === 'over') return this.run.status === 'cancelled' ? 'cancelled' : 'skipped';
    const ready = stage === 'open' && requires.every((at) => this.shown(at, stage)?.status === 'succeeded');
    return ready ? 'queued' : 'pending';
  }

  private stageOfItems({ record }: Position): Stage {
    return hasEnded(record) ? 'over' : 'open';
  }

  private statusOf(item: Frame, stage: Stage): ItemView['status'] {
    const statuses = item.positions.map((at) => this.shown(at, stage)?.status);
    if (statuses.every((status) => status === 'succeeded')) return 'succeeded';
    if (statuses.includes('failed')) return 'failed';
    if (statuses.every((status) => !status)) return stage === 'over' ? 'skipped' : 'pending';
    return stage === 'over' ? 'cancelled' : 'running';
  }

  private countItems(at: Position): StepView['items'] {
    const counts = { total: at.innerCount, succeeded: 0, failed: 0, running: 0 };
    const stage = this.stageOfItems(at);
    for (const item of at.innerFrames()) {
      const status = this.statusOf(item, stage);
      if (status === 'succeeded' || status === 'failed' || status === 'running') counts[status]++;
    }
    return counts;
  }

  private waits(): RunDetails['waiting'] {
    const found: RunDetails['waiting'] = [];
    if (this.layout.signals.size === 0 || !isActive(this.run)) return found;
    for (const { id, step, record } of this.root.openWaits(this.run)) {
      found.push({ step: id, signal: step.statement!.signal!, dueAt: record!.dueAt });
      if (found.length === WAITS_SHOWN) break;
    }
    return found;
  }
}

/** `record` and `stage` are those of the `if` or `try` that the branch belongs to. */
function stageOfBranch({ parent, body }: Frame, record: StepRecord | undefined, stage: Stage): Stage {
  if (!record) return stage === 'open' ? 'pending' : stage;
  if (record.taken === body.name) return hasEnded(record) ? 'over' : 'open';
  if (parent!.step.type === 'if') return record.taken ? 'untaken' : 'over';
  if (body.name === 'body') return 'over';
  return hasEnded(record) ? 'untaken' : 'pending';
}
