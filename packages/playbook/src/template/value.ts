import type { SourceLocation } from '@factotum/graph';
import { MAX_OUTPUT_BYTES } from '../limits.js';

/** Values behave as Python's do. An `int` is a bigint and a `float` a number, so that `1` and `1.0` stay apart. */
export type Scalar = string | bigint | number | boolean | null;
export type Value = Scalar | Time | Value[] | Dict;
export type Dict = Map<Scalar, Value>;

/**
 * A value while a template runs. An error is one too, and is thrown only by what looks at it. So `default` can
 * replace it, and a mapping with one broken entry is still good for the others.
 */
export type Live = Scalar | Live[] | LiveDict | TemplateObject | TemplateError;
export type LiveDict = Map<Scalar, Live>;
export type Defined = Exclude<Live, TemplateError>;

/** A template or condition cannot be parsed or evaluated. */
export class TemplateError extends Error {
  /** Where the template was written. */
  location?: SourceLocation;
}

/** What a missing variable or attribute gives. */
export class Undefined extends TemplateError {
  constructor(
    message: string,
    readonly variable?: string,
  ) {
    // It is made as often as `default` is used, and its stack would cost more than all the rest.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Something that only templates handle, such as a macro or `loop`. */
export abstract class TemplateObject {
  abstract readonly typeName: string;
  attribute?(name: string): Live | undefined;
  items?(): Live[];
  /** What Python's `str()` gives, if that is the same in every run. */
  text?(): string;
  /** What it becomes on leaving the template, if it can. */
  toValue?(): Value;
  /** Objects of one type that have a rank are ordered by it. */
  rank?(): number;
}

/** A date, or a date with a time of day. It keeps its type in variables, and is text to a host. */
export abstract class Time extends TemplateObject {
  abstract override text(): string;
  abstract isoFormat(): string;
  /** Python's `repr()`. */
  abstract spelling(): string;

  override toValue(): Time {
    return this;
  }
}

export function isCollection(value: unknown): value is unknown[] | Map<unknown, unknown> {
  return Array.isArray(value) || value instanceof Map;
}

export class Tuple extends Array<Live> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }
}

export function tuple(items: Iterable<Live>): Live[] {
  return Tuple.from(items);
}

export function fail(message: string): never {
  throw new TemplateError(message);
}

export function defined<Given extends Live>(value: Given): Exclude<Given, TemplateError> {
  if (value instanceof TemplateError) throw value;
  return value as Exclude<Given, TemplateError>;
}

/** The result, or the error as a value. */
export function captured<Result>(evaluate: () => Result): Result | TemplateError {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof TemplateError) return error;
    if (error instanceof RangeError) return new TemplateError(`a value is out of range: ${error.message}`);
    throw error;
  }
}

/** For work whose errors are reported elsewhere, or matter less than another. */
export function unlessBroken<Result>(evaluate: () => Result): Result | undefined {
  const result = captured(evaluate);
  return result instanceof TemplateError ? undefined : result;
}

export function checkLength(length: number): void {
  if (length > MAX_OUTPUT_BYTES)
    fail(`the result is longer than ${MAX_OUTPUT_BYTES.toLocaleString('en')} characters or items`);
}

export function dict(fields: Record<string, Value>): Dict {
  return new Map(Object.entries(fields));
}

export function typeName(live: Live): string {
  const value = defined(live);
  if (value === null) return 'NoneType';
  if (value instanceof TemplateObject) return value.typeName;
  if (value instanceof Tuple) return 'tuple';
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'dict';
  return { string: 'str', bigint: 'int', number: 'float', boolean: 'bool' }[typeof value as 'string'];
}

export function isTruthy(value: Live): boolean {
  if (value instanceof Map) return value.size > 0;
  if (value instanceof TemplateObject) return value.items?.().length !== 0;
  return Array.isArray(value) ? value.length > 0 : Number.isNaN(value) || Boolean(defined(value));
}

/** A value as a number, if it is one. Python counts booleans as integers. */
export function numeric(value: Live): bigint | number | undefined {
  if (typeof value === 'boolean') return BigInt(value);
  return typeof value === 'bigint' || typeof value === 'number' ? value : undefined;
}

export function equals(a: Live, b: Live): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    const alike = a instanceof Tuple === b instanceof Tuple && a.length === b.length;
    return alike && a.every((item, index) => equals(item, b[index]));
  }
  if (a instanceof Map && b instanceof Map) {
    return a.size === b.size && [...a].every(([key, item]) => b.has(key) && equals(item, b.get(key)!));
  }
  if (a instanceof TemplateObject && b instanceof TemplateObject && a.rank)
    return a.typeName === b.typeName && a.rank() === b.rank!();
  const [x, y] = [numeric(defined(a)), numeric(defined(b))];
  return x !== undefined && y !== undefined ? x == y : a === b;
}

/** What iterating gives: characters, items or keys. Items that are errors are left for whoever looks at them. */
export function uncheckedItems(value: Live): Live[] {
  if (typeof value === 'string') return [...value];
  if (value instanceof Map) return [...value.keys()];
  if (Array.isArray(value)) return value;
  if (value instanceof TemplateObject && value.items) return value.items();
  return fail(`'${typeName(value)}' object is not iterable`);
}

export function itemsOf(value: Value): Value[];
export function itemsOf(value: Live): Live[];
export function itemsOf(value: Live): Live[] {
  return uncheckedItems(value).map(defined);
}

/** Python's `str()`. */
export function toText(value: Live): string {
  if (typeof value === 'string') return value;
  return value instanceof Time ? value.text() : represent(value);
}

/** Python's `repr()`. */
export function represent(live: Live): string {
  const value = defined(live);
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return floatText(value);
  if (typeof value === 'string') return representText(value);
  if (value instanceof Time) return value.spelling();
  if (value instanceof TemplateObject) return value.text?.() ?? fail(`a ${value.typeName} cannot be printed`);
  if (value instanceof Map)
    return `{${[...value].map(([key, item]) => `${represent(key)}: ${represent(item)}`).join(', ')}}`;
  const items = value.map(represent).join(', ');
  return value instanceof Tuple ? `(${items}${value.length === 1 ? ',' : ''})` : `[${items}]`;
}

function floatText(value: number): string {
  if (!Number.isFinite(value))
    return String(value)
      .slice(0, value < 0 ? 4 : 3)
      .toLowerCase();
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
  if (Object.is(value, -0)) return '-0.0';
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };

function representText(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, (char) => {
    const hex = char.codePointAt(0)!.toString(16);
    if (hex.length > 4) return `\\U${hex.padStart(8, '0')}`;
    return (
      SHORT_ESCAPES[char] ?? (hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex.padStart(2, '0')}`)
    );
  });
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}
