import { setImmediate } from 'node:timers/promises';
import { FactotumLauncher } from '@factotum/runtime';
import { recordTrace } from '@factotum/runtime/trace';
import { analyse, readTrace, reportAsText } from '@factotum/viewer';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { timesOf } from '../src/launch/figures.js';

afterEach(() => vi.unstubAllGlobals());

/**
 * Launches on a virtual thread that, like Safari's, delivers the messages that are due before any timer.
 * A task works `first`, `awaits` another's signal, takes its `steps`, signals, takes the `rest`, and leaves `late` ones behind.
 * With `poll`, it looks for the signal after each `delay`, which grows by `factor`. A signal may be sent only `afterLate`.
 * It gives what each task really did.
 */
async function launch(app, { tellsIdle, records }) {
  let [now, idle, end] = [0, 0, undefined];
  const due = [];
  const later = (call, ms, isMessage = false) => due.push({ call, at: now + ms, isMessage });
  vi.stubGlobal('performance', {
    now: () => now,
    eventLoopUtilization: tellsIdle ? () => ({ idle }) : undefined,
  });
  vi.stubGlobal('setTimeout', later);
  const truths = app.map(() => ({ worked: 0, waited: 0, lateSteps: 0 }));
  const signals = app.map(() => {
    const signal = {};
    return Object.assign(signal, { sent: new Promise((send) => (signal.send = send)) });
  });
  const onLaunch = async ({ first = 0, steps, late = [], awaits, poll, afterLate, rest = [] }, index) => {
    const truth = truths[index];
    const work = (ms) => ((now += ms), (truth.worked += ms));
    const take = async (steps, count) => {
      for (const step of steps) {
        await new Promise((done) => later(done, step.wait, step.isMessage));
        work(step.work);
        count(step);
      }
    };
    work(first);
    const send = () => Object.assign(signals[index], { isSent: true }).send();
    if (awaits < index && poll) {
      for (let { delay } = poll; !signals[awaits].isSent; delay *= poll.factor)
        await new Promise((done) => later(done, delay));
    } else if (awaits < index) await signals[awaits].sent;
    await take(steps, ({ wait }) => (truth.waited += wait));
    if (!afterLate) send();
    await take(rest, ({ wait }) => (truth.waited += wait));
    void take(late, () => truth.lateSteps++).then(send);
  };
  const trace = records ? recordTrace() : undefined;
  const launcher = new FactotumLauncher({ onEvent: trace?.onEvent });
  launcher.register(() => ({
    format: 2,
    names: app.map((_, index) => `T${index}`),
    tasks: app.map((task, index) => ({ create: () => ({ onLaunch: () => onLaunch(task, index) }) })),
    requires: app.map(({ after }, index) => (after < index ? [after] : [])),
    follows: app.map(() => []),
  }));
  void launcher.launchAll().then(() => (end = now));
  for (await setImmediate(); end === undefined; await setImmediate()) {
    due.sort((a, b) => a.at - b.at);
    const message = due.findIndex(({ at, isMessage }) => isMessage && at <= now);
    const [{ at, call }] = due.splice(Math.max(0, message), 1);
    idle += Math.max(0, at - now);
    now = Math.max(now, at);
    call();
  }
  return {
    took: end,
    truths,
    report: trace && analyse(readTrace(JSON.stringify(trace), 'trace.json').launch),
  };
}

async function expectTrueRanges(app, tellsIdle) {
  const { took, truths, report } = await launch(app, { tellsIdle, records: true });
  // A saving takes for granted that what came after the app was ready stays there.
  const seen = app.map((task, index) => ({
    ...task,
    late: task.late?.map((step, place) => (place < truths[index].lateSteps ? step : { ...step, work: 0 })),
  }));
  for (const [index, { after }] of app.entries()) {
    const without = await launch(seen.with(index, alone([], { after })), {});
    const { blocking, waiting } = timesOf(report.launch, report.launch.tasks[index]);
    for (const [name, truth, { least, most }] of [
      ['saving', Math.max(0, took - without.took), report.findings[index].ifInstant],
      ['work', truths[index].worked, blocking],
      ['wait', truths[index].waited, waiting],
    ]) {
      // How long a task waited for a signal is not counted.
      if (name === 'wait' && app[index].awaits < index) continue;
      expect(least, `the ${name} of T${index}`).toBeLessThanOrEqual(truth);
      expect(most, `the ${name} of T${index}`).toBeGreaterThanOrEqual(truth);
    }
  }
  return report;
}

const alone = (steps, more) => ({ after: Infinity, steps, ...more });
const waits = (wait, more) => alone([{ wait, work: 0 }], more);
const slices = (count, work) => Array(count).fill({ wait: 1, work });

