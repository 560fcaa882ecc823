// A body that decides by itself writes other steps when it is given plain values, or when a branch runs never or twice.
import { Rehearsal, type Variation } from './rehearsal.js';
import type { Body } from './writer.js';

/** What stands in for the references, in turn. Two values show `a && b` too. The others show `??`, `typeof` and the like. */
const STAND_INS = [[false, 0n], [null], ['text'], [7], [[]]];

export class Trials {
  private readonly first: Rehearsal;

  constructor(private readonly body: Body) {
    this.first = new Rehearsal(body);
  }

  /** If the body fails even with nothing varied, no trial sees past that. */
  get failure(): unknown {
    return this.first.failure;
  }

  /** Gives the label of a reference on which JavaScript itself decides, perhaps by comparing it with a `literal`. */
  findTested(literals: unknown[]): string | undefined {
    const { gifts } = this.first;
    const whole = gifts.flatMap(({ isTakenApart }, number) => (isTakenApart ? [] : number));
    for (const values of [...STAND_INS, ...literals.map((literal) => [literal])]) {
      const found = this.findSwaying(whole, (some) => ({
        standIns: new Map(some.map((gift, at) => [gift, values[at % values.length]])),
      }));
      if (found !== undefined) return gifts[found].label;
    }
    return undefined;
  }

  /** Gives a branch on whose JavaScript having run, just once, other steps depend. */
  findLeakingBranch(): object | undefined {
    const { branches } = this.first;
    const levels: number[][] = [];
    for (const [at, { depth }] of branches) (levels[depth - 1] ??= []).push(at);
    for (const level of levels) {
      let found = this.findSwaying(level, (some) => ({ repeated: new Set(some) }));
      for (const part of separating(level))
        found ??= this.findSwaying(part, (some) => ({ skipped: new Set(some) }));
      if (found !== undefined) return branches.get(found)!.code;
    }
    return undefined;
  }

  private sways(variation: Variation): boolean {
    return new Rehearsal(this.body, this.first, variation).differs;
  }

  /** The end of the shortest start of `all` that sways. In a long program it is mostly in the first turn of a loop. */
  private findSwaying(all: number[], vary: (some: number[]) => Variation): number | undefined {
    if (all.length === 0 || !this.sways(vary(all))) return undefined;
    let [harmless, enough] = [0, all.length];
    while (enough - harmless > 1) {
      const middle = Math.min((harmless + enough) >> 1, harmless * 2 + 1);
      if (this.sways(vary(all.slice(0, middle)))) enough = middle;
      else harmless = middle;
    }
    return all[enough - 1];
  }
}

/** A few parts of `items`: for each item and any later one, some part has the first without the second. */
function separating(items: number[]): number[][] {
  const bits = Array.from({ length: Math.ceil(Math.log2(items.length)) }, (_, bit) => 1 << bit);
  return [items, ...bits.map((bit) => items.filter((_, at) => (at & bit) === 0))];
}
