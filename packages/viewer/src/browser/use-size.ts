import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from './marks.js';

/** The inner size of an element, once it is known and whenever it changes. */
export function useSize(element: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = target;
      setSize((old) =>
        width === 0 || (old?.width === width && old.height === height) ? old : { width, height },
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
