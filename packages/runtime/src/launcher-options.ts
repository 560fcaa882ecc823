import type { TaskClass, TaskOverrides } from './instance-typing.js';
import type { Around, LaunchEvent } from './launch-event.js';
import type { ITask } from './task.js';
import type { ByTaskName, LaunchInput, TaskName } from './typing.js';

/** The part of an `AbortSignal` that a launcher uses. */
export interface LaunchSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** The options of a task that may be known only at run time. They go before those of its `@Launcher`. */
export interface TaskLimits {
  timeout?: number;
  retries?: number;
  retryDelay?: number;
  shutdownTimeout?: number;
}

export interface LauncherOptions {
  /** Every task reads it as `context.input`. */
  input?: LaunchInput;
  /** The most tasks that run at once. Unlimited by default. */
  concurrency?: number;
  /** Cancels `launchAll()`. Once that has resolved, the signal has no effect. */
  signal?: LaunchSignal;
  /** Told of each step. With a listener, failures no longer go to `console.error`. */
  onEvent?: (event: LaunchEvent) => void;
  /** Instances to run in place of the tasks of these names. */
  overrides?: TaskOverrides;
  /** Builds tasks, or gives `undefined` to leave one to the launcher. A class that is not exported comes as `undefined`. */
  instantiate?: (taskClass: TaskClass | undefined, name: string) => ITask | Promise<ITask> | undefined;
  /** Milliseconds to wait for each aborted task, each `onShutdown` and each cleanup. 10,000 by default. */
  shutdownTimeout?: number;
  /** By name, limits that are known only at run time. */
  tasks?: ByTaskName<TaskLimits>;
  /** `launchAll()` starts just these tasks and what they require. */
  only?: ReadonlyArray<TaskName>;
  /** Wraps each attempt, for tracing spans and async context. */
  around?: Around;
}
