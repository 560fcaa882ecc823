// For `factotum-gen dev`, which bundles it. No app imports it, so it may reach into a launcher.
import { declarations } from './declaration.js';
import type { LaunchGraph, TaskEntry } from './launch-graph.js';
import type { FactotumLauncher } from './launcher.js';
import { refuse } from './refuse.js';
import { accountedNames } from './staleness.js';
import type { TaskState } from './status.js';
import type { Supervisor } from './supervisor.js';
import type { TaskRecord } from './task-record.js';
import { entryOf, type TaskTable } from './task-table.js';

export interface Edit {
  /** The names in the graph that the launcher has been running. */
  before: string[];
  /** The graph as it is now, with the classes as they are now. */
  graph: LaunchGraph;
  /** The tasks whose code has changed. Those that were added, removed or rewired are found here. */
  changed: string[];
}

/** The names of the tasks that a reload has touched. */
export interface Reloaded {
  /** They are up. */
  started: string[];
  /** They are due or under way, as deferred and gated tasks may still be. */
  starting: string[];
  /** They have failed or been skipped, and the app can do without them. */
  down: string[];
  /** They are closed for good. */
  closed: string[];
}

/** The moment at which the old tasks have closed, and no new one has begun. */
export interface Interval {
  closed: string[];
  /** The tasks that stay up, whose results those could use. */
  used: string[];
}

export function resultsOf(launcher: FactotumLauncher): unknown[] {
  return launcher['table'].all.filter(({ up }) => up).map(({ result }) => result);
}

export function resultOf(launcher: FactotumLauncher, name: string): unknown {
  return launcher['table'].byName.get(name)?.result;
}

export const stateOf = (launcher: FactotumLauncher, name: string): TaskState | undefined =>
  launcher['table'].byName.get(name)?.state;

export const inputOf = (launcher: FactotumLauncher): unknown => launcher['settings'].input;

/** The tasks whose results this one may hold. */
export function usedBy(launcher: FactotumLauncher, name: string): string[] {
  const table = launcher['table'];
  const task = table.byName.get(name);
  return task ? namesOf(table.used(task)) : [];
}

export function areGatesOpen(launcher: FactotumLauncher, { gates = [] }: TaskEntry): boolean {
  return gates.every((gate) => launcher['table'].openGates.has(gate));
}

/** The objects through which a task's context leads to all the other tasks. */
export function partsOf(launcher: FactotumLauncher): object[] {
  return [launcher['supervisor'], ...launcher['table'].all];
}

/**
 * Moves a running launcher to a new graph. It closes the tasks that differ and all their users, and starts what is then
 * due. It rejects if a task could not be closed or started, or if `between` throws; the launcher is then of no more use.
 * If `between` gives a wider edit, what differs by that is closed as well, and `between` is called again.
 */
export async function reload(
  launcher: FactotumLauncher,
  firstEdit: Edit,
  between?: (interval: Interval) => Promise<Edit | undefined>,
): Promise<Reloaded> {
  const supervisor = launcher['supervisor'];
  const { table } = supervisor;
  supervisor.prepare();
  if (table.listed.size) refuse('The tasks are a list of instances, which only the entry can make anew.');
  const differing: TaskRecord[] = [];
  const closing: TaskRecord[] = [];
  const used = new Set<TaskRecord>();
  let edit = firstEdit;
  for (let next: Edit | undefined = edit; next;) {
    edit = next;
    differing.push(...differences(table, edit));
    const batch = table
      .withUsers(differing)
      .filter((task) => task.state !== 'idle' && !closing.includes(task));
    for (const other of batch.flatMap((task) => table.used(task))) used.add(other);
    closing.push(...batch);
    await close(supervisor, batch);
    next = await between?.({ closed: namesOf(closing), used: namesOf([...used].filter(({ up }) => up)) });
  }

  // Tasks that were asked for in the meantime may be waiting for those.
  const forgotten = table.withUsers([...differing, ...closing]);
  const asked = forgotten.filter((task) => task.pending && (task.hasUnknownUsers || !closing.includes(task)));
  const wasIdle = table.all.filter(({ state }) => state === 'idle');
  const known = table.all.length;
  // The options of a task that is not loaded again would keep the old classes of its dependencies.
  for (const { name, state } of differing) if (state === 'idle') declarations().delete(name);
  forget(supervisor, forgotten);
  rewire(table, edit);
  supervisor.prepared = false;

  const launched = launcher.launchAll();
  supervisor.run(asked.filter((task) => table.byName.has(task.name) && table.closedGate(task) === undefined));
  for (const task of forgotten) task.notify();
  await launched;
  const candidates = new Set([...closing, ...wasIdle, ...table.all.slice(known)]);
  const touched = table.all.filter((task) => candidates.has(task) && task.state !== 'idle');
  return {
    started: namesOf(touched.filter(({ up }) => up)),
    starting: namesOf(touched.filter(({ up, pending }) => !up && pending)),
    down: namesOf(touched.filter(({ up, pending }) => !up && !pending)),
    closed: namesOf(closing.filter(({ state }) => state === 'idle')),
  };
}

