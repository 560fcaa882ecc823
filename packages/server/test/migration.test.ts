// format-1/ holds what a server of that format had stored when it was killed: first what it showed, and then its
// store, as SQL statements or Redis commands. In the ones "with-key", the URL of `Work` holds a key that it quotes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { describeOnRedis } from './support/drivers.js';
import { functions, serve, serverBin } from './support/servers.js';
import { callBack, startService } from './support/service.js';

const FOR_EVER = 1e15;

function readFixture(name) {
  const lines = readFileSync(new URL(`format-1/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const [shown, ...stored] = lines.map((line) => JSON.parse(line));
  return { shown, stored };
}

function restoreKeys(client, commands) {
  return client.multi(commands.map(([command, ...words]) => [command.toLowerCase(), ...words])).exec();
}

/** Ids for copies of a run, which make a migration long enough to be killed in. */
const copyIds = (count) => Array.from({ length: count }, (_, index) => String(index).padStart(20, '0'));

async function killWhen(flags, isUnderWay) {
  const folder = createProject({ 'settings.json': { port: 0, retentionMs: FOR_EVER } });
  const child = spawn(process.execPath, [serverBin, '--config', 'settings.json', ...flags], { cwd: folder });
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill('SIGKILL'));
  await vi.waitUntil(isUnderWay, { timeout: 60_000, interval: 1 });
  child.kill('SIGKILL');
  await exited;
}

async function expectWhole(server, { processes, templates, alarms, callbackId }, copies) {
  const { succeeded, created, late, cancelled, suspended, retrying, running } = processes;
  for (const shown of [succeeded, created, late, cancelled, suspended]) {
    expect(await server.get(`/process/${shown.id}`)).toMatchObject(shown);
  }
  const { items } = await server.get('/program/templates');
  expect(items).toMatchObject(templates);
  expect(items.map(({ version }) => version)).toEqual([2, 1, 3, 2, 1, 2, 1]);
  expect((await server.get('/alarms')).items).toEqual(alarms);
  const listed = await server.get(`/processes?templateId=1&pageSize=1&page=${copies}`);
  expect(listed).toMatchObject({ total: copies + 1, items: [{ templateId: 1 }] });

  expect((await server.ended(running.id)).values.n).toBe(42);
  expect((await server.ended(retrying.id)).values.attempt).toBe(2);
  expect((await callBack(server, { callbackId })).status).toBe(200);
  expect((await server.ended(suspended.id)).values.loud).toBe('done!');
  await server.post(`/process/${late.id}/retry`);
  expect((await server.ended(late.id)).values.loud).toBe('late "step":5!');
  await server.post('/process/run', { id: created.id });
  expect((await server.ended(created.id)).values.two).toBe(2);
  expect(await server.post('/program/template', { name: 'local', body: [] })).toMatchObject({
    id: 8,
    version: 3,
  });
}

const KEY = 'sk_live_4eC39HqLyjWDarjtT1zdp7dc';
const HINT = 'Darjt';

async function expectQuotesHidden(server, { runs, callbackId }) {
  const allViews = async () => {
    const paths = Object.values(runs).flatMap((id) => [`/process/${id}`, `/process/${id}/logs`]);
    return JSON.stringify(await Promise.all([...paths, '/processes', '/alarms'].map(server.get)));
  };
  const valuesOf = async (name) => (await server.ended(runs[name])).values;
  const loggedBy = async (name) =>
    (await server.get(`/process/${runs[name]}/logs`)).items.map(({ attempt, error }) => [attempt, error]);
  const hidden = '[hidden]';

  expect(await allViews()).not.toContain(HINT);
  expect(await valuesOf('succeeded')).toEqual({ result: hidden, loud: hidden, key: hidden, open: 'plain' });
  expect((await server.ended(runs.unrelated)).error.cause).toBe('failed on its own');
  expect((await server.ended(runs.late)).error.cause).toBe('timed out: no callback came within 300 ms');
  expect((await server.ended(runs.down)).error.cause).toBe('127.0.0.1:8412 answered 503');
  const alarms = (await server.get('/alarms')).items.map(({ message }) => message.split(' (It may')[0]);
  expect(alarms).toContain('refused: step 1 (Work) failed: 127.0.0.1:8412 answered 401: [hidden]');
  expect(alarms).toContain('outlived: step 1 (Work) failed: it gave an error: [hidden]');
  const messages = await server.listen();
  const { id: outlived } = (await server.get('/alarms')).items.at(-1);
  const acknowledged = await server.post(`/alarm/${outlived}/acknowledge`);
  await vi.waitUntil(() => messages.some(({ type }) => type === 'alarm'), 60_000);
  expect(JSON.stringify([acknowledged, messages])).not.toContain(HINT);
  await callBack(server, { callbackId });
  expect(await valuesOf('suspended')).toEqual({ result: hidden, loud: hidden, open: 'done' });
  await server.post(`/process/${runs.late}/retry`);
  expect(await valuesOf('late')).toEqual({ result: hidden, loud: hidden });
  expect(await allViews()).not.toContain(HINT);

  // Nothing was lost but the key itself, which stays hidden when the service has another.
  const options = { url: `${(await startService()).url}/?api_key=another-key`, showResults: true };
  await server.post('/register', {
    func: [{ name: 'Work', template: 'HTTPRequestCall', options: { ...options, showErrors: true } }],
  });
  expect(await valuesOf('succeeded')).toEqual({ result: HINT, loud: `${HINT}!`, key: hidden, open: 'plain' });
  expect((await valuesOf('suspended')).loud).toBe(`${HINT}!`);
  expect((await valuesOf('late')).loud).toBe(`${HINT}!`);
  expect(await loggedBy('refused')).toEqual([
    [0, `127.0.0.1:8412 answered 401: refusal 1 of ${HINT}`],
    [2, `127.0.0.1:8412 answered 401: refusal 2 of ${HINT}`],
  ]);
  expect(await loggedBy('calledBack')).toEqual([[1, `no such key as [hidden], or ${HINT}`]]);
  expect(await loggedBy('passedOn')).toEqual([[1, `failed on ${HINT}`]]);
  expect(await loggedBy('given')).toEqual([[1, `failed on ${HINT}`]]);
  expect((await server.get('/alarms')).items.at(-1)).toMatchObject({
    cause: `no such key as [hidden], or ${HINT}`,
    message: `outlived: step 1 (Work) failed: no such key as [hidden], or ${HINT}`,
  });
  expect(await allViews()).not.toContain(KEY);
}

it('hides what a service with a key said in a SQLite store of format 1, until it is allowed', async () => {
  const { shown, stored } = readFixture('sqlite-with-key');
  const data = createProject();
  const db = new Database(join(data, 'factotum.db'));
  db.exec(stored.join('\n'));
  db.close();
  await expectQuotesHidden(await serve({ data, retentionMs: FOR_EVER }), shown);
});

describeOnRedis('keys of format 1 with what a service with a key said', (_, redis) => {
  it('have it hidden until it is allowed, also if several nodes upgrade them at once', async () => {
    const { shown, stored } = readFixture('redis-with-key');
    const client = new Redis(redis().url);
    onTestFinished(() => client.disconnect());
    await restoreKeys(client, stored);
    const settings = { redis: redis().url, retentionMs: FOR_EVER, leaseMs: 2000 };
    const [server] = await Promise.all([serve(settings), serve(settings)]);
    await expectQuotesHidden(server, shown);
  });
});

it('opens a SQLite store of format 1 whole, even after a kill in the middle of its upgrade', async () => {
  const { shown, stored } = readFixture('sqlite');
  const data = createProject();
  const file = join(data, 'factotum.db');
  const db = new Database(file);
  db.exec(stored.join('\n'));
  const ids = copyIds(30_000);
  db.prepare(
    'INSERT INTO runs SELECT value, template, status, resting, run FROM runs, json_each(?) WHERE template = 1',
  ).run([JSON.stringify(ids)]);
  db.close();
  await killWhen(['--data', data], () => statSync(`${file}-wal`, { throwIfNoEntry: false })?.size > 0);
  await expectWhole(await serve({ data, functions, retentionMs: FOR_EVER }), shown, ids.length);
});

describeOnRedis('keys of format 1', (_, redis) => {
  it('are upgraded whole once no older node is live, by several nodes at once and after a kill', async () => {
    const { shown, stored } = readFixture('redis');
    const client = new Redis(redis().url);
    onTestFinished(() => client.disconnect());
    const ids = copyIds(2000);
    const [, , ...fields] = stored.find(
      ([, key]) => key === `factotum:v1:run:${shown.processes.succeeded.id}`,
    );
    const copies = ids.flatMap((id) => [
      ['HSET', `factotum:v1:run:${id}`, ...fields],
      ...['runs', 'runs:t1'].map((index) => ['ZADD', `factotum:v1:${index}`, 0, id]),
    ]);
    await restoreKeys(client, [...stored, ...copies]);

    const settings = { redis: redis().url, functions, retentionMs: FOR_EVER, leaseMs: 2000 };
    await client.hset('factotum:v1:node:old', 'inbox', 'old');
    await expect(serve({ ...settings, leaseMs: 500 })).rejects.toThrow('The node old runs an older release');
    expect(await client.get('factotum:format')).toBe('1');
    await client.del('factotum:v1:node:old');

    await killWhen(['--redis', redis().url], () => client.hexists(`factotum:v1:run:${ids[0]}`, 'program'));
    const [server] = await Promise.all([serve(settings), serve(settings)]);
    await expectWhole(server, shown, ids.length);
  });
});
