// Takes a cluster's keys from format 1 to 2. Each part can be repeated, and by several nodes at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../model/errors.js';
import { FORMAT_VERSION, type Alarm, type Message, type Run } from '../../model/records.js';
import type { PlanUpgrade } from '../format-1.js';
import { RETRY_MS, type Link } from './link.js';
import { encodeAlarm } from './store/alarms.js';
import { json } from './store/encoding.js';
import { decodeRun, encodeLog } from './store/runs.js';
import { RedisUpgrade } from './upgrade.js';

/** No release takes this for its own format, so none uses the keys while they are half changed. */
const UNDER_WAY = '1 to 2';
const RUNS_AT_ONCE = 200;

/** Makes sure that the keys have this release's format. */
export async function openFormat(link: Link, plan: PlanUpgrade): Promise<void> {
  const { prefix } = link.settings;
  const key = `${prefix}:format`;
  await link.ask((redis) => redis.set(key, FORMAT_VERSION, 'NX'));
  const format = await link.ask((redis) => redis.get(key));
  if (format === String(FORMAT_VERSION)) return;
  if (format !== '1' && format !== UNDER_WAY) {
    throw new StartupError(
      `The keys under "${prefix}:" have format ${format}, and this release reads up to ${FORMAT_VERSION}. They were left untouched: use a newer factotum-server.`,
    );
  }
  await begin(link, key);
  await migratePrograms(link);
  const upgrade = await RedisUpgrade.prepare(link, plan);
  await migrateRuns(link, upgrade);
  const alarms = (await upgrade?.loneAlarms()) ?? [];
  await link.script('endMigration', {
    ...{ key, underWay: UNDER_WAY, format: String(FORMAT_VERSION) },
    alarms: alarms.map(encodeTexts),
  });
}

async function begin(link: Link, key: string): Promise<void> {
  // A node that was killed counts as live until its entry lapses.
  const deadline = Date.now() + link.settings.leaseMs + RETRY_MS;
  for (let late = false; ; late = Date.now() > deadline) {
    const older = await link.script<string | null>('beginMigration', { key, underWay: UNDER_WAY });
    if (older === null) return;
    if (late) {
      throw new StartupError(
        `The node ${older} runs an older release, whose keys this one must upgrade. Stop all such nodes first. Their runs go on afterwards.`,
      );
    }
    await sleep(RETRY_MS);
  }
}

/** A program's id was its place in a list. */
async function migratePrograms(link: Link): Promise<void> {
  const summaries = await link.ask((redis) => redis.lrange(`${link.prefix}templates`, 0, -1));
  for (const [index, summary] of summaries.entries()) {
    const name = JSON.stringify((JSON.parse(summary) as { name: string }).name);
    await link.script('migrateProgram', { id: String(index + 1), name, summary });
  }
}

async function migrateRuns(link: Link, upgrade: RedisUpgrade | undefined): Promise<void> {
  for (let after = '-'; ;) {
    const ids = await link.ask((redis) =>
      redis.zrangebylex(`${link.prefix}runs`, after, '+', 'LIMIT', 0, RUNS_AT_ONCE),
    );
    if (ids.length === 0) return;
    await Promise.all(ids.map((id) => migrateRun(link, id, upgrade)));
    after = `(${ids.at(-1)}`;
  }
}

/** A run named its program `templateId`, and a message named its step by a number. */
async function migrateRun(link: Link, id: string, upgrade: RedisUpgrade | undefined): Promise<void> {
  const key = `${link.prefix}run:${id}`;
  const [[stored, inputs], records, letters] = await link.ask((redis) =>
    Promise.all([
      redis.hmget(key, 'run', 'inputs'),
      upgrade ? redis.hgetall(`${key}:steps`) : {},
      redis.hgetall(`${key}:mail`),
    ]),
  );
  const old = decodeRun([stored ?? '{}', inputs, Object.entries<string>(records).flat()]);
  const { templateId: programId, ...rest } = old.run as Run & { templateId?: number };
  if (programId === undefined) return;
  const run = { ...rest, programId };
  const messages = new Map(
    Object.entries(letters).map(([name, text]) => {
      const message = JSON.parse(text) as { step?: number };
      return [name, { ...message, step: message.step?.toString() } as Message];
    }),
  );
  const { logs = [], alarms = [] } = (await upgrade?.run({ ...old, run, messages })) ?? {};
  await link.script('migrateRun', {
    id,
    run: json(run),
    hashes: { steps: toFields(old.steps), mail: toFields(messages) },
    logs: logs.map(encodeLog),
    alarms: alarms.map(encodeTexts),
  });
}

function encodeTexts({ id, cause, message, withheld }: Alarm): object {
  return encodeAlarm(id, { cause, message, ...(withheld && { withheld }) });
}

function toFields(hash: Map<string, unknown>): string[][] {
  return Array.from(hash, ([name, value]) => [name, json(value)]);
}
