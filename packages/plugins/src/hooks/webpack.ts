import { resolve } from 'node:path';
import { formatErrors, generate, watch } from '@factotum/compiler';
import type { GenerateOptions, GenerateResult, Watcher } from '@factotum/compiler';
import type { Compiler } from 'webpack';
import { inProject } from '../options.js';

const NAME = 'factotum';

export function applyToWebpack(compiler: Compiler, givenOptions: GenerateOptions): void {
  const options = inProject(givenOptions, compiler.context);
  let result: GenerateResult;
  let watcher: Watcher | undefined;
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
  compiler.hooks.make.tapPromise(NAME, async (compilation) => {
    if (result.ok) return;
    const error = new compiler.webpack.WebpackError(await formatErrors(result));
    const place = result.diagnostics[0].places.at(0);
    if (place) {
      error.file = compilation.requestShortener.shorten(resolve(result.root, place.file)) ?? undefined;
      error.loc = { start: { line: place.line, column: place.column - 1 } };
    }
    error.hideStack = true;
    compilation.errors.push(error);
  });
}
