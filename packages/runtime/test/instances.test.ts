import { FactotumLauncher, Launcher } from '@factotum/runtime';
import { describe, expect, it, vi } from 'vitest';
import { createApp, defineGraph, elapse, rejection, useVirtualTime } from './support/app.js';

useVirtualTime();

function launcherOf(...registrations) {
  const launcher = new FactotumLauncher();
  for (const registration of registrations) launcher.register(...registration);
  return launcher;
}

describe('a list of instances', () => {
  const specs = {
    A: {},
    B: { dependencies: ['A'], optionalDependencies: ['C'] },
    C: {},
    Lazy: { phase: 'lazy' },
  };

  it('runs exactly those, in the order of the graph and each in its phase', async () => {
    const { graph, classes, log, loaded } = defineGraph(specs);
    const launcher = launcherOf([graph, [new classes.Lazy(), new classes.B(), new classes.A()]]);
    await launcher.launchAll();
    expect(log).toEqual(['start A', 'start B']);
    await expect(launcher.launch('C')).rejects.toThrow('no task C');
    expect([await launcher.launch('Lazy'), loaded]).toEqual(['lazy', []]);
  });

  it('is refused, before any task runs, without a required dependency', async () => {
    const { graph, classes, log } = defineGraph(specs);
    const launcher = launcherOf([graph, [new classes.C(), new classes.B()]]);
    await expect(launcher.launchAll()).rejects.toThrow('B needs A in the list');
    await expect(launcher.launchAll()).rejects.toThrow('B needs A in the list');
    expect(log).toEqual([]);
  });

  it('is refused with an instance that the graph lacks', async () => {
    const { graph, classes, log } = defineGraph(specs);
    class New {}
    Launcher({ launchName: 'Fresh' })(New);
    await expect(launcherOf([graph, [new classes.A(), new New()]]).launchAll()).rejects.toThrow(
      'no task Fresh',
    );
    await expect(launcherOf([graph, [new (class A {})()]]).launchAll()).rejects.toThrow(
      'no task A without @Launcher',
    );
    expect(log).toEqual([]);
  });

  it('takes a subclass for its parent, unless it is a task itself', async () => {
    const { graph, classes, log } = defineGraph({ Child: {}, Parent: {} });
    class Fake extends classes.Parent {
      onLaunch = () => log.push('fake parent');
    }
    class Child extends classes.Parent {
      onLaunch = () => log.push('child');
    }
    Launcher({ launchName: 'Child' })(Child);
    await launcherOf([graph, [new Fake(), new Child()]]).launchAll();
    expect(log).toEqual(['child', 'fake parent']);
  });
});

describe('overrides and instantiate', () => {
  it('runs an override in place of the task, whose module is then not loaded', async () => {
    const overrides = { Mail: { onLaunch: () => 'fake' } };
    const { launcher, loaded } = createApp(
      {
        Mail: { phase: 'lazy' },
        User: { phase: 'lazy', dependencies: ['Mail'], onLaunch: ({ get }) => get('Mail') },
      },
      { overrides },
    );
    expect([await launcher.launch('User'), loaded]).toEqual(['fake', ['User']]);
  });

  it('refuses an override of an unknown task until it is put right', async () => {
    const { launcher, log } = createApp({ A: {} }, { overrides: { a: { onLaunch() {} } } });
    await expect(launcher.launchAll()).rejects.toThrow('no task a');
    launcher.configure({ overrides: {} });
    await launcher.launchAll();
    expect(log).toEqual(['start A']);
  });

  it('lets a container build tasks, at once or later, or leave them to the launcher', async () => {
    const built = { A: { onLaunch: () => 'built' }, B: Promise.resolve({ onLaunch: () => 'awaited' }) };
    const instantiate = vi.fn((_, name) => built[name]);
    const { launcher, classes } = createApp({ A: {}, B: { phase: 'lazy' }, C: {} }, { instantiate });
    expect(await Promise.all(['A', 'B', 'C'].map(launcher.launch))).toEqual(['built', 'awaited', 'c']);
    expect(instantiate).toHaveBeenCalledWith(classes.B, 'B');
  });

  it('fails up front for a task that it cannot construct, and names it', async () => {
    const { launcher, log } = createApp({ A: {}, Db: { gate: 'g', entry: { needsInstance: true } } });
    await launcher.open('g');
    await expect(launcher.launchAll()).rejects.toThrow(
      'Db needs an instance from the list, overrides or instantiate',
    );
    expect(log).toEqual([]);
    launcher.configure({ instantiate: () => undefined });
    expect((await rejection(launcher.launch('Db'))).message).toContain('Db needs an instance');
  });

  it('takes factories in place of classes', async () => {
    const factory = (create) => ({ entry: { taskClass: undefined, load: undefined, create } });
    const { launcher } = createApp({
      A: factory(() => ({ onLaunch: () => 1 })),
      B: factory(async () => ({ onLaunch: () => 2 })),
    });
    expect(await Promise.all(['A', 'B'].map(launcher.launch))).toEqual([1, 2]);
  });

  it('keeps the options that configure() does not name, and does not change the object given', async () => {
    const options = Object.freeze({ input: 'kept' });
    const { launcher } = createApp({ A: { onLaunch: ({ input }) => input } }, options);
    launcher.configure({ concurrency: 2 });
    expect(await launcher.launch('A')).toBe('kept');
  });
});

