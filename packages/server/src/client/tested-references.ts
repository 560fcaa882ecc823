// Nothing can see JavaScript test a reference. But a body that does so writes other steps when given a plain value instead.
import { Rehearsal, type Body } from './rehearsal.js';

/** Two of them, so that `a && b` shows too. Neither is text or a number, which a helper may well tell from a reference. */
const FALSY = [false, 0n];
const COMPARED =
  /(?<!typeof[\s(][\w$.]+\)?\s*[!=]*)(?:[!=]==?|\bcase)\s*(?:(true|false|-?\d+(?:\.\d+)?)\b|(["'`])([^"'`\\]*)\2)/g;
const TESTS_FOR_NULL = /\?\?[^=]|[!=]==\s*null\b/;
/** A body that reads the clock, counts or draws lots also changes by itself, but not just when it has stand-ins. */
const CONFIRMATIONS = 8;

/** The plain values that a body's own code may compare a reference with. */
function findCompared(source: string): unknown[] {
  const literals = Array.from(source.matchAll(COMPARED), ([, json, , text]) =>
    text === undefined ? json === 'true' || (json !== 'false' && Number(json)) : text,
  );
  return [...new Set(TESTS_FOR_NULL.test(source) ? [...literals, null] : literals)];
}

/** Gives the label of a reference on which JavaScript itself decides. */
export function findTested(body: Body): string | undefined {
  const first = new Rehearsal(body);
  const candidates = first.gifts.flatMap(({ isKept }, number) => (isKept ? [] : number));

  const sways = (values: unknown[], count: number): boolean => {
    const standIns = new Map(
      candidates.slice(0, count).map((gift, at) => [gift, values[at % values.length]]),
    );
    const { changes } = new Rehearsal(body, first, standIns);
    if (changes.length === 0) return false;
    const unsteady = new Set([1, 2].flatMap(() => new Rehearsal(body, first).changes));
    return changes.some((at) => !unsteady.has(at));
  };

  for (const values of [FALSY, ...findCompared(body.toString()).map((value) => [value])]) {
    if (!sways(values, candidates.length)) continue;
    let [harmless, enough] = [0, candidates.length];
    while (enough - harmless > 1) {
      const middle = (harmless + enough) >> 1;
      if (sways(values, middle)) enough = middle;
      else harmless = middle;
    }
    if (Array.from({ length: CONFIRMATIONS }).every(() => sways(values, enough)))
      return first.gifts[candidates[enough - 1]].label;
  }
  return undefined;
}
