import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, linkPackage, repoRoot, run } from '../../../test/support/project.js';
import { builder } from '../src/client/index.js';

const { program } = builder();

const wanted = ['pr', 'od'].join('');
const settings = new Map([['stage', wanted]]);
const isWanted = (mode) => mode === settings.get('stage');
const tests = Object.freeze({ each: [isWanted], byName: new Map([['prod', isWanted]]) });
const matcher = (expected) => (mode) => mode === expected;
const fromOptions = ({ options }) => options.mode === wanted;

class Matcher {
  #expected = wanted;
  constructor(mode) {
    this.mode = mode;
  }
  matches() {
    return this.mode === this.#expected;
  }
}

class Stage {
  is(mode) {
    return mode === wanted;
  }
}
class LastStage extends Stage {
  constructor(mode) {
    super();
    this.mode = mode;
  }
  get isWanted() {
    return super.is(this.mode);
  }
}
const stage = new LastStage();
const bound = stage.is.bind(stage);

class Pipeline {
  stage = stage;
  is = (mode) => this.stage.is(mode);
}
const pipeline = new Pipeline();

const rules = Array.from({ length: 500 }, (_, at) => ({ name: `stage ${at}`, fits: isWanted }));
const rows = Array.from({ length: 500 }, (_, at) => ({ at }));
const fitsOrder = (table, order) => table.length > 0 && order.mode === wanted;

const shared = {};
const sharedMode = () => shared.mode;
const isSharedWanted = () => sharedMode() === wanted;
const gives = (read, expected) => read() === expected;

const current = {
  get isWanted() {
    return this.mode === wanted;
  },
};

function bySwitch(mode) {
  switch (mode) {
    case wanted:
      return true;
    default:
      return false;
  }
}

const bodyThat =
  (test) =>
  (steps, { mode }) => {
    if (test(mode)) steps.sleep(1);
    steps.call.Deploy({ mode });
  };

it.each([
  ['a variable', (mode) => mode === wanted],
  ['a computed value', (mode) => new Date(0).toISOString() !== mode],
  ['the environment', (mode) => mode === process.env.STAGE],
  ['a list', (mode) => [wanted].includes(mode)],
  ['a value, as part of a list', (mode) => [mode].includes(wanted)],
  ['the keys of a map', (mode) => settings.has(mode)],
  ['a case', bySwitch],
  ['a value in a helper', (mode) => isWanted(mode)],
  ['a value in a helper from a list', (mode) => tests.each.some((test) => test(mode))],
  ['a value in a helper that a callback is given', (mode) => tests.byName.forEach((test) => test(mode))],
  ['a value in a helper from a map', (mode) => tests.byName.get('prod')(mode)],
  ['a value in a helper that another made', (mode) => matcher(wanted)(mode)],
  ['a value in a helper that gets options', (mode) => fromOptions({ options: { mode } })],
  ['a value in a class', (mode) => new Matcher(mode).matches()],
  ['a value in a base class', (mode) => new LastStage(mode).isWanted],
  ['a value in a getter', (mode) => Object.assign(current, { mode }).isWanted],
  ['a value in an inherited method', (mode) => stage.is(mode)],
  ['a value in a rule of a large table', (mode) => rules.at(-1).fits(mode)],
  ['a value in a helper that gets a large table', (mode) => fitsOrder(rows, { mode })],
  ['a value in a bound method', (mode) => bound(mode)],
  ['a value behind the this of an arrow function', (mode) => pipeline.is(mode)],
  ['a value in a helper that is given only a callback', (mode) => gives(() => mode, wanted)],
  ['a value in a helper that finds it elsewhere', (mode) => ((shared.mode = mode), isSharedWanted())],
])('refuses a body that compares a reference with %s', (_, test) => {
  expect(() => program('Wrong', bodyThat(test))).toThrow('Wrong tests "mode"');
  expect(() => program('Right', () => void test('prod'))).not.toThrow();
});

