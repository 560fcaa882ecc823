import type { Handle } from './handles.js';
import { closureOf, isTaskClass, ownScripts } from './state/contents.js';
import { Snapshot, type Limits } from './state/snapshot.js';

/** The search reads all the data, but opens only the nearest closures. */
const LIMITS: Limits = { functions: 100, values: 200_000 };

/** What stays through a hot restart, by name. */
export type Survivors = [name: string, value: unknown][];

/** Of the handles that closed tasks have left open, one that does not belong to a survivor, as a pool's connections do. */
export function findLeak<Open extends { handle: Handle }>(
  open: Open[],
  survivors: () => Survivors,
): Open | undefined {
  let snapshot: Snapshot | undefined;
  return open.find(({ handle }) => {
    if (handle._onTimeout && ownScripts.has(closureOf(handle._onTimeout).script)) return true;
    // A library's housekeeping, which ends by itself.
    if (!handle.hasRef?.() && !handle._repeat) return false;
    snapshot ??= new Snapshot('', LIMITS, isTaskClass).addAll(survivors());
    return !snapshot.has(handle);
  });
}
