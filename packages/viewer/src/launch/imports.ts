import { group, min, sum } from 'd3-array';
import { timeWithin, type Launch, type LaunchImport, type Span } from './launch.js';

/** A package, or a file of the app, with the time that it took until the app was ready. */
export interface ImportCost {
  name: string;
  time: number;
  /** The tasks that brought it in, where the app did not. */
  tasks: number[];
  /** The app imports it, or some of it, without any task. */
  app: boolean;
  /** A bundle imports it, or some of it, and it is not known for whom. */
  unclaimed: boolean;
  /** Indexes into the launch's imports. */
  groups: number[];
}

/** Each package by itself, longest first. */
export function importsByPackage(launch: Launch, until: number): ImportCost[] {
  return costsBy(launch, until, ({ name }) => name);
}

/** Each package that the app names, together with those that only it brings in, longest first. */
export function importsAsWritten(launch: Launch, until: number): ImportCost[] {
  return costsBy(launch, until, ({ name, through }) => through ?? name);
}

/** The time before the launch. Node's own start is known only if the imports are, and ends with the first of them. */
export function timeBefore(
  { imports }: Launch,
  launchedAt: number,
): Record<'node' | 'importing' | 'other', number> {
  const node = Math.min(launchedAt, min(imports, ({ spans }) => spans[0]?.start) ?? 0);
  const importing = sum(imports, ({ spans }) => timeWithin(spans, { start: 0, end: launchedAt }));
  return { node, importing, other: Math.max(0, launchedAt - node - importing) };
}

export function spansOf({ imports }: Launch, { groups }: ImportCost): Span[] {
  return groups.flatMap((index) => imports[index].spans).sort((a, b) => a.start - b.start);
}

function costsBy({ imports }: Launch, end: number, nameOf: (group: LaunchImport) => string): ImportCost[] {
  const times = imports.map(({ spans }) => timeWithin(spans, { start: 0, end }));
  const timed = [...imports.keys()].filter((index) => times[index] > 0);
  return [...group(timed, (index) => nameOf(imports[index]))]
    .map(([name, groups]) => ({
      name,
      time: sum(groups, (index) => times[index]),
      tasks: [...new Set(groups.flatMap((index) => (imports[index].app ? [] : imports[index].tasks)))].sort(
        (a, b) => a - b,
      ),
      app: groups.some((index) => imports[index].app && !imports[index].unclaimed),
      unclaimed: groups.some((index) => imports[index].unclaimed),
      groups,
    }))
    .sort((a, b) => b.time - a.time);
}
