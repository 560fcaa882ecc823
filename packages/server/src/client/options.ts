import { isFromBuilder } from './references.js';

export const STEP_OPTIONS = ['timeout', 'retries', 'retryDelay', 'node'];

/** Options become fields of the JSON, where a stray `name` would replace the real one. */
export function checkOptions(options: object, known: string[], owner: string): void {
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) throw new TypeError(`${owner} has no option "${name}".`);
    if (isFromBuilder(value))
      throw new TypeError(`${owner} needs its "${name}" now, so that cannot be a reference.`);
  }
}
