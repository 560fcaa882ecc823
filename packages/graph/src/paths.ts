import { placeAt, type Place } from './diagnostic.js';
import { describeEdge, type Edge, type TaskGraph } from './task-graph.js';

/** The fewest edges, at least one, by which `from` waits for a task that `isGoal` accepts. */
export function shortestPath(
  { edges }: Pick<TaskGraph, 'edges'>,
  from: number,
  isGoal: (task: number) => boolean,
  mayFollow: (edge: Edge) => boolean = () => true,
): Edge[] | undefined {
  const reachedBy = new Map<number, Edge>();
  const frontier = [from];
  for (const task of frontier) {
    for (const edge of edges[task]) {
      if (reachedBy.has(edge.to) || !mayFollow(edge)) continue;
      if (isGoal(edge.to)) {
        const path = [edge];
        for (let at = task; at !== from; at = path[path.length - 1].from) path.push(reachedBy.get(at)!);
        return path.reverse();
      }
      reachedBy.set(edge.to, edge);
      frontier.push(edge.to);
    }
  }
  return undefined;
}

const MAX_NAMES_IN_A_LINE = 24;

/** A path as "A → B → C", with the middle of a very long one left out. */
export function describePath({ tasks }: TaskGraph, path: Edge[]): string {
  const names = [path[0].from, ...path.map((edge) => edge.to)].map((task) => tasks[task].name);
  const excess = names.length - MAX_NAMES_IN_A_LINE;
  if (excess > 1) names.splice(MAX_NAMES_IN_A_LINE / 2, excess, `… ${excess} more …`);
  return names.join(' → ');
}

/** Where each edge of a path was written. */
export function pathPlaces(graph: TaskGraph, path: Edge[]): Place[] {
  return path.flatMap((edge) => placeAt(edge.location, describeEdge(graph, edge)));
}
