/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a store may not. */
import { LIMITS } from '../../model/limits.js';
import type { Variable } from '../../model/program.js';
import { NO_STEP, withPieces, type LogEntry, type LogKey, type LogPiece } from '../../model/logs.js';
import {
  keyOf,
  restingSince,
  RUN_STATUSES,
  type Message,
  type Run,
  type RunStatus,
  type StepRecord,
} from '../../model/records.js';
import type {
  AttemptKey,
  Changes,
  Listing,
  LogListing,
  NewRun,
  Page,
  RunFilter,
  RunStore,
  StoredRun,
} from '../driver.js';
import type { SqliteDatabase } from './database.js';

const json = JSON.stringify;
const BARRED = -1;
const startsOf = ({ step, attempt }: AttemptKey): string => `starts-${step}-${attempt}`;

export class SqliteRuns implements RunStore {
  /** Kept in memory, because each new run is checked against them. */
  private counts?: Record<RunStatus, number>;

  constructor(private readonly db: SqliteDatabase) {
    db.onRollback = () => (this.counts = undefined);
  }

  create(created: NewRun): Promise<Run> {
    return this.db.write(() => this.insert(created));
  }

  async findByKey(idempotencyKey: string): Promise<Run | undefined> {
    return this.readByKey(idempotencyKey);
  }

  swap(from: Run, to: Run, inputs?: Variable[]): Promise<boolean> {
    return this.db.write(() => {
      const stored = this.read(from.id);
      if (stored?.status !== from.status || stored.generation !== from.generation) return false;
      this.put(to, inputs);
      return true;
    });
  }

  async get(id: string): Promise<Run | undefined> {
    return this.read(id);
  }

  async getStep(id: string, key: string): Promise<StepRecord | undefined> {
    return this.db.one('SELECT record FROM steps WHERE run = ? AND step = ?', id, key);
  }

  async load(id: string, keys?: string[]): Promise<StoredRun | undefined> {
    return this.readWhole(id, keys);
  }

  async list({ status, programId, from, before }: RunFilter, page: Page): Promise<Listing<Run>> {
    const terms = { 'status =': status, 'program =': programId, 'id >=': from, 'id <': before };
    return this.db.list({ column: 'run', table: 'runs', terms }, page);
  }

  async count(): Promise<Record<RunStatus, number>> {
    const sql = 'SELECT count(*) FROM runs WHERE status = ?';
    this.counts ??= Object.fromEntries(
      RUN_STATUSES.map((status) => [status, this.db.value(sql, status)]),
    ) as Record<RunStatus, number>;
    return { ...this.counts };
  }

  putLog(id: string, entry: LogEntry): Promise<void> {
    return this.writeLog(id, () => this.log(id, entry), entry.runningOn !== undefined);
  }

  extendLog(id: string, entry: LogKey, number: number, piece: LogPiece): Promise<void> {
    const sql = 'REPLACE INTO pieces SELECT run, id, ?, ? FROM logs WHERE run = ? AND id = ?';
    return this.writeLog(id, () => this.db.run(sql, number, json(piece), id, entry.id), true);
  }

  removeLog(id: string, entry: LogKey): Promise<void> {
    return this.writeLog(id, () => this.unlog(id, entry.id));
  }

  async listLogs(id: string, step: string | undefined, page: Page): Promise<LogListing> {
    const terms = { 'run =': id, ...(step === undefined ? { 'step <>': NO_STEP } : { 'step =': step }) };
    const listing = this.db.list<LogEntry>({ column: 'entry', table: 'logs', terms, order: 'ASC' }, page);
    const sql = 'SELECT piece FROM pieces WHERE run = ? AND id = ? ORDER BY number';
    const items = listing.items.map((entry) => withPieces(entry, this.db.all(sql, id, entry.id)));
    return { ...listing, items, dropped: this.counter(id, 'logsDropped') ?? 0 };
  }

  countStart(attempt: AttemptKey, limit: number): Promise<number | 'barred'> {
    return this.db.write(() => {
      const before = this.counter(attempt.runId, startsOf(attempt)) ?? 0;
      if (before === BARRED) return 'barred';
      if (before < limit) this.add(attempt.runId, startsOf(attempt), 1);
      return before;
    });
  }

