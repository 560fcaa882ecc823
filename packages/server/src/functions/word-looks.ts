// Tells ordinary words from random ones.

/** As much of a key as `JSON.parse` quotes, and too much to guess. */
export const PIECE_LENGTH = 10;
/** Fewer characters are in any text, and in any key. */
export const SHORTEST_QUOTE = 4;
const CHANGE_OF_KIND = /\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g;
/** As `title`, `ENOENT` or `createTicket`. */
const WORD = /^([A-Z]?[a-z]+|[A-Z]+)([A-Z][a-z]{2,})*$/;
/** As `404`, `v1`, `300ms` or a part of a timestamp. */
const NUMBER = /^(\d{0,5}|(?=.{2,3}$)([a-z]+|[A-Z]+)\d+|\d{1,5}m?s|\d\dT\d\d|\d{2,3}Z)$/;

export const changesIn = (text: string): number => text.match(CHANGE_OF_KIND)?.length ?? 0;

/** Words, dates and addresses have pieces in common with ordinary data. */
export const looksRandom = (text: string): boolean => changesIn(text) >= 3;

export const isPlain = (word: string): boolean =>
  word.split(/[^a-z\d]/i).every((part) => WORD.test(part) || NUMBER.test(part));
