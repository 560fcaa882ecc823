import type { ChromeEvent, TracedHolder, TracedImport, TracedTask } from './format.js';
import type { Span, TaskHistory } from './history.js';
import type { Hold } from './stalls.js';

const pid = 1;

function label(name: string, tid: number, text: string): ChromeEvent {
  return { name, cat: '__metadata', ph: 'M', pid, tid, ts: 0, args: { name: text } };
}

function complete(
  name: string,
  cat: string,
  tid: number,
  span: Span,
  args?: ChromeEvent['args'],
): ChromeEvent {
  return { name, cat, ph: 'X', pid, tid, ts: span.start, dur: span.end - span.start, args };
}

/** Each task as a row: one event that spans it, its parts inside, and an arrow from each task that it waited for. */
export function taskEvents(histories: readonly TaskHistory[]): ChromeEvent[] {
  const events = [label('process_name', 0, 'Factotum')];
  let arrows = 0;

  histories.forEach(({ task, parts, endedAt, ahead, episodes }, index) => {
    const { name, status, attempts, error } = task;
    const tid = index + 1;
    if (status === 'unstarted' && !ahead) return;
    events.push(label('thread_name', tid, name));
    if (ahead) events.push(complete('loading', 'ahead', tid, ahead));
    if (endedAt !== undefined) {
      events.push({ name, cat: 'task', ph: 'i', pid, tid, ts: endedAt, args: { status } });
    } else if (parts.length > 0) {
      const run = { start: parts[0].start, end: parts[parts.length - 1].end };
      events.push(complete(name, 'task', tid, run, { status, attempts, error }));
    }
    for (const part of parts) events.push(complete(part.name, 'part', tid, part));
    for (const { name, start, end, ...outcome } of episodes) {
      events.push(complete(name, name === 'shutdown' ? name : 'episode', tid, { start, end }, outcome));
    }

    for (const dependency of parts.length > 0 ? [...task.requires, ...task.follows] : []) {
      const last = histories[dependency].parts.slice(-1)[0];
      if (!last || last.end > parts[0].start) continue;
      // DevTools ties each end of an arrow to the event with the same category, row and start.
      const arrow = { name: 'dependency', cat: 'part', pid, id: ++arrows };
      events.push(
        { ...arrow, ph: 's', tid: dependency + 1, ts: last.start },
        { ...arrow, ph: 'f', bp: 'e', tid, ts: parts[0].start },
      );
    }
  });
  return events;
}

/** One more row, which says who held the thread. */
export function threadEvents(
  holds: readonly Hold[],
  tasks: readonly TracedTask[],
  imports: readonly TracedImport[] = [],
): ChromeEvent[] {
  if (holds.length === 0) return [];
  const indexes = new Map<string | undefined, number>(tasks.map(({ name }, index) => [name, index]));
  const events = holds.map((hold) => {
    const { due, notBefore, since, orLater, woken, repeats, behind } = hold;
    const holder: TracedHolder = {
      task: indexes.get(hold.task),
      import: hold.import,
      due,
      notBefore,
      since,
      orLater,
      woken,
      repeats,
      behind,
    };
    const name = hold.import === undefined ? (hold.task ?? 'other') : `import ${imports[hold.import].name}`;
    return complete(name, 'thread', 0, hold, { ...holder });
  });
  return [label('thread_name', 0, 'The thread')].concat(events);
}