const namesOf = (tasks: TaskRecord[]): string[] => tasks.map(({ name }) => name);

function differences(table: TaskTable, { before, graph, changed }: Edit): TaskRecord[] {
  const { names } = graph;
  const describe = (entry: TaskEntry, requires: string[], follows: string[]): string =>
    JSON.stringify([entry, requires.sort(), follows.sort()]);
  const places = new Map(names.map((name, own) => [name, own]));
  return before
    .map((name) => table.get(name))
    .filter((task) => {
      const own = places.get(task.name);
      if (own === undefined || changed.includes(task.name)) return true;
      const [requires, follows] = [graph.requires, graph.follows].map((edges) =>
        edges[own].map((other) => names[other]),
      );
      return (
        describe(entryOf(graph.tasks[own]), requires, follows) !==
        describe(task.entry, namesOf(table.required(task)), namesOf(table.followed(task)))
      );
    });
}

async function close(supervisor: Supervisor, tasks: TaskRecord[]): Promise<void> {
  const closed = supervisor.closer.close(tasks);
  holdBack(supervisor, tasks);
  await closed;
  if (supervisor.stopping) throw await supervisor.stopping;
  const [unclosed] = tasks.flatMap((task) => supervisor.cleanupFailures.get(task) ?? []);
  if (unclosed) throw unclosed.error;
}

/** While they close, whoever asks for these tasks waits, as in a restart. */
function holdBack({ scheduler }: Supervisor, tasks: TaskRecord[]): void {
  const forgotten = new Promise<void>(() => {});
  for (const task of tasks) task.notBefore = forgotten;
  scheduler.rerun(tasks.map(({ index }) => index));
  for (const task of tasks) task.notify();
}

function forget({ scheduler }: Supervisor, tasks: TaskRecord[]): void {
  scheduler.forget(tasks.map(({ index }) => index));
  for (const task of tasks) {
    task.state = 'idle';
    task.pending = false;
    task.failure = task.lastFailure = task.result = task.taskClass = task.preload = task.stream = undefined;
  }
}

function rewire(table: TaskTable, { before, graph }: Edit): void {
  const { plan, byName } = table;
  const set = ({ index }: TaskRecord, entry: TaskEntry, requires: number[], follows: number[]): void => {
    table.all[index].entry = plan.tasks[index] = entry;
    plan.requires[index] = requires;
    plan.follows[index] = follows;
  };
  const tasks = graph.names.map(
    (name, own) => byName.get(name) ?? table.insert(name, entryOf(graph.tasks[own])),
  );
  const placesOf = (edges: number[]): number[] => edges.map((other) => tasks[other].index);
  tasks.forEach((task, own) => {
    accountedNames().add(task.name);
    set(task, entryOf(graph.tasks[own]), placesOf(graph.requires[own]), placesOf(graph.follows[own]));
  });
  // Indexes never move, so a removed task stays as one that nothing can name or reach.
  for (const name of before.filter((name) => !graph.names.includes(name))) {
    set(table.get(name), { phase: 'lazy' }, [], []);
    byName.delete(name);
    declarations().delete(name);
  }
}
