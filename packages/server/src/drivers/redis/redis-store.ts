import type { Service } from '../../model/declaration.js';
import type { Program, Variable } from '../../model/program.js';
import {
  restingSince,
  RUN_STATUSES,
  type Alarm,
  type LogEntry,
  type ProgramReference,
  type Schedule,
  type Run,
  type RunStatus,
  type StepRecord,
} from '../../model/records.js';
import type { ProgramSummary } from '../../model/views.js';
import type {
  AlarmFilter,
  AlarmStore,
  AttemptKey,
  Listing,
  NewProgram,
  NewRun,
  Page,
  ProgramStore,
  RunFilter,
  RunStore,
  ScheduleStore,
  Store,
  StoredRun,
} from '../driver.js';
import type { Link } from './link.js';

const PURGED_AT_ONCE = 100;
const json = JSON.stringify;

function parse<Item>(text: string | null): Item | undefined {
  return text === null ? undefined : (JSON.parse(text) as Item);
}

/** Scripts get numbers as text, because Lua would round them or print them with an exponent. */
export function encodeRun(run: Run): object {
  const { id, status, generation, programId } = run;
  const resting = restingSince(run)?.toString();
  return {
    id,
    status,
    generation: String(generation),
    program: String(programId),
    resting,
    json: json(run),
  };
}

/** Each key is a field of a hash, so that an acknowledgement and a delivery do not overwrite each other. */
export function encodeAlarm(id: string, alarm: Partial<Alarm>): object {
  const fields = Object.fromEntries(Object.entries(alarm).map(([key, value]) => [key, json(value)]));
  return { id, fields, at: alarm.at?.toString(), due: alarm.delivery?.dueAt?.toString() };
}

export type LoadedRun = [run: string, inputs: string | null, steps: string[]];

export function decodeRun([run, inputs, fields]: LoadedRun): StoredRun {
  const steps: StoredRun['steps'] = new Map();
  for (let at = 0; at < fields.length; at += 2) steps.set(fields[at], parse(fields[at + 1])!);
  return { run: parse(run)!, inputs: parse(inputs) ?? [], steps };
}

function toRange({ offset, limit }: Page): { from: string; to: string } {
  return { from: String(offset), to: String(offset + limit - 1) };
}

function toListing<Item>([total, found]: [number, string[]]): Listing<Item> {
  return { total, items: found.map((text) => parse<Item>(text)!) };
}

async function readField<Item>(link: Link, hash: string, field: string): Promise<Item | undefined> {
  return parse(await link.ask((redis) => redis.hget(link.prefix + hash, field)));
}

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

type StoredSummary = [id: string, version: string, summary: string];

function toSummary([id, version, summary]: StoredSummary): ProgramSummary {
  return { id: Number(id), version: Number(version), ...parse<NewProgram>(summary)! };
}

class RedisPrograms implements ProgramStore {
  constructor(private readonly link: Link) {}

  async putServices(services: Service[]): Promise<void> {
    const fields = services.flatMap((service) => [json(service.name), json(service)]);
    if (fields.length > 0)
      await this.link.ask((redis) => redis.call('HSET', [`${this.link.prefix}services`, ...fields]));
  }