it.each([
  ['a', (steps, { a }) => (!a && steps.sleep(1), a)],
  ['b', (steps, { a, b, c }) => (steps.if(!b, () => {}), [a, b, c].forEach((ms) => steps.sleep(ms)))],
  ['a', (steps, { a, b }) => (steps.if(a && b, () => {}), a)],
  ['a', (steps, { a }) => steps.sleep(a || 1)],
  ['a', (steps, { a }) => steps.sleep(a ?? 1)],
  ['a', (steps, { a }) => steps.call.Run({ a, options: { quiet: a ? 1 : 0 } })],
  ['a.mode', (steps, { a: { mode } }) => (mode === 'slow' && steps.sleep(1), mode)],
  ['item', (steps) => void steps.each([1], (item) => steps.call.Run({ item }, { retries: +(item !== 1) }))],
  ['a', (steps, { a }) => steps.sleep(typeof a === 'object' ? a : 1)],
  ['a', (steps, { a }) => steps.sleep(typeof a === 'string' ? 1 : a)],
  ['a', (steps, { a }) => steps.sleep(Number.isInteger(a) ? 1 : a)],
  ['a', (steps, { a }) => steps.sleep(Array.isArray(a) ? 1 : a)],
  ['a', (steps, { a }) => (steps.ignore(a), steps.sleep(a || 1))],
  ['a', (steps, { a, b }) => (a && !b && steps.sleep(1), steps.call.Run({ a, b }))],
  ['a', (steps, { a }) => steps.call.Run({ name: a ? a.name : 'guest' })],
  ['a', (steps, { a }) => ((a ??= 1), steps.sleep(a))],
  ['a', (steps, { a }) => [a].filter(Boolean).forEach((ms) => steps.sleep(ms))],
  ['a', (steps, { a }) => ([a].some((ms) => ms) && steps.sleep(1), a)],
  ['b', (steps, { a, b }) => new Set([a, b, a]).forEach((ms) => steps.sleep(ms))],
  ['a.error', (steps, { a: { error } }) => (error !== undefined && steps.sleep(1), error)],
  ['a', (steps, { a }) => (typeof a === 'undefined' && steps.sleep(1), a)],
  ['a', (steps, { a, b }) => (a === b && steps.sleep(1), steps.call.Run({ a, b }))],
])('is refused if JavaScript tests %s, though a step reads it too', (label, body) => {
  expect(() => program('Wrong', body)).toThrow(`Wrong tests "${label}"`);
});

const pause = (steps, time?) => steps.sleep(steps.isGiven(time) ? time : 1);
const home = 'eu';
const name = (named, value) => Object.defineProperty(named, 'name', { value });
class Named {
  static {
    name(this, 'Named');
  }
  constructor(steps) {
    this.pause = steps.sleep;
  }
}
function Plain(steps) {
  this.steps = steps;
}
Plain.prototype.pause = function (ms) {
  this.steps.sleep(ms);
};
class Once {
  pause(steps, ms) {
    steps.sleep(ms);
  }
}
class Twice extends Once {
  pause(steps, ms) {
    super.pause(steps, ms);
    steps.sleep(ms);
  }
}
const twice = new Twice();
it.each([
  ['makes a class that esbuild has named', (steps, { a }) => new Named(steps).pause(a)],
  ['makes an object of a plain constructor', (steps, { a }) => new Plain(steps).pause(a)],
  ['calls an overriding method', (steps, { a }) => twice.pause(steps, a)],
  ['asks whether a value was given', (steps, { a }) => [a, undefined, 1].forEach((ms) => pause(steps, ms))],
  ['compares a plain value too', (steps, { a }) => [1, a].forEach((ms, at) => at !== 0 && pause(steps, ms))],
  [
    'compares what it keeps beside a reference',
    (steps) => {
      const jobs = ['eu', 'us'].map((region) => ({ region, size: steps.call.Size({ region }).return }));
      for (const { region, size } of jobs) steps.call.Report({ size, isHome: region === home });
    },
  ],
  ['asks for a global', (steps, { a }) => steps.call.Run({ a, inPage: typeof window !== 'undefined' })],
  [
    'has a breakpoint',
    new (class {
      ms = 1;
      body = (steps) => {
        eval('debugger');
        steps.sleep(this.ms);
      };
    })().body,
  ],
  ['takes the steps apart', ({ each, sleep }, { a }) => void each(a, (ms) => sleep(ms))],
  ['has a helper named as a lookup', (steps, { a }) => ({ get: (ms) => steps.sleep(ms) }).get(a)],
  ['searches what may be missing', (steps, { a }) => steps.call.Run({ a, is: tests.none?.list.includes(1) })],
  ['clones its settings', (steps, { a }) => steps.call.Run({ a, size: structuredClone(settings).size })],
  [
    'changes its own variables in a branch',
    (steps, { a }) =>
      steps.if(a, () => {
        for (let ms = 1; ms < 3; ms++) steps.sleep(ms);
      }),
  ],
  ['pushes with a helper in a branch', (steps, { a }) => steps.if(a, () => steps.call.push())],
  [
    'returns from nested branches',
    (steps, { a }) =>
      steps.each(a, (item) =>
        steps.if(
          item,
          () => ({ n: 1, item }),
          () => ({ n: 2, item }),
        ),
      ),
  ],
  ['maps to calls', (steps) => void steps.parallel(() => [1, 2].map((n) => steps.call.Run({ n })))],
])('is accepted if its body %s', (_, body) => {
  expect(() => program('Right', body)).not.toThrow();
});

