import type { Handle } from './handles.js';
import { closureOf, ownScripts } from './state/contents.js';
import { IN_CLOSURES, leadsTo } from './state/search.js';

const IN_DATA = { functions: 0, values: 200_000 };

/**
 * Of the handles that closed tasks have left open, one that does not belong to what has stayed through the hot restart,
 * as a pool's connections do.
 */
export function findLeak<Open extends { handle: Handle }>(
  open: Open[],
  survivors: () => unknown[],
): Open | undefined {
  return open.find(({ handle }) => {
    if (handle._onTimeout && ownScripts.has(closureOf(handle._onTimeout).script)) return true;
    // A library's housekeeping, which ends by itself.
    if (!handle.hasRef?.() && !handle._repeat) return false;
    const isHandle = (object: object): boolean => object === handle;
    const all = survivors();
    // Closures are slow to open, so they come second.
    return !leadsTo(all, isHandle, IN_DATA) && !all.some((one) => leadsTo([one], isHandle, IN_CLOSURES));
  });
}
