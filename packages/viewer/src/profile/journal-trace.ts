import type { TraceFile } from '@factotum/runtime/trace/format';
import { traceFileOf } from '@factotum/runtime/trace/trace-file';
import type { Hold } from '@factotum/runtime/trace/stalls';
import { joined } from '../launch/launch.js';
import { bundleReader } from './bundle.js';
import { pathOf } from './files.js';
import { groupImports } from './import-groups.js';
import type { Journal } from './journal.js';
import { ModuleGraph } from './module-graph.js';
import { withNativeSteps } from './native-steps.js';
import { refineSlices } from './samples.js';

/** Between two holds of one import, a gap of fewer microseconds than this is not worth an event. */
const SEAM = 100;

/** Makes a trace of what a process recorded. `cwd` is where it ran. `mayRepeat` judges the site of a timer. */
export function traceOfJournal(
  { now, moments, slices: closed, lateAwaits, syncWaits, launchAllAt, open, closing }: Journal,
  cwd: string,
  mayRepeat: (site: number) => boolean,
): TraceFile {
  const bundleOf = bundleReader(cwd);
  const recorded = open ? [...closed, open] : closed;
  const slices = withNativeSteps(refineSlices(recorded, closing?.samples, bundleOf));
  const loaded = new Set([...recorded, ...slices].flatMap(({ file }) => file ?? []));
  for (const url of closing?.scripts ?? []) loaded.add(pathOf(url));
  const graph = new ModuleGraph(loaded, closing?.required ?? {}, bundleOf);
  const taskNames = moments.findLast(({ event }) => event.plan)?.event.plan?.names ?? [];
  const files = new Map(closing?.tasks.map((code) => [code.name, graph.fileOf(code)]));
  const taskFiles = taskNames.map((name) => files.get(name));
  const { groups, groupOf, tasks } = groupImports({
    imports: graph.imports,
    taskFiles,
    taskNames,
    slices,
    sourcesOf: (file) => bundleOf(file)?.sources,
    entry: closing?.entry,
    cwd,
  });

  for (const [file, group] of groupOf) {
    const bundle = bundleOf(file);
    if (!bundle) continue;
    groups[group].bundle = true;
    for (const source of bundle.sources) if (groupOf.has(source)) groups[groupOf.get(source)!].bundled = true;
  }

  const launchedAt = moments[0]?.time ?? Infinity;
  const holds: Hold[] = [];
  for (const { start, end, task, file, site, ...readiness } of slices) {
    const group = file === undefined ? undefined : groupOf.get(file);
    // Until the launch, the app's own time cannot be told from idleness.
    const from = file === undefined ? Math.max(start, launchedAt) : start;
    if (from > end) continue;
    const hold = {
      start: from,
      end,
      task,
      import: group,
      ...readiness,
      ...(site !== undefined && mayRepeat(site) && { repeats: true }),
    };
    const last = holds.at(-1);
    const continues = last && last.task === task && last.import === hold.import && from - last.end < SEAM;
    if (continues && !readiness.due) last.end = end;
    else holds.push(hold);
  }
  const trace = traceFileOf({
    origin: 'process',
    thread: 'measured',
    launchAllAt: launchAllAt ?? now,
    imports: groups,
    moments,
    holds,
    now,
  });
  tasks.forEach((reached, task) => Object.assign(trace.factotum.tasks[task], reached));
  const traced = new Map(trace.factotum.tasks.map((task) => [task.name, task]));
  for (const { task, ...times } of lateAwaits) {
    const owner = traced.get(task);
    if (owner) (owner.lateAwaits ??= []).push(times);
  }
  const indexOf = new Map<string | undefined, number>(taskNames.map((name, task) => [name, task]));
  Object.assign(trace.factotum, {
    busy: joined(
      recorded.flatMap(({ busySince: start, due }) => (start === undefined ? [] : { start, end: due! })),
      SEAM,
    ),
    syncWaits: syncWaits.map(({ task, start, end }) => ({ task: indexOf.get(task), start, end })),
    unanswered: [...(closing?.unanswered ?? []), ...syncWaits.filter(({ ranChild }) => ranChild)].map(
      ({ task, start }) => ({ task: indexOf.get(task), start }),
    ),
  });
  return trace;
}
