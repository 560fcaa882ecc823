import { inspect } from 'node:util';
import type { Diagnostic } from '@factotum/graph';
import { startOf } from './cut-text.js';
import { LIMITS } from './limits.js';

/** A request that is turned down. The message becomes the reply's `reason`. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly diagnostics?: Diagnostic[],
  ) {
    super(message);
  }
}

/** Why the server cannot start, in words for whoever started it. */
export class StartupError extends Error {}

/** Anything that was thrown, as text of any length. */
export function textOfError(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return textOfError(error.errors[0]);
  const text = error instanceof Error ? error.message || error.name : error;
  return typeof text === 'string' ? text : inspect(text, { maxStringLength: null });
}

/** The same, of a bounded length. */
export function describeError(error: unknown): string {
  return startOf(textOfError(error), LIMITS.errorLength);
}
