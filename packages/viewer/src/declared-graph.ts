import { checkGraph, type GraphTask, type TaskGraph } from '@factotum/graph';
import type { ModelTask } from './graph-model.js';

/** A task as the compiler reads it. */
export interface DeclaredTask extends GraphTask {
  settings: Pick<ModelTask, 'phase' | 'critical'> & { gate?: string };
}

/** Links declared tasks into a graph to draw. Whatever is wrong with them, cycles aside, is left out. */
export function declaredGraph(declared: readonly DeclaredTask[]): TaskGraph<ModelTask> {
  const { graph } = checkGraph(declared);
  const tasks = graph.tasks.map(({ name, location, settings: { phase, gate, critical } }) => {
    return { name, phase, gates: gate === undefined ? [] : [gate], critical, location };
  });
  return { ...graph, tasks };
}
