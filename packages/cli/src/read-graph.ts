import { inspect, UsageError, type GenerateOptions } from '@factotum/compiler';
import { declaredGraph } from '@factotum/viewer';
import { ExitCode, printErrors } from './terminal.js';

export interface SourceFlags extends Pick<GenerateOptions, 'config'> {
  graph?: string;
}

const CYCLE = 'FT003';

/** Reads the graph that a command is about, and prints its errors. Gives nothing if they left no task to show. */
export async function readGraph(
  include: string[],
  { config, graph: wanted }: SourceFlags,
): Promise<ReturnType<typeof declaredGraph> | undefined> {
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
    ? declaredGraph(chosen.tasks)
    : undefined;
}
