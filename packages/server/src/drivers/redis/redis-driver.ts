import type { Job } from 'bullmq';
import type { Redis } from 'ioredis';
import { describeError, Refusal, StartupError } from '../../model/errors.js';
import type { Message, Run } from '../../model/records.js';
import type { NodeInfo, Notification } from '../../model/views.js';
import type { Settings } from '../../settings.js';
import type { LocalCall } from '../../threads/thread-pool.js';
import type { Driver, Host, Invoked, StepCall, Store } from '../driver.js';
import { Dispatcher } from './dispatcher.js';
import { Invocations, type InvocationReply, type InvocationRequest } from './invocations.js';
import type { PlanUpgrade } from '../format-1.js';
import { Stranded } from '../stranded.js';
import { openFormat } from './migration.js';
import { Leases, toRunJob, type Interruption } from './leases.js';
import { Link } from './link.js';
import { Mail, type Letter } from './mail.js';
import { Members } from './members.js';
import { StepWorker } from './step-worker.js';
import { RedisStore } from './store/index.js';

const CHORES = 'chores';
const CHORES_EVERY_MS = 1000;
const LONGEST_BEAT_MS = 500;

/** What every node is told. A node that misses one shows it later, or stops a step later. */
type News = { from: string; notifications: Notification[] } | { interruption: Interruption };

export async function openRedis(
  settings: Settings,
  log: (message: string) => void,
  plan: PlanUpgrade,
): Promise<Driver> {
  const link = new Link(settings, log);
  await link.open();
  try {
    await openFormat(link, plan);
  } catch (error) {
    await link.close();
    throw error instanceof Refusal ? new StartupError(error.message) : error;
  }
  return new RedisDriver(link);
}

/** One node of a cluster. */
class RedisDriver implements Driver {
  readonly store: Store;
  private readonly mail: Mail;
  private readonly channel: string;
  private host!: Host;
  private members!: Members;
  private invocations!: Invocations;
  private leases?: Leases;
  private steps?: StepWorker;
  private subscriber?: Redis;
  private heartbeat?: NodeJS.Timeout;
  private named = true;

  constructor(private readonly link: Link) {
    this.store = new RedisStore(link);
    this.mail = new Mail(link, {
      here: (letter) => this.leases!.deliver(letter),
      woken: (runs) => this.leases!.submit(runs.map(([id, entry]) => toRunJob(id, entry))),
    });
    // Channels are shared by all of a Redis's numbered databases.
    this.channel = `${link.prefix}news:${link.redis.options.db}`;
  }

  get problem(): string | undefined {
    return this.link.problem;
  }

  async start(host: Host): Promise<void> {
    const { link } = this;
    this.host = host;
    this.members = new Members(link, host);
    this.invocations = new Invocations(link, host);
    try {
      await this.members.join();
      await link.ask(async () => {
        this.subscriber = link.patient.duplicate().on('error', () => undefined);
        await this.subscriber
          .on('message', (_, text) => this.hear(JSON.parse(text) as News))
          .subscribe(this.channel);
        await link.queue(CHORES).setGlobalConcurrency(1);
        await link.queue(CHORES).upsertJobScheduler(CHORES, { every: CHORES_EVERY_MS });
      });
    } catch (error) {
      throw error instanceof Refusal ? new StartupError(error.message) : error;
    }

    const dispatcher = new Dispatcher(link, this.members, new Stranded(link.log));
    this.steps = new StepWorker(link, this.mail, host);
    this.leases = new Leases(link, host.owners, dispatcher, (interruption) => this.publish({ interruption }));
    link.work(link.inbox, Number.MAX_SAFE_INTEGER, (job) => this.open(job));
    link.work(CHORES, 1, () => this.doChores().catch((error) => this.report(error)));
    this.heartbeat = setInterval(
      () => void this.beat(dispatcher).catch((error) => this.report(error)),
      Math.min(LONGEST_BEAT_MS, link.settings.leaseMs / 4),
    );
  }

  submit(run: Run): Promise<void> {
    return this.leases!.submit([run]);
  }

  send(runId: string, message: Message): ReturnType<Driver['send']> {
    return this.mail.send(runId, message);
  }

  nodes(): Promise<NodeInfo[]> {
    return this.members.refresh();
  }

  async queueDepths(): Promise<number[]> {
    const { name, queues: depths } = this.host.describe();
    const { link } = this;
    for (const node of this.members.live) {
      if (node.name !== name) depths.forEach((_, level) => (depths[level] += node.queues[level] ?? 0));
    }
    const lanes = await link.ask(() =>
      Promise.all(this.members.lanes.map((lane) => link.priorities.depths(link.queue(lane)))),
    );
    for (const lane of lanes) lane.forEach((depth, level) => (depths[level] += depth));
    return depths;
  }

  invoke(node: string, call: LocalCall): Promise<Invoked> {
    const inbox = this.members.inboxOf(node);
    return inbox ? this.invocations.call(inbox, call) : Promise.resolve({ error: 'the node has just left' });
  }

  broadcast(notifications: Notification[]): void {
    this.host.notify(notifications);
    this.publish({ from: this.link.inbox, notifications });
  }

  async quiesce(): Promise<void> {
    await Promise.all([this.leases?.quiesce(), this.steps?.quiesce()]);
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.link.pause();
    const handedBack = this.steps?.close();
    this.leases?.close();
    // If Redis is away, the entry lapses by itself.
    await this.members?.leave().catch(() => undefined);
    this.subscriber?.disconnect();
    await this.link.close(handedBack);
  }

  private async open(job: Job): Promise<void> {
    if (job.name === 'letters') for (const letter of job.data as Letter[]) this.leases!.deliver(letter);
    else if (job.name === 'step') await this.steps!.take(job as Job<StepCall>);
    else if (job.name === 'invocation') await this.invocations.serve(job as Job<InvocationRequest>);
    else this.invocations.settle(job.data as InvocationReply);
  }

  private publish(news: News): void {
    this.link.ask((redis) => redis.publish(this.channel, JSON.stringify(news))).catch(() => undefined);
  }

  private hear(news: News): void {
    if ('interruption' in news) this.steps?.abandon(news.interruption);
    else if (news.from !== this.link.inbox) this.host.notify(news.notifications);
  }

  private async beat(dispatcher: Dispatcher): Promise<void> {
    const named = await this.members.announce();
    if (!named && this.named) {
      this.host.log(`Another node took the name ${this.link.settings.name} while this one was cut off.`);
    }
    this.named = named;
    await this.members.refresh();
    dispatcher.reroute();
    await this.leases!.wakeDue();
    await this.host.secrets.refresh();
  }

  private async doChores(): Promise<void> {
    await this.leases!.resubmitUnclaimed();
    await this.members.removeAbandonedQueues();
    await this.host.chores();
  }

  /** That Redis is away has been logged once, and needs no repeating. */
  private report(error: unknown): void {
    if (!this.problem && !this.link.closed) this.host.log(describeError(error));
  }
}
