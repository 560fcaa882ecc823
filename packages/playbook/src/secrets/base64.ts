import { isUtf8 } from 'node:buffer';
import type { Span } from './masks.js';
import { ITEM_BREAK } from './spellings.js';

const RUN = /[A-Za-z\d+/]+={0,2}/g;
/** What may lie between two lines of Base64, which may be the items of a list. */
const LINE_BREAK = new RegExp(`^(\\r?\\n *|${ITEM_BREAK})$`);
const [MIN_LINE_LENGTH, MAX_LINE_LENGTH] = [60, 76];
/** Text before the Base64, such as a path, may be of the same characters. So its groups of four may start anywhere. */
const STARTS = [0, 1, 2, 3];
/** Fewer characters give less than four bytes, in which binary data has no secret that can be told from chance. */
const MIN_BINARY_LENGTH = 6;

/** Fewer characters that are not whole groups of four are far more likely a word. */
const MIN_UNPADDED_LENGTH = 16;

/** `stray` is what comes of decoding a word that was hardly meant as Base64. */
type Test = (plain: string, kind: 'text' | 'binary' | 'stray') => boolean;

const isFullLine = (run: string): boolean =>
  run.length >= MIN_LINE_LENGTH && run.length <= MAX_LINE_LENGTH && !run.endsWith('=');

/** All that may be Base64, with wrapped lines joined. */
function* blocksIn(text: string): Generator<{ lines: string[]; span: Span }> {
  let block: { lines: string[]; span: Span } | undefined;
  for (const { 0: run, index } of text.matchAll(RUN)) {
    if (!block || !isFullLine(block.lines.at(-1)!) || !LINE_BREAK.test(text.slice(block.span[1], index))) {
      if (block) yield block;
      block = { lines: [], span: [index, index] };
    }
    block.lines.push(run);
    block.span[1] = index + run.length;
  }
  if (block) yield block;
}

function holdsFrom(start: number, encoded: string, holdsSecret: Test): boolean {
  const isWhole = start === 0 && encoded.length % 4 === 0;
  if (!isWhole && encoded.length - start < MIN_BINARY_LENGTH) return false;
  const bytes = Buffer.from(encoded.slice(start), 'base64');
  if (isWhole) return holdsSecret(bytes.toString(), isUtf8(bytes) ? 'text' : 'binary');
  return holdsSecret(bytes.toString(), encoded.length < MIN_UNPADDED_LENGTH ? 'stray' : 'binary');
}

/**
 * Where a text has Base64 with a secret in it. That goes whole, since a short secret has no spelling of its own
 * there, and the characters next to a long one's would tell its ends.
 */
export function base64Spans(text: string, holdsSecret: Test): Span[] {
  const spans: Span[] = [];
  for (const { lines, span } of blocksIn(text)) {
    const encoded = lines.join('');
    if (STARTS.some((start) => holdsFrom(start, encoded, holdsSecret))) spans.push(span);
  }
  return spans;
}
