// Refuses a body in which JavaScript itself decides what only the running program can.
import { excerpt, sourceOf } from './function-source.js';
import { findGrowth } from './growth.js';
import { Inspector } from './inspection.js';
import { labelOf, targetOf } from './references.js';
import type { Scope } from './scope.js';
import { sketch } from './sketch.js';
import { comparedLiterals, endsWithReturn } from './tests-in-source.js';
import { Trials } from './trials.js';
import { Watcher } from './watcher.js';
import { isCallResult, Writer, type Body, type Choice } from './writer.js';

const DECIDE = "JavaScript's own if, !, &&, === and typeof see only a reference, so decide with steps.if.";
const ONCE = "A body's JavaScript runs now, whatever the program later does.";

const quote = (code: object): string => `\`${excerpt(sourceOf(code))}\``;

/** A reference that no step reads is what most of JavaScript's own tests leave behind. */
export function refuseUnused(program: string, { unused }: Scope): void {
  const labels = new Set(Array.from(unused, labelOf));
  if (labels.size === 0) return;
  throw new TypeError(
    `${program} gives no step the value of "${[...labels].join('", "')}". If it does not matter, give it to steps.ignore. ${DECIDE}`,
  );
}

/** It must be made before the body is first called. */
export class Checks {
  private readonly firstSketch: string;

  constructor(
    private readonly program: string,
    private readonly body: Body,
    private readonly mayBePartial: boolean,
  ) {
    this.firstSketch = sketch(body);
  }

  /** A body may fail only because this was not its first call. */
  explain(failure: unknown): unknown {
    if (sketch(this.body) === this.firstSketch) return failure;
    const hint = 'Its body is called several times, and must do the same each time.';
    return new TypeError(`${this.program} fails with "${String(failure)}". ${hint}`, { cause: failure });
  }

  refuseMistakes(choices: Choice[]): void {
    const inspector = new Inspector();
    try {
      if (sketch(this.body) !== this.firstSketch) this.refuseUnsteady();
      const trials = new Trials(this.body);
      const grown = findGrowth(inspector, this.body, () => trials.isSteady() || this.refuseUnsteady());
      const unchecked = this.watch(inspector);
      const label = trials.findTested(comparedLiterals(this.body));
      if (label !== undefined) this.refuseTest(`"${label}"`);
      this.refuseInBranches(trials, choices);
      if (grown !== undefined)
        this.refuse(
          `changes "${grown}" each time that its body is called, which the checks do many times. Do that outside the body.`,
        );
      if (unchecked && !this.mayBePartial) this.refuseUnchecked(unchecked);
    } finally {
      inspector.close();
    }
  }

  /** A trial sees a test wherever it is, but cannot guess what a reference is compared with. A reporting copy sees that. */
  private watch(inspector: Inspector): Watcher['unchecked'] {
    let tested: string | undefined;
    let guarded: string | undefined;
    const writer = new Writer();
    const watcher = new Watcher(inspector, {
      tested(value, code) {
        const target = targetOf<{ label: string }>(value);
        if (target) tested ??= `"${labelOf(target)}" in \`${code}\``;
        else if (isCallResult(value)) tested ??= `the outputs of a call in \`${code}\``;
        return value;
      },
      guarding(code) {
        const before = writer.stepCount;
        return () => void (guarded ??= writer.stepCount > before ? code : undefined);
      },
    });
    try {
      writer.writeProgram(watcher.watch(this.body));
    } catch (cause) {
      watcher.unchecked ??= { code: this.body, cause };
    }
    if (tested !== undefined) this.refuseTest(tested);
    if (guarded !== undefined)
      this.refuse(
        `adds a step in \`${guarded}\`. JavaScript's own try cannot see a step fail, so use steps.try.`,
      );
    return watcher.unchecked;
  }

  private refuseInBranches(trials: Trials, choices: Choice[]): void {
    const leaking = trials.findLeakingBranch();
    if (leaking)
      this.refuse(
        `changes something in ${quote(leaking)} that it reads later. ${ONCE} Return the value from that body.`,
      );
    for (const { then, hasElse, isEmpty } of choices) {
      if (!hasElse && endsWithReturn(then))
        this.refuse(
          `returns from ${quote(then)}, which does not end the program. Put the later steps in an else.`,
        );
      if (isEmpty)
        this.refuse(
          `has an if with no step in ${quote(then)}. ${ONCE} Put that work in a function, and call it.`,
        );
    }
  }

  private refuseTest(what: string): never {
    this.refuse(
      `tests ${what}, which has no value until the program runs. ${DECIDE} For an optional argument, write steps.isGiven(value) ? value : fallback.`,
    );
  }

  private refuseUnsteady(): never {
    this.refuse(
      `does something else when its body is called again: it reads the clock or a random value, or changes what is outside it. ${ONCE} For a new value in each run, use an input or a step. For one that stays, compute it outside the body.`,
    );
  }

  private refuseUnchecked({ code, cause }: NonNullable<Watcher['unchecked']>): never {
    this.refuse(
      `cannot be checked, since a copy of ${quote(code)} fails with "${String(cause)}". A copy needs Node 20.16 or later, and cannot use import.meta or a #private name, or share a variable that it sets. If that code compares no reference, build the program with { check: 'partly' }.`,
    );
  }

  private refuse(reason: string): never {
    throw new TypeError(`${this.program} ${reason}`);
  }
}
