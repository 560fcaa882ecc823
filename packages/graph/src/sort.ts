import type { TaskGraph } from './task-graph.js';

export interface SortedGraph {
  /** Every task, after all that it waits for (cycles aside), and otherwise in the declared order. */
  order: number[];
  /** Each group of tasks that all wait for each other. */
  cyclicGroups: number[][];
}

/** Sorts a graph and finds its cycles in one pass: Tarjan's algorithm, with its own stack so that no depth overflows. */
export function sortGraph({ edges }: Pick<TaskGraph, 'edges'>): SortedGraph {
  const order: number[] = [];
  const cyclicGroups: number[][] = [];
  const PLACED = edges.length + 1;
  const visitNumber = new Int32Array(edges.length);
  const earliestReached = new Int32Array(edges.length);
  const nextEdge = new Int32Array(edges.length);
  const unplaced: number[] = [];
  const trail: number[] = [];
  let visits = 0;

  const enter = (task: number): void => {
    visitNumber[task] = earliestReached[task] = ++visits;
    unplaced.push(task);
    trail.push(task);
  };

  for (let root = 0; root < edges.length; root++) {
    if (visitNumber[root] === 0) enter(root);
    while (trail.length > 0) {
      const task = trail[trail.length - 1];
      if (nextEdge[task] < edges[task].length) {
        const { to } = edges[task][nextEdge[task]];
        if (visitNumber[to] === 0) enter(to);
        else {
          earliestReached[task] = Math.min(earliestReached[task], earliestReached[to]);
          nextEdge[task]++;
        }
        continue;
      }
      trail.pop();
      if (earliestReached[task] !== visitNumber[task]) continue;
      const group = unplaced.splice(unplaced.lastIndexOf(task));
      for (const member of group) {
        earliestReached[member] = PLACED;
        order.push(member);
      }
      if (group.length > 1) cyclicGroups.push(group.sort((a, b) => a - b));
    }
  }
  return { order, cyclicGroups: cyclicGroups.sort((a, b) => a[0] - b[0]) };
}
