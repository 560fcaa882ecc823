/** What takes a store from each format to the next, starting with none. All that is due runs as one transaction. */
export const MIGRATIONS: string[] = [
  `
  CREATE TABLE services (name TEXT PRIMARY KEY, service TEXT NOT NULL);
  CREATE TABLE templates (id INTEGER PRIMARY KEY AUTOINCREMENT, summary TEXT NOT NULL, program TEXT NOT NULL);
  CREATE TABLE runs (
    id TEXT PRIMARY KEY, template INTEGER NOT NULL, status TEXT NOT NULL, resting INTEGER, run TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX runs_by_status ON runs (status, id);
  CREATE INDEX runs_by_template ON runs (template, id, status);
  CREATE INDEX runs_by_rest ON runs (resting) WHERE resting IS NOT NULL;
  CREATE TABLE inputs (run TEXT PRIMARY KEY, inputs TEXT NOT NULL);
  CREATE TABLE steps (run TEXT, step INTEGER, record TEXT NOT NULL, PRIMARY KEY (run, step)) WITHOUT ROWID;
  CREATE TABLE messages (run TEXT, key TEXT, message TEXT NOT NULL, UNIQUE (run, key));
  CREATE TABLE alarms (
    id TEXT PRIMARY KEY, at INTEGER NOT NULL, due INTEGER, acknowledged INTEGER NOT NULL, alarm TEXT NOT NULL
  );
  CREATE INDEX alarms_unacknowledged ON alarms (id) WHERE NOT acknowledged;
  CREATE INDEX alarms_by_time ON alarms (at);
  CREATE INDEX alarms_by_due ON alarms (due) WHERE due IS NOT NULL;
  `,

  // `steps` stays as it is. A key such as "4.0.2" has an even number of dots, so it is never taken for a number.
  `
  CREATE TABLE programs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, version INTEGER NOT NULL, deleted INTEGER,
    summary TEXT NOT NULL, program TEXT
  );
  INSERT INTO programs
    SELECT id, summary -> '$.name', row_number() OVER (PARTITION BY summary -> '$.name' ORDER BY id), NULL, summary, program
    FROM templates;
  DROP TABLE templates;
  CREATE INDEX programs_by_name ON programs (name, id);
  CREATE INDEX programs_to_purge ON programs (deleted) WHERE deleted IS NOT NULL AND program IS NOT NULL;

  ALTER TABLE runs RENAME COLUMN template TO program;
  UPDATE runs SET run = json_set(json_remove(run, '$.templateId'), '$.programId', program);
  UPDATE messages SET message = json_set(message, '$.step', CAST(message ->> '$.step' AS TEXT))
    WHERE message ->> '$.kind' = 'outcome';

  CREATE TABLE keys (key TEXT PRIMARY KEY, run TEXT NOT NULL UNIQUE) WITHOUT ROWID;
  CREATE TABLE parked (run TEXT PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX parked_by_time ON parked (until);
  CREATE TABLE counters (run TEXT, name TEXT, value INTEGER NOT NULL, PRIMARY KEY (run, name)) WITHOUT ROWID;
  CREATE TABLE logs (
    run TEXT, id TEXT, step TEXT NOT NULL, ended INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (run, id)
  );
  CREATE INDEX logs_by_end ON logs (run) WHERE ended;
  CREATE TABLE pieces (run TEXT, id TEXT, number INTEGER, piece TEXT NOT NULL, PRIMARY KEY (run, id, number)) WITHOUT ROWID;
  CREATE TABLE schedules (id TEXT PRIMARY KEY, next INTEGER, schedule TEXT NOT NULL);
  CREATE INDEX schedules_by_time ON schedules (next);
  `,
];
