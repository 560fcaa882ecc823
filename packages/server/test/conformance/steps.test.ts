import { existsSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  attempt,
  block,
  branch,
  call,
  each,
  eventually,
  set,
  sleep,
  statuses,
  wait,
} from '../support/client.js';
import { describeDrivers } from '../support/drivers.js';
import { createLedger, functions } from '../support/servers.js';
import { callBack, startService } from '../support/service.js';

const byId = ({ steps }) => Object.fromEntries(steps.map(({ id, status }) => [id, status]));
const divide = (left, right) => call('Div', { left, right }, { return: 'quotient' });
const waiting = (count) => (process) => process.waiting.length === count;
const parked = (server) => eventually(async () => expect((await server.get('/nodes'))[0].load.runs).toBe(0));

describeDrivers('steps that decide, repeat and wait', (start) => {
  it('takes one branch, and skips the other', async () => {
    const server = await start();
    const program = await server.save([
      call('Greater', { left: '$file.sizes.0', right: 10 }, { return: 'large' }),
      branch('$large', [set('kind', 'large')], [set('kind', 'small')], { kind: 'kind' }),
    ]);
    const run = async (file) => server.ended(await server.start(program, { file }));
    const large = await run({ sizes: [11] });
    expect(large.values.kind).toBe('large');
    expect(byId(large)).toEqual({ 1: 'succeeded', 2: 'succeeded', 2.1: 'succeeded', '2.else.1': 'skipped' });
    expect(large.steps[3]).toMatchObject({ parent: '2', branch: 'else' });
    expect((await run({ sizes: [10] })).values.kind).toBe('small');
    expect((await run({ sizes: [] })).error.cause).toBe(
      'the variable "file" has nothing at sizes[0]: sizes has 0 items',
    );
    expect((await server.run([branch('$a.b', [])], { a: { b: 'no' } })).error).toEqual({
      step: '1',
      function: 'if',
      cause: 'the input "condition" must be a boolean, but is a string',
    });
  });

  it('runs a body for each item, so many at a time, and exports in the order of the items', async () => {
    const server = await start({ functions, threads: { max: 3 } });
    const { file, gate, labels } = createLedger();
    const body = [call('Record', { file, gate, label: '$item.name', ms: '$item.ms' }, { return: 'name' })];
    const items = [
      { name: 'a', ms: 100 },
      { name: 'b', ms: 0 },
      { name: 'c', ms: 0 },
    ];
    const id = await server.start(
      await server.save([each(items, body, { name: 'names' }, { concurrency: 2 })]),
    );
    const { steps } = await server.until(id, (process) => process.steps[0].items?.running === 2);
    expect(steps).toMatchObject([{ type: 'each', items: { total: 3, succeeded: 0 } }]);
    expect(labels().sort()).not.toContain('c');
    writeFileSync(gate, '');
    expect((await server.ended(id)).values.names).toEqual(['a', 'b', 'c']);
    expect(await server.get(`/process/${id}/items?step=1&page=2&pageSize=2`)).toMatchObject({
      total: 3,
      items: [{ index: 2, value: items[2], status: 'succeeded', steps: [{ id: '1[2].1', parent: '1' }] }],
    });
    expect((await server.run([each([], [], { item: 'none' })])).values.none).toEqual([]);
  });

  it('stops at an item that fails, or without abort finishes the others, and retries only what is left', async () => {
    const server = await start({ functions });
    const { file, labels } = createLedger();
    const body = [call('Flaky', { failures: '$item' }), call('Record', { file, label: '$item' })];
    const loop = [each([0, 1, 0], body, {}, { concurrency: 1 })];
    const itemsOf = async ({ id }) =>
      (await server.get(`/process/${id}/items?step=1`)).items.map(({ status }) => status);
    const aborted = await server.run(loop);
    expect(aborted.error).toMatchObject({ step: '1[1].1', function: 'Flaky' });
    expect(await itemsOf(aborted)).toEqual(['succeeded', 'failed', 'skipped']);
    await server.post(`/process/${aborted.id}/retry`);
    expect((await server.ended(aborted.id)).status).toBe('succeeded');
    expect(labels()).toEqual([0, 1, 0]);
    const patient = await server.run(loop, {}, { onFailure: { abort: false } });
    expect(await itemsOf(patient)).toEqual(['succeeded', 'failed', 'succeeded']);
  });

  it('refuses more items than its limits', async () => {
    const server = await start();
    const run = async (body, count) => (await server.run(body, { list: Array(count).fill(0) })).error.cause;
    expect(await run([each('$list', [])], 100_001)).toBe('there are 100001 items, and the limit is 100000');
    expect(await run([each('$list', Array(3).fill(set('a', 1)))], 70_000)).toContain(
      '210000 steps, and the limit is 200000',
    );
  });

  it('catches a failure, stops the rest of its block, and raises no alarm', async () => {
    const server = await start({ functions, threads: { max: 2 } });
    const body = [call('Sleep', { ms: 600_000 }), block([sleep(100), divide(1, 0)]), set('reason', 'none')];
    const process = await server.run([
      attempt(body, [set('reason', '$error.cause')], { reason: 'reason' }, { parallel: true }),
      attempt([wait('never', undefined, { timeout: 1 })], []),
    ]);
    expect(process).toMatchObject({ status: 'succeeded', values: { reason: 'division by zero' } });
    expect(byId(process)).toMatchObject({
      1: 'succeeded',
      1.1: 'cancelled',
      '1.2.2': 'failed',
      2.1: 'failed',
    });
    expect((await server.get('/alarms')).total).toBe(0);
    await eventually(async () => expect((await server.get('/nodes'))[0].load.running).toBe(0));
    expect((await server.run([attempt([divide(1, 0)], [divide(2, 0)])])).error.step).toBe('1.catch.1');
  });

  it('sleeps without an owner, through a restart, and wakes on time', async () => {
    const server = await start();
    const until = new Date(Date.now() + 7500).toISOString();
    const id = await server.start(await server.save([{ type: 'sleep', until: { ref: 'until' } }]), { until });
    const forYears = await server.start(await server.save([sleep(1e11)]));
    await server.until(forYears, (process) => statuses(process)[0] === 'sleeping');
    await parked(server);
    const restarted = await server.restart();
    expect((await restarted.post(`/process/${forYears}/cancel`)).status).toBe('cancelled');
    const { status, steps } = await restarted.ended(id);
    expect([status, steps[0].endedAt >= Date.parse(until)]).toEqual(['succeeded', true]);
  });

  it('gives each signal to one wait, whether it comes early, late or twice', async () => {
    const server = await start();
    const program = await server.save([
      wait('go', 'first'),
      each([0, 1], [wait('go', 'said')], { said: 'rest' }),
    ]);
    const { id } = await server.post('/program/instance', { id: program });
    const signal = (client, body) => client.request('POST', `/process/${id}/signal`, { name: 'go', ...body });
    for (const value of ['early', 'again']) await signal(server, { value, idempotencyKey: 'once' });
    await server.post('/process/run', { id });
    expect((await server.until(id, waiting(2))).waiting.map(({ step }) => step)).toEqual([
      '2[0].1',
      '2[1].1',
    ]);
    await parked(server);
    expect((await signal(server, { name: 'og' })).reason).toContain('waits for no signal "og"');
    expect((await signal(server, { step: '2.1' })).status).toBe(400);
    await signal(server, { value: 'named', step: '2[1].1' });
    await server.until(id, waiting(1));
    const restarted = await server.restart();
    await signal(restarted, { value: false });
    expect((await restarted.ended(id)).values).toEqual({ first: 'early', rest: [false, 'named'] });
    expect((await signal(restarted)).status).toBe(409);
    expect((await signal(restarted, { idempotencyKey: 'once' })).status).toBe(200);
  });

  it('keeps the turns of waits while it is parked, and refuses an answer to one that is over', async () => {
    const server = await start();
    const late = block([sleep(20), wait('go', 'late')], { late: 'late' });
    const expired = attempt([wait('go', undefined, { timeout: 1 })], []);
    const id = await server.start(
      await server.save([late, wait('go', 'early'), expired], { parallel: true }),
    );
    const signal = async (body) =>
      (await server.request('POST', `/process/${id}/signal`, { name: 'go', ...body })).status;
    await server.until(id, ({ waiting }) => waiting.map(({ step }) => step).join() === '1.2,2');
    await parked(server);
    await signal({ value: 'first', idempotencyKey: 'mine' });
    await server.until(id, waiting(1));
    expect(await signal({ step: '2', idempotencyKey: 'mine' })).toBe(200);
    expect(await signal({ step: '2', idempotencyKey: 'theirs' })).toBe(409);
    expect(await signal({ step: '3.1' })).toBe(409);
    await signal({ value: 'second' });
    expect((await server.ended(id)).values).toEqual({ early: 'first', late: 'second' });
  });

  it.each(['1', undefined])(
    'accepts only the answer that counts, of several at once for the step %s',
    async (step) => {
      const server = await start();
      const id = await server.start(await server.save([wait('go', 'said'), wait('end')]));
      await server.until(id, waiting(1));
      const answer = (value) => server.request('POST', `/process/${id}/signal`, { name: 'go', step, value });
      const replies = (await Promise.all([0, 1, 2].map(answer))).map(({ status }) => status);
      const { values } = await server.until(id, (process) => process.steps[0].status === 'succeeded');
      expect(replies).toEqual([0, 1, 2].map((value) => (value === values.said ? 200 : 409)));
      expect((await answer(3)).status).toBe(409);
    },
  );

  it('refuses a second answer when the only other wait is in a branch that was not taken', async () => {
    const server = await start();
    const body = [branch(true, [wait('approval')], [wait('approval')]), wait('end')];
    const id = await server.start(await server.save(body));
    await server.until(id, ({ waiting }) => waiting.length > 0);
    const answer = (value) => server.request('POST', `/process/${id}/signal`, { name: 'approval', value });
    expect([(await answer('yes')).status, (await answer('no')).status]).toEqual([200, 409]);
  });

  it('counts signals of different names that share an idempotency key', async () => {
    const server = await start();
    const id = await server.start(await server.save([wait('paid'), wait('shipped')]));
    for (const name of ['shipped', 'paid'])
      await server.post(`/process/${id}/signal`, { name, idempotencyKey: 'order-7' });
    expect((await server.ended(id)).status).toBe('succeeded');
  });

  it('refuses signals past their size', async () => {
    const server = await start();
    const { id } = await server.post('/program/instance', { id: await server.save([wait('go')]) });
    const send = async (length) =>
      (await server.request('POST', `/process/${id}/signal`, { name: 'go', value: 'x'.repeat(length) }))
        .status;
    expect(await send(2 ** 20)).toBe(400);
    const replies = await Promise.all(Array.from({ length: 17 }, () => send(1_000_000)));
    expect(replies.sort()).toEqual([...Array(16).fill(200), 409]);
  });
});

