import type { Cleanup } from './disposal.js';
import { after, cancel, type Timer } from './platform.js';
import { isThenable } from './thenable.js';

export const DEFAULT_SHUTDOWN_TIMEOUT = 10_000;

export function timeOut(ms: number, expire: (error: Error) => void, doing = ''): Timer {
  return after(ms, () =>
    expire(Object.assign(new Error(`timed out after ${ms} ms${doing}`), { name: 'TimeoutError' })),
  );
}

/** Tells a `shutdownTimeout` from a `timeout`. */
export const WHILE_STOPPING = ' while stopping';

/**
 * Runs cleanups one at a time, last first, and gives each `ms`. One that throws or hangs does not stop the others.
 * It awaits only what is asynchronous, so after synchronous cleanups `done` has been called when this returns.
 */
export async function runCleanups(
  cleanups: Cleanup[],
  ms: number,
  done: (errors: unknown[]) => void,
): Promise<void> {
  const errors: unknown[] = [];
  for (const cleanup of cleanups.reverse()) {
    let timer: Timer | undefined;
    try {
      const cleaning = cleanup();
      if (isThenable(cleaning))
        await Promise.race([
          cleaning,
          new Promise((_, reject) => (timer = timeOut(ms, reject, WHILE_STOPPING))),
        ]);
    } catch (error) {
      errors.push(error);
    }
    cancel(timer);
  }
  done(errors);
}
