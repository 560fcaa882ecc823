import { count, formatDuration } from '../words.js';
import type { Finding, Report } from './analyse.js';
import type { Saving } from './replay.js';

export function headline({ outcome, start, end, launch: { of = 'launch' } }: Report): string {
  const time = formatDuration(end - start);
  return {
    finished: `The ${of} took ${time}`,
    failed: `The ${of} failed after ${time}`,
    stopped: `The ${of} was stopped after ${time}`,
    unfinished: `The ${of} was unfinished after ${time}`,
    empty: 'No task had started when the trace was saved',
  }[outcome];
}

/** One figure when the two ends are close, and otherwise a range. */
export function formatSaving({ least, most }: Saving): string {
  if (most - least <= Math.max(1, most / 10)) return formatDuration(least);
  return `${formatDuration(least)}–${formatDuration(most)}`.replace(/ (\w+)(?=–.* \1$)/, '');
}

export function formatDeferral(saving: NonNullable<Finding['ifDeferred']>): string {
  return formatSaving(saving) + (saving.along > 0 ? `, with ${saving.along} more` : '');
}

/** Why a task on the critical path started later than it was ready. */
export function describeDelay({ launch, findings, concurrency }: Report, task: number): string | undefined {
  const finding = findings[task];
  if (!finding?.blockers) return undefined;
  const delay = `started ${formatDuration(launch.tasks[task].run!.start - finding.readyAt)} late`;
  const blockers = finding.blockers.map(
    ({ task, time }) => `${launch.tasks[task].name} (${formatDuration(time)})`,
  );
  if (blockers.length > 0) return `${delay}: the thread was held by ${blockers.join(', ')}`;
  return concurrency === undefined ? delay : `${delay}: at most ${count(concurrency, 'task')} ran at once`;
}

/** The kinds of time on the critical path that are worth a mention. */
export function pathShares({ pathTime }: Report): [name: string, time: number][] {
  return Object.entries(pathTime).filter(([, time]) => time >= 0.05);
}
