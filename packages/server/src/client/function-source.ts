import { parse, type Options, type Program } from 'acorn';

export type AnyFunction = (...values: unknown[]) => unknown;

/** A function may use what its module or class allows. */
const SYNTAX: Options = {
  ecmaVersion: 'latest',
  allowImportExportEverywhere: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

export const sourceOf = (given: object): string => Function.prototype.toString.call(given);

export const isNative = (given: object): boolean => /\{\s*\[native code\]\s*\}$/.test(sourceOf(given));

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
