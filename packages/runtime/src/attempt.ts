import { within } from './around.js';
import type { Audience } from './audience.js';
import { DEFAULT_SHUTDOWN_TIMEOUT, runCleanups, timeOut, WHILE_STOPPING } from './cleanups.js';
import { Context, type ContextOwner } from './context.js';
import { nameOf } from './declaration.js';
import type { Cleanup } from './disposal.js';
import type { LaunchError, TaskFailure } from './launch-error.js';
import type { LaunchEventType, SkipReason } from './launch-event.js';
import type { LauncherOptions, TaskLimits } from './launcher-options.js';
import { after, cancel, type Timer } from './platform.js';
import { refuse } from './refuse.js';
import type { Asker, Requests } from './requests.js';
import type { Slicer } from './slicer.js';
import type { ITask } from './task.js';
import { isCleaning, type LiveAttempt, type TaskRecord } from './task-record.js';
import { refuseWithoutInstance, type TaskTable } from './task-table.js';
import { andThen, isThenable } from './thenable.js';
import type { AnyClass, LaunchInput } from './typing.js';

const MAX_REVIVAL_PAUSE = 10_000;

/** How an attempt ended: well, with a failure, or skipped for a reason. */
export type Ending = 'finished' | TaskFailure | SkipReason;

/** The launcher, as an attempt sees it. */
export interface AttemptHost {
  readonly options: LauncherOptions;
  readonly table: TaskTable;
  readonly audience: Audience;
  readonly slicer: Slicer;
  readonly requests: Requests;
  ended(attempt: Attempt, ending: Ending): void;
  died(task: TaskRecord, failure: TaskFailure): void;
  cleanupFailed(task: TaskRecord, error: unknown): void;
}

export function limitOf(
  { name, entry }: TaskRecord,
  limit: keyof TaskLimits,
  options: LauncherOptions,
): number | undefined {
  return options.tasks?.[name]?.[limit] ?? entry[limit];
}

/** Whether an aborted task threw only because it was aborted. */
const isCancellation = (error?: Partial<LaunchError>): boolean =>
  !!error?.aborted || error?.name === 'AbortError';

/** One try at a task, from the pause before it to its last cleanup. It knows nothing of the tasks' order. */
export class Attempt implements LiveAttempt, ContextOwner, Asker {
  readonly number: number;
  over = false;
  result: unknown = undefined;
  private readonly context: Context;
  /** Whether any of the task's own code has been called. Before that, an abort has nothing to wait for. */
  private entered = false;
  private succeeded = false;
  private owesShutdown = false;
  private closed = false;
  private instance: ITask | undefined = undefined;
  private readonly timers: Timer[] = [];
  private cleanups?: Cleanup[];
  private dependencies?: Set<TaskRecord>;
  private findable?: Set<TaskRecord>;
  /** Rejects what `around` is waiting for. */
  private interrupt?: (error: unknown) => void;

  constructor(
    readonly task: TaskRecord,
    private readonly host: AttemptHost,
  ) {
    this.number = task.attempts + 1;
    this.context = new Context(this, host.options.input as LaunchInput);
  }

  get isLeaving(): boolean {
    return this.context.aborted || this.closed || this.task.closing;
  }

  start(): void {
    const { task, number } = this;
    const beginAfter = (pause: number): void => void this.timers.push(after(pause, () => void this.begin()));
    if (number > 1)
      beginAfter((limitOf(task, 'retryDelay', this.host.options) ?? 0) * 2 ** (number - 2) || 0);
    // A lazy task's death restarts its users, which may ask for it at once. That must not become a busy loop.
    else if (task.finalDeaths > 1 && task.lastFailure)
      beginAfter(Math.min(25 * 2 ** task.finalDeaths, MAX_REVIVAL_PAUSE));
    else void this.begin();
  }

  abort(): void {
    if (this.over || this.context.aborted) return;
    if (this.entered)
      this.timers.push(timeOut(this.shutdownTimeout, (error) => this.giveUp(error), WHILE_STOPPING));
    this.context.abort();
    if (!this.entered) this.end('stopped');
  }

  close(): void {
    this.closed = true;
    const cleanups = this.cleanups ?? [];
    const { instance } = this;
    if (this.owesShutdown && instance?.onShutdown) cleanups.push(() => instance.onShutdown?.());
    this.owesShutdown = false;
    this.cleanups = undefined;
    if (cleanups.length) this.clean(cleanups);
  }

  adopt(instance: ITask): boolean {
    const inUse = this.instance === instance && !this.closed;
    this.owesShutdown ||= inUse;
    return inUse;
  }

  get(dependency: string | AnyClass): unknown {
    const { table } = this.host;
    const name = nameOf(dependency);
    const other = table.byName.get(name);
    if (other && (this.dependencies ??= new Set(table.required(this.task))).has(other)) return other.result;
    refuse(`${name} is not a dependency of ${this.task.name}. Add it to its dependencies.`);
  }

  find(dependency: string | AnyClass): unknown {
    const { table } = this.host;
    const other = table.byName.get(nameOf(dependency));
    // A result that is on its way out is only for those who will be gone before it.
    if (!other?.up || (other.closing && !this.isLeaving)) return undefined;
    this.findable ??= new Set([...table.required(this.task), ...table.followed(this.task)]);
    return this.findable.has(other) ? other.result : undefined;
  }

  launch(task: string | AnyClass): Promise<unknown> {
    return this.host.requests.fromTask(task, this);
  }

