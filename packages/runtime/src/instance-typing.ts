// The types of supplied instances. Like typing.ts, this file has a plain twin for ArkTS.
import type { ITask, LaunchContext } from './task.js';
import type { TaskName, TaskResult } from './typing.js';

/** Instances by name. Each must give the result of the task that it stands for. */
export type TaskOverrides = { [Name in TaskName]?: Override<TaskResult<Name>> };

interface Override<Result> extends ITask {
  onLaunch(context: LaunchContext): Result | PromiseLike<Result>;
}

/** A task's class, in the form that DI containers accept. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type TaskClass = new (...args: any[]) => ITask;
