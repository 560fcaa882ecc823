import { resultsOf } from '@factotum/runtime/hot';
import { send } from './channel.js';
import type { Handle, Run } from './handles.js';
import type { Watched } from './launchers.js';
import type { Modules } from './modules.js';
import { closureOf, ownScripts } from './state/contents.js';
import { IN_CLOSURES, leadsTo } from './state/search.js';

const CLOSING_MS = 1000;
const IN_DATA = { functions: 0, values: 200_000 };

/** Later, since a connection that has been told to close takes a moment to do so. */
export function lookForLeaksLater(
  modules: Modules,
  watched: Watched,
  ended: Set<Run>,
  taskFiles: string[],
): void {
  setTimeout(() => {
    const survivors = (): unknown[] => [...resultsOf(watched.launcher), ...modules.importedBy(taskFiles)];
    const leak = findLeak(modules.evaluator.handles.openOf(ended), survivors);
    if (!leak) return;
    watched.leak = `${leak.owner.task} left ${leak.kind} open when it closed`;
    send({ type: 'broken', reason: watched.leak });
  }, CLOSING_MS).unref();
}

/**
 * Of the handles that closed tasks have left open, one that does not belong to what has stayed through the hot restart,
 * as a pool's connections do.
 */
function findLeak<Open extends { handle: Handle }>(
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
