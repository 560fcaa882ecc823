import type { Audience } from './audience.js';
import type { Closer } from './closer.js';
import type { LaunchError } from './launch-error.js';
import { after, cancel, warn } from './platform.js';
import { refuse } from './refuse.js';
import type { Scheduler } from './scheduler.js';
import { errorOf, isCleaning, isPending, untilNone, type TaskRecord } from './task-record.js';
import type { TaskTable } from './task-table.js';
import type { AnyClass } from './typing.js';

const WARN_AFTER_MS = 10_000;

/** The supervisor, as those who wait for tasks see it. */
export interface RequestHost {
  readonly table: TaskTable;
  readonly audience: Audience;
  readonly scheduler: Scheduler;
  readonly closer: Closer;
  readonly stopping?: Promise<LaunchError>;
  prepare(): void;
  run(tasks: TaskRecord[]): void;
}

/** The attempt that calls `context.launch`. */
export interface Asker {
  readonly task: TaskRecord;
  /** It has been reported as ended. The task's code may still be running. */
  readonly over: boolean;
  /** It is past starting anything: it has been given up on, or its task is being shut down. */
  readonly isLeaving: boolean;
}

interface Answer {
  result?: unknown;
  error?: LaunchError;
}

/** Serves those who ask for a task's result, or wait for tasks to end. */
export class Requests {
  constructor(private readonly host: RequestHost) {}

  /** Resolves when all these tasks have ended. */
  waitFor(tasks: TaskRecord[]): Promise<void> {
    return this.warnIfSlow(untilNone(tasks, isPending));
  }

  /** `launcher.launch`. */
  async fromOutside(reference: string | AnyClass): Promise<unknown> {
    this.host.prepare();
    const task = this.host.table.getUngated(reference);
    if (task.entry.phase === 'lazy') task.hasUnknownUsers = true;
    if (task.state === 'ready') return task.result;
    // A listener may have been told of a death whose restart is not yet scheduled.
    if (task.up && this.host.audience.deliveries) await Promise.resolve();
    this.host.run([task]);
    return this.deliver(task, this.answerOf(task));
  }

  /** `context.launch`. */
  async fromTask(reference: string | AnyClass, asker: Asker): Promise<unknown> {
    const { table, audience, closer, scheduler } = this.host;
    this.host.prepare();
    const task = table.getUngated(reference);
    const user = asker.task;
    // A result that is on its way out is only for those who will be gone before it. They can start nothing.
    const isAtHand = task.up && (asker.isLeaving || !task.closing);
    if (!isAtHand && asker.isLeaving) throw errorOf([task], true);
    const isNew = !user.asked?.has(task);
    if (task !== user) {
      (user.asked ??= new Set()).add(task);
      (task.askers ??= new Set()).add(user);
    }
    // Asking again for what it has is routine, on each request to a server, and is not worth telling.
    if (isAtHand && !isNew) return task.result;

    audience.emit('ask', user.name, undefined, { other: task.name });
    try {
      if (isAtHand) {
        closer.keepOpen(user, task);
        return task.result;
      }
      this.host.run([task]);
      let answer = this.answerOf(task, user);
      if (task.pending && !asker.over && !asker.isLeaving) {
        if (scheduler.waitsFor(task.index, user.index)) {
          refuse(
            `${task.name} is in a cycle with ${user.name}, which asked for it. Ask after onLaunch, or remove the edge.`,
          );
        }
        answer = scheduler.suspend(user.index, task.index, answer);
      }
      return await this.deliver(task, answer);
    } finally {
      audience.emit('answer', user.name, undefined, { other: task.name });
    }
  }

  /** Taken at the very moment of the task's end, so that all who wait for one attempt share its outcome. */
  private answerOf(task: TaskRecord, user?: TaskRecord): Promise<Answer> {
    // The task's next run waits until this user has closed, so the user must not wait for that run.
    const isOvertaken = (): boolean => !!user?.closing && !!task.again;
    return new Promise((resolve) => {
      task.when(
        () => !task.pending || isOvertaken(),
        () => {
          const aborted = !!this.host.stopping || isOvertaken();
          resolve(task.state === 'ready' ? { result: task.result } : { error: errorOf([task], aborted) });
        },
      );
    });
  }

  private async deliver(task: TaskRecord, answer: Promise<Answer>): Promise<unknown> {
    const { result, error } = await (task.pending ? this.warnIfSlow(answer) : answer);
    if (!error) return result;
    // Whoever hears of a failure can count on its attempt having been undone.
    if (!error.aborted) await task.untilNot(isCleaning);
    throw error;
  }

  /** Rule 7. */
  private warnIfSlow<Value>(waiting: Promise<Value>): Promise<Value> {
    const timer = after(WARN_AFTER_MS, () => {
      const slow = this.host.table.all.filter((task) => task.pending && !!(task.attempt ?? task.preload));
      warn(`still waiting for ${slow.map(({ name }) => name).join(', ')}`);
    });
    return waiting.finally(() => cancel(timer));
  }
}
