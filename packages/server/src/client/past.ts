/** Each multiple up to the seventh is another day of the week, in another month. A cache takes its entries for old. */
const DAYS_MS = 400 * 86_400_000;
/** Another hour, minute and second. */
const HOURS_MS = 12 * 3_600_000 + 1_031_111;
const WEEK = 7;

/** Whether `holds` while `Date` tells an earlier time. If it reads the clock, it is asked for each day of the week. */
export function holdsInThePast(holds: () => boolean): boolean {
  const real = Date;
  let shifts = 0;
  let isRead = false;
  const now = (): number => {
    isRead = true;
    return real.now() - shifts * DAYS_MS - HOURS_MS;
  };
  const earlier = new Proxy(real, {
    get: (target, key): unknown => (key === 'now' ? now : Reflect.get(target, key)),
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length > 0 ? values : [now()], subclass) as object,
  });
  Reflect.set(globalThis, 'Date', earlier);
  try {
    while (shifts++ === 0 || (isRead && shifts <= WEEK)) if (!holds()) return false;
    return true;
  } finally {
    Reflect.set(globalThis, 'Date', real);
  }
}
