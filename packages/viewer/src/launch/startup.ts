import { toPlan, type Plan } from '@factotum/graph';
import { subgraph } from '../graph-model.js';
import type { Launch, LaunchTask, Span } from './launch.js';

type Run = NonNullable<LaunchTask['run']>;

/** The part of a launch that `launchAll()` waited for. All lists here are indexed as the plan is. */
export interface Startup extends Span {
  /** The tasks in the order in which they started, with only the edges that they did wait on. */
  plan: Plan;
  /** Each task's index in the whole launch. */
  members: number[];
  runs: Run[];
  /** When the last of each task's dependencies ended. */
  readyAt: number[];
}

export function startupOf(launch: Launch): Startup {
  const runOf = (task: number): Run => launch.tasks[task].run!;
  const members = awaitedTasks(launch).sort(
    (a, b) => runOf(a).start - runOf(b).start || runOf(a).end - runOf(b).end || a - b,
  );
  const runs = members.map(runOf);
  const { tasks, edges } = subgraph(launch, members);
  const waited = edges.map((list) =>
    list.filter(({ from, to }) => to < from && runs[to].end <= runs[from].start),
  );
  const start = runs[0]?.start ?? 0;
  return {
    plan: toPlan({ tasks, edges: waited, indexOf: new Map() }, [...members.keys()]),
    members,
    runs,
    readyAt: waited.map((list) => list.reduce((latest, { to }) => Math.max(latest, runs[to].end), start)),
    start,
    end: awaitedToTheEnd(tasks).reduce((latest, { run }) => Math.max(latest, run!.end), start),
  };
}

/** Startup tasks with no gate, and the lazy ones that they require. A trace with none of those counts every task. */
function awaitedTasks({ tasks, edges }: Launch): number[] {
  const ran = [...tasks.keys()].filter((task) => tasks[task].run);
  const awaited = new Set(
    ran.filter((task) => (tasks[task].phase ?? 'startup') === 'startup' && !tasks[task].gates?.length),
  );
  for (const task of awaited) {
    for (const { to, kind } of edges[task]) if (kind === 'required' && tasks[to].run) awaited.add(to);
  }
  return awaited.size > 0 ? [...awaited] : ran;
}

/** A task that was cancelled because another failed did not hold the launch up: the one that failed did. */
function awaitedToTheEnd(tasks: LaunchTask[]): LaunchTask[] {
  const failed = tasks.some(failsTheLaunch);
  return tasks.filter(({ run, status }) => run!.parts.length > 0 && !(failed && status === 'cancelled'));
}

export function failsTheLaunch({ status, critical = true }: LaunchTask): boolean {
  return status === 'failed' && critical;
}
