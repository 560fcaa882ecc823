// When two graphs on one launcher have a name, only the first one's task runs. So both must mean the same task.
import type { TaskEntry, TaskOrigin } from './launch-graph.js';
import { warn } from './platform.js';
import { refuse } from './refuse.js';

/** What one graph has under a name. */
interface Claim {
  entry: TaskEntry;
  origin?: TaskOrigin;
}

/** Throws if these are two tasks. Gives whether that is in doubt, since two evaluations of a module look like two such projects. */
export function checkSameTask(name: string, first: Claim, second: Claim): boolean {
  const { origin: one, entry } = first;
  const { origin: other } = second;
  if (!one || !other || (entry.taskClass && entry.taskClass === second.entry.taskClass)) return false;
  if (one.packageName !== other.packageName)
    refuse(`${name} is a task of ${one.packageName} and of ${other.packageName}. Rename one.`);
  if (one.project && other.project && one.project !== other.project) {
    refuse(
      `${name} is a task of two projects or graphs, each in ${one.packageName}. Rename one. If they are one task, generate its graphs in one run, or its package with --library.`,
    );
  }
  return !!one.appModule && one.appModule === other.appModule;
}

export function warnOfDoubles(names: string[]): void {
  warn(
    `${names.join(', ')} came again from a second copy of a generated module, or from a project just like the first. Only the first one's tasks run.`,
  );
}
