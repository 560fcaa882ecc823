import { executionAsyncId } from 'node:async_hooks';
import type { JournalLine } from '../journal.js';
import { now } from './clock.js';
import type { Ledger } from './ledger.js';

/** Notes each `await` of a promise that someone else had settled. It took no time, but would have if it had come sooner. */
export class SharedPromises {
  /** By a promise's id, the work during which it was settled. */
  private readonly settlers = new Map<number, { task?: string; at: number }>();
  private latest?: { task?: string; at: number };
  private readonly awaits: JournalLine['lateAwaits'] = [];

  constructor(private readonly ledger: Ledger) {}

  settled(id: number): void {
    const { holder, start } = this.ledger;
    if (this.latest?.at !== start) this.latest = { task: holder?.task, at: start };
    this.settlers.set(id, this.latest);
  }

  /** A promise has been made. Its trigger is the promise that it follows or, if there is none, the present callback. */
  made(trigger: number, task: string): void {
    const settler = this.settlers.get(trigger);
    if (!settler || settler.task === task || trigger === executionAsyncId()) return;
    const last = this.awaits.at(-1);
    if (last?.task !== task || last.settled !== settler.at)
      this.awaits.push({ task, at: now(), settled: settler.at });
  }

  /** Gives those that have come since the last call. */
  take(): JournalLine['lateAwaits'] {
    return this.awaits.splice(0);
  }
}
