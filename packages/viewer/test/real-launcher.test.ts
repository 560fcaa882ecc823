import { FactotumLauncher } from '@factotum/runtime';
import { recordTrace } from '@factotum/runtime/trace';
import { analyse, readTrace, reportAsJson, reportAsText } from '@factotum/viewer';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { withoutStalls } from './support/simulated-launch.js';

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const never = () => new Promise(() => {});

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** Launches `{ name: { requires, …settings, …methods } }` on virtual time, and reports after five seconds. */
async function reportOf(tasks, whileUp = () => {}, first = () => {}) {
  const names = Object.keys(tasks);
  const trace = recordTrace({ now: Date.now, logFailures: false });
  const launcher = new FactotumLauncher({ onEvent: trace.onEvent, shutdownTimeout: 1000 });
  launcher.register(() => ({
    format: 2,
    names,
    tasks: Object.values(tasks).map((task) => ({ ...task, create: () => ({ onLaunch() {}, ...task }) })),
    requires: names.map((name) => (tasks[name].requires ?? []).map((other) => names.indexOf(other))),
    follows: names.map(() => []),
  }));
  const early = first(launcher);
  (early ? early.then(launcher.launchAll) : launcher.launchAll()).then(
    () => whileUp(launcher),
    () => {},
  );
  await vi.advanceTimersByTimeAsync(5000);
  const report = analyse(readTrace(withoutStalls(trace), 'trace.json').launch);
  const json = JSON.parse(reportAsJson(report));
  return {
    ...json,
    of: Object.fromEntries(json.tasks.map((task) => [task.name, task])),
    text: reportAsText(report),
  };
}

describe('a call of context.launch', () => {
  const app = (onLaunch) => ({
    Model: { phase: 'lazy', onLaunch },
    Config: { onLaunch: () => sleep(10) },
    Api: {
      requires: ['Config'],
      async onLaunch(context) {
        await sleep(20);
        await context.launch('Model');
        await sleep(5);
      },
    },
  });

  it('is an edge, on the critical path', async () => {
    const { criticalPath, ranking, of, pathTime } = await reportOf(app(() => sleep(800)));
    expect(criticalPath).toEqual(['Config', 'Model', 'Api']);
    expect(pathTime).toMatchObject({ waiting: 835, queued: 0 });
    // This trace cannot tell whether Api awaited the call, nor whether it had a wait of its own meanwhile.
    expect(ranking.map(({ name, ifInstant }) => [name, ifInstant])).toEqual([
      ['Model', { least: 0, most: 805, likely: { least: 800, most: 800 } }],
      ['Api', { least: 0, most: 825, likely: { least: 25, most: 25 } }],
      ['Config', { least: 0, most: 835, likely: { least: 10, most: 10 } }],
    ]);
    expect(of.Model).toMatchObject({ awaited: true, slack: 0, ifDeferred: { along: 1 } });
  });

  it('leads to the task that hangs', async () => {
    const { criticalPath, text } = await reportOf(app(never));
    expect(criticalPath).toEqual(['Config', 'Model', 'Api']);
    expect(text).toMatch(/Api +still running +after 4.99 s, waiting for Model/);
    expect(text).toMatch(/What to fix first\n.*\n {2}Model +still running after 4.97 s/);
  });

  it('is no edge if the task did not wait for it', async () => {
    const { duration, of } = await reportOf({
      Model: { phase: 'lazy', onLaunch: () => sleep(800) },
      Api: { onLaunch: (context) => (void context.launch('Model'), sleep(5)) },
    });
    expect([duration, of.Model.awaited]).toEqual([5, false]);
  });
});

describe('a launch that goes wrong', () => {
  it('has its cause first, with the real error, and ends there', async () => {
    const { cause, duration, criticalPath, text } = await reportOf({
      Broker: { onLaunch: never },
      Database: {
        onLaunch: () => sleep(20).then(() => Promise.reject(new Error('no pool', { cause: 'refused' }))),
      },
    });
    expect([cause, duration, criticalPath]).toEqual(['Database', 20, ['Database']]);
    expect(text).toMatch(
      /why\n {2}Database +failed +no pool: refused\n {2}Broker +failed .*after Database had failed/,
    );
  });

  it('says why and for whom tasks were skipped, with a count, and ranks none of them', async () => {
    const users = Array.from({ length: 356 }, (_, index) => [
      `User${index}`,
      { requires: ['Search'], critical: false },
    ]);
    const { text, ranking } = await reportOf({
      Search: { critical: false, onLaunch: () => Promise.reject(new Error('down')) },
      Ads: { shouldLaunch: () => false },
      Banner: { requires: ['Ads'] },
      ...Object.fromEntries(users),
    });
    expect(text).toMatch(/356 tasks +skipped +Search failed: User0, User1, User2 and 353 more/);
    expect(text).toMatch(/Ads +skipped +its shouldLaunch declined/);
    expect(text).toMatch(/Banner +skipped +Ads declined/);
    expect(ranking.map(({ name }) => name)).toEqual(['Search']);
  });
});

it('tells of cleanups, deaths, restarts and the shutdown, apart from the first run', async () => {
  const contexts = [];
  const { duration, shutdown, of, text } = await reportOf(
    {
      Redis: {
        retries: 3,
        async onLaunch(context) {
          context.defer(() => sleep(7));
          await sleep(10);
          if (contexts.push(context) === 1) throw new Error('busy');
        },
      },
      Api: {
        requires: ['Redis'],
        onShutdown: () => sleep(30).then(() => Promise.reject(new Error('stuck'))),
      },
    },
    async (launcher) => {
      await sleep(100);
      contexts.at(-1).fail(new Error('lost'));
      await sleep(1000);
      await launcher.shutdown().catch(() => {});
    },
  );
  expect([duration, shutdown, of.Redis.status, of.Redis.attempts]).toEqual([27, 37, 'finished', 2]);
  expect(of.Redis.episodes.map(({ name, duration }) => `${name} ${duration}`)).toEqual([
    'cleanup 7',
    'died 0',
    'closing 7',
    expect.stringMatching(/^restart 1[01]$/),
    'shutdown 7',
  ]);
  expect(text).toMatch(/Redis +127 ms +died +lost[^]*Shutdown: 37 ms\n.*\n {2}Api +0 ms +30 ms +stuck/);
});

describe('the report of an app that launches one task before the rest', () => {
  const tasks = {
    Config: { onLaunch: () => sleep(100) },
    Db: { requires: ['Config'], onLaunch: () => sleep(800) },
    Log: { onLaunch: () => sleep(50) },
  };
  it.each([
    ['long after it', 1300, { Config: 100, Db: 750, Log: 0, during: 1200 }],
    ['just after it', 120, { Config: 100, Db: 750, Log: 0, during: 20 }],
    ['while it runs', 70, { Config: 30, Db: 780, Log: 0, during: 0 }],
  ])('knows that launchAll() came %s', async (_, after, savings) => {
    const { ranking, text } = await reportOf(tasks, undefined, (launcher) => {
      void launcher.launch('Config');
      return sleep(after);
    });
    const saved = ranking.map(({ name, kind, ifInstant }) => [
      name ?? kind,
      (ifInstant.likely ?? ifInstant).most,
    ]);
    expect(Object.fromEntries(saved)).toEqual(savings);
    expect(text).not.toContain('ran at once');
  });
});
