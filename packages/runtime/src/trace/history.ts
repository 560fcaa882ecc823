import type { PartName, TracedTask } from './format.js';
import type { TraceInput } from './input.js';

/** An event, and when it came. */
export interface Moment {
  event: TraceInput;
  /** In microseconds. */
  time: number;
  /** Two moments of one turn had no `await` between them. */
  turn: number;
}

export interface Part {
  name: PartName;
  start: number;
  end: number;
}

/** All that happened to one task. */
export interface TaskHistory {
  task: TracedTask;
  parts: Part[];
  /** When it ended without having started, as a skipped task does. */
  endedAt?: number;
  shutdown?: { start: number; end: number };
}

type Status = TracedTask['status'];

/** The events that move a task on, and its status after each. */
const STATUS_AFTER = new Map<string, Status>([
  ['start', 'running'],
  ['loaded', 'running'],
  ['returned', 'running'],
  ['retry', 'running'],
  ['finish', 'finished'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);

/** Sorts a recording by task. What has not ended is cut off at `now`. */
export function historiesOf(moments: readonly Moment[], now: number): TaskHistory[] {
  const histories: TaskHistory[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (name: string): number => {
    if (!indexes.has(name)) {
      const task: TracedTask = { name, requires: [], follows: [], status: 'unstarted', attempts: 0 };
      indexes.set(name, histories.push({ task, parts: [] }) - 1);
    }
    return indexes.get(name)!;
  };
  const latest = new Map<TaskHistory, Moment>();

  for (const moment of moments) {
    const { type, name, plan, error } = moment.event;
    if (plan) describeTasks(plan, plan.names.map(indexOf), histories);
    if (name === undefined) continue;
    const history = histories[indexOf(name)];
    const { task } = history;
    if (type === 'stopping') history.shutdown = { start: moment.time, end: now };
    if (type === 'stopped' && history.shutdown) history.shutdown.end = moment.time;

    const status = STATUS_AFTER.get(type);
    if (!status || (task.status !== 'unstarted' && task.status !== 'running')) continue;
    const previous = latest.get(history);
    latest.set(history, moment);
    if (previous) addPart(history.parts, previous, moment);
    else if (status !== 'running') history.endedAt = moment.time;

    // `shouldLaunch` declines before `onLaunch` is called, so a later skip is the launch being stopped.
    const cancelled = type === 'skip' && ['returned', 'retry'].includes(previous?.event.type ?? '');
    task.status = cancelled ? 'cancelled' : status;
    if (type === 'start') task.attempts++;
    if (type === 'fail' || type === 'retry') task.error = describeError(error);
  }
  for (const [history, moment] of latest) {
    if (history.task.status !== 'running') continue;
    addPart(history.parts, moment, { event: { type: 'now' }, time: now, turn: NaN });
  }
  return histories;
}

function describeTasks(
  plan: NonNullable<TraceInput['plan']>,
  indexes: number[],
  histories: TaskHistory[],
): void {
  indexes.forEach((index, inPlan) => {
    const { phase, gates, critical } = plan.tasks?.[inPlan] ?? {};
    const place = plan.locations?.[inPlan];
    Object.assign(histories[index].task, {
      requires: plan.requires[inPlan].map((other) => indexes[other]),
      follows: plan.follows[inPlan].map((other) => indexes[other]),
      phase,
      gates,
      critical,
      location: place && { file: place.file, line: place.line, column: place.column },
    });
  });
}

/** Names the time between two of a task's events. */
function addPart(parts: Part[], from: Moment, to: Moment): void {
  let name: PartName = from.turn === to.turn ? 'blocking' : 'waiting';
  if (to.event.type === 'loaded' && name === 'waiting') name = 'loading';
  if (from.event.type === 'retry') name = 'pausing';
  const last = parts[parts.length - 1] as Part | undefined;
  if (last?.name === name) last.end = to.time;
  else parts.push({ name, start: from.time, end: to.time });
}

function describeError(error: unknown): string {
  try {
    return String((error as { message?: unknown } | undefined)?.message ?? error);
  } catch {
    return 'a value that cannot be shown';
  }
}
