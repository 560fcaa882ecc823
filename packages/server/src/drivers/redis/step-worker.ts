import type { Job, Worker } from 'bullmq';
import type { ThreadPool } from '../../functions/thread-pool.js';
import { keyOf, type Message } from '../../runs/records.js';
import type { StepCall } from '../driver.js';
import { Batcher } from './batcher.js';
import { flipPriority } from './dispatcher.js';
import { handBack, type Link } from './link.js';
import type { Mail } from './mail.js';
import { laneOf } from './members.js';

/** While steps take no longer than this, round trips to Redis are the cost, and jobs are fetched ahead. */
const QUICK_MS = 3;
const MAX_AHEAD = 100;

/** A job that this node has taken, and that waits for a thread or runs on one. */
interface Held {
  call: StepCall;
  stop: (onlyIfWaiting?: boolean) => boolean;
  /** With no outcome, the job goes back to its queue or, if its run has ended, is dropped. */
  end: (result: Message | 'hand back' | 'drop') => void;
}

/** The working side of a local step: takes jobs as threads come free, and sends their outcomes to the run. */
export class StepWorker {
  private readonly lane?: Worker<StepCall>;
  private readonly held = new Set<Held>();
  private readonly vetting: Batcher<StepCall, 0 | 1 | string>;
  private taken = 0;
  private stopping = false;

  constructor(
    private readonly link: Link,
    private readonly mail: Mail,
    private readonly pool: ThreadPool,
  ) {
    this.vetting = new Batcher((calls) =>
      link.script(
        'vet',
        calls.map(({ runId, generation, step, attempt }) => ({
          id: runId,
          generation: String(generation),
          key: keyOf({ kind: 'outcome', step, attempt }),
        })),
      ),
    );
    const lane = laneOf(pool);
    this.lane =
      lane === undefined ? undefined : link.work(lane, pool.size.max, (job) => this.takeShared(job));
  }

  async take(job: Job<StepCall>): Promise<void> {
    const call = job.data;
    // A stalled job, or one from an owner that was paused, may be for a step that has already ended.
    const verdict = await this.link.persist(() => this.vetting.add(call));
    if (verdict === 0) return;
    const result = verdict === 1 ? await this.execute(call) : (JSON.parse(verdict) as Message);
    if (result === 'hand back') return handBack(job);
    if (result !== 'drop') await this.link.persist(() => this.mail.send(call.runId, result));
  }

  /** The run has ended, so its steps stop. */
  abandon(runId: string, generation: number): void {
    for (const { call, stop, end } of this.held) {
      if (call.runId !== runId || call.generation !== generation) continue;
      stop();
      end('drop');
    }
  }

  async quiesce(): Promise<void> {
    this.stopping = true;
    await this.lane?.pause(true);
    this.returnWaiting();
  }

  /** Hands every job back, running or not. */
  close(): void {
    for (const { stop, end } of this.held) {
      stop();
      end('hand back');
    }
  }

  private async takeShared(job: Job<StepCall>): Promise<void> {
    if (this.stopping || this.taken >= this.lane!.concurrency) return handBack(job);
    if (job.priority > 0) job.data.priority = flipPriority(job.priority, this.link.settings.operatorLevels);
    this.taken++;
    try {
      await this.take(job);
    } finally {
      this.taken--;
    }
  }

  private execute(call: StepCall): Promise<Parameters<Held['end']>[0]> {
    if (call.node === undefined && (this.stopping || this.isOverfull())) return Promise.resolve('hand back');
    const about = { step: call.step, attempt: call.attempt, node: this.link.settings.name };
    return new Promise((resolve) => {
      const end: Held['end'] = (result) => {
        this.held.delete(held);
        resolve(result);
      };
      const stop = this.pool.submit(call, {
        running: (startedAt) => {
          this.fetchAhead(0);
          this.returnWaiting();
          this.mail.send(call.runId, { kind: 'running', ...about, startedAt }).catch(() => undefined);
        },
        ended: (outcome, startedAt) => {
          const ahead = (this.lane?.concurrency ?? 0) - this.pool.size.max;
          this.fetchAhead(Date.now() - startedAt <= QUICK_MS ? Math.min(ahead + 1, MAX_AHEAD) : ahead >> 1);
          end({ kind: 'outcome', ...about, startedAt, outcome });
        },
      });
      const held = { call, stop, end };
      this.held.add(held);
    });
  }

  /** Whether a job was fetched ahead before a slow step ended that. */
  private isOverfull(): boolean {
    return this.taken > this.lane!.concurrency && this.pool.slots.busy >= this.pool.size.max;
  }

  private fetchAhead(jobs: number): void {
    if (this.lane) this.lane.concurrency = this.pool.size.max + jobs;
  }

  /** Jobs that wait here could be running on another node, or be overtaken by more urgent ones. */
  private returnWaiting(): void {
    if (!this.stopping && this.taken <= this.pool.size.max) return;
    for (const { call, stop, end } of this.held) if (call.node === undefined && stop(true)) end('hand back');
  }
}
