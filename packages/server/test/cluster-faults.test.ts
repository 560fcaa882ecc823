import { writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { call, eventually, wait } from './support/client.js';
import { onTestFinished } from './support/concurrent.js';
import { REDIS, startRedis } from './support/redis.js';
import { createLedger, functions, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';
import { expectOrder, layers, watchFinished } from './support/workload.js';

const THREADS = 2;

// One cluster works while the other waits for a lease to lapse.
vi.setConfig({ maxConcurrency: 2 });

/** Three real processes on a Redis of their own. */
async function startCluster(settings = {}) {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const shared = {
    redis: redis.url,
    functions,
    leaseMs: 2000,
    threads: { min: THREADS, max: THREADS },
    ...settings,
  };
  const nodes = await Promise.all(['a', 'b', 'c'].map((name) => spawnServer({ ...shared, name })));
  const service = await startService();
  await service.register(nodes[0]);

  /** The node that owns the one active run, and then the others. */
  const byRole = (among = nodes) =>
    eventually(async () => {
      const loads = await Promise.all(
        among.map(
          async (node) => (await node.get('/nodes')).find(({ name }) => name === node.name).load.runs,
        ),
      );
      expect(loads.filter(Boolean)).toEqual([1]);
      return [among[loads.indexOf(1)], ...among.filter((_, index) => !loads[index])];
    });

  /** Starts a graph, and gives it back when it is under way. Its last layer waits until `finish` is called. */
  async function startGraph() {
    const ledger = createLedger();
    const { body, needs } = layers(ledger.file, 12, 6, { ms: 30 });
    for (const step of body.slice(-6)) step.inputs.push({ name: 'gate', value: ledger.gate });
    const id = await nodes[0].start(await nodes[1].save(body, { parallel: true }));
    const finished = watchFinished(ledger);
    await eventually(() => expect(ledger.labels('end').length).toBeGreaterThan(12));
    const note = async (node) => finished.note(id, (await node.get(`/process/${id}`)).steps);
    await note(nodes[2]);
    const finish = async (node) => {
      writeFileSync(ledger.gate, '');
      expect((await node.ended(id)).status).toBe('succeeded');
      expectOrder(ledger.entries(), id, needs);
      finished.expectNoneRepeated();
      /** The nodes whose execution of a step was later repeated. */
      const starts = ledger.entries().filter(({ event }) => event === 'start');
      return starts
        .filter((start, at) => starts.slice(at + 1).some((later) => later.id === start.id))
        .map((start) => start.node);
    };
    return { id, ledger, note, finish };
  }
  return { redis, nodes, service, byRole, startGraph };
}

describeWith(REDIS, 'three processes', () => {
  it.concurrent('finish a run whose owner is killed, and then its next owner', async () => {
    const { byRole, startGraph } = await startCluster();
    const graph = await startGraph();
    const [first, ...rest] = await byRole();
    await first.kill('SIGKILL');
    const [second, last] = await byRole(rest);
    await graph.note(last);
    await second.kill('SIGKILL');
    expect(await graph.finish(last)).not.toContain(last.name);
  });

  it.concurrent('run again the step of a worker that is killed, and no other', async () => {
    const { byRole, startGraph } = await startCluster();
    const graph = await startGraph();
    await eventually(() =>
      expect(graph.ledger.labels().filter((label) => label.startsWith('11.'))).toHaveLength(6),
    );
    const [owner, worker] = await byRole();
    const marks = async () =>
      (await owner.get(`/process/${graph.id}/logs`)).items.map(({ cutOff }) => cutOff);
    expect(await marks()).not.toContain(true);
    await worker.kill('SIGKILL');
    expect(await graph.finish(owner)).toEqual(Array(THREADS).fill(worker.name));
    await eventually(async () => expect(await marks()).toEqual(Array(THREADS).fill(true)));
  });

  it.concurrent(
    'finish a run whose owner is paused past its lease, and refuse the writes of one that wakes too late',
    async () => {
      const { nodes, service, byRole, startGraph } = await startCluster();
      const graph = await startGraph();
      const [first, ...rest] = await byRole();
      first.child.kill('SIGSTOP');
      await byRole(rest);
      first.child.kill('SIGCONT');
      await graph.finish(first);
      await eventually(async () =>
        expect((await first.get('/nodes')).map(({ load }) => load.runs)).toEqual([0, 0, 0]),
      );

      const step = call('Work', { text: '' }, { result: 'result' }, { timeout: 4000 });
      const id = await nodes[0].start(await nodes[0].save([step]));
      const { startedAt } = (await nodes[0].suspended(id)).steps[0];
      const [paused, other] = await byRole();
      paused.child.kill('SIGSTOP');
      await callBack(other, service.requests[0]);
      const finished = await other.ended(id);
      // On waking, the old owner finds the step's timer due, and tries to store a failure and an alarm.
      await eventually(() => expect(Date.now()).toBeGreaterThan(startedAt + 4100));
      paused.child.kill('SIGCONT');
      await eventually(async () =>
        expect((await paused.get('/nodes')).map(({ load }) => load.runs)).toEqual([0, 0, 0]),
      );
      expect(await paused.ended(id)).toEqual({ ...finished, status: 'succeeded' });
      expect((await paused.get('/alarms')).total).toBe(0);
    },
  );

  it.concurrent(
    'take a callback, one of two signals and a cancellation while a run has no owner',
    async () => {
      const { nodes, service, byRole } = await startCluster();
      const work = call('Work', { text: '' }, { result: 'result' });
      // A run that only waits would need no owner.
      const body = [
        work,
        call('Work', { text: '$result' }),
        call('Sleep', { ms: 600_000 }),
        wait('go', 'said'),
      ];
      const id = await nodes[0].start(await nodes[0].save(body, { parallel: true }));
      await nodes[0].suspended(id);
      const [first, ...rest] = await byRole();
      await first.kill('SIGKILL');
      expect((await callBack(rest[0], service.requests[0], 'first')).status).toBe(200);
      expect((await callBack(rest[1], service.requests[0], 'second')).status).toBe(200);
      const answers = await Promise.all(
        rest.map((node, value) =>
          node.request('POST', `/process/${id}/signal`, { name: 'go', step: '4', value }),
        ),
      );
      const { values } = await rest[0].until(id, ({ waiting }) => waiting.length === 0);
      expect(answers[1 - values.said].status).toBeOneOf([409, 504]);
      expect(answers[values.said].status).toBeOneOf([200, 504]);
      await rest[0].until(id, ({ steps }) => steps[1].status === 'suspended');

      const [second, last] = await byRole(rest);
      await second.kill('SIGKILL');
      expect([200, 504]).toContain((await last.request('POST', `/process/${id}/cancel`)).status);
      expect(await last.ended(id)).toMatchObject({ status: 'cancelled', values: { result: 'first' } });
      expect(service.requests).toHaveLength(2);
    },
  );

  it.concurrent('hand a run over on SIGTERM without waiting for the lease, and repeat nothing', async () => {
    const { byRole, startGraph } = await startCluster({ leaseMs: 600_000, shutdownMs: 60_000 });
    const graph = await startGraph();
    const [owner, other] = await byRole();
    const [code, repeated] = await Promise.all([owner.kill('SIGTERM'), graph.finish(other)]);
    expect([code, repeated, owner.log()]).toEqual([0, [], '']);
    expect(await other.get('/nodes')).toHaveLength(2);
  });

  it.concurrent(
    'refuse requests while Redis is down or frozen, still shut down, and resume when it is back',
    async () => {
      const { redis, nodes, service, startGraph } = await startCluster({ shutdownMs: 0 });
      const waiting = await nodes[0].start(await nodes[0].save([call('Work', { text: '' })]));
      await nodes[0].suspended(waiting);
      const graph = await startGraph();
      await redis.kill();
      const refusal = {
        status: 503,
        reason: expect.stringMatching(/^Redis at 127.0.0.1:\d+ is unavailable/),
      };
      for (const node of nodes) {
        expect(await node.request('POST', '/program/instance', { id: 1 })).toMatchObject(refusal);
        expect(await node.request('GET', `/process/${graph.id}`)).toMatchObject(refusal);
        expect(await callBack(node, service.requests[0])).toMatchObject(refusal);
        expect((await node.get('/ping')).name).toBe(node.name);
      }
      await redis.start();
      await graph.finish(nodes[0]);
      await eventually(async () => expect((await callBack(nodes[1], service.requests[0])).status).toBe(200));
      expect((await nodes[2].ended(waiting)).status).toBe('succeeded');
      expect(service.requests).toHaveLength(1);
      expect(nodes[0].log()).toMatch(/is away.*\n.*is back/);

      const another = await startGraph();
      redis.signal('SIGSTOP');
      const [reply, code] = await Promise.all([
        nodes[0].request('GET', '/processes'),
        nodes[1].kill('SIGTERM'),
      ]);
      expect([reply.status, code]).toEqual([503, 0]);
      redis.signal('SIGCONT');
      await another.finish(nodes[0]);
    },
  );
});
