import { chmodSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Database from 'libsql';
import { describeError, Refusal, StartupError } from '../../model/errors.js';
import { FORMAT_VERSION } from '../../model/records.js';
import type { Listing, Page } from '../driver.js';
import { MIGRATIONS } from './formats.js';

/** How long a write may wait for others to share its sync with, when nothing is waiting for it. */
const GATHER_MS = 2;
const RETRY_MS = 500;
/** A round of retries ends after this many have failed again. */
const FAILURES_PER_RETRY = 3;

type Cell = string | number | null;

interface Write {
  apply: () => unknown;
  /** The writes of one lane never fail for want of room: they wait for it, in order. */
  lane?: string;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

interface Selection {
  /** It holds JSON. */
  column: string;
  table: string;
  where?: string;
  /** Conditions such as `'status ='`, each with its value. One with none is left out. */
  terms?: Record<string, Cell | undefined>;
  order?: 'ASC' | 'DESC';
}

/** The folder may have been made by someone else, for all to read. SQLite gives a new journal the mode of its file. */
function makePrivate(file: string): void {
  for (const path of [file, `${file}-wal`]) {
    try {
      chmodSync(path, 0o600);
    } catch {
      // There is no journal, or the modes are for another user or the file system to decide.
    }
  }
}

function open(folder: string): { connection: Database.Database; version: number } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(resolve(folder), 'factotum.db');
  const connection = new Database(file);
  // The system holds this lock until the process ends, however it ends.
  connection.exec('PRAGMA locking_mode = EXCLUSIVE');
  const [version] = connection.prepare('PRAGMA user_version').raw().get([]) as [number];
  if (version > FORMAT_VERSION) {
    connection.close();
    throw new StartupError(
      `The store in ${folder} has format ${version}, and this release reads up to ${FORMAT_VERSION}. It was left untouched: use a newer factotum-server.`,
    );
  }
  makePrivate(file);
  connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  return { connection, version };
}

/** The SQLite file, held exclusively. Writes are committed in groups, and reads see only what is on disk. */
export class SqliteDatabase {
  /** Why writes fail at present. */
  problem?: string;
  onRollback?: () => void;
  /** Told of the first lane that has to wait. */
  onHeldUp?: (lane: string, cause: string) => void;
  /** While the threads have other steps to go on with, the end of one can wait to share a sync. */
  hasBacklog: () => boolean = () => false;
  private readonly connection: Database.Database;
  private readonly statements = new Map<string, Database.Statement<[Cell[]]>>();
  private pending: Write[] = [];
  private readonly heldUp = new Map<string, Write[]>();
  private soon?: NodeJS.Immediate;
  private later?: NodeJS.Timeout;
  private retrying?: NodeJS.Timeout;
  private closed = false;

  constructor(
    folder: string,
    private readonly log: (message: string) => void,
    finishFormat1: (db: SqliteDatabase) => void,
  ) {
    try {
      const { connection, version } = open(folder);
      this.connection = connection;
      connection.exec(`BEGIN EXCLUSIVE; ${MIGRATIONS.slice(version).join('')}`);
      if (version === 1) finishFormat1(this);
      if (version < FORMAT_VERSION) connection.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
      connection.exec('COMMIT');
    } catch (error) {
      if (error instanceof StartupError) throw error;
      if ((error as { code?: string }).code === 'SQLITE_BUSY') {
        throw new StartupError(
          `Another server is using ${folder}. Give each its own --data, or share the work with --redis.`,
        );
      }
      throw new StartupError(`The store in ${folder} cannot be opened: ${describeError(error)}`);
    }
  }

  run(sql: string, ...parameters: Cell[]): Database.RunResult {
    return this.prepare(sql).run(parameters);
  }

  rows<Row extends Cell[]>(sql: string, ...parameters: Cell[]): Row[] {
    return this.prepare(sql).all(parameters) as Row[];
  }

  /** The first cell of the first row. */
  value<Value extends Cell>(sql: string, ...parameters: Cell[]): Value | undefined {
    return (this.prepare(sql).get(parameters) as [Value] | undefined)?.[0];
  }

  /** These three read a column that holds JSON. */
  one<Item>(sql: string, ...parameters: Cell[]): Item | undefined {
    const text = this.value<string>(sql, ...parameters);
    return text ? (JSON.parse(text) as Item) : undefined;
  }

  all<Item>(sql: string, ...parameters: Cell[]): Item[] {
    return this.rows<[string]>(sql, ...parameters).map(([text]) => JSON.parse(text) as Item);
  }

  list<Item>(
    { column, table, where = 'true', terms = {}, order = 'DESC' }: Selection,
    page: Page,
  ): Listing<Item> {
    const given = Object.entries(terms).filter(([, value]) => value !== undefined);
    const from = `${table} WHERE ${[where, ...given.map(([condition]) => `${condition} ?`)].join(' AND ')}`;
    const values = given.map(([, value]) => value as Cell);
    return {
      total: this.value<number>(`SELECT count(*) FROM ${from}`, ...values)!,
      items: this.all(
        `SELECT ${column} FROM ${from} ORDER BY id ${order} LIMIT ? OFFSET ?`,
        ...values,
        page.limit,
        page.offset,
      ),
    };
  }

  /** Runs `apply` inside the next group's transaction, and resolves when that is on disk. */
  write<Result>(
    apply: () => Result,
    { urgent = true, lane }: { urgent?: boolean; lane?: string } = {},
  ): Promise<Result> {
    if (this.closed) return Promise.reject(new Refusal(503, 'The server is shutting down.'));
    if (urgent) this.soon ??= setImmediate(() => this.commit());
    else this.later ??= setTimeout(() => this.commit(), GATHER_MS);
    return new Promise((resolve, reject) => this.pending.push({ apply, lane, resolve, reject }));
  }

  close(): void {
    this.commit();
    this.closed = true;
    clearInterval(this.retrying);
    try {
      // The library keeps the file open until its statements are collected, so the lock is given up by hand.
      this.connection.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
    } catch {
      // On a full disk the log stays, and the next start reads it.
    }
    this.connection.close();
  }

  private prepare(sql: string): Database.Statement<[Cell[]]> {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare<[Cell[]]>(sql);
      if (sql.startsWith('SELECT')) statement.raw();
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private commit(): void {
    const group = this.pending.filter((write) => !this.queueBehindLane(write));
    clearImmediate(this.soon);
    clearTimeout(this.later);
    this.soon = this.later = undefined;
    this.pending = [];
    if (group.length === 0 || this.transact(group)) return;

    // One write that does not fit must not hold up those that do.
    for (const write of group) {
      if (this.queueBehindLane(write) || this.transact([write])) continue;
      if (write.lane === undefined) write.reject(new Refusal(503, this.problem!));
      else this.heldUp.set(write.lane, [write]);
      if (write.lane !== undefined && this.heldUp.size === 1) this.onHeldUp?.(write.lane, this.problem!);
    }
  }

  private queueBehindLane(write: Write): boolean {
    const lane = write.lane === undefined ? undefined : this.heldUp.get(write.lane);
    lane?.push(write);
    return lane !== undefined;
  }

  private transact(group: Pick<Write, 'apply' | 'resolve'>[]): boolean {
    try {
      this.run('BEGIN');
      const results = group.map(({ apply }) => apply());
      this.run('COMMIT');
      group.forEach(({ resolve }, index) => resolve(results[index] as never));
      return true;
    } catch (error) {
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
      this.onRollback?.();
      const problem = `The store could not be written: ${describeError(error)}.`;
      if (!this.problem) this.log(`${problem} Results are kept, and work goes on when there is room.`);
      this.problem = problem;
      this.retrying ??= setInterval(() => this.retry(), RETRY_MS);
      return false;
    }
  }

  private retry(): void {
    let failures = 0;
    for (const [lane, writes] of [...this.heldUp]) {
      this.heldUp.delete(lane);
      if (this.transact(writes)) continue;
      // It goes to the end, so that the others get their turn.
      this.heldUp.set(lane, writes);
      if (++failures === FAILURES_PER_RETRY) return;
    }
    // This changes nothing, yet has to reach the disk.
    const probe = {
      apply: () => this.connection.exec(`PRAGMA user_version = ${FORMAT_VERSION}`),
      resolve() {},
    };
    if (failures > 0 || !this.transact([probe])) return;
    clearInterval(this.retrying);
    this.problem = this.retrying = undefined;
    this.log('The store can be written again.');
  }
}
