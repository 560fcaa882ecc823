// The types of a function's inputs and outputs, from the way in which its module exports it.
import type { CallContext } from '../model/call-context.js';
import type { IfUntyped, Untyped } from './references.js';

export type { CallContext };

interface CheckedTypes {
  string: string;
  number: number;
  boolean: boolean;
  array: Untyped[];
  object: Record<string, Untyped>;
}

type TypeNames = Record<string, keyof CheckedTypes | 'any' | (string & {})>;
type Named<Name> = Name extends keyof CheckedTypes ? CheckedTypes[Name] : Untyped;
type Declared<Names> = { -readonly [Key in keyof Names]: Named<Names[Key]> };
type ReturnsWhole<Names> = [keyof Names, 'return'] extends ['return', keyof Names] ? true : false;
type Returned<Names> = ReturnsWhole<Names> extends true ? Named<Names[keyof Names]> : Declared<Names>;

/** A local function whose `run` is typed by its declaration. It gives back what it is given. */
export function defineFunction<
  const InputNames extends TypeNames,
  const OutputNames extends TypeNames = { return: 'any' },
  Inputs extends Declared<InputNames> = Declared<InputNames>,
  Result extends Returned<OutputNames> = Returned<OutputNames>,
>(definition: {
  inputs: InputNames;
  outputs?: OutputNames;
  desc?: string;
  exposed?: boolean;
  run: (inputs: Inputs, context: CallContext) => Result | Promise<Result>;
}): {
  inputs: InputNames;
  outputs: OutputNames;
  run: (inputs: Inputs, context: CallContext) => Result | Promise<Result>;
} {
  return definition as Required<typeof definition>;
}

/** The type of a function that a service registers. */
export interface Service<Inputs, Outputs = object> {
  outputs: Record<keyof Outputs, string>;
  run: (inputs: Inputs) => ReturnsWhole<Outputs> extends true ? Outputs[keyof Outputs] : Outputs;
}

type Operator<Operand, Result = Operand> = (inputs: { left: Operand; right: Operand }) => Result;

export interface BuiltIns {
  Plus: Operator<number>;
  Sub: Operator<number>;
  Mul: Operator<number>;
  Div: Operator<number>;
  Concat: Operator<string>;
  Equal: Operator<unknown, boolean>;
  Less: Operator<number, boolean>;
  Greater: Operator<number, boolean>;
  And: Operator<boolean>;
  Or: Operator<boolean>;
  Not: (inputs: { value: boolean }) => boolean;
  StringReplace: (inputs: { source: string; search: string; replace: string }) => string;
  UpdateDirectory: Service<{ source: string; target: string }, { path: string }>;
}

type Code = (...parameters: never[]) => unknown;
export type Callable = Code | { run: Code };
type CodeOf<Exported> = Exported extends Code
  ? Exported
  : Exported extends { run: infer Run extends Code }
    ? Run
    : never;
type Taken<Exported> =
  Parameters<CodeOf<Exported>> extends [] ? object : NonNullable<Parameters<CodeOf<Exported>>[0]>;
type Given<Exported> = Awaited<ReturnType<CodeOf<Exported>>>;

/** The declaration gives the names. The code's own types are finer, and count wherever it has any. */
type Refined<Names, Typed> = {
  -readonly [Key in keyof Names]: Key extends keyof Typed
    ? IfUntyped<
        Typed[Key],
        Named<Names[Key]>,
        [Typed[Key]] extends [never] ? Named<Names[Key]> : Exclude<Typed[Key], undefined>
      >
    : Named<Names[Key]>;
};

/** A value as it comes back from JSON. */
export type Stored<T> = 0 extends 1 & T
  ? Untyped
  : T extends { toJSON(): infer Json }
    ? Json
    : T extends object
      ? { [Key in keyof T]: Stored<T[Key]> }
      : T;

type Whole<T> = { return: IfUntyped<T, Untyped, T extends void ? null : T> };

export type InputsOf<Exported> = Exported extends { inputs: infer Names }
  ? Refined<Names, Taken<Exported>>
  : Taken<Exported>;

export type OutputsOf<Exported> = Stored<
  Exported extends { outputs: infer Names }
    ? Refined<Names, ReturnsWhole<Names> extends true ? Whole<Given<Exported>> : Given<Exported>>
    : Whole<Given<Exported>>
>;
