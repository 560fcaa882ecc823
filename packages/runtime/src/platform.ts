// All that a launch needs beyond ES2021. Node, browsers and HarmonyOS have the declared names; the rest may be absent.
import type { PlatformSignal } from './typing.js';

declare function setTimeout(callback: () => void, ms: number): Timer;
declare function clearTimeout(timer: Timer | undefined): void;
declare const console: Record<'error' | 'warn', (...parts: unknown[]) => void>;

/** What `setTimeout` gives, which only `clearTimeout` reads. */
export type Timer = number;

export interface Controller {
  readonly signal: PlatformSignal;
  abort(reason?: unknown): void;
}

/** 23 days. A delay that overflows 31 bits fires at once. */
const MAX_DELAY = 2e9;

export const after = (ms: number, callback: () => void): Timer =>
  setTimeout(callback, Math.min(ms, MAX_DELAY));

export const cancel = (timer: Timer | undefined): void => clearTimeout(timer);

export const logFailure = (name: string, error: unknown): void =>
  console.error('factotum: %s failed:', name, error);

export const warn = (message: string): void => console.warn(`factotum: ${message}`);

/** HarmonyOS has no `AbortController`. */
export const createController = (): Controller | undefined =>
  globals.AbortController && new globals.AbortController();

export const disposalSymbol = (name: 'dispose' | 'asyncDispose'): symbol | undefined =>
  (Symbol as { dispose?: symbol; asyncDispose?: symbol })[name];

export const globals = globalThis as Record<symbol, unknown> & { AbortController?: new () => Controller };
const ownValues: typeof globals = {};

/** The one instance that all copies of the runtime in a program share. Frozen globals leave each copy its own. */
export const shared = <Value>(key: symbol, Kind: new () => Value): Value =>
  ((key in globals || Object.isExtensible(globals) ? globals : ownValues)[key] ??= new Kind()) as Value;
