import { inspect, UsageError, type GenerateOptions, type TaskDeclaration } from '@factotum/compiler';
import { planLaunch } from '@factotum/compiler/plan/index';
import { declaredGraph } from '@factotum/viewer';
import { ExitCode, printErrors } from './terminal.js';

export interface SourceFlags extends Pick<GenerateOptions, 'config'> {
  graph?: string;
}

type Graph = ReturnType<typeof declaredGraph>;

const CYCLE = 'FT003';

/** Reads the graph that a command is about, and prints its errors. Gives nothing if they left no task to show. */
export async function readGraph(
  include: string[],
  { config, graph: wanted }: SourceFlags,
): Promise<Graph | undefined> {
  const result = await inspect({ include, config });
  const { graphs, diagnostics } = result;
  const chosen =
    wanted === undefined && graphs.length === 1 ? graphs[0] : graphs.find(({ name }) => name === wanted);
  if (!chosen && graphs.length > 0) {
    const problem =
      wanted === undefined
        ? 'the config file has several graphs'
        : `no graph is named ${JSON.stringify(wanted)}`;
    throw new UsageError(
      `${problem}: give --graph one of ${graphs.map(({ name }) => JSON.stringify(name)).join(', ')}`,
    );
  }
  if (diagnostics.length > 0) await printErrors(result);
  // A cycle is shown faithfully. After any other error, the picture may lack a task or an edge.
  if (diagnostics.some(({ code }) => code !== CYCLE)) process.exitCode = ExitCode.Errors;
  return chosen && (chosen.tasks.length > 0 || diagnostics.length === 0)
    ? asLaunched(chosen.tasks)
    : undefined;
}

/** Gates and phases pass along edges, and some optional edges are never waited on. With errors, there is no telling. */
function asLaunched(declared: TaskDeclaration[]): Graph {
  const graph = declaredGraph(declared);
  const { launchPlan } = planLaunch(declared);
  launchPlan?.tasks.forEach(({ declaration, phase, gates }, index) => {
    const { names, follows } = launchPlan.plan;
    const task = graph.indexOf.get(declaration.name)!;
    const followed = new Set(follows[index].map((other) => graph.indexOf.get(names[other])));
    Object.assign(graph.tasks[task], { phase: phase === 'startup' ? undefined : phase, gates });
    graph.edges[task] = graph.edges[task].filter(({ kind, to }) => kind === 'required' || followed.has(to));
  });
  return graph;
}
