// Whoever has been given a key may quote too little of it to be recognised. So here a word goes for its looks alone,
// whatever the key is: a rule that compared the two would confirm guesses at it.
import { HIDDEN, IN_KEY } from './secret-forms.js';
import { isPlain, looksRandom, PIECE_LENGTH, withoutLabel } from './word-looks.js';

const ELLIPSIS = String.raw`…|\.{3}|\.\.(?=[a-z])|\\u2026|&hellip;`;
const MASK = String.raw`[*•]|\\u2022|&bull;`;
/** A row of x's alone masks nothing. */
const MARK = new RegExp(String.raw`${ELLIPSIS}|(${MASK}){3}|[^x]x{6}|x{6}[^x]`, 'i');
const MARKS = new RegExp(String.raw`${ELLIPSIS}|${MASK}`, 'gi');
/** A parser puts its mark outside the quotes. */
const MARK_NEXT = new RegExp(String.raw`\\?["' ]?(${ELLIPSIS}|(${MASK}){3})`, 'iy');
const AFTER_MARK = new RegExp(String.raw`(?<=(${ELLIPSIS})\\?["']|(${MASK}){3} )`, 'iy');
const AT_END = new RegExp(String.raw`(${ELLIPSIS}|\.)$`, 'i');
/** A word with its marks, in the group. Other escapes part words. */
const WORD = new RegExp(
  String.raw`\[hidden\]|((?:${ELLIPSIS}|${MASK}|(?!%[\da-f]{2})${IN_KEY.source}){1,500})|\\u[\da-f]{4}|\\[nrt]|%[\da-f]{2}`,
  'gi',
);

const IS = String.raw`\W{0,3}[:="'\x60]\W{0,4}`;
const ANY_NAME = '(key|token|secret|password|credentials?|prefix|suffix|hint)';
const AFTER_ANY_NAME = new RegExp(
  String.raw`(?<=${ANY_NAME}${IS}|(start|begin|end)(n?ing|s) (in|with)\W{1,6})`,
  'iy',
);
/** Much that is no secret is called a key or a token. */
const AFTER_SURE_NAME = new RegExp(
  String.raw`(?<=(api.?key|key.?(prefix|suffix|hint))${IS}|(invalid|wrong|bad|unknown) (api.?)?${ANY_NAME}\W{1,6})` +
    String.raw`(?!(provided|supplied|specified|given|format)\b)`,
  'iy',
);
/** Fewer characters are in any text, and in any key. */
const SHORTEST_QUOTE = 4;
/** A longer part of a key holds a piece. */
const LONGEST_UNMARKED = 20;

interface Word {
  /** Without its marks. */
  text: string;
  isMarked: boolean;
  isAfter(name: RegExp): boolean;
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** `label` is what the text is called, as by its key in an object. */
function hideWords(text: string, label: string, isSuspect: (word: Word) => boolean): string {
  const labelled = label + text;
  return text.replace(WORD, (found, whole: string | undefined, index: number) => {
    const word = whole?.replace(AT_END, '') ?? '';
    if (!/\w/.test(word)) return found;
    const at = label.length + index;
    const isMarked =
      MARK.test(word) || isAt(MARK_NEXT, labelled, at + word.length) || isAt(AFTER_MARK, labelled, at);
    const isAfter = (name: RegExp): boolean => word.length >= SHORTEST_QUOTE && isAt(name, labelled, at);
    const goes = isSuspect({ text: word.replace(MARKS, ''), isMarked, isAfter });
    return goes ? HIDDEN + found.slice(word.length) : found;
  });
}

/** An error keeps only ordinary words. `joins` are the characters between the words of keys that are made of such. */
export function keepOrdinaryWords(error: string, joins: string): string {
  if (joins.includes(' ')) return error && HIDDEN;
  const shown = hideWords(
    error,
    '',
    (word) =>
      word.isMarked || !isPlain(word.text) || word.isAfter(AFTER_ANY_NAME) || word.isAfter(AFTER_SURE_NAME),
  );
  if (!joins) return shown;
  const join = `[${joins.replace(/\W/g, '\\$&')}]`;
  const part = String.raw`(\[hidden\]|[a-z\d\xc0-\xff]+)`;
  return shown.replace(new RegExp(`${part}(${join}+${part})*`, 'gi'), (found, _, joined?: string) =>
    joined ? HIDDEN : found,
  );
}

/** A result that is wrongly hidden is of no use, so it takes more there. */
export function hideKeyHints(result: string, label: string): string {
  return hideWords(result, `${label}: `, (word) => {
    const own = withoutLabel(word.text);
    if (word.isMarked) return word.isAfter(AFTER_ANY_NAME) || looksRandom(own);
    if (own.length < PIECE_LENGTH && word.isAfter(AFTER_ANY_NAME) && looksRandom(own)) return true;
    return word.text.length <= LONGEST_UNMARKED && word.isAfter(AFTER_SURE_NAME);
  });
}
