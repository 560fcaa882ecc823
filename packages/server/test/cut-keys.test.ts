import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hide, hideInError, hideInValue } from '../src/functions/hiding.js';
import { noteSecrets, secretsInErrors, sentFor } from '../src/functions/secrets.js';

const KEYS = [
  'sk_live_4eC39HqLyjWDarjtT1zdp7dc',
  '9f86d081884c7d659a2feaa0c55ad015',
  'correct-horse-battery-staple',
  'development-key',
  'k3y-of-mine',
  'hunter22',
];
const apiWith = (key) => ({ headers: { authorization: `Bearer ${key}` } });
const inError = (key, text, refusesKey) => hideInError(secretsInErrors(apiWith(key), text), text, refusesKey);
const inResult = (key, outputs) => hideInValue(noteSecrets(apiWith(key), { outputs }).secrets, outputs);
/** From the fourth character that is the key's own. */
const startsOf = (key) => Array.from(key, (_, at) => key.slice(0, at + 1)).slice(key.lastIndexOf('_') + 4);

it.each(KEYS)("hides each start of %s in its function's error, however it is marked", (key) => {
  for (const start of startsOf(key)) {
    expect(inError(key, `Invalid key ${start} given`)).toBe('Invalid key [hidden] given');
    expect(inError(key, `{"error":"for=${start}…"}`)).toBe('{"error":"for=[hidden]…"}');
    expect(inError(key, `"${start}"... is not valid JSON`)).toBe('"[hidden]"... is not valid JSON');
    expect(inError(key, `\\u0027${start}...\\u0027`)).toMatch(/^\\(u0027)?\[hidden\]\.{3}\\u0027$/);
  }
});

it.each(KEYS)("hides the end of %s in its function's error", (key) => {
  const [start, end] = [startsOf(key)[0], key.slice(-4)];
  for (const mark of ['...', '…', '\\u2026', '&hellip;', '******', '\\u2022'.repeat(4), 'x'.repeat(8)]) {
    expect(inError(key, `Wrong: ${start}${mark}${end}.`)).toBe('Wrong: [hidden].');
    expect(inError(key, `${mark}${end} has expired`)).toBe('[hidden] has expired');
  }
});

it.each(KEYS)("hides each start of %s in its function's result, if it is marked or named", (key) => {
  for (const start of startsOf(key)) {
    expect(inResult(key, { key: `${start}…` })).toEqual({ key: '[hidden]…' });
    expect(inResult(key, { keyPrefix: start })).toEqual({ keyPrefix: '[hidden]' });
  }
});

it("hides a long key's end that has no mark in an error, and one that has in a result", () => {
  expect(inError(KEYS[1], 'Schlüssel endet auf d015')).toBe('Schlüssel endet auf [hidden]');
  expect(inError(KEYS[0], 'the one ending in p7dc')).toBe('the one ending in [hidden]');
  expect(inResult(KEYS[0], { used: '********1zdp7dc' })).toEqual({ used: '[hidden]' });
  expect(inResult(KEYS[0], { keyUsed: '********1zdp7dc' })).toEqual({ keyUsed: '[hidden]' });
});

it.each(['api_key', 'hint', 'key_suffix', 'token_last_eight'])(
  'hides a short random word that a result calls %s',
  (name) => {
    for (const part of ['sk_live_4eC39HqL', '4eC39HqL', 'T1zdp7dc'])
      expect(inResult(KEYS[0], { [name]: part })).toEqual({ [name]: '[hidden]' });
  },
);

it.each([
  'Invalid API Key provided: «sk_live_********************p7dc»',
  'Incorrect API key provided: «********k4Bv». You can find yours online.',
  'Authorization: Bearer «4eC39H»...',
  'signed by «sk_live_Darjt»',
  'see https:«//api.example/keys/sk_live_4eC39HqL»',
])('hides the hint in the result %s', (marked) => {
  const [text, shown] = ['$1', '[hidden]'].map((to) => marked.replace(/«(.*?)»/g, to));
  expect(inResult(KEYS[0], { text })).toEqual({ text: shown });
});

const UNLABELLED = 'q7Zp3Kd9Xw2Lm8Rt5Vb1Nc6Hy4Gf0JsA';

