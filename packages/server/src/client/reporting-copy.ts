// Makes a copy of a function that reports each value which it tests.
import type { AnyNode, CallExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { parseFunction, sourceOf, type AnyFunction } from './function-source.js';
import { getterOf } from './reach.js';
import { isTestingMethod, withReports, type Report } from './testing-methods.js';
import { testedBy } from './tests-in-source.js';

const [REPORT, WITH_REPORTS, BASE] = ['report', 'withReports', 'base'].map((name) => `factotum$${name}`);
const LOGICAL_ASSIGNMENTS = ['||=', '&&=', '??='];
const QUOTED_LENGTH = 80;

const refuseThis = (): never => {
  throw new TypeError('an arrow function reads "this" from around it');
};

/** A function's source with reports in it, and the names that it uses. */
class Rewrite {
  readonly names = new Set<string>();
  private readonly insertions: string[] = [];
  private readonly source: string;

  constructor(original: AnyFunction) {
    const { text, tree } = parseFunction(sourceOf(original));
    this.source = text;
    fullAncestor(tree, (node, _, ancestors) => this.visit(node, ancestors));
  }

  get text(): string {
    return this.source.replace(/[^]/g, (character, at: number) => (this.insertions[at] ?? '') + character);
  }

  private visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (node.type === 'Identifier' && node.name !== 'arguments') this.names.add(node.name);
    for (const operand of testedBy(node, ancestors.at(-2), this.source)) {
      const test = node.type.endsWith('Statement') ? operand : node;
      this.surround(operand, ` ${REPORT}((`, `), ${this.quote(test)})`);
    }
    if (node.type === 'AssignmentExpression' && LOGICAL_ASSIGNMENTS.includes(node.operator))
      this.surround(node, ` Array.of(${REPORT}(${this.textOf(node.left)}, ${this.quote(node)}), `, ')[1]');
    if (node.type === 'CallExpression') this.visitCall(node);
    // What a class extends was read long ago, and may be out of reach by now.
    if (node.type === 'ClassExpression' && node.start === 1 && node.superClass)
      this.surround(node.superClass, ` (${BASE} ?? (`, '))');
  }

  private visitCall(call: CallExpression): void {
    if (call.callee.type !== 'MemberExpression') return;
    const { object, property, computed, optional } = call.callee;
    if (computed || property.type !== 'Identifier' || !isTestingMethod(property.name)) return;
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
    return JSON.stringify(this.textOf(node).slice(0, QUOTED_LENGTH).replace(/\s+/g, ' '));
  }
}

/** `outside` has the variables around it. It throws if the function cannot stand alone, as one with `super` cannot. */
export function reportingCopy(
  original: AnyFunction,
  outside: ReadonlyMap<string, unknown>,
  base: unknown,
  report: Report,
): AnyFunction {
  const { text, names } = new Rewrite(original);
  const variables = new Map([...outside].filter(([name]) => names.has(name)));
  variables.set(REPORT, report).set(WITH_REPORTS, withReports).set(BASE, base);
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const make = new Function(...variables.keys(), `'use strict'; return ${text}`);
  const holder = make.call(new Proxy({}, { get: refuseThis }), ...variables.values()) as object;
  const [key] = Reflect.ownKeys(holder);
  return getterOf(holder, key) ?? (Reflect.get(holder, key) as AnyFunction);
}
