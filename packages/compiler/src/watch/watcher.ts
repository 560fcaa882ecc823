import type { GenerateResult } from '../model/index.js';

/**
 * Hears of every run, and the next one waits for it. `isNews` holds for the first run, and for one that wrote a file
 * or whose errors differ from those before.
 */
export type WatchListener = (result: GenerateResult, isNews: boolean) => void | Promise<void>;

export interface Watcher {
  /** The latest run's result. */
  readonly result: GenerateResult;
  /** The files that it generates, which are known even while the sources have errors. */
  readonly outputs: ReadonlySet<string>;
  /** Generates now, for a caller who may have learnt of a change first. It checks these paths, or else everything. */
  refresh(changed?: Iterable<string>): Promise<GenerateResult>;
  /** Resolves once nothing more is written or reported. */
  close(): Promise<void>;
}
