import type { PartName, TracedTask } from '@factotum/runtime/trace/format';
import type { GraphModel, ModelTask } from '../graph-model.js';

/** Milliseconds since the first task started. */
export interface Span {
  start: number;
  end: number;
}

export interface Part extends Span {
  name: PartName;
}

export interface LaunchTask extends ModelTask, Pick<TracedTask, 'status' | 'attempts' | 'error'> {
  /** Absent for a task that nothing asked for. A task that was skipped has no length and no parts. */
  run?: Span & { parts: Part[] };
}

/** A recorded launch. */
export interface Launch extends GraphModel<LaunchTask> {
  /** How long the process or page had been running when the first task started, if that is known. */
  beganAfter?: number;
  /** What was recorded instead of an app's launch, such as a playbook. Its tasks cannot be deferred. */
  of?: string;
}

/** The time that these parts took, by their name. */
export function timeByPart(parts: readonly Part[]): Record<PartName, number> {
  const total = { loading: 0, blocking: 0, waiting: 0, pausing: 0 };
  for (const { name, start, end } of parts) total[name] += end - start;
  return total;
}
