import { bisector, rollups, sum } from 'd3-array';
import { legsOf, slackOf, type Leg } from './critical-path.js';
import { Estimates } from './estimates.js';
import type { Deferral } from './figures.js';
import { importsAsWritten, timeBefore, type ImportCost } from './imports.js';
import {
  hidesWork,
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeByPart,
  timeWithin,
  type Figure,
  type Launch,
  type Part,
  type Span,
} from './launch.js';
import { startupOf, type Startup } from './startup.js';

/** Each estimate replays the whole startup, so in a large one only the most promising tasks get one. */
const REPLAYED_STEPS = 300_000;
const MIN_ESTIMATES = 40;
const MAX_BLOCKERS = 3;

/** Below this many milliseconds, what is not a task of the startup is not worth a place in the ranking. */
const worthRanking = ({ end }: Startup): number => Math.max(2, end / 100);

/** What the analysis found of one task of the startup. Times are in milliseconds. */
export interface Finding {
  /** When the last of its dependencies ended. It started later if the thread or a slot was not free. */
  readyAt: number;
  /** How much later it could have ended without delaying the launch. */
  slack: number;
  /** For a task on the critical path that had to queue: who held the thread meanwhile. */
  blockers?: { task: number; time: number }[];
  ifInstant?: Figure;
  ifDeferred?: Deferral;
}

/** Something to fix. `before` and `during` are time before and during the launch that is no task's and no import's. */
export type Suspect = { time: number; ifInstant?: Figure } & (
  { kind: 'task'; task: number } | ({ kind: 'import' } & ImportCost) | { kind: 'before' | 'during' }
);

export interface Report extends Span {
  launch: Launch;
  outcome: 'finished' | 'failed' | 'stopped' | 'unfinished' | 'empty';
  /** The task whose failure ended the launch. */
  cause?: number;
  /** The most tasks that ran at once, if the times show that a limit held some back. */
  concurrency?: number;
  /** The chain of dependencies that ended last, first task first. */
  criticalPath: number[];
  legs: Leg[];
  /** Where the critical path's time went. It adds up to the launch's. */
  pathTime: ReturnType<typeof timeByPart>;
  /** By task. Null for one that the launch did not wait for. */
  findings: (Finding | null)[];
  /** What has the most to gain comes first. */
  ranking: Suspect[];
  /** What `"loading": "streamed"` would save an app that does not use it, if its imports are known. */
  ifStreamed?: Figure;
}

/** Finds a launch's critical path, each task's slack, and what a change would save. */
export function analyse(launch: Launch): Report {
  const startup = startupOf(launch);
  const { members, runs, readyAt, cause, start, end } = startup;
  const slack = slackOf(startup);
  const findings: Report['findings'] = launch.tasks.map(() => null);
  members.forEach((owner, task) => (findings[owner] = { readyAt: readyAt[task], slack: slack[task] }));

  const legs = legsOf(startup);
  const path = [...new Set(legs.map(({ task }) => task).reverse())].reverse();
  const blockersDuring = blockersOf(launch);
  for (const task of path) {
    const queued = runs[task].parts.filter(({ name }) => name === 'queued');
    const delays = [{ start: readyAt[task], end: runs[task].start }, ...queued];
    if (sum(delays, lengthOf) >= NOTICEABLE) findings[members[task]]!.blockers = blockersDuring(delays);
  }

  const estimates = new Estimates(startup);
  const gain = ({ ifInstant }: Suspect): number => {
    const { least = 0, most = 0 } = ifInstant?.likely ?? ifInstant ?? {};
    return Math.round((least + most) * 10);
  };
  // A stall that is nobody's goes before the tasks that may have caused it.
  const ranking = [...rankTheRest(startup, estimates), ...rankTasks(startup, estimates, findings)];
  const { concurrency, loads } = estimates.script;
  const mayStream =
    launch.thread === 'measured' && loads.length === 0 && members.length > 0 && cause === undefined;
  return {
    launch,
    outcome: outcomeOf(startup),
    cause: cause === undefined ? undefined : members[cause],
    start,
    end,
    concurrency: concurrency < Infinity ? concurrency : undefined,
    criticalPath: path.map((task) => members[task]),
    legs: legs.map((leg) => ({ ...leg, task: members[leg.task] })),
    pathTime: pathTimeOf(startup, legs),
    findings,
    ranking: ranking.sort((a, b) => gain(b) - gain(a)),
    ifStreamed: mayStream ? estimates.ifStreamed() : undefined,
  };
}

