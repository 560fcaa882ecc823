import { cross } from 'd3-array';
import { isNarrow } from './figures.js';
import type { Reading } from './replay.js';
import type { Link, TimeStep } from './script.js';
import { isSeen, type Linking } from './signals.js';

/** In a script of more steps, undeclared waits are not also tried with each reading of the other doubts. */
const MAX_CROSSED_STEPS = 10_000;
const LINKINGS: Linking[] = ['sure', 'any', 'all'];
/** Short waits are far more common than long ones, so one that ended during a stall likely did in its first half. */
const LIKELY_SHORTENINGS = [0.5, 1];
const SAFER_SHORTENINGS = [1, 0.95, 0.9, 0.8];

/** The extreme ways to settle what these steps leave in doubt. The truth lies between them. */
export function readingsOf(steps: TimeStep[], links: Link[]): Reading[] {
  const ends = steps.some(({ doubt, request }) => doubt > 0 || request?.doubt) ? [0, 1] : [0];
  const starts = steps.some(({ setUpIn, request }) => setUpIn && request?.orLater) ? [false, true] : [false];
  const readings = cross(ends, starts, (shortening, earliestWaits) => ({ shortening, earliestWaits }));
  if (links.length === 0) return readings;
  const linked = steps.length <= MAX_CROSSED_STEPS ? readings : readings.slice(0, 1);
  const areAlike = links.every(({ kind, causes }) => isSeen(kind) && causes.length <= 1);
  const linkings: Linking[] = areAlike ? ['sure'] : LINKINGS;
  return [...readings, ...cross(linked, linkings, (reading, linking) => ({ ...reading, linking }))];
}

/** A replay drifts, so a wait that ends just as a stall begins may slip in before it. This shortens waits only so far that none does. */
export function behindStalls(reading: Reading, timeOf: (reading: Reading) => number): Reading {
  if (!reading.shortening) return reading;
  const most = timeOf({ ...reading, shortening: 0 });
  const fits = (shortening: number): boolean => isNarrow({ least: timeOf({ ...reading, shortening }), most });
  return { ...reading, shortening: SAFER_SHORTENINGS.find(fits) ?? 1 };
}

/** For a reading with the shortest waits, the two between which they likely ended. */
export function middlingOf(reading: Reading): Reading[] {
  const { shortening } = reading;
  return shortening
    ? LIKELY_SHORTENINGS.map((share) => ({ ...reading, shortening: share * shortening }))
    : [];
}
