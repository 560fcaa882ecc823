import { formatDuration, listOf } from '../words.js';
import type { Report } from './analyse.js';
import { formatRange, isNarrow } from './figures.js';
import { hidesWork, isUnwatched, lengthOf } from './launch.js';
import { nameOfSuspect, totalTime } from './phrases.js';
import { slicedWorkIn } from './unseen.js';

/** Streaming has costs of its own, so it is suggested only if it would save this share of the time. */
const WORTH_STREAMING = 0.05;
/** Of undeclared waits, only a few are named, and none of fewer milliseconds than this. */
const MAX_NAMED = 5;
const WORTH_NAMING = 10;

/** Advice that belongs to no one row. */
export function remarksOf(report: Report): string[] {
  const { launch, ifStreamed, outcome } = report;
  const remarks = [...meaningOf(report), ...overtakingOf(report), ...undeclaredWaitsOf(report)];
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
  const bundles = launch.imports.filter((group) => group.bundle).map(({ name }) => name);
  if (bundles.length > 0 && launch.imports.some(({ bundled }) => bundled)) {
    remarks.push(
      `Compiling ${listOf([...new Set(bundles)])}, and all top-level statements, count as the bundle's own time, so the saving of a package in it is a range.`,
    );
  }
  return hidesWork(launch) && outcome !== 'empty' ? [...remarks, ...blindSpotsOf(report)] : remarks;
}

function meaningOf({ launch, ranking }: Report): string[] {
  if (!ranking.some(({ ifInstant }) => ifInstant)) return [];
  const meaning =
    "A saving is what is gained if that one item took no time, and other tasks' own work, timers and requests took as long as they did. Savings do not add up.";
  const hasRanges = ranking.some(({ ifInstant }) => ifInstant && !isNarrow(ifInstant));
  if (launch.thread === 'measured' && hasRanges)
    return [
      meaning,
      "A task's work may be a one-time set-up that would pass to another, so the ranges allow for that.",
    ];
  if (!hidesWork(launch) || !hasRanges) return [meaning];
  return [
    meaning,
    'This trace does not tell what a wait was for, so the ranges allow that any task waited for any other.',
  ];
}

/** Explains the first range that begins at 0 only because tasks would get ahead of others. */
function overtakingOf(report: Report): string[] {
  const first = report.ranking.find(({ ifInstant }) => ifInstant?.inOrder !== undefined);
  if (!first) return [];
  return [
    `If ${nameOfSuspect(report, first)} took no time, some tasks would run before others that they now follow. Expect the likely saving if they do not need those others. If one does, without declaring it, expect from 0 to ${formatDuration(first.ifInstant!.inOrder!)}. Other ranges from 0 may have the same cause.`,
  ];
}

/** Names the longest waits of one task for another that the graph does not know of. */
function undeclaredWaitsOf({ launch: { tasks, edges }, findings }: Report): string[] {
  const waits = tasks.flatMap(({ name, undeclared = [] }, task) =>
    undeclared.flatMap((wait) => {
      const { kind, causes } = wait;
      if (
        !findings[task] ||
        kind === 'answered' ||
        kind === 'held' ||
        causes.length !== 1 ||
        lengthOf(wait) < WORTH_NAMING
      )
        return [];
      if (edges[task].some(({ to }) => to === causes[0].task)) return [];
      const other = tasks[causes[0].task].name;
      const remark =
        kind === 'woken'
          ? `${name} seems to wait for ${other} without declaring it. The savings and the slack allow for that.`
          : `${name} may poll for ${other}: it could have gone on waiting, and stopped once ${other} had worked. The savings' ranges allow for that.`;
      return { remark, time: lengthOf(wait) };
    }),
  );
  return [...new Set(waits.sort((a, b) => b.time - a.time).map(({ remark }) => remark))].slice(0, MAX_NAMED);
}

/** What a trace that did not measure the thread cannot tell. */
function blindSpotsOf(report: Report): string[] {
  const { launch } = report;
  const remarks: string[] = [];
  if (
    launch.lulls.length === 0 &&
    report.ranking.some(({ ifInstant }) => ifInstant && !isNarrow(ifInstant))
  ) {
    remarks.push(
      'Nothing here proves that the thread was idle. The order and the "likely" figures are guesses, which miss work in short slices, and in callbacks after a task has ended.',
    );
  }
  const sliced = slicedWorkIn(launch, report);
  if (sliced > 0) {
    remarks.push(
      `The thread worked for ${formatDuration(sliced)} in short slices, which may be any task's. The ranges allow for that, and the order is a guess.`,
    );
  }
  if (isUnwatched(launch) || launch.sinceProcess) {
    remarks.push(
      'This trace cannot tell imports apart, nor who held the thread after an await, nor who waited for whom without declaring it. On Node, `factotum-gen profile` can.',
    );
  }
  return remarks;
}
