// The checks call a body many times, so one that counts or collects outside itself would leave the user's data wrong.
import { sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { hasOwnKind, partsOf } from './reach.js';
import { isFromBuilder } from './references.js';

/** Further out are the insides of libraries. */
const DEPTH = 5;
const MOST_FUNCTIONS = 50;

/** The numbers and sizes in the plain data that a function reaches, by the variable that leads to each. */
function measure(inspector: Inspector, code: object): Map<string, string> {
  const measures = new Map<string, string>();
  const seen = new Set<unknown>();
  let functions = 0;
  let level: [string, unknown][] = [['', code]];
  for (let depth = 0; depth <= DEPTH; depth++) {
    level = level.flatMap(([name, value]): [string, unknown][] => {
      const note = (measure: number): unknown => measures.set(name, `${measures.get(name)} ${measure}`);
      if (typeof value === 'number') note(value);
      if (Object(value) !== value || isFromBuilder(value) || seen.has(value)) return [];
      seen.add(value);
      if (typeof value === 'function')
        return functions++ < MOST_FUNCTIONS ? [...inspector.closureOf(value, wordsOf(sourceOf(value)))] : [];
      if (hasOwnKind(value as object) || ArrayBuffer.isView(value)) return [];
      const parts = [...partsOf(value as object)];
      note(parts.length);
      return parts.map((part) => [name, part]);
    });
  }
  return measures;
}

/** Gives a variable outside `code` that is not the same after `callIt`. Earlier calls must have filled any cache. */
export function findGrowth(inspector: Inspector, code: object, callIt: () => void): string | undefined {
  const before = measure(inspector, code);
  callIt();
  return [...measure(inspector, code)].find(([name, now]) => before.get(name) !== now)?.[0];
}
