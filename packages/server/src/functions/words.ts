// Whoever has been given a key may quote too little of it to be recognised. Such a word must go for its looks alone:
// a rule that compared it with the key would confirm guesses.
import { HIDDEN, IN_KEY } from './secret-forms.js';

const ELLIPSIS = String.raw`…|\.{3}|\.\.(?=[a-z])|\\u2026|&hellip;`;
const BLOT = String.raw`[*•●]|\\u2022|\\u25cf|&bull;`;
/** A row of x's alone masks nothing. */
export const MASK = new RegExp(String.raw`(${BLOT}){3}|[^x\s]x{6}|x{6}[^x\s]`, 'i');
export const MARK = new RegExp(`${ELLIPSIS}|${MASK.source}`, 'i');
const MARKS = new RegExp(`${ELLIPSIS}|${BLOT}`, 'gi');
/** A parser puts its mark outside the quotes. */
const MARK_NEXT = new RegExp(String.raw`\\?["' [(]?(${ELLIPSIS}|(${BLOT}){3})`, 'iy');
const AFTER_MARK = new RegExp(String.raw`(?<=(${ELLIPSIS})\\?["'\])]|(${BLOT}){3} )`, 'iy');
const AT_END = new RegExp(String.raw`(${ELLIPSIS}|\.)$`, 'i');
/** A word with its marks, in the group. Other escapes part words. */
const WORD = new RegExp(
  String.raw`\[hidden\]|((?:${ELLIPSIS}|${BLOT}|(?!%[\da-f]{2})${IN_KEY.source}){1,500})|\\u[\da-f]{4}|\\[nrt]|%[\da-f]{2}|&#?\w{2,6};`,
  'gi',
);

export interface Word {
  /** With the marks in it. */
  written: string;
  text: string;
  /** Whether it, or what is next to it, shows that something was left out. */
  isMarked: boolean;
  /** `name` is sticky, and looks behind. */
  isAfter(name: RegExp): boolean;
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** `before` is what leads up to the text, as its key in an object does. */
export function hideWords(text: string, before: string, isSuspect: (word: Word) => boolean): string {
  const whole = before + text;
  return text.replace(WORD, (found, word: string | undefined, index: number) => {
    const written = word?.replace(AT_END, '') ?? '';
    if (!/\w/.test(written)) return found;
    const at = before.length + index;
    const goes = isSuspect({
      written,
      text: written.replace(MARKS, ''),
      isMarked:
        MARK.test(written) || isAt(MARK_NEXT, whole, at + written.length) || isAt(AFTER_MARK, whole, at),
      isAfter: (name) => isAt(name, whole, at),
    });
    return goes ? HIDDEN + found.slice(written.length) : found;
  });
}
