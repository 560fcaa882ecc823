import type { Job, Worker } from 'bullmq';
import { outcomeKey, type Message } from '../../model/records.js';
import { AGED_TURN_AFTER } from '../../model/urgency.js';
import type { Host, StepCall } from '../driver.js';
import { Batcher } from './batcher.js';
import type { Interruption } from './leases.js';
import { handBack, type Link } from './link.js';
import type { Mail } from './mail.js';
import { laneOf } from './members.js';
import { Prefetcher } from './prefetcher.js';

/** While steps are short, round trips to Redis are the cost, so up to this many jobs are fetched ahead. */
const MAX_AHEAD = 100;
/** A job that waits here for longer goes back: another node could run it, or a more urgent one overtake it. */
const PATIENCE_MS = 50;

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
  private readonly ahead?: Prefetcher<StepCall>;
  private turnsSinceAged = AGED_TURN_AFTER;
  private lifting?: Promise<void>;
  private liftedAt = 0;
  private stopping = false;

  constructor(
    private readonly link: Link,
    private readonly mail: Mail,
    private readonly host: Host,
  ) {
    this.vetting = new Batcher((calls) =>
      link.script(
        'vet',
        calls.map(({ runId, generation, step, attempt }) => ({
          id: runId,
          generation: String(generation),
          step,
          key: outcomeKey({ step, attempt }),
        })),
      ),
    );
    const { pool } = host;
    const lane = laneOf(pool);
    if (lane === undefined) return;
    this.lane = link.work(lane, pool.size.max, (job) => this.takeShared(job));
    this.ahead = new Prefetcher(link, this.lane);
  }

  async take(job: Job<StepCall>): Promise<void> {
    if (job.stalledCounter > 0) job.data.counted = true;
    // A job that failed would be removed, and its run would wait for it for ever.
    if (!(await this.perform(job.data).catch(() => false))) await handBack(job);
  }

  abandon({ id, generation, steps }: Interruption): void {
    const only = steps && new Set(steps);
    for (const { call, stop, end } of this.held) {
      if (call.runId !== id || call.generation !== generation || only?.has(call.step) === false) continue;
      stop();
      end('drop');
    }
  }

  async quiesce(): Promise<void> {
    this.stopping = true;
    await this.lane?.pause(true);
    this.held.forEach((held) => this.returnIfWaiting(held));
  }

  /** Hands every job back, running or not. Resolves when those that were fetched ahead are back. */
  async close(): Promise<void> {
    for (const { stop, end } of this.held) {
      stop();
      end('hand back');
    }
    await this.ahead?.settled;
  }

  private async takeShared(job: Job<StepCall>): Promise<void> {
    if (job.priority > 0) this.turnsSinceAged++;
    else job.data.priority = this.link.priorities.top;
    void this.ahead!.topUp();
    await this.take(job);
    if (this.turnsSinceAged < AGED_TURN_AFTER || Date.now() < this.liftedAt + PATIENCE_MS) return;
    // The worker fetches its next job when this one is done, so it gets the one that is lifted here.
    await (this.lifting ??= this.liftAged().finally(() => (this.lifting = undefined)));
  }

  /** Gives aged steps the turns that they have earned. */
  private async liftAged(): Promise<void> {
    const { link } = this;
    const turns = this.turnsSinceAged;
    const earned = Math.floor(turns / AGED_TURN_AFTER);
    const lifted = await link
      .ask(() => link.priorities.liftAged(link.queue(this.lane!.name), earned))
      .catch(() => 0);
    // Turns are not saved up while nothing has aged.
    this.turnsSinceAged = lifted > 0 ? this.turnsSinceAged - turns : AGED_TURN_AFTER;
    this.liftedAt = Date.now();
  }

  /** Tells whether the job is done with. */
  private async perform(call: StepCall): Promise<boolean> {
    // A stalled job, or one from an owner that was paused, may be for a step that has already ended.
    const verdict = await this.link.persist(() => this.vetting.add(call));
    if (verdict === 0) return true;
    const result = verdict === 1 ? await this.execute(call) : (JSON.parse(verdict) as Message);
    if (typeof result === 'object') await this.link.persist(() => this.mail.send(call.runId, result));
    return result !== 'hand back';
  }

  private execute(call: StepCall): Promise<Parameters<Held['end']>[0]> {
    if (this.stopping && call.node === undefined) return Promise.resolve('hand back');
    return new Promise((resolve) => {
      const patience = setTimeout(() => this.returnIfWaiting(held), PATIENCE_MS);
      const end: Held['end'] = (result) => {
        clearTimeout(patience);
        this.held.delete(held);
        resolve(result);
      };
      let brief = true;
      const stop = this.host.perform(call, {
        running: (message) => {
          brief = false;
          this.fetchAhead((jobs) => jobs >> 1);
          this.mail.send(call.runId, message).catch(() => undefined);
        },
        ended: (message) => {
          if (brief) this.fetchAhead((jobs) => Math.min(jobs + 1, MAX_AHEAD));
          end(message ?? 'drop');
        },
      });
      const held = { call, stop, end };
      this.held.add(held);
    });
  }

  private fetchAhead(change: (jobs: number) => number): void {
    if (this.ahead) this.ahead.limit = change(this.ahead.limit);
  }

  private returnIfWaiting({ call, stop, end }: Held): void {
    if (call.node !== undefined || !stop(true)) return;
    this.fetchAhead(() => 0);
    end('hand back');
  }
}
