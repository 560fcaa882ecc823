import { isBuiltin } from 'node:module';
import { isAbsolute } from 'node:path';
import type { Diagnostic, GeneratedTask } from '@factotum/compiler';
import { chunksLoadedFor, nameOf, reach, wayTo, type Bundle, type Import } from './bundle.js';

interface Graph {
  /** The generated module. */
  module: string;
  tasks: GeneratedTask[];
}

/** A module that runs although only gated tasks need it. */
interface Leak {
  task: GeneratedTask;
  gate: string;
  /** From the task's module to the one that runs. */
  neededBy: string[];
  /** The modules whose imports bring it in, if the bundler is not to blame. */
  imports?: string[];
  /** Or else the chunks. */
  chunks?: string[];
}

/** Reports each gated task whose code, or code that only gated tasks import, would run while its gate is closed. */
export function checkGates(bundle: Bundle, graph: Graph, root: string): Diagnostic[] {
  const gated = graph.tasks.filter(({ gates }) => gates.length > 0);
  if (gated.length === 0) return [];
  // If no task brings in too much with just its own gates open, none does with more of them open.
  const gateSets = new Map(
    [[], ...gated.map(({ gates }) => gates)].map((gates) => [gates.join('\0'), gates]),
  );
  const leaks = new Map<GeneratedTask, Leak>();
  for (const entry of bundle.entries) {
    for (const openGates of gateSets.values()) {
      for (const leak of findLeaks(bundle, graph, entry, openGates))
        if (!leaks.has(leak.task)) leaks.set(leak.task, leak);
    }
  }
  return Array.from(leaks.values(), (leak) => describe(leak, root));
}

function findLeaks(bundle: Bundle, graph: Graph, entry: string, openGates: string[]): Leak[] {
  const importsOf = (module: string): Import[] => bundle.imports.get(module) ?? [];
  const targetsOf = (module: string): string[] => importsOf(module).map((each) => each.module);
  const waiting = waitingModules(importsOf(graph.module), graph.tasks, openGates);
  const allowed = reach([entry], (module) => targetsOf(module).filter((target) => !waiting.has(target)));
  if (!allowed.has(graph.module)) return [];
  const heldBack = reach([...waiting.keys()], (module) =>
    targetsOf(module).filter((target) => !allowed.has(target)),
  );

  const loadedOnDemand = [...allowed.keys()]
    .flatMap(importsOf)
    .filter(({ isStatic, module }) => !isStatic && allowed.has(module));
  const starts = [entry, ...loadedOnDemand.map(({ module }) => module)];
  // Compiled to CommonJS, the generated module's `import()` looks like any `require`.
  const imported = reach(starts, (module) =>
    importsOf(module)
      .filter((each) => each.isStatic && !(module === graph.module && waiting.has(each.module)))
      .map((each) => each.module),
  );
  const loadedWith = modulesInLoadedChunks(bundle, starts);

  const early = [...heldBack.keys()].filter(
    (module) => loadedWith.has(module) || (bundle.wrapsModules && isAbsolute(module) && imported.has(module)),
  );
  return early.map((module) => {
    const neededBy = wayTo(module, heldBack);
    const task = waiting.get(neededBy[0])!;
    const gate = task.gates.find((each) => !openGates.includes(each))!;
    const way = imported.has(module)
      ? { imports: wayTo(module, imported) }
      : { chunks: loadedWith.get(module) };
    return { task, gate, neededBy, ...way };
  });
}

/** The modules that the graph does not import while only these gates are open, each with one of its tasks. */
function waitingModules(
  imports: Import[],
  tasks: GeneratedTask[],
  openGates: string[],
): Map<string, GeneratedTask> {
  const modules = new Map(imports.map(({ specifier, module }) => [specifier, module]));
  const waiting = new Map<string, GeneratedTask>();
  const released = new Set<string>();
  for (const task of tasks) {
    const module = task.loading === 'dynamic' ? modules.get(task.classImport!.specifier) : undefined;
    if (module === undefined) continue;
    if (task.gates.every((gate) => openGates.includes(gate))) released.add(module);
    else waiting.set(module, task);
  }
  for (const module of released) waiting.delete(module);
  return waiting;
}

/** The modules that run when these are imported, each with the chunks that lead to it. */
function modulesInLoadedChunks({ chunks, wrapsModules }: Bundle, starts: string[]): Map<string, string[]> {
  const loaded = chunksLoadedFor(chunks, starts);
  return new Map(
    [...loaded.keys()].flatMap((chunk) => {
      const way = wayTo(chunk, loaded).map(({ file }) => file);
      // What has no path is the bundler's own support code.
      const own = wrapsModules ? [] : chunk.modules.filter((module) => isAbsolute(module));
      // No wrapper holds back an external module: its import moves to the top of the chunk.
      const external = chunk.imports.filter((module) => !isBuiltin(module));
      return [...own, ...external].map((module) => [module, way]);
    }),
  );
}

function describe({ task, gate, neededBy, imports, chunks }: Leak, root: string): Diagnostic {
  const chain = (modules: string[]): string => modules.map((each) => nameOf(each, root)).join(' → ');
  const module = nameOf(neededBy.at(-1)!, root);
  const subject =
    neededBy.length > 1 ? `${module}, which it imports (${chain(neededBy)}),` : `its file ${module}`;
  const cause = imports
    ? `it is imported through ${chain(imports)}`
    : `it is in the chunk ${chunks!.join(' → ')}`;
  return {
    code: 'FT170',
    message: `${task.name} waits for the gate ${JSON.stringify(gate)}, but ${subject} would run before that opens: ${cause}`,
    places: [],
    fix: imports
      ? 'Leave the import of a gated task to the generated module: take it out of barrels, and use `import type` or its name.'
      : 'Let the bundler give it a chunk of its own: leave it out of `manualChunks` or `codeSplitting.groups`, do not inline dynamic imports or merge chunks, and under esbuild turn `splitting` on.',
  };
}
