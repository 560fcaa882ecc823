import { bisector, min } from 'd3-array';
import type { Call } from './calls.js';
import { concurrencyOf } from './concurrency.js';
import {
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Ask,
  type Part,
  type Run,
  type UndeclaredWait,
} from './launch.js';
import type { Startup } from './startup.js';

/** A stretch of holding the thread, or of waiting. */
export interface TimeStep extends Pick<Part, 'holds' | 'import' | 'start' | 'resumedAt' | 'request'> {
  kind: 'time';
  length: number;
  doubt: number;
  /** The task that it belongs to, by its index in the whole launch. */
  owner?: number;
  /** It is only likely that it belongs to that task. */
  guessed: boolean;
  /** It is part of importing the task's own file. */
  loads: boolean;
  /** For a wait: the task's work during which it was set up. */
  setUpIn?: TimeStep;
  /** For work: when it began in the replay that is under way. */
  replayedAt: number;
  /** For a wait: what others may have done to end it. */
  link?: Link;
  /** For work: the waits of others that it may have ended. */
  ends?: Link[];
  /** It may be only a part of polling. */
  inPoll: boolean;
}

/** An undeclared wait of the task `owner`, with the steps of the script that may have ended it. */
export interface Link extends Pick<UndeclaredWait, 'kind' | 'end'> {
  /** Its place among the script's links. */
  index: number;
  owner: number;
  causes: { task: number; step: TimeStep }[];
}

export type Step =
  | TimeStep
  /** Calls `context.launch`, waits for a task to end, or ends. */
  | { kind: 'ask' | 'join' | 'finish'; task: number }
  /** Waits for what was there already in the recording. */
  | { kind: 'need'; link: Link }
  /** The app starts these tasks. */
  | { kind: 'call'; tasks: number[] }
  /** Lets whatever else is ready go first, but no timer or socket. */
  | { kind: 'yield' }
  /** Takes as long as the imports that the task needs and that are not there yet. */
  | { kind: 'import'; task: number };

export const isTime = (step: Step): step is TimeStep => step.kind === 'time';

/** A load ahead of need. */
export interface Load {
  task: number;
  steps: Step[];
  /** It did not wait for the load before it. */
  overlaps: boolean;
}

/** What happened in a startup, in a form that can be run again. Tasks are indexed as the startup's plan is. */
export interface Script {
  app: Step[];
  tasks: Step[][];
  loads: Load[];
  /** What else held the thread meanwhile, and from when it was due. */
  intrusions: { start: number; step: TimeStep }[];
  /** The undeclared waits. */
  links: Link[];
  concurrency: number;
}

export function scriptOf(startup: Startup): Script {
  const { launch, members, asks, calls, start, end } = startup;
  const tasks = members.map((owner, task): Step[] => {
    // Even what came after the launch's end may come before it, once the task starts sooner.
    const { run, background: later = [] } = launch.tasks[owner];
    return withSetUps([
      ...withBystanders(runSteps(run!, asks[task], owner)),
      { kind: 'finish', task },
      ...later.flatMap((part, index) => [
        stepOf(
          {
            name: 'waiting',
            start: (later[index - 1] ?? run).end,
            end: part.start,
            resumedAt: part.start,
            request: part.request,
          },
          owner,
        ),
        stepOf(part, owner),
      ]),
    ]);
  });

  const links = linkUndeclaredWaits(startup, tasks);

  const loads = members
    .flatMap((owner, task) =>
      launch.tasks[owner].ahead ? { owner, task, ...launch.tasks[owner].ahead } : [],
    )
    .sort((a, b) => a.start - b.start)
    .map(({ owner, task, start, parts }, index, all) => ({
      task,
      steps: withSetUps(parts.filter(({ name }) => name !== 'queued').map((part) => stepOf(part, owner))),
      overlaps: index > 0 && start < all[index - 1].end,
    }));

  const awaited = new Set(members);
  const intruders: [number | undefined, Part[]][] = launch.tasks.map((task, owner) => [
    owner,
    awaited.has(owner) ? [] : partsOf(task),
  ]);
  const holds = [...intruders, [undefined, launch.others] as const].flatMap(([owner, parts]) =>
    parts.flatMap((part, index): Intrusion[] => {
      if (!part.holds || part.start >= end || part.end <= start) return [];
      const before = parts[index - 1] as Part | undefined;
      const due =
        before?.name === 'queued' && !before.isStep ? before.start : (part.request?.end ?? part.start);
      return [{ ...part, start: Math.max(part.start, start), due: Math.max(due, start), owner }];
    }),
  );
  // What led up to a call comes sooner if the call does. The rest comes at its own time.
  const app = calls.flatMap((call) =>
    callSteps(
      call,
      holds.filter((hold) => leadsUpTo(hold, call)),
    ),
  );
  const intrusions = holds
    .filter((hold) => !calls.some((call) => leadsUpTo(hold, call)))
    .map((hold) => ({ start: hold.due - start, step: stepOf(hold, hold.owner) }));
  return { app, tasks, loads, intrusions, links, concurrency: concurrencyOf(startup) };
}

type Intrusion = Part & { owner?: number; due: number };

const leadsUpTo = ({ start }: Intrusion, call: Call): boolean => start >= call.start && start < call.end;

function callSteps(call: Call, holds: Intrusion[]): Step[] {
  const idle = lengthOf(call) - timeWithin(holds, call);
  return [
    ...call.after.map((task): Step => ({ kind: 'join', task })),
    ...holds.map((hold) => stepOf(hold, hold.owner)),
    ...(idle > 0 ? [stepOf({ name: 'waiting', start: call.end - idle, end: call.end }, undefined)] : []),
    { kind: 'call', tasks: call.tasks },
  ];
}

