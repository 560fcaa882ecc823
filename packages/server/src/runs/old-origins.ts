// Format 1 noted no origins. They follow from each run's program, and from the services whose URLs hold a secret.
import type { OldRun, PlanUpgrade } from '../drivers/format-1.js';
import { BUILT_INS } from '../functions/built-ins.js';
import { joinSecrets, withoutQuote } from '../functions/hiding.js';
import { RegisteredSecrets } from '../functions/registered-secrets.js';
import { headersOf, noteOrigin, noteSecrets, withSentHeaders } from '../functions/secrets.js';
import type { Fault, Outcome, Service, Success } from '../model/declaration.js';
import type { LogEntry } from '../model/logs.js';
import { joinOrigins, originsByOutput, type Speaker } from '../model/origins.js';
import type { Program } from '../model/program.js';
import { layOut, type Layout } from '../programs/layout.js';
import { Problems } from '../programs/problems.js';
import { Frame, type Position } from './frame.js';
import { newId } from './ids.js';
import { withCause } from './shown-alarms.js';
import { readFault } from './steps/attempts.js';

const TIMED_OUT = /^timed out(: no callback came within| after) \d+ ms$/;
/** What the server itself says of a request, after the service's host. */
const OF_REQUEST = /^( answered \d+(: redirects are not followed)?| did not answer in time)$/;
const STATUS_AND_QUOTE = /^ answered \d+(?=: )/;
/** That of an error which only an alarm remembers. */
const UNKNOWN_ATTEMPT = 0;

export const planOldOrigins: PlanUpgrade = (services) => {
  const withSecrets = services.filter((service) => headersOf(service).length > 0);
  if (withSecrets.length === 0) return undefined;
  const byName = new Map(withSecrets.map((service) => [service.name, service]));
  const secrets = RegisteredSecrets.of(withSecrets);
  const layouts = new WeakMap<Program, Layout>();
  return {
    run(old, program) {
      if (!layouts.has(program)) layouts.set(program, layOut(program, new Problems()));
      return new OldOrigins(old, Frame.of(old, layouts.get(program)!), byName, secrets).note();
    },
    // Without its run, nothing tells what the step had read.
    loneAlarm(alarm) {
      const own = byName.get(alarm.function);
      const summary = summaryOf(alarm.cause, alarm.function, own);
      if (!summary) return;
      const origins = (own ? [own] : withSecrets).map(({ name }): Speaker => ({
        function: name,
        option: 'showErrors',
      }));
      alarm.withheld = { cause: secrets.hide(alarm.cause), origins };
      Object.assign(alarm, withCause(alarm, withoutQuote({ error: alarm.cause, summary }, origins[0])));
    },
  };
};

/** Format 1 did not tell a function's words from the server's, so all but the server's known ones count as a quote. */
function summaryOf(error: string, name: string, service: Service | undefined): string | undefined {
  if (TIMED_OUT.test(error) || BUILT_INS.has(name)) return undefined;
  const host = service && new URL(service.url).host;
  const rest = host && error.startsWith(host) ? error.slice(host.length) : '';
  if (OF_REQUEST.test(rest) || (host && error.startsWith(`the request to ${host} failed: `)))
    return undefined;
  const status = STATUS_AND_QUOTE.exec(rest);
  return status ? host + status[0] : 'it gave an error';
}

/** Leaves a run as it would have been stored today. */
class OldOrigins {
  /** A step, its run and its alarm repeat one error, which is logged once. */
  private readonly logs = new Map<string, LogEntry>();

  constructor(
    private readonly old: OldRun,
    private readonly root: Frame,
    private readonly services: Map<string, Service>,
    private readonly secrets: RegisteredSecrets,
  ) {}

  note(): LogEntry[] {
    const { run, messages, alarms } = this.old;
    // Format 1 had no nested bodies, and a step comes after those that it reads.
    const { positions } = this.root;
    const byId = new Map(positions.map((at) => [at.id, at]));
    for (const at of positions) this.noteResult(at);
    for (const alarm of alarms)
      Object.assign(alarm, withCause(alarm, this.moveToLog(byId.get(alarm.step)!, alarm.cause, alarm.at)));
    if (run.error) run.error.cause = this.moveToLog(byId.get(run.error.step)!, run.error.cause);
    for (const at of positions) if (at.record?.error) at.record.error = this.moveToLog(at, at.record.error);
    for (const message of messages.values())
      if (message.kind === 'outcome')
        message.outcome = this.asToday(positions[Number(message.step)], message.outcome);
    return [...this.logs.values()];
  }

  private noteResult(at: Position): void {
    const { run } = this.old;
    const { record } = at;
    const service = this.serviceOf(at);
    if (service && record?.attempt) run.sentHeaders = withSentHeaders(run, service);
    if (!record?.outputs) return;
    const { outputs, origins, secrets } = this.asToday(at, { outputs: record.outputs }) as Success;
    if (secrets) run.secrets = joinSecrets(run.secrets, secrets);
    record.origins = originsByOutput(outputs, () => joinOrigins([origins, at.inputOrigins]));
  }

  /** Gives what is shown in the place of an error. One that is hidden goes to the step's log. */
  private moveToLog(at: Position, error: string, time?: number): string {
    const fault = this.asToday(at, { error }) as Fault;
    const { whole, shown, origins } = readFault(at, fault, this.old.run.secrets, this.secrets);
    if (!origins) return error;
    const key = JSON.stringify([at.key, error]);
    if (!this.logs.has(key)) {
      const { record } = at;
      this.logs.set(key, {
        id: newId(),
        step: at.id,
        attempt: record?.error === error ? record.attempt : UNKNOWN_ATTEMPT,
        at: time ?? record?.endedAt ?? this.old.run.createdAt,
        ...{ lines: [], dropped: 0, error: whole, origins },
      });
    }
    return shown;
  }

  private asToday(at: Position, outcome: Outcome): Outcome {
    const service = this.serviceOf(at);
    const said =
      'error' in outcome
        ? {
            error: this.secrets.hide(outcome.error),
            summary: summaryOf(outcome.error, at.step.function!, service),
          }
        : outcome;
    return service ? noteOrigin(service, noteSecrets(service, said)) : said;
  }

  private serviceOf({ step }: Position): Service | undefined {
    return step.function === undefined ? undefined : this.services.get(step.function);
  }
}
