import { isUtf8 } from 'node:buffer';
import type { Span } from './spellings.js';

export const MASK = '********';

export function masked(text: string, spans: Span[]): string {
  let [shown, from] = ['', 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= from) shown += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}

/** A short secret has no spelling of its own in Base64, so such text is decoded, and goes whole if it holds one. */
export function hideInBase64(text: string, hide: (plain: string) => string): string {
  return text.replace(/[A-Za-z\d+/]{2,}={0,2}/g, (encoded) => {
    const bytes = encoded.length % 4 === 0 && Buffer.from(encoded, 'base64');
    if (!bytes || !isUtf8(bytes)) return encoded;
    const plain = bytes.toString();
    return hide(plain) === plain ? encoded : MASK;
  });
}

/** The whole word goes, since a gap in it would tell what is missing. */
export function hideWordsAt(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  return masked(text, spans).replace(/[\p{L}\p{N}*]+/gu, (word) => (word.includes(MASK) ? MASK : word));
}
