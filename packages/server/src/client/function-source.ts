import { parse, type AnyNode, type Options, type Program } from 'acorn';
import { full } from 'acorn-walk';

export type AnyFunction = (...values: unknown[]) => unknown;

/** A function may use what its module or class allows. */
const SYNTAX: Options = {
  ecmaVersion: 'latest',
  allowImportExportEverywhere: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

const QUOTED_LENGTH = 80;

export const sourceOf = (given: object): string => Function.prototype.toString.call(given);

export const excerpt = (source: string): string => source.slice(0, QUOTED_LENGTH).replace(/\s+/g, ' ');

export const quote = (code: object): string => `\`${excerpt(sourceOf(code))}\``;

/** Whether a name or some code has the counters of Istanbul, which is Jest's coverage tool. */
export const isInstrumentation = (text: string): boolean => /\bcov_[a-z\d]{6,}\b/.test(text);

export const isNative = (source: string): boolean => /\{\s*\[native code\]\s*\}$/.test(source);

/** `text` is an array or an object, whose one value is the function. */
export function parseFunction(source: string): { text: string; tree: Program } {
  const read = (text: string): { text: string; tree: Program } => ({ text, tree: parse(text, SYNTAX) });
  try {
    return read(`[${source}]`);
  } catch {
    // The source of a method is no expression.
    return read(`({ ${source} })`);
  }
}

export const wordsOf = (source: string): Set<string> => new Set(source.match(/[\p{ID_Continue}$]+/gu));

/** Whether it is an arrow function that may use the `this` around it. */
export function borrowsThis(source: string): boolean {
  if (!wordsOf(source).has('this')) return false;
  const nodes = nodesOf(source);
  return (
    nodes.some(({ type, start }) => type === 'ArrowFunctionExpression' && start === 1) &&
    nodes.some(({ type }) => type === 'ThisExpression')
  );
}

export function nodesOf(source: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  if (!isNative(source)) full(parseFunction(source).tree, (node) => nodes.push(node));
  return nodes;
}
