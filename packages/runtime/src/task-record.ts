import type { TaskClass } from './instance-typing.js';
import { LaunchError, type TaskFailure } from './launch-error.js';
import type { LoadQueue, OriginOf, TaskEntry } from './launch-graph.js';
import type { TaskState } from './status.js';
import type { ITask } from './task.js';

/** What the rest of the launcher may do with a task's attempt. */
export interface LiveAttempt {
  /** Asks it to end, unless it has. */
  abort(): void;
  /** Undoes what it did. */
  close(): void;
  /** If it has this instance in use, it takes on the `onShutdown` that an earlier attempt owes. */
  adopt(instance: ITask): boolean;
}

/**
 * All that a launcher knows of one task. In a restart it has two sides at once: the old attempt, which is `closing`
 * and may still be `up`, and the next, for which it is `pending`.
 */
export class TaskRecord {
  state: TaskState = 'idle';
  /** It is scheduled, and has not yet finished, failed or been skipped. */
  pending = false;
  /** An attempt has succeeded, and nothing of it has been undone. */
  up = false;
  /** It is being shut down, or will be once its users are. */
  closing = false;
  /** `launchAll()` waits for it. */
  inStartup = false;
  attempts = 0;
  /** How often it has died with no retries left, since it was last up for long. */
  finalDeaths = 0;
  /** The attempt that is under way or up. */
  attempt: LiveAttempt | undefined = undefined;
  result: unknown = undefined;
  /** When it last ended, by a counter, which puts it after all that it waited for. */
  endedAt = Infinity;
  /** When it last finished, by the clock. */
  upSince = 0;
  /** How many runs of cleanups are under way. No attempt begins until there is none. */
  cleanings = 0;

  /** Its own latest failure, until it succeeds. */
  lastFailure?: TaskFailure;
  /** Why it ended without success: its own failure, or the one for which it was skipped. */
  failure?: TaskFailure;
  /** When it was skipped for a dependency, the task that first failed or declined. */
  skippedFor?: TaskRecord;
  /** Why it is scheduled once more, until that run begins. */
  again?: 'restart' | 'death';
  /** The closing that must be over before it runs again. */
  notBefore?: Promise<void>;
  /** The tasks that it has asked for with `context.launch`. */
  asked?: Set<TaskRecord>;
  /** The tasks that have ever asked for it so. */
  askers?: Set<TaskRecord>;
  /** It is lazy and was asked for through the launcher, so any task may hold its result. */
  hasUnknownUsers?: boolean;

  /** From the graph that brought it. */
  originOf?: OriginOf;
  /** The instance from the list or from `overrides`. */
  supplied?: ITask;
  /** Its class, once that is loaded and found to agree with the graph. */
  taskClass?: TaskClass;
  /** With streamed loading, its queue and its index there, until it joins that queue. */
  stream?: { queue: LoadQueue; index: number };
  /** A load that was begun ahead of need, until an attempt takes it. */
  preload?: Promise<void>;

  private listeners?: (() => void)[];

  constructor(
    readonly index: number,
    readonly name: string,
    public entry: TaskEntry,
  ) {}

  /** Calls back as soon as the condition holds: now, or at a `notify`. */
  when(condition: () => boolean, callback: () => void): void {
    if (condition()) callback();
    else (this.listeners ??= []).push(() => this.when(condition, callback));
  }

  /** Resolves just after a moment at which the task was not busy. */
  untilNot(isBusy: (task: TaskRecord) => boolean): Promise<void> {
    return new Promise((resolve) => this.when(() => !isBusy(this), resolve));
  }

  /** To be called when it ends, has closed, or has finished a run of cleanups. */
  notify(): void {
    const { listeners } = this;
    if (!listeners) return;
    this.listeners = undefined;
    for (const listener of listeners) listener();
  }
}

/** Resolves when none of these tasks is busy. */
export async function untilNone(tasks: TaskRecord[], isBusy: (task: TaskRecord) => boolean): Promise<void> {
  for (let busy = tasks.filter(isBusy); busy.length; busy = tasks.filter(isBusy)) {
    // Backwards, because the last tasks tend to end last: few of the others need a promise.
    for (const task of busy.reverse()) {
      if (isBusy(task)) await task.untilNot(isBusy);
    }
  }
}

export const isPending = (task: TaskRecord): boolean => task.pending;

export const isCleaning = (task: TaskRecord): boolean => task.cleanings > 0;

export const isBusy = (task: TaskRecord): boolean => task.pending || task.closing || isCleaning(task);

/** What these tasks came to, for whoever was waiting for them. */
export function errorOf(tasks: TaskRecord[], aborted: boolean): LaunchError {
  const skipped = tasks.filter(({ state }) => state === 'skipped').map(({ name }) => name);
  return new LaunchError([...new Set(tasks.flatMap(({ failure }) => failure ?? []))], skipped, aborted);
}

/** Whether the app cannot do without it. */
export const isVital = (task: TaskRecord): boolean => task.inStartup && task.entry.critical !== false;
