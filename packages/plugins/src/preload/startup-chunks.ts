import { realpathSync } from 'node:fs';
import type { GeneratedGraph, GeneratedTask, GenerateResult } from '@factotum/compiler';
import { chunksLoadedFor, chunksLoadedWith, reach, wayTo, type Bundle, type Chunk } from '../bundle/index.js';

/** The graphs that stream their tasks, by the real path of each one's generated module. */
export const streamedGraphs = ({ graphs }: GenerateResult): Map<string, GeneratedGraph> =>
  new Map(
    graphs
      .filter(({ isStreamed, outputs }) => isStreamed && outputs.length > 0)
      .map((graph) => [realpathSync(graph.out), graph]),
  );

/** The further chunks that a streamed startup imports once these have loaded, the most urgent first. */
export function startupChunks(bundle: Bundle, result: GenerateResult, loaded: Chunk[]): Chunk[] {
  const atHand = chunksLoadedWith(bundle.chunks, loaded);
  const modulesAtHand = new Set([...atHand.keys()].flatMap(({ modules }) => modules));
  const taskModules = [...streamedGraphs(result)]
    .filter(([generated]) => modulesAtHand.has(generated))
    .flatMap(([generated, graph]) => {
      const imports = bundle.imports.get(generated) ?? [];
      const bySpecifier = new Map(imports.map(({ specifier, module }) => [specifier, module]));
      return startupTasks(graph).flatMap(({ classImport }) => bySpecifier.get(classImport!.specifier) ?? []);
    });

  const needed = chunksLoadedFor(bundle.chunks, taskModules);
  const places = new Map(Array.from(needed.keys(), (chunk, place) => [chunk, place]));
  // A task cannot start without what its chunk imports, so that is as urgent as the task.
  const rank = (chunk: Chunk): number => places.get(wayTo(chunk, needed)[0])!;
  return [...needed.keys()].filter((chunk) => !atHand.has(chunk)).sort((a, b) => rank(a) - rank(b));
}

/** The tasks that `launchAll()` imports, the first to load first. */
function startupTasks({ tasks, plan, loadOrder = [] }: GeneratedGraph): GeneratedTask[] {
  const own = [...tasks.keys()].filter(
    (task) => tasks[task].phase === 'startup' && tasks[task].gates.length === 0,
  );
  const needed = reach(own, (task) => [...plan!.requires[task]]);
  return loadOrder
    .filter((task) => needed.has(task) && tasks[task].loading === 'dynamic')
    .map((task) => tasks[task]);
}
