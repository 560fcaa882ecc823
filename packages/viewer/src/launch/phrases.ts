import { sum } from 'd3-array';
import { count, formatDuration, listOf } from '../words.js';
import type { Finding, Report, Suspect } from './analyse.js';
import type { Saving } from './estimates.js';
import { timeBefore, type ImportCost } from './imports.js';
import { doubtOf, lengthOf, partsOf, timeByPart, timeWithin, type LaunchTask, type Part } from './launch.js';
import { isUnwatched } from './unwatched.js';

/** Streaming has costs of its own, so it is suggested only if it would save this share of the time. */
const WORTH_STREAMING = 0.05;

/** The time that counts: since the process or page began, where that is known. */
export function totalTime({ launch, start, end }: Report): number {
  return launch.sinceProcess ? end : end - start;
}

export function headline(report: Report): string {
  const { of = 'launch', sinceProcess, thread } = report.launch;
  const time = formatDuration(totalTime(report));
  return {
    finished: sinceProcess ? `Ready after ${time}` : `The ${of} took ${time}`,
    failed: `The ${of} failed after ${time}`,
    stopped: `The ${of} was stopped after ${time}`,
    unfinished: `The ${of} was unfinished after ${time}`,
    empty: thread === 'measured' ? 'No task was launched' : 'No task had started when the trace was saved',
  }[report.outcome];
}

/** What the headline's time is made of. */
export function breakdown({ launch, outcome, start, end }: Report): string | undefined {
  if (!launch.sinceProcess || end === 0) return undefined;
  const launching = `${formatDuration(end - start)} in the launch`;
  if (launch.thread !== 'measured') {
    const before = `${formatDuration(start)} before the launch`;
    return outcome === 'empty' ? undefined : `Since the process or page began: ${before}, ${launching}`;
  }
  const { node, importing, other } = timeBefore(launch, start);
  const shares = [
    `${formatDuration(node)} starting Node`,
    `${formatDuration(importing)} in imports`,
    ...(other >= end / 100 ? [`${formatDuration(other)} in other code`] : []),
    ...(outcome === 'empty' ? [] : [launching]),
  ];
  return `Since the process began: ${shares.join(', ')}`;
}

/** One figure when the two ends are close, and otherwise a range. */
export function formatRange({ least, most }: Saving): string {
  if (most - least <= Math.max(2, most / 10)) return formatDuration(least);
  return `${formatDuration(least)}–${formatDuration(most)}`.replace(/ (\w+)(?=–.* \1$)/, '');
}

export function formatDeferral(saving: NonNullable<Finding['ifDeferred']>): string {
  return formatRange(saving) + (saving.along > 0 ? `, with ${saving.along} more` : '');
}

/** How long a task's run took, or has so far. */
export function formatRun({ run, status }: LaunchTask): string {
  const time = formatDuration(lengthOf(run!));
  return status === 'running' ? `still running after ${time}` : time;
}

/** A task's kinds of time. Each is a range where the trace cannot tell. */
export function timesOf(
  task: LaunchTask,
): Record<'loading' | 'blocking' | 'waiting' | 'pausing' | 'queued', Saving> {
  const parts = partsOf(task);
  const { loading, blocking, stalled, waiting, pausing, queued } = timeByPart(parts);
  const sure = (name: Part['name'], time: number): number =>
    time - sum(parts, (part) => (part.name === name ? doubtOf(part) : 0));
  const maybeWork = sum(parts, (part) => (part.name === 'waiting' ? part.maybeWork : 0));
  return {
    loading: { least: sure('loading', loading), most: loading },
    blocking: { least: blocking, most: blocking + stalled + maybeWork },
    waiting: { least: sure('waiting', waiting), most: waiting + stalled },
    pausing: { least: pausing, most: pausing },
    queued: { least: queued, most: queued },
  };
}