  async uncountStart(attempt: AttemptKey): Promise<void> {
    const sql = 'UPDATE counters SET value = value - 1 WHERE run = ? AND name = ? AND value > 0';
    await this.db.write(() => this.db.run(sql, attempt.runId, startsOf(attempt)));
  }

  barStart(attempt: AttemptKey): Promise<boolean> {
    return this.db.write(() => {
      this.db.run(
        'INSERT OR IGNORE INTO counters VALUES (?, ?, ?)',
        attempt.runId,
        startsOf(attempt),
        BARRED,
      );
      return this.counter(attempt.runId, startsOf(attempt)) === BARRED;
    });
  }

  // The rest is for the driver and the other tables. What changes anything must be called inside a write.

  /** With `keys`, only those of its steps. */
  readWhole(id: string, keys?: string[]): StoredRun | undefined {
    const run = this.read(id);
    if (!run) return undefined;
    const all = `SELECT '[' || group_concat('["' || step || '",' || record || ']') || ']' FROM steps WHERE run = ?`;
    const some = `${all} AND step IN (SELECT value FROM json_each(?))`;
    type Entries = [string, StepRecord][];
    const steps = new Map(keys ? this.db.one<Entries>(some, id, json(keys)) : this.db.one<Entries>(all, id));
    return { run, inputs: this.db.one('SELECT inputs FROM inputs WHERE run = ?', id) ?? [], steps };
  }

  insert({ run, inputs, idempotencyKey }: NewRun): Run {
    if (idempotencyKey !== undefined) {
      const first = this.readByKey(idempotencyKey);
      if (first) return first;
      this.db.run('INSERT INTO keys VALUES (?, ?)', json(idempotencyKey), run.id);
    }
    this.put(run, inputs);
    return run;
  }

  apply(runId: string, { run, steps, logs }: Pick<Changes, 'run' | 'steps' | 'logs'>): void {
    for (const [key, record] of steps)
      this.db.run('REPLACE INTO steps VALUES (?, ?, ?)', runId, key, json(record));
    for (const entry of logs) this.log(runId, entry);
    if (run) this.put(run);
  }

  /** Gives the message that counts under its key, and whether it took the run out of parking. */
  keep(runId: string, message: Message): { first: Message; woke: boolean } | 'ended' | 'full' {
    const status = this.statusOf(runId);
    const key = keyOf(message)!;
    const first = this.message(runId, key);
    if (first) return { first, woke: false };
    if (status === undefined || status === 'succeeded' || status === 'cancelled') return 'ended';
    const text = json(message);
    if (message.kind === 'signal') {
      const [count, bytes] = ['signals', 'signalBytes'].map((name) => this.counter(runId, name) ?? 0);
      if (count >= LIMITS.signals || bytes + Buffer.byteLength(text) > LIMITS.signalBytes) return 'full';
      this.add(runId, 'signals', 1);
      this.add(runId, 'signalBytes', Buffer.byteLength(text));
    }
    this.db.run('INSERT INTO messages VALUES (?, ?, ?)', runId, key, text);
    return { first: message, woke: this.unpark(runId) };
  }

  message(runId: string, key: string): Message | undefined {
    return this.db.one('SELECT message FROM messages WHERE run = ? AND key = ?', runId, key);
  }

  messages(runId: string): Message[] {
    return this.db.one("SELECT '[' || group_concat(message) || ']' FROM messages WHERE run = ?", runId) ?? [];
  }

  park(runId: string, until: number, seen: number): boolean {
    if (this.db.value('SELECT count(*) FROM messages WHERE run = ?', runId) !== seen) return false;
    this.db.run('REPLACE INTO parked VALUES (?, ?)', runId, until);
    return true;
  }

  unpark(runId: string): boolean {
    return this.db.run('DELETE FROM parked WHERE run = ?', runId).changes > 0;
  }

  isParked(runId: string): boolean {
    return this.db.value('SELECT 1 FROM parked WHERE run = ?', runId) !== undefined;
  }

  parkedUntil(time: number, limit: number): string[] {
    return this.db
      .rows<[string]>('SELECT run FROM parked WHERE until <= ? ORDER BY until LIMIT ?', time, limit)
      .flat();
  }

