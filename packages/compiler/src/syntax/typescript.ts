import { createRequire } from 'node:module';
import { compile } from '@factotum/cache';
import type TS from 'typescript';

// Compiling TypeScript's 9 MB would take longer than all else in a run.
// The file is ASCII, which a test holds it to, and so needs no decoding.
const compiled = compile(createRequire(import.meta.url).resolve('typescript'), 'latin1');

/** What TypeScript exports without declaring it. Our own copy is held to one minor version. */
interface Undeclared {
  isAccessExpression(node: TS.Node): node is TS.PropertyAccessExpression | TS.ElementAccessExpression;
  isAssignmentTarget(node: TS.Node): boolean;
  isImportCall(node: TS.Node): node is TS.ImportCall;
  /** Parentheses and type syntax, which leave a value as it is. */
  isOuterExpression(node: TS.Node): node is TS.Node & { expression: TS.Expression };
  matchesExclude(path: string, patterns: readonly string[], isCaseSensitive: boolean, base: string): boolean;
  skipOuterExpressions(node: TS.Node): TS.Node;
  stringToToken(word: string): TS.SyntaxKind | undefined;
}

/** The compiler's own TypeScript, whichever version the project uses. A copy has plain members in place of slow getters. */
export const ts = { ...(compiled.run() as object) } as typeof TS & Undeclared;

/** Call it after parsing, so that the parser's lazily compiled functions are kept too. */
export const keepCompiledTypeScript = compiled.keep;
