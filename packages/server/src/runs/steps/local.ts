import type { AttemptKey } from '../../drivers/driver.js';
import type { Flight, StepKind } from '../flight.js';
import { Attempts, hasUndo, isCurrent, workId } from './attempts.js';
import { inputsOf } from './inputs.js';

function attemptKey({ run, at, attempt }: Flight): AttemptKey {
  return { runId: run.journal.run.id, step: at.key, attempt };
}

const attempts = new Attempts((flight) => {
  const { run, at, attempt } = flight;
  const inputs = inputsOf(flight);
  if (!inputs) return;
  const { generation, priority, maxWaitMs, secrets } = run.journal.run;
  const dispatch = (): void => {
    if (flight.over || !isCurrent(flight, attempt)) return;
    flight.stop = run.lease.dispatch({
      ...attemptKey(flight),
      id: workId(flight),
      stepId: at.id,
      generation,
      round: flight.round,
      function: at.step.function!,
      inputs,
      outputs: at.step.outputs,
      timeout: at.step.timeout ?? run.node.settings.functionTimeoutMs,
      node: at.step.node,
      priority,
      maxWaitMs,
      secrets,
      origins: at.inputOrigins,
      // Counting costs a write, so it is left out until there has been a crash that the step may have caused.
      counted: run.inherited || hasUndo(flight) || undefined,
    });
  };
  run.announceQueued(flight);
  if (!hasUndo(flight)) return dispatch();
  // The next owner must know that there may be something to undo.
  if (flight.record?.attempt !== attempt) flight.note('queued');
  run.afterStored(dispatch);
});

/** Calls `end`, unless the step has an undo and has begun. */
function stopUnlessBegun(flight: Flight, end: () => void): void {
  if (!hasUndo(flight) || !flight.record || flight.record.status === 'retrying') return end();
  // Were the cause lost, the next owner would wait for an attempt that may never start.
  flight.run.afterStored(() => {
    flight.run.node.runStore.barStart(attemptKey(flight)).then(
      (barred) => barred && !flight.over && end(),
      // Then it runs, and is undone.
      () => undefined,
    );
  });
}

/** A function on a thread of some node. */
export const localStep: StepKind = {
  start: (flight) => attempts.start(flight),

  receive(flight, message) {
    if (message.kind === 'outcome') attempts.receive(flight, message);
    else if (message.kind === 'running' && isCurrent(flight, message.attempt)) {
      flight.startedAt = message.startedAt;
      flight.note('running', { node: message.node });
    }
  },

  halt: (flight) => stopUnlessBegun(flight, () => flight.end('cancelled')),
  refuse: (flight, cause) => stopUnlessBegun(flight, () => flight.fail(cause)),
};
