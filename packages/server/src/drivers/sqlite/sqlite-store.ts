/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a store may not. */
import type { Service } from '../../model/declaration.js';
import type { Program } from '../../model/program.js';
import type { Alarm, ProgramReference, Schedule } from '../../model/records.js';
import type { ProgramSummary } from '../../model/views.js';
import type {
  AlarmFilter,
  AlarmStore,
  Listing,
  NewProgram,
  NewRun,
  Page,
  ProgramStore,
  ScheduleStore,
  Store,
} from '../driver.js';
import type { SqliteDatabase } from './database.js';
import { SqliteRuns } from './sqlite-runs.js';

const PURGED_AT_ONCE = 100;
const SUMMARY = "json_set(summary, '$.id', id, '$.version', version)";
const json = JSON.stringify;

export class SqliteStore implements Store {
  readonly programs: ProgramStore;
  readonly runs: SqliteRuns;
  readonly alarms: SqliteAlarms;
  readonly schedules: ScheduleStore;

  constructor(private readonly db: SqliteDatabase) {
    this.programs = new SqlitePrograms(db);
    this.runs = new SqliteRuns(db);
    this.alarms = new SqliteAlarms(db);
    this.schedules = new SqliteSchedules(db, this.runs, this.alarms);
  }

  purge(before: number): Promise<boolean> {
    return this.db.write(() => {
      const removed = this.runs.purge(before, PURGED_AT_ONCE);
      this.db.run('DELETE FROM alarms WHERE at < ? AND due IS NULL', before);
      // The row stays, so that its version is not given out again.
      this.db.run(
        `UPDATE programs SET program = NULL WHERE deleted < ? AND program IS NOT NULL
          AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.program = programs.id)`,
        before,
      );
      return removed === PURGED_AT_ONCE;
    });
  }
}

class SqlitePrograms implements ProgramStore {
  /** No other server writes to this store. */
  private servicesVersion = 0;

  constructor(private readonly db: SqliteDatabase) {}

  async putServices(services: Service[]): Promise<void> {
    await this.db.write(() => {
      for (const service of services) {
        this.db.run('REPLACE INTO services VALUES (?, ?)', json(service.name), json(service));
      }
    });
    this.servicesVersion++;
  }

  async getServicesVersion(): Promise<string> {
    return String(this.servicesVersion);
  }

  async getServices(names?: string[]): Promise<Service[]> {
    if (!names) return this.db.all('SELECT service FROM services ORDER BY name');
    return names.flatMap(
      (name) => this.db.one<Service>('SELECT service FROM services WHERE name = ?', json(name)) ?? [],
    );
  }

  add(program: Program, summary: NewProgram): Promise<ProgramSummary> {
    const name = json(summary.name);
    return this.db.write(() => {
      const last = this.db.value<number>(
        'SELECT version FROM programs WHERE name = ? ORDER BY id DESC LIMIT 1',
        name,
      );
      const version = (last ?? 0) + 1;
      const sql = 'INSERT INTO programs VALUES (NULL, ?, ?, NULL, ?, ?)';
      const { lastInsertRowid } = this.db.run(sql, name, version, json(summary), json(program));
      return { id: Number(lastInsertRowid), version, ...summary };
    });
  }

  async get(id: number): Promise<Program | undefined> {
    return this.db.one('SELECT program FROM programs WHERE id = ?', id);
  }

  async find(reference: ProgramReference): Promise<ProgramSummary | undefined> {
    const [column, value] = typeof reference === 'number' ? ['id', reference] : ['name', json(reference)];
    const sql = `SELECT ${SUMMARY} FROM programs WHERE ${column} = ? AND deleted IS NULL ORDER BY id DESC LIMIT 1`;
    return this.db.one(sql, value);
  }

  async list(name: string | undefined, page: Page): Promise<Listing<ProgramSummary>> {
    const terms = { 'deleted IS': null, 'name =': name && json(name) };
    return this.db.list({ column: SUMMARY, table: 'programs', terms }, page);
  }

  async delete({ id }: ProgramSummary): Promise<void> {
    await this.db.write(() => this.db.run('UPDATE programs SET deleted = ? WHERE id = ?', Date.now(), id));
  }
}

class SqliteAlarms implements AlarmStore {
  constructor(private readonly db: SqliteDatabase) {}

  add(alarm: Alarm): Promise<void> {
    return this.db.write(() => this.put(alarm), { lane: alarm.id });
  }

  async list({ unacknowledged }: AlarmFilter, page: Page): Promise<Listing<Alarm>> {
    return this.db.list(
      { column: 'alarm', table: 'alarms', where: unacknowledged ? 'NOT acknowledged' : undefined },
      page,
    );
  }

  async due(now: number, limit: number): Promise<Alarm[]> {
    return this.db.all('SELECT alarm FROM alarms WHERE due <= ? ORDER BY due LIMIT ?', now, limit);
  }

  update(id: string, change: Partial<Alarm>): Promise<Alarm | undefined> {
    return this.db.write(() => {
      const alarm = this.db.one<Alarm>('SELECT alarm FROM alarms WHERE id = ?', id);
      if (alarm) this.put(Object.assign(alarm, change));
      return alarm;
    });
  }

  /** Must be called inside a write. */
  put(alarm: Alarm): void {
    const { id, at, delivery, acknowledged } = alarm;
    const sql = 'REPLACE INTO alarms VALUES (?, ?, ?, ?, ?)';
    this.db.run(sql, id, at, delivery?.dueAt ?? null, Number(acknowledged), json(alarm));
  }
}

class SqliteSchedules implements ScheduleStore {
  constructor(
    private readonly db: SqliteDatabase,
    private readonly runs: SqliteRuns,
    private readonly alarms: SqliteAlarms,
  ) {}

  async add(schedule: Schedule): Promise<void> {
    const sql = 'INSERT INTO schedules VALUES (?, ?, ?)';
    await this.db.write(() => this.db.run(sql, schedule.id, schedule.nextAt ?? null, json(schedule)));
  }

  async list(page: Page): Promise<Listing<Schedule>> {
    return this.db.list({ column: 'schedule', table: 'schedules' }, page);
  }

  delete(id: string): Promise<boolean> {
    return this.db.write(() => this.db.run('DELETE FROM schedules WHERE id = ?', id).changes > 0);
  }

  async due(now: number, limit: number): Promise<Schedule[]> {
    return this.db.all('SELECT schedule FROM schedules WHERE next <= ? ORDER BY next LIMIT ?', now, limit);
  }

  tick(from: Schedule, to: Schedule, { run, alarm }: { run?: NewRun; alarm?: Alarm }): Promise<boolean> {
    return this.db.write(() => {
      const sql = 'UPDATE schedules SET next = ?, schedule = ? WHERE id = ? AND next = ?';
      if (this.db.run(sql, to.nextAt ?? null, json(to), from.id, from.nextAt!).changes === 0) return false;
      if (run) this.runs.insert(run);
      if (alarm) this.alarms.put(alarm);
      return true;
    });
  }
}
