import { Audience } from './audience.js';
import { checkOptions } from './check-options.js';
import { LaunchError } from './launch-error.js';
import type { LaunchObserver } from './launch-event.js';
import type { LaunchGraph, OriginOf } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { disposalSymbol, globals, shared } from './platform.js';
import { refuse } from './refuse.js';
import { warnOfStrays } from './staleness.js';
import type { LauncherState, LauncherStatus } from './status.js';
import { Supervisor } from './supervisor.js';
import type { ITask } from './task.js';
import {
  errorOf,
  isBusy,
  isCleaning,
  isPending,
  isVital,
  untilNone,
  type TaskRecord,
} from './task-record.js';
import { TaskTable } from './task-table.js';
import { MaybeDisposable, type AnyClass, type TaskName, type TaskResult } from './typing.js';

/** A tool such as `factotum-gen profile` sets this global before the app runs, and so sees every launcher. */
type ObserverHook = (launcher: FactotumLauncher) => LaunchObserver | undefined;

type Members = Record<PropertyKey, unknown>;

const METHODS = [
  'register',
  'configure',
  'launchAll',
  'launch',
  'open',
  'restart',
  'status',
  'settled',
  'shutdown',
] as const;

/** Launches the tasks of generated graphs, keeps them running, and shuts them down. Its methods need no `this`. */
export class FactotumLauncher extends MaybeDisposable {
  /** The launcher with which `@LauncherManager()` registers. Every copy of the runtime gives the same one. */
  static getInstance(): FactotumLauncher {
    return shared(Symbol.for('factotum'), FactotumLauncher);
  }

  private readonly table = new TaskTable();
  private readonly settings: LauncherOptions;
  private readonly audience: Audience;
  private readonly supervisor: Supervisor;
  /** The latest phase that is due. */
  private stage?: 'startup' | 'deferred';
  private startup?: Promise<void>;

  constructor(options?: LauncherOptions) {
    super();
    this.settings = { ...options };
    this.audience = new Audience(this.settings);
    this.supervisor = new Supervisor(this.table, this.settings, this.audience);
    for (const method of METHODS) (this as Members)[method] = this[method].bind(this);
    const asyncDispose = disposalSymbol('asyncDispose');
    if (asyncDispose) (this as Members)[asyncDispose] = () => this.shutdown();

    const observer = (globals[Symbol.for('factotum.observe')] as ObserverHook | undefined)?.(this);
    if (observer) this.observe(observer);
  }

  /** For generated modules: adds a graph, which is read at launch. With a list, only those instances run. */
  register(graph: () => LaunchGraph, list?: readonly ITask[], originOf?: OriginOf): void {
    this.table.unread.push([graph, list, originOf]);
    this.supervisor.prepared = false;
  }

  /** Sets these options, and keeps the others. */
  configure(options: LauncherOptions): void {
    // Before the first launch, that launch checks them. After it, they may be used at any moment.
    if (this.table.all.some(({ state }) => state !== 'idle')) {
      this.table.read();
      checkOptions(options, (name) => this.table.get(name));
    }
    Object.assign(this.settings, options);
    this.supervisor.prepared = false;
  }

  /** For tools: adds an observer, which leaves the app's own `onEvent` and `around` as they are. */
  observe(observer: LaunchObserver): void {
    this.audience.observers.push(observer);
  }

  /** Runs the startup tasks. If a critical one fails, it shuts the others down and rejects with a `LaunchError`. */
  launchAll(): Promise<void> {
    return (this.startup = this.startUp());
  }

  /** Runs one task and all that it requires, and gives its result. */
  launch<Task extends TaskName | AnyClass>(task: Task): Promise<TaskResult<Task>> {
    return this.supervisor.requests.fromOutside(task) as Promise<TaskResult<Task>>;
  }

