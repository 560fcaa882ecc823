import { expect, it } from 'vitest';
import { hideHeaders, hideInError, hideInValue, noteCredentials } from '../src/functions/secrets.js';

const headers = {
  authorization: `Basic ${btoa('ada:open-sesame')}`,
  cookie: 'theme=1; session=c00kie-value',
  'x-api-key': 'abc/def+ghi==',
  'x-functions-key': 'k3y-of-mine',
  'x-custom': 'Zm9vYmFy0123456789',
  'x-token': '4711081542',
  'x-author': 'Ada Lovelace',
  'x-project-key': 'production',
  accept: 'application/vnd.github.v3+json',
};

function show(outputs) {
  const noted = noteCredentials({ headers }, { outputs });
  expect(noted.outputs).toBe(outputs);
  return hideInValue(noted.secrets, outputs);
}

it.each([
  'open-sesame',
  'c00kie-value',
  'abc%2Fdef%2Bghi%3D%3D',
  'abc\\/def+ghi==',
  'k3y-of-mine',
  'Zm9vYmFy0123456789',
])('hides the part or form %s of a header', (echo) => {
  expect(hideHeaders({ headers }, `refused ${echo}.`)).toBe('refused [hidden].');
  expect(show([{ [echo]: echo }])).toEqual([{ '[hidden]': '[hidden]' }]);
});

it('hides a credential that the length of an error has cut in two', () => {
  const cut = 'refused Zm9vYmFy01234';
  expect(hideInError([headers['x-custom']], `${cut}\n${cut}`)).toBe('refused [hidden]\nrefused [hidden]');
});

it('hides a credential that comes back as a number', () => {
  expect(show({ pin: 4711081542, count: 47 })).toEqual({ pin: '[hidden]', count: 47 });
});

it.each(['x-author', 'x-project-key', 'accept'])('shows the value of %s in a result', (name) => {
  expect(show({ value: headers[name] })).toEqual({ value: headers[name] });
});
