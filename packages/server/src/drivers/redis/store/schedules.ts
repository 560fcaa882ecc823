import type { Alarm, Schedule } from '../../../model/records.js';
import type { Listing, NewRun, Page, ScheduleStore } from '../../driver.js';
import type { Link } from '../link.js';
import { encodeAlarm } from './alarms.js';
import { json, parse, toListing, toRange } from './encoding.js';
import { encodeRun } from './runs.js';

function encodeSchedule(schedule: Schedule): object {
  return { id: schedule.id, next: schedule.nextAt?.toString(), json: json(schedule) };
}

export class RedisSchedules implements ScheduleStore {
  constructor(private readonly link: Link) {}

  add(schedule: Schedule): Promise<void> {
    return this.link.script('addSchedule', encodeSchedule(schedule));
  }

  async list(page: Page): Promise<Listing<Schedule>> {
    return toListing(await this.link.script('listSchedules', toRange(page)));
  }

  async delete(id: string): Promise<boolean> {
    return (await this.link.script('deleteSchedule', id)) === 1;
  }

  async due(now: number, limit: number): Promise<Schedule[]> {
    const found = await this.link.script<string[]>('dueSchedules', { now: String(now), limit });
    return found.map((text) => parse<Schedule>(text)!);
  }

  async tick(
    from: Schedule,
    to: Schedule,
    { run, alarm }: { run?: NewRun; alarm?: Alarm },
  ): Promise<boolean> {
    const made = {
      run: run && encodeRun(run.run),
      inputs: run && json(run.inputs),
      alarm: alarm && encodeAlarm(alarm.id, alarm),
    };
    return (
      (await this.link.script('tickSchedule', {
        due: String(from.nextAt),
        to: encodeSchedule(to),
        ...made,
      })) === 1
    );
  }
}
