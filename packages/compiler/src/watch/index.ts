import type { GenerateOptions } from '../settings/index.js';
import type { Watcher, WatchListener } from './watcher.js';

export type { Watcher, WatchListener };

/**
 * Generates, and then again whenever something that the output depends on changes. It resolves after the first run,
 * whatever errors the sources have, and rejects with a `UsageError` for options that cannot be acted on.
 */
export async function watch(options?: GenerateOptions, listener?: WatchListener): Promise<Watcher> {
  const { WatchLoop } = await import('./watch-loop.js');
  return new WatchLoop(options, listener).start();
}
