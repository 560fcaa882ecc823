import { traitsOf, type GraphModel, type GraphShape } from '../graph-model.js';

/** Each has its own colour. */
export type TaskState =
  'waiting' | 'queued' | 'running' | 'suspended' | 'succeeded' | 'failed' | 'skipped' | 'cancelled';

/** What may change in a drawing without moving anything. Lists are by task. */
export interface Marks {
  /** What to call each task, if not its name. */
  labels?: string[];
  /** A few words under each label. */
  notes?: (string | undefined)[];
  states?: (TaskState | undefined)[];
  /** How large to draw each task on the map of a large graph. */
  weights?: number[];
  /** A chain of tasks to stand out, first task first. */
  path?: number[];
  /** If given, all other tasks fade. */
  matches?: ReadonlySet<number>;
  selected?: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** What the cards and the map are both drawn from. */
export interface Scene extends Marks {
  graph: GraphModel;
  shape: GraphShape;
  /** Unique in the document. */
  id: string;
  /** Each task of the path, and the one before it there. */
  pathBefore: Map<number, number | undefined>;
  /** The selected task and those that share an edge with it. */
  related?: Set<number>;
}

export function labelOf({ labels, graph }: Pick<Scene, 'labels' | 'graph'>, task: number): string {
  return labels?.[task] ?? graph.tasks[task].name;
}

export function noteOf({ notes, graph }: Pick<Scene, 'notes' | 'graph'>, task: number): string {
  return [notes?.[task], ...traitsOf(graph.tasks[task])].filter(Boolean).join(' · ');
}

/** Whether a task must be seen even among thousands. */
export function standsOut({ pathBefore, shape, states }: Scene, task: number): boolean {
  return (
    pathBefore.has(task) || shape.inCycle(task) || states?.[task] === 'failed' || states?.[task] === 'running'
  );
}

export function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

/** How a task's element tells styles, screen readers and clicks what it is. */
export function taskAttributes(
  scene: Scene,
  task: number,
): Record<string, string | number | boolean | undefined> {
  const { graph, shape, pathBefore, matches, related, selected } = scene;
  const { name, phase, gates } = graph.tasks[task];
  const critical = pathBefore.has(task);
  const cycle = shape.inCycle(task);
  const faded = task !== selected && (matches ? !matches.has(task) : related && !related.has(task));
  return {
    id: `${scene.id}-${task}`,
    role: 'option',
    'aria-selected': task === selected,
    'aria-label': [name, noteOf(scene, task), critical && 'critical path', cycle && 'in a cycle']
      .filter(Boolean)
      .join(', '),
    'data-task': task,
    'data-state': scene.states?.[task],
    'data-phase': phase,
    class: classes({ task: true, critical, cycle, faded, gated: gates?.length }),
  };
}
