import type { ChromeEvent } from './format.js';
import type { TaskHistory } from './history.js';

const pid = 1;

/** Each task as a row: one event that spans it, its parts inside, and an arrow from each task that it waited for. */
export function chromeEvents(histories: readonly TaskHistory[]): ChromeEvent[] {
  const label = (name: string, tid: number, args: ChromeEvent['args']): ChromeEvent => {
    return { name, cat: '__metadata', ph: 'M', pid, tid, ts: 0, args };
  };
  const events = [label('process_name', 0, { name: 'Factotum' })];
  let arrows = 0;

  histories.forEach(({ task, parts, endedAt, shutdown }, index) => {
    const { name, status, attempts, error } = task;
    const tid = index + 1;
    const span = (name: string, cat: string, ts: number, end: number, args?: ChromeEvent['args']): void => {
      events.push({ name, cat, ph: 'X', pid, tid, ts, dur: end - ts, args });
    };
    if (parts.length === 0 && endedAt === undefined) return;
    events.push(label('thread_name', tid, { name }));
    if (endedAt !== undefined) {
      events.push({ name, cat: 'task', ph: 'i', pid, tid, ts: endedAt, args: { status } });
      return;
    }
    const { start } = parts[0];
    span(name, 'task', start, parts[parts.length - 1].end, { status, attempts, error });
    for (const part of parts) span(part.name, 'part', part.start, part.end);
    if (shutdown) span('shutdown', 'shutdown', shutdown.start, shutdown.end);

    for (const dependency of [...task.requires, ...task.follows]) {
      const last = histories[dependency].parts.slice(-1)[0];
      if (!last || last.end > start) continue;
      // DevTools ties each end of an arrow to the event with the same category, row and start.
      const arrow = { name: 'dependency', cat: 'part', pid, id: ++arrows };
      events.push(
        { ...arrow, ph: 's', tid: dependency + 1, ts: last.start },
        { ...arrow, ph: 'f', bp: 'e', tid, ts: start },
      );
    }
  });
  return events;
}
