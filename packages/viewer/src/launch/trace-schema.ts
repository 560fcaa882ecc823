import type { ChromeEvent } from '@factotum/runtime/trace/format';
import * as v from 'valibot';

// Format 2 only adds to format 1, so one schema reads both.

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const status = v.picklist(['finished', 'failed', 'skipped', 'cancelled', 'running', 'unstarted']);

export const Versioned = v.object({ factotum: v.object({ version: v.pipe(index, v.minValue(1)) }) });

const Task = v.object({
  name: v.string(),
  requires: v.array(index),
  follows: v.array(index),
  status,
  attempts: index,
  error: v.optional(v.string()),
  phase: v.optional(v.picklist(['startup', 'deferred', 'lazy'])),
  gates: v.optional(v.array(v.string())),
  critical: v.optional(v.boolean()),
  location: v.optional(v.object({ file: v.string(), line: index, column: index })),
  reason: v.optional(v.picklist(['declined', 'dependency', 'stopped'])),
  cause: v.optional(index),
  asks: v.optional(v.array(v.object({ task: index, start: time, end: v.optional(time) }))),
  lateAwaits: v.optional(v.array(v.object({ at: time, settled: time }))),
  importsTasks: v.optional(v.array(index)),
  importedBy: v.optional(v.string()),
  bundledIn: v.optional(v.string()),
});

const span = { tid: index, ts: time, dur: v.optional(time, 0) };
const Event = v.variant('cat', [
  v.object({ ...span, cat: v.picklist(['task', 'ahead']) }),
  v.object({
    ...span,
    cat: v.literal('part'),
    name: v.picklist(['loading', 'blocking', 'waiting', 'pausing']),
  }),
  v.object({
    ...span,
    cat: v.picklist(['episode', 'shutdown']),
    name: v.picklist(['died', 'closing', 'restart', 'cleanup', 'shutdown']),
    args: v.optional(v.object({ status: v.optional(status, 'finished'), error: v.optional(v.string()) }), {}),
  }),
  v.object({
    ...span,
    cat: v.literal('thread'),
    args: v.object({
      task: v.optional(index),
      import: v.optional(index),
      due: v.optional(time),
      notBefore: v.optional(time),
      since: v.optional(time),
      orLater: v.optional(v.boolean()),
      woken: v.optional(v.boolean()),
      repeats: v.optional(v.boolean()),
      behind: v.optional(time),
    }),
  }),
]);

const TIMED: unknown[] = ['task', 'ahead', 'part', 'episode', 'shutdown', 'thread'];

/** Most events are for other viewers: labels, arrows, and whatever another tool has added. */
function isTiming(event: unknown): boolean {
  const { cat, ph } = (event ?? {}) as Partial<ChromeEvent>;
  return TIMED.includes(cat) && (ph === 'X' || ph === 'i');
}

export const File = v.object({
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
    thread: v.optional(v.picklist(['measured', 'watched'])),
    lulls: v.optional(v.array(v.object({ start: time, end: time, idle: time })), []),
    syncWaits: v.optional(v.array(v.object({ task: v.optional(index), start: time, end: time })), []),
    busy: v.optional(v.array(v.object({ start: time, end: time }))),
    unanswered: v.optional(v.array(v.object({ task: v.optional(index), start: time })), []),
    launchAllAt: v.optional(time),
    tasks: v.array(Task),
    imports: v.optional(
      v.array(
        v.object({
          name: v.string(),
          through: v.optional(v.string()),
          tasks: v.array(index),
          app: v.boolean(),
          unclaimed: v.optional(v.boolean()),
          bundle: v.optional(v.boolean()),
          bundled: v.optional(v.boolean()),
        }),
      ),
      [],
    ),
  }),
});

export type CheckedTrace = v.InferOutput<typeof File>;

/** Describes the first index that leads nowhere. */
export function strayReferenceOf({
  traceEvents,
  factotum: { tasks, imports },
}: CheckedTrace): string | undefined {
  const isStray = (task: number | undefined): boolean => task !== undefined && task >= tasks.length;
  for (const [from, { requires, follows, cause, asks = [], importsTasks = [] }] of tasks.entries()) {
    const stray =
      [...requires, ...follows].find((to) => isStray(to) || to === from) ??
      [cause, ...asks.map(({ task }) => task), ...importsTasks].find(isStray);
    if (stray !== undefined) return `factotum.tasks.${from} cannot wait for task ${stray}`;
  }
  const group = imports.findIndex((group) => group.tasks.some(isStray));
  if (group >= 0) return `factotum.imports.${group} belongs to no task`;
  const event = traceEvents.findIndex((event) =>
    event?.cat === 'thread'
      ? isStray(event.args.task) || (event.args.import ?? -1) >= imports.length
      : event && (event.tid === 0 || isStray(event.tid - 1)),
  );
  return event < 0 ? undefined : `traceEvents.${event} belongs to no task`;
}
