export type Span = [start: number, end: number];

export const MASK = '********';

export function masked(text: string, spans: Span[]): string {
  let [shown, from] = ['', 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= from) shown += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}

/** The whole word goes, since a gap in it would tell what is missing. */
export function hideWordsAt(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  return masked(text, spans).replace(/[\p{L}\p{N}*]+/gu, (word) => (word.includes(MASK) ? MASK : word));
}
