import { toJson } from './json.js';
import { fromJson } from './python-literal.js';
import { shellQuote, splitOnSpaces, strip, stripEnd } from './python-text.js';
import {
  equals,
  isTruthy,
  itemsOf,
  numeric,
  TemplateError,
  toText,
  typeName,
  Undefined,
  type Value,
} from './value.js';

/** A filter or a method of text. Arguments past `required` may be left out. */
export interface Builtin {
  parameters: string[];
  required: number;
  apply: (subject: Value, ...args: Value[]) => Value;
}

function builtin(apply: Builtin['apply'], parameters: string[] = [], required = 0): Builtin {
  return { apply, parameters, required };
}

function text(value: Value): string {
  if (typeof value === 'string') return value;
  throw new TemplateError(`expected str, not ${typeName(value)}`);
}

function toInteger(value: Value, fallback: Value = 0n): Value {
  let number = numeric(value);
  if (typeof value === 'string') {
    const digits = strip(value.normalize('NFKC')).replace(/(?<=\d)_(?=\d)/g, '');
    if (/^[-+]?\d+$/.test(digits)) return BigInt(digits);
    if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(digits)) number = Number(digits);
  }
  if (typeof number !== 'number') return number ?? fallback;
  return Number.isFinite(number) ? BigInt(Math.trunc(number)) : fallback;
}

function toBoolean(value: Value): Value {
  if (value === null) return null;
  return typeof value === 'string' ? /^(yes|on|1|true)$/i.test(value) : equals(value, 1n);
}

function replace(subject: Value, old: Value, replacement: Value, count: Value = null): string {
  const [whole, from] = [toText(subject), toText(old)];
  const pieces = from === '' ? ['', ...whole, ''] : whole.split(from);
  if (count !== null && typeof count !== 'bigint') throw new TemplateError('the count must be an integer');
  const replaced = count === null || count < 0n ? pieces.length : Number(count) + 1;
  return [pieces.slice(0, replaced).join(toText(replacement)), ...pieces.slice(replaced)].join(from);
}

function dirname(path: Value): string {
  const head = text(path).slice(0, text(path).lastIndexOf('/') + 1);
  return stripEnd(head, '/') || head;
}

function split(subject: Value, separator: Value = null): string[] {
  if (separator === '') throw new TemplateError('empty separator');
  return separator === null ? splitOnSpaces(text(subject)) : text(subject).split(text(separator));
}

function find(subject: Value, wanted: Value): bigint {
  const index = text(subject).indexOf(text(wanted));
  return BigInt(index < 0 ? -1 : [...text(subject).slice(0, index)].length);
}

const stripChars = (subject: string, chars: Value): string =>
  strip(subject, chars === null ? undefined : text(chars));

/** All but `default`, which alone takes an undefined subject, and is part of the compiler. */
export const FILTERS = new Map<string, Builtin>([
  ['quote', builtin((value) => shellQuote(toText(value ?? '')))],
  ['bool', builtin(toBoolean)],
  ['int', builtin(toInteger, ['default'])],
  ['length', builtin((value) => BigInt(itemsOf(value).length))],
  ['join', builtin((value, separator = '') => itemsOf(value).map(toText).join(toText(separator)), ['d'])],
  ['trim', builtin((value, chars = null) => stripChars(toText(value), chars), ['chars'])],
  ['lower', builtin((value) => toText(value).toLowerCase())],
  ['upper', builtin((value) => toText(value).toUpperCase())],
  ['replace', builtin(replace, ['old', 'new', 'count'], 2)],
  ['basename', builtin((path) => text(path).slice(text(path).lastIndexOf('/') + 1))],
  ['dirname', builtin(dirname)],
  ['to_json', builtin((value) => toJson(value, { asciiOnly: true }))],
  ['from_json', builtin((value) => fromJson(text(value)))],
]);

export const METHODS = new Map<string, Builtin>([
  ['split', builtin(split, ['sep'])],
  ['strip', builtin((value, chars = null) => stripChars(text(value), chars), ['chars'])],
  ['startswith', builtin((value, prefix) => text(value).startsWith(text(prefix)), ['prefix'], 1)],
  ['endswith', builtin((value, suffix) => text(value).endsWith(text(suffix)), ['suffix'], 1)],
  ['find', builtin(find, ['sub'], 1)],
]);

type Test = (value: Value | Undefined) => boolean;

function resultTest(key: string, wanted = true): Test {
  return (result) => {
    if (result instanceof Undefined) throw result;
    if (!(result instanceof Map)) throw new TemplateError(`The '${key}' test expects a dictionary`);
    return isTruthy(result.get(key) ?? false) === wanted;
  };
}

export const TESTS = new Map<string, Test>([
  ['defined', (value) => !(value instanceof Undefined)],
  ['undefined', (value) => value instanceof Undefined],
  ['none', (value) => value === null],
  ['string', (value) => typeof value === 'string'],
  ['number', (value) => !(value instanceof Undefined) && numeric(value) !== undefined],
  ['mapping', (value) => value instanceof Map],
  ['failed', resultTest('failed')],
  ['succeeded', resultTest('failed', false)],
  ['success', resultTest('failed', false)],
  ['changed', resultTest('changed')],
  ['skipped', resultTest('skipped')],
]);
