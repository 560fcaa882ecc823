import { measureAgainstBare, measureScaling, measureTakeover } from '../cluster/measurements.js';
import type { Suite } from '../measure.js';
import { Programs } from '../server/programs.js';

export const run: Suite = async (scratch) => [
  await Programs.during(scratch, measureAgainstBare),
  await Programs.during(scratch, measureScaling),
  await Programs.during(scratch, measureTakeover),
];
