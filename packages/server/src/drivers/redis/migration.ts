// Takes a cluster's keys from format 1 to 2. Each part can be repeated, and by several nodes at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../model/errors.js';
import type { LogEntry } from '../../model/logs.js';
import type { Program } from '../../model/program.js';
import { FORMAT_VERSION, type Alarm, type Message, type Run } from '../../model/records.js';
import { groupByRun, type OldRun, type PlanUpgrade } from '../format-1.js';
import { RETRY_MS, type Link } from './link.js';
import { encodeAlarm, RedisAlarms } from './store/alarms.js';
import { json } from './store/encoding.js';
import { RedisPrograms } from './store/programs.js';
import { decodeRun, encodeLog } from './store/runs.js';

/** No release takes this for its own format, so none uses the keys while they are half changed. */
const UNDER_WAY = '1 to 2';
const AT_ONCE = 200;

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
  await migrateRuns(link, await prepareUpgrade(link, plan));
  await link.script('endMigration', { key, underWay: UNDER_WAY, format: String(FORMAT_VERSION) });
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

type Upgrade = (old: Omit<OldRun, 'alarms'>) => Promise<{ logs: LogEntry[]; alarms: Alarm[] }>;

/** Gives each run's upgrade its program and its alarms, which no index lists by run. */
async function prepareUpgrade(link: Link, plan: PlanUpgrade): Promise<Upgrade | undefined> {
  const store = new RedisPrograms(link);
  const upgrade = plan(await store.getServices());
  if (!upgrade) return undefined;
  const byRun = groupByRun((await readAlarms(link)).reverse());
  const programs = new Map<number, Promise<Program | undefined>>();
  return async (old) => {
    const { id, programId } = old.run;
    if (!programs.has(programId)) programs.set(programId, store.get(programId));
    const alarms = byRun.get(id) ?? [];
    return { logs: upgrade({ ...old, alarms }, (await programs.get(programId))!), alarms };
  };
}

/** Newest first. */
async function readAlarms(link: Link): Promise<Alarm[]> {
  const store = new RedisAlarms(link);
  const alarms: Alarm[] = [];
  for (let offset = 0, total = 1; offset < total; offset += AT_ONCE) {
    const page = await store.list({}, { offset, limit: AT_ONCE });
    alarms.push(...page.items);
    total = page.total;
  }
  return alarms;
}

async function migrateRuns(link: Link, upgrade: Upgrade | undefined): Promise<void> {
  for (let after = '-'; ;) {
    const ids = await link.ask((redis) =>
      redis.zrangebylex(`${link.prefix}runs`, after, '+', 'LIMIT', 0, AT_ONCE),
    );
    if (ids.length === 0) return;
    await Promise.all(ids.map((id) => migrateRun(link, id, upgrade)));
    after = `(${ids.at(-1)}`;
  }
}

/** A run named its program `templateId`, and a message named its step by a number. */
async function migrateRun(link: Link, id: string, upgrade: Upgrade | undefined): Promise<void> {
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
  const { logs = [], alarms = [] } = (await upgrade?.({ ...old, run, messages })) ?? {};
  await link.script('migrateRun', {
    id,
    run: json(run),
    hashes: { steps: toFields(old.steps), mail: toFields(messages) },
    logs: logs.map(encodeLog),
    alarms: alarms.map(({ id, cause, message }) => encodeAlarm(id, { cause, message })),
  });
}

function toFields(hash: Map<string, unknown>): string[][] {
  return Array.from(hash, ([name, value]) => [name, json(value)]);
}
