import { borrowsThis, isNative, sourceOf, wordsOf, type AnyFunction } from './function-source.js';
import type { Binding, Inspector } from './inspection.js';
import { getterOf, inheritedBy, leadsToFunctions, partsOf, referenceSearch } from './reach.js';
import { isFromBuilder } from './references.js';
import { reportingCopy, type Reports } from './reporting-copy.js';

/** The `this` of an arrow function that has not run yet. */
const UNKNOWN = Symbol('unknown');

/** A proxy must give such a property as it is. */
function isFixed(owner: object, key: PropertyKey): boolean {
  const property = Reflect.getOwnPropertyDescriptor(owner, key);
  return property?.configurable === false && property.writable === false;
}

function thaw(value: object): object {
  if (typeof value === 'function' || !Object.keys(value).some((key) => isFixed(value, key))) return value;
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
  /** The first function that had references and ran as it is, with the reason. */
  unchecked?: { code: object; cause: unknown };

  constructor(
    private readonly inspector: Inspector,
    private readonly reports: Reports,
  ) {}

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
    if (typeof value !== 'function' || this.originals.has(value) || isNative(sourceOf(value)))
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
      return key === 'prototype' || isFixed(target, key) ? part : this.watch(part);
    },
    // No wrapper may stay in the user's data.
    defineProperty: (target, key, property) =>
      Reflect.defineProperty(
        target,
        key,
        'value' in property ? { ...property, value: this.unwrap(property.value) } : property,
      ),
    apply: (target, owner: unknown, values: unknown[]) => {
      const binding = this.bindingOf(target);
      if (binding) {
        const given = [...binding.values.map((value) => this.watch(value)), ...values];
        return this.watch(binding.target).apply(this.watch(binding.owner), given);
      }
      // `call`, `apply` and `bind` must go through the wrapper.
      if (typeof owner === 'function' && isNative(sourceOf(target))) return target.apply(owner, values);
      return this.run(
        target,
        [owner, ...values],
        (copy) => copy.apply(owner, values),
        () => this.watch(target.apply(this.unwrap(owner), values.map(this.handOver))),
      );
    },
    construct: (target, values: unknown[], subclass) => {
      const isOwn = this.unwrap(subclass) === target;
      return this.run(
        target,
        [undefined, ...values],
        (copy) => Reflect.construct(copy, values, isOwn ? copy : subclass),
        () => {
          const made: unknown = Reflect.construct(
            target,
            values.map(this.handOver),
            isOwn ? target : subclass,
          );
          return isOwn ? this.watch(made) : made;
        },
      ) as object;
    },
  };

  /** `given` is its `this` and its arguments. */
  private run(
    code: AnyFunction,
    given: unknown[],
    asCopy: (copy: AnyFunction) => unknown,
    asItIs: () => unknown,
  ): unknown {
    if (isNative(sourceOf(code))) return asItIs();
    const variables = this.variablesOf(code);
    let callOnce = asItIs;
    if (variables.get('this') === UNKNOWN) {
      const readThis = this.inspector.awaitThis(code);
      const returned = asItIs();
      variables.set('this', readThis());
      callOnce = () => returned;
    }
    if (![...given, code].some(this.leadsToReferences)) return callOnce();
    try {
      return asCopy(this.copyOf(code, given[0]));
    } catch (cause) {
      // If this throws too, the copy was faithful.
      const returned = callOnce();
      this.unchecked ??= { code, cause };
      return returned;
    }
  }

  private readonly leadsToReferences = referenceSearch((reached) => {
    const value = this.unwrap(reached) as AnyFunction;
    if (typeof value !== 'function') return partsOf(value);
    return isNative(sourceOf(value))
      ? Object.values(this.bindingOf(value) ?? {})
      : this.variablesOf(value).values();
  });

  private copyOf(code: AnyFunction, owner: unknown): AnyFunction {
    if (!this.copies.has(code)) {
      const outside = Array.from(
        this.variablesOf(code),
        ([name, value]) => [name, this.watch(value)] as const,
      );
      const inherited = this.watch(inheritedBy(code, this.unwrap(owner)));
      const copy = reportingCopy(
        code,
        { variables: new Map(outside), base: this.baseOf(code), inherited },
        this.reports,
      );
      // A constructor that is no class has its methods only there.
      if (code.prototype) Reflect.set(copy, 'prototype', this.watch(code.prototype));
      this.copies.set(code, copy);
    }
    return this.copies.get(code)!;
  }

  private bindingOf(code: AnyFunction): Binding | undefined {
    const mayBeBound = isNative(sourceOf(code)) && code.name.startsWith('bound ');
    return mayBeBound ? this.inspector.bindingOf(code) : undefined;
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
      const source = sourceOf(original);
      const variables = this.inspector.closureOf(original, wordsOf(source));
      this.closures.set(original, borrowsThis(source) ? variables.set('this', UNKNOWN) : variables);
    }
    return this.closures.get(original)!;
  }
}
