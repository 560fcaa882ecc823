import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCache, writeCache } from './disk/cache-file.js';
import type { Recorded } from './disk/observed-disk.js';
import type { Output } from './disk/write-outputs.js';
import type { InspectResult } from './result.js';
import type { Listing } from './sources/list-sources.js';
import type { Sketch } from './sources/sketch.js';

export interface RenderedGraph {
  name: string;
  order: string[];
  outputs: Output[];
}

/** A step's result, which holds for the same `input` and for as long as its observations do. */
export type Step<Value> = Recorded<Value> & { input: string };

/** What one run leaves for the next. No part is trusted before it has been checked against the disk. */
export interface Snapshot {
  listings?: Step<Listing[]>;
  /** Each source's stamp and sketch, in the order of `listings`. */
  stamps: string[];
  sketches: Sketch[];
  /** What generating gave, or what inspecting did. */
  graphs?: Step<RenderedGraph[]>;
  tasks?: Step<InspectResult['graphs']>;
}

/** Whether a run has redone any step, rather than taking it over. */
export function differs(snapshot: Snapshot, previous: Snapshot | undefined): boolean {
  return (['listings', 'stamps', 'graphs', 'tasks'] as const).some(
    (part) => snapshot[part] !== previous?.[part],
  );
}

/** Changes with every install or build of the compiler, whose other versions may read sources differently. */
function compilerIdentity(): string {
  const { size, ctimeMs } = statSync(fileURLToPath(import.meta.url));
  return `${size} ${ctimeMs}`;
}

export function loadSnapshot(path: string): Snapshot | undefined {
  const content = readCache(path);
  const stored = content && (JSON.parse(content.toString()) as { compiler: string; snapshot: Snapshot });
  return stored?.compiler === compilerIdentity() ? stored.snapshot : undefined;
}

export function saveSnapshot(path: string, snapshot: Snapshot): void {
  writeCache(path, Buffer.from(JSON.stringify({ compiler: compilerIdentity(), snapshot })));
}
