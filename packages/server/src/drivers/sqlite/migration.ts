import type { Service } from '../../model/declaration.js';
import type { Program } from '../../model/program.js';
import { keyOf, type Alarm } from '../../model/records.js';
import { groupByRun, type OldRun, type PlanUpgrade } from '../format-1.js';
import type { SqliteDatabase } from './database.js';
import { SqliteStore } from './sqlite-store.js';

/** The rest of the upgrade from format 1, once the tables have their present shape. */
export function upgradeRuns(db: SqliteDatabase, plan: PlanUpgrade): void {
  const upgrade = plan(db.all<Service>('SELECT service FROM services'));
  if (!upgrade) return;
  const store = new SqliteStore(db);
  const alarms = groupByRun(db.all<Alarm>('SELECT alarm FROM alarms ORDER BY id'));

  const upgradeRun = (id: string, program: Program): void => {
    const messages = new Map(store.runs.messages(id).map((message) => [keyOf(message)!, message]));
    const old: OldRun = { ...store.runs.readWhole(id)!, messages, alarms: alarms.get(id) ?? [] };
    const logs = upgrade.run(old, program);
    alarms.delete(id);
    store.runs.apply(id, { run: old.run, steps: old.steps, logs });
    for (const alarm of old.alarms) store.alarms.put(alarm);
    for (const [key, message] of messages)
      db.run('UPDATE messages SET message = ? WHERE run = ? AND key = ?', JSON.stringify(message), id, key);
  };
  for (const [programId] of db.rows<[number]>('SELECT id FROM programs')) {
    const program = db.one<Program>('SELECT program FROM programs WHERE id = ?', programId)!;
    for (const [id] of db.rows<[string]>('SELECT id FROM runs WHERE program = ?', programId))
      upgradeRun(id, program);
  }
  for (const alarm of [...alarms.values()].flat()) {
    upgrade.loneAlarm(alarm);
    store.alarms.put(alarm);
  }
}