it.each([
  { error: 'Invalid API key «q7Zp3Kd9X...Hy4Gf0JsA»' },
  { errors: ['The API key is invalid: «q7Zp3Kd9»...', '<apiKey>«q7Zp3Kd9»...</apiKey>'] },
  { headers: [{ name: 'X-Api-Key', value: '«q7Zp3Kd9»...' }] },
  { key_preview: '«q7Zp3Kd9...0JsA»', redacted_value: '«q7Zp3Kd9...0JsA»' },
  { api_key: { shown: '«q7Zp3Kd9********0JsA»', prefix: '«q7Zp3Kd9»', last4: '«0JsA»', name: 'deploy' } },
  { text: 'Key point: this is ***very important***. The key: patience... cache key: main...feature' },
  { text: '**API key:** Create one, and set api_key = os.environ["X"]', diff: 'key\nindex 83db48f..bf269f4' },
  { Key: 'exports/v1..v2.diff', keyPrefix: 'photos/2026' },
])('hides just the hints at a key without a label in the result %j', (marked) => {
  const [outputs, shown] = ['$1', '[hidden]'].map((to) =>
    JSON.parse(JSON.stringify(marked).replace(/«(.*?)»/g, to)),
  );
  expect(inResult(UNLABELLED, outputs)).toEqual(shown);
});

it.each([
  'Invalid token &#x27;wJalr&#x27;',
  'key: &quot;wJalr&quot;',
  'Key: Bearer wJalr',
  '{"api_key":{"value":"wJalr"}}',
  '<Token>wJalr</Token>',
  'wJalr[...]wJalr',
  '●●●●●●wJalr',
  'the one that starts with wJalr, not 429',
])('hides even what reads as a word in the error %s, which speaks of a key or has a mask', (error) => {
  expect(inError('wJalr7Ut9nFEMI4K7MDENG', error)).toBe(error.replace(/●*wJalr/g, '[hidden]'));
});

it('shows nothing of an error with a key that has spaces, which any words may be', () => {
  expect(inError('correct horse battery', 'Unbekannt: correct hor')).toBe('[hidden]');
});

it('hides words that are joined as those of its key are', () => {
  expect(inError(KEYS[2], 'Unbekannt: horse-batt, user_not_found')).toBe(
    'Unbekannt: [hidden], user_not_found',
  );
  expect(inError('sun@flower!now', 'Unbekannt: sun@flow')).toBe('Unbekannt: [hidden]');
});

it('hides any four characters or more of any key, in a refusal in any language', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[A-Za-z\d]{20,40}$/),
      fc.nat(10),
      fc.integer({ min: 4, max: 9 }),
      (key, from, length) => {
        const part = key.slice(from, from + length);
        expect(inError(key, `无效 ${part}`, true)).toBe('无效 [hidden]');
      },
    ),
  );
});

it('compares no guess with less than ten characters after a label', () => {
  for (const key of [
    'sk_test_4eC39HqLyjW7',
    'acme_prod_key_9f86d081884c7d65a3b1',
    ...['sk-ant-admin01-', 'sq0atp-', 'PMAK-'].map((label) => label + UNLABELLED),
  ])
    for (let length = 1; length < 10; length++) {
      const guess = key.slice(0, key.search(/[^_-]*$/) + length);
      expect(hide(secretsInErrors(apiWith(key)), guess)).toBe(guess);
    }
});

it('hides only a key and its pieces for a function whose replies are trusted', () => {
  const api = { ...apiWith(KEYS[0]), trustReplies: true };
  const error = `req_8fK21LmQ for ${KEYS[0]}`;
  expect(hideInError(secretsInErrors(api, error), error)).toBe('req_8fK21LmQ for [hidden]');
  const outputs = { apiKey: 'Xk29fj', whole: KEYS[0] };
  const registered = { foundIn: () => Object.entries(api.headers) };
  const { secrets } = noteSecrets({ ...api, registered }, { outputs });
  expect(hideInValue(secrets, outputs)).toEqual({ apiKey: 'Xk29fj', whole: '[hidden]' });
});

it("hides no word for its looks if only the run's other functions had a key", () => {
  const sent = sentFor('Plain', { sentHeaders: [['Keyed', 'x-api-key', KEYS[0]]] });
  expect(hideInError(secretsInErrors(sent), `req_8fK21LmQ for ${KEYS[0]}`)).toBe('req_8fK21LmQ for [hidden]');
  expect(noteSecrets(sent, { outputs: { apiKey: 'Xk29fj' } }).secrets).toBeUndefined();
});

