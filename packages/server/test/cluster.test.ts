import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { refuseUnlessAgreed, termsOf } from '../src/drivers/redis/agreement.js';
import { Link } from '../src/drivers/redis/link.js';
import { resolveSettings } from '../src/settings.js';
import { call, eventually } from './support/client.js';
import { createFolder, onTestFinished } from './support/concurrent.js';
import { describeOnRedis } from './support/drivers.js';
import { freePort } from '../../../test/support/ports.js';
import { startRedis } from './support/redis.js';
import { createLedger, functions, serve, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';

const where = (assign, options?) => call('Where', {}, { return: assign }, options);
const moduleOf = (source) => join(createFolder({ 'functions.mjs': source }), 'functions.mjs');

it("refuses a node whose clock is apart from another's by more than the age of its entry explains", () => {
  const settings = resolveSettings({ leaseMs: 60_000 });
  const joinOneThatTold = (ms) => () =>
    refuseUnlessAgreed(settings, 'a', { ...termsOf(settings), toldAt: Date.now() + ms }, Date.now());
  expect(joinOneThatTold(-60_000)).not.toThrow();
  expect(joinOneThatTold(-3_600_000)).toThrow(/at least \d+ s ahead of that of a/);
  expect(joinOneThatTold(3_600_000)).toThrow(/at least \d+ s behind that of a/);
});

describeOnRedis('a cluster', (newCluster, redis) => {
  async function startNodes(settingsByName, shared = {}) {
    const cluster = { ...newCluster(), ...shared };
    const nodes = { cluster };
    for (const [name, settings] of Object.entries(settingsByName))
      nodes[name] = await serve({ ...cluster, name, ...settings });
    return nodes;
  }

  it.concurrent('takes any request on any node', async () => {
    const { a, b, c } = await startNodes({ a: {}, b: {}, c: {} });
    const heard = await Promise.all([a, b, c].map((node) => node.listen()));
    const service = await startService();
    await service.register(a);
    const template = await b.save([call('Work', { text: '' }, { result: 'result' })]);
    for (const [index, node] of [a, b, c].entries()) {
      const { id } = await c.post('/program/instance', { id: template });
      await a.post('/process/run', { id });
      await callBack(node, await service.received(2 * index + 1), node.name);
      expect((await b.ended(id)).values.result).toBe(node.name);
      const doomed = await node.start(template);
      await b.suspended(doomed);
      expect((await node.post(`/process/${doomed}/cancel`)).status).toBe('cancelled');
    }
    for (const messages of heard) {
      await eventually(() => expect(messages.filter(({ process }) => process?.endedAt)).toHaveLength(6));
    }
  });

  it.concurrent('hides the error of a call that is given a key which another node has just got', async () => {
    const key = 'k3y-from-elsewhere';
    const { a, cluster } = await startNodes({ a: {} });
    const source = `export function Refuse({ key }) { throw new Error(key.slice(-6)); }`;
    const b = await spawnServer({ ...cluster, functions: moduleOf(source) });
    const template = await a.save([call('Refuse', { key: '$key' }, {}, { retries: 0 })]);
    await b.ended(await b.start(template, { key: 'to warm it up' }));
    const options = { url: a.url, headers: { 'X-Key': key } };
    await a.post('/register', { func: [{ name: 'Api', template: 'HTTPRequest', options }] });
    const { id, error } = await a.ended(await a.start(template, { key }));
    expect(error.cause).toContain('it threw an error: [hidden]');
    expect(JSON.stringify(await a.get(`/process/${id}/logs`))).not.toContain(key.slice(-6));
  });

  it.concurrent('hides on every node a header that one has just been given', async () => {
    const key = 'k3y-from-elsewhere';
    const gateway = await startService();
    const { a, cluster } = await startNodes({ a: {} }, { alarmWebhook: gateway.url });
    const source = `export function Tell() { console.error('told ${key}'); throw new Error('${key}'); }`;
    const b = await spawnServer({ ...cluster, functions: moduleOf(source) });
    const messages = await b.listen();
    const template = await a.save([call('Tell', {}, {}, { retries: 0 })]);
    const options = { url: gateway.url, headers: { 'X-Key': key } };
    await a.post('/register', { func: [{ name: 'Api', template: 'HTTPRequest', options }] });
    const { id, error } = await b.ended(await b.start(template));
    expect([error.cause, (await gateway.received()).cause]).toEqual(['[hidden]', '[hidden]']);
    await eventually(() => expect(b.log()).toContain('told [hidden]'));
    await eventually(() => expect(messages.find(({ alarm }) => alarm).alarm.cause).toBe('[hidden]'));
    expect(JSON.stringify([await b.get(`/process/${id}/logs`), messages])).not.toContain(key);
  });

  it.concurrent('lists its live nodes, each under a name of its own', async () => {
    const cluster = newCluster();
    const [bare, worker] = [await serve(cluster), await serve({ ...cluster, functions })];
    expect(await worker.get('/ping')).toMatchObject({
      name: worker.name,
      protocols: ['http', 'ws', 'bullmq'],
      addresses: [worker.url],
    });
    const nodes = await bare.get('/nodes');
    expect(nodes).toHaveLength(2);
    expect(nodes.find(({ name }) => name === worker.name).functions).toContainEqual(
      expect.objectContaining({ name: 'Double' }),
    );
    await worker.close();
    expect(await bare.get('/nodes')).toMatchObject([{ name: bare.name, load: { runs: 0 } }]);
  });

  it.concurrent('runs a function on a node that has it, or on the one that the step names', async () => {
    const other = moduleOf('export const Other = (_, { node }) => node;');
    const { front } = await startNodes({
      front: {},
      a: { functions },
      b: { functions },
      c: { functions: other },
    });
    const { values, steps } = await front.run([
      where('first', { node: 'a' }),
      where('second', { node: 'b' }),
      call('Other', {}, { return: 'third' }),
      where('any'),
    ]);
    expect(values).toEqual({ first: 'a', second: 'b', third: 'c', any: expect.stringMatching(/^[ab]$/) });
    expect(steps.map(({ node }) => node)).toEqual(Object.values(values));
    await expect(front.save([where('x', { node: 'c' })])).rejects.toThrow('FT311');
  });

  it.concurrent('invokes a function on another node, within a deadline', async () => {
    const { a, b } = await startNodes({ a: {}, b: { functions } });
    const invoke = (name, more?) => a.request('POST', '/invoke', { node: 'b', function: name, ...more });
    expect((await invoke('Where')).data.outputs).toEqual([{ name: 'return', value: 'b', type: 'string' }]);
    expect((await invoke('Refuse')).reason).toBe('Refuse on b failed: not today');
    expect((await invoke('Echo')).status).toBe(404);
    expect((await invoke('Sleep', { inputs: [{ name: 'ms', value: 600_000 }], timeout: 200 })).status).toBe(
      504,
    );
    await eventually(async () => expect((await b.get('/nodes'))[1].load.running).toBe(0));
  });

  // The nodes share this process, so a test with many steps runs alone.
  it('keeps priorities and aging across nodes, also after a stretch of quick steps', async () => {
    const { a, b } = await startNodes(
      { a: {}, b: {}, worker: { functions, threads: { max: 1 } } },
      { maxWaitMs: 600_000, leaseMs: 600_000 },
    );
    await a.run(Array(100).fill(call('Echo')), {}, { parallel: true });
    const { file, gate, labels } = createLedger();
    const template = await a.save([call('Record', { file, gate, label: '$label' })]);
    await a.until(await a.start(template, { label: 'blocker' }), ({ status }) => status === 'running');
    await a.start(template, { label: 'routine' });
    await b.start(template, { label: 'senior' }, { operatorLevel: 1 });
    await a.start(template, { label: 'emergency' }, { operatorLevel: 1, emergency: true });
    await b.start(template, { label: 'aged' }, { maxWaitMs: 30 });
    await eventually(async () =>
      expect((await b.get('/queues')).map(({ depth }) => depth)).toEqual([1, 1, 0, 1, 1]),
    );
    writeFileSync(gate, '');
    await eventually(() => expect(labels()).toEqual(['blocker', 'aged', 'emergency', 'senior', 'routine']));
  });

  it.concurrent('lets emergencies pass an aged backlog, which gets every fifth start', async () => {
    // Made first, so that it is removed after the node has stopped writing to it.
    const { file, gate, labels } = createLedger();
    const { a } = await startNodes({ a: { functions, threads: { max: 1 } } });
    const many = (label, count) =>
      a.save(Array(count).fill(call('Record', { file, gate, label, ms: 60 })), { parallel: true });
    await a.until(await a.start(await many('blocker', 1)), ({ status }) => status === 'running');
    await a.start(await many('aged', 6), {}, { maxWaitMs: 20 });
    await a.start(await many('urgent', 9), {}, { emergency: true, maxWaitMs: 600_000 });
    await eventually(async () =>
      expect((await a.get('/queues')).map(({ depth }) => depth)).toEqual([0, 0, 9, 0, 6]),
    );
    writeFileSync(gate, '');
    await eventually(() => expect(labels().length).toBeGreaterThan(12));
    expect(
      labels()
        .slice(1, 13)
        .map(([first]) => first)
        .join(''),
    ).toBe('auuuuauuuuau');
  });

  it.concurrent('makes one run for each tick of a schedule, however many nodes there are', async () => {
    const { a } = await startNodes({ a: {}, b: {}, c: {} });
    const { id, createdAt } = await a.post('/schedule', {
      template: await a.save([]),
      cron: '* * * * * *',
      overlap: true,
    });
    await eventually(async () => expect((await a.get('/processes')).total).toBeGreaterThan(2));
    await a.request('DELETE', `/schedule/${id}`);
    const seconds = Math.floor(Date.now() / 1000) - Math.floor(createdAt / 1000);
    expect((await a.get('/processes')).total).toBeLessThanOrEqual(seconds);
  });

  it('runs each of many quick steps once, when a node that fetches ahead leaves in the middle', async () => {
    const { a, b } = await startNodes(
      { a: { functions }, b: { functions } },
      { leaseMs: 600_000, shutdownMs: 60_000 },
    );
    const { file, labels } = createLedger();
    const body = Array.from({ length: 1500 }, (_, label) => call('Record', { file, label }));
    const id = await a.start(await a.save(body, { parallel: true }));
    await eventually(() => expect(labels().length).toBeGreaterThan(300));
    await b.close();
    expect((await a.ended(id)).status).toBe('succeeded');
    expect(labels().sort((x, y) => x - y)).toEqual([...body.keys()]);
  });

  it.concurrent('stops a step on another node when its run is cancelled', async () => {
    const { a, b } = await startNodes({ a: { functions }, b: { functions } });
    const spin = (node) => call('Sleep', { ms: 600_000 }, {}, { node });
    const id = await a.start(await a.save([spin('a'), spin('b')], { parallel: true }));
    const running = async () => (await a.get('/nodes')).map(({ load }) => load.running);
    await eventually(async () => expect(await running()).toEqual([1, 1]));
    await b.post(`/process/${id}/cancel`);
    await eventually(async () => expect(await running()).toEqual([0, 0]));
  });

  it.concurrent(
    'moves a step to a node with other functions, and fails one that no node can take',
    async () => {
      const { front, old, cluster } = await startNodes({ front: {}, old: { functions } });
      const { file, gate, labels } = createLedger();
      const moved = await front.start(
        await front.save([call('Record', { file, gate, label: '' }, { return: 'by' })]),
      );
      const service = await startService();
      await service.register(front);
      const stranded = await front.start(
        await front.save([call('Work', { text: '' }), where('x', { timeout: 300 })]),
      );
      await eventually(() => expect(labels()).toHaveLength(1));
      await front.suspended(stranded);
      await old.close();
      await callBack(front, service.requests[0]);
      await serve({
        ...cluster,
        name: 'new',
        functions: moduleOf('export const Record = (_, { node }) => node;'),
      });
      expect((await front.ended(moved)).values.by).toBe('new');
      expect((await front.ended(stranded)).error.cause).toBe(
        'timed out: no live node has had Where for 300 ms',
      );
    },
  );

  it.concurrent('keeps its keys under its prefix, and none of a run past its retention', async () => {
    const own = await startRedis();
    onTestFinished(own.remove);
    const node = await serve({ redis: own.url, prefix: 'mine', functions, retentionMs: 500 });
    const id = await node.start(await node.save([where('x'), call('Refuse')]));
    const keys = async () => (await own.command('KEYS', '*')).split('\n');
    await eventually(async () =>
      expect(
        (await keys()).filter(
          (key) => key.includes(id) || (/alarm|:runs(:t1|$)/.test(key) && !key.includes('queue')),
        ),
      ).toEqual([]),
    );
    expect((await keys()).filter((key) => !key.startsWith('mine:v1:'))).toEqual(['mine:format']);
  });

  it.concurrent(
    'refuses a newer format, a database that is not there, a name that is taken and other settings',
    async () => {
      const { cluster } = await startNodes({ a: { leaseMs: 60_000 } });
      await expect(serve({ ...cluster, name: 'a', leaseMs: 500 })).rejects.toThrow(
        'A live node is already named a',
      );
      await expect(serve({ ...cluster, operatorLevels: 5 })).rejects.toThrow(
        'This node has 5 operator levels, but a has 3',
      );
      for (const other of [
        { retentionMs: 1 },
        { alarmWebhook: 'http://127.0.0.1:1' },
        { onFailure: { retries: 1 } },
      ])
        await expect(serve({ ...cluster, ...other })).rejects.toThrow(
          `"${Object.keys(other)}" differs from that of a`,
        );
      await expect(serve({ ...cluster, redis: `${cluster.redis}/99` })).rejects.toThrow(
        'cannot select the database 99',
      );
      await expect(serve({ ...cluster, redis: `${cluster.redis}/jobs` })).rejects.toThrow(
        'the number of a database',
      );
      await redis().command('SET', 'newer:format', '3');
      await expect(serve({ ...cluster, prefix: 'newer' })).rejects.toThrow('have format 3');
      expect(await redis().command('KEYS', 'newer:*')).toBe('newer:format');
    },
  );

  it.concurrent(
    "adds a step's job again that the run's last owner has withdrawn after the takeover",
    async () => {
      const cluster = { ...newCluster(), leaseMs: 2000 };
      const first = await serve({ ...cluster, functions, threads: { max: 1 } });
      const { file, gate, labels } = createLedger();
      const body = ['a', 'b'].map((label) => call('Record', { file, gate, label }));
      const id = await first.start(await first.save(body, { parallel: true }));
      await eventually(() => expect(labels()).toHaveLength(1));
      await first.close();
      const next = await serve({ ...cluster, functions, threads: { max: 1 } });
      await eventually(() => expect(labels()).toHaveLength(2));
      await eventually(async () => expect((await next.get('/nodes'))[0].load.runs).toBe(1));
      await eventually(async () => {
        const waiting = await redis().command('KEYS', `${cluster.prefix}:*:prioritized`);
        const [job] = (await redis().command('ZPOPMIN', waiting)).split('\n');
        expect(await redis().command('DEL', waiting.replace('prioritized', job))).toBe('1');
      });
      writeFileSync(gate, '');
      expect((await next.ended(id)).status).toBe('succeeded');
    },
  );

  it.concurrent('refuses a Redis that may lose keys or is not there, and says what to set', async () => {
    const careless = await startRedis('--appendonly', 'no', '--maxmemory-policy', 'allkeys-lru');
    onTestFinished(careless.remove);
    await expect(serve({ redis: careless.url })).rejects.toThrow(
      /set "maxmemory-policy noeviction".*set "appendonly yes"/,
    );
    await careless.command(
      'CONFIG',
      'SET',
      'appendonly',
      'yes',
      'appendfsync',
      'everysec',
      'maxmemory-policy',
      'noeviction',
    );
    await expect(serve({ redis: careless.url })).rejects.toThrow(
      /"appendfsync everysec".*allowUnsyncedRedis/,
    );
    const link = new Link(resolveSettings({ redis: careless.url }), () => {});
    link.redis.config = () => Promise.reject(new Error('Command timed out'));
    await expect(link.open()).rejects.toThrow('cannot be used: Command timed out');
    await careless.command('ACL', 'SETUSER', 'default', '-config');
    await expect(serve({ redis: careless.url })).rejects.toThrow('does not tell its "appendfsync"');
    expect((await serve({ redis: careless.url, allowUnsyncedRedis: true })).log).toEqual([]);
    const port = await freePort();
    await expect(serve({ redis: `redis://:hidden@127.0.0.1:${port}` })).rejects.toThrow(
      `Redis at 127.0.0.1:${port} cannot be used: connect ECONNREFUSED`,
    );
  });
});
