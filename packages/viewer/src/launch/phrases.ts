import { sum } from 'd3-array';
import { count, formatDuration, listOf } from '../words.js';
import type { Report, Suspect } from './analyse.js';
import { isNarrow } from './figures.js';
import { timeBefore, type ImportCost } from './imports.js';
import { lengthOf, partsOf, timeByPart, timeWithin, type LaunchTask } from './launch.js';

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

/** How long a task's run took, or has so far. */
export function formatRun({ run, status }: LaunchTask): string {
  const time = formatDuration(lengthOf(run!));
  return status === 'running' ? `still running after ${time}` : time;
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
  // A task holds itself back only while its code loads.
  const nameOf = (blocker: number): string =>
    blocker === task ? 'its own loading' : launch.tasks[blocker].name;
  const blockers = finding.blockers.map(({ task, time }) => `${nameOf(task)} (${formatDuration(time)})`);
  const isGuess = finding.blockers.some(({ task }) => timeByPart(partsOf(launch.tasks[task])).stalled > 0);
  const held = isGuess ? 'likely held' : 'held';
  if (blockers.length > 0) return `${delay}: the thread was ${held} by ${blockers.join(', ')}`;
  return concurrency === undefined ? delay : `${delay}: at most ${count(concurrency, 'task')} ran at once`;
}

export function partLabel(name: string): string {
  return name === 'stalled' ? 'likely blocking' : name;
}

/** The kinds of time on the critical path that are worth a mention. */
export function pathShares({ launch, criticalPath, pathTime }: Report): string {
  const maybeWork = sum(criticalPath, (task) => sum(partsOf(launch.tasks[task]), (part) => part.maybeWork));
  const isSure = isNarrow({ least: pathTime.waiting - maybeWork, most: pathTime.waiting });
  const isLikely = launch.thread === 'watched' && launch.lulls.length === 0 && launch.others.length === 0;
  const waiting = isSure ? 'waiting' : isLikely ? 'likely waiting' : 'waiting or working';
  const label = (name: string): string => (name === 'waiting' ? waiting : partLabel(name));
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
  if (suspect.kind === 'before')
    return measured ? 'outside any import' : "the platform's start, imports and the app's setup";
  if (measured || launch.others.length === 0) return 'outside any task, during the launch';
  const running = launch.tasks.filter(({ run }) => run && timeWithin(launch.others, run) > 0);
  return `it held the thread, perhaps in ${listOf(running.map(({ name }) => name))}`;
}

export function describeImporters(tasks: LaunchTask[], cost: ImportCost): string {
  const unknown = cost.unclaimed ? ['unknown code in the bundle'] : [];
  const names = [...(cost.app ? ['the app'] : []), ...cost.tasks.map((task) => tasks[task].name), ...unknown];
  return `for ${listOf(names)}`;
}
