import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HidingStream } from '../src/functions/hiding-stream.js';
import { hide, hideInValue } from '../src/functions/hiding.js';
import { RegisteredSecrets } from '../src/functions/registered-secrets.js';
import { SecretIndex } from '../src/functions/secret-index.js';
import { isTooShortToHide, noteSecrets, secretsInErrors } from '../src/functions/secrets.js';
import { describeThrown } from '../src/threads/inside/thrown.js';
import { OwnOutput } from '../src/threads/own-output.js';

const headers = {
  authorization: `Basic ${btoa('ada:open-sesame')}`,
  cookie: 'theme=1; consent=accepted; session=c00kie-value',
  'x-api-key': 'abc/def+ghi==',
  'x-functions-key': 'k3y-of-mine',
  'x-custom': 'Zm9vYmFy0123456789',
  'x-password': "it's a&b!",
  'x-token': '4711081542',
  'x-author': 'Ada Lovelace',
  'x-project-key': 'production',
  accept: 'application/vnd.github.v3+json',
};

async function register(...services) {
  const secrets = new RegisteredSecrets({
    getServices: async () => services,
    getServicesVersion: async () => '1',
  });
  await secrets.refresh();
  return secrets;
}

function showInPieces(findSecrets, text, size) {
  const stream = new HidingStream(findSecrets);
  const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
  return pieces.map((piece) => stream.write(piece)).join('') + stream.flush();
}

function show(outputs) {
  const noted = noteSecrets({ headers }, { outputs });
  expect(noted.outputs).toBe(outputs);
  return hideInValue(noted.secrets, outputs);
}

it.each([
  'open-sesame',
  'c00kie-value',
  'abc%2Fdef%2Bghi%3D%3D',
  'abc\\/def+ghi==',
  'abc%2fdef%2bghi%3d%3d',
  'abc/def%2Bghi%3D%3D',
  'abc/def\\u002Bghi==',
  'abc/def&#43;ghi==',
  'abc/def+ghi&#x3D;&#x3D;',
  'it%27s%20a%26b%21',
  'it&#39;s a&amp;b!',
  Buffer.from('k3y-of-mine').toString('hex').toUpperCase(),
  btoa('k3y-of-mine'),
  Buffer.from('k3y-of-mine').toString('hex'),
  'k3y-of-mine',
  'Zm9vYmFy0123456789',
  'Zm9vYmFy01',
  'zm9vymfy0123456789',
  'K3Y-OF-MINE',
])('hides the part or form %s of a header', (echo) => {
  expect(hide(secretsInErrors({ headers }), `refused ${echo}.`)).toBe('refused [hidden].');
  expect(show([{ [echo]: echo }])).toEqual([{ '[hidden]': '[hidden]' }]);
});

it.each([
  [{ headers: { authorization: 'Token token=y_NbAkKc66ry' } }, 'y_NbAkKc66ry'],
  [{ headers: { authorization: 'key=AAAAx1:APA91bHun4' } }, 'AAAAx1:APA91bHun4'],
  [{ headers: { authorization: 'OAuth oauth_version="1.0", oauth_token="370773112-Gm"' } }, '370773112-Gm'],
  [{ headers: { authorization: 'ApiKey ada:204db7bcfafb' } }, '204db7bcfafb'],
  [{ headers: { cookie: 'sid=s%3AkE1.x%2Fy9' } }, 's:kE1.x/y9'],
  [{ headers: { cookie: 'sid="c00kie-value"' } }, 'c00kie-value'],
  [{ url: 'https://media:p%40ssword@api.example' }, 'p@ssword'],
  [{ url: 'https://media:p%40ssword@api.example' }, btoa('media:p@ssword')],
  [{ url: 'https://api.example/?list=oauth_token&api_key=q%2F7mmN2pp' }, 'q/7mmN2pp'],
])('hides the key that a receiver reads from %j, and no name', (api, key) => {
  const [text, shown] = [key, '[hidden]'].map((echo) => `oauth_token ${echo} has no media in 1.0`);
  expect(hide(secretsInErrors(api), text)).toBe(shown);
  expect(hide(noteSecrets(api, { outputs: { text } }).secrets, text)).toBe(shown);
});

const key = 'sk_live_4eC39HqLyjWDarjtT1zdp7dcX8bQ2mNv';

