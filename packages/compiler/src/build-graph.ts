import type { Diagnostic, NameReference } from '@factotum/graph';
import { Code } from './codes.js';
import type { Output } from './disk/write-outputs.js';
import { renderArkTsResults, renderModule } from './emit/index.js';
import { manifestPath, renderManifest } from './packages/library-manifest.js';
import type { Package } from './packages/packages.js';
import { packageImport } from './packages/public-exports.js';
import { planLaunch } from './plan/index.js';
import type { GraphInput, GraphSources } from './read-graph.js';
import type { TaskDeclaration } from './task-declaration.js';
import type { Workspace } from './workspace.js';

export interface BuiltGraph {
  name: string;
  tasks: TaskDeclaration[];
  /** The names in launch order. Empty, like `outputs`, when the graph has errors. */
  order: string[];
  outputs: Output[];
  diagnostics: Diagnostic[];
}

/** Plans a graph's tasks, and renders its module and, for a library, its manifest. */
export function buildGraph(
  { name, out }: GraphInput,
  sources: GraphSources,
  workspace: Workspace,
  library: boolean,
): BuiltGraph {
  const { found, shipped, classImports, runtime, launches } = sources;
  const { disk, packages, ohpm } = workspace;
  const home = packages.owning(out);
  const unreachable: Diagnostic[] = [];
  const tasks = found
    .map((task): TaskDeclaration => ({
      ...task.declaration,
      classImport: classImports.importOf(task, unreachable),
    }))
    .concat(shipped);

  // A library that leaves the launch to its apps may require their tasks. Each app's own build checks the whole.
  const isPart = !launches && (library || (home !== undefined && ohpm.isLibrary(home)));
  const planned = isPart ? withoutOutsiders(tasks) : tasks;
  const launchable = unreachable.length === 0 && planned.every((task, index) => task === tasks[index]);
  const { launchPlan, diagnostics } = planLaunch(planned);
  const built: BuiltGraph = {
    name,
    tasks,
    order: [],
    outputs: [],
    diagnostics: diagnostics.concat(isPart ? [] : unreachable),
  };
  if (launchPlan) {
    built.order = launchPlan.plan.names;
    const isNeeded = !isPart || found.some(({ path }) => packages.owning(path) === home) || disk.isFile(out);
    const language = out.endsWith('.ets') ? 'arkts' : /\.m?js$/.test(out) ? 'js' : 'ts';
    if (isNeeded)
      built.outputs.push({ path: out, text: renderModule(launchPlan, { runtime, language, launchable }) });
    if (isNeeded && language === 'arkts') {
      built.outputs.push({
        path: out.replace(/(_graph)?\.ets$/, '_results.ets'),
        text: renderArkTsResults(launchPlan, runtime),
      });
    }
  }
  if (library) addManifest(built, sources, home, workspace);
  return built;
}

function addManifest(
  built: BuiltGraph,
  sources: GraphSources,
  home: Package | undefined,
  workspace: Workspace,
): void {
  if (!home) {
    const fix = 'Run factotum-gen --library in a folder that has a package.json.';
    built.diagnostics.push({
      code: Code.BadLibrary,
      message: `${workspace.root} is in no package`,
      places: [],
      fix,
    });
    return;
  }
  const shipped = sources.found.flatMap((task) => {
    if (workspace.packages.owning(task.path) !== home) return [];
    const exported = sources.classImports.publicExportOf(task, home, built.diagnostics);
    return exported ? [{ declaration: task.declaration, exported }] : [];
  });
  if (built.diagnostics.length > 0) return;
  // Apps import through the package's entries, which may undo a gate that holds inside the package.
  const asAppsSeeThem = shipped.map(({ declaration, exported }) => ({
    ...declaration,
    classImport: packageImport(home.name ?? '.', exported),
  }));
  built.diagnostics = planLaunch(withoutOutsiders(asAppsSeeThem)).diagnostics;
  built.outputs.push({ path: manifestPath(home.folder), text: renderManifest(shipped) });
}

/** Leaves out the dependencies that are none of these tasks. A task that has no such one stays the same object. */
function withoutOutsiders(tasks: TaskDeclaration[]): TaskDeclaration[] {
  const names = new Set(tasks.map(({ name }) => name));
  return tasks.map((task) => {
    const outsiders = new Set(task.dependencies.map(({ name }) => name).filter((name) => !names.has(name)));
    if (outsiders.size === 0) return task;
    const stays = ({ name }: NameReference): boolean => !outsiders.has(name);
    return {
      ...task,
      dependencies: task.dependencies.filter(stays),
      resultsRead: task.resultsRead.filter(stays),
    };
  });
}
