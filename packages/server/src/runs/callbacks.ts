import type { Driver } from '../drivers/driver.js';
import { hide } from '../functions/hiding.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { noteOrigin, noteSecrets, secretsInErrors, sentFor, type Headers } from '../functions/secrets.js';
import { keepOutputs, type Outcome, type Service } from '../model/declaration.js';
import { describeError, Refusal } from '../model/errors.js';
import { findRounded, WOULD_BE_ROUNDED } from '../model/long-integers.js';
import type { Variable } from '../model/program.js';
import { hasEnded, turnOf, type CallbackMessage, type Run, type StepRecord } from '../model/records.js';
import { toValues } from '../model/values.js';
import { stepAt } from '../programs/layout.js';
import type { Programs } from '../programs/programs.js';
import { digestOf, isCallbackId, parseCallbackId, type CallbackAddress } from './ids.js';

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
    private readonly registered: RegisteredSecrets,
    private readonly log: (message: string) => void,
  ) {}

  /** `text` is the callback as it was written. */
  async receive({ id, attempt, output, error }: Callback, text: string): Promise<void> {
    const address = parseCallbackId(id);
    const [run, record] = address ? await this.read(address) : [];
    if (!address || !run || !record || !isCallbackId(id, run, address)) {
      throw new Refusal(404, 'No step has that callback id.');
    }
    const { step, round, series } = address;
    if (isUsed(address, record)) return;

    const layout = await this.programs.layout(run.programId);
    const { function: name, outputs: wanted } = stepAt(layout, step)!;
    const { driver, registered } = this;
    const [[found]] = await Promise.all([driver.store.programs.getServices([name!]), registered.refresh()]);
    const service = { ...found, ...sentFor(name!, run), registered };
    const outcome = noteOrigin(
      service,
      error ? readError(service, error, run) : readOutputs(service, wanted, output ?? [], text),
    );
    const generation = layout.keepsLateResults ? undefined : address.generation;
    const message: CallbackMessage = { kind: 'callback', step, round, series, generation, attempt, outcome };
    if ('error' in outcome) {
      const digest = digestOf([turnOf(address), attempt, outcome.error]);
      if (!isRetired(message, record)) await this.driver.send(run.id, { ...message, digest });
      if (!error) throw new Refusal(400, `The attempt has failed, because ${outcome.error}.`);
      return;
    }

    if (!isTooLate(message, run, record) && (await this.driver.send(run.id, message)) !== 'outrun') {
      // From here on no owner can give the step up without having seen the message, so one more look decides.
      if (!isTooLate(message, ...(await this.read(address)))) return;
    }
    const refusal = `The success of ${name} came after the process ${run.id} had given the step up, or had another result for it. It is neither used nor undone.`;
    this.log(refusal);
    throw new Refusal(409, refusal);
  }

  private read({ runId, step }: Address): Promise<[Run?, StepRecord?]> {
    const { runs } = this.driver.store;
    return Promise.all([runs.get(runId), runs.getStep(runId, step)]);
  }
}

function readError(service: Headers, error: string, run: Run): Outcome {
  const shown = hide(secretsInErrors(service, error, run.secrets), error);
  return { error: describeError(shown), summary: 'it called back with an error' };
}

function readOutputs(
  service: Service & Headers,
  wanted: string[],
  output: Variable[],
  text: string,
): Outcome {
  for (const [key, index] of findRounded(text)) {
    const name = key === 'output' ? output[index as number]?.name : undefined;
    if (name !== undefined && wanted.includes(name))
      return { error: `the output ${JSON.stringify(name)} holds ${WOULD_BE_ROUNDED}` };
  }
  return noteSecrets(service, keepOutputs(service, wanted, toValues(output)));
}

/**
 * A success that was used stays accepted, also after its undo: a refusal would have the work taken back twice.
 * A step that succeeded in format 1 had only one id.
 */
function isUsed(address: CallbackAddress, { status, used }: StepRecord): boolean {
  return used ? used.includes(turnOf(address)) : status === 'succeeded';
}

/** Whether an error under this id has no attempt left to end. */
function isRetired({ series, generation }: CallbackMessage, record: StepRecord): boolean {
  if (record.status === 'succeeded') return true;
  return (
    record.series !== undefined && record.series.generation === generation && series < record.series.number
  );
}

function isTooLate(message: CallbackMessage, run?: Run, record?: StepRecord): boolean {
  if (!run || !record) return true;
  if (isUsed(message, record)) return false;
  const { round, generation } = message;
  if (record.round !== round || record.status === 'succeeded') return true;
  if (generation !== undefined) return hasEnded(record) || generation !== run.generation;
  return run.status === 'cancelled' || (hasEnded(record) && run.cancelling === true);
}
