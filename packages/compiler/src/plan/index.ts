import type { Diagnostic, NameReference } from '@factotum/graph';
import type { CompiledGraph, SourceGraph, GeneratedTask, TaskDeclaration } from '../model/index.js';
import { loadOrder } from './load-order.js';
import type { PlannedTask } from './placement.js';
import { planLaunch } from './plan-launch.js';

export { checkAbsentNames } from './check-absent-names.js';
export { checkSharedNames } from './check-shared-names.js';
export { originsOf } from './origins.js';
export { planLaunch };

/** Checks a graph and puts its tasks in order. With errors it has no plan, and its tasks stay as they were declared. */
export function planGraph(declared: SourceGraph): { graph: CompiledGraph; diagnostics: Diagnostic[] } {
  const { name, out, tasks, timings, isPart, manifest, clearedImporters } = declared;
  const graph = { name, out, isStreamed: timings !== undefined, clearedImporters };
  const { launchPlan, diagnostics } = planLaunch(isPart ? withoutOutsiders(tasks) : tasks);
  const finish = ({ declaration, phase, gates, inStartup }: PlannedTask): GeneratedTask => {
    const loading = !declaration.classImport ? 'none' : inStartup && !timings ? 'static' : 'dynamic';
    return { ...declaration, phase, gates, loading };
  };
  if (!launchPlan) return { graph: { ...graph, tasks: tasks.map(unplanned).map(finish) }, diagnostics };

  const byName = new Map(tasks.map((task) => [task.name, task]));
  const placed = launchPlan.tasks.map((task) =>
    finish({ ...task, declaration: byName.get(task.declaration.name)! }),
  );
  const { plan } = launchPlan;
  const order = timings && loadOrder(plan, launchPlan.tasks, timings);
  return {
    graph: { ...graph, tasks: placed, plan, loadOrder: order },
    // Apps import through the package's entries, which may undo a gate that holds inside the package.
    diagnostics: manifest ? planLaunch(withoutOutsiders(manifest.tasks)).diagnostics : [],
  };
}

function unplanned(declaration: TaskDeclaration): PlannedTask {
  const { phase = 'startup', gate } = declaration.settings;
  return { declaration, phase, gates: gate ? [gate] : [], inStartup: phase === 'startup' && !gate };
}

/** Leaves out the dependencies that are none of these tasks. */
function withoutOutsiders(tasks: TaskDeclaration[]): TaskDeclaration[] {
  const names = new Set(tasks.map(({ name }) => name));
  return tasks.map((task) => {
    const outsiders = new Set(task.dependencies.map(({ name }) => name).filter((name) => !names.has(name)));
    const stays = ({ name }: NameReference): boolean => !outsiders.has(name);
    return {
      ...task,
      dependencies: task.dependencies.filter(stays),
      resultsRead: task.resultsRead.filter(stays),
    };
  });
}
