import { planLaunch } from '@factotum/compiler/plan/index';
import { FactotumLauncher, Launcher } from '@factotum/runtime';
import { streamed } from '@factotum/runtime/streaming';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { declareTask } from '../../../compiler/test/support/declare-task.js';

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const never = () => new Promise(() => {});

export const throwing = (error) => () => {
  throw error;
};

/** Runs each test on virtual time with a silent console, and fails it if it leaves a timer. */
export function useVirtualTime() {
  beforeEach(() => {
    vi.useFakeTimers({ now: 0 });
    globalThis[Symbol.for('factotum.declared')]?.clear();
    vi.spyOn(console, 'error').mockImplementation(() => {});
    vi.spyOn(console, 'warn').mockImplementation(() => {});
  });
  afterEach(() => {
    const timers = vi.getTimerCount();
    vi.useRealTimers();
    vi.restoreAllMocks();
    expect(timers, 'timers left').toBe(0);
  });
}

/** Lets time pass until the promise settles, and gives what it gives. */
export async function elapse(promise) {
  let settled = false;
  const watched = promise.finally(() => (settled = true));
  watched.catch(() => {});
  for (await vi.advanceTimersByTimeAsync(0); !settled; await vi.advanceTimersByTimeAsync(0)) {
    if (vi.getTimerCount() === 0) throw new Error('The promise can never settle.');
    await vi.advanceTimersToNextTimerAsync();
  }
  return watched;
}

/** The error with which a promise rejects. */
export const rejection = (promise) =>
  elapse(
    promise.then(
      () => expect.unreachable('It resolved.'),
      (error) => error,
    ),
  );

/**
 * A graph as the compiler plans it, from `{ Name: spec }`. A spec has `@Launcher`'s options, and may have `ms` (how long
 * the task takes), `onLaunch`, `shouldLaunch`, `onShutdown`, `loading` and `entry`. Each step of a task is added to `log`.
 * `streaming` makes loading streamed: it takes the names, and gives them in the order in which to load.
 */
export function defineGraph(specs, log = [], streaming = undefined) {
  const specOf = new Map(Array.isArray(specs) ? specs : Object.entries(specs));
  const classes = Object.create(null);
  const decorate = new Map();
  const declarations = [...specOf].map(([name, spec]) => {
    const { ms, onLaunch = () => name.toLowerCase(), shouldLaunch, onShutdown, ...info } = spec;
    classes[name] = class {
      shouldLaunch = shouldLaunch;
      onLaunch(context) {
        log.push(`start ${name}`);
        if (ms === undefined) return onLaunch.call(this, context);
        return sleep(ms).then(() => {
          log.push(`end ${name}`);
          return onLaunch.call(this, context);
        });
      }
      onShutdown() {
        log.push(`stop ${name}`);
        return onShutdown?.call(this);
      }
    };
    decorate.set(name, () => Launcher({ launchName: name, ...info })(classes[name]));
    // As the plugins leave a class whose options are certain.
    if (spec.entry?.taskClass) spec.entry.taskClass.factotumName = name;
    return declareTask(name, info);
  });
  const { launchPlan, diagnostics } = planLaunch(declarations);
  expect(diagnostics).toEqual([]);
  // A gated task's file runs only when it is loaded.
  for (const { declaration, gates } of launchPlan.tasks)
    if (gates.length === 0) decorate.get(declaration.name)();

  const loaded = [];
  function entryOf({ declaration: { name }, phase, gates, inStartup }) {
    const spec = specOf.get(name);
    async function load() {
      loaded.push(name);
      if (spec.loading) await spec.loading();
      if (gates.length > 0) decorate.get(name)();
      return classes[name];
    }
    const {
      timeout,
      retries,
      retryDelay,
      shutdownTimeout,
      critical,
      optionalDependencies,
      before,
      gate,
      priority,
    } = spec;
    return {
      ...(inStartup && !streaming ? { taskClass: classes[name] } : { load }),
      phase: phase === 'startup' ? undefined : phase,
      gates: gates.length > 0 ? gates : undefined,
      ...{ timeout, retries, retryDelay, shutdownTimeout, critical },
      declared: { optionalDependencies, before, gate, priority, phase: spec.phase },
      ...spec.entry,
    };
  }
  const { names, requires, follows } = launchPlan.plan;
  const graph = () => ({
    format: 2,
    streaming: streaming && streamed(streaming(names).map((name) => names.indexOf(name))),
    ...structuredClone({ names, requires, follows }),
    tasks: launchPlan.tasks.map(entryOf),
  });
  return { graph, classes, log, loaded };
}

/** `defineGraph`, with a launcher of that graph. */
export function createApp(specs, options, streaming) {
  const app = defineGraph(specs, [], streaming);
  const launcher = new FactotumLauncher(options);
  launcher.register(app.graph);
  return { ...app, launcher };
}
