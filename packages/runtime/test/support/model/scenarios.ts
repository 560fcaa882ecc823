import { planLaunch } from '@factotum/compiler/plan/index';
import fc from 'fast-check';
import { declareTask } from '../../../../compiler/test/support/declare-task.js';

const MAX_TASKS = 7;
export const EVENTS =
  'plan start loaded returned finish retry fail skip ask answer died restart stopping stopped'.split(' ');
export const nameOf = (index) => `T${index}`;
const sometimes = (arbitrary, oneIn = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const index = fc.nat(MAX_TASKS - 1);
const gate = fc.constantFrom('g', 'h');
const closing = sometimes(fc.constantFrom('throw', 'hang', 'slow', 'slow', 'slow'), 3);

const attempt = fc.record({
  ms: sometimes(fc.nat(30), 2),
  outcome: sometimes(fc.constantFrom('throw', 'throw', 'throw', 'hang'), 6),
  heedsSignal: fc.boolean(),
  launches: sometimes(fc.array(index, { minLength: 1, maxLength: 2 }), 6),
  /** One cleanup is deferred at its start, and one just before its end. */
  cleanups: fc.tuple(closing, closing),
  asksLate: sometimes(fc.record({ after: fc.nat(30), target: index }), 3),
  diesAfter: sometimes(fc.nat(50), 5),
});
const task = fc.record({
  requires: fc.uniqueArray(index, { maxLength: 2 }),
  follows: fc.uniqueArray(index, { maxLength: 2 }),
  settings: fc.record({
    phase: sometimes(fc.constantFrom('deferred', 'lazy', 'lazy'), 2),
    gate: sometimes(gate, 8),
    priority: sometimes(fc.integer({ min: -2, max: 2 })),
    timeout: sometimes(fc.integer({ min: 1, max: 25 })),
    retries: sometimes(fc.nat(3), 2),
    retryDelay: sometimes(fc.nat(10), 2),
    critical: sometimes(fc.constant(false), 3),
  }),
  wanted: sometimes(fc.boolean(), 10),
  /** Whether all its attempts have one instance, as from a container. */
  singleton: fc.boolean(),
  /** Attempts past these succeed at once. */
  attempts: fc.array(attempt, { minLength: 4, maxLength: 4 }),
  hook: closing,
  hookAsks: sometimes(index),
  loading: fc.record({ ms: sometimes(fc.nat(15), 2), failures: sometimes(fc.nat(2), 12) }),
});
const call = fc.record({
  at: fc.nat(90),
  method: fc.constantFrom(
    ...'launchAll launch launch launch restart restart restart restart open open settled shutdown abort'.split(
      ' ',
    ),
  ),
  target: index,
  gate,
  /** It is made from inside the listener, or a task's code, at the first such moment, and for that task if `own`. */
  on: sometimes(
    fc.record({ type: fc.constantFrom(...EVENTS, 'onLaunch', 'abort', 'cleanup'), own: fc.boolean() }),
    3,
  ),
});

export const scenario = fc.record({
  tasks: fc.array(task, { minLength: 1, maxLength: MAX_TASKS, size: 'max' }),
  calls: fc.array(call, { maxLength: 7, size: 'max' }),
  launchAt: fc.nat(10),
  concurrency: sometimes(fc.integer({ min: 1, max: 3 }), 3),
  around: sometimes(fc.constantFrom('sync', 'async')),
});

/** The options of each task, with edges only to earlier tasks, and without the dependencies that a build refuses. */
export function declare(tasks) {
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
