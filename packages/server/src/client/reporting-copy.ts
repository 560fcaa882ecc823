// Makes a copy of a function that reports each value which it compares.
import { parse, type AnyNode, type Options } from 'acorn';
import { full } from 'acorn-walk';

export type AnyFunction = (...values: unknown[]) => unknown;

const REPORT = 'factotum$report';
const UNKNOWN = 'factotum$unknown';
const SYNTAX: Options = { ecmaVersion: 'latest', allowImportExportEverywhere: true };
const EQUALITIES = ['===', '!==', '==', '!='];
const LOOKUPS = ['includes', 'indexOf', 'lastIndexOf', 'has', 'get', 'is'];

/** Stands for what a copy cannot reach, such as `import.meta`. It puts up with any use, and has one item. */
const unknown: AnyFunction = new Proxy(function () {}.bind(null), {
  get(_, key) {
    if (key === Symbol.iterator) return () => [unknown].values();
    return key === Symbol.toPrimitive ? () => '' : unknown;
  },
  apply: () => unknown,
});

function comparedBy(node: AnyNode): AnyNode[] {
  if (node.type === 'SwitchStatement')
    return [node.discriminant, ...node.cases.flatMap(({ test }) => test ?? [])];
  if (node.type === 'BinaryExpression' && EQUALITIES.includes(node.operator)) {
    const sides = [node.left, node.right];
    return sides.some(isUndefined) ? [] : sides;
  }
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  const { object, property } = node.callee;
  if (property.type !== 'Identifier' || !LOOKUPS.includes(property.name)) return [];
  const lists = object.type === 'Identifier' || object.type === 'ArrayExpression' ? [object] : [];
  return [...lists, ...node.arguments.filter(({ type }) => type !== 'SpreadElement')];
}

function isUndefined(node: AnyNode): boolean {
  return node.type === 'Identifier'
    ? node.name === 'undefined'
    : 'operator' in node && node.operator === 'void';
}

/** Also gives each name that the source uses. */
function addReports(source: string): { text: string; names: Set<string> } {
  const names = new Set([UNKNOWN]);
  const insertions: string[] = [];
  const surround = ({ start, end }: AnyNode, before: string, after: string): void => {
    insertions[start] = before + (insertions[start] ?? '');
    insertions[end] = (insertions[end] ?? '') + after;
  };
  full(parse(source, SYNTAX), (node) => {
    if (node.type === 'Identifier' && node.name !== 'arguments') names.add(node.name);
    if (node.type === 'MetaProperty' && node.meta.name === 'import') surround(node, ` ${UNKNOWN} /*`, '*/');
    for (const compared of comparedBy(node)) surround(compared, ` ${REPORT}((`, '))');
  });
  return {
    text: source.replace(/[^]/g, (character, at: number) => (insertions[at] ?? '') + character),
    names,
  };
}

/** `outside` has the variables around it. It gives nothing for a native function, or one that needs its class. */
export function reportingCopy(
  original: AnyFunction,
  outside: ReadonlyMap<string, unknown>,
  report: (compared: unknown) => unknown,
): AnyFunction | undefined {
  const source = Function.prototype.toString.call(original);
  // The source of a method is no expression.
  for (const wrapped of [`[${source}]`, `({ ${source} })`]) {
    try {
      const { text, names } = addReports(wrapped);
      const given = [...names].filter((name) => outside.has(name) || !(name in globalThis));
      const values = given.map((name) => (outside.has(name) ? outside.get(name) : unknown));
      // eslint-disable-next-line @typescript-eslint/no-implied-eval
      const make = new Function(REPORT, ...given, `'use strict'; return ${text}`);
      return Object.values(make.call(unknown, report, ...values) as AnyFunction[])[0];
    } catch {
      continue;
    }
  }
  return undefined;
}
