/* eslint-disable no-control-regex -- Python counts some control characters as spaces and as line ends. */
export const SPACE = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;
export const LINE_END = /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/;

/** Python's `rstrip`. A loop, because a pattern anchored at the end takes quadratic time. */
export function stripEnd(text: string, chars?: string): string {
  let end = text.length;
  while (end > 0 && isStripped(text[end - 1], chars)) end--;
  return text.slice(0, end);
}

export function stripStart(text: string, chars?: string): string {
  let start = 0;
  while (start < text.length && isStripped(text[start], chars)) start++;
  return text.slice(start);
}

export function strip(text: string, chars?: string): string {
  return stripEnd(stripStart(text, chars), chars);
}

function isStripped(char: string, chars: string | undefined): boolean {
  return chars === undefined ? SPACE.test(char) : chars.includes(char);
}

export function splitOnSpaces(text: string): string[] {
  return text.split(SPACE).filter(Boolean);
}

export function splitLines(text: string): string[] {
  const lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** One shell word that stands for exactly this text. */
export function shellQuote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** Python's `quote`, with no safe characters. A lone surrogate becomes a replacement character. */
export function percentEncoded(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString()).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
