import { max, sum } from 'd3-array';
import { isNarrow, widened } from './figures.js';
import { isSureHold, partsOf, timeWithin, type Figure, type Part } from './launch.js';
import type { Startup } from './startup.js';

/**
 * Lowers a saving's least by these tasks' work, which may be a one-time set-up that another task would do in their
 * place. Node, the engine and libraries all set things up on first use. `sure` is what is saved before the launch.
 */
export function allowForSetUp(figure: Figure, startup: Startup, owners: number[], sure: number): Figure {
  const { launch, members, start } = startup;
  const leaving = new Set(owners);
  const end = max(members, (task) => (leaving.has(task) ? undefined : launch.tasks[task].run!.end)) ?? start;
  // A memoised loader hides who else wants what a task imports by itself. Those known to want it are in the figure.
  const mayPass = ({ name, import: group }: Part): boolean =>
    group === undefined ||
    (name === 'blocking' && launch.imports[group].tasks.every((task) => leaving.has(task)));
  const work = owners
    .flatMap((owner) => partsOf(launch.tasks[owner]))
    .filter((part) => isSureHold(part) && mayPass(part));
  return lowered(
    figure,
    Math.max(Math.min(figure.least, sure), figure.least - timeWithin(work, { start, end })),
  );
}

/** The same for these imports. Nothing shows which of their steps fill a shared cache, and some code always runs after them. */
export function allowForImportSetUp(
  figure: Figure,
  { launch, end }: Startup,
  groups: Iterable<number>,
): Figure {
  const work = sum(groups, (group) => timeWithin(launch.imports[group].spans, { start: 0, end }));
  return lowered(figure, Math.max(0, figure.least - work));
}

function lowered(figure: Figure, least: number): Figure {
  return isNarrow({ least, most: figure.least }) ? figure : widened(figure, { least });
}
