import { buildPlan } from '@factotum/graph';
import { Scheduler } from '@factotum/runtime/scheduler';
import { recordTrace } from '@factotum/runtime/trace';
import { analyse, readTrace } from '@factotum/viewer';

/**
 * The text of a trace, recorded on a virtual clock with one thread.
 * A task is `{ block, wait, requires, follows, fails, …settings }`. Recording stops at the time `until`.
 */
export async function simulateTrace(tasks, { concurrency, until = Infinity, of } = {}) {
  const named = (names = []) => names.map((name) => ({ name }));
  const { plan } = buildPlan(
    Object.entries(tasks).map(([name, { requires, follows }]) => ({
      name,
      dependencies: named(requires),
      optionalDependencies: named(follows),
    })),
  );
  let now = 0;
  const trace = recordTrace({ now: () => now, of, logFailures: false });
  const emit = (type, task, error) => trace.onEvent({ type, name: plan.names[task], error });
  const specs = plan.names.map((name) => tasks[name]);
  const timers = [];
  const end = (task) => {
    const outcome = specs[task].fails ? 'fail' : 'finish';
    emit(outcome, task, specs[task].fails);
    scheduler.finish(task, outcome === 'finish');
  };
  const scheduler = new Scheduler(plan, {
    concurrency,
    skip: (task) => emit('skip', task),
    start(task) {
      const { block = 0, wait = 0 } = specs[task];
      emit('start', task);
      emit('loaded', task);
      now += block;
      emit('returned', task);
      if (wait > 0) timers.push({ task, due: now + wait });
      else end(task);
    },
  });
  trace.onEvent({ type: 'plan', plan: { ...plan, tasks: specs } });
  scheduler.run([...specs.keys()].filter((task) => specs[task].phase !== 'lazy'));
  while (timers.length > 0 && now < until) {
    const { task, due } = timers.sort((a, b) => a.due - b.due).shift();
    now = await Promise.resolve(Math.min(until, Math.max(now, due)));
    if (now < until) end(task);
  }
  return withoutStalls(trace);
}

/** On a virtual clock nothing works after an await, which the trace cannot know by itself. */
export function withoutStalls(trace) {
  const file = trace.toJSON();
  if (file.factotum.of !== undefined) return JSON.stringify(file);
  const blocks = file.traceEvents.filter(({ name, cat }) => cat === 'part' && name === 'blocking');
  blocks.sort((a, b) => a.ts - b.ts || a.dur - b.dur).push({ ts: 1e9 });
  const lulls = blocks.map(({ ts: end }, index) => {
    const { ts = 0, dur = 0 } = blocks[index - 1] ?? {};
    return { start: ts + dur, end, idle: end - ts - dur };
  });
  Object.assign(file.factotum, { thread: 'watched', lulls: lulls.filter(({ idle }) => idle > 0) });
  return JSON.stringify(file);
}

export async function simulateReport(tasks, options) {
  return analyse(readTrace(await simulateTrace(tasks, options), 'trace.json').launch);
}

export const SERVICE = {
  Config: { block: 2, wait: 18 },
  Database: { requires: ['Config'], wait: 100 },
  Cache: { requires: ['Config'], wait: 30 },
  Server: { requires: ['Database'], follows: ['Cache'], wait: 10 },
  Warmup: { requires: ['Server'], phase: 'deferred', wait: 500 },
  Pdf: { phase: 'lazy' },
};
