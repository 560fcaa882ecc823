import { hasEnded } from '../model/records.js';
import type { Source } from '../programs/step.js';
import type { RunContext, Scope } from './flight.js';
import type { Frame, Position } from './frame.js';
import type { Journal } from './journal.js';
import { independent, runAll, type Done } from './run-all.js';
import { concurrencyOf } from './steps/each.js';

const STEPS_NAMED = 20;

/** Runs the undos of the steps that succeeded, each after those of its dependents. One that fails stops no other. */
export function undoAll(run: RunContext, frame: Frame, scope: Scope, done: Done): void {
  if (!frame.body.hasUndo) return done('succeeded');
  const { names, dependents, follows } = frame.body.plan;
  const start = (index: number, ended: Done): void => {
    const at = frame.at(index);
    (at.step.function ? undoCall : undoInside)(run, at, scope, ended);
  };
  runAll({ names, requires: dependents, follows }, { start }, done);
}

function undoCall(run: RunContext, at: Position, scope: Scope, done: Done): void {
  const record = run.journal.step(at);
  if (at.innerCount === 0 || record?.status !== 'succeeded' || record.undo === 'succeeded')
    return done('succeeded');
  if (record.undo !== 'running') run.journal.amend(at, { undo: 'running' });
  run.runBody(at.inner(0), scope, (ending) => {
    run.journal.amend(at, { undo: ending === 'succeeded' ? ending : 'failed' });
    run.afterStored(() => done('succeeded'));
  });
}

/** The last item goes first, and a catch before the body that failed. */
function undoInside(run: RunContext, at: Position, scope: Scope, done: Done): void {
  const count = at.step.bodies.some(({ hasUndo }) => hasUndo) ? at.innerCount : 0;
  const start = (turn: number, ended: Done): void =>
    run.whenThereIsTime(() => undoAll(run, at.inner(count - 1 - turn), scope, ended));
  const concurrency = at.step.type === 'each' ? concurrencyOf(at.step) : 1;
  runAll(independent(count), { start, concurrency }, done);
}

/** Ends each step that is under way with `end`, and marks and names each whose undo is thereby left unfinished. */
export function abandonAll(journal: Journal, root: Frame, end: (at: Position) => void): void {
  const left: Position[] = [];
  for (const at of root.walk(({ record }) => record)) {
    if (!journal.step(at)) continue;
    const underWay = !hasEnded(journal.step(at));
    if (underWay) end(at);
    const { status, undo } = at.record!;
    const mayHaveWorked = underWay || (status === 'succeeded' && undo !== 'succeeded');
    if (!at.step.statement?.undo || !mayHaveWorked) continue;
    if (undo !== 'failed') journal.amend(at, { undo: 'abandoned' });
    left.push(at);
  }
  if (left.length === 0) return;
  const named = left.slice(0, STEPS_NAMED).map(({ id }) => id);
  const more = left.length > named.length ? ` and ${left.length - named.length} more` : '';
  const steps = `Not undone: ${named.join(', ')}${more}`;
  const { undoError } = journal.run;
  journal.setRun({
    undoError: undoError
      ? { ...undoError, cause: `${undoError.cause}. The cancellation was then forced. ${steps}` }
      : {
          step: left[0].id,
          function: left[0].step.function!,
          cause: `the cancellation was forced before it was undone. ${steps}`,
        },
  });
}

/**
 * Marks what a retry must start afresh: each step that was undone, and each that read the result of such a step,
 * since that result may differ the next time. Tells whether it marked any.
 */
export function markRepeats(journal: Journal, frame: Frame, all = false): boolean {
  let marked = false;
  for (const at of frame.positions) {
    const { record, step } = at;
    if (!record || record.repeat) continue;
    const afresh =
      all || record.undo === 'succeeded' || step.inputs.some(({ source }) => isRepeated(frame, source));
    let repeats = afresh;
    // The same branch may be taken again, but an item or an undo would be about something else.
    let allInside = all || (afresh && step.type !== 'if');
    for (const inner of at.innerFrames()) {
      const inside = markRepeats(journal, inner, allInside);
      repeats ||= inside || [...inner.body.exports.values()].some((source) => isRepeated(inner, source));
      if (inside && step.type === 'try' && inner.body.name === 'body') {
        // The body gets another go, so its catch would be about another failure.
        journal.amend(at, { caught: undefined });
        allInside = true;
      }
    }
    if (repeats) journal.amend(at, { repeat: true });
    marked ||= repeats;
  }
  return marked;
}

function isRepeated(frame: Frame, source: Source): boolean {
  return 'writer' in source && frame.recordOf(source.writer)?.repeat === true;
}
