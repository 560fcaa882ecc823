import { planLaunch } from '@factotum/compiler/plan/index';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { declareTask } from '../../compiler/test/support/declare-task.js';
import { createApp, never, sleep, useVirtualTime } from './support/app.js';

useVirtualTime();

const MAX_TASKS = 8;
const nameOf = (index) => `T${index}`;
const sometimes = (arbitrary, oneIn = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const index = fc.nat(MAX_TASKS - 1);
const gate = fc.constantFrom('g', 'h');

const attempt = fc.record({
  ms: sometimes(fc.nat(30), 2),
  outcome: sometimes(fc.constantFrom('throw', 'throw', 'hang')),
  heedsSignal: fc.boolean(),
  launches: sometimes(fc.array(index, { minLength: 1, maxLength: 2 }), 5),
});
const task = fc.record({
  requires: fc.uniqueArray(index, { maxLength: 2 }),
  follows: fc.uniqueArray(index, { maxLength: 2 }),
  settings: fc.record({
    phase: sometimes(fc.constantFrom('deferred', 'lazy'), 3),
    gate: sometimes(gate, 6),
    priority: sometimes(fc.integer({ min: -2, max: 2 })),
    timeout: sometimes(fc.integer({ min: 1, max: 25 })),
    retries: sometimes(fc.nat(2)),
    retryDelay: sometimes(fc.nat(10), 2),
    critical: sometimes(fc.constant(false), 3),
  }),
  wanted: sometimes(fc.boolean(), 8),
  attempts: fc.array(attempt, { minLength: 3, maxLength: 3 }),
  hook: sometimes(fc.constantFrom('throw', 'hang', 'slow')),
});
const call = fc.record({
  at: fc.nat(60),
  method: fc.constantFrom('launchAll', 'launch', 'launch', 'open', 'open', 'settled', 'shutdown', 'abort'),
  target: index,
  gate,
});
const scenario = fc.record({
  tasks: fc.array(task, { minLength: 1, maxLength: MAX_TASKS, size: 'max' }),
  calls: fc.array(call, { maxLength: 6 }),
  launchAt: fc.nat(10),
  concurrency: sometimes(fc.integer({ min: 1, max: 3 }), 2),
});

/** The options of each task, with edges only to earlier tasks, and without the dependencies that a build refuses. */
function declare(tasks) {
  const infos = [];
  for (const [own, { requires, follows, settings }] of tasks.entries()) {
    const earlier = (others) => others.filter((other) => other < own).map(nameOf);
    const accepted = (name) => {
      const declarations = [...infos, { ...settings, dependencies: [name] }].map((info, i) =>
        declareTask(nameOf(i), info),
      );
      return planLaunch(declarations).diagnostics.length === 0;
    };
    infos.push({
      ...settings,
      dependencies: earlier(requires).filter(accepted),
      optionalDependencies: earlier(follows),
    });
  }
  return infos;
}

async function play({ tasks, calls, launchAt, concurrency }) {
  const infos = declare(tasks);
  const events = [];
  const attempts = [];
  const openGates = new Set();
  const broken = [];
  const check = (holds, rule) => holds || broken.push(rule);
  const hasHad = (name, ...types) =>
    events.some((event) => event.name === name && types.includes(event.type));
  let stopped = false;

  const specOf = ({ attempts: script, wanted, hook }, own) => ({
    ...infos[own],
    shouldLaunch: wanted === undefined ? undefined : () => wanted,
    onLaunch(context) {
      const name = nameOf(own);
      const earlier = attempts.filter((other) => other.name === name);
      const { ms, outcome, heedsSignal, launches } = script[earlier.length];
      const record = (this.record = { name, context, stops: 0, working: true });
      attempts.push(record);
      check(earlier.length <= (infos[own].retries ?? 0), `${name} made too many attempts`);
      check(!hasHad(name, 'finish', 'fail', 'skip'), `${name} ran again after it had ended`);
      check(!stopped, `${name} started after a stop`);
      check(!infos[own].gate || openGates.has(infos[own].gate), `${name} passed a closed gate`);
      for (const other of infos[own].dependencies) {
        check(hasHad(other, 'finish') && context.get(other) === other, `${name} started before ${other}`);
      }
      const conclude = () => {
        record.working = false;
        if (heedsSignal) context.signal.throwIfAborted();
        if (outcome === 'throw') throw new Error(name);
        if (outcome === 'hang') return never();
        record.succeeded = true;
        return name;
      };
      if (launches) {
        record.working = false;
        const requests = launches.map((other) => context.launch(nameOf(other)));
        record.asking = true;
        Promise.allSettled(requests).then(() => (record.asking = false));
        return Promise.all(requests).then(conclude);
      }
      // A task holds no slot while any request of its own is open, even one from an earlier attempt.
      const holdsSlot = (task) => !attempts.some((other) => other.name === task && other.asking);
      const busy = attempts.filter(
        (other) => other.working && !other.context.aborted && holdsSlot(other.name),
      );
      check(busy.length <= (concurrency ?? Infinity), 'too many tasks ran at once');
      return ms === undefined ? conclude() : sleep(ms).then(conclude);
    },
    onShutdown() {
      this.record.stops++;
      if (hook === 'throw') throw new Error('hook');
      return hook && (hook === 'hang' ? never() : sleep(3));
    },
  });

  const controller = new AbortController();
  const { launcher } = createApp(
    tasks.map((spec, own) => [nameOf(own), specOf(spec, own)]),
    { concurrency, signal: controller.signal, shutdownTimeout: 20, onEvent: (event) => events.push(event) },
  );
  const outcomes = [];
  function ask(method, argument) {
    if (method === 'abort') return controller.abort();
    if (method === 'open') openGates.add(argument);
    const outcome = { method, argument };
    outcomes.push(outcome);
    launcher[method](argument).then(
      (value) => Object.assign(outcome, { settled: true, value }),
      (error) => Object.assign(outcome, { settled: true, error }),
    );
    if (method === 'shutdown') stopped = true;
  }
  setTimeout(ask, launchAt, 'launchAll');
  for (const { at, method, target, gate } of calls)
    setTimeout(ask, at, method, method === 'open' ? gate : nameOf(target));
  await vi.advanceTimersByTimeAsync(2000);
  const hung = tasks.some((spec) => spec.attempts.some(({ outcome }) => outcome === 'hang'));
  if (!hung) {
    check(
      outcomes.every(({ settled }) => settled),
      'a promise was waiting though no task hung',
    );
    check(vi.getTimerCount() === 0, 'a timer outlived the launch');
  }
  ask('shutdown');
  await vi.advanceTimersByTimeAsync(2000);
  return { infos, events, attempts, outcomes, broken };
}

it('keeps the launch rules for random graphs, options, failures, aborts and shutdowns', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(scenario, async (generated) => {
      vi.clearAllTimers();
      const { infos, events, attempts, outcomes, broken } = await play(generated);
      const when = (type, name) =>
        events.findLastIndex((event) => event.type === type && event.name === name);
      expect(broken).toEqual([]);
      expect(outcomes.filter(({ settled }) => !settled)).toEqual([]);
      expect(vi.getTimerCount()).toBe(0);
      expect(attempts.filter(({ succeeded, stops }) => stops !== (succeeded ? 1 : 0))).toEqual([]);

      for (const [own, { dependencies, phase, gate, critical }] of infos.entries()) {
        const name = nameOf(own);
        const endings = events.filter((event) => event.name === name && /finish|fail|skip/.test(event.type));
        expect(endings.length).toBeLessThanOrEqual(1);
        if (when('start', name) >= 0) expect(endings).toHaveLength(1);
        const hadOneSuccess = (task) =>
          attempts.filter((other) => other.name === task && other.succeeded).length === 1;
        for (const other of when('finish', name) >= 0 && hadOneSuccess(name)
          ? dependencies.filter(hadOneSuccess)
          : []) {
          expect(when('stopped', name)).toBeLessThan(when('stopping', other));
        }
        if (!phase && !gate && critical !== false && when('fail', name) >= 0) {
          expect(events.slice(when('fail', name)).filter(({ type }) => type === 'start')).toEqual([]);
          expect(outcomes.filter(({ method, error }) => method === 'launchAll' && !error)).toEqual([]);
        }
      }
      for (const { method, argument, value, error } of outcomes) {
        if (method === 'launch' && !error) expect(value).toBe(argument);
        expect(error).not.toBeInstanceOf(TypeError);
        seen.add(`${method} ${error ? 'rejected' : 'resolved'}`);
      }
      for (const { type } of events) seen.add(type);
    }),
    { numRuns: Number(process.env.RUNS ?? 1500) },
  );
  // Every kind of event, and each method both ways, except that settled() never rejects.
  expect(seen.size).toBe(10 + 9);
});
