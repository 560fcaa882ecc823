import { shapeOf, type GraphModel } from '../graph-model.js';

/** The graph for other programs, with every default spelled out and tasks named instead of numbered. */
export function graphAsJson(graph: GraphModel): string {
  const { order, cycles, onCycle } = shapeOf(graph);
  const nameOf = (task: number): string => graph.tasks[task].name;
  const tasks = order.map((task) => {
    const { name, phase = 'startup', gates = [], critical = true, location } = graph.tasks[task];
    return { name, phase, gates, critical, location };
  });
  const edges = order.flatMap((task) =>
    graph.edges[task].map((edge) => {
      const { from, to, kind, location } = edge;
      return { from: nameOf(from), to: nameOf(to), kind, cycle: onCycle(edge), location };
    }),
  );
  return `${JSON.stringify({ tasks, edges, cycles: cycles.map((group) => group.map(nameOf)) }, null, 2)}\n`;
}
