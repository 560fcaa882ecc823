import type { Job, Worker } from 'bullmq';
import { hasEnded, isActive, keyOf, type Message } from '../../model/records.js';
import { WAKE_AHEAD_MS, type Changes, type ClaimedRun, type Owners, type StepCall } from '../driver.js';
import { Batcher } from './batcher.js';
import type { Dispatcher, Outstanding } from './dispatcher.js';
import { handBack, type Link } from './link.js';
import type { Letter } from './mail.js';
import { encodeAlarm } from './store/alarms.js';
import { decodeRun, encodeLog, encodeRun, type LoadedRun } from './store/runs.js';

const RUNS = 'runs';
const SUBMITTED_AT_ONCE = 1000;

/** One job of a run. It gets a new one when it is retried, and a new `turn` each time that it is parked. */
export interface RunJob {
  id: string;
  generation: number;
  turn?: number;
}

/** Steps of a run that nodes may still be running, and should not. With no `steps`, all. */
export interface Interruption extends RunJob {
  steps?: string[];
}

/** The lock of a job, by which Redis knows its holder's writes. */
interface Hold extends RunJob {
  lock: string;
  token: string;
  calls: Map<string, Outstanding>;
  /** The run has had another lease, whose holder may not know that it is over. */
  inherited?: boolean;
  /** A write has failed, so no later one may be made. */
  broken?: boolean;
}

/** The changes of one hold in a batch, as the script takes them. */
interface Write {
  steps: string[];
  runs: object[];
  alarms: object[];
  logs: object[];
  unless: string[];
}

function jobIdOf({ id, generation, turn }: RunJob): string {
  return `${id}-${generation}${turn ? `-${turn}` : ''}`;
}

/** Reads an entry of the hash of unclaimed runs. */
export function toRunJob(id: string, entry: string): RunJob {
  const [generation, turn] = entry.split('-').map(Number);
  return { id, generation, turn };
}

function isAfter(job: RunJob, other: RunJob): boolean {
  return (job.generation - other.generation || (job.turn ?? 0) - (other.turn ?? 0)) > 0;
}

/** A run is a job that stays active while it has an owner. Its lock is the lease, and stall recovery is the election. */
export class Leases {
  private readonly holds = new Map<string, Hold>();
  private readonly writes = new Batcher<[Hold, Changes], boolean>(
    (batch) => this.commit(batch),
    ([, { steps, logs }]) => [...steps.values(), logs],
  );
  private readonly worker: Worker<RunJob>;
  private unclaimedCursor = '0';
  private stopping = false;

  constructor(
    private readonly link: Link,
    private readonly owners: Owners,
    private readonly dispatcher: Dispatcher,
    private readonly interrupt: (interruption: Interruption) => void,
  ) {
    this.worker = link.work(RUNS, Number.MAX_SAFE_INTEGER, (job) => this.hold(job));
    this.worker.on('lockRenewalFailed', (jobIds) => {
      const lost = new Set(jobIds);
      for (const hold of this.holds.values()) if (lost.has(jobIdOf(hold))) owners.revoke(hold.id);
    });
    // Messages may be missed while Redis is away. A fresh claim reads them all.
    link.redis.on('close', () => owners.revoke());
  }

  async submit(runs: RunJob[]): Promise<void> {
    const jobs = runs.map(({ id, generation, turn }) => {
      const data = { id, generation, turn };
      return { name: 'run', data, opts: { jobId: jobIdOf(data) } };
    });
    if (jobs.length > 0) await this.link.ask(() => this.link.queue(RUNS).addBulk(jobs));
  }

  /** A node can die between storing that a run needs an owner and adding its job. */
  async resubmitUnclaimed(): Promise<void> {
    const [cursor, fields] = await this.link.ask((redis) =>
      redis.hscan(`${this.link.prefix}unclaimed`, this.unclaimedCursor, 'COUNT', SUBMITTED_AT_ONCE),
    );
    this.unclaimedCursor = cursor;
    await this.submit(fields.flatMap((id, at) => (at % 2 === 0 ? toRunJob(id, fields[at + 1]) : [])));
  }

  async wakeDue(): Promise<void> {
    const request = { time: String(Date.now() + WAKE_AHEAD_MS), limit: SUBMITTED_AT_ONCE };
    const woken = await this.link.script<[id: string, entry: string][]>('wake', request);
    await this.submit(woken.map(([id, entry]) => toRunJob(id, entry)));
  }

