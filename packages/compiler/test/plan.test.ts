import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkAbsentNames, planLaunch } from '../src/plan/index.js';
import { declareTask, declareTasks } from './support/declare-task.js';

const diagnosticsOf = (tasks) => planLaunch(declareTasks(tasks)).diagnostics;
const codesOf = (tasks) => diagnosticsOf(tasks).map(({ code }) => code);
const placesOf = ({ places }) => places.map(({ file, line, label }) => `${file}:${line} ${label}`);
const lazy = { phase: 'lazy' };
const deferred = { phase: 'deferred' };
const gated = { gate: 'consent' };
const needing = (...dependencies) => ({ dependencies });

function plannedOf(tasks) {
  const { launchPlan, diagnostics } = planLaunch(declareTasks(tasks));
  expect(diagnostics).toEqual([]);
  return Object.fromEntries(launchPlan.tasks.map((task) => [task.declaration.name, task]));
}

describe('the launch order', () => {
  it('goes by priority, then by phase, then by name, by code unit', () => {
    const tasks = { a: {}, B: {}, Asked: lazy, After: deferred, Ads: gated, É: {}, Urgent: { priority: 1 } };
    expect(Object.keys(plannedOf(tasks))).toEqual(['Urgent', 'B', 'a', 'É', 'Ads', 'After', 'Asked']);
  });

  it('puts each task after all that it waits for, whatever the order of the input', () => {
    const task = fc.record({
      required: fc.array(fc.nat(11), { maxLength: 3 }),
      optional: fc.array(fc.nat(11), { maxLength: 2 }),
      priority: fc.integer({ min: -2, max: 2 }),
      phase: fc.constantFrom('startup', 'lazy'),
    });
    const names = fc.uniqueArray(fc.string({ minLength: 1, unit: 'grapheme' }), {
      minLength: 12,
      maxLength: 12,
    });
    fc.assert(
      fc.property(fc.array(task, { maxLength: 12 }), names, (specs, nameOf) => {
        const declarations = specs.map(({ required, optional, ...settings }, own) => {
          const earlier = (others) => others.filter((other) => other < own).map((other) => nameOf[other]);
          return declareTask(nameOf[own], {
            ...settings,
            dependencies: earlier(required),
            optionalDependencies: earlier(optional),
          });
        });
        const { launchPlan } = planLaunch(declarations);
        expect(planLaunch(declarations.toReversed()).launchPlan).toEqual(launchPlan);
        const position = ({ name }) => launchPlan.plan.names.indexOf(name);
        for (const own of declarations) {
          for (const other of [...own.dependencies, ...own.optionalDependencies])
            expect(position(other)).toBeLessThan(position(own));
        }
      }),
    );
  });

  it('knows which tasks the startup needs, and which gates and phase each inherits', () => {
    const tasks = plannedOf({
      App: { ...needing('Pulled'), optionalDependencies: ['Offers'] },
      Pulled: lazy,
      Later: deferred,
      Ads: { ...gated, ...needing('Later') },
      Offers: { gate: 'signIn', ...needing('Ads') },
      Banner: { ...lazy, ...needing('Offers') },
    });
    expect(Object.keys(tasks).filter((name) => tasks[name].inStartup)).toEqual(['Pulled', 'App']);
    expect(tasks.Ads).toMatchObject({ phase: 'deferred', gates: ['consent'] });
    expect(tasks.Offers).toMatchObject({ phase: 'deferred', gates: ['signIn', 'consent'] });
    expect(tasks.Banner).toMatchObject({ phase: 'lazy', gates: ['consent', 'signIn'] });
  });
});

