import { openSync, readSync } from 'node:fs';
import type { SyncWait } from '../journal.js';
import { EndedChildren } from './ended-children.js';

/** Fewer microseconds than this are no wait. The CPU's time is asked for no more often, which keeps that cheap. */
const SLIGHT = 2000;

/** Notes when the thread was held but did not run, as in `execFileSync`, `Atomics.wait` or a database's lock. */
export class SyncWaits {
  private readonly waits: SyncWait[] = [];
  private readonly cpuTime = threadClock();
  private readonly endedChildren = new EndedChildren();
  private askedAt = 0;
  private used = 0;

  /** Call it as each slice ends, and each idle time, which has no holder. */
  note(holder: Pick<SyncWait, 'task'> | undefined, start: number, end: number): void {
    if (end - this.askedAt < SLIGHT) return;
    const used = this.cpuTime();
    const ranUntil = start + used - this.used;
    this.askedAt = end;
    this.used = used;
    if (!holder || end - ranUntil < SLIGHT) return;
    const ranChild = this.endedChildren.areMore();
    this.waits.push({ task: holder.task, start: ranUntil, end, ranChild });
  }

  /** Gives the waits since the last call. */
  take(): SyncWait[] {
    return this.waits.splice(0);
  }
}

/**
 * Gives a function that tells for how many microseconds this thread has run. The whole process's time will not do,
 * since a worker or the thread pool would hide a wait. Where nothing tells, it stays 0, and so any work may be a wait.
 */
function threadClock(): () => number {
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
  if (threadCpuUsage) {
    return () => {
      const { user, system } = threadCpuUsage();
      return user + system;
    };
  }
  try {
    const file = openSync('/proc/thread-self/schedstat', 'r');
    const text = Buffer.alloc(32);
    return () => {
      // This has Linux bring the file's nanoseconds up to date, which it otherwise does only at each tick.
      process.cpuUsage();
      return Math.round(parseInt(text.toString('latin1', 0, readSync(file, text, 0, text.length, 0))) / 1000);
    };
  } catch {
    return () => 0;
  }
}