  defer(cleanup: Cleanup): void {
    if (typeof cleanup !== 'function')
      refuse('context.defer() takes a function, such as () => client.close().');
    if (this.closed) this.clean([cleanup]);
    else (this.cleanups ??= []).push(cleanup);
  }

  fail(error: unknown): void {
    if (this.isLeaving) return;
    if (this.over) this.host.died(this.task, { name: this.task.name, error });
    else this.giveUp(error);
  }

  private get shutdownTimeout(): number {
    const { options } = this.host;
    return (
      limitOf(this.task, 'shutdownTimeout', options) ?? options.shutdownTimeout ?? DEFAULT_SHUTDOWN_TIMEOUT
    );
  }

  /** Awaits only what is asynchronous, so a synchronous task has ended when this returns. It never rejects. */
  private async begin(): Promise<void> {
    const { task, host } = this;
    try {
      if (task.entry.phase === 'deferred') await host.slicer.nextTurn();
      while (isCleaning(task)) await task.untilNot(isCleaning);
      if (this.over) return;
      task.state = 'running';
      task.attempts = this.number;
      // What earlier attempts asked for is no longer in use, now that they are cleaned up.
      task.asked = undefined;
      const timeout = limitOf(task, 'timeout', host.options);
      if (timeout) this.timers.push(timeOut(timeout, (error) => this.giveUp(error)));
      this.emit('start');
      const { around } = host.options;
      const work = (): unknown => host.audience.watch(task.name, () => this.load());
      const done = around ? within(around, task.name, () => this.interruptible(work())) : work();
      if (isThenable(done)) await done;
      this.end(this.succeeded ? 'finished' : this.context.aborted ? 'stopped' : 'declined');
    } catch (error) {
      const cancelled = this.context.aborted && isCancellation(error as LaunchError);
      this.end(cancelled ? 'stopped' : { name: task.name, error });
    }
  }

  // The steps of an attempt. Each calls the next, and gives a promise only if it had to wait.

  private load(): unknown {
    const { task, host } = this;
    const { preload } = task;
    if (this.over || (!preload && (task.taskClass || task.supplied || !task.entry.load)))
      return this.construct();
    task.preload = undefined;
    return (preload ?? host.table.load(task)).then(() =>
      task.entry.phase === 'deferred'
        ? host.slicer.nextTurn().then(() => this.construct())
        : this.construct(),
    );
  }

  private construct(): unknown {
    if (this.over) return;
    const { task, host } = this;
    const { name, entry, taskClass } = task;
    this.entered = true;
    this.emit('loaded');
    return andThen(
      task.supplied ?? host.options.instantiate?.(taskClass, name) ?? entry.create?.(),
      (instance) => {
        if (!instance)
          return this.consult(
            taskClass && !entry.needsInstance ? new taskClass() : refuseWithoutInstance(name),
          );
        if (!taskClass && !task.supplied) host.table.checkInstance(task, instance);
        return this.consult(instance);
      },
    );
  }

  private consult(instance: ITask): unknown {
    if (this.context.aborted) return;
    // An earlier attempt may have succeeded late in the meantime, and be closing this very instance.
    if (isCleaning(this.task)) return this.task.untilNot(isCleaning).then(() => this.consult(instance));
    this.instance = instance;
    // Each task has a class of its own, so an engine's property caches would only ever miss. Reflect has none.
    const shouldLaunch = Reflect.get(instance, 'shouldLaunch');
    if (!shouldLaunch) return this.call(instance);
    return andThen(shouldLaunch.call(instance, this.context), (wanted) =>
      wanted === false || this.context.aborted ? undefined : this.call(instance),
    );
  }

  private call(instance: ITask): unknown {
    const onLaunch =
      Reflect.get(instance, 'onLaunch') ??
      refuse(
        `The instance of ${this.task.name} has no onLaunch. Supply an instance, not a class or a result.`,
      );
    const returned = onLaunch.call(instance, this.context);
    this.emit('returned');
    return andThen(returned, (result) => {
      this.succeeded = this.owesShutdown = true;
      if (this.closed) this.closeLate(instance);
      return (this.result = result);
    });
  }

  /** A success that came too late to count is undone, but never under a later attempt that has the same instance. */
  private closeLate(instance: ITask): void {
    const { task } = this;
    task.when(
      () => !isCleaning(task),
      () => task.attempt?.adopt(instance) || this.close(),
    );
  }

  /** Lets `around` see a timeout, so that a span ends with its attempt. */
  private interruptible(work: unknown): unknown {
    if (!isThenable(work)) return work;
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      work.then(resolve, reject);
    });
  }

  private giveUp(error: unknown): void {
    this.context.abort(error);
    this.interrupt?.(error);
    this.end({ name: this.task.name, error });
  }

  private end(ending: Ending): void {
    if (this.over) return;
    this.over = true;
    this.timers.forEach(cancel);
    this.host.ended(this, ending);
  }

  private clean(cleanups: Cleanup[]): void {
    const { task, host } = this;
    const attempt = task.state === 'stopping' && task.attempt === this ? undefined : this.number;
    task.cleanings++;
    host.audience.emit('stopping', task.name, attempt);
    host.audience.watch(task.name, () =>
      runCleanups(cleanups, this.shutdownTimeout, (errors) => {
        for (const error of errors) {
          host.cleanupFailed(task, error);
          host.audience.emit('stopped', task.name, attempt, { error });
        }
        if (!errors.length) host.audience.emit('stopped', task.name, attempt);
        task.cleanings--;
        task.notify();
      }),
    );
  }

  private emit(type: LaunchEventType): void {
    this.host.audience.emit(type, this.task.name, this.number);
  }
}
