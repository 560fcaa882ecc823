import { followChange, followInsertion, followJoin } from '../secrets/derivation.js';
import type { Scope } from './scope.js';
import {
  defined,
  fail,
  numeric,
  TemplateObject,
  typeName,
  type Live,
  type LiveDict,
  type Scalar,
} from './value.js';

export interface Arguments {
  positional: Live[];
  named: Map<string, Live>;
}

/** What a builtin may need beyond its parameters: the scope, and the arguments that no parameter took. */
export interface Call extends Arguments {
  scope: Scope;
}

/** A filter, test, method, lookup or function. */
export interface Builtin {
  parameters: string[];
  required: number;
  /** How many of the parameters may be given without their names. */
  unnamed: number;
  takesMore: boolean;
  takesMoreNamed: boolean;
  apply: (call: Call, ...args: Live[]) => Live;
  /** It is given undefined arguments, where others fail on them. */
  takesUndefined?: boolean;
  /** Its result gives away all of its subject, with any secret in it. */
  encodes?: boolean;
}

type Traits = Pick<Builtin, 'takesUndefined' | 'encodes'>;
export type Table = Record<string, Builtin>;

/**
 * A signature names the parameters, as in `value width? : fill? * **`. Those after `:` must be given by name.
 * `*` takes more arguments, and `**` more named ones.
 */
export function builtinWithCall(signature: string, apply: Builtin['apply'], traits: Traits = {}): Builtin {
  const words = signature.split(' ').filter(Boolean);
  const names = words.filter((word) => /^\w/.test(word));
  return {
    parameters: names.map((name) => name.replace('?', '')),
    required: names.filter((name) => !name.endsWith('?')).length,
    unnamed: words.includes(':') ? words.indexOf(':') : names.length,
    takesMore: words.includes('*'),
    takesMoreNamed: words.includes('**'),
    apply,
    ...traits,
  };
}

export function builtin(signature: string, apply: (...args: Live[]) => Live, traits?: Traits): Builtin {
  return builtinWithCall(signature, (_, ...args) => apply(...args), traits);
}

/** These may go through the characters of any of their arguments, or cut one short. */
const TAKES_APART =
  /(^|\.)(format|join|zip|zip_longest|product|union|symmetric_difference|nested|together|cartesian)$/;

export function invoke(name: string, target: Builtin, { positional, named }: Arguments, scope: Scope): Live {
  const { parameters } = target;
  if (!target.takesUndefined) [...positional, ...named.values()].forEach(defined);
  if (positional.length > target.unnamed && !target.takesMore) fail(`"${name}" was given too many arguments`);
  const bound = positional.slice(0, parameters.length);
  const call: Call = { scope, positional: positional.slice(parameters.length), named: new Map() };
  for (const [key, value] of named) {
    const index = parameters.indexOf(key);
    if (index in bound) fail(`"${name}" was given "${key}" twice`);
    if (index >= 0) bound[index] = value;
    else if (target.takesMoreNamed) call.named.set(key, value);
    else fail(`the argument "${key}" of "${name}" is not supported`);
  }
  for (let index = 0; index < target.required; index++)
    if (!(index in bound)) fail(`"${name}" needs the argument "${parameters[index]}"`);
  const result = target.apply(call, ...bound);
  if (!target.takesUndefined) {
    const given = [...positional, ...named.values()];
    followJoin(given, result, scope.provenance);
    if (bound.length > 0) followChange(bound[0], result, scope.provenance, target.encodes);
    if (TAKES_APART.test(name))
      followInsertion(given.slice(bound.length > 0 ? 1 : 0), result, scope.provenance);
  }
  return result;
}

/** A function as a value: a macro, a global, or a method with its owner. */
export class Callable extends TemplateObject {
  readonly typeName = 'function';

  constructor(readonly call: (args: Arguments, scope: Scope) => Live) {
    super();
  }
}

export function callable(name: string, target: Builtin, ...leading: Live[]): Callable {
  return new Callable(({ positional, named }, scope) =>
    invoke(name, target, { positional: [...leading, ...positional], named }, scope),
  );
}

export function entryOf<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function text(value: Live): string {
  return typeof value === 'string' ? value : fail(`expected str, not ${typeName(value)}`);
}

export function integer(value: Live): number {
  const number = numeric(value);
  return typeof number === 'bigint' ? Number(number) : fail(`expected int, not ${typeName(value)}`);
}

export function real(value: Live): number {
  return Number(numeric(value) ?? fail(`expected a number, not ${typeName(value)}`));
}

export function list(value: Live): Live[] {
  return Array.isArray(value) ? value : fail(`expected list, not ${typeName(value)}`);
}

/** Throws the first error among the values. */
export function entriesOf(value: Live): [Scalar, Live][] {
  return [...mapping(value)].map(([key, item]) => [key, defined(item)]);
}

export function mapping(value: Live): LiveDict {
  return value instanceof Map ? value : fail(`expected dict, not ${typeName(value)}`);
}
