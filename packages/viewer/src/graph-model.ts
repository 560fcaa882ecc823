import type { Edge, SourceLocation } from '@factotum/graph';
import { sortGraph } from '@factotum/graph/sort';

/** What a drawing shows of a task. */
export interface ModelTask {
  name: string;
  /** Absent means `'startup'`. */
  phase?: 'startup' | 'deferred' | 'lazy';
  gates?: readonly string[];
  critical?: boolean;
  location?: SourceLocation;
}

/** A graph to draw, as plain data. It may have cycles. */
export interface GraphModel<Task extends ModelTask = ModelTask> {
  tasks: Task[];
  /** For each task, one edge to each task that it waits for. */
  edges: Edge[][];
}

/** What follows from a graph's edges. */
export interface GraphShape {
  /** Every task, after all that it waits for (cycles aside). */
  order: number[];
  /** Each group of tasks that all wait for each other. */
  cycles: number[][];
  /** For each task, the edges of the tasks that wait for it. */
  awaitedBy: Edge[][];
  inCycle: (task: number) => boolean;
  onCycle: (edge: Edge) => boolean;
}

export function shapeOf({ edges }: Pick<GraphModel, 'edges'>): GraphShape {
  const { order, cyclicGroups } = sortGraph({ edges });
  const groupOf = new Map(cyclicGroups.flatMap((group) => group.map((task) => [task, group] as const)));
  const awaitedBy = edges.map((): Edge[] => []);
  for (const task of order) for (const edge of edges[task]) awaitedBy[edge.to].push(edge);
  return {
    order,
    cycles: cyclicGroups,
    awaitedBy,
    inCycle: (task) => groupOf.has(task),
    onCycle: ({ from, to }) => groupOf.has(from) && groupOf.get(from) === groupOf.get(to),
  };
}

/** The ways in which a task differs from a plain startup task, in words. */
export function traitsOf({ phase = 'startup', gates = [], critical = true }: ModelTask): string[] {
  return [
    ...(phase === 'startup' ? [] : [phase]),
    ...gates.map((gate) => `gate ${gate}`),
    ...(critical ? [] : ['may fail']),
  ];
}

/** The graph of only these tasks, indexed in the order given. */
export function subgraph<Task extends ModelTask>(graph: GraphModel<Task>, kept: number[]): GraphModel<Task> {
  const indexOf = new Map(kept.map((task, index) => [task, index]));
  return {
    tasks: kept.map((task) => graph.tasks[task]),
    edges: kept.map((task, from) =>
      graph.edges[task]
        .filter((edge) => indexOf.has(edge.to))
        .map((edge) => ({ ...edge, from, to: indexOf.get(edge.to)! })),
    ),
  };
}
