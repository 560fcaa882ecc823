import {
  describeEdge,
  describePath,
  nearestName,
  shortestPath,
  type Diagnostic,
  type Edge,
  type TaskGraph,
} from '@factotum/graph';
import { formatLocation, printable } from '@factotum/graph/format';
import { ViewerCode } from './codes.js';
import { columns } from './formats/columns.js';

export type Explanation = { ok: true; text: string } | { ok: false; diagnostics: Diagnostic[] };

/** The chain by which one task waits for another, with the place of each edge. */
export function explainWait(graph: TaskGraph, waiter: string, awaited: string): Explanation {
  const unknown = [...new Set([waiter, awaited])].filter((name) => !graph.indexOf.has(name));
  if (unknown.length > 0) return { ok: false, diagnostics: unknown.map((name) => unknownTask(graph, name)) };

  const [from, to] = [graph.indexOf.get(waiter)!, graph.indexOf.get(awaited)!];
  const chain = chainBetween(graph, from, to);
  const reverse = chain ? undefined : chainBetween(graph, to, from);
  let heading = `${waiter} does not wait for ${awaited}.`;
  if (from !== to) heading = `${waiter} does not wait for ${awaited}, nor ${awaited} for ${waiter}.`;
  if (chain) heading = `${waiter} waits for ${awaited}: ${describePath(graph, chain)}`;
  if (reverse) {
    heading = `${waiter} does not wait for ${awaited}, but ${awaited} waits for ${waiter}: ${describePath(graph, reverse)}`;
  }

  const edges = chain ?? reverse ?? [];
  const rows = edges.map((edge) => [
    edge.location ? formatLocation(edge.location) : '',
    describeEdge(graph, edge),
  ]);
  const paragraphs = [printable(heading), columns(rows).join('\n')];
  if (chain && from !== to) paragraphs.push(printable(waysAround(graph, chain)));
  return { ok: true, text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}

/** A chain of required edges always holds, so it is the better answer even when an optional one is shorter. */
function chainBetween(graph: TaskGraph, from: number, to: number): Edge[] | undefined {
  const isGoal = (task: number): boolean => task === to;
  return (
    shortestPath(graph, from, isGoal, (edge) => edge.kind === 'required') ?? shortestPath(graph, from, isGoal)
  );
}

/** Whoever asks why is about to remove an edge, and needs to know whether that would be enough. */
function waysAround(graph: TaskGraph, chain: Edge[]): string {
  const used = new Set(chain);
  const goal = chain[chain.length - 1].to;
  const other = shortestPath(
    graph,
    chain[0].from,
    (task) => task === goal,
    (edge) => !used.has(edge),
  );
  return other ? `Without these edges it would still wait: ${describePath(graph, other)}` : '';
}

function unknownTask(graph: TaskGraph, name: string): Diagnostic {
  const nearest = nearestName(name, graph.indexOf.keys());
  return {
    code: ViewerCode.UnknownTask,
    message: `no task is named ${JSON.stringify(name)}`,
    places: [],
    fix:
      nearest === undefined
        ? 'List the tasks with `factotum-gen graph`.'
        : `Did you mean ${JSON.stringify(nearest)}?`,
  };
}
