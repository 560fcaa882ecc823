import { loadTypeScript } from '@factotum/compiler';
import type TS from 'typescript';
import { SUPPORT_SPECIFIER } from './support.js';

/** TypeScript's helpers look for a global copy first, and bundlers warn of that top-level `this`. */
const GLOBAL_HELPER = /^(var (__\w+) = )\(this && this\.\2\) \|\| /gm;
const HELPER_IMPORT = /^(import \{ __.+ from )"tslib";/m;

export type Compiled = { code: string; map: string } | null;

/** Whether code has decorators, and no syntax error, which is for the tool that runs it to report. */
export function parsesWithDecorators(ts: typeof TS, fileName: string, code: string): boolean {
  const hasDecorator = (node: TS.Node): boolean =>
    ts.isDecorator(node) || Boolean(node.forEachChild(hasDecorator));
  const file = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  const { parseDiagnostics } = file as TS.SourceFile & { parseDiagnostics: unknown[] };
  return parseDiagnostics.length === 0 && hasDecorator(file);
}

/** Compiles a module's standard decorators away. Gives null if it has none, or is not JavaScript yet. */
export async function compileDecorators(code: string, id: string, importHelpers: boolean): Promise<Compiled> {
  const ts = await loadTypeScript();
  const fileName = 'module.jsx';
  if (!parsesWithDecorators(ts, fileName, code)) return null;

  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(code, {
    fileName,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      jsx: ts.JsxEmit.Preserve,
      verbatimModuleSyntax: true,
      sourceMap: true,
      importHelpers,
    },
  });
  // These are about types, which the bundler has yet to remove.
  if (diagnostics?.length) return null;
  const linked = importHelpers ? outputText.replace(HELPER_IMPORT, `$1"${SUPPORT_SPECIFIER}";`) : outputText;
  return {
    code: linked.replace(GLOBAL_HELPER, '$1').replace(/\/\/# sourceMappingURL=\S+$/, ''),
    map: JSON.stringify({
      ...JSON.parse(sourceMapText!),
      file: undefined,
      sources: [id],
      sourcesContent: [code],
    }),
  };
}
