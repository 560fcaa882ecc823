// What a program is written with. `writer.ts` implements it.
import type { Holds, IfUntyped, Input, Ref, Untyped, ValueOf } from './references.js';
import type { BuiltIns, Callable, InputsOf, OutputsOf, Stored } from './signatures.js';

declare const PAYLOAD: unique symbol;
declare const OUTPUTS: unique symbol;

/** A signal's name, together with the type of its value: `const approval: Signal<boolean> = 'approval'`. */
export type Signal<T> = string & { readonly [PAYLOAD]?: T };

/** Why a step failed. */
export interface Failure {
  step: string;
  function: string;
  cause: string;
}

export interface StepOptions {
  /** Milliseconds for one attempt. */
  timeout?: number;
  /** Further attempts after a failure. */
  retries?: number;
  /** Milliseconds before the first of them. It doubles each time. */
  retryDelay?: number;
  /** The node that must run a local function. */
  node?: string;
}

interface CallResult {
  readonly [OUTPUTS]: true;
}

type Outputs<Exported> = CallResult & {
  readonly [Name in keyof OutputsOf<Exported>]: Ref<OutputsOf<Exported>[Name]>;
};

type Inputs<Taken> = keyof Taken extends never
  ? Record<string, never>
  : { [Name in keyof Taken]: Input<Taken[Name]> };

export interface CallOptions<Result> extends StepOptions {
  /** Steps that take this one back if the run later fails or is cancelled. */
  undo?: (outputs: Result) => unknown;
}

type Call<Exported> = (
  ...parameters: object extends InputsOf<Exported>
    ? [inputs?: Inputs<InputsOf<Exported>>, options?: CallOptions<Outputs<Exported>>]
    : [inputs: Inputs<InputsOf<Exported>>, options?: CallOptions<Outputs<Exported>>]
) => Outputs<Exported>;

type Copied<Given> = Outputs<() => ValueOf<Given>>;

/** The one built-in function whose output has the type of its input. */
type Copy = <Given>(inputs: { value: Given }, options?: CallOptions<Copied<Given>>) => Copied<Given>;

type Calls<Functions> = {
  readonly [
    Name in keyof Functions as Functions[Name] extends Callable ? Exclude<Name, 'default'> : never
  ]: Call<Functions[Name]>;
};

/** What the references in it stand for. */
type Plain<Given> = 0 extends 1 & Given
  ? Untyped
  : Given extends Holds<infer T>
    ? T
    : Given extends Date
      ? string
      : Given extends object
        ? { [Key in keyof Given]: Plain<Given[Key]> }
        : Given;

type Single = Holds<unknown> | readonly unknown[] | Date | string | number | boolean | null;

/** A body returns nothing, one value, or an object of named values. Of two bodies, the first of these that either does counts. */
type ByShape<Returned, One, Named> = 0 extends 1 & Returned
  ? One
  : [Extract<Returned, void | CallResult>] extends [never]
    ? [Extract<Returned, Single>] extends [never]
      ? Named
      : One
    : void;

/** Only the names that all bodies have. */
type NameOf<Returned> = keyof Returned & (string | number);

type Exported<Returned> = ByShape<
  Returned,
  Ref<Plain<Returned>>,
  { [Name in NameOf<Returned>]: Ref<Plain<Returned[Name]>> }
>;

type Collected<Returned> = ByShape<
  Returned,
  Ref<Plain<Returned>[]>,
  { [Name in NameOf<Returned>]: Ref<Plain<Returned[Name]>[]> }
>;

export type Result<Returned> = ByShape<Returned, Stored<Plain<Returned>>, Stored<Plain<Returned>>>;

type ItemOf<Items> = IfUntyped<Items, Untyped, Items extends readonly (infer Item)[] ? Item : never>;

/** Each method adds a step to the body that is being written. A body is called at once, and again to check it. */
export interface Steps<Functions = Untyped> {
  /** Calls a function, and gives its outputs by name. That of a function which returns one value is `return`. */
  readonly call: Calls<BuiltIns> & { readonly Copy: Copy } & (0 extends 1 & Functions
      ? Record<string, Untyped>
      : Calls<Functions>);

  /** Runs one of two bodies, and gives what that one returns. */
  if<Then, Else>(condition: Input<boolean>, then: () => Then, otherwise: () => Else): Exported<Then | Else>;
  if(condition: Input<boolean>, then: () => unknown): void;

  /** Runs the body for each item, and gives what it returns as arrays in the items' order. */
  each<Items extends Holds<readonly unknown[]> | readonly unknown[], Returned>(
    items: Items,
    body: (item: Ref<ItemOf<ValueOf<Items>>>) => Returned,
    options?: { concurrency?: number },
  ): Collected<Returned>;

  /** If the body fails, `recover` runs, and the run goes on. */
  try<Returned, Recovered>(
    body: () => Returned,
    recover: (error: Ref<Failure>) => Recovered,
  ): Exported<Returned | Recovered>;

  /** Each step of the body waits only for those whose outputs it reads. */
  parallel<Returned>(body: () => Returned, defaults?: StepOptions): Exported<Returned>;

  /** The body's steps run in order, also inside `parallel`. */
  sequence<Returned>(body: () => Returned, defaults?: StepOptions): Exported<Returned>;

  sleep(ms: Input<number>): void;

  /** `time` is in milliseconds since 1970, or an ISO 8601 text. */
  sleepUntil(time: Input<number | string> | Date): void;

  /** Waits for a signal, and gives its value. With a `timeout` in milliseconds, the step fails if none comes. */
  wait<T = Untyped>(signal: Signal<T>, options?: { timeout?: number }): Ref<T>;

  /** Whether an optional argument is a reference or a plain value. It adds no step, and cannot tell what a run will lack. */
  isGiven<T>(value: T | undefined): value is T;

  /** Says that these values do not matter. A reference that is neither used nor ignored is refused. */
  ignore(...references: Holds<unknown>[]): void;
}