describe('what a task may require', () => {
  it('refuses a startup task that requires a deferred one, with the path through lazy tasks', () => {
    const [diagnostic, ...others] = diagnosticsOf({
      App: needing('Web'),
      Web: needing('Fonts'),
      Fonts: { ...lazy, ...needing('Cache') },
      Cache: deferred,
    });
    expect(others).toEqual([]);
    expect(diagnostic).toMatchObject({
      code: 'FT150',
      message: 'Web runs at startup, but requires Cache, which is deferred: Web → Fonts → Cache',
    });
    expect(placesOf(diagnostic)).toEqual([
      'src/Web.ts:2 Web depends on Fonts',
      'src/Fonts.ts:2 Fonts depends on Cache',
      'src/Cache.ts:5 Cache has phase: "deferred"',
    ]);
  });

  const weak = { critical: false };
  it.each([
    ['a startup task, a gated one', {}, gated, ['FT151']],
    ['a deferred task, a gated one', deferred, gated, ['FT151']],
    ['a critical startup task, one that is not critical', {}, weak, ['FT152']],
    [
      'a startup task, one that is wrong in every way',
      {},
      { ...deferred, ...gated, ...weak },
      ['FT150', 'FT151', 'FT152'],
    ],
    ['a lazy task, anything', lazy, { ...deferred, ...gated, ...weak }, []],
    ['a gated task, anything', { gate: 'signIn' }, { ...deferred, ...gated, ...weak }, []],
    ['a deferred task, one that is not critical', deferred, { ...deferred, ...weak }, []],
    ['a task that is not critical, another', weak, weak, []],
  ])('judges alike, directly or through a lazy task: %s', (_, own, other, codes) => {
    expect(codesOf({ A: { ...own, ...needing('B') }, B: other })).toEqual(codes);
    expect(
      codesOf({ A: { ...own, ...needing('Via') }, Via: { ...lazy, ...needing('B') }, B: other }),
    ).toEqual(codes);
    expect(codesOf({ A: { ...own, optionalDependencies: ['B'] }, B: other })).toEqual([]);
  });

  it('reports cycles through optional and before edges, beside the other errors', () => {
    const diagnostics = diagnosticsOf({
      A: { optionalDependencies: ['B'], before: ['B'] },
      B: needing('Gone', 'X'),
      X: { ...lazy, ...needing('Y') },
      Y: { ...lazy, ...needing('X', 'Later') },
      Later: deferred,
    });
    expect(diagnostics.map(({ code }) => code)).toEqual(['FT002', 'FT003', 'FT003', 'FT150']);
    expect(placesOf(diagnostics[1])).toEqual([
      'src/A.ts:3 A optionally depends on B',
      'src/A.ts:4 A runs before B',
    ]);
  });
});

describe('before', () => {
  it.each([
    ['deferred', deferred, {}, 'A is deferred'],
    ['deferred, and the other gated', deferred, gated, 'A is deferred'],
    ['gated', gated, deferred, 'A waits for the gate "consent"'],
    ['behind another gate', gated, { gate: 'signIn' }, 'A waits for the gate "consent"'],
    ['lazy', lazy, deferred, 'A is lazy, and nothing requires it in time'],
  ])('is refused for a task that is %s', (_, first, second, reason) => {
    expect(diagnosticsOf({ A: { ...first, before: ['B'] }, B: second })).toMatchObject([
      { code: 'FT153', message: `A cannot run before B, because ${reason}` },
    ]);
  });

  it.each([
    ['an earlier phase', { A: {}, B: deferred }],
    ['one phase', { A: deferred, B: deferred }],
    ['one gate', { A: gated, B: gated }],
    ['a lazy task that the startup requires', { A: lazy, B: {}, C: needing('A') }],
    ['a lazy task that the other requires', { A: lazy, B: { ...gated, ...needing('A') } }],
    ['another that runs only on request', { A: deferred, B: lazy }],
    ['another that is absent', { A: deferred }],
  ])('is accepted with %s', (_, tasks) => {
    expect(codesOf({ ...tasks, A: { ...tasks.A, before: ['B'] } })).toEqual([]);
  });

  it('counts a lazy task as part of the phase that requires it', () => {
    expect(codesOf({ A: { ...deferred, before: ['B'] }, B: lazy, C: needing('B') })).toEqual(['FT153']);
    expect(codesOf({ A: { ...lazy, before: ['B'] }, B: {}, C: { ...deferred, ...needing('A') } })).toEqual([
      'FT153',
    ]);
    expect(codesOf({ A: { ...lazy, before: ['B'] }, B: gated, C: { ...deferred, ...needing('A') } })).toEqual(
      ['FT153'],
    );
    expect(
      codesOf({ A: { ...lazy, before: ['B'] }, B: gated, C: { gate: 'signIn', ...needing('A') } }),
    ).toEqual(['FT153']);
    expect(codesOf({ A: { ...lazy, before: ['B'] }, B: gated, C: { ...gated, ...needing('A') } })).toEqual(
      [],
    );
    expect(codesOf({ A: { ...deferred, before: ['B'] }, B: lazy, C: { ...gated, ...needing('B') } })).toEqual(
      ['FT153'],
    );
    expect(codesOf({ A: { ...gated, before: ['B'] }, B: lazy, C: { ...gated, ...needing('B') } })).toEqual(
      [],
    );
  });
});