  async getServices(names?: string[]): Promise<Service[]> {
    if (names?.length === 0) return [];
    const key = `${this.link.prefix}services`;
    const found = await this.link.ask((redis) =>
      names ? redis.hmget(key, ...names.map((name) => json(name))) : redis.hvals(key),
    );
    return found.flatMap((text) => parse<Service>(text) ?? []).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async add(program: Program, summary: NewProgram): Promise<ProgramSummary> {
    const request = { name: json(summary.name), program: json(program), summary: json(summary) };
    const [id, version] = await this.link.script<number[]>('addProgram', request);
    return { id, version, ...summary };
  }

  get(id: number): Promise<Program | undefined> {
    return readField(this.link, 'programs', String(id));
  }

  async find(reference: ProgramReference): Promise<ProgramSummary | undefined> {
    const request = { [typeof reference === 'number' ? 'id' : 'name']: json(reference) };
    const found = await this.link.script<StoredSummary | null>('findProgram', request);
    return found ? toSummary(found) : undefined;
  }

  async list(name: string | undefined, page: Page): Promise<Listing<ProgramSummary>> {
    const request = { index: name === undefined ? 'saved' : `saved:${json(name)}`, ...toRange(page) };
    const [total, found] = await this.link.script<[number, StoredSummary[]]>('listPrograms', request);
    return { total, items: found.map(toSummary) };
  }

  delete({ id, name }: ProgramSummary): Promise<void> {
    return this.link.script('deleteProgram', { id: String(id), name: json(name), at: String(Date.now()) });
  }
}

const BARRED = -1;

function startsOf({ runId, step, attempt }: AttemptKey): object {
  return { id: runId, field: `${step}-${attempt}` };
}

class RedisRuns implements RunStore {
  constructor(private readonly link: Link) {}

  async create({ run, inputs, idempotencyKey: key }: NewRun): Promise<Run> {
    const request = { run: encodeRun(run), inputs: inputs && json(inputs), key: key && json(key) };
    return parse<Run>(await this.link.script('createRun', request)) ?? run;
  }

  async findByKey(idempotencyKey: string): Promise<Run | undefined> {
    const id = await this.link.ask((redis) => redis.hget(`${this.link.prefix}keys`, json(idempotencyKey)));
    return id === null ? undefined : this.get(id);
  }

  async swap({ status, generation }: Run, to: Run, inputs?: Variable[]): Promise<boolean> {
    const request = {
      status,
      generation: String(generation),
      to: encodeRun(to),
      inputs: inputs && json(inputs),
    };
    return (await this.link.script('swapRun', request)) === 1;
  }

  get(id: string): Promise<Run | undefined> {
    return readField(this.link, `run:${id}`, 'run');
  }

  getStep(id: string, key: string): Promise<StepRecord | undefined> {
    return readField(this.link, `run:${id}:steps`, key);
  }

  async load(id: string, keys?: string[]): Promise<StoredRun | undefined> {
    const loaded = await this.link.script<LoadedRun>('loadRun', { id, keys });
    return loaded[0] ? decodeRun(loaded) : undefined;
  }

  async list({ status, programId, from, before }: RunFilter, { offset, limit }: Page): Promise<Listing<Run>> {
    const index = ['runs', programId === undefined ? '' : `t${programId}`, status].filter(Boolean).join(':');
    const request = { index, from: `[${from}`, before: `(${before}`, offset: String(offset), limit };
    return toListing(await this.link.script('listRuns', request));
  }

  async count(): Promise<Record<RunStatus, number>> {
    const counts = await this.link.script<number[]>('countRuns', RUN_STATUSES);
    const entries = RUN_STATUSES.map((status, at) => [status, counts[at]]);
    return Object.fromEntries(entries) as Record<RunStatus, number>;
  }

  async listLogs(id: string, step: string | undefined, page: Page): Promise<Listing<LogEntry>> {
    const start = step === undefined ? '' : json({ step }).slice(0, -1);
    return toListing(await this.link.script('listLogs', { id, start, ...page }));
  }

  async countStart(attempt: AttemptKey, limit: number): Promise<number | 'barred'> {
    const before = await this.link.script<number>('countStart', { ...startsOf(attempt), limit });
    return before === BARRED ? 'barred' : before;
  }

  uncountStart(attempt: AttemptKey): Promise<void> {
    return this.link.script('uncountStart', startsOf(attempt));
  }

  async barStart(attempt: AttemptKey): Promise<boolean> {
    return Number(await this.link.script('barStart', startsOf(attempt))) === BARRED;
  }
}

function encodeSchedule(schedule: Schedule): object {
  return { id: schedule.id, next: schedule.nextAt?.toString(), json: json(schedule) };
}

class RedisSchedules implements ScheduleStore {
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

class RedisAlarms implements AlarmStore {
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
