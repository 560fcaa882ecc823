/** Over a year, and no whole number of any unit, so that every part of a date differs. A cache takes its entries for old. */
const SHIFT_MS = 400 * 86_400_000 + 47_831_111;

/** Calls `work` while `Date` tells an earlier time. */
export function inThePast<Result>(work: () => Result): Result {
  const real = Date;
  const now = (): number => real.now() - SHIFT_MS;
  const earlier = new Proxy(real, {
    get: (target, key): unknown => (key === 'now' ? now : Reflect.get(target, key)),
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], subclass) as object,
  });
  Reflect.set(globalThis, 'Date', earlier);
  try {
    return work();
  } finally {
    Reflect.set(globalThis, 'Date', real);
  }
}
