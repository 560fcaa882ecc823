// Refuses a body in which JavaScript itself decides what only the running program can.
import { excerpt, sourceOf } from './function-source.js';
import { Inspector } from './inspection.js';
import { findOuterWrite } from './outer-writes.js';
import { labelOf, targetOf } from './references.js';
import type { Scope } from './scope.js';
import { comparedLiterals } from './tests-in-source.js';
import { Trials } from './trials.js';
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

/** A trial sees a test wherever it is, but cannot guess what a reference is compared with. A reporting copy sees that. */
export function refuseDecisions(
  program: string,
  body: Body,
  branches: object[],
  mayBePartial: boolean,
): void {
  const trials = new Trials(body);
  const { tested: reported, unchecked } = watchTests(body);
  const label = reported ? undefined : trials.findTested(comparedLiterals(body));
  const tested = label === undefined ? reported : `"${label}"`;
  if (tested !== undefined) {
    throw new TypeError(
      `${program} tests ${tested}, which has no value until the program runs. ${DECIDE} To ask whether an optional argument was given at all, use steps.isGiven.`,
    );
  }
  const name = findOuterWrite(branches);
  if (name !== undefined || trials.dependsOnBranches()) {
    throw new TypeError(
      `${program} changes ${name ? `"${name}"` : 'something that it reads later'} inside an if, each, try or undo. That would happen once, now, whatever the program later does. Return the value from that body.`,
    );
  }
  if (unchecked && !mayBePartial) {
    throw new TypeError(
      `${program} cannot be checked in \`${excerpt(sourceOf(unchecked.code))}\`: ${String(unchecked.cause)}. Checking needs Node 20.16 or later, and no import.meta or #private name in a function that has references. If that code compares no reference, build the program with { check: 'partly' }.`,
      { cause: unchecked.cause },
    );
  }
}

function watchTests(body: Body): { tested?: string; unchecked: Watcher['unchecked'] } {
  let tested: string | undefined;
  const inspector = new Inspector();
  const watcher = new Watcher(inspector, (value, code) => {
    const target = targetOf<{ label: string }>(value);
    if (target) tested ??= `"${labelOf(target)}" in \`${code}\``;
    else if (isCallResult(value)) tested ??= `the outputs of a call in \`${code}\``;
    return value;
  });
  try {
    new Writer().writeProgram(watcher.watch(body));
  } catch (cause) {
    watcher.unchecked ??= { code: body, cause };
  } finally {
    inspector.close();
  }
  return { tested, unchecked: watcher.unchecked };
}
