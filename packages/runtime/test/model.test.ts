import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { useVirtualTime } from './support/app.js';
import { play } from './support/model/play.js';
import { EVENTS, scenario } from './support/model/scenarios.js';

useVirtualTime();

const CALLS = ['launchAll', 'launch', 'open', 'restart', 'shutdown'].flatMap((method) => [
  `${method} resolved`,
  `${method} rejected`,
]);
const MOMENTS = [
  'late success',
  'late cleanup',
  'late ask',
  'ask while closing',
  'degraded',
  're-entrant call',
];

it.each([
  ['static', false, []],
  ['streamed', true, ['preload', 'preloaded', 'failed load', 'shutdown in mid-load']],
])(
  'keeps the rules for random graphs, failures, cleanups, deaths, restarts and shutdowns, with %s loading',
  async (_, streamed, alsoSeen) => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(scenario, async (generated) => {
        vi.clearAllTimers();
        expect(await play(generated, streamed, seen)).toEqual([]);
      }),
      { numRuns: Number(process.env.RUNS ?? 700) },
    );
    // Else the rules would have held only for want of trying them.
    expect([...seen]).toEqual(
      expect.arrayContaining([...EVENTS, ...CALLS, 'settled resolved', ...MOMENTS, ...alsoSeen]),
    );
  },
);
