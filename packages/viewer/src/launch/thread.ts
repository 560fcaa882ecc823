import { AT_ONCE, type TracedHolder } from '@factotum/runtime/trace/format';
import { bisector, group } from 'd3-array';
import {
  joined,
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Launch,
  type Part,
  type Span,
} from './launch.js';

/** A time for which the thread was held. */
export type Hold = Span & TracedHolder;

/** A shorter time than this, in milliseconds, that a task's callback runs on after its end is the launcher's own step. */
const TRIFLE = 0.3;
/** After a stall, a browser may draw and collect garbage before it calls what was due: for a frame, or a share of a long stall. */
const DRAWING = { time: 17, share: 0.25 };

/** A task's events say only when it was under way. This cuts out of that the times for which it held the thread. */
export function addHolds(launch: Launch, holds: Hold[]): void {
  const exact = launch.thread === 'measured';
  const held = (hold: Hold): Part => {
    const { start, end } = hold;
    return {
      name: exact ? 'blocking' : 'stalled',
      start,
      end,
      holds: true,
      import: hold.import,
      request: requestOf(hold),
    };
  };
  for (const { start, end, import: index } of holds) {
    if (index !== undefined) launch.imports[index].spans.push({ start, end });
  }
  const causes = launch.tasks.flatMap(({ undeclared = [] }) => undeclared.flatMap(({ causes }) => causes));
  const endsWaitAt = new Set(causes.map(({ at }) => at));
  for (const [index, own] of group(holds, ({ task }) => task)) {
    if (index === undefined) {
      launch.others = own.map(held);
      continue;
    }
    const task = launch.tasks[index];
    for (const run of [task.ahead, task.run]) {
      if (run)
        run.parts = run.parts
          .flatMap((part) => endPause(part, holds))
          .flatMap((part) => split(part, own, exact));
    }
    const from = task.run?.end ?? Infinity;
    const until = task.episodes?.find(({ name }) => name !== 'cleanup')?.start ?? Infinity;
    const later = own
      .map((hold) => held({ ...hold, start: Math.max(hold.start, from), end: Math.min(hold.end, until) }))
      .filter((part) => lengthOf(part) >= (endsWaitAt.has(part.start) ? 0 : TRIFLE));
    if (later.length > 0) task.background = later;
  }
}

function requestOf({ start, since, due, notBefore = due, orLater }: Hold): Part['request'] {
  if (since === undefined || due === AT_ONCE) return undefined;
  return { start: since, end: Math.min(due ?? start, start), notBefore, orLater };
}

/** The timer of a retry is the launcher's, so it is the last callback of anyone's that tells when the pause was over. */
function endPause(part: Part, holds: Hold[]): Part[] {
  if (part.name !== 'pausing') return [part];
  const { due = 0 } = holds[bisector((hold: Hold) => hold.start).left(holds, part.end) - 1] ?? {};
  if (due <= part.start || due >= part.end) return [part];
  return [
    { ...part, end: due, doubt: 0 },
    { name: 'queued', start: due, end: part.end },
  ];
}

function split(part: Part, holds: Hold[], exact: boolean): Part[] {
  const pieces: Part[] = [];
  let at = part.start;
  const add = (end: number, piece: Omit<Part, 'start' | 'end'>): void => {
    const last = pieces.at(-1);
    if (last?.holds && piece.holds && last.name === piece.name && last.import === piece.import)
      last.end = end;
    else pieces.push({ ...piece, start: at, end });
    at = end;
  };
  const heldName = exact ? (part.name === 'loading' ? 'loading' : 'blocking') : 'stalled';
  for (
    let next = bisector((hold: Hold) => hold.end).right(holds, at);
    holds[next]?.start < part.end;
    next++
  ) {
    const { start, end, due, notBefore, import: index } = holds[next];
    const request = requestOf(holds[next]);
    if (start > at && due === AT_ONCE && !part.holds) add(start, { name: 'queued', isStep: true });
    else if (start > at && due !== undefined && !part.holds) {
      // A timer's own time is known, however late the thread came free.
      const known = notBefore === undefined ? { doubt: 0 } : { notBefore };
      add(Math.max(at, Math.min(due, start)), { ...part, ...known, request, resumedAt: start });
      if (start > at) add(start, { name: 'queued' });
    } else if (start > at)
      add(start, { ...part, request, ...(exact && !request && { isUnexplained: true }) });
    if (end <= at) continue;
    add(Math.min(end, part.end), { name: part.holds ? part.name : heldName, holds: true, import: index });
  }
  // The launcher learns of a task's end some promise steps after its last work.
  const isTail = exact && !part.holds && pieces.length > 0 && part.end - at < NOTICEABLE;
  if (at < part.end || pieces.length === 0) add(part.end, isTail ? { name: 'queued', isStep: true } : part);
  return pieces;
}

/**
 * A wait that ended just as the thread came free may have been over at any time while it was busy.
 * `neverIdle` are the spans in which a gap between holds came only of a busy machine.
 */
export function addDoubts({ tasks, others, thread }: Launch, neverIdle: Span[]): void {
  const parts = tasks.flatMap(partsOf);
  // Only a measured thread's short holds are known to follow each other without a pause.
  const shortest = thread === 'measured' ? 0 : NOTICEABLE;
  const holds = [...parts, ...others].filter((part) => part.holds && lengthOf(part) >= shortest);
  const busy = joined([...holds, ...neverIdle], NOTICEABLE);
  const byStart = bisector((span: Span) => span.start);
  const lagAfter = (stretch: Span): number =>
    thread === 'watched' ? Math.max(DRAWING.time, lengthOf(stretch) * DRAWING.share) : 2 * NOTICEABLE;
  const doubtIn = ({ start, end }: Span, notBefore = 0): number => {
    const stretch = busy[byStart.left(busy, end) - 1] as Span | undefined;
    if (!stretch || stretch.end <= start || end - stretch.end > lagAfter(stretch)) return 0;
    return Math.max(0, end - Math.max(stretch.start, start, notBefore));
  };
  for (const part of parts) {
    if (part.request) part.request.doubt = doubtIn(part.request, part.request.notBefore);
    if (part.holds || part.name === 'queued' || part.doubt !== undefined) continue;
    // A stall that is nobody's may be this very task's, in the midst of what looks like one wait.
    const unknown = thread === 'watched' ? timeWithin(others, part) : 0;
    part.doubt = Math.max(unknown, doubtIn(part, part.notBefore));
  }
}
