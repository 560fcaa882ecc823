import { Attempt, limitOf, type AttemptHost, type Ending } from './attempt.js';
import type { Audience } from './audience.js';
import { Closer } from './closer.js';
import type { LaunchError, TaskFailure } from './launch-error.js';
import type { LauncherOptions } from './launcher-options.js';
import { Requests } from './requests.js';
import { Scheduler } from './scheduler.js';
import { Slicer } from './slicer.js';
import { warnOfStrays } from './staleness.js';
import { errorOf, isBusy, isVital, untilNone, type TaskRecord } from './task-record.js';
import type { TaskTable } from './task-table.js';

/** After this long up, a task's deaths are counted afresh. */
const HEALTHY_AFTER_MS = 60_000;

/** Runs the tasks that it is given, and decides what follows from each end: a retry, a restart or the launcher's stop. */
export class Supervisor implements AttemptHost {
  readonly slicer = new Slicer();
  readonly scheduler: Scheduler;
  readonly closer: Closer;
  readonly requests: Requests;
  readonly cleanupFailures = new Map<TaskRecord, TaskFailure[]>();
  /** Whether the graphs and options have been checked since they last changed. */
  prepared = false;
  /** From the moment of a stop. It gives what `launchAll()` rejects with. */
  stopping?: Promise<LaunchError>;
  stopState?: 'stopping' | 'stopped' | 'failed';
  /** Whether a task that the app cannot do without has failed. A stop follows as soon as that has been told. */
  failed = false;
  private endings = 0;

  constructor(
    readonly table: TaskTable,
    readonly options: LauncherOptions,
    readonly audience: Audience,
  ) {
    this.closer = new Closer(table);
    this.scheduler = new Scheduler(table.plan, {
      schedule: (index) => this.schedule(table.all[index]),
      start: (index) => this.start(table.all[index]),
      skip: (index, cause) => this.skip(table.all[index], table.all[cause]),
      // Rule 3: a lazy task that failed, and those skipped for it, run again when they are next asked for.
      repeat(index) {
        const { failure } = table.all[index];
        return !!failure && table.get(failure.name).entry.phase === 'lazy';
      },
      get concurrency() {
        return options.concurrency;
      },
    });
    this.requests = new Requests(this);
  }

  /** Throws, before anything is touched, if some task could not run. */
  prepare(): void {
    if (this.prepared) return;
    this.table.prepare(this.options);
    this.prepared = true;
    warnOfStrays();
    this.audience.emit('plan', undefined, undefined, {
      plan: this.table.plan,
      observe: (observer) => void this.audience.observers.push(observer),
    });
  }

  run(tasks: TaskRecord[]): void {
    if (this.stopping) return;
    for (const task of tasks) {
      // Rule 3 holds from the moment that a lazy task dies for good, though it is still being closed.
      if (task.again !== 'death' || !task.failure || task.entry.phase !== 'lazy') continue;
      task.again = 'restart';
      task.failure = undefined;
    }
    this.scheduler.run(tasks.map(({ index }) => index));
  }

  /** Closes these tasks, which must include all their users, and schedules them to run once all have closed. */
  rerun(tasks: TaskRecord[], dead?: TaskRecord): void {
    const closed = this.closer.close(tasks);
    // What an abort sets off may have stopped the launcher.
    if (this.stopping) return;
    for (const task of tasks) {
      task.notBefore = closed;
      task.again = task === dead ? 'death' : 'restart';
    }
    this.scheduler.rerun(tasks.map(({ index }) => index));
    for (const task of tasks) task.notify();
  }

  /** Rules 4 and 6: nothing more starts, running tasks are aborted, and all that is open is closed. */
  stop(): Promise<LaunchError> {
    if (this.stopping) return this.stopping;
    const { all } = this.table;
    this.scheduler.stop();
    this.slicer.stop();
    for (const queue of this.table.loadQueues) queue.stop();
    // Not at once, so that the tasks which a failure skips have been told that cause first.
    this.stopping = Promise.resolve().then(async () => {
      for (const task of all) if (task.pending && task.state !== 'running') this.abandon(task);
      await untilNone(all, isBusy);
      this.audience.announce((this.stopState = this.failed ? 'failed' : 'stopped'));
      const due = all.filter(({ state }) => state !== 'idle').sort((a, b) => a.endedAt - b.endedAt);
      return errorOf(due, !this.failed);
    });
    this.audience.announce((this.stopState = 'stopping'));
    void this.closer.close(all);
    return this.stopping;
  }

  ended(attempt: Attempt, ending: Ending): void {
    const { task, number } = attempt;
    task.endedAt = ++this.endings;
    if (ending === 'finished') {
      task.up = true;
      task.state = 'ready';
      task.result = attempt.result;
      task.upSince = Date.now();
      task.lastFailure = undefined;
      this.audience.emit('finish', task.name, number);
    } else {
      if (typeof ending === 'string') {
        task.state = 'skipped';
        this.audience.emit('skip', task.name, number, { reason: ending });
      } else this.noteFailure(task, ending);
      task.attempt = undefined;
      attempt.close();
    }

    if (task.closing && !this.stopping) {
      // It is being restarted, so this end is not its outcome.
      task.failure = undefined;
      task.notify();
    } else if (task.state !== 'waiting') this.conclude(task);
    else this.attempt(task);
  }

