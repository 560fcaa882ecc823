import type { Diagnostic, Plan } from '@factotum/graph';
import type { Phase } from '@factotum/runtime';
import type { TaskDeclaration } from './task-declaration.js';

/** A task, with what its place in the graph means for it. In a graph with errors, only its own options count. */
export interface GeneratedTask extends TaskDeclaration {
  /** Its own phase, except that a gated task which requires a deferred one is deferred too. */
  phase: Phase;
  /** Its own gate first, then those of all that it requires. */
  gates: string[];
  /** How the generated module gets its class: by a static import, by `import()`, or not at all. */
  loading: 'static' | 'dynamic' | 'none';
}

export interface CompiledGraph {
  /** Its key under `graphs` in the config file, or `'default'`. */
  name: string;
  /** The path of its module. */
  out: string;
  isStreamed: boolean;
  /** In launch order, if there is a plan. */
  tasks: GeneratedTask[];
  /** Absent when the tasks do not fit together. */
  plan?: Plan;
  /** With streamed loading, the tasks' indexes, the first to load first. */
  loadOrder?: number[];
  /** For each file that exports a shared object behind a lazy phase or a gate, the importers that leave it unchanged. */
  clearedImporters?: Record<string, string[]>;
}

export type OutputStatus = 'written' | 'unchanged' | 'stale';

export interface GeneratedGraph extends CompiledGraph {
  /** The tasks' names, in launch order. */
  order: string[];
  outputs: { path: string; status: OutputStatus }[];
}

export interface InspectResult {
  /** The folder to which the diagnostics' files are relative. */
  root: string;
  graphs: CompiledGraph[];
  /** The errors. */
  diagnostics: Diagnostic[];
  /** What was left out, and fails nothing. */
  warnings: Diagnostic[];
}

export interface GenerateResult extends InspectResult {
  ok: boolean;
  /** Empty when the sources have errors. */
  graphs: GeneratedGraph[];
}

/** The absolute paths whose change can change a run's result. */
export interface Inputs {
  /** Folders whose entries were listed. */
  folders: Set<string>;
  files: Set<string>;
  /** Paths that were looked for and not found. */
  absent: Set<string>;
  /** The files to generate, whether or not the run got as far as writing them. */
  outputs: Set<string>;
}
