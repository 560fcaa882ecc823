import { resolve } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { relativePosix } from './disk/paths.js';
import type { OutputStatus } from './disk/write-outputs.js';
import type { TaskDeclaration } from './task-declaration.js';

export interface GeneratedGraph {
  /** Its key under `graphs` in the config file, or `'default'`. */
  name: string;
  /** The tasks' names, in launch order. */
  order: string[];
  outputs: { path: string; status: OutputStatus }[];
}

export interface GenerateResult {
  ok: boolean;
  /** The folder to which the diagnostics' files are relative. */
  root: string;
  /** Empty when the sources have errors. */
  graphs: GeneratedGraph[];
  diagnostics: Diagnostic[];
}

export interface InspectResult {
  root: string;
  graphs: { name: string; tasks: TaskDeclaration[] }[];
  diagnostics: Diagnostic[];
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

/** Sorts diagnostics by place, and drops the repeats that a file shared by two graphs gives. */
export function inReadingOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  const distinct = new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic]));
  const nowhere = { file: '', line: 0, column: 0 };
  return [...distinct.values()].sort(({ places: [a = nowhere] }, { places: [b = nowhere] }) => {
    if (a.file !== b.file) return a.file < b.file ? -1 : 1;
    return a.line - b.line || a.column - b.column;
  });
}

const MAX_PRINTED = 100;

/** A result's diagnostics as `factotum-gen` prints them, with code frames and with paths that start at `cwd`. */
export async function formatErrors(
  { root, diagnostics }: Pick<GenerateResult, 'root' | 'diagnostics'>,
  { colour = false, cwd = process.cwd() }: { colour?: boolean; cwd?: string } = {},
): Promise<string> {
  const [{ formatDiagnostics }, { ts }] = await Promise.all([
    import('@factotum/graph/format'),
    import('./typescript.js'),
  ]);
  const shown = diagnostics.slice(0, MAX_PRINTED).map((diagnostic) => ({
    ...diagnostic,
    places: diagnostic.places.map((place) => ({
      ...place,
      file: relativePosix(cwd, resolve(root, place.file)),
    })),
  }));
  const text = formatDiagnostics(shown, {
    colour,
    readSource: (file) => ts.sys.readFile(resolve(cwd, file)),
  });
  const more = diagnostics.length - shown.length;
  return more > 0 ? `${text}\n\n… and ${more} more. factotum-gen --json lists them all.` : text;
}
