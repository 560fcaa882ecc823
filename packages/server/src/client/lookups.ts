// The methods of JavaScript's own collections that compare what they are given.
import type { AnyFunction } from './function-source.js';

/** Is told each value that is tested, with the code that tests it, and gives the value back. */
export type Report = (tested: unknown, code: string) => unknown;

const SEARCHES = ['includes', 'indexOf', 'lastIndexOf'];

export const isLookup = (name: string): boolean => [...SEARCHES, 'has', 'get'].includes(name);

/** Something whose method `name` does what the owner's does, and reports. A user's own method needs no such help. */
export function withReports(owner: unknown, name: string, report: Report, code: string): unknown {
  if (!Array.isArray(owner) && !(owner instanceof Map) && !(owner instanceof Set)) return owner;
  return {
    [name]: (wanted: unknown, ...rest: unknown[]) => {
      for (const item of SEARCHES.includes(name) ? owner : []) report(item, code);
      return (Reflect.get(owner, name) as AnyFunction).call(owner, report(wanted, code), ...rest);
    },
  };
}
