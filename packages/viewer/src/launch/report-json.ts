import type { Report } from './analyse.js';
import { timeByPart } from './launch.js';

/** A report for other programs. Times are in milliseconds. */
export function reportAsJson(report: Report): string {
  const { launch, outcome, start, end, criticalPath, pathTime, findings } = report;
  const nameOf = (task: number): string => launch.tasks[task].name;
  const tasks = launch.tasks.map(({ run, ...task }, index) => {
    const { blockers, ...finding } = findings[index] ?? {};
    return {
      ...task,
      awaited: findings[index] !== null,
      ...(run && { start: run.start, duration: run.end - run.start, ...timeByPart(run.parts) }),
      ...finding,
      blockers: blockers?.map(({ task, time }) => ({ name: nameOf(task), time })),
    };
  });
  const json = {
    outcome,
    duration: end - start,
    beganAfter: launch.beganAfter,
    criticalPath: criticalPath.map(nameOf),
    pathTime,
    tasks,
  };
  const toMicroseconds = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
  return `${JSON.stringify(json, toMicroseconds, 2)}\n`;
}
