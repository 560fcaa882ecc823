// Whoever has been given a key may quote too little of it for a piece. There a few characters at its ends have to tell.
import { HIDDEN, IN_KEY, isEnds, type Secrets } from './secret-forms.js';

const ELLIPSIS = String.raw`…|\.{2,3}|\\u2026|&hellip;`;
const MASK = String.raw`[*•]|\\u2022|&bull;`;
const MARK = new RegExp(String.raw`${ELLIPSIS}|(${MASK}){3}|x{6}`, 'i');
const AFTER_MARK = new RegExp(String.raw`(${MARK.source})[\w+/-]`, 'i');
/** A parser puts its mark after the closing quote. */
const MARK_NEXT = new RegExp(String.raw`\\?["' ]?(${ELLIPSIS})`, 'iy');
const AT_END = new RegExp(String.raw`(${ELLIPSIS}|\.)$`, 'i');
/** A word with its marks, in the group. Other escapes part words. */
const WORD = new RegExp(
  String.raw`((?:${ELLIPSIS}|${MASK}|(?!%[\da-f]{2})${IN_KEY.source}){1,500})|\\u[\da-f]{4}|\\[nrt]|%[\da-f]{2}`,
  'gi',
);
const MARKS = new RegExp(String.raw`${ELLIPSIS}|${MASK}`, 'gi');
const PROSE = /^[A-Z]?[a-z]*$/;
const AFTER_ANY_NAME = /(?<=(key|token|secret|password|credentials?|prefix|(ing|s) (in|with))\W{1,6})/iy;
/** Much that is no secret is called a key or a token. */
const AFTER_SURE_NAME =
  /(?<=((api|secret|invalid|wrong).?key|secret|password|credentials?|key.?prefix)\W{1,6})/iy;
/** A longer part of a key holds a piece. */
const LONGEST_UNMARKED = 20;

/** A word that starts or ends as a key does, with what else speaks for its being one. */
interface Suspect {
  text: string;
  at: number;
  isMarked: boolean;
  isOdd: boolean;
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

const escape = (text: string): string => text.replace(/[^\w]/g, '\\$&');

/** Each goes whole, right or wrong, so that a guess confirms nothing past those few characters. */
function findSuspects(secrets: Secrets = [], text: string, forShortKeys: string[] = []): Suspect[] {
  const patterns = secrets
    .filter(isEnds)
    .flatMap(({ start, end }) => [
      `(?<![a-z\\d])${escape(start)}`,
      ...(end ? [`${escape(end)}(?![a-z\\d])`] : forShortKeys),
    ]);
  if (patterns.length === 0) return [];
  const likeKey = new RegExp([...new Set(patterns)].join('|'), 'i');
  return Array.from(text.matchAll(WORD)).flatMap(({ 1: whole, index: at }) => {
    if (!whole || !(likeKey.test(whole) || likeKey.test(whole.replace(MARKS, ' ')))) return [];
    const word = whole.replace(AT_END, '');
    const isMarked = MARK.test(word) || isAt(MARK_NEXT, text, at + word.length);
    return { text: word, at, isMarked, isOdd: !PROSE.test(word.replace(MARKS, '')) };
  });
}

/** An error is only read by people, so one sign is enough. A short key's end is not known, so whatever follows a mark may be that. */
export function hideCutKeys(secrets: Secrets, error: string): string {
  let [shown, from] = ['', 0];
  for (const { text, at, isMarked, isOdd } of findSuspects(secrets, error, [AFTER_MARK.source])) {
    if (!isMarked && !isOdd && !isAt(AFTER_ANY_NAME, error, at)) continue;
    shown += error.slice(from, at) + HIDDEN;
    from = at + text.length;
  }
  return shown + error.slice(from);
}

/** A result that is wrongly hidden is of no use, so it takes more there. */
export function cutKeysInResult(secrets: Secrets, result: string): string[] {
  const isKey = ({ text, at, isMarked, isOdd }: Suspect): boolean =>
    isMarked
      ? isOdd || isAt(AFTER_ANY_NAME, result, at)
      : text.length <= LONGEST_UNMARKED && isAt(AFTER_SURE_NAME, result, at);
  return findSuspects(secrets, result)
    .filter(isKey)
    .map(({ text }) => text);
}
