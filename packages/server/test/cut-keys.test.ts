import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hide, hideInError, hideInValue } from '../src/functions/hiding.js';
import { noteSecrets, secretsInErrors } from '../src/functions/secrets.js';

const KEYS = [
  'sk_live_4eC39HqLyjWDarjtT1zdp7dc',
  '9f86d081884c7d659a2feaa0c55ad015',
  'correct-horse-battery-staple',
  'development-key',
  'k3y-of-mine',
  'hunter22',
];
const apiWith = (key) => ({ headers: { authorization: `Bearer ${key}` } });
const inError = (key, text) => hideInError(secretsInErrors(apiWith(key), text), text);
const inResult = (key, outputs) => hideInValue(noteSecrets(apiWith(key), { outputs }).secrets, outputs);
const startsOf = (key) => Array.from(key, (_, at) => key.slice(0, at + 1)).slice(3);

it.each(KEYS)("hides each start of %s in its function's error, however it is marked", (key) => {
  for (const start of startsOf(key)) {
    expect(inError(key, `Invalid key ${start} given`)).toBe('Invalid key [hidden] given');
    expect(inError(key, `{"error":"key=${start}…"}`)).toBe('{"error":"key=[hidden]…"}');
    expect(inError(key, `"${start}"... is not valid JSON`)).toBe('"[hidden]"... is not valid JSON');
  }
  const [start, end] = [key.slice(0, 4), key.slice(-4)];
  expect(inError(key, `Wrong key: ${start}******${end}.`)).toBe('Wrong key: [hidden].');
  expect(inError(key, `The key ...${end} has expired`)).toBe('The key ...[hidden] has expired');
});

it.each(KEYS)("hides each start of %s in its function's result, if it is marked or named", (key) => {
  for (const start of startsOf(key)) {
    expect(inResult(key, { used: `${start}…` })).toEqual({ used: '[hidden]…' });
    expect(inResult(key, { keyPrefix: start })).toEqual({ keyPrefix: '[hidden]' });
  }
});

it('hides either end of a random key in any text, from ten characters on', () => {
  const key = '4eC39HqLyjWDarjtT1zdp7dcX9b2Lk5Q';
  const text = `${key.slice(0, 10)} ${key.slice(-10)}`;
  expect(hide(secretsInErrors(apiWith(key)), text)).toBe('[hidden] [hidden]');
});

it('leaves the rest of an error and of a result as it is', () => {
  const error = '{"message":"**Bad** credentials, retrying...","see":"https://docs.github.com/rest"}';
  expect(inError('github_pat_11AB3x9Qk2Lw7Zp1Vb5N', error)).toBe(error);
  const outputs = { stage: 'development', card: '****4242', text: 'Read more…' };
  expect(inResult('development-key', outputs)).toEqual(outputs);
  const others = { token: 'sk_test_51Hx9Qk2Lw7Zp1Vb5Nc8Md4' };
  expect(inResult(KEYS[0], others)).toEqual(others);
  expect(hideInError(secretsInErrors({ headers: { 'x-shop': 'acme-production' } }), 'acme ...more')).toBe(
    'acme ...more',
  );
});

it('tells a guesser nothing that a start and the long pieces do not', () => {
  const anyKey = fc.stringMatching(/^[A-Za-z\d]{8,40}$/);
  fc.assert(
    fc.property(anyKey, fc.nat(), (key, place) => {
      const known = 4 + (place % (key.length - 4));
      const [right, wrong] = [key[known], '_'].map((next) => `${key.slice(0, known)}${next}`);
      expect(inError(key, `${right}!`)).toBe(inError(key, `${wrong}!`));
      expect(inResult(key, { said: `${right}…` })).toEqual(inResult(key, { said: `${wrong}…` }));
    }),
  );
});
