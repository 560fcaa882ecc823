import { Graph, layout } from '@dagrejs/dagre';
import type { Edge } from '@factotum/graph';
import { extent } from 'd3-array';
import type { GraphModel } from '../graph-model.js';
import type { Point, Size } from './marks.js';

/** Its own point and size are the box that holds everything. */
export interface CardLayout extends Point, Size {
  direction: 'down' | 'right';
  /** The middle and size of each task's card. */
  cards: (Point & Size)[];
  /** Each edge's way from the awaited task to the one that waits. */
  routes: { edge: Edge; points: Point[] }[];
}

/** Lays cards out in layers, with few crossings. */
export function layOutCards(
  graph: GraphModel,
  sizes: Size[],
  direction: CardLayout['direction'],
): CardLayout {
  const down = direction === 'down';
  const layered = new Graph<
    Partial<Size> & Record<string, unknown>,
    Size & Partial<Point>,
    { points?: Point[] }
  >();
  layered.setGraph({
    rankdir: down ? 'TB' : 'LR',
    nodesep: down ? 22 : 14,
    ranksep: down ? 46 : 56,
    edgesep: 12,
  });
  sizes.forEach((size, task) => layered.setNode(`${task}`, { ...size }));
  const edges = graph.edges.flat();
  for (const { from, to } of edges) layered.setEdge(`${to}`, `${from}`, {});
  layout(layered);
  const cards = sizes.map((_, task) => layered.node(`${task}`) as Point & Size);
  const routes = edges.map((edge) => ({ edge, points: layered.edge(`${edge.to}`, `${edge.from}`).points! }));
  // The library's own bounds leave out edges that swing wide of the cards.
  const corners = [
    ...routes.flatMap(({ points }) => points),
    ...cards.flatMap(({ x, y, width, height }) =>
      [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
    ),
  ];
  const [left = 0, right = 1] = extent(corners, ({ x }) => x);
  const [top = 0, bottom = 1] = extent(corners, ({ y }) => y);
  return { direction, cards, routes, x: left, y: top, width: right - left, height: bottom - top };
}
