import { handOut, misuse } from './references.js';

const reasons = new WeakMap<object, string>();
const losses = new WeakSet<object>();

/** What a step gives when it has no value. As an input, `undefined` would be left out without a word. */
export function noValue(reason: string): object {
  const made = new Proxy(new (class NoValue {})(), {
    get: (_, key) =>
      typeof key === 'string' ? misuse(`There is no "${key}" to read. ${reason}`) : undefined,
  });
  reasons.set(made, reason);
  return handOut(made);
}

export const whyNoValue = (given: unknown): string | undefined => reasons.get(given as object);

/** The same, where some body did return a value. To return this is to return one, so that it is refused and not dropped. */
export function lostValue(reason: string): object {
  const made = noValue(reason);
  losses.add(made);
  return made;
}

export const isLostValue = (given: unknown): boolean => losses.has(given as object);
