import { abortContext, Context } from './context.js';
import type { LaunchError, TaskFailure } from './launch-error.js';
import type { LaunchEventType } from './launch-event.js';
import type { LaunchPlan } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import { after, cancel, type Timer } from './platform.js';
import { refuse } from './refuse.js';
import { createSlicer } from './slices.js';
import type { ITask, LaunchContext } from './task.js';
import type { TaskClass } from './typing.js';

export type Ending = 'finish' | 'fail' | 'skip';
export type Report<Type> = (type: Type, task: number, attempt?: number, failure?: TaskFailure) => void;

export type TaskRunner = [
  /** Makes a task's attempts, and then reports its end. */
  start: (task: number) => unknown,
  /** Calls a finished task's `onShutdown`. It never rejects. */
  shutDown: (task: number) => Promise<TaskFailure | undefined>,
  /** By index, the result of each finished task. */
  results: unknown[],
  /** By index, a function that aborts the task, from its start to its end. */
  aborts: ((() => void) | undefined)[],
];

const DEFAULT_SHUTDOWN_TIMEOUT = 10_000;

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  !!(value as Partial<PromiseLike<unknown>> | undefined)?.then;

/** Whether an aborted task threw only because it was aborted. */
const isCancellation = (error?: Partial<LaunchError>): unknown =>
  error?.aborted || error?.name === 'AbortError';

/** Runs single tasks: loading, timeouts, retries, cancellation and `onShutdown`. It knows nothing of their order. */
export function createTaskRunner(
  plan: LaunchPlan,
  options: LauncherOptions,
  supplied: Map<string, ITask | undefined>,
  isStopping: () => unknown,
  emit: Report<LaunchEventType>,
  end: Report<Ending>,
  launch: (name: string, caller: number) => Promise<unknown>,
): TaskRunner {
  const results: unknown[] = [];
  const aborts: ((() => void) | undefined)[] = [];
  /** By index, the instance of the attempt that is running or has succeeded. */
  const instances: (ITask | undefined)[] = [];
  /** By index, the instance on which an earlier attempt succeeded while a retry had it in use. */
  const succeededLate: (ITask | undefined)[] = [];
  const nextTurn = createSlicer();

  const among = (tasks: number[], name: string): number | undefined =>
    tasks.find((task) => plan.names[task] === name);
  const timeOut = (
    expire: (error: Error) => void,
    ms = options.shutdownTimeout ?? DEFAULT_SHUTDOWN_TIMEOUT,
  ): Timer => after(ms, () => expire(Error(`timed out after ${ms} ms`)));

  /** Awaits only what is asynchronous, so a synchronous task has ended when this returns. It never rejects. */
  async function start(task: number, attempt = 1): Promise<void> {
    if (isStopping()) return end('skip', task);
    const entry = plan.tasks[task];
    const name = plan.names[task];
    const deferred = entry.phase === 'deferred';
    const context = new Context(
      options.input,
      (other) =>
        results[among(plan.requires[task], other) ?? refuse(`${other} is not a dependency of ${name}`)],
      (other) => results[among(plan.requires[task], other) ?? among(plan.follows[task], other)!],
      (other) => launch(other, task),
    );
    const timers: Timer[] = [];
    let over: boolean | undefined;

    const conclude = (ending: Ending, failure?: TaskFailure): void => {
      if (over) return;
      over = true;
      timers.forEach(cancel);
      if (ending !== 'finish') {
        if (succeededLate[task]) void shutDown(task);
        succeededLate[task] = instances[task] = undefined;
      }
      if (!failure || isStopping() || !(attempt <= entry.retries!))
        return end(ending, task, attempt, failure);
      const pause = after((entry.retryDelay ?? 0) * 2 ** (attempt - 1), () => start(task, attempt + 1));
      aborts[task] = () => {
        cancel(pause);
        end('skip', task);
      };
      emit('retry', task, attempt, failure);
    };
    const expire = (error: Error): void => {
      abortContext(context, error);
      conclude('fail', { name, error });
    };
    aborts[task] = () => {
      timers.push(timeOut(expire));
      abortContext(context);
    };

    try {
      if (deferred) await nextTurn();
      if (context.aborted) return conclude('skip');
      if (entry.timeout) timers.push(timeOut(expire, entry.timeout));
      emit('start', task, attempt);

      let instance: ITask | Promise<ITask> | undefined = supplied.get(name);
      let taskClass = entry.taskClass as TaskClass;
      if (!instance && entry.load) {
        const loaded = (await entry.load()) as TaskClass | { default: TaskClass };
        // Importing a CommonJS file wraps its default export once more.
        taskClass = typeof loaded === 'function' ? loaded : loaded.default;
        if (deferred) await nextTurn();
      }
      if (context.aborted) return conclude('skip');
      emit('loaded', task, attempt);

      instance ??= options.instantiate?.(taskClass, name) ?? entry.create?.();
      if (isThenable(instance)) instance = await instance;
      instance ??= entry.needsInstance ? refuse(`${name} needs an instance`) : new taskClass();

      // Each task has a class of its own, so an engine's property caches would only ever miss. Reflect has none.
      let wanted = Reflect.get(instance, 'shouldLaunch')?.call(instance, context as LaunchContext);
      if (isThenable(wanted)) wanted = await wanted;
      if (wanted === false || context.aborted) return conclude('skip');

      instances[task] = instance;
      let result = Reflect.get(instance, 'onLaunch').call(instance, context as LaunchContext);
      emit('returned', task, attempt);
      if (isThenable(result)) result = await result;
      if (!over) results[task] = result;
      // Too late to count, so what it opened is closed: now, or when the retry has let go of the same instance.
      else if (instances[task] !== instance) void shutDown(task, instance);
      else succeededLate[task] = instance;
      conclude('finish');
    } catch (error) {
      if (isStopping() && isCancellation(error as LaunchError)) conclude('skip');
      else conclude('fail', { name, error });
    }
  }

  async function shutDown(task: number, instance = instances[task]!): Promise<TaskFailure | undefined> {
    if (!instance.onShutdown) return;
    let timer: Timer | undefined;
    let failure: TaskFailure | undefined;
    emit('stopping', task);
    try {
      await Promise.race([instance.onShutdown(), new Promise((_, reject) => (timer = timeOut(reject)))]);
    } catch (error) {
      failure = { name: plan.names[task], error };
    }
    cancel(timer);
    emit('stopped', task, undefined, failure);
    return failure;
  }

  return [start, shutDown, results, aborts];
}
