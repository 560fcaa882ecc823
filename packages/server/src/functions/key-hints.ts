// What is hidden in the result of a function that had a key. A result that is wrongly hidden is of no use, so it takes
// more than in an error.
import type { KeyForm } from '../model/declaration.js';
import { isPlain, looksRandom, PIECE_LENGTH, SHORTEST_QUOTE } from './word-looks.js';
import { hideWords, MASK, type Word } from './words.js';

const IS = String.raw`\W{0,3}[:="']\W{0,4}((bearer|basic|token) )?`;
const ANY_NAME = /key|token|secret|password|credential|authorization|redacted|masked/i;
const AFTER_ANY_NAME = new RegExp(`(?<=(${ANY_NAME.source})s?( provided)?${IS})`, 'iy');
/** Much that is no secret is called a key or a token. */
const AFTER_SURE_NAME = new RegExp(
  String.raw`(?<=(api.?keys?( provided)?|(key|token|secret).?(prefix|suffix|hint|last\w{0,6}))${IS})`,
  'iy',
);
const AFTER_HINT = new RegExp(`(?<=hint${IS})`, 'iy');
/** A longer part of a key holds a piece. */
const LONGEST_HINT = 20;
/** Three stars may be Markdown's. */
const SURE_MASK = /\*{4}|[•●]{3}|x{6}/i;
/** As in a diff. */
const RANGE = /\w\.\.\w/;

/** Ordinary words may start with a label of one part, as `test_mode` does. */
function hasLabel({ text, isMarked }: Word, label: string): boolean {
  const name = text.slice(text.lastIndexOf('/') + 1);
  if (!name.startsWith(label) || name === label) return false;
  const own = name.slice(label.length);
  const mayBeOrdinary = /^[a-z]+[_-]?$/.test(label) && /^[a-z]+([_-]|$)/.test(own);
  return isMarked || (own.length >= SHORTEST_QUOTE && own.length < PIECE_LENGTH && !mayBeOrdinary);
}

/** The end of a card's number has no letter. */
function isMaskedCode({ text, written, isMarked }: Word): boolean {
  if (MASK.test(written)) return /[a-z]/i.test(text) && (SURE_MASK.test(written) || !isPlain(text));
  return isMarked && looksRandom(text);
}

/** `name` is what the text is called, as by its key in an object. */
export function hideKeyHints(text: string, name: string, keys: KeyForm[]): string {
  if (text.length < SHORTEST_QUOTE) return text;
  const speaksOfKey = ANY_NAME.test(name) || ANY_NAME.test(text);
  const mayHoldHint = speaksOfKey || /hint/i.test(name) || SURE_MASK.test(text);
  if (!mayHoldHint && !keys.some(({ label }) => label && text.includes(label))) return text;
  const labels = keys.flatMap(({ label }) => label || []);
  // Within a sentence or a path, what reads as a word is one.
  const mayBePlain = labels.length < keys.length && !/[\s/]/.test(text);
  return hideWords(text, `${name}: `, (word) => {
    if (labels.some((label) => hasLabel(word, label))) return true;
    if (word.text.length < SHORTEST_QUOTE || word.text.length > LONGEST_HINT || RANGE.test(word.written))
      return false;
    const looksLikeKey = SURE_MASK.test(word.written) && !isPlain(word.text);
    if ((speaksOfKey || looksLikeKey) && isMaskedCode(word)) return true;
    const isNamed = word.isAfter(AFTER_SURE_NAME) || (word.isMarked && word.isAfter(AFTER_ANY_NAME));
    return isPlain(word.text) ? mayBePlain && isNamed : isNamed || word.isAfter(AFTER_HINT);
  });
}
