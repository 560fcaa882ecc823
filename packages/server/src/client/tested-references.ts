// Nothing can see JavaScript test a reference. But a body that does so writes other steps when given a plain value instead.
import { Rehearsal, type Body } from './rehearsal.js';

/**
 * What stands in for the references, in turn. Two values show `a && b` too, and one shows a `Set`, since two
 * references are never equal. The others show `??`, `typeof` and `Array.isArray`.
 */
const TRIALS = [[false, 0n], [null], ['text'], [0.5], [[]]];
/**
 * A body that reads the clock, counts or draws lots also changes by itself, but not just when it has stand-ins.
 * The number of plain calls varies, so that no counter keeps in step with them.
 */
const CONFIRMATIONS = [2, 3, 4, 5, 6, 7, 8, 9];
/** Each costs several calls of the body. */
const MOST_SUSPECTS = 16;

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

  for (const values of TRIALS) {
    let candidates = first.gifts.flatMap(({ isTakenApart }, number) => (isTakenApart ? [] : number));
    for (let suspects = 0; suspects < MOST_SUSPECTS && sways(values, candidates); suspects++) {
      const gifts = narrow(values, candidates);
      const suspect = labelOf(gifts.at(-1)!);
      if (CONFIRMATIONS.every((plainCalls) => sways(values, gifts, plainCalls))) return suspect;
      candidates = candidates.filter((gift) => labelOf(gift) !== suspect);
    }
  }
  return undefined;
}
