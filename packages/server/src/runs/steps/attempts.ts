// What the calls of local and of registered functions share: their outcomes, logs and retries.
import { hide, joinSecrets, withoutQuote } from '../../functions/hiding.js';
import type { RegisteredSecrets } from '../../functions/registered-secrets.js';
import { HIDDEN, type Secrets } from '../../functions/secret-forms.js';
import type { Fault, Outcome } from '../../model/declaration.js';
import { CENSORED_ERROR, joinOrigins, originsByOutput, type Origin } from '../../model/origins.js';
import type { Caught, OutcomeMessage, StepRecord } from '../../model/records.js';
import type { Flight } from '../flight.js';
import type { Position } from '../frame.js';
import { newId } from '../ids.js';

const MAX_RETRY_DELAY_MS = 3_600_000;

export class Attempts {
  constructor(private readonly launch: (flight: Flight) => void) {}

  start(flight: Flight): void {
    const { record } = flight;
    if (record?.status === 'retrying') this.retryAt(flight, record.dueAt!);
    else this.launch(flight);
  }

  /** Work that succeeded late is still done, so it is not done again. A late failure is stale. */
  receive(flight: Flight, { attempt, outcome, startedAt, node, logged }: OutcomeMessage): void {
    if ('error' in outcome && !isCurrent(flight, attempt)) return;
    flight.startedAt = startedAt ?? flight.startedAt;
    this.settle(flight, outcome, { node }, logged);
  }

  settle(
    flight: Flight,
    outcome: Outcome,
    facts?: Pick<StepRecord, 'node' | 'series' | 'used'>,
    logged = false,
  ): void {
    const { run, at, attempt, scope } = flight;
    const { secrets } = run.journal.run;
    if ('outputs' in outcome) {
      if (outcome.secrets) run.journal.setRun({ secrets: joinSecrets(secrets, outcome.secrets) });
      const origins = originsByOutput(outcome.outputs, () => joinOrigins([outcome.origins, at.inputOrigins]));
      return flight.succeed(outcome.outputs, { ...facts, origins });
    }

    const now = Date.now();
    const { whole, shown: error, origins } = readFault(at, outcome, secrets, run.node.secrets);
    if (!logged) {
      const entry = { id: newId(), step: at.id, attempt, at: now, lines: [], dropped: 0 };
      run.journal.log({ ...entry, error: whole, origins });
    }
    const failures = ++flight.failures;
    const spent = outcome.final || scope.halted || failures > (at.step.retries ?? run.plan.retries);
    if (spent) return flight.fail(error, facts, forCatch(whole, origins));
    const first = at.step.retryDelay ?? run.plan.retryDelay;
    const dueAt = now + Math.min(first * 2 ** (failures - 1), Math.max(first, MAX_RETRY_DELAY_MS));
    flight.ground();
    flight.startedAt ??= now;
    flight.note('retrying', { ...facts, error, endedAt: now, dueAt });
    this.retryAt(flight, dueAt);
  }

  private retryAt(flight: Flight, dueAt: number): void {
    flight.rest(dueAt, () =>
      // An attempt's number must be on disk before the next one starts.
      flight.run.afterStored(() => {
        if (flight.over) return;
        flight.attempt++;
        flight.startedAt = undefined;
        this.launch(flight);
      }),
    );
  }
}

/** A step's error: `whole` but for the run's secrets, and as its record and its alarm have it. */
export function readFault(
  at: Position,
  given: Fault,
  ofRun: Secrets,
  registered: RegisteredSecrets,
): { whole: string; shown: string; origins?: Origin[] } {
  const fault = { ...given, error: hide(ofRun, given.error) };
  if (!fault.summary) return { whole: fault.error, shown: fault.error };
  const read = at.readInputs();
  const noted = registered.noteGiven('inputs' in read ? read.inputs : {}, fault);
  const origins = joinOrigins([noted.origins, at.inputOrigins]);
  const shown = withoutQuote(fault, registered.firstHidden(origins), " The step's log then shows it.");
  return { whole: fault.error, shown, origins };
}

function forCatch(cause: string, origins: Origin[] | undefined): Pick<Caught, 'cause' | 'origins'> {
  return { cause, origins: cause.includes(HIDDEN) ? joinOrigins([origins, [CENSORED_ERROR]]) : origins };
}

/** Whether this attempt is the one under way. */
export function isCurrent(flight: Flight, attempt: number): boolean {
  const { record } = flight;
  return attempt === flight.attempt && !(record?.status === 'retrying' && record.attempt >= attempt);
}

/** The same for every attempt in one round of one step: a key for doing the work only once. */
export function workId({ run, at, round }: Flight): string {
  return `${run.journal.run.id}-${at.id}${round ? `~${round}` : ''}`;
}

/** A step with an undo is not stopped once it has begun: nobody would know whether there was something to undo. */
export function hasUndo({ at }: Flight): boolean {
  return at.step.bodies.length > 0;
}