it.each([
  ['cut short', `"${key.slice(0, 20)}"...`, '"[hidden]"...'],
  ['masked at its end', `got ${key.slice(0, -4)}XXXX.`, 'got [hidden].'],
  ['without its prefix', `got ${key.slice(8)}`, 'got [hidden]'],
  ['wrapped early', `${key.slice(0, 7)}\n${key.slice(7)}`, 'sk_live\n[hidden]'],
  ['in base64, cut short', btoa(`Bearer ${key}`).slice(0, 44), '[hidden]'],
])('hides a key that is %s', async (_, text, shown) => {
  const api = { headers: { authorization: `Bearer ${key}` } };
  expect(hide(secretsInErrors(api), text)).toBe(shown);
  expect((await register(api)).hide(text)).toBe(shown);
});

it('takes no ordinary value, and no other token, for a piece of a header', async () => {
  const claims = `eyJhbGciOiJIUzI1NiJ9.${btoa('{"iss":"https://login.acme.example","sub":"1"}').slice(0, 60)}`;
  const api = {
    headers: {
      referer: 'https://shop.acme.example/checkout/confirm',
      'x-shop': 'acme-production-eu',
      authorization: `Basic ${btoa('ada.lovelace@acme-corporation.example:open-sesame')}`,
      'x-token': `${claims}.dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk`,
    },
  };
  const others = `https://shop.acme.example/checkout acme-production acme-products bob@acme-corporation.example ${claims}.another`;
  expect(hide(secretsInErrors(api), others)).toBe(others);
});

it('finds whose secret a text holds, in any form', () => {
  const index = new SecretIndex();
  const secrets = ['k3y-of-mine', 'customer_12345', { piece: '3f2b8c1e-7d4a-4b6e' }, 'prod'];
  secrets.forEach((secret, owner) => index.add([secret], owner));
  const texts = [
    'k3y-of-mine',
    `a ${btoa('customer_12345')}`,
    '3F2B8C1E-7D4A-4B6E-9C0F…',
    'prod customer_12',
  ];
  expect(texts.map((text) => index.find(text))).toEqual([[0], [1], [2], []]);
});

it('hides a header that is added later, and no longer one that has been replaced', async () => {
  const services = [{ headers: { 'x-a': 'first-value' } }];
  let version = 0;
  const registered = new RegisteredSecrets({
    getServices: async () => services,
    getServicesVersion: async () => `${version++}`,
  });
  const show = () => registered.show({ value: 'first-value second-value' }).then(({ value }) => value);
  expect(await show()).toBe('[hidden] second-value');
  services.push({ headers: { 'x-b': 'second-value' } });
  expect(await show()).toBe('[hidden] [hidden]');
  services.shift();
  expect(await show()).toBe('first-value [hidden]');
});

it('hides the other parts and forms of a credential that a result has given back', () => {
  const { secrets } = noteSecrets({ headers }, { outputs: { got: headers.authorization } });
  expect(hide(secrets, `open-sesame ${encodeURIComponent(headers.authorization)}`)).toBe('[hidden] [hidden]');
  for (const before of ['a', 'ab', 'abc'])
    expect(hide(secrets, btoa(`${before}open-sesame!`))).toMatch(/^\w{2,4}\[hidden\][\w=]{1,4}$/);
});

it('leaves nothing of a credential where an error or its stack is cut', () => {
  for (let length = 1980; length < 4000; length += length === 2000 ? 1970 : 1) {
    const { error, stack } = describeThrown(new Error(`${'x'.repeat(length)}§ecret-of-mine`), [
      '§ecret-of-mine',
    ]);
    expect(error + stack).not.toContain('§');
  }
});

it('hides in a stream as in the whole text, wherever it is split', () => {
  const texts = ['abcabd', 'abd-long', 'd-lo', 'abcabcabd', 'abcabcabcababd'];
  const secrets = [...texts, { piece: '-long-long' }, { name: 'x-v', value: 'ab' }];
  const parts = fc.constantFrom(...texts, btoa('abcabd'), 'ab', 'abc', '-long', '\n', 'X-V: ');
  fc.assert(
    fc.property(fc.array(parts), fc.integer({ min: 1, max: 9 }), (texts, size) => {
      const text = texts.join('');
      expect(showInPieces(() => secrets, text, size)).toBe(hide(secrets, text));
    }),
  );
});

it('hides any registered secret in a stream, wherever it is split', async () => {
  const registered = await register({ headers });
  const find = (text) => registered.secretsIn(text);
  const text = `k3y k3y-of-mine${btoa('c00kie-value')} Zm9vYmFy0123456789 k3`;
  for (let size = 1; size < 25; size++)
    expect(showInPieces(find, text, size)).toBe('k3y [hidden][hidden] [hidden] k3');
});

it('hides in a line that is too long to hold back, and in one that was given out early', () => {
  const find = () => ['k3y-of-mine'];
  expect(showInPieces(find, 'k3y-of-mine '.repeat(9000), 1001).replaceAll('[hidden]', '')).toBe(
    ' '.repeat(9000),
  );
  const stream = new HidingStream(find);
  expect(stream.write('got k3y') + stream.flush() + stream.write('-of-mine.\n')).toBe('got k3y[hidden].\n');
});

