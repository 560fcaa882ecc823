import { Checks, refuseUnused } from './checks.js';
import { checkOptions } from './options.js';
import { targetOf, withoutMisuse, type Untyped, type ValueOf } from './references.js';
import type { Statement, Variable } from './scope.js';
import type { ByShape, Steps } from './steps.js';
import { shapeOf, Writer, type Body, type Written } from './writer.js';

declare const TAKES: unique symbol;

/** A program with the types of its inputs and its result. As JSON, it is what `POST /program/template` takes. */
export interface Program<Inputs = Record<string, unknown>, Result = unknown> {
  readonly name: string;
  toJSON(): object;
  /** Picks the result from the variables of a run that succeeded. */
  resultOf(variables: Record<string, unknown>): Result;
  readonly [TAKES]?: (inputs: Inputs) => void;
}

export interface ProgramOptions {
  /** Runs the program's steps by their data flow, as `steps.parallel` does. */
  parallel?: boolean;
  onFailure?: { retries?: number; retryDelay?: number; abort?: boolean; alarm?: boolean };
  /**
   * With `'partly'`, code that cannot be checked is let pass. With false, the body may test references and change
   * variables in branches, and is called only once.
   */
  check?: boolean | 'partly';
}

type Values<References> = { [Name in keyof References]: ValueOf<References[Name]> };

export interface Builder<Functions> {
  /** The type of the body's second parameter gives the program's inputs. What the body returns is its result. */
  program<Inputs extends object = Record<never, never>, Returned = void>(
    this: void,
    name: string,
    body: (steps: Steps<Functions>, inputs: Inputs) => Returned,
    options?: ProgramOptions,
  ): Program<Values<Inputs>, ByShape<Returned, ValueOf<Returned>, Values<Returned>>>;
}

/** The variable of a result that is a single value. */
const RESULT = 'return';

/** Writes programs that call `Functions`, which is usually `typeof` the functions module. */
export function builder<Functions = Untyped>(): Builder<Functions> {
  return { program: buildProgram as Builder<Functions>['program'] };
}

function buildProgram(
  name: string,
  body: Body,
  { check = true, ...options }: ProgramOptions = {},
): Program<never> {
  checkOptions(options, ['parallel', 'onFailure'], name);
  const checks = check ? new Checks(name, body, check === 'partly') : undefined;
  const writer = new Writer();
  let written: Written;
  try {
    written = withoutMisuse(() => writer.writeProgram(body));
  } catch (error) {
    throw checks ? checks.explain(error) : error;
  }
  const { scope, returned } = written;

  const shape = shapeOf(returned) ?? 'none';
  const results = shape === 'one' ? { [RESULT]: returned } : shape === 'none' ? {} : (returned as Statement);
  for (const [result, given] of Object.entries(results)) {
    const target = targetOf<Variable>(given);
    const isThatInput = (): boolean => target?.path.length === 0 && target.variable.name() === result;
    if (writer.inputNames.has(result) && !isThatInput()) {
      throw new TypeError(`${name} has an input and a result that are both named "${result}". Rename one.`);
    }
    scope.bind(result, given, `The result "${result}"`);
  }
  checks?.refuseMistakes(writer.choices);
  refuseUnused(name, scope);

  return {
    name,
    toJSON: () => ({ name, ...options, body: scope.body }),
    resultOf(variables) {
      if (shape === 'none') return undefined;
      return shape === 'one'
        ? variables[RESULT]
        : Object.fromEntries(shape.map((key) => [key, variables[key]]));
    },
  };
}
