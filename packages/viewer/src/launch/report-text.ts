import { formatLocation } from '@factotum/graph/format';
import { columns } from '../formats/columns.js';
import { traitsOf } from '../graph-model.js';
import { count, formatDuration } from '../words.js';
import type { Report } from './analyse.js';
import { timeByPart, type LaunchTask } from './launch.js';
import { describeDelay, formatDeferral, formatSaving, headline, pathShares } from './phrases.js';

const MAX_ROWS = 30;

/** A report for the terminal. Long tables are cut short unless `all` is set. */
export function reportAsText(report: Report, { all = false } = {}): string {
  const { launch, findings, criticalPath, ranking } = report;
  const { tasks } = launch;
  const table = (
    title: string,
    header: string[],
    numeric: number[],
    listed: number[],
    row: (task: number) => string[],
  ): string => {
    if (listed.length === 0) return '';
    const shown = all ? listed : listed.slice(0, MAX_ROWS);
    const rest = listed.length - shown.length;
    const lines = columns([header, ...shown.map(row)], numeric);
    return [title, ...lines, ...(rest > 0 ? [`  … and ${rest} more: --all lists them`] : [])].join('\n');
  };
  const where = (test: (task: LaunchTask, index: number) => unknown): number[] =>
    [...tasks.keys()].filter((task) => test(tasks[task], task));
  const place = ({ location }: LaunchTask): string => (location ? formatLocation(location) : '');
  const took = ({ run }: LaunchTask): string => formatDuration(run!.end - run!.start);
  const times = (task: LaunchTask): string[] => {
    const { loading, blocking, waiting, pausing } = timeByPart(task.run!.parts);
    return [
      task.name,
      formatDuration(task.run!.start),
      took(task),
      ...[loading, blocking, waiting + pausing].map(formatDuration),
    ];
  };
  const TIMES = ['task', 'start', 'took', 'loading', 'blocking', 'waiting'];
  const shares = pathShares(report).map(([name, time]) => `${formatDuration(time)} ${name}`);
  const unstarted = where(({ status }) => status === 'unstarted').length;

  const sections = [
    [
      `${headline(report)}.`,
      launch.beganAfter === undefined
        ? ''
        : `It began ${formatDuration(launch.beganAfter)} after the process or page did.`,
    ]
      .join(' ')
      .trim(),
    table(
      'Did not finish',
      ['task', 'status', ''],
      [],
      where(({ status }) => status !== 'finished' && status !== 'unstarted').sort(
        (a, b) => Number(tasks[a].status === 'skipped') - Number(tasks[b].status === 'skipped'),
      ),
      (task) => [tasks[task].name, tasks[task].status, tasks[task].error?.split('\n')[0] ?? ''],
    ),
    table(
      `Critical path${shares.length > 0 ? `: ${shares.join(', ')}` : ''}`,
      TIMES,
      [1, 2, 3, 4, 5],
      criticalPath,
      (task) => [...times(tasks[task]), describeDelay(report, task) ?? ''],
    ),
    table(
      'What to fix first',
      ['task', 'took', 'slack', 'saves if instant', launch.of === undefined ? 'saves if deferred' : ''],
      [1, 2, 3],
      ranking.filter((task) => tasks[task].run!.parts.length > 0),
      (task) => {
        const { slack, ifInstant, ifDeferred } = findings[task]!;
        const savings = [
          ifInstant ? formatSaving(ifInstant) : '',
          ifDeferred ? formatDeferral(ifDeferred) : '',
        ];
        return [tasks[task].name, took(tasks[task]), formatDuration(slack), ...savings, place(tasks[task])];
      },
    ),
    table(
      'Not waited for',
      TIMES,
      [1, 2, 3, 4, 5],
      where(({ run }, task) => run?.parts.length && !findings[task]),
      (task) => [...times(tasks[task]), traitsOf(tasks[task]).join(', ')],
    ),
    unstarted > 0 ? `${count(unstarted, 'task')} had not started.` : '',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
