import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { block, call, eventually, statuses } from '../support/client.js';
import { describeDrivers } from '../support/drivers.js';
import { createLedger, functions } from '../support/servers.js';

const plus = (left, right, assign) => call('Plus', { left, right }, { return: assign });

/** A file's servers share one thread, and these would keep the others from hearing Redis in time. */
const ALONE = { concurrent: false };

describeDrivers('programs', (start) => {
  it("goes from template to process to result in YouLink's shapes", async () => {
    const server = await start();
    const body = [plus('$a', 2, 'sum'), call('Mul', { left: '$sum', right: '$sum' }, { return: 'square' })];
    const template = await server.post('/program/template', { name: 'square', body });
    expect(template).toEqual({
      id: 1,
      version: 1,
      name: 'square',
      body,
      inputs: [{ name: 'a', type: 'number' }],
    });
    const process = await server.post('/program/instance', { id: 1 });
    expect(process).toMatchObject({ programs: [{ id: '1', name: 'square' }], status: 'created' });
    const inputs = [{ name: 'a', value: 1, type: 'number' }];
    expect(await server.post('/process/run', { id: process.id, inputs })).toMatchObject({ id: process.id });
    expect(await server.ended(process.id)).toMatchObject({
      status: 'succeeded',
      variables: [...inputs, { name: 'sum', value: 3, type: 'number' }, { name: 'square', value: 9 }],
      steps: [
        { id: '1', name: 'Plus', status: 'succeeded', dependsOn: [] },
        { id: '2', name: 'Mul', status: 'succeeded', dependsOn: ['1'] },
      ],
    });
    expect((await server.run([])).status).toBe('succeeded');
  });

  it('lets a block read outer variables, and keeps all but its exports inside', async () => {
    const server = await start();
    const { values } = await server.run(
      [
        block([plus('$x', 1, 'x'), block([plus('$x', 10, 'inner')], { inner: 'y' })], { y: 'exported' }),
        plus('$x', '$exported', 'total'),
        plus('$total', 1, 'total'),
        call('Sub', { left: 1, right: 1 }),
      ],
      { x: 1 },
    );
    expect(values).toEqual({ x: 1, exported: 12, total: 14 });
  });

  it('runs a parallel block by its data flow, and the next step after all of it', async () => {
    const server = await start({ functions, threads: { max: 2 } });
    const { file, gate, labels } = createLedger();
    const record = (label, more) => call('Record', { file, label, ...more }, { return: label });
    const body = [record('joined', { a: '$a', b: '$b' }), record('a', { gate }), record('b', { gate })];
    const id = await server.start(await server.save([block(body, {}, { parallel: true }), record('last')]));
    await eventually(() => expect(labels().sort()).toEqual(['a', 'b']));
    writeFileSync(gate, '');
    expect((await server.ended(id)).status).toBe('succeeded');
    expect(labels().slice(2)).toEqual(['joined', 'last']);
  });

  it('keeps the variables of many processes apart', ALONE, async () => {
    const server = await start({ functions });
    const template = await server.save([
      call('Double', { value: '$n' }, { return: 'n' }),
      plus('$n', 1, 'n'),
    ]);
    const numbers = Array.from({ length: 100 }, (_, n) => n);
    // A hundred requests at once can outlast Redis's time to answer, on a busy machine.
    const ids = [];
    while (ids.length < numbers.length) {
      const batch = numbers.slice(ids.length, ids.length + 10);
      ids.push(...(await Promise.all(batch.map((n) => server.start(template, { n })))));
    }
    const ended = [];
    for (const id of ids) ended.push(await server.ended(id));
    expect(ended.map(({ values }) => values.n)).toEqual(numbers.map((n) => 2 * n + 1));
  });

  it('treats names and values as data', async () => {
    const server = await start({ functions });
    const value = JSON.parse(
      '{"__proto__":{"a":[]},"文\\u0000\\ud800":"\'; DROP TABLE runs --","n":0.30000000000000004}',
    );
    const body = ['__proto__', 'constructor', '变量 "x"'].map((name, index, names) => ({
      ...call('Echo', {}, { return: name }),
      inputs: [{ name: 'value', ref: names[index - 1] ?? 'given' }],
    }));
    const { variables, name } = await server.run(body, { given: value }, { name: '搬家\0\ud800' });
    expect(name).toBe('搬家\0\ud800');
    expect(variables.map((variable) => variable.name)).toEqual([
      'given',
      '__proto__',
      'constructor',
      '变量 "x"',
    ]);
    expect(JSON.stringify(variables[3].value)).toBe(JSON.stringify(value));
  });

  it('checks the inputs of a run, and leaves a refused process ready to run', async () => {
    const server = await start();
    const { id } = await server.post('/program/instance', { id: await server.save([plus('$a', '$b', 'c')]) });
    const refused = await server.request('POST', '/process/run', { id, inputs: [{ name: 'a', value: '1' }] });
    expect(refused.status).toBe(400);
    expect(refused.diagnostics).toMatchObject([
      { code: 'FT321', message: 'the input "a" must be a number, but is a string' },
      { code: 'FT320', message: 'the program needs the input "b" (number)' },
    ]);
    const inputs = ['a', 'b'].map((name) => ({ name, value: 1 }));
    const both = await Promise.all([1, 2].map(() => server.request('POST', '/process/run', { id, inputs })));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await server.ended(id)).values.c).toBe(2);
  });

  it('answers 404 for what does not exist', async () => {
    const server = await start();
    for (const request of [
      ['POST', '/program/instance', { id: 7 }],
      ['POST', '/process/run', { id: 'nothing' }],
      ['GET', '/process/nothing'],
      ['POST', '/process/nothing/cancel'],
      ['POST', '/process/nothing/retry'],
      ['POST', '/alarm/nothing/acknowledge'],
      ['GET', '/nothing'],
    ]) {
      expect(await server.request(...request)).toMatchObject({
        status: 404,
        success: false,
        reason: expect.stringMatching(/^There is no /),
      });
    }
  });

  it('lists templates and processes, newest first, filtered and paged', async () => {
    const server = await start();
    const good = await server.save([plus('$a', 1, 'b')]);
    const bad = await server.save([call('Div', { left: 1, right: 0 })], { name: 'bad' });
    const ids = [];
    for (const template of [good, bad, good, good])
      ids.push((await server.ended(await server.start(template, { a: 1 }))).id);
    const list = async (query) => {
      const { total, items } = await server.get(`/processes?${query}`);
      return [total, items.map(({ id }) => ids.indexOf(id))];
    };
    expect(await list('')).toEqual([4, [3, 2, 1, 0]]);
    expect(await list('status=failed')).toEqual([1, [1]]);
    expect(await list(`templateId=${good}&pageSize=2&page=2`)).toEqual([3, [0]]);
    expect(await list(`templateId=${bad}&status=succeeded`)).toEqual([0, []]);
    expect(await list('page=9')).toEqual([4, []]);
    expect((await server.get('/program/templates')).items).toEqual([
      { id: bad, name: 'bad', version: 1, inputs: [], steps: 1 },
      { id: good, name: 'test', version: 1, inputs: [{ name: 'a', type: 'number' }], steps: 1 },
    ]);
    expect((await server.get('/program/templates?pageSize=1&page=2')).items).toMatchObject([{ id: good }]);
    expect((await server.get('/program/templates?page=3')).items).toEqual([]);
  });

  it('announces each change on the WebSocket', async () => {
    const server = await start({ functions });
    const messages = await server.listen();
    const { id } = await server.run([call('Double', { value: 1 }), call('Refuse')]);
    const processes = () =>
      messages.filter(({ type }) => type === 'process').map(({ process }) => process.status);
    await eventually(() => expect(processes()).toEqual(['created', 'queued', 'running', 'failed']));
    const steps = messages.filter(({ processId }) => processId === id).flatMap(({ steps }) => steps);
    expect(
      steps.filter(({ status }) => status !== 'running').map((step) => `${step.id} ${step.status}`),
    ).toEqual(['1 queued', '1 succeeded', '2 queued', '2 failed']);
    expect(messages.find(({ type }) => type === 'alarm').alarm.processId).toBe(id);
    expect(JSON.stringify(messages)).not.toContain('secret');

    const withLoad = await server.listen('?load');
    await eventually(() =>
      expect(withLoad[0]).toMatchObject({ type: 'load', nodes: [{ name: server.name }] }),
    );
    expect(messages.some(({ type }) => type === 'load')).toBe(false);
  });

  it('runs a program of the greatest size', ALONE, async () => {
    const server = await start();
    const process = await server.run(Array(10_000).fill(plus('$n', 1, 'n')), { n: 0 });
    expect(process.values.n).toBe(10_000);
    expect(new Set(statuses(process))).toEqual(new Set(['succeeded']));
  });

  it('removes ended processes and their alarms after the retention, and keeps active ones', async () => {
    const server = await start({ functions, retentionMs: 1500 });
    // An instance that waited for its start could be removed first.
    const launch = async (step) => (await server.post('/run', { template: await server.save([step]) })).id;
    const active = await launch(call('Sleep', { ms: 600_000 }));
    const failed = await launch(call('Refuse'));
    await eventually(async () =>
      expect((await server.request('GET', `/process/${failed}`)).status).toBe(404),
    );
    await eventually(async () => expect((await server.get('/alarms')).total).toBe(0));
    expect(await server.get('/processes')).toMatchObject({ total: 1, items: [{ id: active }] });
    expect((await server.get('/processes?status=failed')).total).toBe(0);
  });
});
