// A body that decides by itself writes other steps when it is given plain values, or when its branches are left out.
import { Rehearsal, type Variation } from './rehearsal.js';
import type { Body } from './writer.js';

/** What stands in for the references, in turn. Two values show `a && b` too. The others show `??`, `typeof` and the like. */
const STAND_INS = [[false, 0n], [null], ['text'], [0.5], [[]]];
/**
 * A body that reads the clock, counts or draws lots also changes by itself, but not just in a trial.
 * The number of plain calls varies, so that no counter keeps in step with them.
 */
const CONFIRMATIONS = [2, 3, 4, 5, 6, 7, 8, 9];
/** Each costs several calls of the body. */
const MOST_SUSPECTS = 16;

export class Trials {
  private readonly first: Rehearsal;

  constructor(private readonly body: Body) {
    this.first = new Rehearsal(body);
  }

  /** Gives the label of a reference on which JavaScript itself decides, perhaps by comparing it with a `literal`. */
  findTested(literals: unknown[]): string | undefined {
    const { gifts } = this.first;
    for (const values of [...STAND_INS, ...literals.map((literal) => [literal])]) {
      let candidates = gifts.flatMap(({ isTakenApart }, number) => (isTakenApart ? [] : number));
      for (let suspects = 0; suspects < MOST_SUSPECTS && this.swaysWith(values, candidates); suspects++) {
        const swaying = this.narrow(values, candidates);
        const suspect = gifts[swaying.at(-1)!].label;
        if (CONFIRMATIONS.every((plainCalls) => this.swaysWith(values, swaying, plainCalls))) return suspect;
        candidates = candidates.filter((gift) => gifts[gift].label !== suspect);
      }
    }
    return undefined;
  }

  /** Whether the steps outside a branch depend on its JavaScript having run. */
  dependsOnBranches(): boolean {
    const depths = new Set(Array.from(this.first.branches.values(), ({ depth }) => depth));
    return [...depths].some((skipDepth) =>
      CONFIRMATIONS.every((plainCalls) => this.sways({ skipDepth }, plainCalls)),
    );
  }

  private sways(variation: Variation, plainCalls: number): boolean {
    const { body, first } = this;
    const { changes } = new Rehearsal(body, first, variation);
    if (changes.length === 0) return false;
    const unsteady = new Set(
      Array.from({ length: plainCalls }, () => new Rehearsal(body, first).changes).flat(),
    );
    return changes.some((at) => !unsteady.has(at));
  }

  private swaysWith(values: unknown[], gifts: number[], plainCalls = 2): boolean {
    const standIns = new Map(gifts.map((gift, at) => [gift, values[at % values.length]]));
    return gifts.length > 0 && this.sways({ standIns }, plainCalls);
  }

  /** The shortest start of `gifts` that sways. In a long program it is mostly in the first turn of a loop. */
  private narrow(values: unknown[], gifts: number[]): number[] {
    let [harmless, enough] = [0, gifts.length];
    while (enough - harmless > 1) {
      const middle = Math.min((harmless + enough) >> 1, harmless * 2 + 1);
      if (this.swaysWith(values, gifts.slice(0, middle))) enough = middle;
      else harmless = middle;
    }
    return gifts.slice(0, enough);
  }
}
