// All that a launch needs beyond ES2021. Node, browsers and HarmonyOS have it, except where marked.
declare function setTimeout(callback: () => void, ms: number): Timer;
declare function clearTimeout(timer: Timer | undefined): void;
declare const console: { error(...parts: unknown[]): void; warn(message: string): void };

export type Timer = number | object;

/** A longer delay overflows, and fires at once. */
const MAX_DELAY = 2 ** 31 - 1;

export const after = (ms: number, callback: () => void): Timer =>
  setTimeout(callback, Math.min(ms, MAX_DELAY));

export const cancel = (timer: Timer | undefined): void => clearTimeout(timer);

export const logError = (source: string, error: unknown): void =>
  console.error('factotum: ' + source.replaceAll('%', '%%'), error);

export const warn = (message: string): void => console.warn('factotum: ' + message);
