import { extname, join, resolve, sep } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { isWithin, relativePosix, unreadable, type ObservedDisk } from '../disk/index.js';
import { Code, problem } from '../model/index.js';
import { Ohpm, Packages } from '../packages/index.js';
import { DEFAULT_OUTPUT_NAME, defaultOutput, HARMONY_SOURCES, isHarmonyModule } from '../settings/index.js';
import type { GraphSettings, Setting, Settings } from '../settings/index.js';
import { SOURCE, Walker, withoutCompiledCopies } from './walker.js';

/** Finds the files that may hold a graph's tasks. */
export function listGraph(
  { root, target }: Pick<Settings, 'root' | 'target'>,
  graph: GraphSettings,
  disk: ObservedDisk,
  diagnostics: Diagnostic[],
): string[] {
  const walker = new Walker(disk);
  const search = ({ base, value, location }: Setting & { base: string }): string[] | undefined => {
    try {
      return walker.find(base, value);
    } catch (error) {
      const message = `${JSON.stringify(value)} cannot be searched: ${(error as Error).message}`;
      const fix = 'Make it readable, or name only the folders that hold tasks.';
      diagnostics.push(problem(Code.UnreadableFile, message, fix, location));
      return undefined;
    }
  };

  const found = new Set<string>();
  for (const entry of graph.include) {
    const matches = search(entry);
    for (const match of matches ?? []) found.add(match);
    if (matches?.length !== 0) continue;
    // A folder that is empty now may have held the last task.
    if (disk.isFolder(resolve(entry.base, entry.value)) && disk.isFile(graph.out ?? defaultOutput(root, [])))
      continue;
    const message = `no source file matches ${JSON.stringify(entry.value)}`;
    const fix = `Name the folders, files or globs that hold the tasks, starting from ${entry.base}. Tests and declaration files do not count.`;
    diagnostics.push(problem(Code.NoSources, message, fix, entry.location));
  }

  try {
    // In a HarmonyOS module, the tasks of the local modules that it depends on belong to its graph.
    const packages = new Packages(disk);
    const ohpm = new Ohpm(disk, packages, target);
    const home = isHarmonyModule(root) ? packages.around(root) : undefined;
    for (const module of home ? [...(graph.isDefaultScan ? [home] : []), ...ohpm.localModulesOf(home)] : []) {
      const targetRoots = ohpm.sourceRootsOf(module);
      for (const value of [join(module.folder, HARMONY_SOURCES), ...targetRoots])
        for (const match of search({ base: root, value }) ?? []) found.add(match);
    }
  } catch (error) {
    diagnostics.push(unreadable(error, root));
  }

  const excludedPaths = graph.exclude.map(({ base, value }) => resolve(base, value.replace(/\/\*\*$/, '')));
  for (const link of walker.dangling) {
    if (excludedPaths.some((excluded) => isWithin(excluded, link))) continue;
    const message = `${relativePosix(root, link)} is a link that leads nowhere, so any tasks behind it would be lost`;
    const fix = 'Restore its target, delete it, or list its path under "exclude" in factotum.config.json.';
    const mayBeSource = extname(link) === '' || SOURCE.test(link);
    diagnostics.push({ ...problem(Code.DanglingLink, message, fix), isWarning: !mayBeSource });
  }

  for (const match of graph.exclude.flatMap((entry) => search(entry) ?? [])) found.delete(match);
  const outputName = sep + join(DEFAULT_OUTPUT_NAME) + '.';
  const sources = withoutCompiledCopies(found).filter(
    (path) => path !== graph.out && !path.includes(outputName),
  );
  return walker.withoutAliases(sources).sort();
}
