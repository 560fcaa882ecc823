// Finds a secret in text: in each form that it may be written in.
import type { Secret } from '../model/declaration.js';
import { encodingsOf } from './encodings.js';
import { TextIndex } from './text-index.js';

/** A shorter secret may be part of an ordinary word, so it counts only as a whole one. */
export const SHORTEST_ANYWHERE = 8;

export const HIDDEN = '[hidden]';

export type Secrets = readonly Secret[] | undefined;
export type Span = [start: number, end: number];

/** One way to write a secret. With `follows`, it must be a whole word, and start where that matches. */
interface Form {
  text: string;
  follows?: RegExp;
  isPiece?: boolean;
}

/** Scripts such as Chinese put no space around a word in Latin letters. */
const LETTER = String.raw`[\p{Script=Latin}\d]`;
const IS_LETTER = new RegExp(LETTER, 'u');
const IN_KEY = /[\w+/.~%-]/;
const ESCAPE = String.raw`\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\x1b\[[\d;]*m`;
const WORD_START = `(?:(?<!${LETTER})|${ESCAPE})`;
/** What may stand between a header's name and its value, in JSON, a query, a page or a sentence. */
const NAME_TO_VALUE = String.raw`(?:(?!${LETTER}).|${ESCAPE}|&#?\w+;|</?\w+>|header|values?|is){1,24}`;

/** Frameworks spell `X-Shop` as `x-shop`, `xShop` or `HTTP_X_SHOP` too. */
export function patternOf(name: string): string {
  const words = name.split(/[^a-z\d]+/i);
  return WORD_START + words.join('[^a-z\\d]?');
}

const after = (pattern: string): RegExp => new RegExp(`(?<=${pattern})`, 'isuy');

const knownForms = new WeakMap<readonly Secret[], TextIndex<Form>>();

function formsOf(secrets: readonly Secret[]): TextIndex<Form> {
  if (!knownForms.has(secrets)) {
    const index = new TextIndex<Form>();
    for (const form of secrets.flatMap(toForms)) index.add(form.text, form);
    knownForms.set(secrets, index);
  }
  return knownForms.get(secrets)!;
}

function toForms(secret: Secret): Form[] {
  const anywhere = textsAnywhere(secret);
  if (typeof secret === 'string')
    return anywhere.length > 0 ? anywhere.map((text) => ({ text })) : toWords(secret, WORD_START);
  if ('piece' in secret) return anywhere.map((text) => ({ text, isPiece: true }));
  return toWords(secret.value, patternOf(secret.name) + NAME_TO_VALUE);
}

function plainTextOf(secret: Secret): string {
  if (typeof secret === 'string') return secret;
  return 'piece' in secret ? secret.piece : secret.value;
}

export const isShort = (secret: Secret): boolean => plainTextOf(secret).length < SHORTEST_ANYWHERE;

/** The ways to write a secret that is long enough to count wherever it stands. */
export function textsAnywhere(secret: Secret): string[] {
  if (isShort(secret)) return [];
  const text = plainTextOf(secret);
  return [...new Set([...encodingsOf(text), text.toLowerCase(), text.toUpperCase()])];
}

function toWords(secret: string, pattern: string): Form[] {
  const follows = after(pattern);
  return encodingsOf(secret).flatMap((text) => (text ? { text, follows } : []));
}

function standsAt({ text: form, follows }: Form, text: string, at: number): boolean {
  if (!follows) return true;
  follows.lastIndex = at;
  return follows.test(text) && !IS_LETTER.test(text.charAt(at + form.length));
}

/** In order. Secrets that overlap make one span, so that nothing of either is left. */
export function findSpans(secrets: Secrets, text: string): Span[] {
  if (!secrets) return [];
  const wholes: Span[] = [];
  const pieces: Span[] = [];
  formsOf(secrets).search(text, (form, at) => {
    if (standsAt(form, text, at)) (form.isPiece ? pieces : wholes).push([at, at + form.text.length]);
  });
  if (pieces.length === 0) return merge(wholes);
  return merge([...wholes, ...wordsAround(merge(pieces), merge(wholes), text)]);
}

/** All of the word goes with a piece, right or wrong: to hide only what matches would confirm a guess at it. */
function wordsAround(pieces: Span[], wholes: Span[], text: string): Span[] {
  const words: Span[] = [];
  let next = 0;
  for (let [start, end] of pieces) {
    while (wholes[next]?.[1] < end) next++;
    if (wholes[next]?.[0] <= start || (words.at(-1)?.[1] ?? 0) >= end) continue;
    while (IN_KEY.test(text.charAt(start - 1))) start--;
    const pieceEnd = end;
    while (IN_KEY.test(text.charAt(end))) end++;
    while (end > pieceEnd && text[end - 1] === '.') end--;
    words.push([start, end]);
  }
  return words;
}

function merge(found: Span[]): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}
