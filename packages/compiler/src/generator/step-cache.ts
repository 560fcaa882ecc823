import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Diagnostic } from '@factotum/graph';
import { readCache, writeCache } from '@factotum/cache';
import type { Observation, ObservedDisk, Recorded } from '../disk/index.js';
import { isError } from '../model/index.js';
import type { Memory } from '../pipeline.js';

type Outcome = { diagnostics: Diagnostic[] };

/** What one run leaves for the next. No part is trusted before it has been checked against the disk. */
interface Snapshot {
  /** Changes with every install or build of the compiler, whose other versions may read sources differently. */
  compiler: number;
  steps: Record<string, Recorded<Outcome> & { input: string }>;
  files: { paths: string[]; stamps: string[]; values: unknown[] };
}

/** Reuses a step's result for as long as its input, and all that it learnt from the disk, stay the same. */
export class StepCache implements Memory {
  private snapshot: Snapshot = {
    compiler: statSync(fileURLToPath(import.meta.url)).ctimeMs,
    steps: {},
    files: { paths: [], stamps: [], values: [] },
  };
  private hasChanged = false;

  constructor(
    private readonly disk: ObservedDisk,
    private readonly hasNextRun: boolean,
  ) {}

  get files(): string[] {
    return this.snapshot.files.paths;
  }

  get observations(): Observation[] {
    return Object.values(this.snapshot.steps).flatMap((step) => step.observations);
  }

  async step<Value extends Outcome>(
    name: string,
    given: unknown,
    compute: () => Promise<Value>,
  ): Promise<Value> {
    if (!this.hasNextRun) return compute();
    const { steps } = this.snapshot;
    const input = JSON.stringify(given);
    // Some causes of an error, such as a file's permissions, are not among the observations.
    const mayHold = steps[name]?.input === input && !steps[name].value.diagnostics.some(isError);
    if (!mayHold || !this.disk.stillHolds(steps[name])) {
      steps[name] = { input, ...(await this.disk.record(compute)) };
      this.hasChanged = true;
    }
    return steps[name].value as Value;
  }

  eachFile<Value>(paths: string[], compute: (path: string) => Value): Value[] {
    if (!this.hasNextRun) return paths.map(compute);
    const known = this.snapshot.files;
    let positions: Map<string, number> | undefined;
    const stamps = paths.map((path) => this.disk.ask('stamp', path));
    const values = paths.map((path, index) => {
      if (known.paths[index] !== path) positions ??= new Map(known.paths.map((each, at) => [each, at]));
      const before = positions ? (positions.get(path) ?? -1) : index;
      if (known.stamps[before] === stamps[index]) return known.values[before] as Value;
      this.hasChanged = true;
      return compute(path);
    });
    this.snapshot.files = { paths, stamps, values };
    return values;
  }

  forget(step: string): void {
    if (step in this.snapshot.steps) this.snapshot.steps[step].input = '';
  }

  load(path: string): void {
    const stored = JSON.parse(readCache(path)?.toString() ?? '{}') as Snapshot;
    if (stored.compiler === this.snapshot.compiler) this.snapshot = stored;
  }

  save(path: string): void {
    if (this.hasChanged) writeCache(path, Buffer.from(JSON.stringify(this.snapshot)));
  }
}
