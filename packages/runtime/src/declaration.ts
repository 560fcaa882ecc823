import { shared } from './platform.js';
import type { ITask, LaunchDecorator, LaunchInfo } from './task.js';
import type { AnyClass } from './typing.js';

/** String keys, so that every copy of the runtime finds them. A subclass inherits them until it is decorated itself. */
export interface Marked {
  /** All that is left of a decorator that the build has erased. */
  factotumName?: string;
  factotumInfo?: LaunchInfo;
}

/** The options of every task class that the program has defined, by name. */
export const declarations = (): Map<string, LaunchInfo> =>
  shared(Symbol.for('factotum.declared'), Map<string, LaunchInfo>);

/** Marks a class as a task. */
export function Launcher(info: LaunchInfo): LaunchDecorator {
  return (target) => {
    (target as Marked).factotumName = info.launchName;
    (target as Marked).factotumInfo = info;
    declarations().set(info.launchName, info);
  };
}

/** Another decorator may have replaced a class with a function that has only its prototype. */
export function marksOf(taskClass: AnyClass): Marked {
  if ('factotumName' in taskClass) return taskClass as Marked;
  return ((taskClass.prototype as ITask | undefined)?.constructor ?? taskClass) as Marked;
}

/** The name of a task that is given by name or by class. */
export function nameOf(task: string | AnyClass): string {
  if (typeof task !== 'function') return task;
  return marksOf(task).factotumName ?? `${task.name} without @Launcher`;
}
