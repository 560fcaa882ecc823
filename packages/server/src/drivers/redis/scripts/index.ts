// What must happen in Redis in one piece. Each script takes the key prefix and one JSON argument.
//
//   run:ID             hash: run, status, generation, turn, program, inputs, key, owner (its inbox), and sizes so far
//   run:ID:steps       hash: step's key → record
//   run:ID:mail        hash: the messages sent to the run, kept until it can no longer run
//   run:ID:signals     set: the keys of its signals, also with their digests, to know one that is sent again after its end
//   run:ID:starts      hash: how often each counted attempt has started, or -1 if it may not
//   run:ID:logs        list of the names of its log's entries, oldest first
//   run:ID:entries     hash: name → entry
//   runs[:tN][:STATUS] sorted sets of ids, for listing, also by program
//   keys               hash: idempotency key → run
//   resting, parked    sorted sets: the runs that retention may remove; those that need no owner until a time
//   unclaimed          hash: the runs that need an owner and have had none since → "generation[-turn]"
//   programs, summaries, versions   hashes by a program's id
//   saved[:NAME], deleted           sorted sets of programs' ids
//   numbering          hash: the last id given to a program, and the last version of each name
//   schedules, schedules:ids, schedules:due   a hash by id, and sorted sets of ids
//   alarms[:new|:due]  sorted sets of ids: all alarms, the unacknowledged, those still to be delivered
import { ALARM_SCRIPTS } from './alarms.js';
import { LEASE_SCRIPTS } from './leases.js';
import { MEMBER_SCRIPTS } from './members.js';
import { MIGRATION_SCRIPTS } from './migration.js';
import { PRELUDE } from './prelude.js';
import { PROGRAM_SCRIPTS } from './programs.js';
import { RUN_SCRIPTS } from './runs.js';
import { SCHEDULE_SCRIPTS } from './schedules.js';

const BODIES = {
  ...RUN_SCRIPTS,
  ...PROGRAM_SCRIPTS,
  ...SCHEDULE_SCRIPTS,
  ...ALARM_SCRIPTS,
  ...LEASE_SCRIPTS,
  ...MEMBER_SCRIPTS,
  ...MIGRATION_SCRIPTS,
};

export type ScriptName = keyof typeof BODIES;

export const SCRIPTS = Object.entries(BODIES).map(([name, body]) => ({ name, lua: PRELUDE + body }));
