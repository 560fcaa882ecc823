import { isUtf8 } from 'node:buffer';
import { ITEM_BREAK, type Span } from './spellings.js';

const DIGIT = String.raw`[A-Za-z\d+/]`;
/** A line of Base64 as programs wrap it, up to the start of the next. That may be a list's next item. */
const FULL_LINE = String.raw`${DIGIT}{60,76}(?:\r?\n *|${ITEM_BREAK}|\\n)`;
const ENCODED = new RegExp(`(?:${FULL_LINE})+${DIGIT}*={0,2}|${DIGIT}{2,}={0,2}`, 'g');
/** Text before the Base64, such as a path, may be of the same characters. So each of its groups of four may start anywhere. */
const STARTS = [0, 1, 2, 3];

/**
 * Where a text has Base64 with a secret in it. That goes whole, since a short secret has no spelling of its own
 * there, and the characters next to a long one's would tell its ends.
 */
export function base64Spans(text: string, holdsSecret: (plain: string, isText: boolean) => boolean): Span[] {
  const spans: Span[] = [];
  for (const { 0: found, index } of text.matchAll(ENCODED)) {
    const encoded = found.replace(/\\n|[^A-Za-z\d+/=]/g, '');
    const holdsFrom = (start: number): boolean => {
      const bytes = Buffer.from(encoded.slice(start), 'base64');
      return holdsSecret(bytes.toString(), start === 0 && encoded.length % 4 === 0 && isUtf8(bytes));
    };
    if (STARTS.some(holdsFrom)) spans.push([index, index + found.length]);
  }
  return spans;
}
