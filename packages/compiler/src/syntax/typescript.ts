import { readFileSync, statSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import type TS from 'typescript';
import { cachePath, readCache, writeCache } from '../disk/index.js';

// Compiling TypeScript's 9 MB takes longer than all else in a run, so V8's compiled code is kept between runs.
// Node has `module.enableCompileCache` only from version 22.
const filename = createRequire(import.meta.url).resolve('typescript');
const { size, ctimeMs } = statSync(filename);
const codeCache = cachePath([filename, size, ctimeMs, JSON.stringify(process.versions)].join('\n'));
const cachedData = readCache(codeCache);
// The file is ASCII, which a test holds it to, and so needs no decoding.
const script = new Script(Module.wrap(readFileSync(filename, 'latin1')), { filename, cachedData });
let codeIsKept = cachedData !== undefined && !script.cachedDataRejected;

const loaded = { exports: {} };
const initialize = script.runInThisContext() as (...moduleScope: unknown[]) => void;
initialize(loaded.exports, createRequire(filename), loaded, filename, dirname(filename));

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
export const ts = { ...loaded.exports } as typeof TS & Undeclared;

/** Call it after parsing, so that the parser's lazily compiled functions are kept too. */
export function keepCompiledTypeScript(): void {
  if (!codeIsKept) writeCache(codeCache, script.createCachedData());
  codeIsKept = true;
}
