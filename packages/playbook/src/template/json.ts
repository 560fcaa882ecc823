import { Time, toText, type Value } from './value.js';

interface JsonStyle {
  indent?: number;
  sortKeys?: boolean;
  asciiOnly?: boolean;
  /** Between items, and after a key. */
  separators?: [string, string];
}

/** JSON as Python writes it, with its spacing, its floats and integers of any size. */
export function toJson(value: Value, style: JsonStyle = {}, depth = 0): string {
  if (typeof value === 'string') {
    const unsafe = style.asciiOnly ? /[\x7f-\uffff]/g : /[\x7f-\x9f]/g;
    return JSON.stringify(value).replace(
      unsafe,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  }
  if (value instanceof Time) return toJson(value.isoFormat());
  if (typeof value === 'number' && Number.isFinite(value)) return toText(value);
  if (value === null || typeof value !== 'object') return String(value);

  const [comma, colon] = style.separators ?? [style.indent === undefined ? ', ' : ',', ': '];
  const enclose = (open: string, parts: string[], close: string): string => {
    if (style.indent === undefined || parts.length === 0) return open + parts.join(comma) + close;
    const outer = `\n${' '.repeat(style.indent * depth)}`;
    const inner = outer + ' '.repeat(style.indent);
    return open + inner + parts.join(comma + inner) + outer + close;
  };
  const nested = (item: Value): string => toJson(item, style, depth + 1);
  if (Array.isArray(value)) return enclose('[', value.map(nested), ']');
  const entries = [...value].map(([key, item]) => ({
    key: typeof key === 'string' ? key : nested(key),
    item,
  }));
  if (style.sortKeys) entries.sort((a, b) => (a.key < b.key ? -1 : 1));
  return enclose(
    '{',
    entries.map(({ key, item }) => nested(key) + colon + nested(item)),
    '}',
  );
}
