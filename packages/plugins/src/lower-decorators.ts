import type TS from 'typescript';
import { bundlesSupport, SUPPORT_SPECIFIER, type ResolveContext } from './decorator-support.js';

const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)(?:$|\?)/;
const INSTALLED = /[\\/]node_modules[\\/]/;
/** An `@` that is no doc comment's tag, and starts no string and no address. It spares most files a parse. */
const POSSIBLE_DECORATOR = /@(?<!(?:\* *|['"]|\w(?<!\b(?:export|default|return)))@)(?!link\b)/;
/** TypeScript's helpers look for a global copy first, and bundlers warn of that top-level `this`. */
const GLOBAL_HELPER = /^(var (__\w+) = )\(this && this\.\2\) \|\| /gm;
const HELPER_IMPORT = /^(import \{ __.+ from )"tslib";/m;

/**
 * Rewrites the standard decorators in a module's JavaScript, which no engine runs yet. It is meant to see a module
 * last: whatever the project compiles itself, as with `experimentalDecorators`, is gone by then and stays as it is.
 */
export async function lowerDecorators(
  this: ResolveContext,
  code: string,
  id: string,
): Promise<{ code: string; map: string } | null> {
  if (!SCRIPT.test(id) || INSTALLED.test(id) || !code.includes('class') || !POSSIBLE_DECORATOR.test(code))
    return null;
  const { ts } = await import('@factotum/compiler/typescript');
  const { firstSyntaxError } = await import('@factotum/compiler/modules/source-files');
  const hasDecorator = (node: TS.Node): boolean =>
    ts.isDecorator(node) || Boolean(node.forEachChild(hasDecorator));
  const fileName = 'module.jsx';
  const file = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  // What is not valid JavaScript is for the bundler to report.
  if (firstSyntaxError(file) || !hasDecorator(file)) return null;

  const importHelpers = await bundlesSupport(this, id);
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
