import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hide } from '../src/functions/hiding.js';
import { isTooShortToHide, secretsInErrors, secretsOf } from '../src/functions/secrets.js';

const basic = (login) => `Basic ${btoa(login)}`;
const show = (name, value, text) => hide(secretsInErrors({ headers: { [name]: value } }), text);
const random = '4eC39HqLyjWDarjtT1zdp7dc';

it.each([
  ['authorization', basic('integration-user:open-sesame'), 'the integration failed'],
  ['authorization', basic('reporting-integration-service-account:open-sesame'), 'reporting-integration'],
  ['x-api-key', 'development-key', 'in development'],
  ['x-api-key', 'development-key1', 'on development-server'],
  ['x-api-key', 'production-xxxx', 'in production'],
  ['x-api-key', 'production-a8F3k2L9x0', 'in production-eu'],
  ['x-api-key', 'productionxxxxxxxxx', 'in production'],
  ['x-api-key', 'myProductionApiKey', 'myProduct'],
  ['x-api-key', 'sk_live_4eC39HqL', 'keys start with sk_live_'],
  ['x-api-key', '20260115-a8F3k2L', 'on 20260115'],
  ['x-auth-audience', 'https://api.acme.example/integration/orders', 'https://api.acme.example/integration'],
  ['x-auth-audience', 'https://a1b2c3d4.acme.example:8443/orders', 'https://a1b2c3d4.acme.example/users'],
  ['authorization', 'OAuth realm="https://api.acme.example/all/orders"', 'https://api.acme.example/all'],
  ['authorization', `SharedAccessSignature sig=${random}`, 'a SharedAccessSignature is needed'],
  [
    'authorization',
    `OAuth oauth_version="1.0", oauth_signature_method="PLAINTEXT", oauth_token="${random}"`,
    'oauth_version="1.0", oauth_signature_method="RSA"',
  ],
  ['idempotency-key', 'nightly-import-of-customers-2026-01-15', 'nightly-import-of-customers-2026-01-16'],
  ['x-partition-key', 'customers-of-northern-europe-retail', 'customers-of-northern-europe'],
])('takes no ordinary text for a piece of %s: %s', (name, value, text) => {
  expect(show(name, value, text)).toBe(text);
});

it.each([
  ['x-master-key', 'correct-horse-battery-staple'],
  ['x-master-key', 'correct-horse-battery-staple-and-a-saddle'],
  ['x-license-key', '49291837465019283746'],
  ['x-license-key', '4929-1837-4650-1928-3746'],
  ['x-api-key', 'production-a8F3k2L9x0Qw7Zp1'],
  ['x-api-key', 'a8F3k2L9x0Qw7Z'],
  ['x-password', 'qzvhekwmtrbxoplf'],
  ['authorization', 'correct-horse-battery-staple', (key) => basic(`${key}:`)],
  ['authorization', random, (key) => basic(`${key}:x-oauth-basic`)],
  ['authorization', `acme-shop_${random}`, (key) => basic(`acme-shop:${key}`)],
  ['cookie', `${random}.ada-lovelace.${random}`, (key) => `user=ada-lovelace; session=${key}`],
  ['x-hook-secret', random, (key) => `https://hooks.acme.example/services/${key}`],
])('hides what %s holds, %s, when it is cut short', (name, key, toValue = (key) => key) => {
  expect(show(name, toValue(key), `got ${key.slice(0, -1)}`)).toBe('got [hidden]');
});

it.each(['x-master-key', 'idempotency-key', 'x-partition-key'])('accepts a short %s', (name) => {
  expect(isTooShortToHide([name, 'eu-1'])).toBe(false);
});

it.each(['hex', 'base64url'])('knows nearly all short keys in %s by either half', (encoding) => {
  const keys = Array.from({ length: 400 }, (_, seed) =>
    createHash('sha256')
      .update(`${seed}`)
      .digest(encoding)
      .slice(0, 16 + (seed % 4)),
  );
  for (const cut of [(key) => key.slice(0, -1), (key) => key.slice(1)]) {
    const missed = keys.filter((key) => show('x-api-key', key, cut(key)) !== '[hidden]');
    expect(missed.length).toBeLessThan(keys.length / 20);
  }
});

it('knows every credential of 16 to 19 letters when it is cut short', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{16,19}$/), (key) => {
      expect(show('x-api-key', key, key.slice(0, -1))).toBe('[hidden]');
    }),
    { seed: 1 },
  );
});

it.each([
  ['a8F3k2L9x0Qw7Zp1', [8, 16]],
  ['correct-horse-battery-staple', [16, 28]],
  ['49291837465019283746', [10, 20]],
])('confirms a guess at %s only where a piece ends', (key, ends) => {
  const maskOf = (guess) =>
    show('x-master-key', key, `${guess}Q`).replace(/\[hidden\]|./g, (part) => part.length);
  const telling = Array.from(key, (_, at) => at + 1).filter(
    (length) => maskOf(key.slice(0, length)) !== maskOf(`${key.slice(0, length - 1)}X`),
  );
  expect(telling).toEqual(ends);
});

it('makes no pieces that overlap of a key that holds another part of its header', () => {
  const secrets = secretsOf(['authorization', basic(`acme-shop:acme-shop${random}`)]);
  expect(secrets.flatMap(({ piece }) => piece ?? [])).toEqual([random.slice(0, 10), random.slice(10)]);
});

it('compares no guess with less than ten characters after a label', () => {
  for (const key of [
    'sk_test_4eC39HqLyjW7',
    'acme_prod_key_9f86d081884c7d65a3b1',
    ...['sk-ant-admin01-', 'sq0atp-', 'PMAK-'].map((label) => `${label}q7Zp3Kd9Xw2Lm8Rt5Vb1Nc6Hy4Gf0JsA`),
  ])
    for (let length = 1; length < 10; length++) {
      const guess = key.slice(0, key.search(/[^_-]*$/) + length);
      expect(show('authorization', `Bearer ${key}`, guess)).toBe(guess);
    }
});

it('hides either end of a random key in any text, from ten characters on', () => {
  const key = `${random}X9b2Lk5Q`;
  const text = `${key.slice(0, 10)} ${key.slice(-10)}`;
  expect(show('authorization', `Bearer ${key}`, text)).toBe('[hidden] [hidden]');
});
