// What a task has not undone when it closed. In a new process it would be gone, so a hot restart must not keep it.
import type { Handle } from './handles.js';
import { callbacksIn, type Callbacks } from './state/callbacks.js';
import { closureOf, codeOf, isTaskClass, ownScripts, type Closure } from './state/contents.js';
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

/** Something that would go on being called, in what stays up. */
export interface Leftover {
  /** The survivor that has it. */
  holder: string;
  /** The object in which it is. */
  place: object;
  reason: string;
}

/** Says who still holds a function of the old code, such as a listener or a route, and so would go on calling it. */
export function findHeldCode(old: OldCode[], survivors: Survivors): Leftover | undefined {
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
  const found = snapshotOf(survivors, named).find(isOld);
  if (!found) return undefined;
  const reason = `${found.root} held a function of ${source!.name} that no cleanup had removed`;
  return { holder: found.root, place: found.object, reason };
}

/**
 * Finds a callback that a result has been given since its task came up, and that the closed tasks can have made:
 * with a library, as middleware is made, or with one of the modules in `usable`.
 */
export function findAddedCallback(
  results: Survivors,
  first: Map<string, Callbacks>,
  usable: OldCode[],
): Leftover | undefined {
  const scripts = new Set(usable.map(({ sample }) => closureOf(sample).script));
  const mayBeTheirs = ({ script }: Closure): boolean => scripts.has(script) || !ownScripts.has(script);
  for (const [holder, result] of results) {
    const [place] =
      [...callbacksIn(result)].find(
        ([entry, callback]) => first.get(holder)?.has(entry) === false && mayBeTheirs(closureOf(callback)),
      ) ?? [];
    if (place) return { holder, place, reason: `${holder} held a callback that no cleanup had removed` };
  }
  return undefined;
}

/** Whether a holder has it again after its own restart, as when its result is made as its module loads. */
export function hasSurvived({ holder, place }: Leftover, result: unknown, old: OldCode[]): boolean {
  const named = old.map(({ code }) => code).join(' ');
  const isPlace = (value: unknown): boolean => value === place;
  return callbacksIn(result).has(place) || !!snapshotOf([[holder, [result]]], named).find(isPlace);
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
