import type { LaunchInput, PlatformSignal } from './typing.js';

interface Controller {
  signal: PlatformSignal;
  abort(reason: unknown): void;
}

interface Platform {
  AbortController?: new () => Controller;
}

/** A `LaunchContext`. Its methods are plain functions, so that a task can destructure them. */
export class Context {
  aborted = false;
  declare controller?: Controller;

  constructor(
    readonly input: LaunchInput | undefined,
    readonly get: (name: string) => unknown,
    readonly find: (name: string) => unknown,
    readonly launch: (name: string) => Promise<unknown>,
  ) {}

  /** A controller costs more than a whole small task, so it is made on first use. HarmonyOS has none. */
  get signal(): PlatformSignal | undefined {
    const { AbortController } = globalThis as Platform;
    return (this.controller ??= AbortController && new AbortController())?.signal;
  }
}

export function abortContext(context: Context, reason?: Error): void {
  context.aborted = true;
  if (context.signal) context.controller!.abort(reason);
}