/** Why a task on the critical path had to queue. */
export function describeDelay({ launch, findings, concurrency }: Report, task: number): string | undefined {
  const finding = findings[task];
  if (!finding?.blockers) return undefined;
  const run = launch.tasks[task].run!;
  const [late, { queued }] = [run.start - finding.readyAt, timeByPart(run.parts)];
  const delay =
    late >= queued
      ? `started ${formatDuration(late)} late`
      : `was kept waiting ${formatDuration(late + queued)}`;
  const blockers = finding.blockers.map(
    ({ task, time }) => `${launch.tasks[task].name} (${formatDuration(time)})`,
  );
  const held = launch.gaps?.length ? 'likely held' : 'held';
  if (blockers.length > 0) return `${delay}: the thread was ${held} by ${blockers.join(', ')}`;
  return concurrency === undefined ? delay : `${delay}: at most ${count(concurrency, 'task')} ran at once`;
}

export function partLabel(name: string): string {
  return name === 'stalled' ? 'likely blocking' : name;
}

/** The kinds of time on the critical path that are worth a mention. */
export function pathShares({ launch, criticalPath, pathTime }: Report): string {
  const isUnsure = criticalPath.some((task) =>
    partsOf(launch.tasks[task]).some(({ maybeWork }) => maybeWork),
  );
  const label = (name: string): string =>
    name === 'waiting' && isUnsure ? 'waiting or working' : partLabel(name);
  return Object.entries(pathTime)
    .filter(([, time]) => time >= 0.05)
    .map(([name, time]) => `${formatDuration(time)} ${label(name)}`)
    .join(', ');
}

export function nameOfSuspect({ launch }: Report, suspect: Suspect): string {
  if (suspect.kind === 'task') return launch.tasks[suspect.task].name;
  if (suspect.kind === 'import') return `import ${suspect.name}`;
  if (suspect.kind === 'before') return '(before the launch)';
  return launch.thread === 'measured' ? "(the app's own code)" : '(unknown code)';
}

/** Where to look for a suspect that is no task. */
export function originOfSuspect({ launch }: Report, suspect: Exclude<Suspect, { kind: 'task' }>): string {
  const measured = launch.thread === 'measured';
  if (suspect.kind === 'import') return describeImporters(launch.tasks, suspect);
  if (suspect.kind === 'before') return measured ? 'outside any import' : "imports and the app's setup";
  if (measured || launch.others.length === 0) return 'outside any task, during the launch';
  const running = launch.tasks.filter(({ run }) => run && timeWithin(launch.others, run) > 0);
  return `it held the thread, perhaps in ${listOf(running.map(({ name }) => name))}`;
}

export function describeImporters(tasks: LaunchTask[], cost: ImportCost): string {
  return `for ${listOf([...(cost.app ? ['the app'] : []), ...cost.tasks.map((task) => tasks[task].name)])}`;
}

/** Advice that belongs to no one row. */
export function remarksOf(report: Report): string[] {
  const { launch, ifStreamed, outcome } = report;
  const remarks: string[] = [];
  if (ifStreamed && ifStreamed.most >= totalTime(report) * WORTH_STREAMING) {
    remarks.push(
      `"loading": "streamed" would save about ${formatRange(ifStreamed)}, by importing each task while others wait.`,
    );
  }
  const pinned = launch.tasks.filter(({ importedBy }) => importedBy !== undefined);
  for (const importer of new Set(pinned.map(({ importedBy }) => importedBy))) {
    const names = pinned.filter(({ importedBy }) => importedBy === importer).map(({ name }) => name);
    remarks.push(
      `${importer} imports the file of ${listOf(names)} anyway, so neither streaming nor deferring can put its imports off.`,
    );
  }
  const bundle = launch.tasks.find(({ bundledIn }) => bundledIn !== undefined)?.bundledIn;
  if (bundle !== undefined) {
    remarks.push(
      `The imports in ${bundle} cannot be told apart, so deferring a task may save more than is shown. Give a minified bundle a source map, or profile the app unbundled.`,
    );
  }
  if ((isUnwatched(launch) || (launch.thread === 'watched' && launch.sinceProcess)) && outcome !== 'empty') {
    remarks.push(
      'This trace cannot tell imports apart, nor who held the thread after an await. On Node, `factotum-gen profile` can.',
    );
  }
  return remarks;
}
