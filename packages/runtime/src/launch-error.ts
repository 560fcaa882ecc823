import type { Anything } from './typing.js';

/** A task, and what it threw. */
export interface TaskFailure {
  name: string;
  error: Anything;
}

/** Why a launch or a shutdown did not succeed. */
export class LaunchError extends Error {
  override name = 'LaunchError';

  constructor(
    /** The tasks that failed, or for a shutdown those whose `onShutdown` did. */
    readonly failures: TaskFailure[],
    /** The tasks that were due, and neither finished nor failed. */
    readonly skipped: string[],
    /** Whether the launch was stopped from outside. */
    readonly aborted: boolean,
  ) {
    super(failures.map(describe).join(', ') || (aborted ? 'aborted' : `skipped ${skipped.join(', ')}`));
  }
}

function describe({ name, error }: TaskFailure): string {
  // Not every object can be turned into a string.
  const reason: unknown = typeof error === 'object' ? (error as Error | null)?.message : error;
  return `${name} failed: ${String(reason)}`;
}
