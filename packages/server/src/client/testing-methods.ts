// The methods of JavaScript's own collections that compare or test what they are given.
import type { AnyFunction } from './function-source.js';

/** Is told each value that is tested, with the code that tests it, and gives the value back. */
export type Report = (tested: unknown, code: string) => unknown;

const SEARCHES = ['includes', 'indexOf', 'lastIndexOf'];
const LOOKUPS = ['has', 'get'];
const FILTERS = ['some', 'every', 'filter', 'find', 'findIndex', 'findLast', 'findLastIndex'];

export const isTestingMethod = (name: string): boolean =>
  [...SEARCHES, ...LOOKUPS, ...FILTERS].includes(name);

/** Something whose method `name` does what the owner's does, and reports. A user's own method needs no such help. */
export function withReports(owner: unknown, name: string, report: Report, code: string): unknown {
  if (!Array.isArray(owner) && !(owner instanceof Map) && !(owner instanceof Set)) return owner;
  const method = (...values: unknown[]): unknown =>
    (Reflect.get(owner, name) as AnyFunction).apply(owner, values);
  if (FILTERS.includes(name)) {
    const reporting = (passes: AnyFunction): AnyFunction =>
      function (this: unknown, ...values) {
        return report(passes === Boolean ? values[0] : passes.apply(this, values), code);
      };
    return { [name]: (passes: AnyFunction, ...rest: unknown[]) => method(reporting(passes), ...rest) };
  }
  return {
    [name]: (wanted: unknown, ...rest: unknown[]) => {
      for (const item of SEARCHES.includes(name) ? owner : []) report(item, code);
      return method(report(wanted, code), ...rest);
    },
  };
}
