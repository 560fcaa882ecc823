import { captured, TemplateError, type Live, type Scalar } from './value.js';

/** A mapping whose entries are evaluated when first read. One that fails holds its error. */
export class LazyDict extends Map<Scalar, Live> {
  private readonly pending: Set<Scalar>;

  constructor(
    keys: Iterable<Scalar>,
    private readonly evaluate: (key: Scalar) => Live,
  ) {
    super();
    this.pending = new Set(keys);
    for (const key of this.pending) super.set(key, null);
  }

  override get(key: Scalar): Live | undefined {
    if (this.pending.delete(key) && this.has(key)) {
      super.set(key, SELF_REFERENCE);
      super.set(
        key,
        captured(() => this.evaluate(key)),
      );
    }
    const value = super.get(key);
    return value === SELF_REFERENCE ? new TemplateError(`'${key}' is defined in terms of itself`) : value;
  }

  copy(): LazyDict {
    return new LazyDict(this.keys(), (key) => copyOf(this.get(key)!));
  }

  override set(key: Scalar, value: Live): this {
    this.pending.delete(key);
    return super.set(key, value);
  }

  override entries(): MapIterator<[Scalar, Live]> {
    return [...this.keys()].map((key): [Scalar, Live] => [key, this.get(key)!]).values();
  }

  override values(): MapIterator<Live> {
    return [...this.keys()].map((key) => this.get(key)!).values();
  }

  override [Symbol.iterator](): MapIterator<[Scalar, Live]> {
    return this.entries();
  }
}

/** Tells of its keys when they are gone through, but not when one is looked up. */
export class WatchedDict extends LazyDict {
  constructor(
    private readonly given: Scalar[],
    evaluate: (key: Scalar) => Live,
    private readonly onListed: (key: Scalar) => void,
  ) {
    super(given, evaluate);
  }

  override keys(): MapIterator<Scalar> {
    this.given.forEach(this.onListed);
    return super.keys();
  }

  override copy(): LazyDict {
    return new WatchedDict([...super.keys()], (key) => copyOf(this.get(key)!), this.onListed);
  }
}

/** Stands in for an entry while it is evaluated. */
const SELF_REFERENCE: Live = [];

/** The same for a list, which cannot be changed. */
export function lazyList(length: number, evaluate: (index: number) => Live): Live[] {
  const indexes = Array.from({ length }, (_, index) => index);
  const items = new LazyDict(indexes, (index) => evaluate(index as number));
  const list: Live[] = [];
  for (const index of indexes)
    Object.defineProperty(list, index, { get: () => items.get(index), enumerable: true });
  return list;
}

/** A copy that a template may change, made only as deep as it is read. */
export function copyOf(value: Live): Live {
  if (value instanceof LazyDict) return value.copy();
  if (value instanceof Map) return new LazyDict(value.keys(), (key) => copyOf(value.get(key)!));
  return Array.isArray(value) && value.constructor === Array ? value.map(copyOf) : value;
}
