import { followChange } from '../../secrets/derivation.js';
import type { Scope } from '../scope.js';
import type { Statement, Target } from '../syntax/tree.js';
import { fail, TemplateObject, typeName, uncheckedItems, type Live } from '../value.js';

/** A parsed template, with the path of its file if it has one. */
export interface Program {
  body: Statement[];
  path?: string;
}

/** What all parts of one rendering share. */
export interface Rendering {
  scope: Scope;
  /** A variable from outside the template. */
  variable: (name: string) => Live;
  /** What an import sees, which is no variable but only functions such as `range`. */
  global(name: string): Live;
  /** A string in quotes that itself holds a template, as old playbooks give them to lookups and conditions. */
  embedded(source: string): Live;
  /** Whether every such string is rendered, and not only those given to a lookup. */
  rendersEmbedded: boolean;
  load(name: string): Program | undefined;
}

export class Namespace extends TemplateObject {
  readonly typeName = 'Namespace';

  constructor(readonly attributes: Map<Live, Live>) {
    super();
  }

  override attribute(name: string): Live | undefined {
    return this.attributes.get(name);
  }
}

/** The names that one template, loop round or macro call has set. */
export class Frame {
  readonly locals = new Map<string, Live>();

  constructor(
    readonly rendering: Rendering,
    private readonly outer: (name: string) => Live,
  ) {}

  inner(): Frame {
    return new Frame(this.rendering, (name) => this.read(name));
  }

  read(name: string): Live {
    const value = this.locals.get(name);
    return value === undefined ? this.outer(name) : value;
  }

  /** What iterating gives, which for text is its characters. */
  itemsOf(value: Live): Live[] {
    const items = uncheckedItems(value);
    if (typeof value === 'string') followChange(value, items, this.rendering.scope.provenance);
    return items;
  }

  assign(target: Target, value: Live): this {
    if (typeof target === 'string') this.locals.set(target, value);
    else if (Array.isArray(target)) {
      const items = this.itemsOf(value);
      if (items.length !== target.length)
        fail(`expected ${target.length} values to unpack, but got ${items.length}`);
      target.forEach((part, index) => this.assign(part, items[index]));
    } else {
      const owner = this.read(target.namespace);
      if (!(owner instanceof Namespace))
        fail(`only a namespace's attribute can be set, not a ${typeName(owner)}'s`);
      owner.attributes.set(target.attribute, value);
    }
    return this;
  }
}
