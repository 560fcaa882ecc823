/** Values behave as Python's do. An `int` is a bigint and a `float` a number, so that `1` and `1.0` stay apart. */
export type Scalar = string | bigint | number | boolean | null;
export type Value = Scalar | Value[] | Dict;
export type Dict = Map<Scalar, Value>;

/** A template or condition cannot be parsed or evaluated. */
export class TemplateError extends Error {}

/** What a missing variable or attribute gives. It passes through `default` and tests, and is thrown by all else. */
export class Undefined extends TemplateError {
  constructor(
    message: string,
    readonly variable?: string,
  ) {
    super(message);
  }
}

export function defined(value: Value | Undefined): Value {
  if (value instanceof Undefined) throw value;
  return value;
}

/** For work whose errors are reported elsewhere, or matter less than another. */
export function unlessBroken<Result>(evaluate: () => Result): Result | undefined {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof TemplateError) return undefined;
    throw error;
  }
}

export function dict(fields: Record<string, Value>): Dict {
  return new Map(Object.entries(fields));
}

export function typeName(value: Value): string {
  if (value === null) return 'NoneType';
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'dict';
  return { string: 'str', bigint: 'int', number: 'float', boolean: 'bool' }[typeof value as 'string'];
}

export function isTruthy(value: Value): boolean {
  if (value instanceof Map) return value.size > 0;
  return Array.isArray(value) ? value.length > 0 : Number.isNaN(value) || Boolean(value);
}

/** A value as a number, if it is one. Python counts booleans as integers. */
export function numeric(value: Value): bigint | number | undefined {
  if (typeof value === 'boolean') return BigInt(value);
  return typeof value === 'bigint' || typeof value === 'number' ? value : undefined;
}

export function equals(a: Value, b: Value): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => equals(item, b[index]));
  }
  if (a instanceof Map && b instanceof Map) {
    return a.size === b.size && [...a].every(([key, item]) => b.has(key) && equals(item, b.get(key)!));
  }
  const [x, y] = [numeric(a), numeric(b)];
  return x !== undefined && y !== undefined ? x == y : a === b;
}

/** What iterating gives: characters, items or keys. */
export function itemsOf(value: Value): Value[] {
  if (typeof value === 'string') return [...value];
  if (value instanceof Map) return [...value.keys()];
  if (Array.isArray(value)) return value;
  throw new TemplateError(`'${typeName(value)}' object is not iterable`);
}

/** Python's `str()`. */
export function toText(value: Value): string {
  return typeof value === 'string' ? value : represent(value);
}

function represent(value: Value): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return floatText(value);
  if (typeof value === 'string') return representText(value);
  if (Array.isArray(value)) return `[${value.map(represent).join(', ')}]`;
  return `{${[...value].map(([key, item]) => `${represent(key)}: ${represent(item)}`).join(', ')}}`;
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
