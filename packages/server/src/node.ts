import type { Driver, Host, Invoked, RunStore, StepCall, StepListener } from './drivers/driver.js';
import type { RegisteredSecrets } from './functions/registered-secrets.js';
import { ServiceCalls } from './functions/service-calls.js';
import { invokeHere } from './invoke.js';
import { lifeOf } from './model/logs.js';
import { topPriority } from './model/urgency.js';
import type { NodeInfo, Notification } from './model/views.js';
import { Catalog } from './programs/catalog.js';
import { Programs } from './programs/programs.js';
import { TimeSlices } from './queues/time-slices.js';
import { deliverAlarms } from './runs/alarms.js';
import { Callbacks } from './runs/callbacks.js';
import { Endings } from './runs/endings.js';
import type { Surroundings } from './runs/execution.js';
import { LogKeeper } from './runs/log-keeper.js';
import { Metrics } from './runs/metrics.js';
import { Notifier } from './runs/notifications.js';
import { RunOwners } from './runs/owners.js';
import { Performer } from './runs/performer.js';
import { Runs } from './runs/runs.js';
import { showAlarms, type ShownAlarms } from './runs/shown-alarms.js';
import { SignalSender } from './runs/signal-sender.js';
import { Schedules } from './schedules/schedules.js';
import { takeoverMs, type Settings } from './settings.js';
import type { LocalCall, ThreadPool } from './threads/thread-pool.js';

const PURGE_BUDGET_MS = 200;

/** One server process: the parts above the driver, put together. */
export class ServerNode implements Host, Surroundings {
  readonly listeners: Set<(notifications: Notification[]) => void> = new Set();
  readonly metrics: Metrics = new Metrics();
  readonly mainThread: TimeSlices = new TimeSlices();
  readonly notifier: Notifier;
  readonly alarms: ShownAlarms;
  readonly services: ServiceCalls;
  readonly catalog: Catalog;
  readonly programs: Programs;
  readonly runs: Runs;
  readonly callbacks: Callbacks;
  readonly signals: SignalSender;
  readonly owners: RunOwners;
  readonly schedules: Schedules;
  readonly runStore: RunStore;
  readonly endings: Endings = new Endings();
  readonly startedAt: number = Date.now();
  readonly life: string;
  addresses: string[] = [];
  readonly performer: Performer;

  constructor(
    readonly settings: Settings,
    readonly driver: Driver,
    readonly pool: ThreadPool,
    readonly secrets: RegisteredSecrets,
    readonly log: (message: string) => void,
  ) {
    this.notifier = new Notifier((notifications) => driver.broadcast(notifications));
    this.alarms = showAlarms(driver.store.alarms, secrets);
    this.services = new ServiceCalls(
      driver.store.programs,
      secrets,
      settings.callsPerService,
      topPriority(settings.operatorLevels),
    );
    this.catalog = new Catalog(driver);
    this.programs = new Programs(driver.store.programs, this.catalog);
    this.runs = new Runs(driver, this.programs, this.notifier, settings, secrets);
    this.callbacks = new Callbacks(driver, this.programs, secrets, log);
    this.signals = new SignalSender(driver, this.programs, takeoverMs(settings));
    this.owners = new RunOwners(this, driver.store);
    this.schedules = new Schedules(driver.store, this);
    this.runStore = driver.store.runs;
    this.life = lifeOf({ name: settings.name, startedAt: this.startedAt });
    this.performer = new Performer(pool, driver, new LogKeeper(this.runStore, this.life), settings);
  }

  /** How many threads and requests to services are at work. */
  get busy(): number {
    return this.pool.slots.busy + this.services.busy;
  }

  describe(): NodeInfo {
    const forThreads = this.pool.slots.queue.depths;
    const queues = this.services.depths.map((depth, level) => depth + forThreads[level]);
    return {
      name: this.settings.name,
      protocols: ['http', 'ws', ...(this.settings.redis ? ['bullmq'] : [])],
      addresses: this.addresses,
      startedAt: this.startedAt,
      functions: this.pool.functions,
      load: {
        runs: this.owners.size,
        running: this.busy,
        queued: queues.reduce((sum, depth) => sum + depth),
      },
      queues,
      pool: this.pool.size,
      threads: this.pool.threadStates,
    };
  }

  async queues(): Promise<{ priority: number; depth: number }[]> {
    return (await this.driver.queueDepths()).map((depth, level) => ({ priority: level + 1, depth }));
  }

  perform(call: StepCall, listener: StepListener): (onlyIfWaiting?: boolean) => boolean {
    return this.performer.perform(call, listener);
  }

  invoke(call: LocalCall): Promise<Invoked> {
    return invokeHere(this.pool, call);
  }

  notify(notifications: Notification[]): void {
    this.endings.hear(notifications);
    for (const listener of this.listeners) listener(notifications);
  }

  async chores(): Promise<void> {
    const { store } = this.driver;
    const { alarmWebhook, retentionMs } = this.settings;
    if (alarmWebhook) await deliverAlarms(this.alarms, alarmWebhook, this.notifier, this.secrets);
    const now = Date.now();
    while ((await store.purge(now - retentionMs)) && Date.now() < now + PURGE_BUDGET_MS);
  }
}