describe.each([
  ['tells of idleness', true],
  ['does not', false],
])('on a platform that %s, the ranges of a recorded launch', (_, tellsIdle) => {
  it('allow that a stall was not that of the task whose message came just after it', async () => {
    const parse = alone([
      { wait: 10, work: 200 },
      { wait: 10, work: 0 },
    ]);
    await expectTrueRanges([parse, alone([{ wait: 20, isMessage: true, work: 0 }])], tellsIdle);
  });

  it.each([2, 15])('allow for work in slices of %i ms', async (work) => {
    await expectTrueRanges([alone(slices(20, work)), waits(20)], tellsIdle);
  });

  it("allow for a task's callbacks after its end", async () => {
    await expectTrueRanges([waits(5, { late: [{ wait: 10, work: 200 }] }), waits(50)], tellsIdle);
  });

  it('allow that a task waited for a signal which another gave in the midst of its run', async () => {
    const sender = waits(250, { rest: [{ wait: 100, work: 0 }] });
    await expectTrueRanges([sender, waits(120), waits(200, { after: 1, awaits: 0 })], tellsIdle);
  });

  it('allow that a task polled for another, and backed off', async () => {
    const poll = { delay: 10, factor: 2 };
    await expectTrueRanges([waits(250), alone([], { awaits: 0, poll })], tellsIdle);
  });

  it('allow that a task waited for what another had left running', async () => {
    const leaves = waits(4, { late: [{ wait: 150, work: 0 }], afterLate: true });
    await expectTrueRanges([leaves, waits(50, { after: 0 }), alone([], { after: 1, awaits: 0 })], tellsIdle);
  });

  it('hold the true saving, work and wait of every task', async () => {
    const step = fc.record({
      wait: fc.integer({ min: 1, max: 120 }),
      isMessage: fc.boolean(),
      work: fc.oneof(fc.constant(0), fc.nat(200)),
    });
    const sliced = fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 8 })).map((shape) => slices(...shape));
    const steps = fc.oneof(fc.array(step, { maxLength: 3 }), sliced);
    const task = fc.record({
      after: fc.nat(4),
      first: fc.oneof(fc.constant(0), fc.nat(60)),
      steps,
      awaits: fc.nat(4),
      poll: fc.option(
        fc.record({ delay: fc.integer({ min: 10, max: 100 }), factor: fc.constantFrom(1, 2, 5) }),
        { freq: 2 },
      ),
      rest: fc.array(step, { maxLength: 1 }),
      late: steps,
      afterLate: fc.boolean(),
    });
    const app = fc.array(task, { minLength: 2, maxLength: 5 });
    const isTrue = async (app) => void (await expectTrueRanges(app, tellsIdle));
    await fc.assert(fc.asyncProperty(app, isTrue), { seed: 1, numRuns: 100 });
  });
});

it('says how long the thread worked in slices, where the platform tells, and then calls no saving likely', async () => {
  const report = await expectTrueRanges([alone(slices(20, 5)), waits(20)], true);
  expect(reportAsText(report)).toContain('The thread worked for 100 ms in short slices');
  expect(reportAsText(report)).not.toMatch(/likely \d/);
});

describe('the report of tasks that only wait', () => {
  const app = [waits(20), waits(100, { after: 0 }), waits(30, { after: 0 })];

  it('has single figures where idleness is proven, for a task after whose start no other waited', async () => {
    const text = reportAsText(await expectTrueRanges(app.slice(0, 2), true));
    expect(text).toMatch(/120 ms waiting\n[^]*T1 +100 ms +0 ms +100 ms +100 ms \+ imports\n/);
    expect(text).toMatch(/T0 +20 ms +0 ms +likely 20 ms \(0–120 ms\) +120 ms \+ imports/);
    expect(text).toContain('A saving is what is gained if that one item took no time');
  });

  it('counts on work that is proven', async () => {
    const report = await expectTrueRanges([waits(20), waits(100, { after: 0, first: 50 })], true);
    expect(report.findings[0].ifInstant).toMatchObject({ least: 0, most: 120 });
  });

  it('allows that tasks which ran side by side waited for each other', async () => {
    const text = reportAsText(await expectTrueRanges(app, true));
    expect(text).toMatch(
      /120 ms waiting\n[^]*T1 +100 ms +0 ms +likely 70 ms \(0–100 ms\) [^]*T2 +30 ms +70 ms +likely 0 ms \(0–100 ms\)/,
    );
  });

  it('has ranges with likely values elsewhere, and says why', async () => {
    const text = reportAsText(await expectTrueRanges(app, false));
    expect(text).toMatch(
      /120 ms likely waiting\n[^]*T1 +100 ms +0 ms +likely 70 ms \(0–100 ms\) +likely 70 ms \(0–120 ms\)/,
    );
    expect(text).toContain('Nothing here proves that the thread was idle');
    expect(text).not.toMatch(/likely [\d.–]+ ms(?! \()/);
  });
});
