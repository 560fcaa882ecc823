import { handOut, misuse } from './references.js';

const made = new WeakMap<object, { reason: string; isLost: boolean }>();

function make(reason: string, isLost: boolean): object {
  const nothing = new Proxy(new (class NoValue {})(), {
    get: (_, key) =>
      typeof key === 'string' ? misuse(`There is no "${key}" to read. ${reason}`) : undefined,
  });
  made.set(nothing, { reason, isLost });
  return handOut(nothing);
}

/** What a step gives when it has no value. As an input, `undefined` would be left out without a word. */
export const noValue = (reason: string): object => make(reason, false);

/** The same, where some body did return a value. To return this is to return one, so that it is refused and not dropped. */
export const lostValue = (reason: string): object => make(reason, true);

export const whyNoValue = (given: unknown): string | undefined => made.get(given as object)?.reason;

export const isLostValue = (given: unknown): boolean => made.get(given as object)?.isLost ?? false;
