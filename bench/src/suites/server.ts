import type { Suite } from '../measure.js';
import { measureEach } from '../server/each.js';
import { measureSleeping } from '../server/sleeping.js';
import { measureOverload } from '../server/overload.js';
import { FUNCTIONS, Programs } from '../server/programs.js';
import { measureSuspended, SUSPENDED_HEADER } from '../server/suspended.js';
import { measureThroughput } from '../server/throughput.js';

export const run: Suite = async (scratch) => [
  await Programs.during(scratch, measureThroughput),
  await Programs.during(scratch, async (programs) =>
    measureEach(await programs.server({ functions: FUNCTIONS }), [1000, 10_000, 100_000], 7),
  ),
  await Programs.during(scratch, measureSleeping),
  [
    SUSPENDED_HEADER,
    await Programs.during(scratch, (programs) => measureSuspended(programs, 1000)),
    await Programs.during(scratch, (programs) => measureSuspended(programs, 1)),
  ],
  await Programs.during(scratch, measureOverload),
];
