import { createHash } from 'node:crypto';
import type { Driver } from '../drivers/driver.js';
import { hideHeaders, noteCredentials } from '../functions/secrets.js';
import { keepOutputs, type Outcome } from '../model/declaration.js';
import { describeError, Refusal } from '../model/errors.js';
import { asDeclared } from '../model/long-integers.js';
import type { Variable } from '../model/program.js';
import { hasEnded, type CallbackMessage, type Run, type StepRecord } from '../model/records.js';
import { toValues } from '../model/values.js';
import { stepAt } from '../programs/layout.js';
import type { Programs } from '../programs/programs.js';
import { isCallbackId, parseCallbackId, type CallbackAddress } from './ids.js';

interface Callback {
  id: string;
  attempt?: number;
  output?: Variable[] | null;
  error?: string | null;
}

type Address = CallbackAddress & { runId: string };

/** Takes services' results. A success is either used, kept for a retry, or refused. */
export class Callbacks {
  constructor(
    private readonly driver: Driver,
    private readonly programs: Programs,
    private readonly log: (message: string) => void,
  ) {}

  async receive({ id, attempt, output, error }: Callback): Promise<void> {
    const address = parseCallbackId(id);
    const [run, record] = address ? await this.read(address) : [];
    if (!address || !run || !record || !isCallbackId(id, run, address)) {
      throw new Refusal(404, 'No step has that callback id.');
    }
    const { step, round, series } = address;
    if (hasSucceeded(record, round)) return;

    const layout = await this.programs.layout(run.programId);
    const { function: name, outputs: wanted } = stepAt(layout, step)!;
    const [service] = await this.driver.store.programs.getServices([name!]);
    const outcome: Outcome = error
      ? { error: describeError(hideHeaders(service, error)) }
      : noteCredentials(
          service,
          keepOutputs(service, wanted, toValues(asDeclared(output ?? [], service.outputs))),
        );
    const message: CallbackMessage = { kind: 'callback', step, round, series, attempt, outcome };
    if ('error' in outcome) {
      const digest = digestOf([series, attempt, outcome.error]);
      if (series >= (record.series?.number ?? 0)) await this.driver.send(run.id, { ...message, digest });
      if (!error) throw new Refusal(400, `The attempt has failed, because ${outcome.error}.`);
      return;
    }

    if (!layout.keepsLateResults) message.generation = run.generation;
    if (!isTooLate(message, run, record)) {
      await this.driver.send(run.id, message);
      // From here on no owner can give the step up without having seen the message, so one more look decides.
      if (!isTooLate(message, ...(await this.read(address)))) return;
    }
    const refusal = `The success of ${name} came after the process ${run.id} had given the step up. It is neither used nor undone.`;
    this.log(refusal);
    throw new Refusal(409, refusal);
  }

  private read({ runId, step }: Address): Promise<[Run?, StepRecord?]> {
    const { runs } = this.driver.store;
    return Promise.all([runs.get(runId), runs.getStep(runId, step)]);
  }
}

/** A success that was used stays accepted, also after its undo: a refusal would have the work taken back twice. */
function hasSucceeded({ status, round, succeededIn = [] }: StepRecord, asked?: number): boolean {
  return round === asked ? status === 'succeeded' : succeededIn.includes(asked ?? 0);
}

function isTooLate({ round, generation }: CallbackMessage, run?: Run, record?: StepRecord): boolean {
  if (!run || !record) return true;
  if (hasSucceeded(record, round)) return false;
  if (record.round !== round) return true;
  if (generation !== undefined) return hasEnded(record) || generation !== run.generation;
  return run.status === 'cancelled' || (hasEnded(record) && run.cancelling === true);
}

function digestOf(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16);
}
