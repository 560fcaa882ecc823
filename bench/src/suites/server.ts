import type { Suite } from '../measure.js';
import { measureOverload } from '../server/overload.js';
import { Programs } from '../server/programs.js';
import { measureSuspended, SUSPENDED_HEADER } from '../server/suspended.js';
import { measureThroughput } from '../server/throughput.js';

export const run: Suite = async (scratch) => [
  await Programs.during(scratch, measureThroughput),
  [
    SUSPENDED_HEADER,
    await Programs.during(scratch, (programs) => measureSuspended(programs, 1000)),
    await Programs.during(scratch, (programs) => measureSuspended(programs, 1)),
  ],
  await Programs.during(scratch, measureOverload),
];
