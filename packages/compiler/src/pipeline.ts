import type { Diagnostic } from '@factotum/graph';
import type { ObservedDisk, Output } from './disk/index.js';
import type { CompiledGraph } from './model/index.js';
import type { Settings } from './settings/index.js';
import { candidatesOf, listSources, sketchFile, type GraphCandidates } from './sources/index.js';

export interface Compilation {
  graphs: (CompiledGraph & { outputs: Output[] })[];
  diagnostics: Diagnostic[];
}

/** Stands around the work, and may answer for it with what it gave before. */
export interface Memory {
  step<Value extends { diagnostics: Diagnostic[] }>(
    name: 'list' | 'build',
    input: unknown,
    compute: () => Promise<Value>,
  ): Promise<Value>;
  eachFile<Value>(paths: string[], compute: (path: string) => Value): Value[];
}

/** List → read → plan → emit. Each step's code is loaded when it runs, so a run with nothing to do loads none. */
export async function compile(settings: Settings, disk: ObservedDisk, memory: Memory): Promise<Compilation> {
  const listing = await memory.step('list', settings, () => listSources(settings, disk));
  const candidates = candidatesOf(settings, listing, memory.eachFile(listing.sources.flat(), sketchFile));
  const built = await memory.step('build', [settings, candidates], () => build(settings, candidates, disk));
  return { graphs: built.graphs, diagnostics: [...listing.diagnostics, ...built.diagnostics] };
}

async function build(settings: Settings, input: GraphCandidates[], disk: ObservedDisk): Promise<Compilation> {
  const { readGraphs } = await import('./read/index.js');
  const { checkAbsentNames, checkSharedNames, originsOf, planGraph } = await import('./plan/index.js');
  const { emitOutputs } = await import('./emit/index.js');

  const read = await readGraphs(settings, input, disk);
  const diagnostics = [read.diagnostics, checkSharedNames(read.graphs), checkAbsentNames(read.graphs)];
  const originOf = originsOf(read.graphs, settings.root);
  const graphs = read.graphs.map((declared) => {
    const planned = planGraph(declared);
    diagnostics.push(planned.diagnostics);
    return {
      ...planned.graph,
      outputs: emitOutputs(planned.graph, declared, (task) => originOf(declared, task)),
    };
  });
  return { graphs, diagnostics: diagnostics.flat() };
}
