import { closureOf } from './closure.js';
import { isNative, sourceOf, type AnyFunction } from './function-source.js';
import { getterOf, leadsToFunctions, leadsToReferences } from './reach.js';
import { isFromBuilder } from './references.js';
import { reportingCopy } from './reporting-copy.js';
import type { Report } from './testing-methods.js';

/** A proxy may not change what is frozen. */
function thaw(value: object): object {
  if (typeof value === 'function' || !Object.isFrozen(value)) return value;
  const copy = Array.isArray(value) ? Array.from(value) : { ...value };
  return Object.setPrototypeOf(copy, Reflect.getPrototypeOf(value)) as object;
}

/**
 * Follows a body into its helpers, by wrapping the functions that it reaches outside itself. One that can get at
 * references runs as a reporting copy. Any other runs as it is.
 */
export class Watcher {
  private readonly wrappers = new Map<unknown, unknown>();
  private readonly originals = new Map<unknown, unknown>();
  private readonly closures = new Map<AnyFunction, Map<string, unknown>>();
  private readonly copies = new Map<AnyFunction, AnyFunction>();
  /** Each is searched only once, since a loop may pass a large table again and again. */
  private readonly withoutReferences = new Set<unknown>();

  constructor(private readonly report: Report) {}

  watch<Value>(value: Value): Value {
    if (Object(value) !== value || isFromBuilder(value) || this.originals.has(value)) return value;
    if (!this.wrappers.has(value)) {
      const wrapper = leadsToFunctions(value)
        ? new Proxy(thaw(value as object) as AnyFunction, this.traps)
        : value;
      this.wrappers.set(value, wrapper);
      if (wrapper !== value) this.originals.set(wrapper, value);
    }
    return this.wrappers.get(value) as Value;
  }

  private readonly unwrap = (value: unknown): unknown => this.originals.get(value) ?? value;

  /** For a function that runs as it is. What that gives to a callback may be a helper. */
  private readonly handOver = (value: unknown): unknown => {
    if (typeof value !== 'function' || this.originals.has(value) || isNative(value))
      return this.unwrap(value);
    return new Proxy(value as AnyFunction, {
      apply: (callback, owner, values: unknown[]) =>
        callback.apply(
          owner,
          values.map((given) => this.watch(given)),
        ),
    });
  };

  private readonly traps: ProxyHandler<AnyFunction> = {
    get: (target, key, receiver) => {
      const getter = getterOf(target, key);
      const part: unknown = getter ? this.watch(getter).call(receiver) : Reflect.get(target, key);
      return key === 'prototype' ? part : this.watch(part);
    },
    // No wrapper may stay in the user's data.
    defineProperty: (target, key, property) =>
      Reflect.defineProperty(
        target,
        key,
        'value' in property ? { ...property, value: this.unwrap(property.value) } : property,
      ),
    apply: (target, owner: unknown, values: unknown[]) => {
      const copy = this.copyFor(target, [owner, ...values]);
      if (copy) return copy.apply(owner, values);
      // `call`, `apply` and `bind` must go through the wrapper.
      if (typeof owner === 'function' && isNative(target)) return target.apply(owner, values);
      return this.watch(target.apply(this.unwrap(owner), values.map(this.handOver)));
    },
    construct: (target, values: unknown[], subclass) => {
      const copy = this.copyFor(target, values);
      const isOwn = this.unwrap(subclass) === target;
      if (copy) return Reflect.construct(copy, values, isOwn ? copy : subclass) as object;
      const made = Reflect.construct(target, values.map(this.handOver), isOwn ? target : subclass) as object;
      return isOwn ? this.watch(made) : made;
    },
  };

  private copyFor(original: AnyFunction, values: unknown[]): AnyFunction | undefined {
    const isBound = original.name.startsWith('bound ');
    if (isNative(original) && !isBound) return undefined;
    const outside = this.variablesOf(original);
    if (![...values, ...outside.values()].some((value) => this.holdsReferences(value))) return undefined;
    if (isBound) throw new TypeError(`"${original.name.slice('bound '.length)}" is a bound function`);
    if (!this.copies.has(original)) {
      const watched = new Map(Array.from(outside, ([name, value]) => [name, this.watch(value)]));
      this.copies.set(original, reportingCopy(original, watched, this.baseOf(original), this.report));
    }
    return this.copies.get(original)!;
  }

  /** What the copy of a class extends, so that inherited methods are watched too. */
  private baseOf(original: AnyFunction): unknown {
    const base = this.watch(Reflect.getPrototypeOf(original) as AnyFunction);
    function Base(...values: unknown[]): unknown {
      return Reflect.construct(base, values, new.target);
    }
    return Object.setPrototypeOf(
      Object.assign(Base, { prototype: this.watch(base.prototype as object) }),
      base,
    );
  }

  private variablesOf(original: AnyFunction): Map<string, unknown> {
    if (!this.closures.has(original)) {
      const words = new Set(sourceOf(original).match(/[\p{ID_Continue}$]+/gu));
      this.closures.set(original, new Map([...closureOf(original)].filter(([name]) => words.has(name))));
    }
    return this.closures.get(original)!;
  }

  private holdsReferences(given: unknown): boolean {
    const value = this.unwrap(given);
    if (this.withoutReferences.has(value)) return false;
    if (leadsToReferences(value)) return true;
    this.withoutReferences.add(value);
    return false;
  }
}
