import { bisector } from 'd3-array';
import { timeByPart, type Launch, type Span } from './launch.js';
import { concurrencyOf, NOTICEABLE, savingsOf, type Saving } from './replay.js';
import { failsTheLaunch, startupOf, type Startup } from './startup.js';

/** Each estimate replays the whole startup, so in a large one only the most promising tasks get one. */
const REPLAYED_TASKS = 100_000;
const MIN_ESTIMATES = 40;
const MAX_BLOCKERS = 3;

/** What the analysis found of one task of the startup. Times are in milliseconds. */
export interface Finding {
  /** When the last of its dependencies ended. It started later if the thread or a slot was not free. */
  readyAt: number;
  /** How much longer it could have waited without delaying the launch. */
  slack: number;
  /** For a task on the critical path that started late: who held the thread meanwhile. */
  blockers?: { task: number; time: number }[];
  ifInstant?: Saving;
  /** `along` counts the startup tasks that require it, which would have to be deferred too. */
  ifDeferred?: Saving & { along: number };
}

export interface Report extends Span {
  launch: Launch;
  outcome: 'finished' | 'failed' | 'stopped' | 'unfinished' | 'empty';
  /** The most tasks that ran at once, if the times show that a limit held some back. */
  concurrency?: number;
  /** The chain of dependencies that ended last, first task first. */
  criticalPath: number[];
  /** Where the critical path's time went. It adds up to the launch's. */
  pathTime: ReturnType<typeof timeByPart> & { queued: number };
  /** By task. Null for one that the launch did not wait for. */
  findings: (Finding | null)[];
  /** The tasks of the startup, those with the most to gain first. */
  ranking: number[];
}

/** Finds a launch's critical path, each task's slack, and what changing a task would save. */
export function analyse(launch: Launch): Report {
  const startup = startupOf(launch);
  const { members, runs, readyAt, start, end } = startup;
  const path = criticalPathOf(startup);
  const slack = slackOf(startup);
  const found = members.map((_, task): Finding => ({ readyAt: readyAt[task], slack: slack[task] }));

  let queued = 0;
  const blockersDuring = blockersOf(launch);
  for (const task of path) {
    const delay = runs[task].start - readyAt[task];
    queued += delay;
    if (delay >= NOTICEABLE) found[task].blockers = blockersDuring(readyAt[task], runs[task].start);
  }

  // A task can save no more than it overran its slack, plus the time for which it kept others off the thread.
  const promise = runs.map(({ start, end, parts }, task) =>
    Math.max(end - start - slack[task], timeByPart(parts).blocking),
  );
  const length = (task: number): number => runs[task].end - runs[task].start;
  const ranking = [...members.keys()].sort((a, b) => promise[b] - promise[a] || length(b) - length(a));
  const concurrency = concurrencyOf(startup);
  const saving = savingsOf(startup, concurrency);
  for (const task of ranking.slice(0, Math.max(MIN_ESTIMATES, REPLAYED_TASKS / members.length))) {
    const ifInstant = saving(new Set([task]));
    found[task].ifInstant = ifInstant;
    if (launch.of !== undefined) continue;
    const deferred = withRequirers(startup, task);
    found[task].ifDeferred = {
      ...(deferred.size > 1 ? saving(deferred) : ifInstant),
      along: deferred.size - 1,
    };
  }
  const gain = found.map(({ ifInstant }) => (ifInstant ? ifInstant.least + ifInstant.most : 0));
  ranking.sort((a, b) => Math.round(gain[b] * 10) - Math.round(gain[a] * 10));

  const findings: Report['findings'] = launch.tasks.map(() => null);
  members.forEach((task, index) => (findings[task] = found[index]));
  return {
    launch,
    outcome: outcomeOf(launch, members),
    start,
    end,
    concurrency: concurrency < Infinity ? concurrency : undefined,
    criticalPath: path.map((task) => members[task]),
    pathTime: { ...timeByPart(path.flatMap((task) => runs[task].parts)), queued },
    findings,
    ranking: ranking.map((task) => members[task]),
  };
}

function criticalPathOf({ plan, runs, end }: Startup): number[] {
  const path: number[] = [];
  let task = runs.findLastIndex((run) => run.end === end && run.parts.length > 0);
  while (task >= 0) {
    path.push(task);
    const awaited = [...plan.requires[task], ...plan.follows[task]];
    task = awaited.reduce((last, other) => (last < 0 || runs[other].end > runs[last].end ? other : last), -1);
  }
  return path.reverse();
}

function slackOf({ plan, runs, readyAt, end }: Startup): number[] {
  const slack = runs.map((run) => Math.max(0, end - run.end));
  for (let task = runs.length - 1; task >= 0; task--) {
    for (const dependent of plan.dependents[task]) {
      slack[task] = Math.min(slack[task], readyAt[dependent] - runs[task].end + slack[dependent]);
    }
  }
  return slack;
}

/** Gives the tasks that held the thread longest between two times. */
function blockersOf({ tasks }: Launch): (from: number, to: number) => Finding['blockers'] {
  const blocks = tasks
    .flatMap(({ run }, task) =>
      (run?.parts ?? []).filter((part) => part.name === 'blocking').map((part) => ({ ...part, task })),
    )
    .sort((a, b) => a.start - b.start);
  const byStart = bisector((block: Span) => block.start);
  return (from, to) =>
    blocks
      .slice(byStart.left(blocks, from), byStart.left(blocks, to))
      .map(({ task, start, end }) => ({ task, time: Math.min(end, to) - start }))
      .filter(({ time }) => time >= NOTICEABLE / 2)
      .sort((a, b) => b.time - a.time)
      .slice(0, MAX_BLOCKERS);
}

function withRequirers({ plan }: Startup, task: number): Set<number> {
  const tasks = new Set([task]);
  for (const required of tasks) {
    for (const dependent of plan.dependents[required]) {
      if (!tasks.has(dependent) && plan.requires[dependent].includes(required)) tasks.add(dependent);
    }
  }
  return tasks;
}

function outcomeOf({ tasks }: Launch, members: number[]): Report['outcome'] {
  const startup = members.map((task) => tasks[task]);
  if (startup.length === 0) return 'empty';
  if (startup.some(failsTheLaunch)) return 'failed';
  if (startup.some(({ status }) => status === 'running')) return 'unfinished';
  return startup.some(({ status }) => status === 'cancelled') ? 'stopped' : 'finished';
}
