import type { Variable } from '../../../model/program.js';
import { withPieces, type LogEntry, type LogKey, type LogPiece } from '../../../model/logs.js';
import {
  restingSince,
  RUN_STATUSES,
  type Run,
  type RunStatus,
  type StepRecord,
} from '../../../model/records.js';
import type {
  AttemptKey,
  Listing,
  LogListing,
  NewRun,
  Page,
  RunFilter,
  RunStore,
  StoredRun,
} from '../../driver.js';
import { Batcher } from '../batcher.js';
import type { Link } from '../link.js';
import { json, parse, readField, toListing } from './encoding.js';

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

/** It starts with the id of the step, by which entries are filtered. */
function nameOf({ step, id }: LogKey): string {
  return `${step} ${id}`;
}

export function encodeLog(entry: LogEntry): object {
  return { name: nameOf(entry), ended: entry.runningOn === undefined, json: json(entry) };
}

export type LoadedRun = [run: string, inputs: string | null, steps: string[]];

export function decodeRun([run, inputs, fields]: LoadedRun): StoredRun {
  const steps: StoredRun['steps'] = new Map();
  for (let at = 0; at < fields.length; at += 2) steps.set(fields[at], parse(fields[at + 1])!);
  return { run: parse(run)!, inputs: parse(inputs) ?? [], steps };
}

const BARRED = -1;

function startsOf({ runId, step, attempt }: AttemptKey): object {
  return { id: runId, field: `${step}-${attempt}` };
}

export class RedisRuns implements RunStore {
  private readonly logs = new Batcher<object>(
    (changes) => this.link.script<void>('writeLogs', changes),
    (change) => change,
  );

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

  putLog(id: string, entry: LogEntry): Promise<void> {
    return this.logs.add({ id, ...encodeLog(entry) });
  }

  extendLog(id: string, entry: LogKey, number: number, piece: LogPiece): Promise<void> {
    return this.logs.add({ id, name: nameOf(entry), number, json: json(piece) });
  }

  removeLog(id: string, entry: LogKey): Promise<void> {
    return this.logs.add({ id, name: nameOf(entry) });
  }

  async listLogs(id: string, step: string | undefined, page: Page): Promise<LogListing> {
    const start = step === undefined ? '' : `${step} `;
    const [found, dropped] = await this.link.script<[[number, string[]], number]>('listLogs', {
      id,
      start,
      ...page,
    });
    const { total, items } = toListing<[LogEntry, ...LogPiece[]]>(found);
    return { total, items: items.map(([entry, ...pieces]) => withPieces(entry, pieces)), dropped };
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
