import { printable } from '@factotum/graph/format';
import { shapeOf, traitsOf, type GraphModel } from '../graph-model.js';

const PHASE_FILL = { startup: '#eaf1fd', deferred: '#f1f2f4', lazy: '#ffffff' };
const EDGE_LOOK = { required: [], optional: ['style=dashed'], before: ['style=dotted', 'label="before"'] };
const CYCLE_LOOK = ['color="#d1242f"', 'penwidth=2', 'class="cycle"'];
/** Graphviz refuses a quoted string of more than 16 kB. */
const MAX_LABEL_LINE = 500;

/** The graph for Graphviz. Arrows run as time does: from a task to those that wait for it. */
export function graphAsDot(graph: GraphModel): string {
  const { order, inCycle, onCycle } = shapeOf(graph);
  const listed = (attributes: string[]): string =>
    attributes.length > 0 ? ` [${attributes.join(', ')}]` : '';
  const nodes = order.map((index) => {
    const task = graph.tasks[index];
    const traits = [...traitsOf(task), ...(inCycle(index) ? ['in a cycle'] : [])].join(', ');
    return `t${index}${listed([
      `label="${[task.name, traits].filter(Boolean).map(asText).join('\\n')}"`,
      ...(task.phase ? [`fillcolor="${PHASE_FILL[task.phase]}"`] : []),
      ...(task.gates?.length ? ['peripheries=2'] : []),
      ...(inCycle(index) ? CYCLE_LOOK : []),
    ])};`;
  });
  const edges = order.flatMap((task) =>
    graph.edges[task].map(
      (edge) =>
        `t${edge.to} -> t${task}${listed([...EDGE_LOOK[edge.kind], ...(onCycle(edge) ? CYCLE_LOOK : [])])};`,
    ),
  );
  const lines = [
    'rankdir=LR;',
    `node [shape=box, style="rounded,filled", fillcolor="${PHASE_FILL.startup}", color="#6e7781", fontname="Helvetica"];`,
    'edge [color="#6e7781", fontname="Helvetica", fontsize=10];',
    ...nodes,
    ...edges,
  ];
  return `digraph factotum {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

/** In a label, Graphviz reads backslashes as escapes and `&` as the start of an entity. */
function asText(text: string): string {
  const characters = [...printable(text)];
  if (characters.length > MAX_LABEL_LINE) characters.splice(MAX_LABEL_LINE, Infinity, '…');
  return characters.join('').replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}
