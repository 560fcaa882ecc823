import { LaunchError, type TaskFailure } from './launch-error.js';
import type { LaunchEvent } from './launch-event.js';
import type { LaunchGraph, TaskEntry } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { after, cancel, logError, warn, type Timer } from './platform.js';
import { createRegistry } from './registry.js';
import { Scheduler, type SchedulerOptions } from './scheduler.js';
import type { ITask } from './task.js';
import { createTaskRunner, type Emit, type Ending } from './task-runner.js';

const WARN_AFTER_MS = 10_000;

const isStartup = ({ phase, gates }: TaskEntry): boolean => !phase && !gates;

/** The launch rules: which tasks are due when, and what a failure or a shutdown means. Gives a launcher's methods. */
export function createLaunch(initialOptions?: LauncherOptions): object {
  const options = { ...initialOptions };
  const registry = createRegistry();
  const { plan, included } = registry;
  const unread: [() => LaunchGraph, (readonly ITask[])?][] = [];
  const openGates = new Set<string>();
  /** By index, each task's own failure, or the one for which it was skipped. */
  const causes: (TaskFailure | undefined)[] = [];
  const failures: TaskFailure[] = [];
  const endListeners: (() => void)[][] = [];
  /** By index, the tasks that a task has asked for through its context. */
  const requests: number[][] = [];
  let registered = false;
  let checked = false;
  let startup: Promise<void> | undefined;
  let startupBegun = false;
  let startupOver = false;
  let stopping: Promise<[launch: LaunchError, hooks: TaskFailure[]]> | undefined;

  const emit: Emit = (type, task, attempt, ...error) => {
    if (options.onEvent) deliver({ type, name: plan.names[task], attempt, error: error[0] });
    else if (type === 'fail' || (type === 'stopped' && error.length > 0))
      logError(`"${plan.names[task]}" failed`, error[0]);
  };
  const runner = createTaskRunner(registry, options, emit, end, launch);
  const schedulerOptions: SchedulerOptions = {
    start: runner.start,
    skip(task, cause) {
      causes[task] = causes[cause];
      announce(task, 'skip');
    },
  };
  const scheduler = new Scheduler(plan, schedulerOptions);
  const { outcomes, batches } = scheduler;

  const isUnfinished = (task: number): boolean => outcomes[task] === undefined;
  const closedGate = ({ gates }: TaskEntry): string | undefined =>
    gates?.find((gate) => !openGates.has(gate));
  const isDue = (entry: TaskEntry): boolean =>
    (entry.phase ? entry.phase === 'deferred' && startupOver : startupBegun) && !closedGate(entry);
  const isFatal = (task: number): boolean => !!causes[task] && plan.tasks[task].critical !== false;

  function select(test: (entry: TaskEntry, task: number) => unknown): number[] {
    return [...plan.tasks.keys()].filter((task) => included[task] && test(plan.tasks[task], task));
  }

  function deliver(event: LaunchEvent): void {
    try {
      options.onEvent?.(event);
    } catch (error) {
      logError('onEvent failed', error);
    }
  }

  function end(task: number, ending: Ending, attempt?: number, error?: unknown): void {
    if (ending === 'fail') failures.push((causes[task] = { name: plan.names[task], error }));
    announce(task, ending, attempt, error);
    if (ending === 'finish') scheduler.finish(task);
    else scheduler.fail(task);
  }

  function announce(task: number, ending: Ending, attempt?: number, error?: unknown): void {
    emit(ending, task, attempt, error);
    endListeners[task]?.forEach((listener) => listener());
    if (isFatal(task) && isStartup(plan.tasks[task])) void stop(false);
  }

  function readGraphs(): void {
    if (!registered) throw new Error('No graph is registered: apply @LauncherManager() first');
    // A graph whose classes are not yet defined throws, and is kept for the next call.
    for (; unread.length > 0; unread.shift()) registry.add(unread[0][0](), unread[0][1]);
  }

  function prepare(): void {
    if (checked) return;
    readGraphs();
    registry.check(options);
    if (!((schedulerOptions.concurrency = options.concurrency ?? Infinity) >= 1)) {
      throw new Error('concurrency must be at least 1');
    }
    checked = true;
    deliver({ type: 'plan', plan });
  }

  async function waitFor(tasks: number[], quietly?: boolean): Promise<void> {
    let timer: Timer | undefined;
    // Backwards, because the last tasks of the plan tend to end last: few of the others need a promise.
    for (const task of tasks.filter(isUnfinished).reverse()) {
      if (!isUnfinished(task)) continue;
      if (!quietly) timer ??= after(WARN_AFTER_MS, warnOfRunning);
      await new Promise<void>((resolve) => (endListeners[task] ??= []).push(resolve));
    }
    cancel(timer);
  }

  function warnOfRunning(): void {
    warn('still waiting for ' + runner.running().join(', '));
  }

  function run(tasks: number[]): Promise<void> {
    scheduler.run(tasks);
    return waitFor(tasks);
  }

  async function idle(): Promise<void> {
    for (let busy; (busy = select((_, task) => batches[task] && isUnfinished(task))).length > 0;) {
      await waitFor(busy, true);
    }
  }

  function errorOf(summary: string, tasks: number[], aborted = !!stopping): LaunchError {
    const own = new Set(tasks.map((task) => causes[task]));
    const skipped = tasks.filter((task) => !outcomes[task] && causes[task]?.name !== plan.names[task]);
    return new LaunchError(
      summary,
      failures.filter((failure) => own.has(failure)),
      skipped.map((task) => plan.names[task]),
      aborted,
    );
  }

  function stop(aborted: boolean): NonNullable<typeof stopping> {
    if (!stopping) {
      stopping = idle().then(async () => {
        const scheduled = select((_, task) => batches[task]);
        return [
          errorOf(aborted ? 'The launch was stopped' : 'The launch failed', scheduled, aborted),
          await runner.shutDown(),
        ];
      });
      runner.abort();
    }
    return stopping;
  }

  async function launchAll(): Promise<void> {
    const { signal } = options;
    const abort = (): void => void stop(true);
    if (!startupOver && signal?.aborted) abort();
    if (!stopping) prepare();
    startupBegun = true;
    signal?.addEventListener('abort', abort);
    if (!stopping) {
      // Tasks behind a gate that is already open start with the rest, but are not waited for.
      scheduler.run(select((entry) => !entry.phase && isDue(entry)));
    }
    const unfinished = select((entry, task) => isStartup(entry) && batches[task] && isUnfinished(task));
    if (unfinished.length > 0) await waitFor(unfinished);
    signal?.removeEventListener('abort', abort);
    if (stopping) throw (await stopping)[0];
    startupOver = true;
    void run(select((entry, task) => isUnfinished(task) && isDue(entry)));
  }

  async function launch(name: string, caller?: number): Promise<unknown> {
    prepare();
    const task = registry.indexOf(name);
    const gate = closedGate(plan.tasks[task]);
    if (gate) throw new Error(`"${name}" is behind the closed gate "${gate}"`);
    if (!included[task]) throw new Error(`"${name}" is not in the list`);
    if (!stopping && isUnfinished(task)) {
      if (caller === undefined || !isUnfinished(caller)) await run([task]);
      else {
        const awaited = new Set([task]);
        for (const other of awaited) {
          if (other === caller)
            throw new Error(`"${plan.names[caller]}" and "${name}" wait for each other in a cycle`);
          if (isUnfinished(other))
            scheduler
              .blockers(other)
              .concat(requests[other] ?? [])
              .forEach((next) => awaited.add(next));
        }
        (requests[caller] ??= []).push(task);
        await scheduler.suspend(caller, run([task]));
      }
    }
    if (stopping || !outcomes[task]) throw errorOf(`"${name}" did not launch`, [task]);
    return runner.results[task];
  }

  async function open(gate: string): Promise<void> {
    if (startupBegun) prepare();
    else readGraphs();
    const isBehind = ({ gates }: TaskEntry): boolean | undefined => gates?.includes(gate);
    if (!plan.tasks.some(isBehind)) throw new Error(`No gate is named "${gate}"`);
    openGates.add(gate);
    const released = select((entry) => isBehind(entry) && isDue(entry));
    if (!stopping) await run(released);
    if (stopping || released.some(isFatal)) throw errorOf(`"${gate}" did not launch`, released);
  }

  return {
    register(graph: () => LaunchGraph, list?: readonly ITask[]) {
      unread.push([graph, list]);
      registered = true;
      checked = false;
    },
    configure(changes: LauncherOptions) {
      Object.assign(options, changes);
      checked = false;
    },
    launchAll: () => (startup = launchAll()),
    launch: (name: string) => launch(name),
    open,
    async settled() {
      await Promise.allSettled([startup]);
      await idle();
      await stopping;
    },
    async shutdown() {
      const [, hooks] = await stop(true);
      if (hooks.length > 0) throw new LaunchError('The shutdown failed', hooks, [], true);
    },
  };
}
