import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, WaitingError, Worker, type Job, type Processor } from 'bullmq';
import { Redis, ReplyError, type RedisOptions } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { describeError, Refusal, StartupError } from '../../model/errors.js';
import type { Settings } from '../../settings.js';
import { Priorities } from './priorities.js';
import { SCRIPTS, type ScriptName } from './scripts/index.js';

const ANSWER_MS = 3000;
export const RETRY_MS = 200;

/** Gives a job back to its queue. If that fails, its lock lapses and stall recovery does the same. */
export async function handBack(job: Job): Promise<never> {
  await job.moveToWait(job.token).catch(() => undefined);
  throw new WaitingError();
}

/** Only a refusal says something about how Redis is set up. A timeout or a lost connection does not. */
function rethrowUnlessRefusal(error: unknown): void {
  if (!(error instanceof ReplyError)) throw error;
}

/** This node's connections to Redis, and the BullMQ objects on them. */
export class Link {
  /** Of every key but the one that holds the format version. */
  readonly prefix: string;
  /** Fails at once while Redis is away, so that requests do too. */
  readonly redis: Redis;
  /** Waits for Redis to return, as BullMQ's workers need. */
  readonly patient: Redis;
  /** This process's own queue: mail for the runs that it owns, and the calls that name it. */
  readonly inbox: string = `node-${randomUUID()}`;
  readonly priorities: Priorities;
  closed = false;
  /** Why Redis last refused a write while it was connected, and when. */
  private full?: { cause: string; at: number };
  private readonly address: string;
  private readonly workers: Worker[] = [];
  private readonly queues = new LRUCache<string, Queue>({
    max: 1000,
    dispose: (queue) => void queue.close().catch(() => undefined),
  });

  constructor(
    readonly settings: Settings,
    readonly log: (message: string) => void,
  ) {
    this.prefix = `${settings.prefix}:v1:`;
    this.priorities = new Priorities(settings.operatorLevels);
    const common: RedisOptions = {
      lazyConnect: true,
      connectTimeout: ANSWER_MS,
      retryStrategy: () => RETRY_MS,
    };
    this.patient = new Redis(settings.redis!, { ...common, maxRetriesPerRequest: null });
    this.redis = new Redis(settings.redis!, {
      ...common,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: ANSWER_MS,
    });
    this.patient.on('error', () => undefined);
    this.address = `${this.redis.options.host}:${this.redis.options.port}`;
    for (const { name, lua } of SCRIPTS)
      this.redis.defineCommand(`factotum_${name}`, { lua, numberOfKeys: 0 });
  }

  async open(): Promise<void> {
    let cause: unknown;
    this.redis.on('error', (error) => (cause = error));
    try {
      await this.redis.connect();
      await this.checkServer();
      await this.patient.connect();
    } catch (error) {
      await this.close();
      if (error instanceof StartupError) throw error;
      throw new StartupError(`Redis at ${this.address} cannot be used: ${describeError(cause ?? error)}`);
    }
    let away = false;
    this.redis.on('close', () => {
      if (!away && !this.closed)
        this.log(`Redis at ${this.address} is away. Requests are refused until it returns.`);
      away = true;
    });
    this.redis.on('ready', () => {
      away = false;
      // A queue that was made while Redis was going down may never have become ready.
      this.queues.clear();
      this.log(`Redis at ${this.address} is back.`);
    });
  }

  get problem(): string | undefined {
    if (this.redis.status !== 'ready') return `Redis at ${this.address} is away.`;
    return this.full && Date.now() < this.full.at + ANSWER_MS ? this.full.cause : undefined;
  }

  /** Runs commands, turning any failure into a refusal that names Redis. */
  async ask<Result>(commands: (redis: Redis) => Promise<Result>): Promise<Result> {
    try {
      if (this.redis.status !== 'ready') throw new Error('not connected');
      return await commands(this.redis);
    } catch (error) {
      const cause = this.redis.status === 'ready' ? describeError(error) : 'there is no connection';
      if (/\b(OOM|MISCONF)\b/.test(cause)) {
        const full = { cause: `Redis at ${this.address} takes no writes: ${cause}`, at: Date.now() };
        if (!this.problem) this.log(`${full.cause} Results are kept, and work goes on when there is room.`);
        this.full = full;
      }
      throw new Refusal(
        503,
        `Redis at ${this.address} is unavailable: ${cause}. Work resumes when it returns.`,
      );
    }
  }

