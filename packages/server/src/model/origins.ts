// Whoever is sent a secret may quote too little of it to be recognised, and to compare so little would confirm guesses.
// So what such a function says is hidden for where it comes from, whatever it holds.

import type { Values } from './values.js';

/** The results or the errors of a function that has secrets. They are shown only if it is registered with that option. */
export interface Speaker {
  function: string;
  option: 'showResults' | 'showErrors';
}

/** Stands for an error that a secret was taken out of before a `catch` read it. What is made of that is shown, but marked. */
export const CENSORED_ERROR = 'censored';

export type Origin = Speaker | typeof CENSORED_ERROR;

/** Each once, or nothing if there is none. */
export function joinOrigins(lists: (Origin[] | undefined)[]): Origin[] | undefined {
  const all = lists.flatMap((list) => list ?? []);
  if (all.length === 0) return undefined;
  return [...new Map(all.map((origin) => [JSON.stringify(origin), origin])).values()];
}

export const mayQuote = (value: unknown): boolean => value !== null && typeof value !== 'boolean';

/** For a step's record. */
export function originsByOutput(
  outputs: Values,
  originsOf: (output: string) => Origin[] | undefined,
): Record<string, Origin[]> | undefined {
  const entries = Object.entries(outputs).flatMap(([name, value]) => {
    const origins = mayQuote(value) && originsOf(name);
    return origins ? [[name, origins] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function whyHidden({ function: name, option }: Speaker): string {
  const what = option === 'showResults' ? 'results' : 'errors';
  return `It may quote a secret of ${name}. If the ${what} of ${name} never do, register it with "${option}": true.`;
}
