import type { LaunchGraph, LaunchPlan } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { launchNameOf, type ITask } from './task.js';

export interface Registry {
  plan: LaunchPlan;
  /** By index, whether a task may run: all of a whole graph do, and of a list only those in it. */
  included: boolean[];
  /** By index, the instances that a list or `overrides` gave. */
  supplied: (ITask | undefined)[];
  /** Throws for a name that no graph has. */
  indexOf: (name: string) => number;
  add: (graph: LaunchGraph, list?: readonly ITask[]) => void;
  /** Takes in the `overrides`, and throws if some task could not be launched. */
  check: (options: LauncherOptions) => void;
}

/** Joins a launcher's graphs into one plan, in which one name is one task. */
export function createRegistry(): Registry {
  const plan: LaunchPlan = { names: [], requires: [], follows: [], dependents: [], waits: [], tasks: [] };
  const indexes = new Map<string, number>();
  const included: boolean[] = [];
  const supplied: (ITask | undefined)[] = [];
  const listed: ITask[] = [];

  function indexOf(name: string): number {
    const task = indexes.get(name);
    if (task === undefined) throw new Error(`No task is named "${name}"`);
    return task;
  }

  function add(graph: LaunchGraph, list?: readonly ITask[]): void {
    const known = indexes.size;
    // The usual launcher has one graph, whose edges serve as they are.
    if (!known) Object.assign(plan, graph, { tasks: [] });
    graph.names.forEach((name, own) => {
      const task = indexes.get(name) ?? indexes.size;
      const entry = graph.tasks[own];
      indexes.set(name, task);
      plan.tasks[task] ??= typeof entry === 'function' ? { taskClass: entry } : entry;
      included[task] ||= !list;
      if (known) link(graph, own, task, known);
    });
    list?.forEach((instance) => listed.push(instance));
  }

  function link(graph: LaunchGraph, own: number, task: number, known: number): void {
    const [requires, follows] = [graph.requires, graph.follows].map((edges) =>
      edges[own]
        .map((other) => indexOf(graph.names[other]))
        .filter((other) => task >= known || other >= known),
    );
    plan.names[task] = graph.names[own];
    plan.dependents[task] ??= [];
    plan.requires[task] ??= requires;
    // A task of an earlier graph gains an edge when a new task is `before` it.
    plan.follows[task] = follows.concat(plan.follows[task] ?? []);
    plan.waits[task] = plan.requires[task].length + plan.follows[task].length;
    for (const other of follows.concat(task < known ? [] : requires)) plan.dependents[other].push(task);
  }

  function check({ overrides = {}, instantiate }: LauncherOptions): void {
    for (const instance of listed) {
      const task = indexOf(launchNameOf(instance));
      included[task] = true;
      supplied[task] ??= instance;
    }
    for (const [name, instance] of Object.entries(overrides)) supplied[indexOf(name)] = instance;
    const problems: string[] = [];
    plan.tasks.forEach(({ needsInstance }, task) => {
      if (!included[task]) return;
      if (needsInstance && !supplied[task] && !instantiate) {
        problems.push(`"${plan.names[task]}" must be given through the list, overrides or instantiate`);
      }
      if (listed.length === 0) return;
      for (const other of plan.requires[task]) {
        if (!included[other]) problems.push(`"${plan.names[task]}" needs "${plan.names[other]}" in the list`);
      }
    });
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  return { plan, included, supplied, indexOf, add, check };
}
