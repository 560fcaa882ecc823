import { GraphCode, type Diagnostic } from './diagnostic.js';
import { describePath, pathPlaces, shortestPath } from './paths.js';
import type { Edge, TaskGraph } from './task-graph.js';

/** A dense tangle has exponentially many cycles, and each search walks all of it. */
const MAX_CYCLES_PER_GROUP = 20;

/** Reports shortest cycles through a cyclic group, until each of its tasks has been shown in one. */
export function reportCycles(graph: TaskGraph, group: number[]): Diagnostic[] {
  const members = new Set(group);
  const unshown = new Set(group);
  const staysInGroup = (edge: Edge): boolean => members.has(edge.to);
  const diagnostics: Diagnostic[] = [];
  for (const start of unshown) {
    if (diagnostics.length === MAX_CYCLES_PER_GROUP) {
      diagnostics[diagnostics.length - 1].fix += ` Further cycles join these tasks to ${unshown.size} more.`;
      break;
    }
    const cycle = shortestPath(graph, start, (task) => task === start, staysInGroup)!;
    for (const edge of cycle) unshown.delete(edge.to);
    diagnostics.push({
      code: GraphCode.Cycle,
      message: `these tasks depend on each other in a cycle: ${describePath(graph, cycle)}`,
      places: pathPlaces(graph, cycle),
      fix: 'Remove one of these dependencies, or move the work that they all need into a task of its own.',
    });
  }
  return diagnostics;
}
