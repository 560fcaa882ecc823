// When two graphs on one launcher have a name, only the first one's task runs. So both must mean the same task.
import type { TaskEntry, TaskOrigin } from './launch-graph.js';
import { refuse } from './refuse.js';

/** What one graph has under a name. */
interface Claim {
  entry: TaskEntry;
  origin?: TaskOrigin;
}

export type SharedName = [name: string, first: Claim, second: Claim];

/** Two apps from one template agree in every name. Only a class of its own that both graphs hold shows that they are one. */
export function checkSameTasks(shared: SharedName[]): void {
  let isOneApp = false;
  let unloaded: string | undefined;
  for (const [name, { entry, origin: one }, { entry: second, origin: other }] of shared) {
    if (!one || !other) continue;
    const isApp = one.isApp || other.isApp;
    if (entry.taskClass && entry.taskClass === second.taskClass) {
      if ([one, other].every(({ isApp, isOutside }) => isApp && !isOutside)) isOneApp = true;
      continue;
    }
    if (one.packageName !== other.packageName)
      refuse(`${name} is a task of ${one.packageName} and of ${other.packageName}. Rename one.`);
    if (!one.project || !other.project) continue;
    if (one.project !== other.project) {
      refuse(
        `${name} is a task of two projects or graphs, each in ${one.packageName}. Rename one. If they are one task, generate its graphs in one run, or its package with --library.`,
      );
    }
    if (isApp && entry.taskClass && second.taskClass) refuseCopy(name);
    if (isApp) unloaded = name;
  }
  if (unloaded && !isOneApp) refuseCopy(unloaded);
}

function refuseCopy(name: string): never {
  refuse(
    `${name} came again, from a copy or another graph of its app, or from an app just like it. If they are one task, set "allowCopies": true in factotum.config.json. If not, use createLauncher().`,
  );
}
