import type { TaskOrigin } from '@factotum/runtime';
import type { Output } from '../disk/index.js';
import {
  renderManifest,
  type CompiledGraph,
  type SourceGraph,
  type TaskDeclaration,
} from '../model/index.js';
import renderResults from './arkts-results.hbs';
import { buildModuleModel } from './module-model.js';
import render from './module.hbs';

/** A planned graph's module, in the language of its extension, and for a library its manifest. */
export function emitOutputs(
  graph: CompiledGraph,
  { runtime, module, manifest }: SourceGraph,
  originOf: (task: TaskDeclaration) => TaskOrigin,
): Output[] {
  const { out, plan, tasks } = graph;
  const outputs: Output[] = [];
  if (plan && module !== 'none') {
    const names = new Set(plan.names);
    const isWhole = tasks.every(({ dependencies }) => dependencies.every(({ name }) => names.has(name)));
    const model = buildModuleModel(graph, runtime, module === 'launcher' && isWhole, originOf);
    outputs.push({ path: out, text: render(model) });
    // ArkTS has no augmentation, so its results are typed by getters. Tasks import them, so they import only types.
    const results = out.replace(/(_graph)?\.ets$/, '_results.ets');
    if (results !== out) outputs.push({ path: results, text: renderResults(model) });
  }
  if (plan && manifest) outputs.push({ path: manifest.path, text: renderManifest(manifest.tasks) });
  return outputs;
}