it.each([
  [{}, 'one two\n10%\rk3y-of-mine three'],
  [{ headers }, 'two\n10%\r'],
])("holds back the server's unfinished lines only if there are secrets, with %j", async (service, shown) => {
  const registered = await register(service);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const output = new OwnOutput(registered, (text) => registered.secretsIn(text));
  const writes = [
    [1, 'one '],
    [2, 'two\n10%\r'],
    [2, 'k3y-of'],
    [2, '-mine '],
    [1, 'three'],
  ];
  for (const [writer, text] of writes) output.write('stdout', writer, text);
  await registered.drain();
  expect(write.mock.calls.join('')).toBe(shown);
  output.end();
  await registered.drain();
  expect(write.mock.calls.join('')).toBe(service.headers ? `${shown}[hidden] one three` : shown);
});

it('shows an unfinished line as far as it has come, without the start of a key', () => {
  const stream = new HidingStream(() => secretsInErrors({ headers: { 'x-api-key': key } }));
  expect([stream.write('exit code 137'), stream.peek()]).toEqual(['', 'exit code 137']);
  expect([stream.write(` for ${key.slice(0, 20)}`), stream.peek()]).toEqual([
    '',
    'exit code 137 for [hidden]',
  ]);
});

it.each([
  ['x-api-key', 'abc1234', true],
  ['x-pin', '4711', true],
  ['x-auth-key', 'abc', true],
  ['authorization', 'Bearer abc1234', true],
  ['authorization', `Basic ${btoa('administrator:1234')}`, true],
  ['authorization', `Basic ${btoa('abc1234:')}`, true],
  ['cookie', 'sid=abc1234; visitor=0123456789', true],
  ['cookie', 's=abc1234', true],
  ['authorization', `Basic ${btoa('k3y-of-mine:X')}`, false],
  ['x-password', 'correct horse', false],
  ['x-auth-user', 'ada', false],
  ['x-token-type', 'jwt', false],
  ['x-project-key', 'prod', false],
  ['x-author', 'ada', false],
  ['x-api-version', '2', false],
  ['x-cache-bypass', '1', false],
  ...Object.entries(headers).map((header) => [...header, false]),
])('tells whether %s: %s is too short to hide', (name, value, isTooShort) => {
  expect(isTooShortToHide([name, value])).toBe(isTooShort);
});

it.each(['', 'X', 'x-oauth-basic'])(
  'hides a key that is the user of a login with the password "%s"',
  (word) => {
    const key = 'sk_0123456789abcdef';
    const api = { headers: { authorization: `Basic ${btoa(`${key}:${word}`)}` } };
    expect(hide(noteSecrets(api, { outputs: { key } }).secrets, key)).toBe('[hidden]');
  },
);

it('hides a credential that comes back as a number', () => {
  expect(show({ pin: 4711081542, count: 47 })).toEqual({ pin: '[hidden]', count: 47 });
});

it.each(['x-author', 'x-project-key'])(
  'hides the value of %s in a result, whatever it looks like',
  (name) => {
    expect(show({ value: `in${headers[name]}s` })).toEqual({ value: 'in[hidden]s' });
  },
);

it('keeps both of two keys that are hidden', () => {
  expect(show({ production: 1, 'k3y-of-mine': 2 })).toEqual({ '[hidden]': 1, '[hidden] 2': 2 });
});

const short = { headers: { 'X-Shop': 'prod', 'X-Branch': '4711', 'X-Version': '2', Accept: 'text/html' } };

it.each([
  { shop: '«prod»' },
  { 'x-shop': '«prod»' },
  { HTTP_X_SHOP: '«prod»' },
  { raw: 'X-Shop: «prod»\r\nAccept: text/html' },
  { text: 'no product in «prod»-eu, nor in preprod' },
  { text: '商店«prod»不存在, a%20«prod», a\\n«prod»' },
  { 'X-Version': '«2»', count: 2, page: '2' },
  { headers: { xVersion: ['«2»'] }, list: ['2'] },
  { raw: ['X-Version', '«2»', 'X-Count', '2'] },
  {
    headers: [
      { name: 'x-version', value: '«2»' },
      { name: 'x-count', value: '2' },
    ],
  },
  { text: '{"HTTP_X_VERSION":"«2»","n":2} ?x-version=«2»&page=2 <td>X-Version</td><td>«2»</td>' },
  { text: 'X-Version header is «2», X-Version: 25, and 2 of max-version: 2' },
  { ratio: 0.4711, id: 147110, type: 'text/html', product: 'produce' },
])('hides a short header as a word, and a very short one with its name: %j', (marked) => {
  const [outputs, shown] = ['$1', '[hidden]'].map((to) =>
    JSON.parse(JSON.stringify(marked).replace(/«(.*?)»/g, to)),
  );
  expect(hideInValue(noteSecrets(short, { outputs }).secrets, outputs)).toEqual(shown);
  if (marked.text) expect(hide(secretsInErrors(short), outputs.text)).toBe(shown.text);
});

