// A double cannot hold every 64-bit id. A request that has one is refused, and an API's reply gives it as text.
import { visit } from 'jsonc-parser';
import type { JsonPath } from './json-path.js';

interface LongInteger {
  digits: string;
  offset: number;
  path: JsonPath;
}

export const WOULD_BE_ROUNDED =
  'an integer whose last digits a number would lose. Put it in quotes, or end it in ".0" to have it rounded';

/** The integers beyond 2⁵³ that are written without quotes, fraction or exponent. */
function findLongIntegers(json: string): LongInteger[] {
  const found: LongInteger[] = [];
  if (!/(?<![\d."])\d{16}/.test(json)) return found;
  visit(json, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      if (typeof value !== 'number' || Number.isSafeInteger(value)) return;
      const digits = json.slice(offset, offset + length);
      if (/^-?\d+$/.test(digits)) found.push({ digits, offset, path: pathOf() });
    },
  });
  return found;
}

/** Where an integer would come back with other digits. One that was a double when it was sent, such as 1e20, never does. */
export function findRounded(json: string): JsonPath[] {
  return findLongIntegers(json).flatMap(({ digits, path }) =>
    Number(digits).toLocaleString('en', { useGrouping: false }) === digits ? [] : [path],
  );
}

/** The value of `json`, with each integer beyond 2⁵³ as the text of its digits. */
export function withWholeDigits(json: string, value: unknown): unknown {
  let quoted = '';
  let position = 0;
  for (const { digits, offset } of findLongIntegers(json)) {
    quoted += `${json.slice(position, offset)}"${digits}"`;
    position = offset + digits.length;
  }
  return quoted ? JSON.parse(quoted + json.slice(position)) : value;
}
