// What outlives a body is there in each later call, so no trial shows that a branch has changed it.
import { isInstrumentation, isNative, quote, sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { hasOwnKind, partsOf } from './reach.js';
import { isFromBuilder } from './references.js';

/** Each question to the inspector takes as long as a look at so many values. */
const QUESTION_COST = 1000;
/** For one look. */
const MOST_COST = 2_000_000;
/** For the looks at all the branches, of which a loop may write thousands. */
const BRANCHES_COST = 200_000;

type Named = [name: string, value: unknown];
/** The plain values that the user's own code reaches, by the variable that leads to each. */
type Snapshot = Map<string, unknown[]>;

const ofBuilder = new Set<unknown>();

/** For what a body may call to build another program. In a bundle, the builder's state would pass for the user's. */
export const leaveOutOfState = (code: object): void => void ofBuilder.add(code);

function findChange(before: Snapshot, after: Snapshot): string | undefined {
  const differs = ([name, now]: [string, unknown[]]): boolean => {
    const then = before.get(name) ?? [];
    return then.length !== now.length || then.some((value, at) => !Object.is(value, now[at]));
  };
  return [...after].find(differs)?.[0];
}

/** All that a body can reach outside itself. */
export class OuterState {
  /** If it is too large to look at: the variable at which the look ended. */
  tooLarge?: string;
  /** Whether it has a library's code, or one of JavaScript's own functions in a variable. Their calls are not seen. */
  hasUnseenCode = false;
  private cost = 0;
  private changeInBranch?: string;
  private findLaterChange?: () => string | undefined;

  constructor(
    private readonly inspector: Inspector,
    private readonly body: object,
    private readonly owner: () => unknown,
  ) {}

  /** Gives a function that names a variable which has changed since. */
  remember(): () => string | undefined {
    const before = this.look();
    return () => findChange(before, this.look());
  }

  /** What it gives is called at the branch's end. Once the looks have cost too much, the rest of the body counts as one branch. */
  enterBranch(code: object): () => void {
    if (this.cost > BRANCHES_COST) this.findLaterChange ??= this.remember();
    const findOwnChange = this.findLaterChange ? undefined : this.remember();
    return () => {
      const name = findOwnChange?.();
      if (name !== undefined) this.changeInBranch ??= `"${name}" in ${quote(code)}`;
    };
  }

  /** Once the body has been written: what a branch has changed, and where. */
  findChangeInBranch(): string | undefined {
    const name = this.findLaterChange?.();
    return this.changeInBranch ?? (name && `"${name}" among more branches than can be checked one by one`);
  }

  private look(): Snapshot {
    const snapshot: Snapshot = new Map();
    const seen = new Set([Function.prototype, ...ofBuilder]);
    const mostCost = this.cost + MOST_COST;
    const reached: Named[] = [
      ['', this.body],
      ['this', this.owner()],
    ];
    for (const [name, value] of reached) {
      if (this.cost > mostCost) this.tooLarge ??= name;
      if (this.tooLarge !== undefined) return new Map();
      // A helper may keep `steps`, or a reference, for the next one.
      if (value === undefined || seen.has(value) || isFromBuilder(value)) continue;
      const noted = snapshot.get(name) ?? snapshot.set(name, []).get(name)!;
      const parts = Object(value) === value ? this.ownDataOf(value as object) : [value];
      if (Object(value) === value) seen.add(value);
      this.cost += parts.length;
      noted.push(parts.length);
      for (const part of parts) {
        if (Object(part) === part) reached.push([name, part]);
        else noted.push(part);
      }
      if (typeof value === 'function') reached.push(...this.variablesOf(value));
    }
    return snapshot;
  }

  private variablesOf(code: object): Named[] {
    const source = sourceOf(code);
    this.cost += QUESTION_COST;
    if (isNative(source)) return [['this', this.inspector.bindingOf(code)]];
    if (this.inspector.isOfLibrary(code)) return [];
    return [...this.inspector.closureOf(code, wordsOf(source))].filter(([name]) => !isInstrumentation(name));
  }

  private ownDataOf(value: object): unknown[] {
    if (value instanceof Date) return [value.getTime()];
    if (value instanceof URL || value instanceof URLSearchParams) return [value.toString()];
    if (ArrayBuffer.isView(value)) return [new TextDecoder('latin1').decode(value)];
    const kind = this.classOf(value);
    // A library's objects, such as a logger, keep counts and caches of their own.
    if (kind && this.inspector.isOfLibrary(kind)) {
      this.hasUnseenCode = true;
      return [];
    }
    const keys = Array.isArray(value) ? [] : value instanceof Map ? value.keys() : Object.keys(value);
    return [...keys, ...partsOf(value), ...(kind ? this.insidesOf(value, kind) : [])];
  }

  private classOf(value: object): object | undefined {
    if (typeof value === 'function') return value;
    const kind: unknown = Reflect.getPrototypeOf(value)?.constructor;
    return hasOwnKind(value) && typeof kind === 'function' ? kind : undefined;
  }

  /** What it inherits, whose methods may have variables of their own, and its `#private` fields. */
  private insidesOf(value: object, kind: object): unknown[] {
    const inherited = Reflect.getPrototypeOf(value);
    if (!/#[\p{ID_Start}_$]/u.test(sourceOf(kind))) return [inherited];
    this.cost += QUESTION_COST;
    return [inherited, ...this.inspector.privatesOf(value)];
  }
}
