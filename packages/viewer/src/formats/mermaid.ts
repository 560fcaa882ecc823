import { printable } from '@factotum/graph/format';
import { shapeOf, traitsOf, type GraphModel } from '../graph-model.js';

const ARROWS = { required: '-->', optional: '-.->', before: '-. before .->' };
const CYCLE_LOOK = 'stroke:#d1242f,stroke-width:3px';

/** The graph as a Mermaid flowchart. Arrows run as time does: from a task to those that wait for it. */
export function graphAsMermaid(graph: GraphModel): string {
  const { order, cycles, inCycle, onCycle } = shapeOf(graph);
  const lines = order.map((index) => {
    const task = graph.tasks[index];
    const traits = [...traitsOf(task), ...(inCycle(index) ? ['in a cycle'] : [])].join(', ');
    const label = `"${[task.name, traits].filter(Boolean).map(asText).join('<br>')}"`;
    return task.gates?.length ? `t${index}{{${label}}}` : `t${index}(${label})`;
  });
  const edges = order.flatMap((task) => graph.edges[task]);
  for (const { from, to, kind } of edges) lines.push(`t${to} ${ARROWS[kind]} t${from}`);

  const style = (name: string, look: string, members: number[]): void => {
    if (members.length === 0) return;
    lines.push(`classDef ${name} ${look}`, `class ${members.map((task) => `t${task}`).join(',')} ${name}`);
  };
  const inPhase = (phase: string): number[] => order.filter((task) => graph.tasks[task].phase === phase);
  style('deferred', 'stroke-dasharray:6 3', inPhase('deferred'));
  style('lazy', 'stroke-dasharray:2 3', inPhase('lazy'));
  style('cycle', CYCLE_LOOK, cycles.flat());
  const cyclic = edges.flatMap((edge, index) => (onCycle(edge) ? [index] : []));
  if (cyclic.length > 0) lines.push(`linkStyle ${cyclic.join(',')} ${CYCLE_LOOK}`);
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** Mermaid reads labels as HTML, Markdown, maths and icons, so all ASCII that could start one becomes an entity. Within a word, `-` and `_` start none. */
function asText(text: string): string {
  return printable(text).replace(
    /(?!(?<=[A-Za-z\d])[-_][A-Za-z\d])[^A-Za-z\d ,/\P{ASCII}]/gu,
    (char) => `#${char.charCodeAt(0)};`,
  );
}
