import type { Diagnostic } from '@factotum/graph';
import type { ObservedDisk } from '../disk/index.js';
import { defaultOutput, type GraphSettings, type Settings } from '../settings/index.js';
import type { Sketch } from './sketch.js';

export { sketchFile, type Sketch } from './sketch.js';
export { isSource, SKIPPED_FOLDERS, withoutCompiledCopies } from './walker.js';

export interface Listing {
  /** For each graph, absolute paths in an order that is free of locale and of the disk. */
  sources: string[][];
  diagnostics: Diagnostic[];
}

/** A graph's settings, and those of its files that may hold tasks. */
export interface GraphCandidates extends GraphSettings {
  out: string;
  files: [path: string, sketch: Sketch][];
}

/** Finds each graph's sources. */
export async function listSources(
  settings: Pick<Settings, 'root' | 'target' | 'graphs'>,
  disk: ObservedDisk,
): Promise<Listing> {
  const { listGraph } = await import('./list-graph.js');
  const diagnostics: Diagnostic[] = [];
  const sources = settings.graphs.map((graph) => listGraph(settings, graph, disk, diagnostics));
  return { sources, diagnostics };
}

/** `sketches` has one for each source of each graph. */
export function candidatesOf(
  { root, graphs }: Settings,
  { sources }: Listing,
  sketches: Sketch[],
): GraphCandidates[] {
  let next = 0;
  return graphs.map((graph, index) => {
    const files: GraphCandidates['files'] = [];
    for (const path of sources[index]) {
      const sketch = sketches[next++];
      if (sketch) files.push([path, sketch]);
    }
    return { ...graph, out: graph.out ?? defaultOutput(root, sources[index]), files };
  });
}
