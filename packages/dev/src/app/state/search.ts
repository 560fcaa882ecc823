import { types } from 'node:util';
import { contentsOf, isHolder, isTaskClass } from './contents.js';
import { stock } from './globals.js';

/** How many closures may be opened, and how many values may be read. */
export interface Limits {
  functions: number;
  values: number;
}

/** Enough to find the sockets of a pool that is made of closures. */
export const IN_CLOSURES: Limits = { functions: 2000, values: 20_000 };

/** Whether these values lead to an object that passes the test. The nearest are tried first. */
export function leadsTo(values: unknown[], test: (object: object) => boolean, limits: Limits): boolean {
  const reached = new Set(values);
  let size = 0;
  let functions = 0;
  for (const next of reached) {
    if (typeof next === 'object' && next && test(next)) return true;
    if (size > limits.values || !isHolder(next) || stock.has(next) || isTaskClass(next)) continue;
    if (typeof next === 'function' && ++functions > limits.functions) continue;
    // The first two are the prototype.
    const contents = contentsOf(next).slice(types.isProxy(next) ? 0 : 2);
    size += contents.length / 2;
    for (const value of contents) if (Object(value) === value) reached.add(value);
  }
  return false;
}
