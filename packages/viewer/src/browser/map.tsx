import type { Edge } from '@factotum/graph';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeLabels, type Dot } from './map-labels.js';
import type { MapLayout } from './map-layout.js';
import { classes, standsOut, taskAttributes, type Point, type Scene, type Size } from './marks.js';
import { project, type View } from './use-camera.js';

/** More edges than this are a grey wash, and slow to paint: then only the selected task shows all of its own. */
const MAX_BACKGROUND_EDGES = 1000;
/** Zoomed in further, the ends of most edges are out of sight. */
const MAX_BACKGROUND_SCALE = 2;

interface MapProps {
  scene: Scene;
  layout: MapLayout;
  view: View;
  size: Size;
  hovered?: number;
}

/** Each task as a dot. Dots and labels keep their size as the map is zoomed, so more labels find room. */
export function GraphMap({ scene, layout, view, size, hovered }: MapProps): VNode {
  const { graph, shape, pathBefore, selected, weights, matches } = scene;
  const curves = (edges: Edge[]): string =>
    edges.map(({ from, to }) => curve(layout.points[to], layout.points[from])).join('');
  const background = useMemo(() => {
    const all = graph.edges.flat();
    const others = all.filter((edge) => layout.trunks[edge.from] !== edge);
    return {
      omitted: others.length > MAX_BACKGROUND_EDGES,
      others: others.length > MAX_BACKGROUND_EDGES ? '' : curves(others),
      trunks: byKind(layout.trunks.filter((edge) => edge !== undefined)).map(([kind, edges]) => [
        kind,
        curves(edges),
      ]),
      cycles: curves(all.filter(shape.onCycle)),
    };
  }, [layout]);

  const { dots, drawn } = useMemo(() => {
    const heft = weights ?? shape.awaitedBy.map((edges) => edges.length);
    const heaviest = heft.reduce((most, weight) => Math.max(most, weight), 0) || 1;
    const smallest = Math.min(4.5, layout.radius * Math.sqrt(view.scaleX));
    const dots = layout.points
      .map((point, task): Dot => {
        const radius = smallest * (0.8 + 1.1 * Math.sqrt(heft[task] / heaviest));
        return {
          ...project(view, point),
          task,
          radius: standsOut(scene, task) ? Math.max(radius, 4) : radius,
        };
      })
      .filter(({ x, y }) => x > -10 && y > -10 && x < size.width + 10 && y < size.height + 10);
    const front = (dot: Dot): number =>
      Number(standsOut(scene, dot.task)) + 2 * Number(dot.task === selected);
    const drawn = dots
      .toSorted((a, b) => front(a) - front(b))
      .map(({ task, x, y, radius }) => (
        <circle key={task} {...taskAttributes(scene, task)} cx={x} cy={y} r={radius} />
      ));
    return { dots, drawn: <g>{drawn}</g> };
  }, [scene, layout, view]);

  const mainOnly = background.omitted || (background.others !== '' && view.scaleX > MAX_BACKGROUND_SCALE);
  const pathEdges = [...pathBefore].flatMap(([task, before]) =>
    graph.edges[task].filter(({ to }) => to === before),
  );
  const touched = selected === undefined ? [] : [...graph.edges[selected], ...shape.awaitedBy[selected]];
  return (
    <>
      <g transform={`translate(${view.x} ${view.y}) scale(${view.scaleX} ${view.scaleY})`}>
        <g class={classes({ faded: selected !== undefined || matches })}>
          {!mainOnly && <path class="edge other" d={background.others} />}
          {background.trunks.map(([kind, route]) => (
            <path class={`edge trunk ${kind}`} d={route} />
          ))}
          <path class="edge cycle" d={background.cycles} />
          <path class="edge critical" d={curves(pathEdges)} />
        </g>
        {byKind(touched).map(([kind, edges]) => (
          <path class={`edge touched ${kind}`} d={curves(edges)} />
        ))}
      </g>
      {drawn}
      {mainOnly && (
        <text class="hint" x={14} y={size.height - 8} aria-hidden="true">
          Only the main edges are drawn. Select a dot to see all of its own.
        </text>
      )}
      <g aria-hidden="true">
        {placeLabels(scene, dots, size, hovered).map(({ task, text, wanted, x, y, width, height }) => (
          <g
            key={task}
            data-task={task}
            class={classes({
              label: true,
              wanted,
              critical: pathBefore.has(task),
              cycle: shape.inCycle(task),
              chosen: task === selected,
              hovered: task === hovered,
            })}
            transform={`translate(${x} ${y})`}
          >
            {wanted && <rect width={width} height={height} rx={5} />}
            <text x={width / 2} y={height / 2 + 4}>
              {text}
            </text>
          </g>
        ))}
      </g>
    </>
  );
}

function byKind(edges: Edge[]): [string, Edge[]][] {
  return ['required', 'optional', 'before'].map((kind) => [kind, edges.filter((edge) => edge.kind === kind)]);
}

function curve(from: Point, to: Point): string {
  const [x1, y1, x2, y2, middle] = [from.x, from.y, to.x, to.y, (from.y + to.y) / 2].map((value) =>
    value.toFixed(2),
  );
  // An edge that climbs closes a cycle. It bows outwards, so as not to lie on its opposite.
  if (to.y <= from.y) return `M${x1} ${y1}Q${Math.max(from.x, to.x) + 24} ${middle} ${x2} ${y2}`;
  return `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}`;
}
