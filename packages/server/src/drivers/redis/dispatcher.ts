import type { Message } from '../../model/records.js';
import type { Stranded } from '../stranded.js';
import type { StepCall } from '../driver.js';
import { Batcher } from './batcher.js';
import type { Link } from './link.js';
import type { Members } from './members.js';

/** A new owner gives a step the same id, so a job that is still there is not added twice. */
export function jobIdOf({ runId, generation, step, attempt }: StepCall): string {
  return `${runId}-${generation}-${step}-${attempt}`;
}

/** Differs by one from each step to the next, and from each item to the next. */
function spreadOf({ runId, step }: StepCall): number {
  return step.split('.').reduce((sum, part) => sum + Number(part), parseInt(runId.slice(-4), 16));
}

/** A call that an owner has sent off, and whose outcome has not come. */
export interface Outstanding {
  call: StepCall;
  tell: (message: Message) => void;
  /** Told if the job could not be added. */
  lose: () => void;
  /** Absent while no live node can take the call. */
  queue?: string;
  strandedSince?: number;
  aging?: NodeJS.Timeout;
  /** When the call was made, if its run has had another owner, and when its job was last added again. */
  inheritedAt?: number;
  renewedAt?: number;
}

/** The owner's side of a local step: puts it on a queue that a live node serves, and ages it there. */
export class Dispatcher {
  private readonly outstanding = new Set<Outstanding>();
  private readonly additions = new Batcher<Outstanding>(
    (entries) => this.addJobs(entries),
    ({ call }) => call.inputs,
  );

  constructor(
    private readonly link: Link,
    private readonly members: Members,
    private readonly stranded: Stranded,
  ) {}

  add(entry: Outstanding): void {
    this.outstanding.add(entry);
    this.route(entry);
  }

  /** Stops looking after a call, and leaves its job where it is. */
  forget(entry: Outstanding): void {
    clearInterval(entry.aging);
    this.outstanding.delete(entry);
  }

  /** Takes a call's job off its queue, unless a node is running it. A job that stays is vetted before it runs. */
  withdraw({ queue, call }: Outstanding): void {
    if (queue) this.link.ask(() => this.link.queue(queue).remove(jobIdOf(call))).catch(() => undefined);
  }

  /** Moves calls whose nodes have gone to others. One that no node can take for its whole timeout fails. */
  reroute(): void {
    for (const entry of this.outstanding) {
      const { call, queue } = entry;
      if (queue && this.members.queuesFor(call).includes(queue)) {
        this.renewIfDue(entry);
        continue;
      }
      this.withdraw(entry);
      this.route(entry);
      if (entry.queue) continue;
      this.stranded.report(call);
      if (Date.now() - entry.strandedSince! >= call.timeout) entry.tell(this.stranded.timedOut(call));
    }
  }

  /**
   * An owner that has lost its lease unawares can still withdraw a job, and the run would wait for it for ever.
   * So the next owner adds it again, ever more rarely. That does nothing while the job is there.
   */
  private renewIfDue(entry: Outstanding): void {
    const { inheritedAt, renewedAt = inheritedAt } = entry;
    if (inheritedAt === undefined) return;
    const pause = Math.max(renewedAt! - inheritedAt, this.link.settings.leaseMs);
    if (Date.now() < renewedAt! + pause) return;
    entry.renewedAt = Date.now();
    this.additions.add(entry).catch(entry.lose);
  }

  private route(entry: Outstanding): void {
    const { call } = entry;
    const queues = this.members.queuesFor(call);
    // Every owner makes the same choice, and the choices spread.
    entry.queue = queues[spreadOf(call) % queues.length];
    entry.strandedSince = entry.queue ? undefined : (entry.strandedSince ?? Date.now());
    clearInterval(entry.aging);
    if (!entry.queue) return;
    this.additions.add(entry).catch(entry.lose);
    // A named node takes its calls at once, and ages them in its own queue.
    if (call.node === undefined) entry.aging = setInterval(() => void this.promote(entry), call.maxWaitMs);
  }

  private async addJobs(entries: Outstanding[]): Promise<void> {
    const wanted = entries.filter((entry) => entry.queue && this.outstanding.has(entry));
    const toJob = ({ call }: Outstanding): { name: string; data: StepCall; opts: object } => {
      const rank = { own: call.priority, reached: call.priority };
      const priority = call.node === undefined ? this.link.priorities.encode(rank) : 0;
      return { name: 'step', data: call, opts: { jobId: jobIdOf(call), priority } };
    };
    await this.link.ask(() =>
      Promise.all(
        Array.from(new Set(wanted.map(({ queue }) => queue!)), (name) =>
          this.link.queue(name).addBulk(wanted.filter(({ queue }) => queue === name).map(toJob)),
        ),
      ),
    );
  }

  private async promote(entry: Outstanding): Promise<void> {
    const promoting = this.link.ask(async () => {
      // The job knows its level, which an earlier owner may already have raised.
      const job = await this.link.queue(entry.queue!).getJob(jobIdOf(entry.call));
      const priority = job && this.link.priorities.promoted(job.priority);
      if (priority) await job.changePriority({ priority });
      else if (job) clearInterval(entry.aging);
    });
    // The job has just ended, or Redis is away. If it still waits, the next interval tries again.
    await promoting.catch(() => undefined);
  }
}