  script<Result>(name: ScriptName, input: unknown): Promise<Result> {
    type Scripts = Record<string, (prefix: string, input: string) => Promise<Result>>;
    return this.ask((redis) =>
      (redis as unknown as Scripts)[`factotum_${name}`](this.prefix, JSON.stringify(input)),
    );
  }

  /** Tries until Redis takes it, or the link is closed. */
  async persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (this.closed) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  queue(name: string): Queue {
    let queue = this.queues.get(name);
    if (!queue) {
      queue = new Queue(name, {
        connection: this.redis,
        prefix: `${this.prefix}queue`,
        skipVersionCheck: true,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 },
        streams: { events: { maxLen: 10 } },
      });
      this.queues.set(
        name,
        queue.on('error', () => undefined),
      );
    }
    return queue;
  }

  work<Data>(name: string, concurrency: number, processor: Processor<Data>): Worker<Data> {
    const { leaseMs } = this.settings;
    const worker = new Worker<Data>(name, processor, {
      connection: this.patient,
      prefix: `${this.prefix}queue`,
      concurrency,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 5),
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: RETRY_MS,
      drainDelay: 1,
    });
    // Lost connections are logged above, and lost locks are the normal end of a lease.
    worker.on('error', () => undefined);
    this.workers.push(worker as Worker);
    return worker;
  }

  /** Takes no more jobs. */
  async pause(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.pause(true)));
  }

  /** `otherJobs` are those that the workers did not fetch themselves, and so do not wait for. */
  async close(otherJobs?: Promise<void>): Promise<void> {
    this.closed = true;
    // Jobs that are being handed back get a moment, which is all lost if Redis is away.
    const away = this.redis.status !== 'ready';
    const patience = sleep(ANSWER_MS, undefined, { ref: false });
    if (!away) await Promise.race([otherJobs, patience]);
    await Promise.race([Promise.all(this.workers.map((worker) => worker.close(away))), patience]);
    this.queues.clear();
    this.redis.disconnect();
    this.patient.disconnect();
  }

  private async checkServer(): Promise<void> {
    // INFO works where a host has switched CONFIG off.
    const info = await this.redis.info();
    const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S*)`, 'm').exec(info)?.[1];
    const faults = [
      field('maxmemory_policy') !== 'noeviction' &&
        `may evict keys (its policy is ${field('maxmemory_policy')}): set "maxmemory-policy noeviction"`,
      field('aof_enabled') !== '1' &&
        'has no append-only file: set "appendonly yes" and "appendfsync always"',
      field('cluster_enabled') === '1' && 'is in cluster mode: use a single Redis, with "cluster-enabled no"',
    ].filter(Boolean);
    if (faults.length > 0) throw new StartupError(`Redis at ${this.address} ${faults.join('. It also ')}.`);

    // The library only reports a database that it could not select, and then goes on in the first.
    const { db = 0 } = this.redis.options;
    await this.redis.select(db).catch((error) => {
      rethrowUnlessRefusal(error);
      if (db === 0) return;
      throw new StartupError(
        `Redis at ${this.address} cannot select the database ${db}: ${describeError(error)}.`,
      );
    });
    if (!this.settings.allowUnsyncedRedis) await this.checkSyncing();
  }

  private async checkSyncing(): Promise<void> {
    const setting = (await this.redis.config('GET', 'appendfsync').catch(rethrowUnlessRefusal)) ?? {};
    const policy = Object.values(setting).at(-1) as string | undefined;
    if (policy === 'always') return;
    const fault = policy
      ? `has "appendfsync ${policy}", so a power cut can lose acknowledged work: set "appendfsync always"`
      : 'does not tell its "appendfsync", so a power cut may lose acknowledged work: allow CONFIG GET';
    throw new StartupError(
      `Redis at ${this.address} ${fault}, or accept that with "allowUnsyncedRedis": true in a --config file.`,
    );
  }
}
