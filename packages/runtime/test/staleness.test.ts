import { FactotumLauncher, Launcher } from '@factotum/runtime';
import { describe, expect, it } from 'vitest';
import { createApp, defineGraph, rejection, useVirtualTime } from './support/app.js';

useVirtualTime();

const SPECS = { A: {}, B: {}, C: { dependencies: ['A'] } };

describe('a class whose options differ from the graph', () => {
  it.each([
    [{ gate: 'consent' }, 'C has gate "consent" in its class, but unset in the graph'],
    [{ dependencies: ['A', 'B'] }, 'C has dependencies ["A","B"] in its class, but ["A"] in the graph'],
    [{ dependencies: null }, 'C has dependencies [] in its class'],
    [{ optionalDependencies: ['Absent'] }, 'optionalDependencies'],
    [{ before: ['B'] }, 'before'],
    [{ phase: 'lazy' }, 'phase'],
    [{ priority: 1 }, 'priority'],
    [{ timeout: 5 }, 'timeout'],
    [{ retries: 1 }, 'retries'],
    [{ retryDelay: 1 }, 'retryDelay'],
    [{ shutdownTimeout: 1 }, 'shutdownTimeout'],
    [{ critical: false }, 'critical'],
    [{ launchName: 'D' }, 'its class for C is now D'],
  ])('by %o stops the launch before any task', async (change, difference) => {
    const { launcher, classes, log } = createApp(SPECS);
    Launcher({ launchName: 'C', dependencies: ['A'], ...change })(classes.C);
    const { message } = await rejection(launcher.launchAll());
    expect([message, message, log]).toEqual([
      expect.stringContaining(difference),
      expect.stringContaining('Run factotum-gen.'),
      [],
    ]);
  });

  it('because other code changed them, is refused too', async () => {
    const dependencies = ['A'];
    const { launcher } = createApp({ ...SPECS, C: { dependencies } });
    dependencies.push('B');
    await expect(launcher.launchAll()).rejects.toThrow('make the options constant');
  });

  it('because it has lost its decorator, is refused too', async () => {
    const { graph } = defineGraph({ Gone: {} });
    const launcher = new FactotumLauncher();
    launcher.register(() => ({ ...graph(), names: ['Removed'], tasks: [class Plain {}] }));
    await expect(launcher.launchAll()).rejects.toThrow(
      'its class for Removed is now Plain without @Launcher',
    );
  });

  it('and is imported on demand, fails before it or its users run', async () => {
    const { launcher, classes, log } = createApp({
      Ads: { phase: 'lazy' },
      Banner: { phase: 'lazy', dependencies: ['Ads'] },
    });
    Launcher({ launchName: 'Ads', phase: 'lazy', gate: 'consent' })(classes.Ads);
    expect([(await rejection(launcher.launch('Banner'))).message, log]).toEqual([
      expect.stringContaining('Ads has gate'),
      [],
    ]);
  });

  it('and is made by a factory, as in ArkTS, fails before it runs', async () => {
    const entry = { taskClass: undefined, create: () => new classes.A() };
    const { launcher, classes, log } = createApp({ A: { entry } });
    Launcher({ launchName: 'A', gate: 'consent' })(classes.A);
    expect([(await rejection(launcher.launchAll())).message, log]).toEqual([
      expect.stringContaining('A has gate'),
      [],
    ]);
  });
});

describe('a class that agrees with the graph', () => {
  it.each([
    [
      'spells out defaults',
      () => ({ dependencies: ['A', 'B'], phase: 'startup', retries: 0, critical: true, before: null }),
    ],
    ['lists in another order, and twice', () => ({ dependencies: ['B', 'A', 'B'] })],
    ['lists classes', ({ A, B }) => ({ dependencies: [A, B] })],
    ['lists a class that an import cycle has left undefined', ({ B }) => ({ dependencies: [undefined, B] })],
    ['lists a class that another decorator has replaced', ({ B }) => ({ dependencies: [class {}, B] })],
    [
      'takes its options from constants that an import cycle has left undefined',
      () => ({ launchName: undefined, dependencies: undefined }),
    ],
  ])('runs though it %s', async (_, options) => {
    const { launcher, classes } = createApp({ ...SPECS, C: { dependencies: ['A', 'B'] } });
    Launcher({ launchName: 'C', ...options(classes) })(classes.C);
    expect(await launcher.launch('C')).toBe('c');
    expect(console.warn).not.toHaveBeenCalled();
  });

  it('is known by a wrapper that has its prototype, though another graph has a task of that name', async () => {
    const { graph, classes } = defineGraph({ A: {} });
    defineGraph({ A: { retries: 1 } });
    function Wrapper() {
      return new classes.A();
    }
    Wrapper.prototype = classes.A.prototype;
    const launcher = new FactotumLauncher();
    launcher.register(() => ({ ...graph(), tasks: [Wrapper] }));
    expect(await launcher.launch(Wrapper)).toBe('a');
  });

  it('runs though another decorator has replaced it, or its own is erased and its parent has one', async () => {
    const { graph, classes, log } = defineGraph({ A: {}, B: { retries: 1 } });
    function Wrapper() {
      return new classes.A();
    }
    class Erased extends classes.A {
      static factotumName = 'B';
    }
    const launcher = new FactotumLauncher();
    launcher.register(() => ({ ...graph(), tasks: [Wrapper, { taskClass: Erased, retries: 1 }] }));
    await launcher.launchAll();
    expect(log).toHaveLength(2);
  });
});

it('tells a module of the released version to regenerate', async () => {
  const launcher = new FactotumLauncher();
  launcher.register(() => ({ names: [], tasks: [], requires: [], follows: [] }));
  await expect(launcher.launchAll()).rejects.toThrow(
    'another version of Factotum wrote it. Run factotum-gen.',
  );
});

it('names, once, a task that the program defines and no graph holds', async () => {
  const { launcher } = createApp(SPECS);
  Launcher({ launchName: 'InLib' })(class {});
  await launcher.launchAll();
  expect(console.warn.mock.calls).toEqual([[expect.stringMatching(/InLib will not run.* include/)]]);
});

it('names, once, a gated task whose file has run before any launcher could load it', async () => {
  const { graph } = createApp({ EarlyAds: { gate: 'consent' }, LateAds: { gate: 'consent' } });
  Launcher({ launchName: 'EarlyAds', gate: 'consent' })(class {});
  for (const launcher of [new FactotumLauncher(), new FactotumLauncher()]) {
    launcher.register(graph);
    await launcher.launchAll();
  }
  expect(console.warn.mock.calls).toEqual([[expect.stringMatching(/EarlyAds is gated, but its file has/)]]);
});
