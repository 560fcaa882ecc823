import { explainWait } from '@factotum/viewer';
import { readGraph, type SourceFlags } from '../read-graph.js';
import { ExitCode, printErrors } from '../terminal.js';

export async function whyCommand(
  waiter: string,
  awaited: string,
  include: string[],
  flags: SourceFlags,
): Promise<void> {
  const graph = await readGraph(include, flags);
  if (!graph) return;
  const answer = explainWait(graph, waiter, awaited);
  if (answer.ok) process.stdout.write(answer.text);
  else {
    await printErrors({ root: '.', diagnostics: answer.diagnostics });
    process.exitCode = ExitCode.WrongUsage;
  }
}
