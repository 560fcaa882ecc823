import type { LogEntry } from '../../model/logs.js';
import type { Program } from '../../model/program.js';
import type { Alarm } from '../../model/records.js';
import { groupByRun, type OldRun, type PlanUpgrade, type Upgrade } from '../format-1.js';
import type { Link } from './link.js';
import { RedisAlarms } from './store/alarms.js';
import { RedisPrograms } from './store/programs.js';

const ALARMS_AT_ONCE = 500;

/** Oldest first. */
async function readAlarms(link: Link): Promise<Alarm[]> {
  const store = new RedisAlarms(link);
  const alarms: Alarm[] = [];
  for (let offset = 0, total = 1; offset < total; offset += ALARMS_AT_ONCE) {
    const page = await store.list({}, { offset, limit: ALARMS_AT_ONCE });
    alarms.push(...page.items);
    total = page.total;
  }
  return alarms.reverse();
}

/** Reads what the upgrade of a run needs besides its own keys: its program, and its alarms. It writes nothing. */
export class RedisUpgrade {
  private readonly programs = new Map<number, Promise<Program | undefined>>();

  private constructor(
    private readonly link: Link,
    private readonly upgrade: Upgrade,
    private readonly alarmsByRun: Map<string, Alarm[]>,
  ) {}

  static async prepare(link: Link, plan: PlanUpgrade): Promise<RedisUpgrade | undefined> {
    const upgrade = plan(await new RedisPrograms(link).getServices());
    return upgrade && new RedisUpgrade(link, upgrade, groupByRun(await readAlarms(link)));
  }

  async run(old: Omit<OldRun, 'alarms'>): Promise<{ logs: LogEntry[]; alarms: Alarm[] }> {
    const { id, programId } = old.run;
    if (!this.programs.has(programId))
      this.programs.set(programId, new RedisPrograms(this.link).get(programId));
    const alarms = this.alarmsByRun.get(id) ?? [];
    this.alarmsByRun.delete(id);
    return { logs: this.upgrade.run({ ...old, alarms }, (await this.programs.get(programId))!), alarms };
  }

  /** Upgrades those without a run. The others that are left have been done by another node, or before a kill. */
  async loneAlarms(): Promise<Alarm[]> {
    const lone: Alarm[] = [];
    for (const [id, alarms] of this.alarmsByRun)
      if (!(await this.link.ask((redis) => redis.exists(`${this.link.prefix}run:${id}`))))
        lone.push(...alarms);
    for (const alarm of lone) this.upgrade.loneAlarm(alarm);
    return lone;
  }
}
