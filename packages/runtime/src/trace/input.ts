import type { Plan } from '../plan.js';
import type { TracedLocation, TracedTask } from './format.js';

/** What a trace reads of a launcher's event. Anything that runs a plan can send the same. */
export interface TraceInput {
  type: string;
  name?: string;
  error?: unknown;
  plan?: Pick<Plan, 'names' | 'requires' | 'follows'> & {
    tasks?: readonly Pick<TracedTask, 'phase' | 'gates' | 'critical'>[];
    locations?: readonly (TracedLocation | undefined)[];
  };
}
