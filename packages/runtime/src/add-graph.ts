import type { LaunchGraph, LaunchPlan } from './launch-graph.js';
import { refuse } from './refuse.js';

/**
 * Adds a graph's tasks, or only the listed ones, to a launcher's plan, in which one name is one task.
 * Adding them again changes nothing.
 */
export function addGraph(
  plan: LaunchPlan,
  indexes: Map<string, number>,
  graph: LaunchGraph,
  listed?: Map<string, unknown>,
): void {
  const places: number[] = [];
  // The usual launcher has one whole graph, whose edges serve as they are.
  const asItIs = !listed && !indexes.size && Object.assign(plan, graph, { tasks: [] });
  graph.names.forEach((name, own) => {
    if (listed && !listed.has(name)) return;
    const task = (places[own] = indexes.get(name) ?? indexes.size);
    const entry = graph.tasks[own];
    plan.tasks[task] ??= typeof entry === 'function' ? { taskClass: entry } : entry;
    if (!asItIs) {
      plan.names[task] = name;
      plan.requires[task] ??= graph.requires[own].map(
        (other) => places[other] ?? refuse(`${name} needs ${graph.names[other]} in the list`),
      );
      // A task that is already there gains an edge when a new one is `before` it.
      plan.follows[task] = graph.follows[own]
        .flatMap((other) => places[other] ?? [])
        .concat(plan.follows[task] ?? []);
    }
    indexes.set(name, task);
  });
}
