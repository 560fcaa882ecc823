// What may be shown of the error of a function that had a key.
import type { KeyForm } from '../model/declaration.js';
import { HIDDEN } from './secret-forms.js';
import { isPlain, SHORTEST_QUOTE } from './word-looks.js';
import { hideWords, MARK } from './words.js';

const SPEAKS_OF_KEY =
  /key|token|secret|passw|credential|auth(?!or\b|ors\b)|bearer|login|(start|begin|end)(n?ing|s) (in|with)/i;

/** Where a key is spoken of, even what reads as a word may be a part of it. These are enough to tell what went wrong. */
const WORDS_ABOUT_KEYS = new Set(
  `access account active again allowed already api authenticate authenticated authentication authorization authorized basic
  bearer because been blocked cannot characters check client code constraint contact could credential credentials denied
  description detail details disabled does duplicate empty ending ends error errors exceeded exist exists expected expired
  failed failure false field find forbidden foreign format found from given grant have header https inactive incorrect
  insufficient invalid json key keys length limit login long longer malformed many match message missing must name not null only
  param parameter password permission permissions please position provided quota rate reason refresh refused rejected
  request requests required requires resource revoked scope scopes secret service short should signature starting starts
  status success supplied support suspended syntax that this time title token tokens true type unauthenticated
  unauthorized unexpected unique unknown unsupported user valid value violates were with wrong your`.split(
    /\s+/,
  ),
);

function isAboutKeys(word: string): boolean {
  const parts = word.split(/[^a-zA-Z\d]|(?<=[a-z])(?=[A-Z])/);
  const unknown = parts.filter((part) => !WORDS_ABOUT_KEYS.has(part.toLowerCase()));
  return unknown.join('').length < SHORTEST_QUOTE;
}

function hideJoinedWords(text: string, joins: string): string {
  const join = `[${joins.replace(/\W/g, '\\$&')}]`;
  const part = String.raw`(\[hidden\]|[a-z\d\xc0-\xff]+)`;
  const joined = new RegExp(`${part}(${join}+${part})*`, 'gi');
  return text.replace(joined, (found, _, more?: string) => (more ? HIDDEN : found));
}

/** `refusesKey` says that the error is about the key, in whatever language. */
export function keepOrdinaryWords(error: string, keys: KeyForm[], refusesKey: boolean): string {
  const joins = keys.map(({ joins }) => joins).join('');
  if (joins.includes(' ')) return error && HIDDEN;
  const isStrict = refusesKey || SPEAKS_OF_KEY.test(error) || MARK.test(error);
  const shown = hideWords(
    error,
    '',
    ({ text, isMarked }) =>
      isMarked ||
      !isPlain(text) ||
      keys.some(({ label }) => label && text.includes(label)) ||
      (isStrict && !isAboutKeys(text)),
  );
  return joins ? hideJoinedWords(shown, joins) : shown;
}
