import { builtin, builtinWithCall, integer, real, text, type Table } from '../builtin.js';
import { fixedText, parseInteger, round, toFloat } from '../python/numbers.js';
import { Random } from '../python/random.js';
import type { Scope } from '../scope.js';
import { fail, isTruthy, itemsOf, numeric, toText, typeName, type Live } from '../value.js';

const number = (value: Live): bigint | number =>
  numeric(value) ?? fail(`expected a number, not ${typeName(value)}`);
const finite = (result: number): number =>
  Number.isFinite(result) ? result : fail('the result is not a real number in range');

/** The last digit of these depends on the C library, so Ansible's own Python reckons them, if there is one. */
function asInAnsible(name: string, operands: Live[], ours: number, { context: { plugins } }: Scope): Live {
  finite(ours);
  if (!plugins?.has('filter', name)) return ours;
  return plugins.call('filter', `ansible.builtin.${name}`, operands.map(number), new Map());
}

export function floatPower(x: Live, y: Live, scope: Scope): Live {
  const power = real(x) ** real(y);
  const isExact = [real(x), real(y), power].every(Number.isSafeInteger);
  return isExact ? power : asInAnsible('pow', [x, y], power, scope);
}

function toInteger(value: Live, fallback: Live = 0n, base: Live = 10n): Live {
  const exact = typeof value === 'string' ? parseInteger(value, integer(base)) : numeric(value);
  if (typeof exact === 'bigint') return exact;
  const float = toFloat(value) ?? NaN;
  return Number.isFinite(float) ? BigInt(Math.trunc(float)) : fallback;
}

function roundFilter(value: Live, precision: Live = 0n, method: Live = 'common'): Live {
  if (method === 'common') return round(number(value), integer(precision));
  if (method !== 'ceil' && method !== 'floor') fail('the method must be common, ceil or floor');
  const scale = Number(`1e${integer(precision)}`);
  return (Math[method](real(value) * scale) + 0) / scale;
}

const SIZE_LETTERS = 'BKMGTPEZY';
const SIZE_WORDS = ['', 'kilo', 'mega', 'giga', 'tera', 'peta', 'exa', 'zetta', 'yotta'];

function humanReadable(size: Live, isBits: Live = false, unit: Live = null): string {
  const fits = (letter: string, power: number): boolean =>
    unit === null ? real(size) >= 1024 ** power : text(unit).toUpperCase() === letter;
  const power = Math.max(0, [...SIZE_LETTERS].findLastIndex(fits));
  const base = isTruthy(isBits) ? 'bits' : 'Bytes';
  const amount = `${real(size) < 0 ? '-' : ''}${fixedText(Math.abs(real(size)) / 1024 ** power, 2)}`;
  return `${amount} ${power > 0 ? SIZE_LETTERS[power] + base[0] : base}`;
}

function humanToBytes(size: Live, defaultUnit: Live = null, isBits: Live = false): bigint {
  const refuse = (): never => fail(`"${toText(size)}" is not a size`);
  const [, amount, unit = text(defaultUnit ?? 'B')] =
    /^(\d*\.?\d+)(?:\s*([a-z]+))?\s*$/i.exec(toText(size)) ?? refuse();
  const power = [...SIZE_LETTERS].indexOf(unit.charAt(0).toUpperCase());
  const [word, letter] = isTruthy(isBits) ? ['bit', 'b'] : ['byte', 'B'];
  const isUnit =
    unit.length === 1 ||
    (power > 0 && unit === SIZE_LETTERS[power] + letter) ||
    unit.toLowerCase() === SIZE_WORDS[power] + word;
  return power >= 0 && isUnit ? BigInt(round(Number(amount) * 1024 ** power, 0)) : refuse();
}

function fileSize(value: Live, binary: Live = false): string {
  const bytes = toFloat(value) ?? fail(`"${toText(value)}" is not a number`);
  const base = isTruthy(binary) ? 1024 : 1000;
  if (bytes < base) return bytes === 1 ? '1 Byte' : `${Math.trunc(bytes)} Bytes`;
  const power = [...SIZE_LETTERS].findLastIndex((_, exponent) => bytes >= base ** exponent);
  const unit = isTruthy(binary) ? `${SIZE_LETTERS[power]}iB` : `${SIZE_LETTERS[power].replace('K', 'k')}B`;
  return `${fixedText((base * bytes) / base ** (power + 1), 1)} ${unit}`;
}

function random(end: Live, start: Live = null, step: Live = null, seed: Live = null): Live {
  if (typeof end !== 'bigint')
    return isTruthy(start) || isTruthy(step)
      ? fail('"start" and "step" need an integer')
      : new Random(seed).choice(itemsOf(end));
  const [first, stride] = [BigInt(integer(start ?? 0n)), BigInt(integer(step ?? 0n) || 1)];
  return first + stride * new Random(seed).below((end - first + stride + (stride > 0n ? -1n : 1n)) / stride);
}

export const NUMBER_FILTERS: Table = {
  int: builtin('value default? base?', toInteger, { encodes: true }),
  float: builtin('value default?', (value, fallback = 0) => toFloat(value) ?? fallback, { encodes: true }),
  abs: builtin('x', (value) =>
    typeof value === 'number' ? Math.abs(value) : number(value) < 0 ? -number(value) : number(value),
  ),
  round: builtin('value precision? method?', roundFilter),
  pow: builtinWithCall('x y', ({ scope }, x, y) => floatPower(x, y, scope)),
  root: builtinWithCall('x base?', ({ scope }, x, base = 2n) =>
    real(base) === 2 ? finite(Math.sqrt(real(x))) : floatPower(x, 1 / real(base), scope),
  ),
  log: builtinWithCall('x base?', ({ scope }, x, base = Math.E) => {
    const ours = real(base) === 10 ? Math.log10(real(x)) : Math.log(real(x)) / Math.log(real(base));
    return asInAnsible('log', [x, base], ours, scope);
  }),
  human_readable: builtin('size isbits? unit?', humanReadable),
  human_to_bytes: builtin('size default_unit? isbits?', humanToBytes),
  filesizeformat: builtin('value binary?', fileSize),
  random: builtin('end start? step? seed?', random),
  shuffle: builtin('mylist seed?', (items, seed = null) =>
    new Random(isTruthy(seed) ? seed : null).shuffled(itemsOf(items)),
  ),
};
