import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeError } from '../../model/errors.js';
import { isActive, type Message, type Run } from '../../model/records.js';
import type { NodeInfo, Notification } from '../../model/views.js';
import type { Settings } from '../../settings.js';
import type { LocalCall } from '../../threads/thread-pool.js';
import {
  receiptOf,
  WAKE_AHEAD_MS,
  type Changes,
  type ClaimedRun,
  type Driver,
  type Host,
  type Invoked,
  type Lease,
  type StepCall,
} from '../driver.js';
import type { PlanUpgrade } from '../format-1.js';
import { Stranded } from '../stranded.js';
import { SqliteDatabase } from './database.js';
import { upgradeRuns } from './migration.js';
import { SqliteStore } from './sqlite-store.js';

const TICK_MS = 1000;
const ADOPTED_AT_ONCE = 500;

export function openSqlite(settings: Settings, log: (message: string) => void, plan: PlanUpgrade): Driver {
  const db = new SqliteDatabase(settings.data, log, (opened) => upgradeRuns(opened, plan));
  return new SqliteDriver(db, settings.name, new Stranded(log));
}

/** A single server. Holding the file makes it the owner of every run, and its own pool runs every call. */
class SqliteDriver implements Driver {
  readonly store: SqliteStore;
  private host?: Host;
  private readonly tickers: NodeJS.Timeout[] = [];
  private stopping = false;

  constructor(
    private readonly db: SqliteDatabase,
    private readonly name: string,
    private readonly stranded: Stranded,
  ) {
    this.store = new SqliteStore(db);
  }

  get problem(): string | undefined {
    return this.db.problem;
  }

  start(host: Host): Promise<void> {
    this.host = host;
    this.db.onHeldUp = (runId, cause) => host.owners.holdUp(runId, cause);
    this.db.hasBacklog = () => host.pool.slots.queue.size > 0;
    this.resume().catch((error) => this.report(error));
    this.repeat(() => this.wakeDue());
    this.repeat(() => host.chores());
    return Promise.resolve();
  }

  submit({ id }: Run): Promise<void> {
    if (!this.host!.owners.holds(id)) this.adopt(id, false);
    return Promise.resolve();
  }

  async send(runId: string, message: Message): ReturnType<Driver['send']> {
    const kept = await this.db.write(() => this.store.runs.keep(runId, message));
    if (typeof kept === 'string') return kept;
    if (kept.woke) this.adopt(runId, false);
    else this.host!.owners.deliver(runId, kept.first, true);
    return receiptOf(message, kept.first);
  }

  nodes(): Promise<NodeInfo[]> {
    return Promise.resolve([this.host!.describe()]);
  }

  queueDepths(): Promise<number[]> {
    return Promise.resolve(this.host!.describe().queues);
  }

  invoke(_node: string, call: LocalCall): Promise<Invoked> {
    return this.host!.invoke(call);
  }

  broadcast(notifications: Notification[]): void {
    this.host!.notify(notifications);
  }

  quiesce(): Promise<void> {
    this.stopping = true;
    this.tickers.forEach(clearInterval);
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.quiesce();
    this.host?.owners.revoke();
    this.db.close();
  }

  /** Now and at each tick, unless it is still under way. */
  private repeat(work: () => Promise<void>): void {
    let working = false;
    const tick = (): void => {
      if (working) return;
      working = true;
      void work()
        .catch((error) => this.report(error))
        .finally(() => (working = false));
    };
    this.tickers.push(setInterval(tick, TICK_MS));
    tick();
  }

  private report(error: unknown): void {
    if (!this.stopping && !this.problem) this.host!.log(describeError(error));
  }

  private async resume(): Promise<void> {
    for (const [count, id] of this.store.runs.needingOwners().entries()) {
      if (!this.host!.owners.holds(id)) this.adopt(id, true);
      if ((count + 1) % ADOPTED_AT_ONCE === 0) await nextTurn();
    }
  }

  private async wakeDue(): Promise<void> {
    const { runs } = this.store;
    while (!this.stopping) {
      const due = runs.parkedUntil(Date.now() + WAKE_AHEAD_MS, ADOPTED_AT_ONCE);
      if (due.length === 0) return;
      for (const id of await this.db.write(() => due.filter((id) => runs.unpark(id)))) this.adopt(id, false);
    }
  }

  private adopt(runId: string, inherited: boolean): void {
    if (this.stopping) return;
    const { owners } = this.host!;
    const hold = { runId, broken: false };
    const lease: Lease = {
      runId,
      claim: () => this.claim(runId, inherited),
      write: (changes) => this.write(hold, changes),
      dispatch: (call) => this.dispatch(call),
      park: (until, seen) => this.db.write(() => this.store.runs.park(runId, until, seen)).catch(() => false),
    };
    void owners.hold(lease).then((settled) => settled || owners.holds(runId) || this.adopt(runId, inherited));
  }

  private async claim(runId: string, inherited: boolean): Promise<ClaimedRun | undefined> {
    const { runs } = this.store;
    const stored = await runs.load(runId);
    if (!stored || !isActive(stored.run) || runs.isParked(runId)) return undefined;
    return { ...stored, messages: runs.messages(runId), inherited };
  }

  private write(hold: { runId: string; broken: boolean }, changes: Changes): Promise<boolean> {
    const { runId } = hold;
    const urgent = changes.run !== undefined || !this.db.hasBacklog();
    const apply = (): boolean => {
      hold.broken ||= changes.unless.some((key) => this.store.runs.message(runId, key));
      if (hold.broken) return false;
      this.store.runs.apply(runId, changes);
      for (const alarm of changes.alarms) this.store.alarms.put(alarm);
      return true;
    };
    return this.db.write(apply, { urgent, lane: runId }).catch(() => false);
  }

  private dispatch(call: StepCall): () => void {
    const host = this.host!;
    const tell = (message?: Message): void => message && host.owners.deliver(call.runId, message, false);
    if (
      (call.node ?? this.name) === this.name &&
      host.pool.functions.some(({ name }) => name === call.function)
    ) {
      return host.perform(call, { running: tell, ended: tell });
    }
    this.stranded.report(call);
    const timer = setTimeout(() => tell(this.stranded.timedOut(call)), call.timeout);
    return () => clearTimeout(timer);
  }
}
