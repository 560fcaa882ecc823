// All that a launch needs beyond ES2021. Node, browsers and HarmonyOS have it.
declare function setTimeout(callback: () => unknown, ms: number): Timer;
declare function clearTimeout(timer: Timer | undefined): void;
declare const console: Record<'error' | 'warn', (...parts: unknown[]) => void>;

export type Timer = number | object;

/** 23 days. A delay that overflows 31 bits fires at once. */
const MAX_DELAY = 2e9;

export const after = (ms: number, callback: () => unknown): Timer =>
  setTimeout(callback, Math.min(ms, MAX_DELAY));

export const cancel = (timer: Timer | undefined): void => clearTimeout(timer);

export const logFailure = (name: string, error: unknown): void =>
  console.error('factotum: %s failed:', name, error);

export const logWaiting = (names: string[]): void =>
  console.warn(`factotum: still waiting for ${names.join(', ')}`);
