import type { LaunchInput, PlatformSignal } from './typing.js';

interface Controller {
  signal: PlatformSignal;
  abort(reason: unknown): void;
}

/** A `LaunchContext`. The methods are given as functions, so that a task can destructure them. */
export class Context {
  aborted = false;
  declare private controller?: Controller;

  constructor(
    readonly input: LaunchInput | undefined,
    readonly get: (name: string) => unknown,
    readonly find: (name: string) => unknown,
    readonly launch: (name: string) => Promise<unknown>,
  ) {}

  get signal(): PlatformSignal {
    return this.control()?.signal as PlatformSignal;
  }

  abort(reason?: unknown): void {
    this.aborted = true;
    this.control()?.abort(reason);
  }

  /** A controller costs more than a whole small task, so it is made on first use. HarmonyOS has none. */
  private control(): Controller | undefined {
    const { AbortController } = globalThis as { AbortController?: new () => Controller };
    return (this.controller ??= AbortController && new AbortController());
  }
}
