import { resolve } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import type { Analysis, AnalysisInput } from './analyze.js';
import { cachePath } from './disk/cache-file.js';
import { ObservedDisk, type Recorded } from './disk/observed-disk.js';
import { writeOutputs } from './disk/write-outputs.js';
import type { LoadedFile } from './modules/source-files.js';
import { stillValid, type Readings } from './readings.js';
import { inReadingOrder, type GenerateResult, type Inputs, type InspectResult } from './result.js';
import { defaultOutput, loadSettings, type GenerateOptions, type Settings } from './settings/settings.js';
import {
  differs,
  loadSnapshot,
  saveSnapshot,
  type RenderedGraph,
  type Snapshot,
  type Step,
} from './snapshot.js';
import { sketchFile, type Sketch } from './sources/sketch.js';

/**
 * The pipeline: list → sketch → analyze → write. Each step is skipped while what it relied on is unchanged, and its
 * code is loaded only when it runs, so that a run with nothing to do loads neither fast-glob nor TypeScript.
 */
export class Generator {
  private readonly disk = new ObservedDisk();
  private outputs = new Set<string>();
  private snapshot?: Snapshot;
  private settings?: Settings;
  private loaded?: Map<string, LoadedFile>;
  private readings?: Recorded<Readings>;
  private analysisObservations: Step<unknown>['observations'] = [];

  /** With `runsOnce`, nothing is kept in memory for a next run. */
  constructor(
    private readonly options: GenerateOptions = {},
    private readonly runsOnce = false,
  ) {
    if (!runsOnce) this.loaded = new Map();
  }

  /**
   * Generates. Run one at a time. A watcher that has seen every change to `inputs()` since the last run may pass the
   * changed paths, and then nothing else is checked again.
   */
  async run(changed?: Iterable<string>): Promise<GenerateResult> {
    const isFirstRun = this.snapshot === undefined;
    const settings = await this.start(changed);
    const { root } = settings;
    if (settings.diagnostics.length > 0)
      return { ok: false, root, graphs: [], diagnostics: settings.diagnostics };

    // Later runs start from memory, and storing each of them would slow a watcher down.
    const stored = isFirstRun && this.options.cache !== false ? this.cacheFile(settings) : undefined;
    const previous = this.snapshot ?? (stored === undefined ? undefined : loadSnapshot(stored));
    const { snapshot, input, diagnostics } = await this.scan(settings, previous);
    this.outputs = new Set(input.graphs.map(({ out }) => out));
    const step = await this.analysisStep(
      input,
      previous?.graphs,
      ({ name, order, outputs }) => ({ name, order, outputs }),
      diagnostics,
    );
    snapshot.graphs = step.kept;
    this.snapshot = snapshot;

    if (stored !== undefined && differs(snapshot, previous)) saveSnapshot(stored, snapshot);
    if (diagnostics.length > 0)
      return { ok: false, root, graphs: [], diagnostics: inReadingOrder(diagnostics) };
    return this.write(root, step.graphs);
  }

  /** Reads the tasks and writes no output. It gives what it could read even when there are errors. */
  async inspect(): Promise<InspectResult> {
    const settings = await this.start();
    const { root } = settings;
    if (settings.diagnostics.length > 0) return { root, graphs: [], diagnostics: settings.diagnostics };
    // A cache of its own, since a run that generates would only be slowed by loading the tasks.
    const stored = this.options.cache === false ? undefined : `${this.cacheFile(settings)}-tasks`;
    const previous = stored === undefined ? undefined : loadSnapshot(stored);
    const { snapshot, input, diagnostics } = await this.scan(settings, previous);
    const { graphs, kept } = await this.analysisStep(
      input,
      previous?.tasks,
      ({ name, tasks }) => ({ name, tasks }),
      diagnostics,
    );
    snapshot.tasks = kept;
    if (stored !== undefined && differs(snapshot, previous)) saveSnapshot(stored, snapshot);
    return { root, graphs, diagnostics: inReadingOrder(diagnostics) };
  }

  /** All that the last run relied on. */
  inputs(): Inputs {
    const listings = this.snapshot?.listings;
    const inputs: Inputs = { folders: new Set(), files: new Set(), absent: new Set(), outputs: this.outputs };
    for (const [question, path, answer] of [
      ...(listings?.observations ?? []),
      ...this.analysisObservations,
    ]) {
      if (answer === '') inputs.absent.add(path);
      else if (question === 'entries') inputs.folders.add(path);
      else if (question === 'stamp' || answer === 'file') inputs.files.add(path);
    }
    for (const { sources } of listings?.value ?? []) for (const source of sources) inputs.files.add(source);
    const config = this.settings?.configPath;
    if (config !== undefined) (this.disk.isFile(config) ? inputs.files : inputs.absent).add(config);
    return inputs;
  }

  private async start(changed?: Iterable<string>): Promise<Settings> {
    this.disk.forget(changed);
    return (this.settings = await loadSettings(this.options));
  }

