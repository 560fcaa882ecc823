import { checkOptions } from './check-options.js';
import { nameOf, type Marked } from './declaration.js';
import type { TaskClass } from './instance-typing.js';
import type { LaunchGraph, LaunchPlan, LoadQueue, OriginOf, TaskEntry } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { reach } from './reach.js';
import { refuse } from './refuse.js';
import { checkSameTasks, type SharedName } from './shared-names.js';
import { accountedNames, checkDeclaration, refuseStale, warnIfLoadedEarly } from './staleness.js';
import type { ITask } from './task.js';
import { TaskRecord } from './task-record.js';
import type { AnyClass } from './typing.js';

/** The shape of the graphs that `factotum-gen` writes. */
const GRAPH_FORMAT = 2;

type Registration = [graph: () => LaunchGraph, list?: readonly ITask[], originOf?: OriginOf];

export const entryOf = (task: AnyClass | TaskEntry): TaskEntry =>
  typeof task === 'function' ? { taskClass: task } : task;

/** The tasks of all of a launcher's graphs, joined so that one name is one task. */
export class TaskTable {
  readonly plan: LaunchPlan = { names: [], requires: [], follows: [], tasks: [] };
  readonly all: TaskRecord[] = [];
  readonly byName = new Map<string, TaskRecord>();
  /** Graphs are read only when they are needed, since their classes may not be defined before. */
  readonly unread: Registration[] = [];
  /** The instances given to `LauncherManager`. */
  readonly listed = new Map<string, ITask>();
  readonly openGates = new Set<string>();
  readonly loadQueues: LoadQueue[] = [];
  /** Whether any graph has been read, if only an empty one. */
  private hasGraph = false;
  /** The plan's edges, reversed. A launch does without them. */
  private dependents?: TaskRecord[][];

  get(task: string | AnyClass): TaskRecord {
    const name = nameOf(task);
    return (
      this.byName.get(name) ?? refuse(`The graph has no task ${name}. Check the name, or run factotum-gen.`)
    );
  }

  /** A task that may be started now. */
  getUngated(reference: string | AnyClass): TaskRecord {
    const task = this.get(reference);
    const gate = this.closedGate(task);
    if (gate === undefined) return task;
    refuse(`${task.name} is behind the closed gate ${gate}. Open the gate first.`);
  }

  closedGate({ entry }: TaskRecord): string | undefined {
    return entry.gates?.find((gate) => !this.openGates.has(gate));
  }

  required(task: TaskRecord): TaskRecord[] {
    return this.plan.requires[task.index].map((index) => this.all[index]);
  }

  followed(task: TaskRecord): TaskRecord[] {
    return this.plan.follows[task.index].map((index) => this.all[index]);
  }

  /** The tasks whose results this one may hold, the surest first. */
  used(task: TaskRecord): TaskRecord[] {
    return [...this.required(task), ...(task.asked ?? []), ...this.followed(task)];
  }

  /** The scheduled tasks that use this one. */
  users(task: TaskRecord): TaskRecord[] {
    const askers = [...(task.askers ?? [])].filter(({ asked }) => asked?.has(task));
    this.dependents ??= this.reverseEdges();
    return [...this.dependents[task.index], ...askers].filter(({ state }) => state !== 'idle');
  }

  /** These tasks and their users, direct or not, in the plan's order. */
  withUsers(tasks: TaskRecord[]): TaskRecord[] {
    return [...reach(tasks, (task) => this.users(task))].sort((a, b) => a.index - b.index);
  }

  /** Adds the graphs that have been registered since the last call. One that is refused stays unread. */
  read(): void {
    for (; this.unread.length; this.unread.shift()) this.add(this.unread[0]);
  }

  /** `read`, for those who need a graph. */
  readSome(): void {
    this.read();
    if (!this.hasGraph) refuse('The launcher has no graph. Use @LauncherManager() or createLauncher().');
  }

  /** Throws if some task could not run under these options. If all could, it takes on what they say of the tasks. */
  prepare(options: LauncherOptions): void {
    this.readSome();
    this.dependents = undefined;
    checkOptions(options, (name) => this.get(name));
    for (const name of this.listed.keys()) this.get(name);
    const overrides = new Map<string, ITask | undefined>(Object.entries(options.overrides ?? {}));
    const only =
      options.only &&
      reach(
        options.only.map((name) => this.get(name)),
        (task) => this.required(task),
      );
    this.all.forEach((task) => {
      const { name, entry } = task;
      const listed = this.listed.get(name);
      if (entry.taskClass) this.accept(task, entry.taskClass);
      else if (listed) this.checkInstance(task, listed);
      task.supplied = overrides.get(name) ?? listed;
      if (entry.needsInstance && !task.supplied && !options.instantiate) refuseWithoutInstance(name);
      task.inStartup = only ? only.has(task) : !entry.phase && !entry.gates;
    });
  }

