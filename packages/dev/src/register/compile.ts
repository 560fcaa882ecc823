import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { readCache, writeCache } from '@factotum/cache';
import { cachePath } from '@factotum/compiler';
import { parsesWithDecorators } from '@factotum/plugins';
import type TS from 'typescript';
import { tsconfigOf } from '../tsconfig.js';

interface Compilation {
  /** Absent if the text has no decorators after all. */
  code?: string;
  /** The tsconfigs that governed it. */
  configs: string[];
}

const stampOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ctimeMs;

/**
 * Compiles a module whose decorators could not all be erased, since Node runs none. It carries a source map.
 * The result is kept, so that TypeScript is loaded only after a change.
 */
export function compileIfDecorated(text: string, path: string, root: string): string | undefined {
  const cacheFile = cachePath(JSON.stringify(['register', path]), root);
  const inputOf = ({ configs }: Compilation): string =>
    JSON.stringify([[import.meta.filename, ...configs].map(stampOf), text]);
  const cached = readCache(cacheFile);
  const kept = cached && (JSON.parse(cached.toString()) as Compilation & { input: string });
  if (kept && kept.input === inputOf(kept)) return kept.code;
  const compilation = compile(text, path);
  writeCache(cacheFile, Buffer.from(JSON.stringify({ ...compilation, input: inputOf(compilation) })));
  return compilation.code;
}

function compile(text: string, path: string): Compilation {
  // The hook is synchronous, so this cannot be an `import()`.
  const ts = createRequire(import.meta.url)('typescript') as typeof TS;
  // What does not parse is for Node to report, since TypeScript would guess.
  if (!parsesWithDecorators(ts, path, text)) return { configs: [] };

  const { options, paths } = tsconfigOf(ts, path);
  const { experimentalDecorators, emitDecoratorMetadata, useDefineForClassFields, verbatimModuleSyntax } =
    options;
  const { outputText } = ts.transpileModule(text, {
    fileName: path,
    compilerOptions: {
      ...{ experimentalDecorators, emitDecoratorMetadata, useDefineForClassFields, verbatimModuleSyntax },
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      inlineSourceMap: true,
    },
  });
  // With none, the usual place is watched for one.
  return { code: outputText, configs: paths.length > 0 ? paths : [resolve('tsconfig.json')] };
}