it('quotes the test, also of the outputs of a call', () => {
  expect(() => program('Wrong', ({ call }) => void (call.Check() && call.Run()))).toThrow(
    'Wrong tests the outputs of a call in `call.Check() && call.Run()`',
  );
});

function release(ci) {
  const passed = ci.test();
  if (passed) ci.deploy();
  return { passed };
}

it('refuses a test in a helper that is given only functions', () => {
  const body = ({ call }) => release({ test: () => call.Test().return, deploy: () => call.Deploy() });
  expect(() => program('Wrong', body)).toThrow('Wrong tests "Test"');
});

class Service {
  ms = 1;
  body = (steps) => steps.sleep(this.ms);
  #isLive(mode) {
    return mode === 'live';
  }
  isLive(mode) {
    return this.#isLive(mode);
  }
}
const service = new Service();

it('refuses code that it cannot check, unless that is allowed', () => {
  const body = (steps, { mode }) => (service.isLive(mode) && steps.sleep(1), mode);
  expect(() => program('Unknown', body)).toThrow(
    'Unknown cannot be checked, since a copy of `isLive(mode) {',
  );
  expect(() => program('Allowed', body, { check: 'partly' })).not.toThrow();
  const tests = (steps, { mode }) => (service.isLive(mode), mode === 'live' && steps.sleep(1), mode);
  expect(() => program('Wrong', tests, { check: 'partly' })).toThrow('Wrong tests "mode"');
});

it('builds a body that belongs to an object, and one that is not to be checked', () => {
  const sleeps = { name: 'Right', body: [{ type: 'sleep', ms: { value: 1 } }] };
  expect(program('Right', service.body).toJSON()).toEqual(sleeps);
  const tests = (steps, { a }) => (steps.ignore(a), steps.sleep(a ? 1 : 2));
  expect(program('Right', tests, { check: false }).toJSON()).toEqual(sleeps);
});

it('leaves the data that a body uses as it was', () => {
  const [first, second] = [
    { at: 2, isWanted },
    { at: 1, isWanted },
  ];
  const stages = [first, second];
  const state = { last: first };
  program('Sorted', (steps) => {
    for (const stage of stages.sort((a, b) => a.at - b.at)) steps.sleep((state.last = stage).at);
  });
  expect([stages.indexOf(second), stages.indexOf(first), state.last === first]).toEqual([0, 1, true]);
});

// Its inspector throws for `right`, which has no value yet.
describeWith(['node24'], 'on Node 24', () => {
  it("reads a module's variables", async () => {
    const cwd = createProject({
      'main.mjs': `import { builder } from '@factotum/server/client';
        const { program } = builder();
        const wanted = 'prod';
        export const right = program('Right', ({ call }, { mode }) => call.Deploy({ mode, right: wanted }));
        program('Wrong', ({ call }, { mode }) => call.Deploy({ mode, isLive: mode === wanted }));`,
    });
    linkPackage(cwd, '@factotum/server', join(repoRoot, 'packages/server'));
    expect((await run('node24', ['main.mjs'], { cwd })).stderr).toContain('Wrong tests "mode"');
  });
});
