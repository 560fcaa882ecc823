import { findUnstorable } from '../model/values.js';
import { whyNoValue } from './no-value.js';
import { isFromBuilder, targetOf, use, type Target } from './references.js';

export type Statement = Record<string, unknown>;

/** The variable that a `catch` is given. */
export const ERROR = 'error';
const LABEL_LENGTH = 100;

/** Most are named only once something reads them, so a run stores no output that nothing needs. */
export interface Variable {
  scope: Scope;
  /** What the program's author knows it as. */
  label: string;
  name: () => string;
  /** An input, an item or a call's output, which a body may well have no use for. */
  isPlainData?: boolean;
  /** Makes the variable's step write its value under this name too. */
  assignTo?: (name: string) => void;
}

export function checkValue(value: unknown, what: string): void {
  if (isFromBuilder(value)) {
    throw new TypeError(
      `${what} has no value. ${whyNoValue(value) ?? 'It is a whole call: name one of its outputs, such as .return.'}`,
    );
  }
  const inner =
    Object(value) === value ? (Object.values(value as object).find(isFromBuilder) as unknown) : undefined;
  if (inner) {
    const hint = 'Give it as an input of its own, or have a function make the whole value.';
    throw new TypeError(`${what} has a reference inside an object or array. ${whyNoValue(inner) ?? hint}`);
  }
  const problem = value === undefined ? 'undefined' : findUnstorable(value);
  if (problem) throw new TypeError(`${what} is not JSON: it holds ${problem}.`);
}

/** One body of a program: its steps, and the way from there to each variable. */
export class Scope {
  readonly body: Statement[] = [];
  isCatch = false;
  /** Of the whole program: the references that nothing has been done with yet. */
  readonly unused: Set<Target<Variable>>;
  private errorAlias?: string;
  /** Of the whole program: how often each label has been used. */
  private readonly labels: Map<string, number>;

  constructor(private readonly outer?: Scope) {
    this.labels = outer?.labels ?? new Map<string, number>();
    this.unused = outer?.unused ?? new Set();
  }

  /** A name that no other variable has, and that tells the monitor's reader where its value came from. */
  newName(origin: string): string {
    const label = origin.slice(0, LABEL_LENGTH);
    const count = (this.labels.get(label) ?? 0) + 1;
    this.labels.set(label, count);
    return `${label}#${count}`;
  }

  /** A variable of this body, which `assignTo` has a step write. */
  declare(label: string, assignTo: (name: string) => void): Variable {
    let name: string | undefined;
    const assign = (): string => {
      const made = this.newName(label);
      assignTo(made);
      return made;
    };
    return { scope: this, label, name: () => (name ??= assign()), assignTo };
  }

  /** How a step of this body reads a reference or a plain value. */
  read(given: unknown, what: string): Statement {
    const target = targetOf<Variable>(given);
    if (!target) {
      checkValue(given, what);
      return { value: JSON.parse(JSON.stringify(given)) as unknown };
    }
    use(given);
    const { variable, path } = target;
    const between = this.scopesUpTo(variable.scope);
    if (!between) {
      throw new TypeError(`${what} comes from a body that this step is not in. Return it from that body.`);
    }
    // An input of that name is copied before any `catch`, which the server would take for its writer.
    const isHidden =
      variable.name() === ERROR && (!variable.scope.outer || between.some(({ isCatch }) => isCatch));
    const ref = isHidden ? variable.scope.aliasOfError() : variable.name();
    return path.length > 0 ? { ref, path } : { ref };
  }

  /** Makes this body write `given` to the variable `name`. */
  bind(name: string, given: unknown, what: string): void {
    const target = targetOf<Variable>(given);
    const whole = target?.path.length === 0 && target.variable.scope === this ? target.variable : undefined;
    if (whole?.assignTo) whole.assignTo(name);
    else if (whole?.name() !== name) this.body.push(copy(this.read(given, what), name));
  }

  private scopesUpTo(owner: Scope): Scope[] | undefined {
    return this === owner ? [] : this.outer?.scopesUpTo(owner)?.concat(this);
  }

  private aliasOfError(): string {
    if (this.errorAlias === undefined) {
      this.errorAlias = this.newName(ERROR);
      this.body.unshift(copy({ ref: ERROR }, this.errorAlias));
    }
    return this.errorAlias;
  }
}

export function copy(source: Statement, assign: string): Statement {
  return {
    type: 'function',
    name: 'Copy',
    inputs: [{ name: 'value', ...source }],
    outputs: [{ name: 'return', assign }],
  };
}
