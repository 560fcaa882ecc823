import { realpathSync } from 'node:fs';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle } from './bundle.js';
import { checkGates } from './check-gates.js';
import { checkSources } from './check-sources.js';
import { findStrayTasks } from './stray-tasks.js';

export { chunksLoadedFor, chunksLoadedWith, reach, wayTo, type Bundle, type Chunk } from './bundle.js';
export { esbuildBundle, listedEntries } from './from-esbuild.js';
export { rollupBundle, type OutputContext, type OutputFiles } from './from-rollup.js';
export { webpackBundle } from './from-webpack.js';

/** Compares a finished build with the graphs that it launches, and gives the result with what that shows. */
export async function checkBundle(bundle: Bundle, result: GenerateResult): Promise<GenerateResult> {
  const launched = result.graphs
    .filter(({ outputs }) => outputs.length > 0)
    .map(({ tasks, out }) => ({ tasks, module: realpathSync(out) }))
    .filter(({ module }) => bundle.imports.has(module));
  const diagnostics = [
    ...(await checkSources(bundle, result)),
    ...launched.flatMap((graph) => checkGates(bundle, graph, result.root)),
  ];
  const strays = launched.length > 0 ? await findStrayTasks([...bundle.imports.keys()], result) : [];
  return { ...result, ok: diagnostics.length === 0, diagnostics, warnings: [...result.warnings, ...strays] };
}
