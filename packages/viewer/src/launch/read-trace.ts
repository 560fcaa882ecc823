import type { Diagnostic, Edge, EdgeKind } from '@factotum/graph';
import { TRACE_VERSION, type ChromeEvent } from '@factotum/runtime/trace/format';
import * as v from 'valibot';
import { ViewerCode } from '../codes.js';
import type { Launch, LaunchTask } from './launch.js';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

const Versioned = v.object({ factotum: v.object({ version: v.pipe(index, v.minValue(1)) }) });

const Task = v.object({
  name: v.string(),
  requires: v.array(index),
  follows: v.array(index),
  status: v.picklist(['finished', 'failed', 'skipped', 'cancelled', 'running', 'unstarted']),
  attempts: index,
  error: v.optional(v.string()),
  phase: v.optional(v.picklist(['startup', 'deferred', 'lazy'])),
  gates: v.optional(v.array(v.string())),
  critical: v.optional(v.boolean()),
  location: v.optional(v.object({ file: v.string(), line: index, column: index })),
});

const span = { tid: index, ts: time, dur: v.optional(time, 0) };
const Event = v.variant('cat', [
  v.object({ ...span, cat: v.literal('task') }),
  v.object({
    ...span,
    cat: v.literal('part'),
    name: v.picklist(['loading', 'blocking', 'waiting', 'pausing']),
  }),
]);

/** Most events are for other viewers: labels, arrows, and whatever another tool has added. */
function isTiming(event: unknown): boolean {
  const { cat, ph } = (event ?? {}) as Partial<ChromeEvent>;
  return (cat === 'task' || cat === 'part') && (ph === 'X' || ph === 'i');
}

const File = v.object({
  traceEvents: v.array(
    v.pipe(
      v.unknown(),
      v.transform((event) => (isTiming(event) ? event : null)),
      v.nullable(Event),
    ),
  ),
  factotum: v.object({
    origin: v.string(),
    of: v.optional(v.pipe(v.string(), v.regex(/^\P{Cc}+$/u))),
    tasks: v.array(Task),
  }),
});

export type TraceResult = { ok: true; launch: Launch } | { ok: false; diagnostics: Diagnostic[] };

/** Reads what `JSON.stringify(trace)` wrote. `file` only names it in errors. */
export function readTrace(text: string, file: string): TraceResult {
  const refuse = (code: string, problem: string, fix: string): TraceResult => {
    return { ok: false, diagnostics: [{ code, message: `${file} ${problem}`, places: [], fix }] };
  };
  const notATrace = (reason: string): TraceResult =>
    refuse(
      ViewerCode.NotATrace,
      `is not a Factotum trace: ${reason}`,
      "Record one with `recordTrace()` from 'factotum/trace', and save `JSON.stringify(trace)` as UTF-8.",
    );

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return notATrace(text.trim() === '' ? 'it is empty' : `it is not JSON (${(error as Error).message})`);
  }
  if (!v.is(Versioned, json)) return notATrace('it has no "factotum" field with a version');
  if (json.factotum.version > TRACE_VERSION) {
    const problem = `has trace format ${json.factotum.version}, and this release reads up to ${TRACE_VERSION}`;
    return refuse(
      ViewerCode.NewerTrace,
      problem,
      'Use the release of Factotum that recorded it, or a later one.',
    );
  }
  const parsed = v.safeParse(File, json, { abortEarly: true });
  if (!parsed.success) return notATrace(`${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);

  const { traceEvents, factotum } = parsed.output;
  const tasks: LaunchTask[] = [];
  const edges: Edge[][] = [];
  for (const [from, { requires, follows, ...task }] of factotum.tasks.entries()) {
    const kinds = new Map<number, EdgeKind>(requires.map((to) => [to, 'required']));
    for (const to of follows) if (!kinds.has(to)) kinds.set(to, 'optional');
    const stray = [...kinds.keys()].find((to) => to >= factotum.tasks.length || to === from);
    if (stray !== undefined) return notATrace(`factotum.tasks.${from} cannot wait for task ${stray}`);
    tasks.push(task);
    edges.push([...kinds].map(([to, kind]) => ({ from, to, kind })));
  }

  const events = traceEvents.filter((event) => event !== null);
  const origin = events.reduce((earliest, { ts }) => Math.min(earliest, ts), Infinity);
  for (const event of events) {
    const task = tasks[event.tid - 1] as LaunchTask | undefined;
    if (!task) return notATrace(`traceEvents.${traceEvents.indexOf(event)} belongs to no task`);
    const times = { start: (event.ts - origin) / 1000, end: (event.ts + event.dur - origin) / 1000 };
    task.run ??= { ...times, parts: [] };
    if (event.cat === 'task') Object.assign(task.run, times);
    else task.run.parts.push({ name: event.name, ...times });
  }
  for (const { run } of tasks) run?.parts.sort((a, b) => a.start - b.start || a.end - b.end);
  const beganAfter = factotum.origin === 'process' && events.length > 0 ? origin / 1000 : undefined;
  return { ok: true, launch: { tasks, edges, beganAfter, of: factotum.of } };
}
