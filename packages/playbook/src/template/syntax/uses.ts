import type { Application, ArgumentNodes, MacroDefinition, Node, Statement, Target } from './tree.js';

export const LOOKUP_FUNCTIONS = ['lookup', 'query', 'q'];

export interface Use {
  kind: 'variable' | 'filter' | 'test' | 'lookup' | 'file';
  name: string;
  /** Of a variable: the keys that are read, as in `name.key['other']`. */
  path?: string[];
  line: number;
  /** False where a condition, a loop or a default may keep it from being reached. */
  certain: boolean;
}

/** Filters that look at only some of their arguments. */
const CHOOSING = /^(ansible\.\w+\.)?(default|d|ternary)$/;

/** What a template mentions, as far as its text tells. Variables that it sets itself are left out. */
export function usesOf(body: Statement[]): Use[] {
  const finder = new UseFinder();
  finder.body(body, true);
  return finder.uses;
}

/** A chain of constant keys from a variable, starting with its name. */
export function pathOf(node: Node): string[] | undefined {
  if (node.type === 'name') return [node.name];
  if (node.type !== 'attribute' && node.type !== 'item') return undefined;
  const key = node.type === 'attribute' ? node.name : constantText(node.key);
  const path = key === undefined ? undefined : pathOf(node.owner);
  return path && [...path, key!];
}

function constantText(node: Node | undefined): string | undefined {
  return node?.type === 'constant' && typeof node.value === 'string' ? node.value : undefined;
}

class UseFinder {
  readonly uses: Use[] = [];
  private bound = new Set<string>();
  private line = 1;

  body(body: Statement[], certain: boolean): void {
    for (const statement of body) {
      this.line = statement.line;
      this.statement(statement, certain);
    }
  }

  private add(kind: Use['kind'], name: string | undefined, certain: boolean, path?: string[]): void {
    if (name !== undefined) this.uses.push({ kind, name, path, line: this.line, certain });
  }

  private bind(target: Target | undefined): void {
    if (typeof target === 'string') this.bound.add(target);
    else if (Array.isArray(target)) target.forEach((part) => this.bind(part));
  }

  private inside(targets: Target, visit: () => void): void {
    const outer = this.bound;
    this.bound = new Set(outer);
    this.bind(targets);
    visit();
    this.bound = outer;
  }

  private statement(node: Statement, certain: boolean): void {
    switch (node.type) {
      case 'print':
      case 'do':
        return this.node(node.value, certain);
      case 'if':
        node.branches.forEach(([test, body], index) => {
          this.node(test, certain && index === 0);
          this.body(body, false);
        });
        return this.body(node.otherwise, false);
      case 'for':
        this.node(node.items, certain);
        return this.inside([node.target, 'loop'], () => {
          this.node(node.test, false);
          this.body([...node.body, ...node.otherwise], false);
        });
      case 'set':
        this.node(node.value, certain);
        return this.bind(node.target);
      case 'capture':
        this.inside([], () => this.body(node.body, certain));
        node.filters.forEach((filter) => this.application('filter', filter, certain));
        return this.bind(node.target);
      case 'with':
        node.assignments.forEach(([, value]) => this.node(value, certain));
        return this.inside(
          node.assignments.map(([target]) => target),
          () => this.body(node.body, certain),
        );
      case 'macro':
        this.bind(node.macro.name);
        return this.macro(node.macro);
      case 'callBlock':
        this.node(node.call, certain);
        return this.macro(node.caller);
      case 'block':
        return this.inside('super', () => this.body(node.body, false));
      case 'include':
      case 'extends':
      case 'import':
        this.node(node.file, certain);
        this.add('file', constantText(node.file), certain);
        if (node.type === 'import') this.bind(node.alias ?? node.names.map(([, alias]) => alias));
    }
  }

  private macro({ parameters, body }: MacroDefinition): void {
    this.inside([...parameters.map(([name]) => name), 'caller', 'varargs', 'kwargs'], () => {
      parameters.forEach(([, fallback]) => this.node(fallback, false));
      this.body(body, false);
    });
  }

  private application(kind: 'filter' | 'test', { name, args, line }: Application, certain: boolean): void {
    this.uses.push({ kind, name, line, certain });
    // These name a filter or a test in a string, and need it only if there are items.
    const named = (index: number): string | undefined => constantText(args.positional[index]);
    if (name === 'map') this.add('filter', named(0), false);
    if (/^(select|reject)(attr)?$/.test(name)) this.add('test', named(name.endsWith('attr') ? 1 : 0), false);
    this.arguments(args, certain && !CHOOSING.test(name));
  }

  private arguments({ positional, named, spread, spreadNamed }: ArgumentNodes, certain: boolean): void {
    this.nodes([...positional, ...named.map(([, value]) => value), spread, spreadNamed], certain);
  }

  private nodes(nodes: (Node | undefined)[], certain: boolean): void {
    for (const node of nodes) this.node(node, certain);
  }

  private node(node: Node | undefined, certain: boolean): void {
    if (!node) return;
    const [name, ...path] = pathOf(node) ?? [];
    if (name !== undefined)
      return this.add('variable', this.bound.has(name) ? undefined : name, certain, path);
    switch (node.type) {
      case 'list':
      case 'tuple':
        return this.nodes(node.items, certain);
      case 'dict':
        return this.nodes(node.entries.flat(), false);
      case 'attribute':
        return this.node(node.owner, certain);
      case 'item':
        return this.nodes([node.owner, node.key], certain);
      case 'slice':
        return this.nodes([node.owner, ...node.bounds], certain);
      case 'call':
        if (
          node.callee.type === 'name' &&
          LOOKUP_FUNCTIONS.includes(node.callee.name) &&
          !this.bound.has(node.callee.name)
        )
          this.add('lookup', constantText(node.args.positional[0]), certain);
        this.node(node.callee, certain);
        return this.arguments(node.args, certain);
      case 'filter':
      case 'test':
        this.node(node.subject, certain);
        return this.application(node.type, node, certain);
      case 'not':
      case 'negative':
      case 'positive':
        return this.node(node.operand, certain);
      case 'and':
      case 'or':
      case 'binary':
        this.node(node.left, certain);
        return this.node(node.right, certain && node.type === 'binary');
      case 'compare':
        return this.nodes([node.first, ...node.rest.map(([, operand]) => operand)], certain);
      case 'choice':
        this.node(node.test, certain);
        return this.nodes([node.yes, node.no], false);
    }
  }
}
