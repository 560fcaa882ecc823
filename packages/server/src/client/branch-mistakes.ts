// Bodies that are written as if their JavaScript ran with the program.
import type { AnyNode } from 'acorn';
import { isInstrumentation, nodesOf, quote, sourceOf } from './function-source.js';
import { holdsReference, type Written } from './returned.js';
import type { Compound } from './writer.js';

export const RUNS_NOW = "A body's JavaScript runs now, whatever the program later does.";

/** A coverage tool adds calls, and turns `() => x` into a `return`. */
const nodesAsWritten = (code: object): AnyNode[] => {
  const source = sourceOf(code);
  return isInstrumentation(source) ? [] : nodesOf(source);
};

function endsWithReturn(code: object): boolean {
  const own = nodesAsWritten(code).find(
    ({ type, start }) => type === 'ArrowFunctionExpression' && start === 1,
  );
  const body = own?.type === 'ArrowFunctionExpression' ? own.body : undefined;
  return body?.type === 'BlockStatement' && body.body.at(-1)?.type === 'ReturnStatement';
}

const callsSomething = (code: object): boolean =>
  nodesAsWritten(code).some(({ type }) => type === 'CallExpression');

/** A body that does nothing when the program runs, though it looks as if it did. */
function findIdle({ kind, bodies: [first, second], givesValue }: Compound): Written | undefined {
  if (kind !== 'try') return !first.hasSteps && !second?.hasSteps && !givesValue ? first : undefined;
  // Nothing in it could fail.
  if (!first.hasSteps && !holdsReference(first.returned)) return first;
  // An empty recovery is how a failure is passed over.
  return !second.hasSteps && !givesValue && callsSomething(second.code) ? second : undefined;
}

/** Completes a sentence that starts with the program's name. */
export function findBranchMistake(compound: Compound): string | undefined {
  const { kind, bodies, givesValue, isFollowed } = compound;
  const choices = kind === 'if' ? bodies : kind === 'try' ? bodies.slice(1) : [];
  const leaving = !givesValue && isFollowed() && choices.find(({ code }) => endsWithReturn(code));
  if (leaving) {
    return `returns from ${quote(leaving.code)}, which does not end the program. Put the later steps in the other branch, or drop the return.`;
  }
  const idle = findIdle(compound);
  return idle && `adds no step in ${quote(idle.code)}. ${RUNS_NOW} Put that work in a function, and call it.`;
}
