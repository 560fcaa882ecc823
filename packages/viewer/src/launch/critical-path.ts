import { greatest } from 'd3-array';
import { NOTICEABLE, type Ask, type Span, type UndeclaredWait } from './launch.js';
import type { Startup } from './startup.js';

/** A stretch of the critical path. A task that waits for `context.launch` has one before the call and one after. */
export interface Leg extends Span {
  task: number;
}

/** An undeclared wait, with one task that may have ended it, by its work `at` some time. Tasks are indexed as the plan is. */
interface Tie extends Pick<UndeclaredWait, 'kind' | 'start' | 'end'> {
  task: number;
  at: number;
}

/** For each task of the startup, its undeclared waits for the others. */
function tiesOf({ launch, members }: Startup): Tie[][] {
  const indexOf = new Map(members.map((owner, task) => [owner, task]));
  return members.map((owner) =>
    (launch.tasks[owner].undeclared ?? []).flatMap(({ causes, ...wait }) =>
      causes.flatMap(({ task, at }) => (indexOf.has(task) ? { ...wait, task: indexOf.get(task)!, at } : [])),
    ),
  );
}

/** From the task that ended the launch, back through whatever each one waited for last. */
export function legsOf(startup: Startup): Leg[] {
  const { plan, runs, asks, calls, cause, end } = startup;
  const ties = tiesOf(startup);
  const legs: Leg[] = [];
  const callOf = new Map(calls.flatMap((call) => call.tasks.map((task) => [task, call])));
  const followed = new Set<Ask | Tie>();
  const callers: { task: number; askedAt: number }[] = [];
  const last = [...runs.keys()].filter((task) => runs[task].end === end && runs[task].parts.length > 0);
  // Tasks that still run all end with the trace, and then the one that asked for the others goes last.
  const asked = new Set(last.flatMap((task) => asks[task].map((ask) => ask.task)));
  let task = cause ?? last.findLast((task) => !asked.has(task)) ?? last.at(-1);
  let until = end;

  while (task !== undefined) {
    const answerOf = (ask: Ask): number => Math.min(runs[ask.task].end, ask.end);
    const open = asks[task].filter(
      (ask) => !followed.has(ask) && answerOf(ask) > ask.start && ask.end <= until,
    );
    const ask = greatest(open, answerOf);
    const wakings: Tie[] = ties[task].filter(
      (tie) => tie.kind === 'woken' && !followed.has(tie) && tie.end <= until && tie.at <= runs[tie.task].end,
    );
    const waking = greatest(wakings, ({ at }) => at);
    if (waking && (!ask || answerOf(ask) < waking.at)) {
      followed.add(waking);
      legs.push({ task, start: waking.end, end: until });
      callers.length = 0;
      [task, until] = [waking.task, Math.min(waking.end, runs[waking.task].end)];
      continue;
    }
    if (ask) {
      followed.add(ask);
      legs.push({ task, start: answerOf(ask), end: until });
      callers.push({ task, askedAt: ask.start });
      [task, until] = [ask.task, answerOf(ask)];
      continue;
    }
    legs.push({ task, start: Math.min(runs[task].start, until), end: until });
    const awaited: number | undefined = greatest(
      [...plan.requires[task], ...plan.follows[task], ...(callOf.get(task)?.after ?? [])],
      (other) => runs[other].end,
    );
    const caller = callers.at(-1);
    // A task that was under way before it was asked for owes nothing to its caller.
    const startedOnCall = caller && runs[task].start >= caller.askedAt;
    if (startedOnCall && (awaited === undefined || runs[awaited].end <= caller.askedAt)) {
      callers.pop();
      [task, until] = [caller.task, caller.askedAt];
    } else [task, until] = [awaited, Math.min(until, runs[awaited ?? task].end)];
  }
  return legs.reverse();
}

/** How much later each task could have ended without delaying the launch. */
export function slackOf(startup: Startup): number[] {
  const { plan, runs, asks, calls, readyAt, end } = startup;
  const ties = tiesOf(startup);
  const slack = runs.map((run) => Math.max(0, end - run.end));
  for (const { start, after } of calls) for (const task of after) slack[task] = start - runs[task].end;
  const lastFirst = [...runs.keys()].sort((a, b) => runs[b].end - runs[a].end || b - a);
  for (let isStale = true; isStale;) {
    isStale = false;
    for (const task of lastFirst) {
      for (const dependent of plan.dependents[task]) {
        slack[task] = Math.min(slack[task], readyAt[dependent] - runs[task].end + slack[dependent]);
      }
      for (const ask of asks[task]) {
        // Calls that are open together are taken to be awaited together.
        const together = asks[task].filter(({ start }) => start < ask.end);
        const needed = Math.max(ask.start, ...together.map((other) => runs[other.task].end));
        slack[ask.task] = Math.min(slack[ask.task], needed - runs[ask.task].end + slack[task]);
      }
      for (const tie of ties[task]) {
        const left = Math.max(0, slack[task] + (tie.kind === 'late' ? tie.start - tie.end : 0));
        // The other may have ended after this one, and so have passed its slack on already.
        isStale ||= left < slack[tie.task] - NOTICEABLE;
        slack[tie.task] = Math.min(slack[tie.task], left);
      }
    }
  }
  return slack;
}
