import { MAX_NESTING } from '../limits.js';
import type { Variables } from './expression.js';
import { resolve, Template, type Templated } from './template.js';
import { TemplateError, Undefined, type Value } from './value.js';

export type VariableSet = Map<string, Templated>;

/** Values that hold no templates, so that reading one need not copy it. */
export class FinalValues extends Map<string, Value> {}

/** The variables of one task on one host. Each is evaluated when first read. */
export class Scope implements Variables {
  private readonly evaluated = new Map<string, Value | Undefined>();
  private readonly evaluating = new Set<string>();

  /** The first layer that has a name wins. */
  constructor(
    private readonly layers: readonly (VariableSet | FinalValues)[],
    readonly jsonTexts = new Set<Value>(),
  ) {}

  /** A scope in which these values win over all others. */
  with(values: [string, Value][]): Scope {
    return new Scope([new FinalValues(values), ...this.layers], this.jsonTexts);
  }

  has(name: string): boolean {
    return this.layers.some((layer) => layer.has(name));
  }

  isLiteral(name: string): boolean {
    return !(this.layers.find((layer) => layer.has(name))?.get(name) instanceof Template);
  }

  get(name: string): Value | Undefined {
    const layer = this.layers.find((candidate) => candidate.has(name));
    if (!layer) return new Undefined(`'${name}' is undefined`, name);
    if (layer instanceof FinalValues) return layer.get(name)!;
    if (!this.evaluated.has(name)) this.evaluated.set(name, this.evaluate(name, layer.get(name)!));
    return this.evaluated.get(name)!;
  }

  private evaluate(name: string, value: Templated): Value | Undefined {
    if (this.evaluating.has(name))
      throw new TemplateError(`the variable '${name}' is defined in terms of itself`);
    if (this.evaluating.size >= MAX_NESTING) {
      throw new TemplateError(`variables refer to variables more than ${MAX_NESTING} deep`);
    }
    this.evaluating.add(name);
    try {
      return resolve(value, this);
    } catch (error) {
      if (error instanceof Undefined) return error;
      throw error;
    } finally {
      this.evaluating.delete(name);
    }
  }
}
