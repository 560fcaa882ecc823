import { GraphCode, placeAt, type Diagnostic } from './diagnostic.js';
import { nearestName } from './nearest-name.js';
import type { Edge, EdgeKind, GraphTask, NameReference, TaskGraph } from './task-graph.js';

/** Each suggestion compares against every name, so a flood of errors gets no more than these. */
const MAX_SUGGESTIONS = 100;

/** Resolves names to edges. What is wrong is reported and left out, so the graph is always usable. */
export function linkTasks<Task extends GraphTask>(
  declared: readonly Task[],
): { graph: TaskGraph<Task>; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const tasks: Task[] = [];
  const indexOf = new Map<string, number>();
  for (const task of declared) {
    const first = indexOf.get(task.name);
    if (first === undefined) indexOf.set(task.name, tasks.push(task) - 1);
    else diagnostics.push(duplicateName(tasks[first], task));
  }

  const edges = tasks.map((): Edge[] => []);
  const linked = new Set<number>();
  const link = (task: Task, reference: NameReference, kind: EdgeKind): void => {
    const own = indexOf.get(task.name)!;
    const other = indexOf.get(reference.name);
    if (other === undefined) {
      if (kind !== 'required') return;
      const candidates = diagnostics.length < MAX_SUGGESTIONS ? [...indexOf.keys()] : [];
      diagnostics.push(unknownDependency(task, reference, candidates));
    } else if (other === own) diagnostics.push(selfDependency(task, reference));
    else if (tasks[own] === task) {
      const [from, to] = kind === 'before' ? [other, own] : [own, other];
      const pair = from * tasks.length + to;
      if (linked.has(pair)) return;
      linked.add(pair);
      edges[from].push({ from, to, kind, location: reference.location });
    }
  };
  // The strongest kind goes first, because only the first edge between two tasks is kept.
  for (const task of declared) task.dependencies?.forEach((name) => link(task, name, 'required'));
  for (const task of declared) task.optionalDependencies?.forEach((name) => link(task, name, 'optional'));
  for (const task of declared) task.before?.forEach((name) => link(task, name, 'before'));
  return { graph: { tasks, indexOf, edges }, diagnostics };
}

function duplicateName(first: GraphTask, second: GraphTask): Diagnostic {
  return {
    code: GraphCode.DuplicateName,
    message: `two tasks are named ${JSON.stringify(first.name)}`,
    places: [...placeAt(second.location, 'named here'), ...placeAt(first.location, 'and here')],
    fix: 'Give each task a name of its own.',
  };
}

function unknownDependency(task: GraphTask, missing: NameReference, names: string[]): Diagnostic {
  const others = names.filter((name) => name !== task.name);
  const nearest = nearestName(missing.name, others);
  let fix = 'Add that task, or remove the dependency.';
  if (nearest !== undefined) fix = `Did you mean ${JSON.stringify(nearest)}?`;
  if (nearest?.normalize() === missing.name.normalize()) {
    fix += ' The two look alike, but their accents are stored in different Unicode forms.';
  }
  return {
    code: GraphCode.UnknownDependency,
    message: `${task.name} depends on ${JSON.stringify(missing.name)}, but no task has that name`,
    places: placeAt(missing.location),
    fix,
  };
}

function selfDependency(task: GraphTask, reference: NameReference): Diagnostic {
  return {
    code: GraphCode.SelfDependency,
    message: `${task.name} waits for itself`,
    places: placeAt(reference.location),
    fix: `Remove ${JSON.stringify(task.name)} from this list.`,
  };
}