describe('several graphs on one launcher', () => {
  it('rejects when there is none', async () => {
    await expect(new FactotumLauncher().launchAll()).rejects.toThrow('@LauncherManager');
  });

  it('runs a task once though two graphs hold it, and keeps the order of both', async () => {
    const log = [];
    const library = defineGraph({ Log: { ms: 1 }, Mail: { dependencies: ['Log'] } }, log);
    const app = defineGraph(
      {
        App: { dependencies: ['Log'], onLaunch: ({ get }) => get('Log') },
        Log: {},
        Trace: { before: ['Log'], ms: 5 },
      },
      log,
    );
    const launcher = launcherOf([library.graph], [app.graph], [app.graph]);
    await elapse(launcher.launchAll());
    expect(log).toEqual(['start Trace', 'end Trace', 'start Log', 'end Log', 'start Mail', 'start App']);
    expect(await launcher.launch('App')).toBe('log');
  });

  it('refuses two tasks of one name from different packages, before any task runs', async () => {
    const log = [];
    const from = (packageName) => [
      defineGraph({ Config: {} }, log).graph,
      undefined,
      () => ({ packageName }),
    ];
    const launcher = launcherOf(from('@acme/db'), from('app'));
    await expect(launcher.launchAll()).rejects.toThrow(
      'Config is a task of @acme/db and of app. Rename one.',
    );
    expect(log).toEqual([]);
    await launcherOf(from('app'), from('app')).launchAll();
    expect(log).toEqual(['start Config']);
  });

  it('shares one class among projects, and adds nothing of a graph that it refuses', async () => {
    const from = (project, { graph }) => [graph, undefined, () => ({ packageName: 'app', project })];
    const one = defineGraph({ Config: {} });
    await launcherOf(from('a', one), from('b', one)).launchAll();
    const launcher = launcherOf(from('a', one), from('b', defineGraph({ First: {}, Config: {} })));
    await expect(launcher.launchAll()).rejects.toThrow('Config is a task of two projects');
    expect(launcher.table.plan.names).toEqual(['Config']);
  });

  it('launches a graph that is registered after the others have launched', async () => {
    const log = [];
    const launcher = launcherOf([defineGraph({ Log: {} }, log).graph]);
    await launcher.launchAll();
    launcher.register(
      defineGraph({ Feature: { dependencies: ['Log'], ms: 5 }, Later: { phase: 'deferred' }, Log: {} }, log)
        .graph,
    );
    await elapse(Promise.all([launcher.launchAll(), launcher.settled()]));
    expect(log).toEqual(['start Log', 'start Feature', 'end Feature', 'start Later']);
  });

  it('has one shared launcher, and one name for a class, across two copies of the runtime', async () => {
    vi.resetModules();
    const copy = await import('@factotum/runtime');
    expect(copy.FactotumLauncher).not.toBe(FactotumLauncher);
    const { graph, classes, log } = defineGraph({ A: {} });
    copy.FactotumLauncher.getInstance().register(graph, [new classes.A()]);
    await FactotumLauncher.getInstance().launchAll();
    expect(log).toEqual(['start A']);
  });
});

it('says so when what was supplied is no instance of a task', async () => {
  const { launcher } = createApp({ Db: {} }, { overrides: { Db: class {} } });
  await expect(launcher.launchAll()).rejects.toThrow('The instance of Db has no onLaunch.');
});
