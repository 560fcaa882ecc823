import type { TaskOrigin } from '@factotum/runtime';
import type { CompiledGraph, TaskDeclaration } from '../model/index.js';
import { arrayLiteral, propertyKey, quote } from './code-text.js';
import { createNamer } from './local-names.js';
import { taskEntry } from './task-entry.js';

/** Engines read JSON several times faster than code, which shows in a launch once a graph is this large. */
const JSON_FROM_TASKS = 200;
const GETTER_NAME = /^(?!constructor$|__proto__$)[\p{ID_Start}_][\p{ID_Continue}]*$/u;

/** For each specifier, each export's name in the module. */
type Imports = Map<string, { exportName: string; local: string }[]>;

/** What the templates need. Every string is code, already escaped. Without `launchable` there are only types. */
export function buildModuleModel(
  graph: CompiledGraph,
  runtime: string,
  launchable: boolean,
  originOf: (task: TaskDeclaration) => TaskOrigin,
): object {
  const { names, requires, follows } = graph.plan!;
  const isArkTs = graph.out.endsWith('.ets');
  const typed = !/\.m?js$/.test(graph.out);
  const nameLocal = createNamer();
  const runtimeImports: Imports = new Map();
  const imports: Imports = new Map();
  const typeImports: Imports = new Map();
  const add = (to: Imports, specifier: string, exportName: string, local = exportName): string => {
    if (!to.get(specifier)?.push({ exportName, local })) to.set(specifier, [{ exportName, local }]);
    return local;
  };
  add(runtimeImports, runtime, 'FactotumLauncher');
  if (graph.loadOrder) add(runtimeImports, isArkTs ? runtime : `${runtime}/streaming`, 'streamed');

  const tasks = graph.tasks.map((task) => {
    const { name, className, classImport, generic } = task;
    const { specifier, exportName } = classImport ?? {};
    const to = launchable && task.loading === 'static' ? imports : typeImports;
    const local =
      specifier &&
      add(to, specifier, exportName!, nameLocal(exportName === 'default' ? (className ?? name) : exportName));
    return {
      key: propertyKey(name),
      type: local && generic ? `(typeof ${local})['prototype']` : (local ?? 'ITask'),
      getter: local && !generic && GETTER_NAME.test(name) ? name : null,
      entry: taskEntry(task, local, isArkTs, graph.isStreamed),
    };
  });

  const edgeList = (edges: number[]): string => `[${edges.join(', ')}]`;
  return {
    launchable,
    typed,
    isArkTs,
    augments: typed && !isArkTs && tasks.length > 0,
    runtime: quote(runtime),
    runtimeImports: importLines(runtimeImports),
    imports: importLines(imports),
    typeImports: importLines(typeImports),
    tasks,
    ...originTable(graph, originOf),
    names: table(names, quote, '  '),
    requires: table(requires, edgeList, '    '),
    follows: table(follows, edgeList, '    '),
    loadOrder: graph.loadOrder ? table(graph.loadOrder, String, '    ') : null,
  };
}

/** The origin with the most tasks need not list them. */
function originTable({ tasks }: CompiledGraph, originOf: (task: TaskDeclaration) => TaskOrigin): object {
  const byOrigin = new Map<string, string[]>();
  for (const task of tasks) {
    const fields = Object.entries(originOf(task)).map(
      ([key, value]: [string, string | boolean]) =>
        `${key}: ${typeof value === 'string' ? quote(value) : value}`,
    );
    const origin = `{ ${fields.join(', ')} }`;
    if (!byOrigin.get(origin)?.push(quote(task.name))) byOrigin.set(origin, [quote(task.name)]);
  }
  const [main, ...others] = [...byOrigin].sort(([, a], [, b]) => b.length - a.length);
  return {
    mainOrigin: main?.[0] ?? "{ packageName: '' }",
    otherOrigins: others.map(([origin, names]) => ({ origin, tasks: arrayLiteral(names, '  ') })),
  };
}

function table<Row>(rows: Row[], toCode: (row: Row) => string, indent: string): string {
  if (rows.length >= JSON_FROM_TASKS) return `JSON.parse(${quote(JSON.stringify(rows))})`;
  return arrayLiteral(rows.map(toCode), indent);
}

/** Each clause is such as `A`, or `{ A, B as B2 }`. */
function importLines(imports: Imports): { specifier: string; clause: string }[] {
  return Array.from(imports, ([specifier, bindings]) => {
    const named = bindings.map(({ exportName, local }) =>
      exportName === local ? local : `${propertyKey(exportName)} as ${local}`,
    );
    const onlyDefault = bindings.length === 1 && bindings[0].exportName === 'default';
    return {
      specifier: quote(specifier),
      clause: onlyDefault ? bindings[0].local : `{ ${named.join(', ')} }`,
    };
  });
}
