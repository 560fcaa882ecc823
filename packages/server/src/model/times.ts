import { LIMITS } from './limits.js';

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/;
/** As milliseconds these are early in the 1970s, and a sleep until then would end at once. */
const SECONDS_SINCE_1970 = { from: 1e9, to: 1e10 };

/** Milliseconds since 1970. Text needs an offset, since nodes may be in different zones. */
export function toTime(until: unknown): number | undefined {
  if (typeof until === 'number') return until;
  const day = typeof until === 'string' ? ISO_TIME.exec(until)?.[1] : undefined;
  // `Date` takes the 30th of February for a day in March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const time = Date.parse(until as string);
  return Number.isNaN(time) ? undefined : time;
}

export function findWrongLength(ms: number): string | undefined {
  return ms > LIMITS.sleepMs ? 'the sleep is longer than the limit of ten years' : undefined;
}

export function findWrongTime(until: unknown): string | undefined {
  if (typeof until === 'number' && until >= SECONDS_SINCE_1970.from && until < SECONDS_SINCE_1970.to) {
    return '"until" looks like seconds since 1970, and it must be milliseconds';
  }
  const time = toTime(until);
  if (time !== undefined) return findWrongLength(time - Date.now());
  return '"until" must be milliseconds since 1970, or a time with its offset, such as 2030-01-31T09:00+01:00';
}
