import { expect, it } from 'vitest';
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
  ['a computed value', (mode) => new Date().toISOString() !== mode],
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
  ['a', (steps, { a }) => steps.call.Run({ a, options: { at: Date.now(), quiet: a ? 1 : 0 } })],
  ['a.mode', (steps, { a: { mode } }) => (mode === 'slow' && steps.sleep(1), mode)],
  ['item', (steps) => void steps.each([1], (item) => steps.call.Run({ item }, { retries: +(item !== 1) }))],
  ['a', (steps, { a }) => steps.sleep(typeof a === 'object' ? a : 1)],
  ['a', (steps, { a }) => steps.sleep(typeof a === 'string' ? 1 : a)],
  ['a', (steps, { a }) => steps.sleep(Array.isArray(a) ? 1 : a)],
  ['a', (steps, { a }) => (steps.ignore(a), steps.sleep(a || 1))],
  ['a', (steps, { a, b }) => (a && !b && steps.sleep(1), steps.call.Run({ a, b }))],
  ['a', (steps, { a }) => steps.call.Run({ name: a ? a.name : 'guest' })],
  ['a', (steps, { a }) => ((a ??= 1), steps.sleep(a))],
  ['a', (steps, { a }) => [a].filter(Boolean).forEach((ms) => steps.sleep(ms))],
  ['a', (steps, { a }) => ([a].some((ms) => ms) && steps.sleep(1), a)],
  ['a', (steps, { a, b }) => (a === b && steps.sleep(1), steps.call.Run({ a, b }))],
])('is refused if JavaScript tests %s, though a step reads it too', (label, body) => {
  expect(() => program('Wrong', body)).toThrow(`Wrong tests "${label}"`);
});

let turn = 0;
let round = 0;
const pause = (steps, time?) => steps.sleep(time === undefined ? 1 : time);
const home = 'eu';
it.each([
  ['changes by itself', (steps, { a }) => steps.call.Run({ a, id: Math.random(), node: turn++ % 2 })],
  ['asks whether a value was given', (steps, { a }) => [a, undefined, 1].forEach((ms) => pause(steps, ms))],
  ['takes turns', (steps, { a }) => steps.call.Run({ a }, { node: ['x', 'x', 'y'][round++ % 3] })],
  ['compares a plain value too', (steps, { a }) => [1, a].forEach((ms, at) => at !== 0 && pause(steps, ms))],
  [
    'compares what it keeps beside a reference',
    (steps) => {
      const jobs = ['eu', 'us'].map((region) => ({ region, size: steps.call.Size({ region }).return }));
      for (const { region, size } of jobs) steps.call.Report({ size, isHome: region === home });
    },
  ],
  ['keeps references in a set', (steps, { a, b }) => new Set([a, b, a]).forEach((ms) => steps.sleep(ms))],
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
  ['maps to calls', (steps) => void steps.parallel(() => [1, 2].map((n) => steps.call.Run({ n })))],
])('is accepted if its body %s', (_, body) => {
  expect(() => program('Right', body)).not.toThrow();
});

it('quotes the test, also of the outputs of a call', () => {
  expect(() => program('Wrong', ({ call }) => void (call.Check() && call.Run()))).toThrow(
    'Wrong tests the outputs of a call in `call.Check() && call.Run()`',
  );
});

it.each([
  [
    'status',
    (steps, { a }) => {
      let status = 'skipped';
      steps.if(a, () => void (status = 'moved'));
      return { status };
    },
  ],
  [
    'seen',
    (steps, { a }) => {
      const seen = { count: 0 };
      steps.each(a, () => void seen.count++);
      return seen;
    },
  ],
  [
    'causes',
    (steps) => {
      const causes = [];
      steps.try(
        () => steps.sleep(1),
        () => void causes.push('late'),
      );
      return causes;
    },
  ],
])('refuses a branch that changes %s outside itself', (name, body) => {
  expect(() => program('Wrong', body)).toThrow(`Wrong changes "${name}" inside`);
});

const queue = [1, 2];
class Service {
  ms = 1;
  body = (steps) => steps.sleep(this.ms);
}

it.each([
  ['reads "this"', new Service().body],
  ['is a bound function', ((steps) => steps.sleep(1)).bind(null)],
  ['adds other steps', (steps) => queue.splice(0).forEach((ms) => steps.sleep(ms))],
])('refuses a body that it cannot check, which %s, unless it is told not to check', (reason, body) => {
  expect(() => program('Unknown', body)).toThrow(new RegExp(`Unknown cannot be checked .*${reason}`));
  expect(program('Unchecked', body, { check: false }).toJSON()).toEqual({
    name: 'Unchecked',
    body: expect.any(Array),
  });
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
