// Refuses a body in which JavaScript itself decides what only the running program can.
import { sourceOf } from './function-source.js';
import { findOuterWrite } from './outer-writes.js';
import { labelOf, targetOf } from './references.js';
import type { Scope, Statement } from './scope.js';
import { Watcher } from './watcher.js';
import { isCallResult, Writer, type Body } from './writer.js';

const DECIDE = "JavaScript's own if, !, &&, === and typeof see only a reference, so decide with steps.if.";

/** A reference that no step reads is what most of JavaScript's own tests leave behind. */
export function refuseUnused(program: string, { unused }: Scope): void {
  const labels = new Set(Array.from(unused, labelOf));
  if (labels.size === 0) return;
  throw new TypeError(
    `${program} gives no step the value of "${[...labels].join('", "')}". ${DECIDE} If the value does not matter, give it to steps.ignore.`,
  );
}

export function refuseOuterWrites(program: string, branches: object[]): void {
  for (const branch of new Map(branches.map((branch) => [sourceOf(branch), branch])).values()) {
    const name = findOuterWrite(branch);
    if (name === undefined) continue;
    throw new TypeError(
      `${program} changes "${name}" inside an if, each, try or undo. That would happen once, now, whatever the program later does. Return the value from that body.`,
    );
  }
}

export function countSteps(body: unknown): number {
  const steps = (body ?? []) as Statement[];
  const inside = steps.flatMap((step) => [step.body, step.else, step.catch, step.undo]);
  return inside.reduce<number>((sum, part) => sum + countSteps(part), steps.length);
}

/** Nothing can see JavaScript test a reference, so a copy of the body runs, which reports each test. */
export function refuseTests(program: string, body: Body, steps: number): void {
  let found: string | undefined;
  const watcher = new Watcher((tested, code) => {
    const target = targetOf<{ label: string }>(tested);
    if (target) found ??= `"${labelOf(target)}" in \`${code}\``;
    else if (isCallResult(tested)) found ??= `the outputs of a call in \`${code}\``;
    return tested;
  });
  let obstacle: string | undefined;
  try {
    const { scope } = new Writer().writeProgram(watcher.watch(body));
    if (countSteps(scope.body) !== steps) obstacle = 'it adds other steps when it is called again';
  } catch (error) {
    obstacle = error instanceof Error ? error.message : String(error);
  }
  if (found !== undefined) {
    throw new TypeError(
      `${program} tests ${found}, which has no value until the program runs. ${DECIDE} To ask whether there is a reference at all, compare with undefined.`,
    );
  }
  if (obstacle !== undefined) {
    throw new TypeError(
      `${program} cannot be checked for tests of a reference (${obstacle}). Do that outside the body and keep its result in a variable, or give the program the option { check: false }.`,
    );
  }
}
