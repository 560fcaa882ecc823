import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from './marks.js';

/** A point of the fitted drawing is shown at `x + scaleX × point.x`, and likewise for y. */
export interface View extends Point {
  scaleX: number;
  scaleY: number;
}

export interface Camera {
  view: View;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
  reset: () => void;
}

const FITTED: View = { x: 0, y: 0, scaleX: 1, scaleY: 1 };

export function project({ x, y, scaleX, scaleY }: View, point: Point): Point {
  return { x: x + scaleX * point.x, y: y + scaleY * point.y };
}

/** Dragging, the wheel and pinching. Past `maxScaleY` only the width grows, which keeps a map's rows together. */
export function useCamera(
  element: RefObject<SVGSVGElement | null>,
  maxScale: number,
  maxScaleY: number,
): Camera {
  const [view, setView] = useState(FITTED);
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(4), []);
  const surface = (): ReturnType<typeof select<SVGSVGElement, unknown>> => select(element.current!);

  useLayoutEffect(() => {
    let last = zoomIdentity;
    let y = 0;
    behaviour
      .scaleExtent([0.5, maxScale])
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        const scaleY = Math.min(transform.k, maxScaleY);
        const growth = transform.k / last.k;
        if (transform === zoomIdentity) y = 0;
        else if (Math.abs(growth - 1) < 1e-9) y += transform.y - last.y;
        else {
          const still = (transform.y - growth * last.y) / (1 - growth);
          y = still - ((still - y) * scaleY) / Math.min(last.k, maxScaleY);
        }
        last = transform;
        setView({ x: transform.x, y, scaleX: transform.k, scaleY });
      });
    surface().call(behaviour).on('dblclick.zoom', null);
    behaviour.transform(surface(), zoomIdentity);
  }, [maxScale, maxScaleY]);

  return {
    view,
    zoomBy: (factor) => behaviour.scaleBy(surface(), factor),
    panBy: (x, y) => behaviour.translateBy(surface(), x / view.scaleX, y / view.scaleX),
    reset: () => behaviour.transform(surface(), zoomIdentity),
  };
}
