import { setTimeout as sleep } from 'node:timers/promises';
import type { NewRun, Store } from '../drivers/driver.js';
import { describeError, Refusal } from '../model/errors.js';
import type { Variable } from '../model/program.js';
import { isActive, type Schedule } from '../model/records.js';
import type { ProgramSummary, ScheduleView } from '../model/views.js';
import { readRunInputs } from '../programs/check.js';
import type { Programs } from '../programs/programs.js';
import { newScheduleAlarm } from '../runs/alarms.js';
import { newId } from '../runs/ids.js';
import type { Notifier } from '../runs/notifications.js';
import type { Runs } from '../runs/runs.js';
import type { Settings } from '../settings.js';
import { firstTick, nextTick } from './cron.js';

const LOOK_EVERY_MS = 200;
const AT_ONCE = 200;
const ALL = { offset: 0, limit: 2 ** 31 - 1 };

export type ScheduleRequest = Pick<
  Schedule,
  'program' | 'cron' | 'timezone' | 'inputs' | 'overlap' | 'operatorLevel' | 'operator'
>;

interface Surroundings {
  programs: Programs;
  runs: Runs;
  notifier: Notifier;
  settings: Settings;
  log(message: string): void;
}

export function viewSchedule(schedule: Schedule): ScheduleView {
  const { id, program: template, cron, timezone, inputs, overlap, createdAt } = schedule;
  const { nextAt, lastAt, lastRunId: lastProcessId, skipped, lastSkippedAt, error } = schedule;
  return {
    id,
    template,
    cron,
    timezone,
    inputs,
    overlap,
    createdAt,
    nextAt,
    lastAt,
    lastProcessId,
    skipped,
    lastSkippedAt,
    error,
  };
}

/** Starts runs on a timetable. Every node looks for ticks that are due, and the store lets one of them have each. */
export class Schedules {
  private readonly stopping = new AbortController();
  private watching?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly node: Surroundings,
  ) {}

  /** `text` is the JSON of the request, for the places of its problems. */
  async add(request: ScheduleRequest, text: string): Promise<Schedule> {
    const createdAt = Date.now();
    const cron = request.cron.trim().split(/\s+/).join(' ');
    const nextAt = firstTick({ ...request, cron }, createdAt);
    const inputs = await this.readInputs(await this.node.programs.find(request.program), request, text);
    const schedule = {
      id: newId(),
      ...request,
      cron,
      inputs,
      createdAt,
      nextAt,
      skipped: 0,
    };
    await this.store.schedules.add(schedule);
    return schedule;
  }

  /** A schedule that would have nothing to run without this program. */
  async findNeeding({ id, name }: ProgramSummary): Promise<Schedule | undefined> {
    const isOnly = (await this.store.programs.list(name, { offset: 0, limit: 1 })).total === 1;
    const { items } = await this.store.schedules.list(ALL);
    return items.find(({ program }) => program === id || (isOnly && program === name));
  }

  start(): void {
    this.watching = this.watch();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.watching;
  }

  private async watch(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const due = await this.store.schedules.due(Date.now(), AT_ONCE).catch(() => []);
      const ticked = await Promise.all(
        due.map((schedule) => this.tick(schedule).catch((error) => this.report(error))),
      );
      if (ticked.filter(Boolean).length < AT_ONCE)
        await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => undefined);
    }
  }

  /** However many ticks were missed, they make one run: the next is counted from now. */
  private async tick(from: Schedule): Promise<boolean> {
    const { runs, notifier, settings } = this.node;
    const now = Date.now();
    const next = { ...from, nextAt: nextTick(from, now) };
    const last = from.overlap || !from.lastRunId ? undefined : await this.store.runs.get(from.lastRunId);
    if (last && isActive(last)) {
      return this.store.schedules.tick(from, { ...next, skipped: from.skipped + 1, lastSkippedAt: now }, {});
    }
    const made = await this.draft(from);
    if (typeof made === 'string') {
      const alarm = made === from.error ? undefined : newScheduleAlarm(from, made, settings);
      const won = await this.store.schedules.tick(from, { ...next, error: made }, { alarm });
      if (won && alarm) notifier.alarm(alarm);
      return won;
    }
    const ran = { ...next, lastAt: now, lastRunId: made.run.id, error: undefined };
    const won = await this.store.schedules.tick(from, ran, { run: made });
    if (won) await runs.submit(made.run);
    return won;
  }

  /** Gives a run, or why there can be none. A server that is only busy throws, which leaves the tick due. */
  private async draft(schedule: Schedule): Promise<NewRun | string> {
    const { id: scheduleId, inputs, operatorLevel, operator } = schedule;
    try {
      const program = await this.node.programs.find(schedule.program);
      await this.readInputs(program, schedule);
      const run = await this.node.runs.draftQueued(program, { emergency: false, operatorLevel, operator });
      return { run: { ...run, scheduleId }, inputs };
    } catch (error) {
      if (!(error instanceof Refusal) || ![400, 404].includes(error.statusCode)) throw error;
      return error.diagnostics?.[0].message ?? error.message;
    }
  }

  /** A function that no node has at the moment does not stop a tick: its step waits for one. */
  private async readInputs(
    { id }: ProgramSummary,
    { inputs }: ScheduleRequest,
    text?: string,
  ): Promise<Variable[]> {
    return readRunInputs(await this.node.programs.currentInputs(id), inputs, text);
  }

  private report(error: unknown): false {
    if (!(error instanceof Refusal)) this.node.log(`A schedule failed to tick: ${describeError(error)}`);
    return false;
  }
}
