// Refuses a body in which JavaScript itself decides what only the running program can.
import { findBranchMistake, RUNS_NOW } from './branch-mistakes.js';
import { BranchWatch } from './branch-watch.js';
import { observeReadings, overhearReadings, type Reading } from './changing-values.js';
import { writeDraft, type Draft } from './draft.js';
import { borrowsThis, quote, sourceOf } from './function-source.js';
import { Inspector } from './inspection.js';
import { findLooseFormat } from './loose-formats.js';
import { OuterState } from './outer-state.js';
import { labelOf, targetOf } from './references.js';
import { isCallResult } from './returned.js';
import type { Scope } from './scope.js';
import { comparedLiterals } from './tests-in-source.js';
import { Trials } from './trials.js';
import { Watcher } from './watcher.js';
import { Writer, type Body } from './writer.js';

const DECIDE = "JavaScript's own if, !, &&, === and typeof see only a reference, so decide with steps.if.";
const FIX_OR_VARY = `${RUNS_NOW} For a new value in each run, use an input or a step. For one that stays, compute it outside the body.`;

/**
 * A reference that no step reads may be an approval that is not heeded. It is also what most of JavaScript's own tests
 * leave behind, which matters where the checks could miss those.
 */
export function refuseUnused(program: string, { unused }: Scope, isChecked: boolean): void {
  const suspects = [...unused].filter(({ variable }) => !(isChecked && variable.isPlainData));
  const labels = new Set(suspects.map(labelOf));
  if (labels.size === 0) return;
  throw new TypeError(
    `${program} gives no step the value of "${[...labels].join('", "')}". Decide on it with steps.if, or give it to steps.ignore if it does not matter.`,
  );
}

export function writeChecked(program: string, body: Body, mayBePartial: boolean): Draft {
  const inspector = new Inspector(body);
  try {
    return new Checks(program, body, mayBePartial, inspector).write();
  } finally {
    inspector.close();
  }
}

class Checks {
  private readonly owner: () => unknown;
  /** In a minified bundle, a library's own counts cannot be told from the user's, so a partial check has none. */
  private readonly outerState?: OuterState;

  constructor(
    private readonly program: string,
    private readonly body: Body,
    private readonly mayBePartial: boolean,
    private readonly inspector: Inspector,
  ) {
    this.owner = borrowsThis(sourceOf(body)) ? inspector.awaitThis(body) : () => undefined;
    if (!mayBePartial) this.outerState = new OuterState(inspector, body, this.owner);
  }

  /** The first call is the one that counts, so that no check can alter the program. */
  write(): Draft {
    const { outerState } = this;
    const branches = outerState && new BranchWatch(outerState);
    const writer = new Writer(branches?.enter);
    const write = (): Draft => writeDraft(this.program, this.body, writer);
    const [draft, observed] = outerState
      ? observeReadings(this.inspector, outerState.survey(), write)
      : [write(), []];
    const lasting = branches?.findChange();
    this.refuseReadings([...overhearReadings(() => this.writeOrRefuse()), ...observed]);
    const grown = this.writeAgain(draft);

    let unchecked = this.watch();
    const trials = new Trials(this.body);
    if (trials.failure) unchecked ??= { code: this.body, cause: trials.failure };
    const label = trials.findTested(comparedLiterals(this.body));
    if (label !== undefined) this.refuseTest(`"${label}"`);
    const leaking = trials.findLeakingBranch();
    if (leaking)
      this.refuse(
        `changes something in ${quote(leaking)} that it reads later. ${RUNS_NOW} Return the value from that body.`,
      );
    if (lasting)
      this.refuse(
        `changes ${lasting}. ${RUNS_NOW} Change it before that step, or return the value from that body.`,
      );
    if (grown !== undefined)
      this.refuse(
        `changes "${grown}" each time that its body is called, which the checks do many times. Do that outside the body.`,
      );
    const [mistake] = writer.compounds.flatMap((compound) => findBranchMistake(compound) ?? []);
    if (mistake) this.refuse(mistake);
    if (unchecked && !this.mayBePartial) this.refuseUnchecked(unchecked);
    if (outerState?.tooLarge !== undefined)
      this.refuse(
        `cannot be checked, since it reaches too many values and functions through "${outerState.tooLarge}". Take what it needs from that before the body. Or, if no branch changes anything outside the body, build the program with { check: 'partly' }.`,
      );
    const loose = outerState && findLooseFormat(this.inspector, outerState.functions);
    if (loose !== undefined)
      this.refuse(
        `cannot be checked, since "${loose}" leads to the format of an Intl.DateTimeFormat, kept on its own, which may read the clock unseen. Call it on its formatter, or compute the value before the body. Or, if it is always given a date, build the program with { check: 'partly' }.`,
      );

    // What a body leaves outside itself must not be from a trial.
    writeDraft(this.program, this.body, new Writer());
    return draft;
  }

  /** Refuses a body that may write another program the next time. Gives a variable outside it that it has changed again. */
  private writeAgain(first: Draft): string | undefined {
    const findChange = this.outerState?.remember();
    this.refuseIfDifferent(first, this.writeOrRefuse());
    return findChange?.();
  }

  private writeOrRefuse(): Draft {
    try {
      return writeDraft(this.program, this.body, new Writer());
    } catch (error) {
      this.refuse(
        `fails with "${String(error)}" when its body is called again. It must do the same each time.`,
      );
    }
  }

  private refuseIfDifferent(...drafts: [Draft, Draft]): void {
    const [first, later] = drafts.map(({ scope, shape }) => JSON.stringify([scope.body, shape]));
    if (first !== later)
      this.refuse(
        `does something else when its body is called again: it reads or changes something outside it. ${FIX_OR_VARY}`,
      );
  }

  private refuseReadings(readings: Reading[]): void {
    const reading = readings.find(({ isByLibrary }) => !(isByLibrary && this.mayBePartial));
    if (!reading) return;
    const { name, place = 'in its body or in a helper', isByLibrary } = reading;
    const wayOut =
      " If a library reads it only for itself, as a logger does, build the program with { check: 'partly' }.";
    this.refuse(`uses ${name} ${place}. ${FIX_OR_VARY}${isByLibrary ? wayOut : ''}`);
  }

  /** A trial sees a test wherever it is, but cannot guess what a reference is compared with. A reporting copy sees that. */
  private watch(): Watcher['unchecked'] {
    let tested: string | undefined;
    let guarded: string | undefined;
    const writer = new Writer();
    const watcher = new Watcher(this.inspector, {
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

  private refuseTest(what: string): never {
    this.refuse(
      `tests ${what}, which has no value until the program runs. ${DECIDE} For an optional argument, write steps.isGiven(value) ? value : fallback.`,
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
