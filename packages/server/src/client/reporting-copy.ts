// Makes a copy of a function that reports each value which it tests.
import type { AnyNode, CallExpression, StaticBlock } from 'acorn';
import { full } from 'acorn-walk';
import { excerpt, parseFunction, sourceOf, type AnyFunction } from './function-source.js';
import { isLookup, withReports, type Report } from './lookups.js';
import { getterOf } from './reach.js';
import { soughtByTypeof, testedBy } from './tests-in-source.js';

const [REPORT, WITH_REPORTS, BASE, GUARDING, END] = ['report', 'withReports', 'base', 'guarding', 'end'].map(
  (name) => `factotum$${name}`,
);

/** What a copy tells. */
export interface Reports {
  tested: Report;
  /** It enters the `try` of a `catch`, or a `finally`. What this returns is called when it leaves. */
  guarding: (code: string) => () => void;
}

/** What a function has around it. */
export interface Surroundings {
  /** With an arrow function's `this`. */
  variables: ReadonlyMap<string, unknown>;
  /** What a class extends. */
  base: unknown;
  /** What `super` is to a method. */
  inherited: object | null;
}

/** A function's source with reports in it, and the names that it uses. */
class Rewrite {
  readonly names = new Set<string>();
  private readonly insertions: string[] = [];
  private readonly source: string;

  constructor(original: AnyFunction) {
    const { text, tree } = parseFunction(sourceOf(original));
    this.source = text;
    full(tree, (node) => this.visit(node));
  }

  get text(): string {
    return this.source.replace(/[^]/g, (character, at: number) => (this.insertions[at] ?? '') + character);
  }

  private visit(node: AnyNode): void {
    if (node.type === 'Identifier' && node.name !== 'arguments') this.names.add(node.name);
    for (const operand of testedBy(node)) {
      const test = node.type.endsWith('Statement') ? operand : node;
      this.surround(operand, ` ${REPORT}((`, `), ${this.quote(test)})`);
    }
    const sought = soughtByTypeof(node);
    if (sought) {
      // It may be a variable that does not exist.
      const guard =
        sought.type === 'Identifier' ? `typeof ${sought.name} === 'undefined' ? undefined : ` : '';
      this.surround(sought, ` ${REPORT}((${guard}`, `), ${this.quote(node)})`);
    }
    if (node.type === 'StaticBlock' && !onlyNames(node)) throw new TypeError('It has a static block');
    if (node.type === 'TryStatement') {
      const before = `{ const ${END} = ${GUARDING}(${this.quote(node)}); try `;
      for (const block of [node.handler && node.block, node.finalizer])
        if (block) this.surround(block, before, ` finally { ${END}(); } }`);
    }
    if (node.type === 'CallExpression') this.visitCall(node);
    // What a class extends was read long ago, and may be out of reach by now.
    if (node.type === 'ClassExpression' && node.start === 1 && node.superClass)
      this.surround(node.superClass, ` (${BASE} ?? (`, '))');
  }

  private visitCall(call: CallExpression): void {
    if (call.callee.type !== 'MemberExpression') return;
    const { object, property, computed, optional } = call.callee;
    if (computed || property.type !== 'Identifier' || !isLookup(property.name)) return;
    if (object.type === 'Super') return;
    this.surround(object, ` ${WITH_REPORTS}((`, `), '${property.name}', ${REPORT}, ${this.quote(call)})`);
    if (optional || !this.textOf(object).includes('?.')) return;
    // Those parentheses have ended an optional chain, so it is begun again.
    const dot = this.source.lastIndexOf('.', property.start);
    this.insertions[dot] = `${this.insertions[dot] ?? ''}?`;
  }

  private surround({ start, end }: AnyNode, before: string, after: string): void {
    this.insertions[start] = before + (this.insertions[start] ?? '');
    this.insertions[end] = (this.insertions[end] ?? '') + after;
  }

  private textOf({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }

  private quote(node: AnyNode): string {
    return JSON.stringify(excerpt(this.textOf(node)));
  }
}

/** esbuild, and so tsx, gives a class its name with `static { __name(this, "Name") }`. */
function onlyNames({ body: [first, ...rest] }: StaticBlock): boolean {
  const call = first?.type === 'ExpressionStatement' && rest.length === 0 ? first.expression : undefined;
  return (
    call?.type === 'CallExpression' &&
    call.arguments.map(({ type }) => type).join() === 'ThisExpression,Literal'
  );
}

/** It throws if the function cannot stand alone, as one with `import.meta` cannot. */
export function reportingCopy(original: AnyFunction, around: Surroundings, reports: Reports): AnyFunction {
  const { text, names } = new Rewrite(original);
  const variables = new Map([...around.variables].filter(([name]) => names.has(name)));
  variables.set(REPORT, reports.tested).set(WITH_REPORTS, withReports);
  variables.set(GUARDING, reports.guarding).set(BASE, around.base);
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const make = new Function(...variables.keys(), `'use strict'; return ${text}`);
  const holder = make.call(around.variables.get('this'), ...variables.values()) as object;
  Reflect.setPrototypeOf(holder, around.inherited);
  const [key] = Reflect.ownKeys(holder);
  return getterOf(holder, key) ?? (Reflect.get(holder, key) as AnyFunction);
}
