// What a task has not undone when it closed. In a new process it would be gone, so a hot restart must not keep it.
import type { Handle } from './handles.js';
import { closureOf, codeOf, isTaskClass, ownScripts } from './state/contents.js';
import { Snapshot, type Limits } from './state/snapshot.js';

/** This search is part of each hot restart. It reads all the data, but opens only the nearest closures. */
const LIMITS: Limits = { functions: 100, values: 200_000 };

/** What stays through a hot restart, under the name that a message should give it. */
export type Survivors = [name: string, value: unknown][];

/** A module's old copy, or the class of a task that has closed. */
export interface OldCode {
  name: string;
  code: string;
  /** A function from the same evaluation of its module. */
  sample: object;
}

// A task's class is held by all who name it in their options.
const snapshotOf = (survivors: Survivors, code: string): Snapshot =>
  new Snapshot(code, LIMITS, isTaskClass).addAll(survivors);

/** Says who still holds a function of the old code, such as a listener or a route, and so would go on calling it. */
export function findHeldCode(old: OldCode[], survivors: Survivors): string | undefined {
  let source: OldCode | undefined;
  const isOld = (value: unknown): boolean => {
    if (typeof value !== 'function' || isTaskClass(value)) return false;
    const text = codeOf(value);
    source = old.find(
      ({ code, sample }) => code.includes(text) && closureOf(value).script === closureOf(sample).script,
    );
    return source !== undefined;
  };
  const named = old.map(({ code }) => code).join(' ');
  const holder = snapshotOf(survivors, named).find(isOld);
  return holder && `${holder} still holds a function of ${source!.name}, which no cleanup has removed`;
}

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
    snapshot ??= snapshotOf(survivors(), '');
    return !snapshot.find((value) => value === handle);
  });
}