  /** A letter for a run that this node no longer owns is dropped: the next owner reads the stored copy. */
  deliver({ runId, message }: Letter, stored = keyOf(message) !== undefined): void {
    if (message.kind === 'outcome' || message.kind === 'running') {
      const calls = this.holds.get(runId)?.calls;
      const entry = calls?.get(message.step);
      if (entry?.call.attempt === message.attempt) {
        if (message.kind === 'outcome') calls!.delete(message.step);
        else clearInterval(entry.aging);
      }
    }
    this.owners.deliver(runId, message, stored);
  }

  async quiesce(): Promise<void> {
    this.stopping = true;
    await this.worker.pause(true);
  }

  close(): void {
    this.owners.revoke();
  }

  private async hold(job: Job<RunJob>): Promise<void> {
    if (this.stopping) return handBack(job);
    const { id } = job.data;
    const previous = this.holds.get(id);
    if (previous && isAfter(previous, job.data)) return;
    const hold: Hold = {
      ...job.data,
      lock: `${this.worker.toKey(job.id!)}:lock`,
      token: job.token!,
      calls: new Map(),
    };
    this.holds.set(id, hold);
    const settled = await this.owners.hold({
      runId: id,
      claim: () => this.claim(hold),
      write: (changes) => this.writes.add([hold, changes]),
      dispatch: (call) => this.dispatch(hold, call),
      park: (until, seen) => this.park(hold, until, seen),
    });
    if (this.holds.get(id) === hold) this.holds.delete(id);
    if (settled) return;
    // Its last writes count only while it has the lock.
    await this.writes.settled();
    return handBack(job);
  }

  private async claim(hold: Hold): Promise<ClaimedRun | undefined> {
    const { id, lock, token, generation, turn = 0 } = hold;
    const request = {
      id,
      lock,
      token,
      generation: String(generation),
      turn: String(turn),
      owner: this.link.inbox,
    };
    const claimed = await this.link.script<[LoadedRun, string[], wasUnclaimed: number] | null>(
      'claim',
      request,
    );
    if (!claimed) return undefined;
    const messages = claimed[1].map((text) => JSON.parse(text) as Message);
    hold.inherited = claimed[2] === 0;
    return { ...decodeRun(claimed[0]), messages, inherited: hold.inherited };
  }

  private async park({ id, lock, token }: Hold, until: number, seen: number): Promise<boolean> {
    return (
      (await this.link.script('park', { id, lock, token, time: String(until), seen }).catch(() => 0)) === 1
    );
  }

  private dispatch(hold: Hold, call: StepCall): () => void {
    const entry: Outstanding = {
      call,
      inheritedAt: hold.inherited ? Date.now() : undefined,
      tell: (message) => this.deliver({ runId: hold.id, message }, false),
      lose: () => this.holds.get(hold.id) === hold && this.owners.revoke(hold.id),
    };
    hold.calls.set(call.step, entry);
    this.dispatcher.add(entry);
    // The job stays until the step's end is stored, because a next owner would still want its outcome.
    return () => this.dispatcher.forget(entry);
  }

  private async commit(batch: [Hold, Changes][]): Promise<boolean[]> {
    const writes = new Map<Hold, Write>();
    for (const [hold, { run, steps, alarms, logs, unless }] of batch) {
      if (hold.broken) continue;
      if (!writes.has(hold)) writes.set(hold, { steps: [], runs: [], alarms: [], logs: [], unless: [] });
      const write = writes.get(hold)!;
      for (const [key, record] of steps) write.steps.push(key, JSON.stringify(record));
      if (run) write.runs = [encodeRun(run)];
      for (const alarm of alarms) write.alarms.push(encodeAlarm(alarm.id, alarm));
      for (const entry of logs) write.logs.push(encodeLog(entry));
      for (const key of unless) write.unless.push(key);
    }
    const request = Array.from(writes, ([{ id, lock, token }, write]) => ({ id, lock, token, ...write }));
    const accepted = await this.link.script<(0 | 1)[]>('commit', request).catch(() => []);
    [...writes.keys()].forEach((hold, index) => (hold.broken = accepted[index] !== 1));
    return batch.map(([hold, changes]) => {
      if (!hold.broken) this.stopEnded(hold, changes);
      return !hold.broken;
    });
  }

  /** Takes back the calls of steps that have ended without them. */
  private stopEnded({ id, generation, calls }: Hold, { run, steps }: Changes): void {
    const stopped: string[] = [];
    for (const [key, record] of steps) {
      const entry = hasEnded(record) ? calls.get(key) : undefined;
      if (!entry) continue;
      this.dispatcher.withdraw(entry);
      calls.delete(key);
      stopped.push(key);
    }
    // An earlier owner may have sent off calls that this one knows nothing of.
    if (run && !isActive(run) && run.status !== 'succeeded') this.interrupt({ id, generation });
    else if (stopped.length > 0) this.interrupt({ id, generation, steps: stopped });
  }
}
