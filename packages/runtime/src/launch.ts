import { addGraph } from './add-graph.js';
import { LaunchError, type TaskFailure } from './launch-error.js';
import type { LaunchEventType } from './launch-event.js';
import type { LaunchGraph, LaunchPlan } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { after, cancel, logFailure, logWaiting, type Timer } from './platform.js';
import { refuse } from './refuse.js';
import { Scheduler, type SchedulerOptions } from './scheduler.js';
import { launchNameOf, type ITask } from './task.js';
import { createTaskRunner, type Ending } from './task-runner.js';

type Registration = [read: () => LaunchGraph, list?: readonly ITask[]];

const WARN_AFTER_MS = 10_000;

/** The launch rules: which tasks are due when, and what a failure or a shutdown means. Gives a launcher's methods. */
export function createLaunch(initialOptions?: LauncherOptions): object {
  const options = { ...initialOptions };
  const registrations: Registration[] = [];
  const plan: LaunchPlan = { names: [], requires: [], follows: [], tasks: [] };
  const indexes = new Map<string, number>();
  const supplied = new Map<string, ITask | undefined>();
  const openGates = new Set<string>();
  /** In the order in which they ended, which puts a task after all that it has used. */
  const ended: number[] = [];
  const endListeners: (() => void)[][] = [];
  /** By index, a task's own failure, or the one for which it was skipped. */
  const causes: (TaskFailure | undefined)[] = [];
  const hookFailures: TaskFailure[] = [];
  let allTasks: number[] = [];
  let prepared: boolean | undefined;
  /** The latest phase that is due. */
  let stage: 'startup' | 'deferred' | undefined;
  let startup: Promise<void> | undefined;
  let stopping: Promise<LaunchError> | undefined;

  const [start, shutDown, results, aborts] = createTaskRunner(
    plan,
    options,
    supplied,
    () => stopping,
    emit,
    end,
    launch,
  );
  const schedulerOptions: SchedulerOptions = {
    start,
    skip(task, cause) {
      causes[task] = causes[cause];
      announce('skip', task);
    },
  };
  const scheduler = new Scheduler(plan, schedulerOptions);
  const { outcomes, waiters } = scheduler;

  const indexOf = (name: string): number => indexes.get(name) ?? refuse(`the graph has no task ${name}`);
  const closedGate = (task: number): string | undefined =>
    plan.tasks[task].gates?.find((gate) => !openGates.has(gate));
  const isUnfinished = (task: number): boolean => outcomes[task] === undefined;
  const isStartup = (task: number): boolean => !plan.tasks[task].phase && !plan.tasks[task].gates;
  const isDue = (task: number): unknown =>
    stage && (plan.tasks[task].phase ?? stage) === stage && !closedGate(task);
  const isFatal = (task: number): unknown => causes[task] && plan.tasks[task].critical !== false;

  function emit(type: LaunchEventType, task?: number, attempt?: number, failure?: TaskFailure): void {
    try {
      if (options.onEvent) {
        options.onEvent({
          type,
          name: plan.names[task!],
          attempt,
          plan: type === 'plan' ? plan : undefined,
          ...failure,
        });
      } else if (failure) logFailure(failure.name, failure.error);
    } catch (error) {
      logFailure('onEvent', error);
    }
  }

  function end(ending: Ending, task: number, attempt?: number, failure?: TaskFailure): void {
    aborts[task] = undefined;
    causes[task] = failure;
    announce(ending, task, attempt, failure);
    scheduler.finish(task, ending === 'finish');
  }

  function announce(ending: Ending, task: number, attempt?: number, failure?: TaskFailure): void {
    ended.push(task);
    if (isFatal(task) && isStartup(task)) void stop(false);
    emit(ending, task, attempt, failure);
    endListeners[task]?.forEach((listener) => listener());
  }

  /** Reads the graphs, whose classes are defined by now. Before a launch it throws if some task could not run. */
  function prepare(launching: boolean): void {
    if (prepared) return;
    if (!registrations.length) refuse('no graph: use @LauncherManager');
    supplied.clear();
    for (const [read, list] of registrations) {
      list?.forEach((instance) => supplied.set(launchNameOf(instance), instance));
      addGraph(plan, indexes, read(), list && supplied);
    }
    for (const [name, instance] of Object.entries(options.overrides ?? {})) supplied.set(name, instance);
    allTasks = [...indexes.values()];
    if (!launching) return;
    supplied.forEach((_, name) => indexOf(name));
    plan.names.forEach((name, task) => {
      if (plan.tasks[task].needsInstance && !options.instantiate && !supplied.get(name)) {
        refuse(`${name} needs an instance from the list, overrides or instantiate`);
      }
    });
    schedulerOptions.concurrency = options.concurrency ?? Infinity;
    if (!(schedulerOptions.concurrency >= 1)) refuse('concurrency is below 1');
    prepared = true;
    emit('plan');
  }

  async function waitFor(tasks: number[]): Promise<void> {
    // Backwards, because the last tasks tend to end last: few of the others need a promise.
    for (const task of tasks.reverse()) {
      if (isUnfinished(task)) await new Promise<void>((resolve) => (endListeners[task] ??= []).push(resolve));
    }
  }

  async function run(tasks: number[]): Promise<void> {
    scheduler.run(tasks);
    const unfinished = tasks.filter(isUnfinished);
    if (!unfinished.length) return;
    const timer: Timer = after(WARN_AFTER_MS, () => logWaiting(plan.names.filter((_, task) => aborts[task])));
    await waitFor(unfinished);
    cancel(timer);
  }

  async function idle(): Promise<void> {
    let busy: number[];
    while ((busy = allTasks.filter(isUnfinished).filter((task) => waiters[task])).length) await waitFor(busy);
  }

  function errorOf(tasks: number[], aborted = !!stopping): LaunchError {
    const skipped = tasks.filter((task) => !outcomes[task] && causes[task]?.name !== plan.names[task]);
    return new LaunchError(
      [...new Set(tasks.flatMap((task) => causes[task] ?? []))],
      skipped.map((task) => plan.names[task]),
      aborted,
    );
  }

  /** From here on the runner skips each task that it is given, so all that are scheduled come to an end. */
  function stop(aborted: boolean): Promise<LaunchError> {
    if (!stopping) {
      stopping = idle().then(async () => {
        for (const task of ended.filter((task) => outcomes[task]).reverse()) {
          const failure = await shutDown(task);
          if (failure) hookFailures.push(failure);
        }
        return errorOf(ended, aborted);
      });
      aborts.forEach((abort) => abort?.());
    }
    return stopping;
  }

  async function launchAll(): Promise<void> {
    const { signal } = options;
    const abort = (): unknown => stop(true);
    prepare(true);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    stage = 'startup';
    // Tasks behind a gate that is already open start with the rest, but are not waited for.
    scheduler.run(allTasks.filter(isDue));
    const unfinished = allTasks.filter(isUnfinished).filter(isStartup);
    if (unfinished.length) await run(unfinished);
    signal?.removeEventListener('abort', abort);
    if (stopping) throw await stopping;
    options.signal = undefined;
    stage = 'deferred';
    void run(allTasks.filter(isUnfinished).filter(isDue));
  }

  async function launch(name: string, caller?: number): Promise<unknown> {
    prepare(true);
    const task = indexOf(name);
    const gate = closedGate(task);
    if (gate) refuse(`${name} is behind the closed gate ${gate}`);
    let done = run([task]);
    if (aborts[caller!] && isUnfinished(task)) {
      const blocked = new Set([caller!]);
      for (const other of blocked) waiters[other].forEach((waiter) => blocked.add(waiter));
      if (blocked.has(task)) refuse(`${name} is in a cycle with ${plan.names[caller!]}`);
      done = scheduler.suspend(caller!, task, done);
    }
    await done;
    if (stopping || !outcomes[task]) throw errorOf([task]);
    return results[task];
  }

  return {
    register(...registration: Registration) {
      registrations.push(registration);
      prepared = false;
    },
    configure(changes: LauncherOptions) {
      Object.assign(options, changes);
      prepared = false;
    },
    launchAll: () => (startup = launchAll()),
    launch: (name: string) => launch(name),
    async open(gate: string) {
      prepare(!!stage);
      const behind = allTasks.filter((task) => plan.tasks[task].gates?.includes(gate));
      if (!behind.length) refuse(`the graph has no gate ${gate}`);
      openGates.add(gate);
      const released = behind.filter(isDue);
      await run(released);
      if (stopping || released.some(isFatal)) throw errorOf(released);
    },
    async settled() {
      await startup?.catch(() => {});
      await idle();
      await stopping;
    },
    async shutdown() {
      await stop(true);
      if (hookFailures.length) throw new LaunchError(hookFailures, [], true);
    },
  };
}
