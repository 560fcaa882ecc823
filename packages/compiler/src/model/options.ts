import type { LaunchInfo } from '@factotum/runtime';

/** The options of `@Launcher` that list tasks. */
export const LISTS = ['dependencies', 'optionalDependencies', 'before'] as const;
export type ListName = (typeof LISTS)[number];

/** The options of `@Launcher` that hold one value. Those that were not written are absent. */
export type TaskSettings = Omit<LaunchInfo, 'launchName' | ListName>;

interface Option {
  accepts: (value: unknown) => boolean;
  expected: string;
  /** The value that need not be emitted. */
  byDefault?: unknown;
  /** Whether planning works it into the graph. It is then emitted only for the launcher to compare with the class's. */
  isPlanned?: boolean;
}

/** Timers overflow past this, and fire at once. */
const MAX_DELAY = 2 ** 31 - 1;

export const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** Whether a launch may never load the class, and so never compare it with the graph. */
export const isHeldBack = ({ phase, gate }: TaskSettings): boolean => phase === 'lazy' || gate !== undefined;

const milliseconds = (least: number): Option => ({
  accepts: (value) => typeof value === 'number' && value >= least && value <= MAX_DELAY,
  expected: `milliseconds, from ${least} to ${MAX_DELAY}`,
});

/** The one definition of each. Reading, checking, emitting and the manifest all follow it. */
export const SETTINGS: Record<keyof TaskSettings, Option> = {
  phase: {
    accepts: (value) => value === 'startup' || value === 'deferred' || value === 'lazy',
    expected: "'startup', 'deferred' or 'lazy'",
    byDefault: 'startup',
    isPlanned: true,
  },
  gate: { accepts: isName, expected: 'a name that is not empty', isPlanned: true },
  priority: { accepts: Number.isFinite, expected: 'a finite number', byDefault: 0, isPlanned: true },
  timeout: milliseconds(1),
  retries: {
    accepts: (value) => Number.isSafeInteger(value) && (value as number) >= 0,
    expected: 'a whole number, 0 or more',
    byDefault: 0,
  },
  retryDelay: { ...milliseconds(0), byDefault: 0 },
  shutdownTimeout: milliseconds(1),
  critical: { accepts: (value) => typeof value === 'boolean', expected: 'true or false', byDefault: true },
};

/** One value for each of the options that list tasks. */
export function forEachList<Value>(valueOf: (list: ListName) => Value): Record<ListName, Value> {
  return Object.fromEntries(LISTS.map((list) => [list, valueOf(list)])) as Record<ListName, Value>;
}
