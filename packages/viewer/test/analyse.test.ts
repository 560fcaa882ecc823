import { analyse, reportAsJson, reportAsText } from '@factotum/viewer';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SERVICE, simulateReport } from './support/simulated-launch.js';

async function findingsOf(tasks, options) {
  const json = JSON.parse(reportAsJson(await simulateReport(tasks, options)));
  return { ...json, of: Object.fromEntries(json.tasks.map((task) => [task.name, task])) };
}
const exactly = (time) => ({ least: time, most: time });
/** A trace that only watched the thread cannot rule out that a task waited for another without declaring it. */
const likely = (time, least, most) => ({ least, most, likely: exactly(time) });

describe('the analysis of a launch', () => {
  it('follows the dependencies that ended last, and leaves later tasks out', async () => {
    const { outcome, duration, criticalPath, pathTime, of } = await findingsOf(SERVICE);
    expect([outcome, duration, criticalPath]).toEqual(['finished', 130, ['Config', 'Database', 'Server']]);
    expect(pathTime).toEqual({ loading: 0, blocking: 2, waiting: 128, pausing: 0, queued: 0 });
    expect([of.Database.slack, of.Cache.slack]).toEqual([0, 70]);
    expect(of.Warmup).toMatchObject({ awaited: false, duration: 500 });
    expect(of.Pdf).toMatchObject({ awaited: false, status: 'unstarted' });
  });

  it('saves only until the next longest chain takes over', async () => {
    const { of } = await findingsOf(SERVICE);
    expect([of.Database.ifInstant, of.Cache.ifInstant]).toEqual([likely(70, 0, 110), likely(0, 0, 110)]);
  });

  it('defers a task together with those that require it, but not those that only follow it', async () => {
    const { of } = await findingsOf(SERVICE);
    expect(of.Database.ifDeferred).toEqual({ ...likely(80, 0, 110), along: 1 });
    expect(of.Cache.ifDeferred.along).toBe(0);
  });

  it('counts a lazy task that the startup requires, and no gated one', async () => {
    const { duration, criticalPath } = await findingsOf({
      Keys: { phase: 'lazy', wait: 20 },
      Api: { requires: ['Keys'], wait: 5 },
      Ads: { gates: ['consent'], wait: 90 },
    });
    expect([duration, criticalPath]).toEqual([25, ['Keys', 'Api']]);
  });

  it('blames a task off the path that held the thread', async () => {
    const tasks = { Fonts: { block: 40 }, Network: { wait: 50 } };
    const { criticalPath, of } = await findingsOf(tasks);
    expect(criticalPath).toEqual(['Network']);
    expect(of.Network.blockers).toEqual([{ name: 'Fonts', time: 40 }]);
    expect(of.Fonts.ifInstant).toEqual(likely(40, 0, 90));
    expect(reportAsText(await simulateReport(tasks))).toContain(
      'started 40 ms late: the thread was held by Fonts (40 ms)',
    );
  });

  it('gives a range when a wait may have ended while the thread was busy', async () => {
    const tasks = { Network: { wait: 10 }, Fonts: { block: 100 } };
    expect((await findingsOf(tasks)).of.Fonts.ifInstant).toMatchObject({ least: 0, most: 100 });
    expect(reportAsText(await simulateReport(tasks))).toContain('0–100 ms');
  });

  it('sees a concurrency limit', async () => {
    const tasks = { A: { wait: 10 }, B: { wait: 20 }, C: { wait: 30 } };
    expect((await findingsOf(tasks, { concurrency: 1 })).of.A.ifInstant).toEqual(likely(10, 0, 60));
    expect(reportAsText(await simulateReport(tasks, { concurrency: 1 }))).toContain(
      '30 ms late: at most 1 task ran at once',
    );
    expect((await findingsOf(tasks)).of.A.ifInstant).toEqual(likely(0, 0, 30));
  });

  it('reports a failed launch, with the error and what was skipped', async () => {
    const report = await simulateReport({
      ...SERVICE,
      Database: { ...SERVICE.Database, fails: new Error('refused\nat x') },
    });
    expect(reportAsText(report)).toMatch(
      /^The launch failed after 120 ms\.\n\nDid not finish\n.*\n {2}Database +failed +refused\n {2}2 tasks +skipped +Database failed: Server and Warmup\n/,
    );
  });

  it('goes through a task that may fail, and those skipped for it', async () => {
    const { outcome, criticalPath } = await findingsOf({
      Redis: { wait: 40, fails: 'down', critical: false },
      Cache: { requires: ['Redis'], critical: false },
      Server: { follows: ['Cache'], wait: 5 },
    });
    expect([outcome, criticalPath]).toEqual(['finished', ['Redis', 'Cache', 'Server']]);
  });

  it('reports an unfinished launch up to the task that still runs', async () => {
    const { outcome, duration, criticalPath } = await findingsOf(SERVICE, { until: 90 });
    expect([outcome, duration, criticalPath]).toEqual(['unfinished', 90, ['Config', 'Database']]);
  });

  it('leads to the task that failed the launch, past those that were cancelled for it', async () => {
    const { launch } = await simulateReport({ Database: { wait: 20, fails: 'refused' }, Slow: { wait: 21 } });
    launch.tasks[1].status = 'cancelled';
    expect(analyse(launch)).toMatchObject({ outcome: 'failed', criticalPath: [0], end: 20 });
    launch.tasks[0].status = 'finished';
    expect(analyse(launch)).toMatchObject({ outcome: 'stopped', criticalPath: [1], end: 21 });
  });

  it('calls a playbook a playbook, and suggests no deferring', async () => {
    const text = reportAsText(await simulateReport({ Fetch: { wait: 5 } }, { of: 'playbook' }));
    expect(text).toMatch(/^The playbook took 5.0 ms/);
    expect(text).not.toContain('deferred');
  });

  it('reports a trace in which nothing started', async () => {
    expect(reportAsText(await simulateReport({ Pdf: { phase: 'lazy' } }))).toContain('No task had started');
  });

  it('handles a chain of 20,000 tasks, and cuts its tables short', async () => {
    const chain = Array.from({ length: 20_000 }, (_, index) => [
      `T${index}`,
      { block: 1, requires: index ? [`T${index - 1}`] : [] },
    ]);
    const report = await simulateReport(Object.fromEntries(chain));
    expect(report.criticalPath).toHaveLength(20_000);
    expect(reportAsText(report)).toContain('… and 19970 more');
  });

  describe('on random graphs', () => {
    const graphs = (block) =>
      fc
        .array(fc.record({ block, wait: fc.nat(9), edges: fc.uniqueArray(fc.nat(9), { maxLength: 3 }) }), {
          minLength: 1,
          maxLength: 10,
        })
        .map((tasks) =>
          Object.fromEntries(
            tasks.map(({ block, wait, edges }, index) => [
              `T${index}`,
              {
                block,
                wait: wait * 10,
                requires: edges.filter((other) => other < index).map((other) => `T${other}`),
              },
            ]),
          ),
        );
    const durationWith = async (tasks, name, change) =>
      (await findingsOf({ ...tasks, [name]: { ...tasks[name], ...change } })).duration;

    it('has a critical path of real edges, with no slack, whose time adds up to the launch', () =>
      fc.assert(
        fc.asyncProperty(graphs(fc.nat(20)), fc.constantFrom(1, 2, undefined), async (tasks, concurrency) => {
          const { criticalPath, pathTime, duration, of } = await findingsOf(tasks, { concurrency });
          criticalPath
            .slice(1)
            .forEach((name, index) => expect(tasks[name].requires).toContain(criticalPath[index]));
          for (const name of criticalPath) expect(of[name].slack).toBe(0);
          expect(Object.values(pathTime).reduce((sum, time) => sum + time)).toBe(duration);
        }),
      ));

    it('predicts exactly what launching again with a change gives', () =>
      fc.assert(
        fc.asyncProperty(graphs(fc.constant(0)), async (tasks) => {
          const { duration, of } = await findingsOf(tasks);
          for (const [name, { wait }] of Object.entries(tasks)) {
            const { slack, ifInstant } = of[name];
            const saved = duration - (await durationWith(tasks, name, { wait: 0 }));
            expect(ifInstant.likely ?? ifInstant).toEqual(exactly(saved));
            expect(ifInstant.least).toBeLessThanOrEqual(saved);
            expect(ifInstant.most).toBeGreaterThanOrEqual(saved);
            expect(await durationWith(tasks, name, { wait: wait + slack + 1 })).toBe(duration + 1);
          }
        }),
        { numRuns: 30 },
      ));
  });
});