  /** Opens a gate, and waits for the tasks that this releases. */
  async open(gate: string): Promise<void> {
    const { table, supervisor } = this;
    if (this.stage) supervisor.prepare();
    else table.readSome();
    const behind = table.all.filter(({ entry }) => entry.gates?.includes(gate));
    if (!behind.length) refuse(`The graph has no gate ${gate}. Check the name, or run factotum-gen.`);
    table.openGates.add(gate);
    const released = behind.filter((task) => this.isDue(task));
    supervisor.run(released);
    if (released.some(isPending)) await supervisor.requests.waitFor(released);
    if (supervisor.stopping || released.some(({ failure, entry }) => failure && entry.critical !== false)) {
      throw errorOf(released, !!supervisor.stopping);
    }
  }

  /** Shuts down a task and all that use it, dependents first, starts them again, and gives its new result. */
  async restart<Task extends TaskName | AnyClass>(task: Task): Promise<TaskResult<Task>> {
    const { table, supervisor } = this;
    // A listener's restart applies to what the step that it was told of comes to.
    if (this.audience.deliveries) await Promise.resolve();
    supervisor.prepare();
    const root = table.getUngated(task);
    if (supervisor.stopping || supervisor.failed) throw errorOf([], true);
    if (root.state === 'idle') return this.launch(task);
    const affected = table.withUsers([root]);
    if (root.entry.phase === 'lazy') root.hasUnknownUsers = true;
    supervisor.rerun(affected);
    // It may die, or be restarted again, before this goes on.
    do await supervisor.requests.waitFor(affected);
    while (root.pending);
    if (supervisor.stopState) throw await supervisor.stop();
    if (root.state !== 'ready') throw errorOf([root], false);
    return root.result as TaskResult<Task>;
  }

  /** The state of the launcher and of each task, at this moment. */
  status(): LauncherStatus {
    this.table.read();
    return {
      state: this.state(),
      tasks: [...this.table.byName.values()].map(({ name, state, attempts, lastFailure }) => ({
        name,
        state,
        attempts,
        ...lastFailure,
      })),
    };
  }

  /** Resolves when no task is running, closing or due, deferred ones included. It never rejects. */
  async settled(): Promise<void> {
    await this.startup?.catch(() => {});
    await untilNone(this.table.all, isBusy);
    await this.supervisor.stopping;
  }

  /** Stops a launch in progress, and closes each task as soon as all that use it have closed. */
  async shutdown(): Promise<void> {
    await this.supervisor.stop();
    // An attempt that had been given up on may have succeeded since.
    await untilNone(this.table.all, isCleaning);
    const failures = [...this.supervisor.cleanupFailures.values()].flat();
    if (failures.length) throw new LaunchError(failures, [], true);
  }

  private async startUp(): Promise<void> {
    const { table, settings, supervisor } = this;
    const { signal } = settings;
    const abort = (): void => void supervisor.stop();
    const dueTasks = (): TaskRecord[] =>
      table.all.filter((task) => task.state === 'idle' && this.isDue(task));
    supervisor.prepare();
    for (const name of settings.only ?? []) table.getUngated(name);
    if (signal?.aborted) abort();
    if (supervisor.stopping) throw await supervisor.stopping;

    signal?.addEventListener('abort', abort);
    this.stage = 'startup';
    this.audience.announce('starting');
    // Tasks behind a gate that is already open start with the rest, but are not waited for.
    supervisor.run(dueTasks());
    const awaited = table.all.filter(({ inStartup }) => inStartup);
    if (awaited.some(isPending)) await supervisor.requests.waitFor(awaited);
    signal?.removeEventListener('abort', abort);
    if (supervisor.stopState) throw await supervisor.stop();

    settings.signal = undefined;
    this.stage = 'deferred';
    warnOfStrays();
    this.audience.announce('ready');
    const deferred = dueTasks();
    supervisor.run(deferred);
    if (deferred.length) void supervisor.requests.waitFor(deferred);
  }

  private isDue(task: TaskRecord): boolean {
    if (!this.stage || this.table.closedGate(task) !== undefined) return false;
    return this.settings.only ? task.inStartup : (task.entry.phase ?? this.stage) === this.stage;
  }

  private state(): LauncherState {
    if (this.supervisor.stopState) return this.supervisor.stopState;
    if (this.stage !== 'deferred') return this.stage ? 'starting' : 'idle';
    return this.table.all.some((task) => isVital(task) && task.pending) ? 'degraded' : 'ready';
  }
}
