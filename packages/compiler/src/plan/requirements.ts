import type { Edge, TaskGraph } from '@factotum/graph';
import type { TaskDeclaration } from '../task-declaration.js';

export type DeclaredGraph = TaskGraph<TaskDeclaration>;

export const isRequired = (edge: Edge): boolean => edge.kind === 'required';

export const isLazy = ({ settings }: TaskDeclaration): boolean => settings.phase === 'lazy';

export const isDeferred = ({ settings }: TaskDeclaration): boolean => settings.phase === 'deferred';

export const isGated = ({ settings }: TaskDeclaration): boolean => settings.gate !== undefined;

/** Whether `launchAll()` runs the task for its own sake, and waits for it. */
export const isStartup = (task: TaskDeclaration): boolean =>
  !isLazy(task) && !isDeferred(task) && !isGated(task);

/** The tasks that `isRoot` accepts, and all that they require. */
export function requiredBy(
  { tasks, edges }: DeclaredGraph,
  isRoot: (task: TaskDeclaration) => boolean,
): Set<number> {
  const reached = new Set([...tasks.keys()].filter((task) => isRoot(tasks[task])));
  for (const task of reached) {
    for (const edge of edges[task]) if (isRequired(edge)) reached.add(edge.to);
  }
  return reached;
}

/** For each task, whether it requires one that `isGoal` accepts: directly, or through tasks that `mayPass` accepts. */
export function requiresAny(
  { tasks, edges }: DeclaredGraph,
  order: readonly number[],
  isGoal: (task: TaskDeclaration) => boolean,
  mayPass: (task: TaskDeclaration) => boolean,
): boolean[] {
  const found = tasks.map(() => false);
  for (const task of order) {
    found[task] = edges[task].some(
      (edge) => isRequired(edge) && (isGoal(tasks[edge.to]) || (found[edge.to] && mayPass(tasks[edge.to]))),
    );
  }
  return found;
}
