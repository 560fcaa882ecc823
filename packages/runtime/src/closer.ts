import { reach } from './reach.js';
import { ReadyQueue } from './ready-queue.js';
import { isCleaning, untilNone, type TaskRecord } from './task-record.js';
import type { TaskTable } from './task-table.js';

/** A task on its way down. */
interface Closing {
  readonly task: TaskRecord;
  /** Among those that are free, the last finished goes first. */
  rank: number;
  /** How many of its users have not closed. */
  users: number;
  /** What it keeps open. These links never form a cycle. */
  readonly holds: Closing[];
  begun: boolean;
}

const isRunning = (task: TaskRecord): boolean => task.state === 'running';

/** Rule 6: runs the graph backwards, for a shutdown and for any number of restarts at once. */
export class Closer {
  private readonly closings = new Map<TaskRecord, Closing>();
  private readonly free = new ReadyQueue<Closing>();
  /** Free but for their unknown users. They go when nothing else can. */
  private lingering: Closing[] = [];
  private mayLinger = false;
  private underWay = 0;
  private draining = false;

  constructor(private readonly table: TaskTable) {}

  /** Aborts these tasks or shuts them down, each as soon as its users have closed. The list must hold all those users. */
  async close(tasks: TaskRecord[]): Promise<void> {
    const added = new Map<TaskRecord, Closing>();
    for (const task of tasks) {
      if (task.closing || !(task.attempt || isCleaning(task))) continue;
      const closing: Closing = { task, rank: 0, users: 0, holds: [], begun: false };
      task.closing = true;
      added.set(task, closing);
      this.closings.set(task, closing);
    }
    this.link(added);
    for (const task of added.keys()) task.attempt?.abort();
    // Whoever asked may be in the middle of a task's code, under which no hook should run.
    await Promise.resolve();
    this.mayLinger = true;
    for (const closing of added.values()) this.offer(closing);
    this.drain();
    await untilNone(tasks, (task) => task.closing);
  }

  /** Keeps `used` up until `user` has closed, unless it is too late or each would wait for the other. */
  keepOpen(user: TaskRecord, used: TaskRecord): void {
    const holder = this.closings.get(user);
    const held = this.closings.get(used);
    if (holder && held && !reach([held], ({ holds }) => holds).has(holder)) hold(holder, held);
  }

  private link(added: Map<TaskRecord, Closing>): void {
    const doubtful: (() => void)[] = [];
    const tasks = [...added.keys()];
    // Users that were closing already hold these tasks too.
    const users = this.closings.size > added.size ? tasks.flatMap((task) => this.table.users(task)) : [];
    for (const user of new Set([...users.filter((task) => !added.has(task)), ...tasks])) {
      const holder = this.closings.get(user);
      if (!holder) continue;
      for (const used of this.table.used(user)) {
        const held = added.get(used);
        if (!held) continue;
        // A use of a task that ended earlier cannot close a cycle. One of a later task can, and then yields.
        if (used.endedAt < user.endedAt) hold(holder, held);
        else doubtful.push(() => this.keepOpen(user, used));
      }
    }
    for (const link of doubtful) link();
  }

  private offer(closing: Closing): void {
    if (closing.users) return;
    closing.rank = -closing.task.endedAt;
    this.free.push(closing);
  }

  private drain(): void {
    // A task that closes synchronously comes back here: one loop instead of recursion keeps the stack flat.
    if (this.draining) return;
    this.draining = true;
    for (let closing = this.next(); closing; closing = this.next()) {
      if (closing.users || closing.begun) continue;
      if (this.mayLinger && closing.task.hasUnknownUsers) this.lingering.push(closing);
      else void this.closeOne(closing);
    }
    this.draining = false;
  }

  private next(): Closing | undefined {
    const closing = this.free.pop();
    if (closing || this.underWay || !this.lingering.length) return closing;
    this.mayLinger = false;
    for (const lingerer of this.lingering.splice(0)) this.offer(lingerer);
    return this.free.pop();
  }

  private async closeOne(closing: Closing): Promise<void> {
    const { task } = closing;
    closing.begun = true;
    this.underWay++;
    if (isRunning(task)) await task.untilNot(isRunning);
    // No hook overlaps another of the same task, which may have the same instance.
    while (isCleaning(task)) await task.untilNot(isCleaning);
    if (task.up) {
      task.up = false;
      task.state = 'stopping';
      task.attempt?.close();
      while (isCleaning(task)) await task.untilNot(isCleaning);
      task.state = task.failure ? 'failed' : 'stopped';
    }
    if (task.pending) task.state = 'waiting';
    task.closing = false;
    task.attempt = task.asked = undefined;
    this.closings.delete(task);
    this.underWay--;
    task.notify();
    for (const held of closing.holds) {
      held.users--;
      this.offer(held);
    }
    this.drain();
  }
}

function hold(holder: Closing, held: Closing): void {
  holder.holds.push(held);
  held.users++;
}
