import { isOnDemand, labelOf, onDemand, targetOf } from './references.js';
import type { AnyFunction } from './reporting-copy.js';
import { Writer } from './writer.js';

export type Body = (steps: unknown, inputs: object) => unknown;

/** What a body was given: a reference, the outputs of a call, or the program's inputs. */
interface Gift {
  label: string;
  real: object;
  /** No plain value can stand in for it, since a part of it was taken. */
  isTakenApart?: boolean;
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

/**
 * Calls a body once more, and notes all that it tells the builder. `standIns` take the place of the gifts with those
 * numbers, and are known for them again where the `first` rehearsal passed these on.
 */
export class Rehearsal {
  readonly gifts: Gift[] = [];
  readonly said: unknown[] = [];
  private readonly numbers = new Map<unknown, number>();

  constructor(
    body: Body,
    private readonly first?: Rehearsal,
    private readonly standIns: ReadonlyMap<number, unknown> = new Map(),
  ) {
    const writer = new Writer();
    const call = onDemand((name) => this.offer(name, Reflect.get(writer.call, name) as AnyFunction));
    const steps = onDemand((name) =>
      name === 'call' ? call : this.offer(name, (Reflect.get(writer, name) as AnyFunction).bind(writer)),
    );
    try {
      writer.write((scope) => this.hear(body(steps, this.give(writer.inputs(scope), 'inputs') as object)));
    } catch (error) {
      this.said.push(String(error));
    }
  }

  /** The places at which it said something else than the first. */
  get changes(): number[] {
    const [before, now] = [this.first!.said, this.said];
    const isSame = (a: unknown, b: unknown): boolean =>
      a instanceof Mention && b instanceof Mention ? a.gift === b.gift : Object.is(a, b);
    return [...(before.length > now.length ? before : now).keys()].filter(
      (at) => at >= Math.min(before.length, now.length) || !isSame(before[at], now[at]),
    );
  }

  private offer(name: string, step: AnyFunction): AnyFunction {
    return (...values) => {
      this.said.push(name);
      return this.give(step(...values.map((value) => this.hear(value))), `${name}(…)`);
    };
  }

  private give(real: unknown, origin: string): unknown {
    if (!isOnDemand(real)) return isPlain(real) ? mapValues(real, (part) => this.give(part, origin)) : real;
    const target = targetOf<{ label: string }>(real);
    const number = this.gifts.push({ label: target ? labelOf(target) : origin, real }) - 1;
    if (this.standIns.has(number)) return this.standIns.get(number);
    const given: object = onDemand((key) => {
      this.gifts[number].isTakenApart = true;
      return this.give(Reflect.get(real, key), origin);
    });
    this.numbers.set(given, number);
    return given;
  }

  /** Gives what the body would have passed without a rehearsal. */
  private hear(value: unknown, around: unknown[] = []): unknown {
    const number = this.numbers.get(value) ?? this.standsFor(value);
    if (number !== undefined) {
      this.said.push(new Mention(number));
      return this.gifts[number].real;
    }
    if (typeof value === 'function') {
      return (...reals: unknown[]) =>
        this.hear((value as AnyFunction)(...reals.map((real) => this.give(real, 'outputs'))));
    }
    if (!isPlain(value) || around.includes(value)) {
      this.said.push(Object(value) === value ? typeof value : value);
      return value;
    }
    return mapValues(value, (part, key) => {
      this.said.push(key);
      return this.hear(part, [...around, value]);
    });
  }

  private standsFor(value: unknown): number | undefined {
    const expected = this.first?.said[this.said.length];
    if (!(expected instanceof Mention) || !this.standIns.has(expected.gift)) return undefined;
    return Object.is(value, this.standIns.get(expected.gift)) ? expected.gift : undefined;
  }
}
