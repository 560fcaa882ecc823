import { formatLocation, printable } from '@factotum/graph/format';
import { columns } from '../formats/columns.js';
import { traitsOf } from '../graph-model.js';
import { count, formatDuration, listOf } from '../words.js';
import type { Report, Suspect } from './analyse.js';
import { lengthOf, type Launch, type LaunchTask, type Range } from './launch.js';
import { formatDeferral, formatFigure, timesOf } from './figures.js';
import {
  breakdown,
  describeDelay,
  formatRun,
  headline,
  nameOfSuspect,
  originOfSuspect,
  pathShares,
} from './phrases.js';
import { remarksOf } from './remarks.js';
import { incidentsOf, outcomeOfEpisode, shutdownOf, troublesOf } from './troubles.js';

const MAX_ROWS = 30;
const TIMES = ['task', 'start', 'took', 'loading', 'blocking', 'waiting'];

interface Table {
  title: string;
  header: string[];
  /** The columns that align to the right. */
  numeric: number[];
  rows: string[][];
}

/** A report for the terminal. Long tables are cut short unless `all` is set. */
export function reportAsText(report: Report, { all = false } = {}): string {
  const print = ({ title, header, numeric, rows }: Table): string => {
    if (rows.length === 0) return '';
    const shown = all ? rows : rows.slice(0, MAX_ROWS);
    const rest = rows.length - shown.length;
    const lines = columns([header, ...shown], numeric);
    return [title, ...lines, ...(rest > 0 ? [`  … and ${rest} more: --all lists them`] : [])].join('\n');
  };
  const unstarted = report.launch.tasks.filter(({ status }) => status === 'unstarted').length;
  const sections = [
    [headline(report), breakdown(report) ?? []].flat().join('.\n') + '.',
    ...[troubleTable(report, all), pathTable(report), rankingTable(report)].map(print),
    remarksOf(report).map(printable).join('\n'),
    ...[laterTable(report), incidentTable(report), shutdownTable(report)].map(print),
    unstarted > 0 ? `${count(unstarted, 'task')} had not started.` : '',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

const firstLine = (text: string): string => text.replace(/\n.*/s, '');

function troubleTable(report: Report, all: boolean): Table {
  const nameOf = (task: number): string => report.launch.tasks[task].name;
  const rows = troublesOf(report).flatMap(({ tasks, status, why }) =>
    all || tasks.length === 1
      ? tasks.map((task) => [nameOf(task), status, firstLine(why)])
      : [[count(tasks.length, 'task'), status, [why, listOf(tasks.map(nameOf))].filter(Boolean).join(': ')]],
  );
  return { title: 'Did not finish', header: ['task', 'status', 'why'], numeric: [], rows };
}

function timeCells(launch: Launch, task: LaunchTask): string[] {
  const { loading, blocking, waiting, pausing } = timesOf(launch, task);
  const paused = ({ least, most }: Range): Range => ({
    least: least + pausing.least,
    most: most + pausing.most,
  });
  const idle = { ...paused(waiting), likely: waiting.likely && paused(waiting.likely) };
  return [
    task.name,
    formatDuration(task.run!.start),
    formatRun(task),
    ...[loading, blocking, idle].map((time) => formatFigure(time)),
  ];
}

function pathTable(report: Report): Table {
  const { tasks } = report.launch;
  const rows = report.criticalPath.map((task) => {
    const asked = (tasks[task].asks ?? []).filter(
      (ask) => ask.awaited && report.criticalPath.includes(ask.task),
    );
    const notes = [
      asked.length > 0 &&
        `it waited in context.launch for ${listOf(asked.map((ask) => tasks[ask.task].name))}`,
      describeDelay(report, task),
    ];
    return [...timeCells(report.launch, tasks[task]), notes.filter(Boolean).join('; ')];
  });
  const title = ['Critical path', pathShares(report)].filter(Boolean).join(': ');
  return { title, header: TIMES, numeric: [1, 2, 3, 4, 5], rows };
}

function rankingTable(report: Report): Table {
  const { launch, findings, ranking } = report;
  const mayDefer = launch.of === undefined;
  const row = (suspect: Suspect): string[] => {
    const saving = suspect.ifInstant ? formatFigure(suspect.ifInstant) : '';
    const name = nameOfSuspect(report, suspect);
    if (suspect.kind !== 'task') {
      return [name, formatDuration(suspect.time), '', saving, '', originOfSuspect(report, suspect)];
    }
    const task = launch.tasks[suspect.task];
    const finding = findings[suspect.task];
    const deferral = finding?.ifDeferred ? formatDeferral(finding.ifDeferred) : '';
    const place = task.location ? formatLocation(task.location) : '';
    return [name, formatRun(task), finding ? formatDuration(finding.slack) : '', saving, deferral, place];
  };
  const header = ['', 'took', 'slack', 'saves if instant', mayDefer ? 'saves if deferred' : ''];
  return { title: 'What to fix first', header, numeric: [1, 2, 3], rows: ranking.map(row) };
}

function laterTable({ launch, findings }: Report): Table {
  const later = launch.tasks.filter(({ run }, task) => run?.parts.length && !findings[task]);
  const rows = later.map((task) => [...timeCells(launch, task), traitsOf(task).join(', ')]);
  return { title: 'Not waited for', header: TIMES, numeric: [1, 2, 3, 4, 5], rows };
}

function incidentTable({ launch }: Report): Table {
  const rows = incidentsOf(launch).map((episode) => [
    launch.tasks[episode.task].name,
    formatDuration(episode.start),
    episode.name === 'died' ? '' : formatDuration(lengthOf(episode)),
    episode.name,
    firstLine(outcomeOfEpisode(episode)),
  ]);
  return { title: 'Deaths, restarts and cleanups', header: ['task', 'at', 'took'], numeric: [1, 2], rows };
}

function shutdownTable({ launch }: Report): Table {
  const { start = 0, end = 0, closings = [] } = shutdownOf(launch) ?? {};
  const rows = closings.map((closing) => [
    launch.tasks[closing.task].name,
    formatDuration(closing.start - start),
    formatDuration(lengthOf(closing)),
    firstLine(outcomeOfEpisode(closing)),
  ]);
  return {
    title: `Shutdown: ${formatDuration(end - start)}`,
    header: ['task', 'start', 'took'],
    numeric: [1, 2],
    rows,
  };
}
