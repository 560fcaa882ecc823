import { Context } from './context.js';
import type { LaunchError, TaskFailure } from './launch-error.js';
import type { LaunchEventType } from './launch-event.js';
import type { LauncherOptions } from './launcher-options.js';
import { after, cancel, type Timer } from './platform.js';
import type { Registry } from './registry.js';
import { createSlicer } from './slices.js';
import type { ITask, LaunchContext } from './task.js';
import type { TaskClass } from './typing.js';

export type Emit = (type: LaunchEventType, task: number, attempt?: number, error?: unknown) => void;
export type Ending = 'finish' | 'fail' | 'skip';

export interface TaskRunner {
  /** By index, the results of the finished tasks. */
  results: unknown[];
  /** Makes a task's attempts, and then calls `end` once. */
  start: (task: number) => unknown;
  /** The names of the tasks that have started and not ended. */
  running: () => string[];
  /** Aborts the running tasks, and skips any that is started later. */
  abort: () => void;
  /** Calls the finished tasks' `onShutdown`, last finished first, and gives those that failed. */
  shutDown: () => Promise<TaskFailure[]>;
}

const DEFAULT_SHUTDOWN_TIMEOUT = 10_000;

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Whether an aborted task threw only because it was aborted. */
const isCancellation = (error: Partial<LaunchError> | undefined): boolean =>
  error?.name === 'AbortError' || !!error?.aborted;

const expireAfter = (ms: number, expire: (error: Error) => void): Timer =>
  after(ms, () => expire(new Error(`Timed out after ${ms} ms`)));

/** Runs single tasks: loading, timeouts, retries, cancellation and `onShutdown`. It knows nothing of their order. */
export function createTaskRunner(
  { plan, supplied }: Registry,
  options: LauncherOptions,
  emit: Emit,
  end: (task: number, ending: Ending, attempt?: number, error?: unknown) => void,
  launch: (name: string, caller: number) => Promise<unknown>,
): TaskRunner {
  const results: unknown[] = [];
  const finished: number[] = [];
  /** By index, the instance of the attempt that is running or has succeeded. */
  const instances: (ITask | undefined)[] = [];
  const aborts: ((() => void) | undefined)[] = [];
  const nextTurn = createSlicer();
  let stopping = false;

  const expireShutdown = (expire: (error: Error) => void): Timer =>
    expireAfter(options.shutdownTimeout ?? DEFAULT_SHUTDOWN_TIMEOUT, expire);

  function createContext(task: number): Context {
    const among = (others: number[], name: string): number | undefined =>
      others.find((other) => plan.names[other] === name);
    return new Context(
      options.input,
      (name) => {
        const other = among(plan.requires[task], name);
        if (other === undefined)
          throw new Error(`"${name}" is not in the dependencies of "${plan.names[task]}"`);
        return results[other];
      },
      (name) => results[among(plan.follows[task].concat(plan.requires[task]), name)!],
      (name) => launch(name, task),
    );
  }

  /** Awaits only what is asynchronous, so a synchronous task has ended when this returns. It never rejects. */
  async function start(task: number, attempt = 1): Promise<void> {
    if (stopping) return end(task, 'skip');
    const entry = plan.tasks[task];
    const deferred = entry.phase === 'deferred';
    const context = createContext(task) as Context & LaunchContext;
    const timers: Timer[] = [];
    let over = false;

    const conclude = (ending: Ending, error?: unknown): void => {
      if (over) return;
      over = true;
      timers.forEach(cancel);
      aborts[task] = undefined;
      if (ending === 'finish') finished.push(task);
      else instances[task] = undefined;
      if (ending !== 'fail' || stopping || attempt > (entry.retries ?? 0))
        return end(task, ending, attempt, error);
      const pause = after((entry.retryDelay ?? 0) * 2 ** (attempt - 1), () => void start(task, attempt + 1));
      aborts[task] = () => {
        cancel(pause);
        end(task, 'skip');
      };
      emit('retry', task, attempt, error);
    };
    const expire = (error: Error): void => {
      context.abort(error);
      conclude('fail', error);
    };
    aborts[task] = () => {
      timers.push(expireShutdown(expire));
      context.abort();
    };

    try {
      if (deferred) await nextTurn();
      if (context.aborted) return conclude('skip');
      if (entry.timeout) timers.push(expireAfter(entry.timeout, expire));
      emit('start', task, attempt);

      let instance: ITask | PromiseLike<ITask | undefined> | undefined = supplied[task];
      let taskClass = entry.taskClass as TaskClass;
      if (!instance && entry.load) {
        const loaded = (await entry.load()) as TaskClass | { default: TaskClass };
        // Importing a CommonJS file wraps its default export once more.
        taskClass = typeof loaded === 'function' ? loaded : loaded.default;
        if (deferred) await nextTurn();
      }
      emit('loaded', task, attempt);
      if (context.aborted) return conclude('skip');

      instance ??= options.instantiate?.(taskClass, plan.names[task]) ?? entry.create?.();
      if (isThenable(instance)) instance = await instance;
      if (!instance && entry.needsInstance) throw new Error('instantiate gave no instance');
      instance ??= new taskClass();

      let wanted = instance.shouldLaunch?.(context);
      if (isThenable(wanted)) wanted = await wanted;
      if (wanted === false || context.aborted) return conclude('skip');

      instances[task] = instance;
      let result = instance.onLaunch(context);
      emit('returned', task, attempt);
      if (isThenable(result)) result = await result;
      if (!over) results[task] = result;
      // Too late to count, so what it opened is closed; unless a retry is using the same instance.
      else if (instances[task] !== instance) void stop(task, instance);
      conclude('finish');
    } catch (error) {
      if (stopping && isCancellation(error as LaunchError)) conclude('skip');
      else conclude('fail', error);
    }
  }

  async function stop(task: number, instance: ITask, failures?: TaskFailure[]): Promise<void> {
    if (!instance.onShutdown) return;
    let timer: Timer | undefined;
    emit('stopping', task);
    try {
      await Promise.race([
        instance.onShutdown(),
        new Promise((_, reject) => (timer = expireShutdown(reject))),
      ]);
      emit('stopped', task);
    } catch (error) {
      failures?.push({ name: plan.names[task], error });
      emit('stopped', task, undefined, error);
    }
    cancel(timer);
  }

  return {
    results,
    start,
    running: () => plan.names.filter((_, task) => aborts[task]),
    abort() {
      stopping = true;
      aborts.forEach((abort) => abort?.());
    },
    async shutDown() {
      const failures: TaskFailure[] = [];
      for (const task of finished.reverse()) await stop(task, instances[task]!, failures);
      return failures;
    },
  };
}
