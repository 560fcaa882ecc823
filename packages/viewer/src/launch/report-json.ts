import { sum } from 'd3-array';
import type { Report, Suspect } from './analyse.js';
import { importsByPackage } from './imports.js';
import { doubtOf, isSureHold, lengthOf, partsOf, timeByPart, type LaunchTask } from './launch.js';
import { shutdownOf } from './troubles.js';

/** A report for other programs. Times are in milliseconds, and a `start` counts from that of the launch. */
export function reportAsJson(report: Report): string {
  const { launch, outcome, start, end, criticalPath, findings } = report;
  const nameOf = (task: number): string => launch.tasks[task].name;
  const tasks = launch.tasks.map((task, index) => {
    const { name, status, attempts, error, reason, cause, phase, gates, critical, location, importedBy } =
      task;
    const { blockers, readyAt, ...finding } = findings[index] ?? {};
    return {
      ...{ name, status, attempts, error, reason, phase, gates, critical, location, importedBy },
      cause: cause === undefined ? undefined : nameOf(cause),
      awaited: findings[index] !== null,
      ...(task.run && {
        start: task.run.start - start,
        duration: lengthOf(task.run),
        ...timesOf(task),
      }),
      readyAt: readyAt === undefined ? undefined : readyAt - start,
      ...finding,
      blockers: blockers?.map(({ task, time }) => ({ name: nameOf(task), time })),
      launches: task.asks && [...new Set(task.asks.map((ask) => nameOf(ask.task)))],
      episodes: task.episodes?.map(({ end, ...episode }) => {
        return { ...episode, start: episode.start - start, duration: end - episode.start };
      }),
    };
  });
  const ranked = (suspect: Suspect): object => {
    const { kind, time, ifInstant } = suspect;
    const name =
      suspect.kind === 'task' ? nameOf(suspect.task) : 'name' in suspect ? suspect.name : undefined;
    return { kind, name, time, ifInstant, tasks: 'tasks' in suspect ? suspect.tasks.map(nameOf) : undefined };
  };
  const shutdown = shutdownOf(launch);
  const began = launch.sinceProcess && outcome !== 'empty';
  const json = {
    outcome,
    cause: report.cause === undefined ? undefined : nameOf(report.cause),
    readyAfter: began ? end : undefined,
    beganAfter: began ? start : undefined,
    duration: end - start,
    criticalPath: criticalPath.map(nameOf),
    pathTime: { ...report.pathTime, stalled: report.pathTime.stalled || undefined },
    imports: importsByPackage(launch, end).map(({ name, time, tasks }) => ({
      name,
      time,
      tasks: tasks.map(nameOf),
    })),
    ranking: report.ranking.map(ranked),
    ifStreamed: report.ifStreamed,
    shutdown: shutdown && lengthOf(shutdown),
    tasks,
  };
  const toMicroseconds = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
  return `${JSON.stringify(json, toMicroseconds, 2)}\n`;
}

function timesOf(task: LaunchTask): object {
  const parts = partsOf(task);
  return {
    ...timeByPart(parts),
    blocking: sum(parts, (part) => (isSureHold(part) ? lengthOf(part) : 0)),
    unseen: task.unseen,
    doubt: sum(parts, doubtOf),
  };
}
