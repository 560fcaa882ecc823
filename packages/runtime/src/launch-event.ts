import type { LaunchPlan } from './launch-graph.js';
import type { Anything } from './typing.js';

export type LaunchEventType =
  'plan' | 'start' | 'loaded' | 'returned' | 'finish' | 'retry' | 'fail' | 'skip' | 'stopping' | 'stopped';

/** One step of a launch, delivered as it happens. */
export interface LaunchEvent {
  type: LaunchEventType;
  /** The task. Absent only for `plan`. */
  name?: string;
  /** Counts from 1. */
  attempt?: number;
  /** For `retry` and `fail`, and for `stopped` when the hook threw or hung. */
  error?: Anything;
  /** For `plan`. It belongs to the launcher: read it, and copy what you keep. */
  plan?: LaunchPlan;
}