  /** For a task whose class the graph does not give. An instance of some other class is a stand-in, with no options to compare. */
  checkInstance(task: TaskRecord, { constructor }: ITask): void {
    if ((constructor as Marked | undefined)?.factotumName === task.name) this.check(task, constructor);
  }

  /** Imports the module of a task, and accepts its class. */
  async load(task: TaskRecord): Promise<void> {
    const loaded = (await task.entry.load?.()) as AnyClass | { default?: AnyClass } | undefined;
    // In ArkTS a class is no value, so `load` only evaluates the module.
    if (task.entry.create) return;
    // Importing a CommonJS file wraps its default export once more.
    const taskClass = typeof loaded === 'function' ? loaded : loaded?.default;
    this.accept(task, taskClass ?? refuseStale(`the class of ${task.name} is no longer exported`));
  }

  /** Gives a task its index. Its edges are for the caller to set. */
  insert(name: string, entry: TaskEntry): TaskRecord {
    const task = new TaskRecord(this.all.length, name, entry);
    this.all.push(task);
    this.byName.set(name, task);
    this.plan.names.push(name);
    this.plan.tasks.push(entry);
    return task;
  }

  private reverseEdges(): TaskRecord[][] {
    const dependents = this.all.map((): TaskRecord[] => []);
    for (const task of this.all) {
      for (const { index } of [...this.required(task), ...this.followed(task)]) dependents[index].push(task);
    }
    return dependents;
  }

  private accept(task: TaskRecord, taskClass: AnyClass): void {
    this.check(task, taskClass);
    task.taskClass = taskClass as TaskClass;
  }

  private check(task: TaskRecord, taskClass: AnyClass): void {
    checkDeclaration(taskClass, task.name, task.entry, () => this.required(task).map(({ name }) => name));
  }

  private add([readGraph, list, originOf]: Registration): void {
    const graph = readGraph();
    const { names, streaming } = graph;
    const { plan, byName, listed } = this;
    if (graph.format !== GRAPH_FORMAT) refuseStale('another version of Factotum wrote it');
    for (const instance of list ?? []) listed.set(nameOf(instance.constructor), instance);
    const isWanted = (name: string): boolean => !list || listed.has(name) || byName.has(name);
    const accounted = accountedNames();
    const shared: SharedName[] = [];
    names.forEach((name, own) => {
      if (!list && !accounted.has(name)) warnIfLoadedEarly(name, entryOf(graph.tasks[own]));
      accounted.add(name);
      const missing =
        list && isWanted(name) ? graph.requires[own].find((other) => !isWanted(names[other])) : undefined;
      if (missing !== undefined)
        refuse(`${name} needs ${names[missing]} in the list. Give LauncherManager an instance of it.`);
      const known = byName.get(name);
      if (!known || known.originOf === originOf) return;
      const first = { entry: known.entry, origin: known.originOf?.(name) };
      const second = { entry: entryOf(graph.tasks[own]), origin: originOf?.(name) };
      shared.push([name, first, second]);
    });
    checkSameTasks(shared);

    // The usual launcher has one whole graph, whose edges serve as they are.
    const asItIs = !list && !this.hasGraph;
    const placesOf = (edges: number[]): number[] =>
      asItIs ? edges : edges.flatMap((other) => byName.get(names[other])?.index ?? []);
    this.hasGraph = true;
    if (streaming) this.loadQueues.push(streaming);
    names.forEach((name, own) => {
      if (!isWanted(name)) return;
      const known = byName.get(name);
      const follows = placesOf(graph.follows[own]);
      if (known) {
        // A task that is already there gains an edge when a new one is `before` it.
        plan.follows[known.index] = [...new Set([...plan.follows[known.index], ...follows])];
        return;
      }
      const task = this.insert(name, entryOf(graph.tasks[own]));
      task.originOf = originOf;
      plan.requires.push(placesOf(graph.requires[own]));
      plan.follows.push(follows);
      if (streaming) task.stream = { queue: streaming, index: own };
    });
  }
}

export function refuseWithoutInstance(name: string): never {
  refuse(
    `${name} needs an instance from the list, overrides or instantiate, since it cannot be constructed.`,
  );
}
