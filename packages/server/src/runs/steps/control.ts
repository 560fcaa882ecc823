// The steps that call no function, but steer the run.
import { originsByOutput } from '../../model/origins.js';
import { identityOf, type SignalMessage } from '../../model/records.js';
import type { StepType } from '../../model/statement.js';
import { toTime } from '../../model/times.js';
import { SIGNAL_VALUE } from '../../programs/statements.js';
import { Scope, type Flight, type StepKind } from '../flight.js';
import type { Frame } from '../frame.js';
import type { Done } from '../run-all.js';
import { eachStep } from './each.js';
import { operandsOf } from './inputs.js';

/** Ends a step as its body did. */
function concludeWith(flight: Flight, frame: Frame): Done {
  return (ending) => {
    if (ending !== 'succeeded') return flight.end(ending);
    const { exports } = frame.body;
    const outputs = Object.fromEntries(Array.from(exports, ([name, source]) => [name, frame.read(source)]));
    flight.succeed(outputs, {
      origins: originsByOutput(outputs, (name) => frame.originsOf(exports.get(name)!)),
    });
  };
}

const ifStep: StepKind = {
  pure: true,
  start(flight) {
    const operands = operandsOf(flight);
    if (!operands) return;
    const frame = flight.at.inner(operands.condition ? 0 : 1);
    flight.startedAt ??= Date.now();
    if (!flight.record) flight.note('running', { taken: frame.body.name });
    flight.run.runBody(frame, flight.scope, concludeWith(flight, frame));
  },
  // Its steps are in the same scope, and it ends with them.
  halt() {},
};

const tryStep: StepKind = {
  pure: true,
  start(flight) {
    const { run, at, scope } = flight;
    flight.startedAt ??= Date.now();
    if (!flight.record) flight.note('running', { taken: at.record?.caught ? 'catch' : 'body' });
    const [body, handler] = at.innerFrames();
    // Were the failure lost, the next owner could see the body succeed after the catch had run.
    const recover = (): void =>
      run.afterStored(() => run.runBody(handler, scope, concludeWith(flight, handler)));
    // Also in a retry of the run, since the catch may have cleared away what the body would go on with.
    if (flight.record!.taken === 'catch') return recover();
    flight.inner = new Scope(scope.halted || (run.plan.abort && !!flight.record!.caught), (_, caught) => {
      if (!flight.record!.caught) flight.note('running', { caught });
      return run.plan.abort;
    });
    run.runBody(body, flight.inner, (ending) => {
      if (!flight.record!.caught) return concludeWith(flight, body)(ending);
      flight.note('running', { taken: 'catch' });
      recover();
    });
  },
  halt: (flight) => flight.inner?.halt(),
};

const sleepStep: StepKind = {
  start(flight) {
    if (!flight.record) {
      const operands = operandsOf(flight);
      if (!operands) return;
      flight.startedAt = Date.now();
      const dueAt = toTime(operands.until) ?? flight.startedAt + (operands.ms as number);
      flight.note('sleeping', { dueAt: Math.ceil(dueAt) });
    }
    flight.rest(flight.record!.dueAt!, () => flight.succeed({}));
  },
};

const waitStep: StepKind = {
  start(flight) {
    const { run, at } = flight;
    // The timeout of a block is for attempts at functions, so only the step's own counts here.
    const { signal: name, timeout } = at.step.statement!;
    flight.startedAt ??= Date.now();
    flight.stop = () => run.signals.endWait(name!, at.id);
    const take = (signal: SignalMessage): void =>
      flight.succeed(
        { [SIGNAL_VALUE]: signal.value },
        {
          signals: [...(at.record?.signals ?? []), identityOf(signal)],
          signalDigests: {
            ...at.record?.signalDigests,
            ...(signal.digest && { [identityOf(signal)]: signal.digest }),
          },
        },
      );
    const kept = run.signals.takeKept(name!, at.id);
    if (kept) return take(kept);

    if (!flight.record) flight.note('waiting', { dueAt: timeout && flight.startedAt + timeout });
    run.signals.wait(name!, { id: at.id, take });
    flight.rest(flight.record!.dueAt ?? Infinity, () =>
      flight.fail(`timed out: no signal ${JSON.stringify(name)} came within ${timeout} ms`),
    );
  },

  // After a takeover it has a turn, even if it never starts again.
  halt(flight) {
    flight.run.signals.endWait(flight.at.step.statement!.signal!, flight.at.id);
    flight.end('cancelled');
  },
};

export const CONTROL_STEPS: Record<Exclude<StepType, 'function'>, StepKind> = {
  join: { pure: true, start: (flight) => flight.succeed({}) },
  if: ifStep,
  try: tryStep,
  each: eachStep,
  sleep: sleepStep,
  wait: waitStep,
};
