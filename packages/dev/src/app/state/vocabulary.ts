// The app's code reaches a library's state by name, so its words tell which parts are worth reading.
import { wordsOf } from './contents.js';

/** A property that is assigned, or a class's field. */
const ASSIGNED = /(?:\.|^\s*)(#?[\w$]+)\s*(?:[-+*/%|&^?]{0,2}=(?![=>])|\+\+|--)/gm;

export const appWords = new Set<unknown>();
export const assignedByApp = new Set<unknown>();

export function noteWords(code: string): void {
  for (const word of wordsOf(code)) if (!/^\d/.test(word)) appWords.add(word);
  for (const [, key] of code.matchAll(ASSIGNED)) assignedByApp.add(key);
}

/** Looks keys up in the app's words, and can tell later whether newer code has changed an answer. */
export class Vocabulary {
  private readonly unnamed = new Set<unknown>();
  private readonly unassigned = new Set<unknown>();

  names(key: unknown): boolean {
    if (!appWords.has(key)) this.unnamed.add(key);
    return appWords.has(key);
  }

  assigns(key: unknown): boolean {
    if (!assignedByApp.has(key)) this.unassigned.add(key);
    return assignedByApp.has(key);
  }

  isOutdated(): boolean {
    return (
      [...this.unnamed].some((key) => appWords.has(key)) ||
      [...this.unassigned].some((key) => assignedByApp.has(key))
    );
  }
}
