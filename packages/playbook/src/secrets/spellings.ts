/** A shorter secret turns up by chance, as `1` does in `10.1.1.21`. So only a word of its own is taken for it. */
export const MIN_UNMISTAKABLE_LENGTH = 8;
const MIN_MIXED_LENGTH = 6;
/** Stands between the items of a list while they are searched as one text. */
export const ITEM_BREAK = '\uFFFF';

export type Span = [start: number, end: number];

const WORD_START = String.raw`(?:(?<![\p{L}\p{N}]|[\p{L}\p{N}][._-]|\d:(?=\d))|(?<=\\[nrt]))`;
const WORD_END = String.raw`(?![\p{L}\p{N}]|[._-][\p{L}\p{N}]|(?<=\d):\d)`;
/** A space may have become the end of a word in a list, or of a line with its indent. */
const GAP = String.raw`(?:[\s${ITEM_BREAK}]|\\+[nrt]|['"\\]{1,9},\s+['"\\]{1,9})+`;

/** Quoting for a shell, for JSON or for a printed list multiplies quotes and backslashes, so any run of them matches. */
export function toPattern(secret: string): string {
  return secret.replace(/(['"\\]+)|(\s+)|[$()*+.?[\]^{|}]/g, (piece, quotes?: string, spaces?: string) => {
    if (quotes) return `['"\\\\]{1,${quotes.length * 25}}`;
    return spaces ? GAP : `\\${piece}`;
  });
}

/** One such as `hunter2` is short, but is neither a word nor a number. */
export function isUnmistakable(spelling: string): boolean {
  const isMixed = /\p{L}/u.test(spelling) && /[^\p{L}\s._-]/u.test(spelling);
  return spelling.length >= (isMixed ? MIN_MIXED_LENGTH : MIN_UNMISTAKABLE_LENGTH);
}

/** Finds any of these spellings, the longest first. */
function patternOf(spellings: Set<string>, anywhere: boolean): RegExp {
  const sorted = [...spellings].sort((a, b) => b.length - a.length);
  const short = anywhere ? [] : sorted.filter((spelling) => !isUnmistakable(spelling));
  const patterns = (anywhere ? sorted : sorted.filter(isUnmistakable)).map(toPattern);
  const anyShort = `(?:${short.map(toPattern).join('|')})`;
  if (short.length > 0) patterns.push(`(?=${anyShort})${WORD_START}${anyShort}${WORD_END}`);
  return new RegExp(patterns.join('|'), 'gu');
}

/** Texts to look for, however they are quoted or spaced. */
export class Spellings {
  readonly texts = new Set<string>();
  private pattern?: RegExp;

  /** With `anywhere`, short ones are found inside words too. */
  constructor(private readonly options = { anywhere: false }) {}

  add(text: string): this {
    if (!this.texts.has(text)) this.pattern = undefined;
    this.texts.add(text);
    return this;
  }

  isIn(text: string): boolean {
    return !this.spansIn(text).next().done;
  }

  *spansIn(text: string): Generator<Span> {
    if (this.texts.size === 0) return;
    for (const match of text.matchAll((this.pattern ??= patternOf(this.texts, this.options.anywhere))))
      yield [match.index, match.index + match[0].length];
  }
}
