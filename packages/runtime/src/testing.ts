import { DEFAULT_SHUTDOWN_TIMEOUT, runCleanups } from './cleanups.js';
import { nameOf } from './declaration.js';
import { useResource, type Cleanup } from './disposal.js';
import { createController } from './platform.js';
import type { LaunchContext } from './task.js';
import type { AnyClass, Anything, LaunchInput, PlatformSignal, TaskResults } from './typing.js';

export interface TestContextOptions {
  input?: LaunchInput;
  /** Abort it to see how the task takes cancellation. */
  signal?: PlatformSignal;
}

export interface TestContext extends LaunchContext {
  /** What the task has passed to `fail`. */
  readonly failures: Anything[];
  /** Runs what the task has deferred, last first. After all have run, it rejects with the first error. */
  close(): Promise<void>;
}

/** A context for calling one task's methods in a unit test. `get`, `find` and `launch` give these results. */
export function createTestContext(results: TaskResults = {}, options: TestContextOptions = {}): TestContext {
  const given = new Map<string, unknown>(Object.entries(results));
  const signal = options.signal ?? createController()?.signal;
  const cleanups: Cleanup[] = [];
  const failures: unknown[] = [];
  const defer = (cleanup: Cleanup): void => void cleanups.push(cleanup);

  function get(task: string | AnyClass): unknown {
    const name = nameOf(task);
    if (!given.has(name)) throw new Error(`createTestContext was given no result for "${name}".`);
    return given.get(name);
  }

  async function close(): Promise<void> {
    const errors = await new Promise<unknown[]>(
      (done) => void runCleanups(cleanups.splice(0), DEFAULT_SHUTDOWN_TIMEOUT, done),
    );
    if (errors.length) throw errors[0];
  }

  return {
    input: options.input,
    signal,
    get aborted() {
      return (signal as { aborted: boolean } | undefined)?.aborted ?? false;
    },
    get,
    find: (task: string | AnyClass) => given.get(nameOf(task)),
    launch: (task: string | AnyClass) => new Promise<unknown>((resolve) => resolve(get(task))),
    defer,
    use: (resource) => useResource(resource, defer),
    fail: (error) => void failures.push(error),
    failures,
    close,
  } as TestContext;
}