  private cacheFile({ root, configPath }: Settings): string {
    const { cwd = '.', include, out, library } = this.options;
    return cachePath(JSON.stringify([resolve(cwd), configPath, include ?? [], out, Boolean(library)]), root);
  }

  private reusable<Value>(step: Step<Value> | undefined, input: string): Step<Value> | undefined {
    return step?.input === input && this.disk.stillHolds(step) ? step : undefined;
  }

  /** Lists the sources, and picks those that may hold tasks. */
  private async scan(
    { root, library, graphs }: Settings,
    previous?: Snapshot,
  ): Promise<{ snapshot: Snapshot; input: AnalysisInput; diagnostics: Diagnostic[] }> {
    const key = JSON.stringify([root, graphs]);
    let listings = this.reusable(previous?.listings, key);
    if (!listings) {
      const { listSources } = await import('./sources/list-sources.js');
      listings = {
        input: key,
        ...this.disk.record(() => graphs.map((graph) => listSources(root, graph, this.disk))),
      };
    }
    const snapshot = { listings, ...this.sketchSources(listings, previous) };
    let next = 0;
    const inputs = listings.value.map(({ sources }, index) => {
      const candidates: [string, Sketch][] = [];
      for (const path of sources) {
        const sketch = snapshot.sketches[next++];
        if (sketch) candidates.push([path, sketch]);
      }
      return { ...graphs[index], out: graphs[index].out ?? defaultOutput(root, sources), candidates };
    });
    const diagnostics = listings.value.flatMap((listing) => listing.diagnostics);
    return { snapshot, input: { root, library, graphs: inputs }, diagnostics };
  }

  private sketchSources(
    listings: Snapshot['listings'],
    previous?: Snapshot,
  ): Pick<Snapshot, 'stamps' | 'sketches'> {
    const pathsOf = (step: Snapshot['listings']): string[] =>
      step?.value.flatMap(({ sources }) => sources) ?? [];
    const paths = pathsOf(listings);
    const isSameList = listings === previous?.listings;
    const movedFrom = isSameList
      ? undefined
      : new Map(pathsOf(previous?.listings).map((path, index) => [path, index]));
    let isUnchanged = isSameList;
    const needsStamps = !this.runsOnce || this.options.cache !== false;
    const stamps = needsStamps ? paths.map((path) => this.disk.ask('stamp', path)) : [];
    const sketches = paths.map((path, index) => {
      const before = movedFrom ? (movedFrom.get(path) ?? -1) : index;
      if (previous && previous.stamps[before] === stamps[index]) return previous.sketches[before];
      isUnchanged = false;
      return sketchFile(path);
    });
    return { stamps: isUnchanged ? previous!.stamps : stamps, sketches };
  }

  /** Takes over the stored step, or else analyzes and adds to `diagnostics`. `kept` is what a later run may take over. */
  private async analysisStep<Graph>(
    input: AnalysisInput,
    stored: Step<Graph[]> | undefined,
    pick: (graph: Analysis['graphs'][number]) => Graph,
    diagnostics: Diagnostic[],
  ): Promise<{ graphs: Graph[]; kept?: Step<Graph[]> }> {
    const key = JSON.stringify(input);
    const reused = this.reusable(stored, key);
    if (reused) {
      this.analysisObservations = reused.observations;
      return { graphs: reused.value, kept: reused };
    }
    const analysis = await this.analyze(input);
    const graphs = analysis.graphs.map(pick);
    for (const diagnostic of analysis.diagnostics) diagnostics.push(diagnostic);
    // Some causes of an error, such as a file's permissions, are not among the observations.
    if (diagnostics.length > 0) return { graphs };
    return { graphs, kept: { input: key, value: graphs, observations: this.analysisObservations } };
  }

  private async analyze(input: AnalysisInput): Promise<Analysis> {
    const { analyze } = await import('./analyze.js');
    const known = this.readings && stillValid(this.readings, this.disk);
    const { value, observations } = this.disk.record(() => analyze(input, this.disk, this.loaded, known));
    if (value.readings) this.readings = { value: value.readings, observations };
    this.loaded &&= value.loaded;
    this.analysisObservations = observations;
    return value;
  }

  private async write(root: string, rendered: RenderedGraph[]): Promise<GenerateResult> {
    const allOutputs = rendered.flatMap(({ outputs }) => outputs);
    this.outputs = new Set(allOutputs.map(({ path }) => path));
    const { statuses, diagnostics } = await writeOutputs(allOutputs, root, this.options.check ?? false);
    this.disk.forget(allOutputs.filter((_, index) => statuses[index] === 'written').map(({ path }) => path));
    const graphs = rendered.map(({ name, order, outputs }) => ({
      name,
      order,
      outputs: outputs.map((output) => ({ path: output.path, status: statuses[allOutputs.indexOf(output)] })),
    }));
    return { ok: diagnostics.length === 0, root, graphs, diagnostics };
  }
}
