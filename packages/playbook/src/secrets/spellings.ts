import { ExactTexts } from './exact-texts.js';
import type { Span } from './masks.js';

/** A shorter secret turns up by chance, as `1` does in `10.1.1.21`. So only a word of its own is taken for it. */
export const MIN_UNMISTAKABLE_LENGTH = 8;
const MIN_MIXED_LENGTH = 6;
/** A part of a secret that is shorter than this cannot be told from other text. */
export const MIN_DERIVED_LENGTH = 4;
/** A pattern slows down with each text, and a large output under `no_log` may give one for each of its lines. */
const MAX_PATTERN_TEXTS = 40;
/** Stands between the items of a list while they are searched as one text. */
export const ITEM_BREAK = '\uFFFF';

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

const [STARTS_WORD, ENDS_WORD] = [new RegExp(WORD_START, 'uy'), new RegExp(WORD_END, 'uy')];

function isWordAt(text: string, [start, end]: Span): boolean {
  [STARTS_WORD.lastIndex, ENDS_WORD.lastIndex] = [start, end];
  return STARTS_WORD.test(text) && ENDS_WORD.test(text);
}

const SEPARATORS = new RegExp(String.raw`(?:\\[nrt]|[\s'"\\,${ITEM_BREAK}]){1,999}`, 'g');

/** With one space for each run of what quoting and splitting may change. */
const folded = (text: string): string => text.replace(SEPARATORS, ' ');

/** Where in a text each character of its folded form comes from. */
function originsIn(text: string): number[] {
  const origins: number[] = [];
  let from = 0;
  for (const { 0: run, index } of text.matchAll(SEPARATORS)) {
    while (from <= index) origins.push(from++);
    from = index + run.length;
  }
  while (from <= text.length) origins.push(from++);
  return origins;
}

/** Texts to look for, however they are quoted or spaced. */
export class Spellings {
  readonly texts = new Set<string>();
  private readonly ofPattern = new Set<string>();
  private pattern?: RegExp;
  /** Those for which the pattern has no room, folded. */
  private others?: ExactTexts;

  /** With `anywhere`, short ones are found inside words too. */
  constructor(private readonly options = { anywhere: false }) {}

  add(text: string): this {
    if (this.texts.has(text)) return this;
    this.texts.add(text);
    if (this.ofPattern.size >= MAX_PATTERN_TEXTS) (this.others ??= new ExactTexts()).add(folded(text).trim());
    else {
      this.ofPattern.add(text);
      this.pattern = undefined;
    }
    return this;
  }

  isIn(text: string): boolean {
    return this.spansIn(text).length > 0;
  }

  /** In the order of their starts. They may overlap. */
  spansIn(text: string): Span[] {
    if (this.texts.size === 0) return [];
    const { anywhere } = this.options;
    const matches = text.matchAll((this.pattern ??= patternOf(this.ofPattern, anywhere)));
    const spans = Array.from(matches, (match): Span => [match.index, match.index + match[0].length]);
    if (!this.others) return spans;
    const fits = (span: Span): boolean =>
      anywhere || isUnmistakable(text.slice(...span)) || isWordAt(text, span);
    let origins: number[] | undefined;
    const unfold = (span: Span): Span => span.map((at) => (origins ??= originsIn(text))[at]) as Span;
    const found = Array.from(
      this.others.spansIn(folded(text), (span) => fits(unfold(span))),
      unfold,
    );
    // Folding takes the first letter of `nancy` in `OFFICE\nancy` for an escape.
    const exact = text.includes('\\') ? this.others.spansIn(text, fits) : [];
    return [...spans, ...found, ...exact].sort(([a], [b]) => a - b);
  }
}
