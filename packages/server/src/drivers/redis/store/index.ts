import type { AlarmStore, ProgramStore, RunStore, ScheduleStore, Store } from '../../driver.js';
import type { Link } from '../link.js';
import { RedisAlarms } from './alarms.js';
import { RedisPrograms } from './programs.js';
import { RedisRuns } from './runs.js';
import { RedisSchedules } from './schedules.js';

const PURGED_AT_ONCE = 100;

export class RedisStore implements Store {
  readonly programs: ProgramStore;
  readonly runs: RunStore;
  readonly schedules: ScheduleStore;
  readonly alarms: AlarmStore;

  constructor(private readonly link: Link) {
    this.programs = new RedisPrograms(link);
    this.runs = new RedisRuns(link);
    this.schedules = new RedisSchedules(link);
    this.alarms = new RedisAlarms(link);
  }

  async purge(before: number): Promise<boolean> {
    const request = { before: String(before), limit: PURGED_AT_ONCE };
    return (await this.link.script<number>('purge', request)) >= PURGED_AT_ONCE;
  }
}