function stepOf(part: Part, owner: number | undefined): TimeStep {
  const { name, holds, start, resumedAt, request, doubt = 0 } = part;
  const length = lengthOf(part);
  const [guessed, loads] = [name === 'stalled', name === 'loading'];
  return {
    kind: 'time',
    length,
    doubt: Math.min(doubt, length),
    start,
    resumedAt,
    request,
    holds,
    import: part.import,
    owner,
    guessed,
    loads,
    // Steps of one shape are replayed several times as fast.
    setUpIn: undefined,
    replayedAt: NaN,
    link: undefined,
    ends: undefined,
    inPoll: false,
  };
}

/** The wait during which `context.launch` was answered becomes a wait for that task. */
function runSteps({ parts }: Run, asks: Ask[], owner: number): Step[] {
  let [uncalled, unanswered] = [asks, asks];
  // Time in the queue is the doing of others, and comes about again by itself.
  return parts.flatMap((part, index) => {
    const steps: Step[] = [];
    const calls = uncalled.filter(({ start }) => start < part.end);
    uncalled = uncalled.slice(calls.length);
    const next = parts[index + 1] as Part | undefined;
    const waitedUntil = part.holds || !next?.holds ? part.end : Math.min(next.end, part.end + NOTICEABLE);
    const answered = part.holds ? [] : unanswered.filter(({ end }) => end <= waitedUntil);
    unanswered = unanswered.filter((ask) => !answered.includes(ask));

    // A stall is dated from the last sign of life, but came after an await, when the others had started.
    if (part.name === 'stalled' && parts[index - 1]?.holds) steps.push({ kind: 'yield' });
    if (part.holds) steps.push(stepOf(part, owner));
    for (const { task } of calls) steps.push({ kind: 'ask', task });
    const answeredAt = Math.min(part.end, Math.max(part.start, ...answered.map(({ end }) => end)));
    const askedAt = Math.max(part.start, answered[0]?.start ?? 0);
    for (const { task } of answered) steps.push({ kind: 'join', task });
    if (part.isStep) steps.push({ kind: 'yield' });
    if (part.holds || part.name === 'queued') return steps;
    if (answered.length === 0) return [...steps, stepOf(part, owner)];
    // What it waited for before the first call, and after the last answer, is its own.
    const before = { ...part, end: askedAt, doubt: 0, request: undefined };
    return [stepOf(before, owner), ...steps, stepOf({ ...part, start: answeredAt }, owner)];
  });
}

/** A task may not have needed a wait that ended in the midst of another, such as a library's timer. Then it does not hold the task back. */
function withBystanders(steps: Step[]): Step[] {
  let nextSetUp = Infinity;
  for (const step of steps.filter(isTime).reverse()) {
    const { holds, request } = step;
    if (holds || !request || request.orLater) continue;
    if (nextSetUp < step.start + step.length && request.start < step.start - NOTICEABLE)
      step.request = { ...request, orLater: true };
    nextSetUp = Math.min(nextSetUp, request.start);
  }
  return steps;
}

/** A task may wait for several things at once, or work meanwhile, so each wait counts from the work that set it up. */
function withSetUps(steps: Step[]): Step[] {
  const holds = steps.filter(isTime).filter((step) => step.holds);
  for (const step of steps.filter(isTime)) {
    if (step.holds || !step.request) continue;
    const hold = lastBegun(holds, step.request.start);
    if (hold && hold.start < step.start && step.request.start <= hold.start + hold.length)
      step.setUpIn = hold;
  }
  return steps;
}

/** Joins each undeclared wait to its causes, and gives them all. A cause that is outside the startup is left out, since it keeps its time. */
function linkUndeclaredWaits({ launch, members }: Startup, tasks: Step[][]): Link[] {
  const links: Link[] = [];
  const indexOf = new Map(members.map((owner, task) => [owner, task]));
  const holds = tasks.map((steps) => steps.filter(isTime).filter((step) => step.holds));
  members.forEach((owner, task) => {
    const { undeclared = [] } = launch.tasks[owner];
    const steps = tasks[task].filter(isTime);
    const waits = steps.filter((step) => !step.holds);
    for (const wait of undeclared) {
      const causes = wait.causes.flatMap(({ task: other, at }) => {
        const task = indexOf.get(other);
        const step = task === undefined ? undefined : lastBegun(holds[task], at);
        return step ? { task: task!, step } : [];
      });
      const link = { index: links.length, kind: wait.kind, end: wait.end, owner, causes };
      if (wait.kind === 'late') {
        const hold = lastBegun(holds[task], wait.start);
        if (!hold) continue;
        tasks[task].splice(tasks[task].indexOf(hold), 0, { kind: 'need', link });
      } else {
        const last = lastBegun(waits, wait.end);
        if (!last || last.start + last.length < wait.start) continue;
        last.link = link;
      }
      links.push(link);
      for (const { step } of causes) (step.ends ??= []).push(link);
    }
    const pollsFrom = min(undeclared, ({ kind, start }) => (kind === 'polled' ? start : undefined));
    for (const step of steps)
      step.inPoll = step.start >= (pollsFrom ?? Infinity) && step.import === undefined;
  });
  return links;
}

const byStart = bisector((step: TimeStep) => step.start);
const lastBegun = (steps: TimeStep[], time: number): TimeStep | undefined =>
  steps[byStart.right(steps, time) - 1];
