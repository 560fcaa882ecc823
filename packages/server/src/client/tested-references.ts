// Nothing can see JavaScript test a reference. But a body that does so writes other steps when given a plain value instead.
import { Rehearsal, type Body } from './rehearsal.js';

/** Two of them, so that `a && b` shows too. Neither is text or a number, which a helper may well tell from a reference. */
const FALSY = [false, 0n];
const COMPARED =
  /(?<!typeof[\s(][\w$.]+\)?\s*[!=]*)(?:[!=]==?|\bcase)\s*(?:(true|false|-?\d+(?:\.\d+)?)\b|(["'`])([^"'`\\]*)\2)/g;
const COMPARES_NAMES = /[!=]==\s*(?!(?:undefined|void|null|true|false)\b)[A-Za-z_$]/;
const TESTS_FOR_NULL = /\?\?[^=]|[!=]==\s*null\b/;
/**
 * A body that reads the clock, counts or draws lots also changes by itself, but not just when it has stand-ins.
 * The number of plain calls varies, so that no counter keeps in step with them.
 */
const CONFIRMATIONS = [2, 3, 4, 5, 6, 7, 8, 9];
/** Each costs several calls of the body. */
const MOST_SUSPECTS = 16;

/** The plain values that a body's own code may compare a reference with. */
function findCompared(source: string): unknown[] {
  const literals = Array.from(source.matchAll(COMPARED), ([, json, , text]) =>
    text === undefined ? json === 'true' || (json !== 'false' && Number(json)) : text,
  );
  return [...new Set(TESTS_FOR_NULL.test(source) ? [...literals, null] : literals)];
}

/** Another value of that type, which passes the same test as a reference does. */
function otherThan(value: unknown): unknown {
  if (typeof value === 'string') return `${value}~`;
  if (typeof value === 'number') return value + 0.5;
  return typeof value === 'bigint' ? 1n : !value;
}

/** Stand-ins that sway a body which tests references, and `others` of their type that do not. */
interface Trial {
  values: unknown[];
  others: unknown[];
}

function trialsFor(source: string, gifts: number): Trial[] {
  const lists = [FALSY, ...findCompared(source).map((value) => [value])];
  const trials = lists.map((values) => ({ values, others: values.map(otherThan) }));
  if (!COMPARES_NAMES.test(source)) return trials;
  // Two references are never equal, so `a === b` shows only when one value stands for both.
  return [...trials, { values: [1n], others: Array.from({ length: gifts }, (_, at) => BigInt(at + 1)) }];
}

/** Gives the label of a reference on which JavaScript itself decides. */
export function findTested(body: Body): string | undefined {
  const first = new Rehearsal(body);
  const labelOf = (gift: number): string => first.gifts[gift].label;

  const sways = (values: unknown[], gifts: number[], plainCalls = 2): boolean => {
    if (gifts.length === 0) return false;
    const standIns = new Map(gifts.map((gift, at) => [gift, values[at % values.length]]));
    const { changes } = new Rehearsal(body, first, standIns);
    if (changes.length === 0) return false;
    const unsteady = new Set(
      Array.from({ length: plainCalls }, () => new Rehearsal(body, first).changes).flat(),
    );
    return changes.some((at) => !unsteady.has(at));
  };

  /** The shortest start of `gifts` that sways. In a long program it is mostly in the first turn of a loop. */
  const narrow = (values: unknown[], gifts: number[]): number[] => {
    let [harmless, enough] = [0, gifts.length];
    while (enough - harmless > 1) {
      const middle = Math.min((harmless + enough) >> 1, harmless * 2 + 1);
      if (sways(values, gifts.slice(0, middle))) enough = middle;
      else harmless = middle;
    }
    return gifts.slice(0, enough);
  };

  for (const { values, others } of trialsFor(body.toString(), first.gifts.length)) {
    let candidates = first.gifts.flatMap(({ isKept }, number) => (isKept ? [] : number));
    for (let suspects = 0; suspects < MOST_SUSPECTS && sways(values, candidates); suspects++) {
      const gifts = narrow(values, candidates);
      const suspect = labelOf(gifts.at(-1)!);
      // If any value sways it, the body only tells references from plain values, or from each other.
      const isTested = !sways(others, gifts);
      if (isTested && CONFIRMATIONS.every((plainCalls) => sways(values, gifts, plainCalls))) return suspect;
      candidates = candidates.filter((gift) => labelOf(gift) !== suspect);
    }
  }
  return undefined;
}
