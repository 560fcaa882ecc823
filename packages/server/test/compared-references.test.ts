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
class LastStage extends Stage {}
const stage = new LastStage();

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
  ['a value in a helper from a map', (mode) => tests.byName.get('prod')(mode)],
  ['a value in a helper that another made', (mode) => matcher(wanted)(mode)],
  ['a value in a helper that gets options', (mode) => fromOptions({ options: { mode } })],
  ['a value in a class', (mode) => new Matcher(mode).matches()],
  ['a value in an inherited method', (mode) => stage.is(mode)],
])('refuses a body that compares a reference with %s', (_, test) => {
  expect(() => program('Wrong', bodyThat(test))).toThrow('Wrong tests "mode"');
  expect(() => program('Right', () => void test('prod'))).not.toThrow();
});
