import type { LaunchObserver } from '../launch-event.js';
import type { Phase } from '../task.js';
import type { Anything } from '../typing.js';
import type { TracedLocation } from './format.js';

/** What a trace reads of a launcher's event. Anything that runs a plan can send the same. */
export interface TraceInput {
  type: string;
  name?: string;
  attempt?: number;
  error?: Anything;
  reason?: string;
  other?: string;
  plan?: PlanInput;
  observe?: (observer: LaunchObserver) => void;
}

export interface PlanInput {
  names: string[];
  requires: number[][];
  follows: number[][];
  tasks?: readonly TaskInput[];
  locations?: readonly (TracedLocation | undefined)[];
}

export interface TaskInput {
  phase?: Phase;
  gates?: readonly string[];
  critical?: boolean;
}
