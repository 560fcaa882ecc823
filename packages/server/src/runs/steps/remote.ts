import { sentFor, withSentHeaders } from '../../functions/secrets.js';
import type { Fault, Service } from '../../model/declaration.js';
import { successKey, turnOf, type CallbackMessage, type CallbackSeries } from '../../model/records.js';
import type { Flight, StepKind } from '../flight.js';
import { callbackId } from '../ids.js';
import { Attempts, hasUndo, workId } from './attempts.js';
import { inputsOf } from './inputs.js';

/** After a restart or a takeover, a callback that nobody was there to take gets this long to come again. */
const RESUME_GRACE_MS = 30_000;

/**
 * Where a late success is refused, a retry of the run has ids of its own. Asked again under the refused id, a service
 * would answer with work that it has taken back.
 */
function generationOfIds({ run: { layout, journal } }: Flight): number | undefined {
  return layout.keepsLateResults ? undefined : journal.run.generation;
}

function seriesOf(flight: Flight): CallbackSeries {
  const { series, repeat } = flight.at.record ?? {};
  const generation = generationOfIds(flight);
  return series && !repeat && series.generation === generation
    ? series
    : { number: 0, generation, owed: 0, heard: [] };
}

/** The service may still be at work on the attempt that is being given up. */
function oneMoreOwed(flight: Flight): CallbackSeries {
  const series = seriesOf(flight);
  return { ...series, owed: series.owed + 1, lastError: undefined, lastOrigins: undefined };
}

function isOut({ record }: Flight): boolean {
  return record?.status === 'running' || record?.status === 'suspended';
}

function timeoutOf({ at, run }: Flight, kind: Service['kind']): number {
  const { functionTimeoutMs, callbackTimeoutMs } = run.node.settings;
  return at.step.timeout ?? (kind === 'api' ? functionTimeoutMs : callbackTimeoutMs);
}

function expire(flight: Flight, kind: Service['kind']): void {
  const within = `within ${timeoutOf(flight, kind)} ms`;
  if (kind === 'api') return attempts.settle(flight, { error: `timed out: no reply came ${within}` });
  const { lastError, lastOrigins: origins } = seriesOf(flight);
  const summary = `timed out: no success came ${within}, and the last error was`;
  const fault = lastError
    ? { error: `${summary}: ${lastError}`, summary, origins }
    : { error: `timed out: no callback came ${within}` };
  attempts.settle(flight, fault, { series: oneMoreOwed(flight) });
}

function noteHeaders({ run: { journal } }: Flight, service: Service): void {
  const sentHeaders = withSentHeaders(journal.run, service);
  if (sentHeaders !== journal.run.sentHeaders) journal.setRun({ sentHeaders });
}

const attempts: Attempts = new Attempts((flight) => {
  const { run, at } = flight;
  const inputs = inputsOf(flight);
  if (!inputs) return;
  const { priority, maxWaitMs, secrets } = run.journal.run;
  let dueAt: number;
  run.announceQueued(flight);
  const stop: () => void = run.node.services.submit({
    function: at.step.function!,
    inputs,
    outputs: at.step.outputs,
    priority,
    maxWaitMs,
    secrets,
    // Storing the attempt first also proves that this node is still the owner.
    async prepare(service) {
      const { kind } = service;
      noteHeaders(flight, service);
      flight.startedAt = Date.now();
      dueAt = flight.startedAt + timeoutOf(flight, kind);
      flight.note('running', { dueAt });
      if (!(await run.journal.stored) || flight.stop !== stop) return undefined;
      dueAt = Date.now() + timeoutOf(flight, kind);
      flight.setTimer(dueAt, () => expire(flight, kind));
      const { number: series, generation } = seriesOf(flight);
      const address = { step: at.key, round: flight.round, series, generation };
      return {
        id: kind === 'api' ? workId(flight) : callbackId(run.journal.run, address),
        attempt: flight.attempt,
        sent: sentFor(service.name, run.journal.run),
      };
    },
    answered(outcome, mayCallBack) {
      flight.stop = undefined;
      if (outcome)
        return attempts.settle(flight, outcome, mayCallBack ? { series: oneMoreOwed(flight) } : {});
      flight.note('suspended', { dueAt });
      flight.rest(dueAt, () => expire(flight, 'service'));
    },
  });
  flight.stop = stop;
});

/**
 * An error ends its callback id, so that the next attempt has a new one and no repeat of the error can touch it.
 * Attempts that got no callback share their id with the next, so each new error is put down to the oldest of them.
 */
function receiveError(flight: Flight, message: CallbackMessage, fault: Fault): void {
  const series = seriesOf(flight);
  if (message.series !== series.number || series.heard.includes(message.digest!)) return;
  const next = { number: series.number + 1, generation: series.generation, owed: 0, heard: [] };
  const { record } = flight;
  const keep = (changed: CallbackSeries): void =>
    flight.note(record?.status ?? 'queued', { ...record, series: changed });
  if (!isOut(flight)) return keep(next);
  const isOwn = message.attempt === undefined ? series.owed === 0 : message.attempt === flight.attempt;
  if (isOwn) return attempts.settle(flight, fault, { series: next });
  keep({
    ...series,
    owed: Math.max(series.owed - 1, 0),
    heard: [...series.heard, message.digest!],
    lastError: fault.error,
    lastOrigins: fault.origins,
  });
}

/** A registered function: a service, which calls back, or an API, which replies. */
export const remoteStep: StepKind = {
  start(flight) {
    const { record, run } = flight;
    if (record?.status !== 'suspended') return attempts.start(flight);
    const grace = Math.min(timeoutOf(flight, 'service'), RESUME_GRACE_MS);
    const earliest = (run.inherited ? Date.now() : run.node.startedAt) + grace;
    flight.rest(Math.max(record.dueAt!, earliest), () => expire(flight, 'service'));
  },

  receive(flight, message) {
    if (message.kind === 'outcome') attempts.receive(flight, message);
    if (message.kind !== 'callback') return;
    if ('error' in message.outcome) receiveError(flight, message, message.outcome);
    else
      attempts.settle(flight, message.outcome, {
        used: [...(flight.at.record?.used ?? []), turnOf(message)],
      });
  },

  awaits: (flight) =>
    successKey({ step: flight.at.key, round: flight.round, generation: generationOfIds(flight) }),

  refuse(flight, cause) {
    // A request is on its way, whose reply may be work to undo.
    if (flight.record?.status === 'running' && hasUndo(flight)) return;
    flight.fail(cause, isOut(flight) ? { series: oneMoreOwed(flight) } : {});
  },

  halt(flight) {
    if (!isOut(flight)) flight.end('cancelled');
    else if (!hasUndo(flight)) flight.end('cancelled', { series: oneMoreOwed(flight) });
  },
};
