import { MAX_OUTPUT_BYTES } from '../limits.js';
import {
  equals,
  itemsOf,
  numeric,
  TemplateError,
  toText,
  typeName,
  Undefined,
  type Scalar,
  type Value,
} from './value.js';

type Operator = (a: Value, b: Value) => Value;

function mismatch(symbol: string, a: Value, b: Value): never {
  throw new TemplateError(`'${symbol}' is not supported between '${typeName(a)}' and '${typeName(b)}'`);
}

export function checkLength(length: number): void {
  if (length > MAX_OUTPUT_BYTES) {
    throw new TemplateError(
      `the result is longer than ${MAX_OUTPUT_BYTES.toLocaleString('en')} characters or items`,
    );
  }
}

function arithmetic(
  symbol: string,
  onIntegers: (x: bigint, y: bigint) => Value,
  onFloats: (x: number, y: number) => Value,
): Operator {
  return (a, b) => {
    const [x, y] = [numeric(a), numeric(b)];
    if (x === undefined || y === undefined) return mismatch(symbol, a, b);
    if (y == 0 && ['/', '//', '%'].includes(symbol)) throw new TemplateError('division by zero');
    return typeof x === 'bigint' && typeof y === 'bigint' ? onIntegers(x, y) : onFloats(Number(x), Number(y));
  };
}

// Python's remainder takes the sign of the divisor.
const modulo = (x: bigint, y: bigint): bigint => ((x % y) + y) % y;
const floatModulo = (x: number, y: number): number =>
  x % y !== 0 && x < 0 !== y < 0 ? (x % y) + y : Math.sign(y) * Math.abs(x % y);
const sum = arithmetic(
  '+',
  (x, y) => x + y,
  (x, y) => x + y,
);
const product = arithmetic(
  '*',
  (x, y) => x * y,
  (x, y) => x * y,
);

function add(a: Value, b: Value): Value {
  if (typeof a === 'string' && typeof b === 'string') return concatenate(a, b);
  if (!Array.isArray(a) || !Array.isArray(b)) return sum(a, b);
  checkLength(a.length + b.length);
  return [...a, ...b];
}

function concatenate(a: Value, b: Value): string {
  const text = toText(a) + toText(b);
  checkLength(text.length);
  return text;
}

function multiply(a: Value, b: Value): Value {
  const [sequence, count] = numeric(a) === undefined ? [a, numeric(b)] : [b, numeric(a)];
  if (typeof count !== 'bigint' || (typeof sequence !== 'string' && !Array.isArray(sequence)))
    return product(a, b);
  const times = sequence.length === 0 ? 0 : Math.max(0, Number(count));
  checkLength(sequence.length * times);
  return typeof sequence === 'string' ? sequence.repeat(times) : Array<Value[]>(times).fill(sequence).flat();
}

function power(x: bigint, y: bigint): Value {
  if (y > 10_000n) throw new TemplateError('the exponent is too large');
  return y < 0n ? floatPower(Number(x), Number(y)) : x ** y;
}

function floatPower(x: number, y: number): number {
  if (!Number.isFinite(x ** y)) throw new TemplateError('the power is not a real number in range');
  return x ** y;
}

/** Negative, zero or positive; NaN where the two have no order. */
function compare(symbol: string, a: Value, b: Value): number {
  if (typeof a === 'string' && typeof b === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  if (Array.isArray(a) && Array.isArray(b)) {
    const index = a.findIndex((item, at) => at < b.length && !equals(item, b[at]));
    return index < 0 ? a.length - b.length : compare(symbol, a[index], b[index]);
  }
  const [x, y] = [numeric(a), numeric(b)];
  if (x === undefined || y === undefined) return mismatch(symbol, a, b);
  if (x == y) return 0;
  return x < y ? -1 : x > y ? 1 : NaN;
}

function contains(item: Value, container: Value): boolean {
  if (typeof container !== 'string') return itemsOf(container).some((other) => equals(item, other));
  return typeof item === 'string' ? container.includes(item) : mismatch('in', item, container);
}

export const COMPARISONS: Record<string, Operator> = {
  '==': equals,
  '!=': (a, b) => !equals(a, b),
  '<': (a, b) => compare('<', a, b) < 0,
  '<=': (a, b) => compare('<=', a, b) <= 0,
  '>': (a, b) => compare('>', a, b) > 0,
  '>=': (a, b) => compare('>=', a, b) >= 0,
  in: contains,
  'not in': (a, b) => !contains(a, b),
};

export const OPERATORS: Record<string, Operator> = {
  ...COMPARISONS,
  '~': concatenate,
  '+': add,
  '-': arithmetic(
    '-',
    (x, y) => x - y,
    (x, y) => x - y,
  ),
  '*': multiply,
  '/': arithmetic(
    '/',
    (x, y) => Number(x) / Number(y),
    (x, y) => x / y,
  ),
  '//': arithmetic(
    '//',
    (x, y) => (x - modulo(x, y)) / y,
    (x, y) => Math.round((x - floatModulo(x, y)) / y),
  ),
  '%': arithmetic('%', modulo, floatModulo),
  '**': arithmetic('**', power, floatPower),
};

export function member(owner: Value | Undefined, key: Value): Value | Undefined {
  if (owner instanceof Undefined) return owner;
  let found: Value | undefined;
  if (owner instanceof Map) found = owner.get(key as Scalar);
  else if (typeof key === 'bigint' && (typeof owner === 'string' || Array.isArray(owner))) {
    found = itemsOf(owner).at(Number(key));
  }
  if (found !== undefined) return found;
  const missing = typeof key === 'string' ? `attribute '${key}'` : `element ${toText(key)}`;
  return new Undefined(`'${typeName(owner)} object' has no ${missing}`);
}

export function slice(owner: Value, bounds: Value[]): Value {
  if (
    (typeof owner !== 'string' && !Array.isArray(owner)) ||
    bounds.some((bound) => bound !== null && typeof bound !== 'bigint')
  ) {
    throw new TemplateError('only text and lists can be sliced, and only by integers');
  }
  const [start, stop] = bounds.map((bound) => (bound === null ? undefined : Number(bound)));
  return typeof owner === 'string' ? [...owner].slice(start, stop).join('') : owner.slice(start, stop);
}
