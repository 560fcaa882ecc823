import { setImmediate } from 'node:timers/promises';
import { FactotumLauncher } from '@factotum/runtime';
import { recordTrace } from '@factotum/runtime/trace';
import { analyse, readTrace } from '@factotum/viewer';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { timesOf } from '../src/launch/phrases.js';

afterEach(() => vi.unstubAllGlobals());

/** Launches on a virtual thread that, like Safari's, delivers the messages that are due before any timer. */
async function launch(app, trace) {
  let [now, end] = [0, undefined];
  const due = [];
  const later = (call, ms, isMessage = false) => due.push({ call, at: now + ms, isMessage });
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('setTimeout', later);
  const onLaunch = async ({ steps }) => {
    for (const { wait, isMessage, work } of steps) {
      await new Promise((done) => later(done, wait, isMessage));
      now += work;
    }
  };
  const launcher = new FactotumLauncher({ onEvent: trace?.onEvent });
  launcher.register(() => ({
    format: 2,
    names: app.map((_, index) => `T${index}`),
    tasks: app.map((task) => ({ create: () => ({ onLaunch: () => onLaunch(task) }) })),
    requires: app.map(({ after }, index) => (after < index ? [after] : [])),
    follows: app.map(() => []),
  }));
  void launcher.launchAll().then(() => (end = now));
  for (await setImmediate(); end === undefined; await setImmediate()) {
    due.sort((a, b) => a.at - b.at);
    const message = due.findIndex(({ at, isMessage }) => isMessage && at <= now);
    const [{ at, call }] = due.splice(Math.max(0, message), 1);
    now = Math.max(now, at);
    call();
  }
  return end;
}

async function expectTrueRanges(app) {
  vi.stubGlobal('performance', { now: () => 0 });
  const clock = globalThis.performance;
  const trace = recordTrace();
  clock.now = () => performance.now();
  const took = await launch(app, trace);
  const report = analyse(readTrace(JSON.stringify(trace), 'trace.json').launch);
  for (const [index, { steps }] of app.entries()) {
    const { start, end } = report.launch.tasks[index].run;
    const without = await launch(app.with(index, { ...app[index], steps: [] }));
    // Outside of this it is only the luck of another order.
    const saved = Math.min(Math.max(0, took - without), end - start);
    expect(report.findings[index].ifInstant.most).toBeLessThanOrEqual(end - start);
    const worked = steps.reduce((total, { work }) => total + work, 0);
    const { blocking } = timesOf(report.launch.tasks[index]);
    for (const [truth, { least, most }] of [
      [saved, report.findings[index].ifInstant],
      [worked, blocking],
    ]) {
      expect(least, `T${index}`).toBeLessThanOrEqual(truth);
      expect(most, `T${index}`).toBeGreaterThanOrEqual(truth);
    }
  }
}

const alone = (...steps) => ({ after: Infinity, steps });

it('allows that a stall was not that of the task whose message came just after it', () =>
  expectTrueRanges([
    alone({ wait: 10, work: 200 }, { wait: 10, work: 0 }),
    alone({ wait: 20, isMessage: true, work: 0 }),
  ]));

it('allows for work in slices that are too short to be called stalls', () =>
  expectTrueRanges([alone(...Array(10).fill({ wait: 1, work: 15 })), alone({ wait: 20, work: 0 })]));

it('gives ranges that hold the true saving and the true work of every task', async () => {
  const step = fc.record({
    wait: fc.integer({ min: 1, max: 120 }),
    isMessage: fc.boolean(),
    work: fc.oneof(fc.constant(0), fc.integer({ min: 9, max: 200 })),
  });
  const task = fc.record({ after: fc.nat(4), steps: fc.array(step, { minLength: 1, maxLength: 3 }) });
  const app = fc.array(task, { minLength: 2, maxLength: 5 });
  await fc.assert(fc.asyncProperty(app, expectTrueRanges), { seed: 1, numRuns: 100 });
});
