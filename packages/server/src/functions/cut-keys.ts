// Whoever has been given a key may quote too little of it for a piece. There its first few characters have to tell.
import type { Secret } from '../model/declaration.js';
import { IN_KEY, isStart, type Secrets } from './secret-forms.js';

const MARK = String.raw`(?:…|\.{3}|[*•]{3})`;
const CUT = /…|\.\.|[*•]|xxx/i;
/** A longer part of a key holds a piece. */
const LONGEST_UNMARKED = 20;
/** With its marks, which a parser puts after the closing quote. */
const REST_OF_WORD = new RegExp(String.raw`(?:${IN_KEY.source}|[*•…])*(?:\\?["']${MARK})?`, 'y');
const AFTER_MARK = new RegExp(String.raw`${MARK}([\w+/-]${IN_KEY.source}*)`, 'g');
const MARK_AT_END = /(\\?["'])?[.…]{1,3}$/;
const AFTER_NAME = /(?<=(key|token|secret|password|prefix)\W{1,6})/iy;
const WORD_START = /(?<![a-z\d])|(?<=\\[nrt]|%[\da-f]{2})/iy;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Each goes whole, right or wrong, so that a guess confirms nothing past the start. */
function* wordsThatStartAsKeys(secrets: Secrets = [], text: string): Generator<[word: string, at: number]> {
  for (const { start } of secrets.filter(isStart)) {
    for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      if (matchAt(WORD_START, text, at) === undefined) continue;
      const word = start + matchAt(REST_OF_WORD, text, at + start.length);
      yield [word, at];
      at += word.length - 1;
    }
  }
}

const withoutMarkAtEnd = (word: string): string => word.replace(MARK_AT_END, '');

/** An error is only read by people, so it can spare every word that may be the start or the end of a key. */
export function cutKeysInError(secrets: Secrets, text: string): Secret[] {
  if (!secrets?.some(isStart)) return [];
  const starts = Array.from(wordsThatStartAsKeys(secrets, text), ([word]) => word);
  const ends = Array.from(text.matchAll(AFTER_MARK), ([, end]) => end);
  return [...starts, ...ends].map(withoutMarkAtEnd);
}

/** In a result such a word may be data, so it must also be marked as cut, or be called a key. */
export function cutKeysInResult(secrets: Secrets, text: string): Secret[] {
  const isCalledKey = (word: string, at: number): boolean =>
    word.length <= LONGEST_UNMARKED && matchAt(AFTER_NAME, text, at) !== undefined;
  return Array.from(wordsThatStartAsKeys(secrets, text))
    .filter(([word, at]) => CUT.test(word) || isCalledKey(word, at))
    .map(([word]) => withoutMarkAtEnd(word));
}
