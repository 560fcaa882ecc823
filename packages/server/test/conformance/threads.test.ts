import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { call, eventually, statuses, toVariables } from '../support/client.js';
import { describeDrivers } from '../support/drivers.js';
import { createLedger, functions } from '../support/servers.js';

const depths = async (server) => (await server.get('/queues')).map(({ depth }) => depth);

describeDrivers('priorities and threads', (start) => {
  /** A server whose one thread is busy until `open` is called. */
  async function blocked(settings?) {
    const server = await start({ functions, threads: { max: 1 }, maxWaitMs: 600_000, ...settings });
    const { file, gate, labels } = createLedger();
    const template = await server.save([call('Record', { file, gate, label: '$label' })]);
    const add = (label, urgency?) => server.start(template, { label }, urgency);
    await server.until(await add('blocker'), ({ status }) => status === 'running');
    const open = async (count) => {
      writeFileSync(gate, '');
      await eventually(() => expect(labels()).toHaveLength(count + 1));
      return labels().slice(1);
    };
    return { server, add, open };
  }

  it('serves the highest level first, and each level in order', async () => {
    const { server, add, open } = await blocked();
    await add('1');
    await add('3a', { operatorLevel: 2 });
    await add('2', { operatorLevel: 1 });
    await add('5', { operatorLevel: 2, emergency: true });
    await add('3b', { emergency: true });
    await add('4', { operatorLevel: 1, emergency: true });
    await eventually(async () => expect(await depths(server)).toEqual([1, 1, 2, 1, 1]));
    expect(await open(6)).toEqual(['5', '4', '3a', '3b', '2', '1']);
  });

  it('moves a waiting step up, until it passes emergencies', async () => {
    const { server, add, open } = await blocked();
    await add('patient');
    await add('emergency', { operatorLevel: 1, emergency: true });
    await add('aged', { maxWaitMs: 30 });
    await eventually(async () => expect(await depths(server)).toEqual([1, 0, 0, 1, 1]));
    expect(await open(3)).toEqual(['aged', 'emergency', 'patient']);
  });

  it('refuses runs past the queue depth, emergencies a little later', async () => {
    const { server, add, open } = await blocked({ maxQueuedSteps: 2 });
    await add('a');
    await add('b');
    await eventually(async () => expect((await depths(server))[0]).toBe(2));
    await expect(add('c')).rejects.toThrow('429: 2 steps are queued, and the limit (maxQueuedSteps) is 2');
    await add('urgent', { emergency: true });
    await eventually(async () => expect((await depths(server))[2]).toBe(1));
    await expect(add('d', { emergency: true })).rejects.toThrow('429');
    expect(await open(3)).toEqual(['urgent', 'a', 'b']);
    await add('e');
  });

  it('refuses runs past the number that may be active', async () => {
    const { add } = await blocked({ maxActiveRuns: 2 });
    await add('a');
    await expect(add('b')).rejects.toThrow('429: 2 processes are active, and the limit (maxActiveRuns) is 2');
  });

  it('grows the pool to its maximum, and shrinks it to its minimum', async () => {
    const server = await start({ functions, threads: { min: 1, max: 3, idleMs: 2000 } });
    const { file, gate } = createLedger();
    const states = async () => (await server.get('/nodes'))[0].threads.map(({ state }) => state);
    expect(await states()).toEqual(['ready']);
    const id = await server.start(
      await server.save(Array(5).fill(call('Record', { file, gate })), { parallel: true }),
    );
    await eventually(async () => expect(await states()).toEqual(['running', 'running', 'running']));
    const waiting = await server.until(
      id,
      (process) => statuses(process).filter((s) => s === 'running').length === 3,
    );
    expect(statuses(waiting).filter((status) => status === 'queued')).toHaveLength(2);
    writeFileSync(gate, '');
    await eventually(async () => expect(await states()).toEqual(['idle', 'ended', 'ended']));
    expect((await server.ended(id)).status).toBe('succeeded');
  });

  it('fails only the step of a function that throws, spins or ends its thread', async () => {
    const server = await start({ functions, threads: { min: 1, max: 2, memoryMb: 64 } });
    const { file, gate, labels } = createLedger();
    const bystander = await server.start(
      await server.save([call('Record', { file, gate, label: 'bystander' })]),
    );
    await eventually(() => expect(labels()).toHaveLength(1));
    for (const [how, cause] of Object.entries({
      throw: /^boom$/,
      throwNothing: /^undefined$/,
      throwInTimer: /^boom$/,
      exit: /its thread ended: .*code: 3/,
      spin: /^timed out after 200 ms$/,
      hoard: /its thread ended: .*memory/,
      returnMap: /"return" is not JSON: it holds an instance of Map/,
      returnCycle: /"return" is not JSON: it holds nesting/,
    })) {
      const step = call(
        'Misbehave',
        { how },
        { return: 'result' },
        { timeout: how === 'spin' ? 200 : undefined },
      );
      expect((await server.run([step])).error.cause).toMatch(cause);
    }
    writeFileSync(gate, '');
    expect((await server.ended(bystander)).status).toBe('succeeded');
    expect(labels()).toHaveLength(1);
  });

  it("does not blame a step for an earlier function's stray timer", async () => {
    const server = await start({ functions, threads: { max: 1 } });
    const process = await server.run([
      call('Misbehave', { how: 'throwAfterwards' }),
      call('Misbehave', { how: 'exitAfterwards' }),
      call('Sleep', { ms: 300 }),
    ]);
    expect(process.status).toBe('succeeded');
  });

  it('passes named outputs on, and checks a value whose type is known only when it is used', async () => {
    const server = await start({ functions });
    const process = await server.run([
      call('Split', { text: 'abc' }, { head: 'h', tail: 't' }),
      call('Echo', { value: '$t' }, { return: 'untyped' }),
      call('Double', { value: '$untyped' }),
    ]);
    expect(process.values).toEqual({ h: 'a', t: 'bc', untyped: 'bc' });
    expect(process.error.cause).toBe('the input "value" must be a number, but is a string');
  });

  it('resumes a step that a shutdown interrupted under the same id, and lets one in time finish', async () => {
    const { file, gate, entries, labels } = createLedger();
    const server = await start({ functions });
    const id = await server.start(await server.save([call('Record', { file, gate, label: 'long' })]));
    await eventually(() => expect(labels()).toHaveLength(1));
    const second = await server.restart({ shutdownMs: 60_000 });
    await eventually(() => expect(labels()).toHaveLength(2));
    const restarting = second.restart();
    writeFileSync(gate, '');
    expect((await (await restarting).ended(id)).status).toBe('succeeded');
    expect(entries().map((entry) => [entry.event, entry.id, entry.attempt])).toEqual(
      ['start', 'start', 'end'].map((event) => [event, `${id}-1`, 1]),
    );
  });

  it('invokes exposed functions, and nothing else', async () => {
    const server = await start({ functions, name: 'alpha' });
    const invoke = (name, inputs = {}, more = {}) =>
      server.request('POST', '/invoke', {
        node: 'alpha',
        function: name,
        inputs: toVariables(inputs),
        ...more,
      });
    const refusal = async (...args) => {
      const { status, reason } = await invoke(...args);
      return `${status} ${reason}`;
    };
    expect((await invoke('Double', { value: 4 })).data.outputs).toEqual([
      { name: 'return', value: 8, type: 'number' },
    ]);
    for (const name of ['Split', 'Echo', 'Plus', 'constructor', 'describe']) {
      expect(await refusal(name)).toBe(`404 alpha exposes no function named ${name}.`);
    }
    expect(await refusal('Double', { value: '4' })).toMatch(/^400 .*"value" must be a number/);
    expect(await refusal('Double')).toMatch(/^400 .*"value" is missing/);
    expect(await refusal('Double', { value: 1, more: 2 })).toMatch(/^400 .*no input "more"/);
    expect(await refusal('Double', {}, { node: 'beta' })).toBe(
      '404 No live node is named beta. There are: alpha.',
    );
    expect(await refusal('Refuse')).toBe('502 Refuse on alpha failed: not today');
    expect(await refusal('Sleep', { ms: 600_000 }, { timeout: 100 })).toMatch(/^504 .*within 100 ms/);
    expect((await server.get('/nodes'))[0].load.running).toBe(0);
  });
});