/** The tasks that ran and were waited for, and any other that held the thread meanwhile. Fills in their savings. */
function rankTasks(startup: Startup, estimates: Estimates, findings: Report['findings']): Suspect[] {
  const { launch, members } = startup;
  const indexOf = new Map(members.map((owner, task) => [owner, task]));
  const hidesImports = hidesWork(launch) ? launch.sinceProcess : launch.imports.some(({ bundle }) => bundle);
  const candidates = launch.tasks.flatMap((task, owner) => {
    const held = timeWithin(
      partsOf(task).filter(({ holds }) => holds),
      startup,
    );
    const finding = findings[owner];
    if (!task.run?.parts.length || (!finding && held < worthRanking(startup))) return [];
    if (task.status === 'skipped' && lengthOf(task.run) < worthRanking(startup)) return [];
    // A task can save no more than it overran its slack, plus the time for which it kept others off the thread.
    const time = lengthOf(task.run);
    return { owner, time, promise: Math.max(held, finding ? time - finding.slack : 0) };
  });
  candidates.sort((a, b) => b.promise - a.promise || b.time - a.time);

  return candidates.map(({ owner, time }, place) => {
    if (place >= Math.max(MIN_ESTIMATES, REPLAYED_STEPS / estimates.cost))
      return { kind: 'task', task: owner, time };
    const ifInstant = estimates.ifInstant(owner);
    const finding = findings[owner];
    if (finding) finding.ifInstant = ifInstant;
    if (finding && launch.of === undefined) {
      const deferred = withRequirers(startup, indexOf.get(owner)!);
      finding.ifDeferred = { ...estimates.ifDeferred(deferred), along: deferred.size - 1 };
      const isBundled = [...deferred].some((task) => launch.tasks[members[task]].bundledIn !== undefined);
      if (isBundled || hidesImports) finding.ifDeferred.plusImports = true;
    }
    return { kind: 'task', task: owner, time, ifInstant };
  });
}

function rankTheRest(startup: Startup, estimates: Estimates): Suspect[] {
  const { launch, start, end } = startup;
  const imports = importsAsWritten(launch, end)
    .filter(({ time }) => time >= worthRanking(startup))
    .map((cost, place): Suspect => {
      const ifInstant = place < MIN_ESTIMATES ? estimates.ifNotImported(new Set(cost.groups)) : undefined;
      return { kind: 'import', ...cost, ifInstant };
    });
  const before = launch.sinceProcess ? timeBefore(launch, start).other : 0;
  const held = timeWithin(
    launch.others.filter((part) => part.import === undefined),
    startup,
  );
  const during =
    held + sum(estimates.script.app, (step) => (step.kind === 'time' && !step.holds ? step.length : 0));
  const rest: Suspect[] = [];
  if (before >= worthRanking(startup)) {
    rest.push({ kind: 'before', time: before, ifInstant: estimates.ifLaunchedSooner(before) });
  }
  if (during >= worthRanking(startup))
    rest.push({ kind: 'during', time: during, ifInstant: estimates.ifUndisturbed() });
  return [...imports, ...rest];
}

function pathTimeOf({ runs, start, end }: Startup, legs: Leg[]): Report['pathTime'] {
  const parts = legs.flatMap((leg) =>
    runs[leg.task].parts
      .map((part): Part => ({
        ...part,
        start: Math.max(part.start, leg.start),
        end: Math.min(part.end, leg.end),
      }))
      .filter((part) => lengthOf(part) > 0),
  );
  const time = timeByPart(parts);
  return { ...time, queued: time.queued + Math.max(0, end - start - sum(parts, lengthOf)) };
}

/** Gives the tasks that held the thread longest during some spans. */
function blockersOf({ tasks }: Launch): (spans: Span[]) => Finding['blockers'] {
  const blocks = tasks
    .flatMap((owner, task) => partsOf(owner).flatMap((part) => (part.holds ? { ...part, task } : [])))
    .sort((a, b) => a.start - b.start);
  const byStart = bisector((block: Span) => block.start);
  const during = (span: Span): { task: number; time: number }[] =>
    blocks
      .slice(Math.max(0, byStart.left(blocks, span.start) - 1), byStart.left(blocks, span.end))
      .map((block) => ({ task: block.task, time: timeWithin([block], span) }));
  return (spans) =>
    rollups(
      spans.flatMap(during),
      (held) => sum(held, ({ time }) => time),
      ({ task }) => task,
    )
      .map(([task, time]) => ({ task, time }))
      .filter(({ time }) => time >= NOTICEABLE / 2)
      .sort((a, b) => b.time - a.time)
      .slice(0, MAX_BLOCKERS);
}

/** A task, and all that could not start without it. */
function withRequirers({ plan, asks }: Startup, task: number): Set<number> {
  const askers = [...asks.keys()].filter((asker) => asks[asker].length > 0);
  const tasks = new Set([task]);
  for (const required of tasks) {
    for (const dependent of plan.dependents[required]) {
      if (!tasks.has(dependent) && plan.requires[dependent].includes(required)) tasks.add(dependent);
    }
    for (const asker of askers) if (asks[asker].some((ask) => ask.task === required)) tasks.add(asker);
  }
  return tasks;
}

function outcomeOf({ launch, members, cause }: Startup): Report['outcome'] {
  const tasks = members.map((task) => launch.tasks[task]);
  if (tasks.length === 0) return 'empty';
  if (cause !== undefined) return 'failed';
  if (tasks.some(({ status }) => status === 'running')) return 'unfinished';
  return tasks.some(({ status, reason }) => status === 'cancelled' || reason === 'stopped')
    ? 'stopped'
    : 'finished';
}
