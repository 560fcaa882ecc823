import type { Edge } from '@factotum/graph';
import { hierarchy, tree } from 'd3-hierarchy';
import type { GraphModel, GraphShape } from '../graph-model.js';
import type { Point, Size } from './marks.js';

export interface MapLayout {
  points: Point[];
  /** For each task, the edge to its deepest dependency. These form a forest, drawn with no crossings. */
  trunks: (Edge | undefined)[];
  /** The radius of the smallest dot. */
  radius: number;
  rowHeight: number;
  /** How many tasks the fullest row holds. */
  widest: number;
}

const MARGIN = { x: 28, top: 26, bottom: 40 };
const MAX_ROW_HEIGHT = 130;

/**
 * Lays a large graph out as rows of dots, a row for each depth. Untangling every edge of 2,000 tasks takes
 * layered layouts half a minute, and nobody could follow them. A tidy tree of each task's deepest edge takes linear time.
 */
export function layOutMap({ edges }: GraphModel, { order, onCycle }: GraphShape, size: Size): MapLayout {
  const ROOT = edges.length;
  const depths = new Int32Array(ROOT + 1);
  const trunks = edges.map((): Edge | undefined => undefined);
  const branches = Array.from({ length: ROOT + 1 }, (): number[] => []);
  const parentOf = (task: number): number => trunks[task]?.to ?? ROOT;
  for (const task of order) {
    // A task that is not placed yet, on a cycle, still has depth 0 and is passed over.
    for (const edge of edges[task]) {
      const deeper = depths[edge.to] - depths[parentOf(task)];
      if (deeper > 0 || (deeper === 0 && depths[edge.to] > 0 && onCycle(edge))) trunks[task] = edge;
    }
    depths[task] = depths[parentOf(task)] + 1;
    branches[parentOf(task)].push(task);
  }
  const sizes = new Int32Array(ROOT + 1).fill(1);
  for (const task of order.toReversed()) sizes[parentOf(task)] += sizes[task];
  const root = tree<number>().separation(() => 1)(
    hierarchy(ROOT, (task) => largestInTheMiddle(branches[task], sizes)),
  );

  const rows: { task: number; x: number }[][] = [];
  for (const { data, depth, x } of root.descendants().slice(1))
    (rows[depth - 1] ??= []).push({ task: data, x });
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const width = size.width - 2 * MARGIN.x;
  const height = size.height - MARGIN.top - MARGIN.bottom;
  const radius = Math.max(1.4, Math.min(4.5, Math.sqrt((width * height) / edges.length) / 13));
  // A graph of few rows has height to spare, and spreads its dots further.
  const pitch = Math.max(
    radius * 2 + 2.5,
    Math.min(24, Math.sqrt((width * height) / (edges.length * rows.length))),
  );
  // A row too full for one line becomes a band of staggered lines.
  const lines = rows.map((row) => Math.ceil((row.length * pitch) / width));
  const extraLines = lines.reduce((sum, count) => sum + count - 1, 0);
  const lineHeight = Math.min(pitch, (height * 0.6) / Math.max(1, extraLines));
  const rowHeight = Math.min(
    MAX_ROW_HEIGHT,
    (height - extraLines * lineHeight) / Math.max(1, rows.length - 1),
  );

  const points: Point[] = [];
  let y = MARGIN.top + (height - extraLines * lineHeight - rowHeight * (rows.length - 1)) / 2;
  rows.forEach((row, depth) => {
    const xs = spread(
      row.map(({ x }) => x * width),
      width,
      Math.min(pitch * 2.2, width / row.length),
    );
    row.forEach(
      ({ task }, index) =>
        (points[task] = { x: MARGIN.x + xs[index], y: y + (index % lines[depth]) * lineHeight }),
    );
    y += rowHeight + (lines[depth] - 1) * lineHeight;
  });
  return { points, trunks, radius, rowHeight, widest };
}

function largestInTheMiddle(tasks: number[], sizes: Int32Array): number[] {
  const sorted = tasks.toSorted((a, b) => sizes[a] - sizes[b]);
  return [
    ...sorted.filter((_, index) => index % 2 === 0),
    ...sorted.filter((_, index) => index % 2 === 1).reverse(),
  ];
}

/** Moves ascending positions apart until they are `gap` from each other, within `width`. */
function spread(positions: number[], width: number, gap: number): number[] {
  const last = positions.length - 1;
  const pushedRight = [...positions];
  const pushedLeft = [...positions];
  for (let index = 1; index <= last; index++) {
    pushedRight[index] = Math.max(pushedRight[index], pushedRight[index - 1] + gap);
    pushedLeft[last - index] = Math.min(pushedLeft[last - index], pushedLeft[last - index + 1] - gap);
  }
  return positions.map((_, index) =>
    Math.max(
      index * gap,
      Math.min(width - (last - index) * gap, (pushedLeft[index] + pushedRight[index]) / 2),
    ),
  );
}
