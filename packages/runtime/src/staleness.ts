// Rule 8: the classes that really run must agree with the graph that was generated from their sources.
import { declarations, marksOf, nameOf } from './declaration.js';
import type { TaskEntry } from './launch-graph.js';
import { shared, warn } from './platform.js';
import { refuse } from './refuse.js';
import { OPTION_DEFAULTS, type LaunchInfo, type ValueOption } from './task.js';
import type { AnyClass } from './typing.js';

const LISTS = ['dependencies', 'optionalDependencies', 'before'] as const;

export function refuseStale(difference: string, advice = ''): never {
  refuse(`The generated module is out of date: ${difference}. Run factotum-gen.${advice}`);
}

/** Throws unless the class was given the options that the graph has for it. */
export function checkDeclaration(
  taskClass: AnyClass,
  name: string,
  entry: TaskEntry,
  dependencies: () => string[],
): void {
  const marks = marksOf(taskClass);
  // Each class has a shape of its own, so an engine's property caches would only ever miss. Reflect has none.
  const factotumName = Reflect.get(marks, 'factotumName');
  // A decorator that replaces the class may leave the marks behind.
  const info = Reflect.get(marks, 'factotumInfo') ?? (factotumName ? undefined : declarations().get(name));
  if (factotumName ? factotumName !== name : !info)
    refuseStale(`its class for ${name} is now ${nameOf(taskClass)}`);
  // Erased options were certain at build time. Any that the class has are its parent's.
  if (!info || (info.launchName ?? name) !== name) return;

  const generated: Partial<LaunchInfo> = {
    ...entry,
    phase: undefined,
    ...entry.declared,
    dependencies: dependencies(),
  };
  const differ = (option: keyof LaunchInfo, inClass: unknown, inGraph: unknown): void => {
    // In an import cycle, a constant that is not yet defined reads as `undefined`.
    if (option in info && info[option] === undefined) return;
    refuseStale(
      `${name} has ${option} ${show(inClass)} in its class, but ${show(inGraph)} in the graph`,
      ' If that changes nothing, make the options constant, and keep them out of import cycles.',
    );
  };
  for (const option of LISTS) {
    const inClass = (info[option] ?? []).map(knownName);
    const inGraph = generated[option] ?? [];
    if (!sameNames(inClass, inGraph)) differ(option, inClass, inGraph);
  }
  for (const option of Object.keys(OPTION_DEFAULTS) as ValueOption[]) {
    const inClass = info[option] ?? OPTION_DEFAULTS[option];
    const inGraph = generated[option] ?? OPTION_DEFAULTS[option];
    if (inClass !== inGraph) differ(option, inClass, inGraph);
  }
}

/** A class has no name to give if an import cycle has left it `undefined`, or another decorator has replaced it. */
const knownName = (task: string | AnyClass): string | undefined =>
  typeof task === 'function' ? marksOf(task).factotumName : task;

const show = (value: unknown): string => JSON.stringify(value) ?? 'unset';

/** A name that is not known stands for any one name. */
function sameNames(inClass: unknown[], inGraph: readonly unknown[]): boolean {
  if (inClass.length === inGraph.length && inClass.every((name, place) => name === inGraph[place]))
    return true;
  const known = inClass.filter(Boolean);
  const all = new Set([...known, ...inGraph]).size;
  return all === new Set(inGraph).size && all - new Set(known).size <= inClass.length - known.length;
}

/** The names in all the graphs that the program's launchers have read, and those that have been warned of. */
export const accountedNames = (): Set<string> => shared(Symbol.for('factotum.accounted'), Set<string>);

/** Names the tasks that the program has defined and no graph holds. Another launcher may yet have them, so it only warns. */
export function warnOfStrays(): void {
  const accounted = accountedNames();
  const strays = [...declarations().keys()].filter((name) => name && !accounted.has(name));
  if (!strays.length) return;
  for (const name of strays) accounted.add(name);
  warn(
    `${strays.join(', ')} will not run, being in no graph. Run factotum-gen, and check its settings include, exclude and libraries.`,
  );
}

/** For a task that no launcher has seen before. Without a bundler's plugin, only this can tell that a gate held nothing back. */
export function warnIfLoadedEarly(name: string, { gates, load }: TaskEntry): void {
  if (gates && load && declarations().has(name))
    warn(`${name} is gated, but its file has already run. Import it only with import type.`);
}
