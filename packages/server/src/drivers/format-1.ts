// The part of the upgrade from format 1 that needs a run's program. Each store does it in one piece with the rest.
import type { Service } from '../model/declaration.js';
import type { LogEntry } from '../model/logs.js';
import type { Program } from '../model/program.js';
import type { Alarm, Message } from '../model/records.js';
import type { StoredRun } from './driver.js';

/** All that format 1 holds of a run, under the present names. */
export interface OldRun extends StoredRun {
  /** By key. */
  messages: Map<string, Message>;
  /** Oldest first. */
  alarms: Alarm[];
}

/** Each changes what it is given. */
export interface Upgrade {
  /** Gives the entries that the run's log gains. */
  run(old: OldRun, program: Program): LogEntry[];
  /** For one that has outlived its run, since it is still to be delivered. */
  loneAlarm(alarm: Alarm): void;
}

/** Gives nothing if, with these services, all can stay as it is. */
export type PlanUpgrade = (services: Service[]) => Upgrade | undefined;

export function groupByRun(alarms: Alarm[]): Map<string, Alarm[]> {
  const groups = new Map<string, Alarm[]>();
  for (const alarm of alarms) {
    if (!groups.has(alarm.processId)) groups.set(alarm.processId, []);
    groups.get(alarm.processId)!.push(alarm);
  }
  return groups;
}
