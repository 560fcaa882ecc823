import { valueOf } from '../model/values.js';
import { refuseUnused, writeChecked } from './checks.js';
import { RESULT, writeDraft } from './draft.js';
import { checkOptions } from './options.js';
import { leaveOutOfState } from './outer-state.js';
import type { Untyped, ValueOf } from './references.js';
import type { Result, Steps } from './steps.js';
import { Writer, type Body } from './writer.js';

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

type Values<References> = { [Name in keyof References]-?: ValueOf<NonNullable<References[Name]>> };

export interface Builder<Functions> {
  /** The type of the body's second parameter gives the program's inputs. What the body returns is its result. */
  program<Inputs extends object = Record<never, never>, Returned = void>(
    this: void,
    name: string,
    body: (steps: Steps<Functions>, inputs: Inputs) => Returned,
    options?: ProgramOptions,
  ): Program<Values<Inputs>, Result<Returned>>;
}

/** Writes programs that call `Functions`, which is usually `typeof` the functions module. */
export function builder<Functions = Untyped>(): Builder<Functions> {
  return { program: buildProgram as Builder<Functions>['program'] };
}

leaveOutOfState(buildProgram);

function buildProgram(
  name: string,
  body: Body,
  { check = true, ...options }: ProgramOptions = {},
): Program<never> {
  checkOptions(options, ['parallel', 'onFailure'], name);
  const { scope, shape } = check
    ? writeChecked(name, body, check === 'partly')
    : writeDraft(name, body, new Writer());
  refuseUnused(name, scope, check === true);

  return {
    name,
    toJSON: () => ({ name, ...options, body: scope.body }),
    resultOf(variables) {
      if (!shape) return undefined;
      return shape === 'one'
        ? valueOf(variables, RESULT)
        : Object.fromEntries(shape.map((key) => [key, valueOf(variables, key)]));
    },
  };
}