describeDrivers('undo', (start) => {
  async function setUp(settings?) {
    const server = await start({ functions, ...settings });
    const ledger = createLedger();
    const record = (label, more?, options?) =>
      call('Record', { file: ledger.file, label, ...more }, { return: 'last' }, options);
    const undoable = (label, more?) =>
      record(label, more, {
        undo: [call('Concat', { left: 'un', right: '$last' }, { return: 'text' }), record('$text')],
      });
    return { server, ...ledger, record, undoable };
  }

  it('undoes what succeeded, dependents first, and a retry repeats that and what read it under new ids', async () => {
    const { server, labels, entries, record, undoable } = await setUp();
    const failed = await server.run([
      record('kept'),
      undoable('do'),
      record('reader', { of: '$last' }),
      each(['a', 'b'], [undoable('$item')], {}, { concurrency: 1 }),
      call('Flaky', { failures: 1 }),
      undoable('never'),
    ]);
    expect(labels()).toEqual(['kept', 'do', 'reader', 'a', 'b', 'unb', 'una', 'undo']);
    expect(failed).toMatchObject({ status: 'failed', error: { step: '5' } });
    expect(byId(failed)).toMatchObject({
      1: 'succeeded',
      2: 'undone',
      '2.undo.2': 'succeeded',
      6: 'skipped',
    });
    await server.post(`/process/${failed.id}/retry`);
    expect((await server.ended(failed.id)).status).toBe('succeeded');
    expect(labels().slice(8)).toEqual(['do', 'reader', 'a', 'b', 'never']);
    expect(new Set(entries().map(({ id }) => id)).size).toBe(13);
  });

  it('lets a step that has begun finish and undoes it, and starts none that was queued', async () => {
    const { server, gate, labels, undoable } = await setUp({ threads: { max: 1 } });
    const id = await server.start(
      await server.save([block([undoable('begun', { gate })]), block([undoable('queued')])], {
        parallel: true,
      }),
    );
    await eventually(() => expect(labels()).toEqual(['begun']));
    // A thread may begin a moment before that is stored.
    await server.until(id, ({ status }) => status === 'running');
    expect(await server.post(`/process/${id}/cancel`)).toMatchObject({ status: 'running', cancelling: true });
    await server.until(id, (process) => statuses(process)[1] === 'cancelled');
    const restarted = await server.restart();
    expect(existsSync(gate)).toBe(false);
    writeFileSync(gate, '');
    expect((await restarted.ended(id)).status).toBe('cancelled');
    expect(labels('end')).toEqual(['begun', 'unbegun']);
  });

  it('ends by force when an undo waits, or a step with an undo hangs', async () => {
    const { server, gate, labels, record, undoable } = await setUp();
    const cancel = (id, body?) => server.request('POST', `/process/${id}/cancel`, body);
    const asking = await server.start(
      await server.save([
        undoable('do'),
        record('ask', {}, { undo: [each([0], [wait('go')])] }),
        divide(1, 0),
      ]),
    );
    await server.until(asking, waiting(1));
    expect((await cancel(asking)).data).toMatchObject({ cancelling: true, undoing: true });
    expect((await cancel(asking)).reason).toContain('send { "force": true }');
    await parked(server);
    expect((await cancel(asking, { force: true })).data).toMatchObject({
      status: 'cancelled',
      undoError: { step: '1', cause: expect.stringContaining('Not undone: 1, 2') },
    });
    expect(await server.ended(asking)).toMatchObject({
      waiting: [],
      steps: [
        { status: 'succeeded', undo: 'abandoned' },
        {},
        {},
        { undo: 'abandoned' },
        { status: 'cancelled' },
        { status: 'failed' },
      ],
    });

    const hanging = await server.start(await server.save([undoable('hang', { gate })]));
    await eventually(() => expect(labels()).toContain('hang'));
    expect((await cancel(hanging, { force: true })).data.status).toBe('cancelled');
    await eventually(async () => expect((await server.get('/nodes'))[0].load.running).toBe(0));
    expect(labels('end')).toEqual(['do', 'ask']);
  });

  it('raises an alarm for an undo that fails, runs the others, and finishes it before a retry', async () => {
    const { server, labels, record, undoable } = await setUp();
    const brittle = record(
      'brittle',
      {},
      { undo: [record('half'), call('Flaky', { failures: 1 }), record('whole')] },
    );
    const failed = await server.run([undoable('do'), brittle, call('Flaky', { failures: 1 })]);
    expect(failed).toMatchObject({ error: { step: '3' }, undoError: { step: '2.undo.2' } });
    expect((await server.get('/alarms')).total).toBe(2);
    await server.post(`/process/${failed.id}/retry`);
    expect((await server.ended(failed.id)).status).toBe('succeeded');
    expect(labels()).toEqual(['do', 'brittle', 'half', 'undo', 'whole', 'do', 'brittle']);
  });

  it('goes on in a catch on a retry, unless its body was undone: then a new failure is caught anew', async () => {
    const { server, labels, record, undoable } = await setUp();
    const [failing, flaky] = [9, 1].map((failures) => call('Flaky', { failures }));
    const report = record('$error.cause');
    for (const body of [
      [attempt([record('make'), flaky, record('use')], [report, flaky, record('caught')])],
      [attempt([undoable('do'), failing], [record('clear'), report]), flaky],
    ]) {
      const { id } = await server.run(body);
      await server.post(`/process/${id}/retry`);
      expect((await server.ended(id)).status).toBe('succeeded');
    }
    expect(labels()).toEqual([
      ...['make', 'attempt 1 went wrong', 'caught'],
      ...['do', 'clear', 'attempt 1 went wrong', 'undo', 'do', 'clear', 'attempt 2 went wrong'],
    ]);
  });

  it('counts a keyed signal once, also when it is sent again after a retry has repeated its wait', async () => {
    const { server } = await setUp();
    const undone = call('Copy', { value: [0] }, { return: 'list' }, { undo: [] });
    const id = await server.start(await server.save([undone, each('$list', [wait('go')]), divide(1, 0)]));
    const signal = async (idempotencyKey) =>
      (
        await server.request('POST', `/process/${id}/signal`, {
          name: 'go',
          step: '2[0].1',
          idempotencyKey,
        })
      ).status;
    await server.until(id, waiting(1));
    expect(await signal('first')).toBe(200);
    await server.ended(id);
    await server.post(`/process/${id}/retry`);
    await server.until(id, waiting(1));
    expect(await signal('first')).toBe(200);
    expect((await server.get(`/process/${id}`)).waiting).toHaveLength(1);
    expect([await signal('second'), await signal('first')]).toEqual([200, 200]);
  });

  it('takes no callback of a round that was undone for the next', async () => {
    const { server } = await setUp();
    const service = await startService();
    await service.register(server);
    const work = call('Work', { text: '' }, { result: 'result' }, { undo: [] });
    const id = await server.start(await server.save([work, call('Flaky', { failures: 1 })]));
    const first = await service.received();
    await callBack(server, first, 'old');
    await server.ended(id);
    await server.post(`/process/${id}/retry`);
    const second = await service.received(2);
    await callBack(server, first, 'old');
    await callBack(server, second, 'new');
    expect((await server.ended(id)).values.result).toBe('new');
  });
});
