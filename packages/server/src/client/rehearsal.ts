import type { AnyFunction } from './function-source.js';
import { whyNoValue } from './no-value.js';
import { isFromBuilder, labelOf, onDemand, targetOf } from './references.js';
import { shapeOf } from './returned.js';
import { Writer, type Body } from './writer.js';

/** The steps whose body the program runs just once. */
const BLOCKS = ['parallel', 'sequence'];

/** What a body was given: a reference, the outputs of a call, or the program's inputs. */
interface Gift {
  label: string;
  real: object;
  /** No plain value can stand in for it, since a part of it was taken. */
  isTakenApart?: boolean;
}

/** A body that the program may run never or many times, and how far the rehearsal had come at its end. */
interface Branch {
  code: object;
  depth: number;
  said: number;
  gifts: number;
  returned: unknown;
}

/** How a rehearsal differs from the first. */
export interface Variation {
  /** They take the place of the gifts with these numbers, and are known for them where the first passed those on. */
  standIns?: ReadonlyMap<number, unknown>;
  /** These branches are not called, and count as saying what they said the first time. */
  skipped?: ReadonlySet<number>;
  /** These are called twice, and only the second call counts. */
  repeated?: ReadonlySet<number>;
}

/** How the body passed a gift on. */
class Mention {
  constructor(readonly gift: number) {}
}

function isPlain(value: unknown): value is object {
  return (
    Array.isArray(value) || (Object(value) === value && Object.getPrototypeOf(value) === Object.prototype)
  );
}

function mapValues(plain: object, change: (value: unknown, key: string) => unknown): object {
  if (Array.isArray(plain)) return plain.map((value, index) => change(value, `${index}`));
  return Object.fromEntries(Object.entries(plain).map(([key, value]) => [key, change(value, key)]));
}

/** Calls a body once more, and notes all that it tells the builder. */
export class Rehearsal {
  readonly gifts: Gift[] = [];
  readonly said: unknown[] = [];
  /** By how much had been said before each. */
  readonly branches = new Map<number, Branch>();
  readonly failure?: unknown;
  private readonly numbers = new Map<unknown, number>();
  private depth = 0;
  private inputs = {};

  constructor(
    body: Body,
    private readonly first?: Rehearsal,
    private readonly variation: Variation = {},
  ) {
    try {
      new Writer().writeProgram((steps, inputs) => {
        this.inputs = inputs;
        return this.hear(body(this.offerAll(steps), this.give(inputs, 'inputs') as object));
      });
    } catch (error) {
      this.failure = error;
      this.said.push(String(error));
    }
  }

  /** Whether it said something else than the first. */
  get differs(): boolean {
    const before = this.first!.said;
    const isSame = (a: unknown, b: unknown): boolean =>
      a instanceof Mention && b instanceof Mention ? a.gift === b.gift : Object.is(a, b);
    return before.length !== this.said.length || this.said.some((word, at) => !isSame(before[at], word));
  }

  private offerAll(steps: object): object {
    const offer =
      (name: string, step: unknown, hasBranches = true): AnyFunction =>
      (...values) => {
        this.said.push(name);
        const heard = values.map((value) => this.hear(value, hasBranches));
        return this.give((step as AnyFunction)(...heard), `${name}(…)`);
      };
    return mapValues(steps, (step, name) =>
      name === 'call'
        ? onDemand((called) => offer(called, Reflect.get(step as object, called)))
        : offer(name, step, !BLOCKS.includes(name)),
    );
  }

  private play(inner: AnyFunction, reals: unknown[]): unknown {
    return this.hear(inner(...reals.map((real) => this.give(real, 'outputs'))));
  }

  private playBranch(branch: AnyFunction, reals: unknown[]): unknown {
    const at = this.said.push('branch');
    const known = this.first?.branches.get(at);
    if (known && this.variation.skipped?.has(at)) {
      for (const word of this.first!.said.slice(at, known.said)) this.said.push(word);
      for (const gift of this.first!.gifts.slice(this.gifts.length, known.gifts)) this.gifts.push(gift);
      return this.imitate(known.returned);
    }
    if (this.variation.repeated?.has(at)) {
      const giftCount = this.gifts.length;
      this.play(branch, reals);
      [this.said.length, this.gifts.length] = [at, giftCount];
    }
    const depth = ++this.depth;
    const returned = this.play(branch, reals);
    this.depth--;
    this.branches.set(at, {
      code: branch,
      depth,
      said: this.said.length,
      gifts: this.gifts.length,
      returned,
    });
    return returned;
  }

  /** A result of the same shape, with references that are of use in this rehearsal. */
  private imitate(returned: unknown): unknown {
    if (isFromBuilder(returned)) return shapeOf(returned) && Reflect.get(this.inputs, 'any');
    return isPlain(returned) ? mapValues(returned, (part) => this.imitate(part)) : returned;
  }

  private give(real: unknown, origin: string): unknown {
    if (whyNoValue(real)) return real;
    if (!isFromBuilder(real))
      return isPlain(real) ? mapValues(real, (part) => this.give(part, origin)) : real;
    const target = targetOf<{ label: string }>(real);
    const number = this.gifts.push({ label: target ? labelOf(target) : origin, real: real as object }) - 1;
    if (this.variation.standIns?.has(number)) return this.variation.standIns.get(number);
    const given: object = onDemand((key) => {
      this.gifts[number].isTakenApart = true;
      return this.give(Reflect.get(real as object, key), origin);
    });
    this.numbers.set(given, number);
    return given;
  }

  /** Gives what the body would have passed without a rehearsal. */
  private hear(value: unknown, isBranch = false, around: unknown[] = []): unknown {
    const number = this.numbers.get(value) ?? this.standsFor(value);
    if (number !== undefined) {
      this.said.push(new Mention(number));
      return this.gifts[number].real;
    }
    if (typeof value === 'function') {
      const inner = value as AnyFunction;
      return (...reals: unknown[]) => (isBranch ? this.playBranch(inner, reals) : this.play(inner, reals));
    }
    if (whyNoValue(value)) return value;
    if (!isPlain(value) || around.includes(value)) {
      this.said.push(value instanceof Date ? +value : Object(value) === value ? typeof value : value);
      return value;
    }
    return mapValues(value, (part, key) => {
      this.said.push(key);
      return this.hear(part, isBranch, [...around, value]);
    });
  }

  private standsFor(value: unknown): number | undefined {
    const expected = this.first?.said[this.said.length];
    const { standIns } = this.variation;
    if (!(expected instanceof Mention) || !standIns?.has(expected.gift)) return undefined;
    return Object.is(value, standIns.get(expected.gift)) ? expected.gift : undefined;
  }
}
