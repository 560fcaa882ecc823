import type { TaskOrder } from './plan.js';
import type { ITask, Phase, RunOptions } from './task.js';
import type { AnyClass, Anything } from './typing.js';

/** How to get a task and run it, as `factotum-gen` worked it out. */
export interface TaskEntry extends RunOptions {
  /** The class, when it is imported statically. */
  taskClass?: AnyClass;
  /** Imports the class. */
  load?: () => Promise<Anything>;
  /** Makes an instance, for ArkTS, where a class is no value. */
  create?: () => ITask | Promise<ITask>;
  /** The class is not exported, or its constructor needs arguments. */
  needsInstance?: boolean;
  /** Absent for `'startup'`. */
  phase?: Phase;
  /** The task's own gate, and those of all that it requires. Absent when there are none. */
  gates?: string[];
  /** Absent when there are none. */
  declared?: DeclaredOptions;
}

/** Those of a class's own options that the rest of the graph does not hold as they were written. */
export interface DeclaredOptions {
  optionalDependencies?: string[];
  before?: string[];
  phase?: Phase;
  gate?: string;
  priority?: number;
}

/** What a generated module hands to a launcher. */
export interface LaunchGraph extends TaskOrder {
  /** The version of this shape. A launcher refuses a graph with another or none, and says to generate it again. */
  format?: number;
  /** By index. A bare class is a startup task with no options. */
  tasks: Array<AnyClass | TaskEntry>;
  /** With streamed loading, what decides when each module loads. */
  streaming?: LoadQueue;
}

/** Where a task is from. Two graphs mean the same task by a name only if they agree on that. */
export interface TaskOrigin {
  packageName: string;
  /** Tells apart projects whose packages have one name or none. Absent for a task that the graph takes from another package. */
  project?: string;
  /** It is no library's, and its project has not said that a program may hold copies of it. */
  isApp?: boolean;
  /** Its file is outside the project's folder, where other apps may find it too. */
  isOutside?: boolean;
}

export type OriginOf = (task: string) => TaskOrigin;

/** Loads tasks' modules ahead of need. */
export interface LoadQueue {
  /** Calls `load`, which never rejects, when it is the turn of the graph's task at this index. */
  add(task: number, load: () => Promise<void>): void;
  /** Begins no more loads. */
  stop(): void;
}

/** All the graphs of one launcher, joined. */
export interface LaunchPlan extends TaskOrder {
  tasks: TaskEntry[];
}