  /** Rule 9. */
  died(task: TaskRecord, failure: TaskFailure): void {
    if (Date.now() - task.upSince >= HEALTHY_AFTER_MS) {
      task.attempts = 1;
      task.finalDeaths = 0;
    }
    const affected = this.table.withUsers([task]);
    this.audience.emit('died', task.name, task.attempts, { error: failure.error });
    this.noteFailure(task, failure);
    if (task.failure) task.finalDeaths++;
    // Until its users have closed, it is dead but not shut down.
    task.state = 'failed';
    if (this.failed) void this.stop();
    else if (!task.closing) this.rerun(affected, task);
  }

  cleanupFailed(task: TaskRecord, error: unknown): void {
    this.cleanupFailures.set(task, [...(this.cleanupFailures.get(task) ?? []), { name: task.name, error }]);
  }

  private schedule(task: TaskRecord): Promise<void> | undefined {
    const { notBefore } = task;
    if (task.state !== 'idle') {
      task.again ??= 'restart';
      task.notBefore = task.skippedFor = undefined;
      if (task.again === 'restart') task.failure = undefined;
    }
    task.pending = true;
    if (!task.closing) task.state = 'waiting';
    return notBefore ?? this.loadAhead(task);
  }

  /** With streamed loading, gives a promise that the task's module has loaded, or failed to. */
  private loadAhead(task: TaskRecord): Promise<void> | undefined {
    const { name, entry, stream } = task;
    if (!stream || !entry.load || entry.gates || entry.phase === 'deferred' || task.supplied)
      return undefined;
    task.stream = undefined;
    return new Promise((resolve) => {
      stream.queue.add(stream.index, async () => {
        // It may have been skipped while it waited for its turn, or started by a restart.
        if (!task.pending || task.attempt) return;
        this.audience.emit('preload', name);
        try {
          await this.audience.watch(name, () => (task.preload = this.table.load(task)));
          task.preload = undefined;
          this.audience.emit('preloaded', name);
        } catch (error) {
          this.audience.emit('preloaded', name, undefined, { error });
        }
        resolve();
      });
    });
  }

  private start(task: TaskRecord): void {
    if (task.failure) {
      // It died with no retries left, and was scheduled only so that those who wait for it hear of that.
      task.again = undefined;
      task.state = 'failed';
      return this.conclude(task);
    }
    this.beginAgain(task);
    this.attempt(task);
  }

  private attempt(task: TaskRecord): void {
    if (this.stopping) return this.abandon(task);
    const attempt = new Attempt(task, this);
    task.attempt = attempt;
    task.endedAt = Infinity;
    attempt.start();
  }

  private beginAgain(task: TaskRecord): void {
    if (!task.again) return;
    const hasRun = task.attempts > 0 || task.endedAt < Infinity;
    if (task.again === 'restart') task.attempts = 0;
    task.again = undefined;
    this.cleanupFailures.delete(task);
    if (hasRun) this.audience.emit('restart', task.name);
  }

  /** Leaves the task `waiting` if a retry is to follow, and else `failed`. */
  private noteFailure(task: TaskRecord, failure: TaskFailure): void {
    const retries = task.closing ? 0 : (limitOf(task, 'retries', this.options) ?? 0);
    const isLast = task.attempts > retries;
    task.lastFailure = failure;
    task.state = isLast ? 'failed' : 'waiting';
    if (isLast) this.blame(task, failure);
    this.audience.emit(isLast ? 'fail' : 'retry', task.name, task.attempts, { error: failure.error });
  }

  private blame(task: TaskRecord, failure: TaskFailure | undefined): void {
    task.failure = failure;
    if (!failure || !isVital(task) || task.closing || this.stopping) return;
    this.failed = true;
    this.scheduler.stop();
  }

  private skip(task: TaskRecord, cause: TaskRecord): void {
    this.beginAgain(task);
    task.state = 'skipped';
    task.endedAt = ++this.endings;
    task.skippedFor = cause.skippedFor ?? cause;
    this.blame(task, cause.failure);
    task.pending = false;
    task.notify();
    this.audience.emit('skip', task.name, undefined, { reason: 'dependency', other: task.skippedFor.name });
    if (this.failed) void this.stop();
  }

  /** Ends the wait of a task that a stop has overtaken. */
  private abandon(task: TaskRecord): void {
    task.pending = false;
    if (!task.again) {
      task.state = 'skipped';
      task.endedAt = ++this.endings;
      this.audience.emit('skip', task.name, undefined, { reason: 'stopped' });
    } else if (task.state === 'waiting') task.state = task.failure ? 'failed' : 'stopped';
    task.notify();
  }

  private conclude(task: TaskRecord): void {
    const wasStopping = this.stopping;
    task.pending = false;
    task.notify();
    if (this.failed) void this.stop();
    if (!wasStopping) this.scheduler.finish(task.index, task.up);
  }
}
