import { createHash } from 'node:crypto';
import type { TaskOrigin } from '@factotum/runtime';
import { relativePosix } from '../disk/index.js';
import type { SourceGraph, TaskDeclaration } from '../model/index.js';

const NO_NAME = 'a package with no name';
const FINGERPRINT_LENGTH = 12;

/**
 * Gives the origin of each task in these graphs, which are all that one run generates. It rests only on names and
 * relative paths, so it is the same on every machine, and after an edit inside a task.
 */
export function originsOf(
  graphs: SourceGraph[],
  root: string,
): (graph: SourceGraph, task: TaskDeclaration) => TaskOrigin {
  // For each of the project's own tasks, the modules that hold it.
  const holders = new Map<string, string>();
  for (const { out, tasks } of graphs) {
    const module = relativePosix(root, out);
    for (const key of tasks.filter(({ isImported }) => !isImported).map(keyOf))
      holders.set(key, `${holders.get(key) ?? ''}${module}\n`);
  }
  const groups = new Map<string, string[]>();
  for (const [key, modules] of holders) if (!groups.get(modules)?.push(key)) groups.set(modules, [key]);
  const fingerprints = new Map(
    Array.from(groups, ([modules, keys]) => {
      // Two versions of a library may differ in their tasks and files, and still share a task.
      return [modules, { ofLibrary: hash(modules), ofApp: hash(modules + keys.sort().join('\n')) }];
    }),
  );

  return ({ copies }, task) => {
    const packageName = task.packageName || NO_NAME;
    if (task.isImported) return { packageName };
    const { ofLibrary, ofApp } = fingerprints.get(holders.get(keyOf(task))!)!;
    if (copies === 'versions') return { packageName, project: ofLibrary };
    if (copies === 'identical') return { packageName, project: ofApp };
    const isOutside = task.location.file.startsWith('../');
    return { packageName, project: ofApp, isApp: true, ...(isOutside && { isOutside }) };
  };
}

const keyOf = ({ name, location, className }: TaskDeclaration): string =>
  JSON.stringify([name, location.file, className]);

const hash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, FINGERPRINT_LENGTH);
