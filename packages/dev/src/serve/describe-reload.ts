import type { Reloaded } from '@factotum/runtime/hot';

const MAX_NAMES = 8;

/** The line that tells what an edit has done to the tasks. */
export function describeReload(
  {
    started = [],
    closed = [],
    down = [],
    starting = [],
    notes = [],
  }: Partial<Reloaded & { notes: string[] }>,
  ms: number,
): string {
  const done = [started.length && `Restarted ${list(started)}`, closed.length && `Closed ${list(closed)}`]
    .filter(Boolean)
    .join('. ');
  const sentences = [
    done && `${done} in ${Math.round(ms)} ms.`,
    down.length && `${list(down)} did not start.`,
    starting.length && `Waiting for ${list(starting)}.`,
    ...notes.map(
      (note) => `${note.replace(/^(?:the|something) /, (word) => word[0].toUpperCase() + word.slice(1))}.`,
    ),
  ];
  return sentences.filter(Boolean).join(' ') || 'No running task is affected.';
}

function list(names: string[]): string {
  const more = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
