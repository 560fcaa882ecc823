import { MAX_NESTING } from '../limits.js';

import { LazyDict, lazyList, WatchedDict } from './lazy.js';
import { Deferred, type Scope, type Templated } from './scope.js';
import {
  captured,
  defined,
  fail,
  isCollection,
  TemplateObject,
  type Live,
  type Scalar,
  type Value,
} from './value.js';

export { Deferred, type Templated };

/** For a variable that costs too much to make for every task. */
export class Computed extends Deferred {
  constructor(private readonly compute: () => Templated) {
    super();
  }

  evaluate(scope: Scope): Live {
    return evaluate(this.compute(), scope);
  }
}

/** A mapping of a Vault file. Its keys are secrets to a task that goes through them. */
export class SecretMapping extends Map<Scalar, Templated> {}

class Omit extends TemplateObject {
  readonly typeName = '_OmitType';

  override text(): string {
    return '<<Omit>>';
  }
}

/** The value of `omit`, which takes its entry out of a list or a mapping. */
export const OMIT = new Omit();

class Nothing extends TemplateObject {
  readonly typeName = 'Undefined';

  override items(): Live[] {
    return [];
  }

  override text(): string {
    return '';
  }

  override toValue(): never {
    return fail('an inline "if" was false and has no "else". Add one, such as "else omit"');
  }
}

/** What `a if b` gives when `b` is false. It is empty beside other text, but is no value by itself. */
export const NOTHING = new Nothing();

const plainCollections = new WeakMap<object, boolean>();

/** Remembered, so that a loop over a long list does not copy the list for each item. */
function isPlain(value: Templated): value is Value {
  if (value instanceof Deferred || value instanceof SecretMapping) return false;
  if (!isCollection(value)) return true;
  if (!plainCollections.has(value)) plainCollections.set(value, [...value.values()].every(isPlain));
  return plainCollections.get(value)!;
}

/** Evaluates no entry of a list or mapping until it is read, and gives errors as values. */
export function evaluate(value: Templated, scope: Scope): Live {
  if (isPlain(value)) return value;
  if (value instanceof Deferred) return captured(() => value.evaluate(scope));
  if (Array.isArray(value)) return lazyList(value.length, (index) => evaluate(value[index], scope));
  const entry = (key: Scalar): Live => evaluate(value.get(key)!, scope);
  if (!(value instanceof SecretMapping)) return new LazyDict(value.keys(), entry);
  return new WatchedDict([...value.keys()], entry, (key) => scope.provenance.own.add(String(key)));
}

/**
 * A value as it leaves a template: whole, without what is omitted, and with its first error thrown.
 * With `settled`, a list or mapping that occurs twice stays one.
 */
export function settle(live: Live, depth = 0, settled?: Map<Live, Value>): Value {
  const value = defined(live);
  if (value === null || typeof value !== 'object') return value;
  if (depth > MAX_NESTING) fail(`a value holds itself, or is nested more than ${MAX_NESTING} deep`);
  if (value === OMIT)
    fail('"omit" can only stand for an argument, a keyword, or an entry of a list or mapping');
  if (value instanceof TemplateObject)
    return value.toValue ? value.toValue() : fail(`a ${value.typeName} cannot be the value of a template`);
  if (settled?.has(value)) return settled.get(value)!;
  const inner = (item: Live): Value => settle(item, depth + 1, settled);
  const whole = Array.isArray(value)
    ? value.filter((item) => item !== OMIT).map(inner)
    : new Map([...value].filter(([, item]) => item !== OMIT).map(([key, item]) => [key, inner(item)]));
  settled?.set(value, whole);
  return whole;
}

export function resolve(value: Templated, scope: Scope): Value {
  return isPlain(value) ? value : settle(evaluate(value, scope));
}

/** Undefined where the whole value is `omit`. */
export function resolveOptional(value: Templated, scope: Scope): Value | undefined {
  const live = evaluate(value, scope);
  return live === OMIT ? undefined : settle(live);
}