  /** The active runs that are not parked. */
  needingOwners(): string[] {
    const sql =
      "SELECT id FROM runs WHERE status IN ('queued', 'running') AND id NOT IN (SELECT run FROM parked) ORDER BY id";
    return this.db.rows<[string]>(sql).flat();
  }

  /** Gives how many it removed. */
  purge(before: number, limit: number): number {
    const expired = this.db.rows<[string, RunStatus]>(
      'SELECT id, status FROM runs WHERE resting < ? LIMIT ?',
      before,
      limit,
    );
    for (const [id, status] of expired) {
      for (const table of ['inputs', 'steps', 'messages', 'keys', 'counters', 'logs', 'pieces']) {
        this.db.run(`DELETE FROM ${table} WHERE run = ?`, id);
      }
      this.db.run('DELETE FROM runs WHERE id = ?', id);
      if (this.counts) this.counts[status]--;
    }
    return expired.length;
  }

  private read(id: string): Run | undefined {
    return this.db.one('SELECT run FROM runs WHERE id = ?', id);
  }

  private readByKey(key: string): Run | undefined {
    return this.db.one('SELECT runs.run FROM keys JOIN runs ON id = keys.run WHERE key = ?', json(key));
  }

  private statusOf(id: string): RunStatus | undefined {
    return this.db.value<RunStatus>('SELECT status FROM runs WHERE id = ?', id);
  }

  private put(run: Run, inputs?: Variable[]): void {
    if (this.counts) {
      const before = this.statusOf(run.id);
      if (before) this.counts[before]--;
      this.counts[run.status]++;
    }
    const sql = 'REPLACE INTO runs VALUES (?, ?, ?, ?, ?)';
    this.db.run(sql, run.id, run.programId, run.status, restingSince(run) ?? null, json(run));
    if (inputs?.length) this.db.run('REPLACE INTO inputs VALUES (?, ?)', run.id, json(inputs));
    if (run.status !== 'succeeded' && run.status !== 'cancelled') return;
    // Signals stay, so that one which is sent again is still known.
    this.db.run("DELETE FROM messages WHERE run = ? AND key NOT GLOB 'signal-*'", run.id);
  }

  private async writeLog(runId: string, apply: () => void, isRunning = false): Promise<void> {
    const urgent = isRunning || !this.db.hasBacklog();
    await this.db.write(() => this.statusOf(runId) && apply(), { lane: runId, urgent });
  }

  private log(runId: string, entry: LogEntry): void {
    const text = json(entry);
    this.unlog(runId, entry.id);
    this.add(runId, 'logBytes', Buffer.byteLength(text));
    const ended = Number(entry.runningOn === undefined);
    this.db.run('INSERT INTO logs VALUES (?, ?, ?, ?, ?)', runId, entry.id, entry.step, ended, text);
    while (this.counter(runId, 'logBytes')! > LIMITS.logBytes) {
      // An entry is inserted anew as it ends, so the rows are in the order of their ends.
      const sql = 'SELECT id FROM logs WHERE run = ? AND ended ORDER BY rowid LIMIT 1';
      const oldest = this.db.value<string>(sql, runId);
      if (oldest === undefined) return;
      this.unlog(runId, oldest);
      this.add(runId, 'logsDropped', 1);
    }
  }

  private unlog(runId: string, id: string): void {
    const sql = 'SELECT length(CAST(entry AS BLOB)) FROM logs WHERE run = ? AND id = ?';
    const bytes = this.db.value<number>(sql, runId, id);
    if (bytes === undefined) return;
    this.add(runId, 'logBytes', -bytes);
    this.db.run('DELETE FROM logs WHERE run = ? AND id = ?', runId, id);
    this.db.run('DELETE FROM pieces WHERE run = ? AND id = ?', runId, id);
  }

  private counter(runId: string, name: string): number | undefined {
    return this.db.value<number>('SELECT value FROM counters WHERE run = ? AND name = ?', runId, name);
  }

  private add(runId: string, name: string, amount: number): void {
    const sql =
      'INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = value + excluded.value';
    this.db.run(sql, runId, name, amount);
  }
}
