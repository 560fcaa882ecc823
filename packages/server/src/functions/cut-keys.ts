// Whoever has been given a key may quote too little of it for a piece. There a few characters at its ends have to tell.
import type { KeyEnds } from '../model/declaration.js';
import { HIDDEN, IN_KEY, isEnds, type Secrets } from './secret-forms.js';

const ELLIPSIS = String.raw`…|\.{3}|\.\.(?=[a-z])|\\u2026|&hellip;`;
const MASK = String.raw`[*•]|\\u2022|&bull;`;
const MARK = new RegExp(String.raw`${ELLIPSIS}|(${MASK}){3}|x{6}`, 'i');
/** A row of x's alone masks nothing. */
const AFTER_MARK = new RegExp(String.raw`(${MARK.source})x{0,8}(?!x)[\w+/-]`, 'i');
/** A parser puts its mark after the closing quote. */
const MARK_NEXT = new RegExp(String.raw`\\?["' ]?(${ELLIPSIS})`, 'iy');
const AT_END = new RegExp(String.raw`(${ELLIPSIS}|\.)$`, 'i');
/** A word with its marks, in the group. Other escapes part words. */
const WORD = new RegExp(
  String.raw`((?:${ELLIPSIS}|${MASK}|(?!%[\da-f]{2})${IN_KEY.source}){1,500})|\\u[\da-f]{4}|\\[nrt]|%[\da-f]{2}`,
  'gi',
);
const MARKS = new RegExp(String.raw`${ELLIPSIS}|${MASK}`, 'gi');
/** A word, or a number such as the end of a card's. */
const PROSE = /^([A-Z]?[a-z]*|\d+)$/;
const AFTER_ANY_NAME = /(?<=(key|token|secret|password|credentials?|prefix|(ing|s) (in|with))\W{1,6})/iy;
/** Much that is no secret is called a key or a token. */
const AFTER_SURE_NAME = /(?<=(api.?key|key.?prefix|(invalid|wrong|bad) (key|token|credentials))\W{1,6})/iy;
/** A longer part of a key holds a piece. */
const LONGEST_UNMARKED = 20;

/** A word that starts or ends as a key does, with what else speaks for its being one. */
interface Suspect {
  text: string;
  at: number;
  isMarked: boolean;
  /** It is no plain word, and what it shares with the key is no part of one. */
  isOdd: boolean;
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

const escape = (text: string): string => text.replace(/[^\w]/g, '\\$&');

const anyOf = (patterns: string[]): RegExp => new RegExp([...new Set(patterns)].join('|') || '(?!)', 'i');

const patternsOf = ({ start, end }: KeyEnds): string[] => [
  `(?<![a-z\\d])${escape(start)}`,
  ...(end ? [`${escape(end)}(?![a-z\\d])`] : []),
];

/** Each goes whole, right or wrong, so that a guess confirms nothing past those few characters. */
function findSuspects(keys: KeyEnds[], text: string, others: string[] = []): Suspect[] {
  if (keys.length === 0) return [];
  const likeKey = anyOf([...keys.flatMap(patternsOf), ...others]);
  const likeRandomKey = anyOf(keys.filter(({ isWordy }) => !isWordy).flatMap(patternsOf));
  return Array.from(text.matchAll(WORD)).flatMap(({ 1: whole = '', index: at }) => {
    const fits = (pattern: RegExp): boolean => pattern.test(whole) || pattern.test(whole.replace(MARKS, ' '));
    if (!fits(likeKey)) return [];
    const word = whole.replace(AT_END, '');
    const isMarked = MARK.test(word) || isAt(MARK_NEXT, text, at + word.length);
    return { text: word, at, isMarked, isOdd: fits(likeRandomKey) && !PROSE.test(word.replace(MARKS, '')) };
  });
}

/** In an error one sign is enough. Where a key's end is not known, whatever follows a mark may be that. */
export function hideCutKeys(secrets: Secrets = [], error: string): string {
  const keys = secrets.filter(isEnds);
  const unknownEnds = keys.some(({ end }) => !end) ? [AFTER_MARK.source] : [];
  let [shown, from] = ['', 0];
  for (const { text, at, isMarked, isOdd } of findSuspects(keys, error, unknownEnds)) {
    if (!isMarked && !isOdd && !isAt(AFTER_ANY_NAME, error, at)) continue;
    shown += error.slice(from, at) + HIDDEN;
    from = at + text.length;
  }
  return shown + error.slice(from);
}

/** A result that is wrongly hidden is of no use, so it takes more there. */
export function cutKeysInResult(secrets: Secrets = [], result: string): string[] {
  const keys = secrets.filter(isEnds);
  // With capitals, four characters are not met by chance even among many ids.
  const rare = keys.filter(({ start, isWordy }) => !isWordy && /[A-Z]/.test(start));
  const isKey = ({ text, at, isMarked, isOdd }: Suspect): boolean => {
    const isNamed = isAt(AFTER_ANY_NAME, result, at);
    if (isMarked) return isOdd || isNamed;
    const isRare = rare.some(({ start }) => text.includes(start));
    return text.length <= LONGEST_UNMARKED && (isAt(AFTER_SURE_NAME, result, at) || (isRare && isNamed));
  };
  return findSuspects(keys, result)
    .filter(isKey)
    .map(({ text }) => text);
}
