import { createHash } from 'node:crypto';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatErrors, formatWarnings, generate, watch } from '@factotum/compiler';
import type { GenerateOptions, GenerateResult, Watcher } from '@factotum/compiler';
import type { Compilation, Compiler, RuleSetRule, WebpackError } from 'webpack';
import { checkBundle, webpackBundle } from '../bundle/index.js';
import { erasuresByFile, type Erasure } from '../decorators/erase.js';
import { inProject } from '../options.js';

const NAME = 'factotum';
/** Built beside this file. */
const LOADER = fileURLToPath(new URL('webpack-loader.cjs', import.meta.url));

export function applyToWebpack(compiler: Compiler, givenOptions: GenerateOptions): void {
  const options = inProject(givenOptions, compiler.context);
  let result: GenerateResult;
  let watcher: Watcher | undefined;
  let erasures = new Map<string, Erasure[]>();
  let isStartingBuild = false;

  /** webpack may have looked at an output before it was written, and must not build from what it remembers. */
  function forgetOutputs({ graphs }: GenerateResult): void {
    for (const { path, status } of graphs.flatMap(({ outputs }) => outputs)) {
      if (status !== 'written') continue;
      compiler.inputFileSystem?.purge?.(path);
      compiler.fileTimestamps?.delete(path);
    }
  }

  function onResult(latest: GenerateResult, isNews: boolean): void {
    forgetOutputs(latest);
    // webpack sees a new output by itself, but not errors that come or go in files that it does not bundle.
    if (isNews && !isStartingBuild && !(latest.ok && result.ok)) compiler.watching?.invalidate();
  }

  compiler.hooks.run.tapPromise(NAME, async () => forgetOutputs((result = await generate(options))));
  compiler.hooks.watchRun.tapPromise(NAME, async () => {
    isStartingBuild = true;
    try {
      result = watcher ? await watcher.refresh() : (watcher = await watch(options, onResult)).result;
    } finally {
      isStartingBuild = false;
    }
  });
  compiler.hooks.watchClose.tap(NAME, () => {
    void watcher?.close();
    watcher = undefined;
  });
  compiler.options.module.rules.push(erasingRule((path) => erasures.get(path)));
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    erasures = erasuresByFile(result);
    if (result.ok) checkCompilation(compilation, result);
  });
  compiler.hooks.make.tapPromise(NAME, async (compilation) => {
    if (!result.ok) compilation.errors.push(await toError(compilation, result));
  });
}

/** Fails a compilation whose bundle does not agree with the graphs. */
export function checkCompilation(compilation: Compilation, result: GenerateResult): void {
  let checking: Promise<GenerateResult> | undefined;
  compilation.hooks.optimizeTree.tap(NAME, () => {
    checking = checkBundle(webpackBundle(compilation), result);
  });
  compilation.hooks.processAssets.tapPromise(NAME, async () => {
    const checked = await checking;
    if (checked?.ok === false) compilation.errors.push(await toError(compilation, checked));
    if (checked?.warnings.length)
      compilation.warnings.push(new compilation.compiler.webpack.WebpackError(await formatWarnings(checked)));
  });
}

function erasingRule(erasuresOf: (path: string) => Erasure[] | undefined): RuleSetRule {
  return {
    enforce: 'pre',
    resourceQuery: /^$/,
    use({ resource }) {
      const erasures = resource && erasuresOf(resource);
      if (!erasures) return [];
      // The `ident` is part of the module's identity, so no cache gives a module that was erased differently.
      const ident = `${NAME}-${createHash('sha1').update(JSON.stringify(erasures)).digest('hex')}`;
      return [{ loader: LOADER, options: { erasures }, ident }];
    },
  };
}

async function toError({ compiler }: Compilation, result: GenerateResult): Promise<WebpackError> {
  const error = new compiler.webpack.WebpackError(await formatErrors(result));
  const place = result.diagnostics[0].places.at(0);
  if (place) {
    error.file = relative(compiler.context, resolve(result.root, place.file));
    error.loc = { start: { line: place.line, column: place.column - 1 } };
  }
  error.hideStack = true;
  return error;
}
