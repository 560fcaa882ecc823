// Finds a secret in text: in each form that it may be written in, and whole or cut short.
import type { Secret } from '../model/declaration.js';
import { encodingsOf } from './encodings.js';

/** A shorter secret may be part of an ordinary word, so it counts only as a whole one. */
export const SHORTEST_ANYWHERE = 8;
/** Parsers and APIs quote the start of a long text. That counts once it is this long, and half of the secret. */
export const SHORTEST_START = 10;

export type Secrets = readonly Secret[] | undefined;
export type Span = [start: number, end: number];

/** One way to write a secret. With `follows`, it must be a whole word, and start where that matches. */
export interface Form {
  text: string;
  /** How much of it is enough to know it by. */
  start: string;
  follows?: RegExp;
}

/** Scripts such as Chinese put no space around a word in Latin letters. */
const LETTER = String.raw`[\p{Script=Latin}\d]`;
const IS_LETTER = new RegExp(LETTER, 'u');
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

const knownForms = new WeakMap<readonly Secret[], Form[]>();

function formsOf(secrets: readonly Secret[]): Form[] {
  if (!knownForms.has(secrets)) knownForms.set(secrets, secrets.flatMap(toForms));
  return knownForms.get(secrets)!;
}

export function toForms(secret: Secret): Form[] {
  if (typeof secret !== 'string') return toWords(secret.value, patternOf(secret.name) + NAME_TO_VALUE);
  if (secret.length < SHORTEST_ANYWHERE) return toWords(secret, WORD_START);
  // All forms start with the same part of the secret, or a guess could climb from one form to the next.
  const share = Math.max(SHORTEST_START / secret.length, 0.5);
  const texts = new Set([...encodingsOf(secret), secret.toLowerCase(), secret.toUpperCase()]);
  return Array.from(texts, (text) => ({ text, start: text.slice(0, Math.round(text.length * share)) }));
}

function toWords(secret: string, pattern: string): Form[] {
  const follows = after(pattern);
  return encodingsOf(secret).flatMap((text) => (text ? { text, start: text, follows } : []));
}

function mayStartAt({ follows }: Form, text: string, at: number): boolean {
  if (!follows) return true;
  follows.lastIndex = at;
  return follows.test(text);
}

/**
 * Where a form whose start is at `at` ends. If it is not whole, the rest of the word goes with it, right or wrong:
 * to hide only what matches would confirm a guess, character by character.
 */
export function findEnd(form: Form, text: string, at: number): number | undefined {
  const wholeEnd = at + form.text.length;
  if (text.startsWith(form.text, at))
    return form.follows && IS_LETTER.test(text.charAt(wholeEnd)) ? undefined : wholeEnd;
  const mayBelong = (character: string): boolean => /[\w-]/.test(character) || form.text.includes(character);
  let end = at + form.start.length;
  while (end < Math.min(wholeEnd, text.length) && mayBelong(text[end])) end++;
  // Another id of its kind may well start in the same way, but it is as long.
  const isAnother = end === wholeEnd && !/\s|\.\./.test(text.slice(at, end));
  return isAnother ? undefined : end;
}

/** In order. Secrets that overlap make one span, so that nothing of either is left. */
export function findSpans(secrets: Secrets, text: string): Span[] {
  const found: Span[] = [];
  for (const form of secrets ? formsOf(secrets) : []) {
    for (let at = text.indexOf(form.start); at >= 0; at = text.indexOf(form.start, at + 1)) {
      const end = findEnd(form, text, at);
      if (end !== undefined && mayStartAt(form, text, at)) found.push([at, end]);
    }
  }
  const spans: Span[] = [];
  for (const span of found.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}
