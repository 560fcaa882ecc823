import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../drivers/driver.js';
import { Refusal } from '../model/errors.js';
import { LIMITS, mebibytes } from '../model/limits.js';
import {
  contradicts,
  currentRecord,
  hasEnded,
  identityOf,
  isActive,
  type Run,
  type SignalMessage,
  type StepRecord,
} from '../model/records.js';
import { suggest } from '../model/schema.js';
import { jsonBytes } from '../model/values.js';
import type { Layout } from '../programs/layout.js';
import type { Programs } from '../programs/programs.js';
import { Frame, type Position } from './frame.js';
import { digestOf, newId } from './ids.js';
import { isInTime } from './signals.js';

type Signal = Pick<SignalMessage, 'name' | 'value' | 'to' | 'idempotencyKey'>;
type Waits = (Pick<StepRecord, 'status'> | undefined)[];

const LONGEST_PAUSE_MS = 100;

/** Sends signals to runs. One that no later wait could take is answered only when it is known whether it counted. */
export class SignalSender {
  constructor(
    private readonly driver: Driver,
    private readonly programs: Programs,
    /** How long a takeover may keep the answer. */
    private readonly patienceMs: number,
  ) {}

  async send(run: Run, given: Signal): Promise<void> {
    const layout = await this.programs.layout(run.programId);
    const { value, idempotencyKey } = given;
    const digest = value === undefined || idempotencyKey === undefined ? undefined : digestOf([value]);
    const signal: SignalMessage = { kind: 'signal', id: newId(), ...given, value: value ?? null, digest };
    checkSignal(layout, signal);
    const positions = waitsFor(layout, signal);
    const keys = positions
      .flatMap((at) => [at, ...branchesAround(at).map(({ parent }) => parent!)])
      .map(({ key }) => key);
    let latest = run;
    const readWaits = async (): Promise<Waits | 'taken'> => {
      const stored = await this.driver.store.runs.load(run.id, keys);
      latest = stored?.run ?? latest;
      const current = ({ key }: Position): StepRecord | undefined =>
        currentRecord(latest, stored?.steps.get(key));
      if (positions.some((at) => hasTaken(at, stored?.steps.get(at.key), signal))) return 'taken';
      return positions.map((at) => {
        const isPassed = branchesAround(at).some((branch) => isClosed(branch, current(branch.parent!)));
        return current(at) ?? (isPassed ? { status: 'skipped' } : undefined);
      });
    };
    const waits = await readWaits();
    if (waits === 'taken') return;
    const mayBeEarly = !isActive(latest) || keys.length === 0 || waits.includes(undefined);
    if (signal.to === undefined && mayBeEarly) return this.store(run, signal);
    refuseUnlessOpen(signal, waits);

    const bound = { ...signal, generation: latest.generation, beforeRetry: latest.undoing === 'to retry' };
    await this.store(run, bound);
    const deadline = Date.now() + this.patienceMs;
    for (let pause = 2; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const since = await readWaits();
      if (since === 'taken') return;
      refuseUnlessOpen(signal, since);
      if (!isInTime(bound, latest))
        throw new Refusal(409, 'The wait ended first, and has begun anew in a retry.');
      if (Date.now() > deadline) {
        throw new Refusal(
          504,
          `The signal is stored, but no node has taken ${run.id} up yet, so it may not count.`,
        );
      }
      await sleep(pause);
    }
  }

  private async store({ id }: Run, signal: SignalMessage): Promise<void> {
    const sent = await this.driver.send(id, signal);
    if (sent === 'full') {
      const limits = `${LIMITS.signals} signals, and ${mebibytes(LIMITS.signalBytes)} of them`;
      throw new Refusal(409, `A process takes at most ${limits}.`);
    }
    if (sent === 'outrun') throw keyIsTaken();
    if (sent === 'ended')
      throw new Refusal(409, `The process ${id} has ended, so nothing waits for a signal.`);
  }
}

/** The waits that could take a signal, or none if an `each` has some, since their number is open. */
function waitsFor(layout: Layout, { name, to }: Signal): Position[] {
  const root = Frame.of({ inputs: [], steps: new Map() }, layout);
  const takesIt = (at?: Position): at is Position => at?.step.statement?.signal === name;
  if (to === undefined) {
    const outsideItems = [...root.walk(() => true)].filter(takesIt);
    const all = layout.allSteps.filter(({ statement }) => statement?.signal === name);
    return outsideItems.length === all.length ? outsideItems : [];
  }
  const at = root.withId(to);
  if (takesIt(at)) return [at];
  throw new Refusal(
    400,
    `No step ${JSON.stringify(to)} waits for ${JSON.stringify(name)}. The process lists them under "waiting".`,
  );
}

/** The bodies that a step is in, as far as an undo, which runs after those around it have ended. */
function branchesAround({ frame }: Position): Frame[] {
  return frame.parent && !frame.parent.step.function ? [frame, ...branchesAround(frame.parent)] : [];
}

/** Whether nothing more will start in a body. `record` is that of the step that it belongs to. */
function isClosed({ parent, body }: Frame, record?: StepRecord): boolean {
  if (hasEnded(record)) return true;
  return parent!.step.type === 'if' && record?.taken !== undefined && record.taken !== body.name;
}

function keyIsTaken(): Refusal {
  return new Refusal(409, 'That idempotency key belongs to a signal with another value, which came first.');
}

/** In whatever round, and whether or not the signal named the step then. It refuses one that only shares the key. */
function hasTaken({ id }: Position, record: StepRecord | undefined, signal: SignalMessage): boolean {
  const identities = [id, undefined].map((to) => identityOf({ ...signal, to }));
  const taken = identities.filter((identity) => record?.signals?.includes(identity));
  if (taken.length === 0) return false;
  if (taken.every((identity) => contradicts(signal, record!.signalDigests?.[identity]))) throw keyIsTaken();
  return true;
}

/** Whoever answers waits that are over must learn that the answer did not count. */
function refuseUnlessOpen({ name, to }: SignalMessage, waits: Waits): void {
  if (waits.some((wait) => wait?.status === 'waiting')) return;
  if (to === undefined) throw new Refusal(409, `Each wait for ${JSON.stringify(name)} is over.`);
  const status = waits[0]?.status ?? 'pending';
  if (status === 'succeeded') throw new Refusal(409, `The step ${to} has had its signal already.`);
  throw new Refusal(409, `The step ${to} does not wait now: its status is ${status}.`);
}

/** A signal that nothing can take would be kept in silence, while the run waits for the right one. */
function checkSignal({ signals }: Layout, { name, value }: Signal): void {
  if (!signals.has(name)) {
    const known =
      signals.size > 0 ? `It waits for ${[...signals].slice(0, 10).join(', ')}.` : 'It has no wait.';
    throw new Refusal(
      400,
      `The program waits for no signal ${JSON.stringify(name)}. ${suggest(name, signals) ?? known}`,
    );
  }
  if (jsonBytes(value) > LIMITS.valueBytes) {
    throw new Refusal(400, `The value is larger than the limit of ${mebibytes(LIMITS.valueBytes)}.`);
  }
}
