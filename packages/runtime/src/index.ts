export { LaunchError, type TaskFailure } from './launch-error.js';
export type { LaunchEvent, LaunchEventType } from './launch-event.js';
export type { LaunchGraph, LaunchPlan, TaskEntry } from './launch-graph.js';
export { FactotumLauncher } from './launcher.js';
export type { LauncherOptions, LaunchSignal } from './launcher-options.js';
export type { Plan } from './plan.js';
export type { ReadyQueue } from './ready-queue.js';
export type { ResultOf } from './result-of.js';
export { Scheduler, type SchedulerOptions } from './scheduler.js';
export {
  Launcher,
  type ITask,
  type LaunchContext,
  type LaunchDecorator,
  type LaunchInfo,
  type Phase,
} from './task.js';
export type { LaunchInput, TaskClass, TaskName, TaskResult, Tasks } from './typing.js';
