import type { Alarm } from '../../../model/records.js';
import type { AlarmFilter, AlarmStore, Listing, Page } from '../../driver.js';
import type { Link } from '../link.js';
import { json, parse } from './encoding.js';

/** Each key is a field of a hash, so that an acknowledgement and a delivery do not overwrite each other. */
export function encodeAlarm(id: string, alarm: Partial<Alarm>): object {
  const fields = Object.fromEntries(Object.entries(alarm).map(([key, value]) => [key, json(value)]));
  return { id, fields, at: alarm.at?.toString(), due: alarm.delivery?.dueAt?.toString() };
}

export class RedisAlarms implements AlarmStore {
  constructor(private readonly link: Link) {}

  add(alarm: Alarm): Promise<void> {
    return this.link.script('addAlarm', encodeAlarm(alarm.id, alarm));
  }

  async list({ unacknowledged }: AlarmFilter, { offset, limit }: Page): Promise<Listing<Alarm>> {
    const key = this.link.prefix + (unacknowledged ? 'alarms:new' : 'alarms');
    const [total, ids] = await this.link.ask((redis) =>
      Promise.all([redis.zcard(key), redis.zrevrange(key, offset, offset + limit - 1)]),
    );
    return { total, items: await this.read(ids) };
  }

  async due(now: number, limit: number): Promise<Alarm[]> {
    const key = `${this.link.prefix}alarms:due`;
    return this.read(
      await this.link.ask((redis) => redis.zrangebyscore(key, '-inf', now, 'LIMIT', 0, limit)),
    );
  }

  async update(id: string, change: Partial<Alarm>): Promise<Alarm | undefined> {
    await this.link.script('updateAlarm', encodeAlarm(id, change));
    return (await this.read([id]))[0];
  }

  private async read(ids: string[]): Promise<Alarm[]> {
    const hashes = await this.link.ask((redis) =>
      Promise.all(ids.map((id) => redis.hgetall(`${this.link.prefix}alarm:${id}`))),
    );
    const toAlarm = (hash: Record<string, string>): unknown =>
      Object.fromEntries(Object.entries(hash).map(([key, text]) => [key, parse(text)]));
    return hashes.filter(({ id }) => id).map(toAlarm) as Alarm[];
  }
}