describe('gated code', () => {
  const file = 'src/tasks.ts';
  it.each([{}, deferred, lazy, { gate: 'signIn' }])('may not share a file with a task of %o', (other) => {
    expect(codesOf({ Ads: { ...gated, file }, Other: { ...other, file } })).toContain('FT154');
  });

  it('may share a file with tasks that wait for its gate', () => {
    expect(
      codesOf({
        Ads: { ...gated, file },
        Pixel: { ...gated, file },
        Banner: { ...lazy, ...needing('Ads'), file },
      }),
    ).toEqual([]);
  });

  it('refuses more than 100 gates before one task', () => {
    const chainOf = (length) =>
      Object.fromEntries(
        Array.from({ length }, (_, i) => [`T${i}`, { gate: `g${i}`, dependencies: i ? [`T${i - 1}`] : [] }]),
      );
    expect(codesOf(chainOf(100))).toEqual([]);
    expect(diagnosticsOf(chainOf(300))).toMatchObject([
      { code: 'FT156', message: expect.stringContaining('T100 ') },
    ]);
  });
});

describe('reading a result', () => {
  it.each([
    ['Cache', 'use find("Cache")'],
    ['Confg', 'Did you mean "Config"?'],
    ['Env', 'Add "Env" to the dependencies of App.'],
  ])('refuses get(%j) of a task that is not required', (name, fix) => {
    const App = { ...needing('Config'), optionalDependencies: ['Cache'], resultsRead: ['Config', name] };
    expect(diagnosticsOf({ App, Cache: {}, Config: needing('Env'), Env: {} })).toMatchObject([
      { code: 'FT155', places: [{ line: 9 }], fix: expect.stringContaining(fix) },
    ]);
  });
});

describe('30,000 tasks', () => {
  const many = (optionsOf) => Array.from({ length: 30_000 }, (_, i) => declareTask(`T${i}`, optionsOf(i)));

  it('are planned as a chain without recursion', () => {
    const { names } = planLaunch(many((i) => ({ priority: i, dependencies: i ? [`T${i - 1}`] : [] })))
      .launchPlan.plan;
    expect(names.every((name, i) => name === `T${i}`)).toBe(true);
  });

  it('give a bounded report when most reach a deferred task through a long chain', () => {
    const { diagnostics } = planLaunch(
      many((i) => (i === 0 ? deferred : i < 500 ? { ...lazy, ...needing(`T${i - 1}`) } : needing('T499'))),
    );
    expect(diagnostics).toHaveLength(100);
    expect(diagnostics[99].fix).toContain('29400 more');
  });
});

describe("an optional name that is no task's", () => {
  const graphOf = (tasks) => ({ tasks: declareTasks(tasks).map((task) => ({ ...task, file: '/app.ts' })) });
  const warns = (...graphs) => checkAbsentNames(graphs).length > 0;
  const naming = (name, ...optionalDependencies) => graphOf({ [name]: {}, App: { optionalDependencies } });

  it.each([
    ['Database', 'Databse', true],
    ['Database', 'Datbaase', true],
    ['UserCache', 'UserCashe', true],
    ['Metric', 'Metrics', true],
    ['UserDb', 'user-db', true],
    ['Cache1', 'Cache2', false],
    ['Shard1000', 'Shard1001', false],
    ['MySql', 'MsSql', false],
    ['Reader', 'Header', false],
    ['Auth', 'OAuth', false],
    ['🙂', '🙃', false],
  ])('beside %s, is %s a slip: %s', (name, written, isSlip) => {
    expect(warns(naming(name, written))).toBe(isSlip);
  });

  it('is found after a name that many tasks rightly find absent', () => {
    const many = Array.from({ length: 150 }, (_, n) => [`Task${n}`, { optionalDependencies: ['Tracing'] }]);
    expect(warns(graphOf({ ...Object.fromEntries(many), Database: {}, App: { before: ['Databse'] } }))).toBe(
      true,
    );
  });

  it("is no slip if both are listed, if another graph has it, or if it is a library's task that names it", () => {
    expect(warns(naming('Metric', 'Metrics', 'Metric'))).toBe(false);
    expect(warns(naming('Metric', 'Metrics'), graphOf({ Metrics: {} }))).toBe(false);
    expect(warns({ tasks: declareTasks({ Metric: {}, Library: { before: ['Metrics'] } }) })).toBe(false);
  });
});
