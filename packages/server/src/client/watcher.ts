import { closureOf } from './closure.js';
import { isOnDemand } from './references.js';
import { reportingCopy, type AnyFunction } from './reporting-copy.js';
import { Writer } from './writer.js';

/** How deep in a helper's arguments a reference is looked for. */
const ARGUMENT_DEPTH = 4;

function leadsToReferences(value: unknown, depth = ARGUMENT_DEPTH): boolean {
  if (isOnDemand(value) || value instanceof Writer) return true;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || depth === 0) return false;
  const parts = Object.values(Object.getOwnPropertyDescriptors(value));
  return parts.some((part) => leadsToReferences(part.value, depth - 1));
}

/** A proxy may not change what is frozen. */
function thaw(value: object): object {
  if (typeof value === 'function' || !Object.isFrozen(value)) return value;
  const copy = Array.isArray(value) ? Array.from(value) : { ...value };
  return Object.setPrototypeOf(copy, Reflect.getPrototypeOf(value)) as object;
}

/**
 * Follows a body into its helpers, by wrapping all that it reaches outside itself. A function that is given references
 * runs as a reporting copy. Any other runs as it is.
 */
export class Watcher {
  private readonly wrappers = new Map<unknown, object>();
  private readonly originals = new Map<unknown, unknown>();
  private readonly copies = new Map<AnyFunction, AnyFunction | undefined>();
  /** Each is searched only once, since a loop may pass a large table again and again. */
  private readonly withoutReferences = new Set<unknown>();

  constructor(private readonly report: (compared: unknown) => unknown) {}

  watch<Value>(value: Value): Value {
    const isOurs = isOnDemand(value) || value instanceof Writer || this.originals.has(value);
    if (isOurs || Object(value) !== value) return value;
    if (!this.wrappers.has(value)) {
      const wrapper = new Proxy(thaw(value as object) as AnyFunction, this.traps);
      this.wrappers.set(value, wrapper);
      this.originals.set(wrapper, value);
    }
    return this.wrappers.get(value) as Value;
  }

  private readonly unwrap = (value: unknown): unknown => this.originals.get(value) ?? value;

  private readonly traps: ProxyHandler<AnyFunction> = {
    get: (target, key, receiver) => {
      const part: unknown = Reflect.get(target, key, this.unwrap(receiver));
      return key === 'prototype' ? part : this.watch(part);
    },
    apply: (target, owner: unknown, values: unknown[]) => {
      const copy = this.copyFor(target, [owner, ...values]);
      try {
        if (copy) return copy.apply(owner, values);
      } catch {
        // What a copy cannot do must not keep the rest of the body from being checked.
      }
      // The methods of an array or a function lead on to helpers. Others may need their real object.
      const leadsOn = Array.isArray(owner) || typeof owner === 'function';
      return this.watch(
        leadsOn ? target.apply(owner, values) : target.apply(this.unwrap(owner), values.map(this.unwrap)),
      );
    },
    construct: (target, values: unknown[], subclass) => {
      const made = this.copyFor(target, values) ?? target;
      return this.watch(
        Reflect.construct(made, values, this.unwrap(subclass) === target ? made : subclass) as object,
      );
    },
  };

  private copyFor(original: AnyFunction, values: unknown[]): AnyFunction | undefined {
    const unseen = values.map(this.unwrap).filter((value) => !this.withoutReferences.has(value));
    if (!unseen.some((value) => leadsToReferences(value))) {
      for (const value of unseen) this.withoutReferences.add(value);
      return undefined;
    }
    if (!this.copies.has(original)) {
      const outside = new Map(Array.from(closureOf(original), ([name, value]) => [name, this.watch(value)]));
      this.copies.set(original, reportingCopy(original, outside, this.report));
    }
    return this.copies.get(original);
  }
}
