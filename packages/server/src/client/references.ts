declare const VALUE: unique symbol;

/** What the server calls "any": its type is checked only when a step runs. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = any;

export type IfUntyped<T, Then, Else> = 0 extends 1 & T ? Then : Else;

/** `NoInfer`, which TypeScript has only from 5.4. */
export type Exactly<T> = [T][T extends unknown ? 0 : never];

export interface Holds<T> {
  readonly [VALUE]: T;
}

/** Stands for a value that exists only when the program runs. Its properties stand for the value's parts. */
export type Ref<T> = Holds<T> & Parts<T>;

type Parts<T> = 0 extends 1 & T
  ? { readonly [key: string]: Ref<Untyped> }
  : [T] extends [readonly (infer Item)[]]
    ? { readonly [index: number]: Ref<Item> }
    : [T] extends [object]
      ? { readonly [Key in keyof T]-?: Ref<T[Key]> }
      : Undecided;

/** The compiler refuses `if (x)` for whatever looks like a promise. A reference would always count as true. */
interface Undecided {
  then(useStepsIf: (value: unknown) => never): never;
}

/** A value that is known now, or a reference to one. */
export type Input<T> = Holds<T> | (T extends object ? T & { readonly [VALUE]?: never } : T);

export type ValueOf<Given> = Given extends Holds<infer T> ? T : Given;

/** What a reference needs of its variable. */
interface Source {
  scope: { unused: Set<Target<Source>> };
}

export interface Target<Variable> {
  variable: Variable;
  path: (string | number)[];
}

const targets = new WeakMap<object, Target<Source>>();
const fromBuilder = new WeakSet<object>();

const MISUSES: Record<symbol, string | undefined> = {
  [Symbol.toPrimitive]:
    'A reference has no value until the program runs, so JavaScript cannot compute with it. Use a step, such as Concat, Plus or Less.',
  [Symbol.iterator]: 'A reference has no items until the program runs. Use steps.each.',
};

let lastMisuse: TypeError | undefined;

export function misuse(message: string): never {
  throw (lastMisuse = new TypeError(message));
}

/** A body's own `catch` would take a misuse for an answer, as in a helper that tries `new URL(reference)`. */
export function withoutMisuse<Result>(work: () => Result): Result {
  lastMisuse = undefined;
  const result = work();
  if (lastMisuse) throw lastMisuse as TypeError;
  return result;
}

const refuseKeyTest = (): never =>
  misuse('A reference has no keys until the program runs, so JavaScript cannot ask for one. Use a step.');

/** An object whose properties are made as they are asked for. Anything that needs all of them is refused. */
export function onDemand(property: (name: string) => unknown): object {
  const made = new Proxy(
    {},
    {
      get(_, key) {
        if (typeof key === 'string') return property(key);
        return MISUSES[key] && misuse(MISUSES[key]);
      },
      has: refuseKeyTest,
      getOwnPropertyDescriptor: refuseKeyTest,
      ownKeys: () =>
        misuse(
          'A reference cannot be spread, or put inside an object or array. Give it as an input of its own.',
        ),
    },
  );
  return handOut(made);
}

/** Marks what a body is given: references, and whatever makes them. */
export function handOut<Given extends object>(given: Given): Given {
  fromBuilder.add(given);
  return given;
}

export function isFromBuilder(value: unknown): boolean {
  return fromBuilder.has(value as object);
}

/** It counts as unused until a part of it is taken, or it is given to `use`. */
export function referTo<Variable extends Source>(variable: Variable, path: (string | number)[] = []): object {
  const reference: object = onDemand((key) => {
    use(reference);
    return referTo(variable, [...path, /^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key]);
  });
  const target = { variable, path };
  targets.set(reference, target);
  variable.scope.unused.add(target);
  return reference;
}

export function use(given: unknown): void {
  const target = targets.get(given as object);
  target?.variable.scope.unused.delete(target);
}

/** Gives nothing for a plain value. */
export function targetOf<Variable>(given: unknown): Target<Variable> | undefined {
  return targets.get(given as object) as Target<Variable> | undefined;
}

export function labelOf({ variable, path }: Target<{ label: string }>): string {
  return [variable.label, ...path].join('.');
}
