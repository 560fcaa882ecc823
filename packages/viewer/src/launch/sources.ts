import type { TaskGraph } from '@factotum/graph';
import type { Launch } from './launch.js';

/** Adds what only the sources know to a launch: where each task and edge is written, and which edges are `before`. */
export function withSources(launch: Launch, graphs: TaskGraph[]): Launch {
  // Two graphs may use one name for different tasks, so the one most like the launch is asked first.
  const shared = (graph: TaskGraph): number =>
    launch.tasks.filter(({ name }) => graph.indexOf.has(name)).length;
  return [...graphs].sort((a, b) => shared(b) - shared(a)).reduce(withGraph, launch);
}

function withGraph(launch: Launch, sources: TaskGraph): Launch {
  const declared = launch.tasks.map(({ name }) => sources.indexOf.get(name) ?? -1);
  return {
    ...launch,
    tasks: launch.tasks.map((task, index) => ({
      ...task,
      location: task.location ?? sources.tasks[declared[index]]?.location,
    })),
    edges: launch.edges.map((edges, from) => {
      const written = new Map(sources.edges[declared[from]]?.map((edge) => [edge.to, edge]));
      return edges.map((edge) => {
        const { kind, location } = edge.location ? edge : (written.get(declared[edge.to]) ?? edge);
        // The sources may have changed since the recording, and then the trace is right.
        return (kind === 'required') === (edge.kind === 'required') ? { ...edge, kind, location } : edge;
      });
    }),
  };
}