it('hides the start of a login as it was sent', () => {
  const authorization = `Basic ${btoa(`${KEYS[1]}:`)}`;
  const error = `Got ${authorization.slice(0, 16)}...`;
  expect(hideInError(secretsInErrors({ headers: { authorization } }), error)).toBe('Got Basic [hidden]...');
});

it('hides either end of a random key in any text, from ten characters on', () => {
  const key = '4eC39HqLyjWDarjtT1zdp7dcX9b2Lk5Q';
  const text = `${key.slice(0, 10)} ${key.slice(-10)}`;
  expect(hide(secretsInErrors(apiWith(key)), text)).toBe('[hidden] [hidden]');
});

const JWT = `eyJhbGciOiJIUzI1NiJ9.${btoa('{"sub":"12"}')}.dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk`;

it.each([
  ['github_pat_11AB3x9Qk2Lw7Zp1Vb5N', '**Not** found, see https://docs.github.com/rest'],
  ['change-me', 'channel_not_found'],
  ['test-api-key', 'Cannot POST /v1/test/orders'],
  [
    KEYS[0],
    '{"errors":[{"field":"startDate","message":"must be after 2026-01-15T10:00:00.000Z"}],"status":422}',
  ],
  [KEYS[0], 'connect ECONNREFUSED 10.0.0.7:5432 after 300ms'],
  [KEYS[0], '{"error":"invalid_token","error_description":"The access token has expired"}'],
  ['AKIAIOSFODNN7EXAMPLE', 'line_items is required'],
  [KEYS[0], 'Invalid API key provided. 密钥无效'],
  ['Xk7pQ2mZ9vLr', 'range 1..10 in ../data/in.csv'],
  ['replace-me', 'the reply says: repository not found'],
  ['change-me', 'Checkout failed: check the charge, and choose a channel'],
])('leaves ordinary words of an error as they are, with the key %s', (key, error) => {
  expect(inError(key, error)).toBe(error);
});

it.each([
  ['development-key', { stage: 'development', card: '****4242', text: 'Read more…' }],
  ['9f86d081884c7d659a2feaa0c55a4242', { card: '****4242' }],
  ['replace-me', { key: 'reports/q1.pdf' }],
  ['test-api-key', { status: 'testing...', path: '../test/a.js', password: 'test1234' }],
  ['production-api-key-2026', { image: '../products/1.png', text: 'In January 2026...' }],
  [KEYS[0], { id: 'ch_3MqLiJ', key: 'PROJ-123', commit: '9fceb02', apiKey: null, hint: 'Try again' }],
  [
    'test_4eC39HqLyjWDarjtT1zdp7dc',
    { key: 'test_order_1', mode: 'test_mode', token: 'test_51Hx9Qk2Lw7Zp1Vb5Nc8Md4' },
  ],
  ['sk-proj-4eC39HqLyjWDarjtT1zdp7dc', { text: 'We use **sk-learn**', key: 'sk-SK' }],
  [KEYS[0], { url: 'https://git.example/compare/v1.2.0...v1.3.0', diff: 'index 83db48f..bf269f4' }],
  [KEYS[0], { Key: 'v1a2.png', token: 'Xk29fj', apiKey: 'none', hint: 'Loading...' }],
  [KEYS[0], { text: 'Bad password habits are ***very*** common, and the key card is ****4242' }],
  [JWT, { next_token: 'eyJhZnRlciI6MTB9', other: 'eyJhbGciOiJIUzI1NiJ9.e30.aXxxb' }],
])('leaves an ordinary result as it is, with the key %s', (key, outputs) => {
  expect(inResult(key, outputs)).toEqual(outputs);
});

it('shows a short guess the same whichever key it is a part of', () => {
  const anyKey = fc.stringMatching(/^\d[a-z][A-Z][A-Za-z\d]{18}[a-z][A-Z]\d$/);
  fc.assert(
    fc.property(anyKey, fc.nat(23), fc.integer({ min: 1, max: 9 }), (key, from, length) => {
      const guess = key.slice(from, from + length);
      const ways = [
        (key) => inError(key, `${guess}! key ${guess}, ***${guess}`),
        (key) => inResult(key, { key: `${guess}…`, token: guess, id: guess, text: `${guess}…` }),
      ];
      for (const show of ways) expect(show(key)).toEqual(show('7mQz81KdWb3Hs6RtVn0yPaE5'));
    }),
  );
});
