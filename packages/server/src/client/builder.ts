import { findCompared } from './compared-references.js';
import { labelOf, targetOf, type Untyped, type ValueOf } from './references.js';
import type { Body } from './rehearsal.js';
import type { Scope, Statement, Variable } from './scope.js';
import type { ByShape, Steps } from './steps.js';
import { findTested } from './tested-references.js';
import { shapeOf, Writer } from './writer.js';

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

const DECIDE = "JavaScript's own if, !, &&, === and typeof see only a reference, so decide with steps.if.";

/** A reference that no step reads is what most of JavaScript's own tests leave behind. */
function refuseUnused(program: string, { unused }: Scope): void {
  const labels = new Set(Array.from(unused, labelOf));
  if (labels.size === 0) return;
  throw new TypeError(
    `${program} gives no step the value of "${[...labels].join('", "')}". ${DECIDE} If the value does not matter, give it to steps.ignore.`,
  );
}

function refuseTested(program: string, body: Body): void {
  const label = findCompared(body) ?? findTested(body);
  if (label === undefined) return;
  throw new TypeError(
    `${program} tests "${label}", which has no value until the program runs. ${DECIDE} To ask whether there is a reference at all, compare with undefined.`,
  );
}

function buildProgram(name: string, body: Body, options?: ProgramOptions): Program<never> {
  const writer = new Writer();
  const { scope, returned } = writer.write((scope) => body(writer, writer.inputs(scope)));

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
  refuseUnused(name, scope);
  refuseTested(name, body);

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
