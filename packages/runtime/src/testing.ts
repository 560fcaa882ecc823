import type { LaunchContext } from './task.js';
import type { LaunchInput, PlatformSignal, TaskResults } from './typing.js';

export interface TestContextOptions {
  input?: LaunchInput;
  /** Abort it to see how the task takes cancellation. */
  signal?: PlatformSignal;
}

/** A context for calling one task's methods in a unit test. `get`, `find` and `launch` give these results. */
export function createTestContext(
  results: TaskResults = {},
  options: TestContextOptions = {},
): LaunchContext {
  const given = new Map<string, unknown>(Object.entries(results));
  const { AbortController } = globalThis as { AbortController?: new () => { signal: PlatformSignal } };
  const signal = options.signal ?? (AbortController && new AbortController().signal);

  function get(name: string): unknown {
    if (!given.has(name)) throw new Error(`createTestContext was given no result for "${name}"`);
    return given.get(name);
  }

  return {
    input: options.input,
    signal,
    get aborted() {
      return (signal as { aborted: boolean } | undefined)?.aborted ?? false;
    },
    get,
    find: (name: string) => given.get(name),
    launch: (name: string) => new Promise<unknown>((resolve) => resolve(get(name))),
  } as LaunchContext;
}