it('hides a short header that comes back as a number', () => {
  const outputs = { branch: 4711, 'x-version': 2, count: 2 };
  const shown = hideInValue(noteSecrets(short, { outputs }).secrets, outputs);
  expect(shown).toEqual({ branch: '[hidden]', 'x-version': '[hidden]', count: 2 });
});

it('shows a right guess at the next character as it shows a wrong one', async () => {
  const api = { headers: { authorization: `Bearer ${key}` } };
  const registered = await register(api);
  const ways = [
    (text) => registered.hide(text),
    (text) => registered.hide(`Bearer ${text}`),
    (text) => hide(secretsInErrors(api), `${text}"`),
    (text) => hideInValue(noteSecrets(api, { outputs: { text } }).secrets, text),
    (text) => {
      const stream = new HidingStream(() => secretsInErrors(api));
      return `${stream.write(text)}|${stream.peek()}`;
    },
  ];
  const masksOf = (shown) => shown.replace(/\[hidden\]|[^|]/g, (part) => (part.length > 1 ? '#' : '_'));
  const telling = Array.from(key, (_, at) => at + 1).filter((length) => {
    const guesses = [key.slice(0, length), `${key.slice(0, length - 1)}Q`];
    return ways.some((way) => masksOf(way(guesses[0])) !== masksOf(way(guesses[1])));
  });
  expect(telling).toEqual(['sk_live_'.length + 10, key.length]);
  expect(registered.hide(key.slice(0, -1))).toBe('[hidden]');
});

it("prints nothing of a key that another call interrupts, and an ended call's last words", async () => {
  const registered = await register({ headers });
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const output = new OwnOutput(registered, (text) => registered.secretsIn(text));
  output.write('stdout', 1, 'got k3y-of');
  output.write('stdout', 2, 'tick\nbye ');
  output.end(new Set([2]));
  output.write('stdout', 1, '-mine\n');
  await registered.drain();
  expect(write.mock.calls.join('')).toBe('tick\nbye got [hidden]\n');
});

it.each(['\n', '\r'])('searches only a little of the lines before one that ends in %j', (end) => {
  const lengths = [];
  showInPieces((text) => void lengths.push(text.length), `copied 10%${end}`.repeat(500), 11);
  expect(Math.max(...lengths)).toBeLessThan(400);
});

it("hides many functions' secrets in one value in a time that grows with their number", async () => {
  const keys = Array.from({ length: 2000 }, (_, seed) => createHash('sha1').update(`${seed}`).digest('hex'));
  const registered = await register(
    ...keys.map((key, index) => ({ headers: { authorization: `Basic ${btoa(`t-${index}0:${key}`)}` } })),
  );
  const outputs = { rows: keys.map((key, id) => ({ id, key })), text: keys.join(' ') };
  const hidden = keys.map(() => '[hidden]');
  const shown = { rows: hidden.map((key, id) => ({ id, key })), text: hidden.join(' ') };
  const before = process.cpuUsage();
  expect(registered.hide(outputs)).toEqual(shown);
  expect(hideInValue(noteSecrets({ registered }, { outputs }).secrets, outputs)).toEqual(shown);
  // To try each secret on each string takes about 30 s, and this about 2 s.
  expect(process.cpuUsage(before).user / 1000).toBeLessThan(15_000);
}, 60_000);

it('hides a password whose piece ends in the middle of an emoji', async () => {
  const password = 'x7Kq2mZp9🔑w4Rt';
  const login = Buffer.from(`ada:${password}`).toString('base64');
  const registered = await register({ headers: { authorization: `Basic ${login}` } });
  expect(registered.hide(`${password} or ${encodeURIComponent(password)}`)).toBe('[hidden] or [hidden]');
});

it("hides a secret in a program's path, and marks it so that it is not saved that way", async () => {
  const registered = await register({ headers });
  const programWith = (input) => ({ body: [{ inputs: [input, { ref: 'usage', path: ['rows', 0] }] }] });
  expect(registered.hideInView(programWith({ ref: 'usage', path: ['keys', 'k3y-of-mine'] }))).toEqual(
    programWith({ ref: 'usage', path: ['keys', '[hidden]'], hidden: true }),
  );
});
