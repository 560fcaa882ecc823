// No stand-in can guess what a body compares a reference with. So a copy of it runs, which reports each comparison.
import { labelOf, targetOf } from './references.js';
import type { Body } from './rehearsal.js';
import { Watcher } from './watcher.js';
import { Writer } from './writer.js';

/** Gives the label of a reference that the body, or a helper of it, compares with anything but `undefined`. */
export function findCompared(body: Body): string | undefined {
  let label: string | undefined;
  const watcher = new Watcher((compared) => {
    for (const value of Array.isArray(compared) ? compared : [compared]) {
      const target = targetOf<{ label: string }>(value);
      if (target) label ??= labelOf(target);
    }
    return compared;
  });
  const writer = new Writer();
  try {
    writer.write((scope) => watcher.watch(body)(writer, writer.inputs(scope)));
  } catch {
    // The body itself has passed, so this is something that only a copy cannot do.
  }
  return label;
}
