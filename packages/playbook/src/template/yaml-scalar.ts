import { CalendarDate } from './python/dates.js';
import { parseInteger, toFloat } from './python/numbers.js';
import { fail, type Scalar, type Time } from './value.js';

const INTEGER = /^[-+]?(0b[01_]+|0[0-7_]+|0|[1-9][\d_]*(:[0-5]?\d)*|0x[\da-fA-F_]+)$/;
const FLOAT = /^([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?$/;

/** Plain values that Ansible turns into something which prints differently, and has no equal here. */
export const UNSUPPORTED_SCALAR =
  /^(\d{4}-\d\d?-\d\d?([Tt]|[ \t]+)\d\d?:\d\d:\d\d(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?|[-+]?\d[\d_]*(:[0-5]?\d)+\.[\d_]*)$/;

export const DATE_AS_KEY = 'a date as a key is not supported. Put it in quotes';

/** The date that a value spells, if it is unquoted and has no tag. */
export function resolveDate(text: string, isPlain: boolean, tag: string | undefined): Time | undefined {
  if (!isPlain || tag !== undefined || !/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const isReal = new Date(text).toJSON()?.startsWith(text) && !text.startsWith('0000');
  return isReal
    ? new CalendarDate(Date.parse(text))
    : fail('YAML reads this as a date, but there is no such day');
}

/** An unquoted value as Ansible's YAML 1.1 reads it. Unlike in the specification, `y`, `n` and `1e3` are text. */
export function resolvePlainScalar(text: string): Scalar {
  if (/^(~|null|Null|NULL|)$/.test(text)) return null;
  if (/^(yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
  if (/^(no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return false;
  if (INTEGER.test(text)) {
    const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=\d)/, '0o');
    if (/^0[bx]$/.test(digits)) return text;
    const magnitude = digits.split(':').reduce((sum, part) => sum * 60n + BigInt(part), 0n);
    return text.startsWith('-') ? -magnitude : magnitude;
  }
  if (FLOAT.test(text)) return Number(text.replaceAll('_', ''));
  if (/^[-+]?\.(inf|Inf|INF)$/.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return /^\.(nan|NaN|NAN)$/.test(text) ? NaN : text;
}

const TAGGED: Record<string, (text: string) => Scalar | undefined> = {
  str: (text) => text,
  null: () => null,
  float: toFloat,
  int: (text) => (INTEGER.test(text) ? resolvePlainScalar(text) : parseInteger(text)),
  bool: (text) => [true, false].find((value) => value === resolvePlainScalar(text.toLowerCase())),
};

/** A value by its spelling, or by a tag such as `!!float`. */
export function resolveScalar(text: string, isPlain: boolean, tag: string | undefined): Scalar {
  if (tag === undefined || tag === '!unsafe') {
    if (isPlain && UNSUPPORTED_SCALAR.test(text)) fail('YAML reads this as a time, which is not supported');
    return isPlain ? resolvePlainScalar(text) : text;
  }
  const type = tag === '!' ? 'str' : tag.replace('tag:yaml.org,2002:', '');
  if (!Object.hasOwn(TAGGED, type)) fail('this YAML tag is not supported');
  const value = TAGGED[type](text);
  return value === undefined ? fail(`this value is no ${type}`) : value;
}
