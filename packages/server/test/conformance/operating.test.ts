import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, expect, it, vi } from 'vitest';
import { builder, connect } from '../../src/client/index.js';
import { startApi } from '../support/api.js';
import { call, each, eventually, set, sleep, wait } from '../support/client.js';
import { createFolder } from '../support/concurrent.js';
import { describeDrivers } from '../support/drivers.js';
import { createLedger, functions } from '../support/servers.js';
import { callBack, startService } from '../support/service.js';

let write;
beforeAll(() => {
  write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  return () => write.mockRestore();
});

describeDrivers('starting and finding runs', (start) => {
  it('makes one process for one idempotency key, and none when it refuses', async () => {
    const server = await start();
    await server.save([set('b', '$a')], { name: 'copy' });
    await server.save([], { name: 'other' });
    const run = (more) => server.request('POST', '/run', { template: 'copy', idempotencyKey: 'k', ...more });
    expect((await run()).reason).toContain('needs the input "a"');
    expect((await run({ template: 'cpoy' })).reason).toContain('Did you mean "copy"?');
    const replies = await Promise.all([1, 2, 3].map(() => run({ inputs: { a: 1 } })));
    const [id, ...others] = new Set(replies.map(({ data }) => data.id));
    expect([others, (await server.get('/processes')).total]).toEqual([[], 1]);
    expect((await server.get(`/process/${id}/result?wait=30000`)).variables).toContainEqual({
      name: 'b',
      value: 1,
      type: 'number',
    });
    expect((await run({ template: 'other' })).status).toBe(409);
    expect((await (await server.restart()).post('/run', { template: 1, idempotencyKey: 'k' })).id).toBe(id);
  });

  it('numbers the versions of a name, and lets processes keep one that is deleted', async () => {
    const server = await start();
    const save = (version, query = '') =>
      server.post(`/program/template${query}`, { name: 'p', body: [wait('go'), set('v', version)] });
    const [first, second] = [await save(1), await save(2)];
    expect([first.version, second.version, (await save(2, '?reuse=true')).id]).toEqual([1, 2, second.id]);
    const { id } = await server.post('/run', { template: 'p' });
    expect((await server.request('DELETE', `/program/template/${second.id}`)).status).toBe(200);
    expect((await server.request('POST', '/run', { template: second.id })).status).toBe(404);
    expect((await server.post('/run', { template: 'p' })).templateId).toBe(first.id);
    expect((await save(3)).version).toBe(3);
    expect((await server.get('/program/templates?name=p')).items.map(({ version }) => version)).toEqual([
      3, 1,
    ]);
    const restarted = await server.restart({ retentionMs: 1 });
    await pause(1200);
    const later = await restarted.restart({ retentionMs: 1e9 });
    await later.post(`/process/${id}/signal`, { name: 'go' });
    expect((await later.ended(id)).values.v).toBe(2);
  });

  it('finds processes by the start of their id, and by time', async () => {
    const server = await start();
    await server.save([]);
    const runs = [];
    while (runs.length < 3) runs.push(await pause(2).then(() => server.post('/run', { template: 'test' })));
    const find = async (query) =>
      (await server.get(`/processes?${query}`)).items.map(({ id }) => runs.findIndex((run) => run.id === id));
    expect(await find(`search=${runs[1].id.slice(0, 15)}`)).toEqual([1]);
    expect(await find(`from=${runs[1].createdAt}`)).toEqual([2, 1]);
    expect(await find(`to=${runs[1].createdAt}&templateId=1`)).toEqual([1, 0]);
    expect(await find(`search=${runs[0].id}&from=${runs[1].createdAt}`)).toEqual([]);
  });

  it('refuses keys that it would ignore, and passes the empty ones of a client in Go', async () => {
    const server = await start();
    const id = await server.save([]);
    expect((await server.request('POST', '/program/instance', { id, emergency: true })).reason).toContain(
      '"emergency" would have no effect',
    );
    expect((await server.request('POST', '/program/instance', { id, inputs: null })).status).toBe(200);
    const register = (options, more?) =>
      server.request('POST', '/register', {
        func: [{ name: 'F', template: 'HTTPRequestCall', options: { url: server.url, ...options }, ...more }],
      });
    expect((await register({ header: { a: 'b' } })).reason).toContain('Did you mean "headers"?');
    expect((await register({}, { timeout: 5 })).reason).toContain('unknown key "timeout"');
    expect((await register({ headers: { a: 'b\nc' } })).reason).toContain('HTTP does not allow');
    expect((await register({ headers: { A: 'b' }, publicHeaders: { a: 'b' } })).reason).toContain(
      'is in both',
    );
    expect((await register({ headers: { 'X-Api-Key': 'abc1234' } })).reason).toMatch(
      /^The header "x-api-key" of F holds a credential of fewer than 8/,
    );
    expect((await register({}, { Endpoint: 'move', extra: '' })).status).toBe(200);
  });

  it('lets steps wait while no node has their function, and says so', async () => {
    const server = await start({ functions });
    const id = await server.start(
      await server.save([wait('go'), call('Double', { value: 2 }, { return: 'four' })]),
    );
    const bare = await server.restart({ functions: undefined });
    await bare.post(`/process/${id}/signal`, { name: 'go' });
    await eventually(() => expect(bare.log.join()).toContain('no live node has the function Double'));
    const whole = await bare.restart({ functions });
    expect((await whole.ended(id)).values.four).toBe(4);
    expect((await whole.get('/alarms')).total).toBe(0);
  });

  it('holds no number of deploys against a step that runs through them', async () => {
    let server = await start({ functions, threads: { max: 1 } });
    const { file, gate, labels } = createLedger();
    const id = await server.start(await server.save([call('Record', { file, gate, label: 'long' })]));
    for (let starts = 1; starts <= 6; starts++) {
      await eventually(() => expect(labels()).toHaveLength(starts));
      server = await server.restart();
    }
    writeFileSync(gate, '');
    expect(await server.ended(id)).toMatchObject({ status: 'succeeded', steps: [{ attempt: 1 }] });
  });

  it('keeps what an attempt prints while it runs, and when it is shut down or cancelled', async () => {
    const folder = createFolder({
      'functions.mjs':
        'export function Stall() { process.stdout.write("halfway"); return new Promise(() => {}); }',
    });
    const server = await start({ functions: `${folder}/functions.mjs` });
    const id = await server.start(await server.save([each([1], [call('Stall')])]));
    const entry = {
      id: expect.any(String),
      at: expect.any(Number),
      step: '1[0].1',
      attempt: 1,
      dropped: 0,
      lines: [expect.objectContaining({ text: 'halfway' })],
    };
    const logs = (client, items) =>
      eventually(async () => expect((await client.get(`/process/${id}/logs`)).items).toEqual(items));
    const cutOff = { ...entry, cutOff: true };
    await logs(server, [{ ...entry, unfinished: true }]);
    const restarted = await server.restart();
    await logs(restarted, [cutOff, { ...entry, unfinished: true }]);
    await restarted.post(`/process/${id}/cancel`);
    await logs(restarted, [cutOff, entry]);
    expect(await restarted.get(`/process/${id}/logs`)).toMatchObject({ dropped: 0 });
  });

  it('keeps what each attempt printed, and the stack and causes of its error', async () => {
    const folder = createFolder({
      'functions.mjs': `export function Talk(_, { attempt }) {
        console.log('attempt', attempt);
        if (attempt === 1) throw new Error('outer', { cause: new Error('inner') });
      }`,
    });
    const server = await start({ functions: `${folder}/functions.mjs` });
    const { id } = await server.run(Array(2).fill(call('Talk', {}, {}, { retries: 1, retryDelay: 1 })));
    expect((await server.get(`/process/${id}/logs`)).total).toBe(4);
    const { items } = await server.get(`/process/${id}/logs?step=2`);
    expect(items).toMatchObject(
      [1, 2].map((attempt) => ({ step: '2', attempt, lines: [{ text: `attempt ${attempt}` }] })),
    );
    expect(items[0].stack).toMatch(/functions\.mjs:3[^]*inner/);
  });
});

describeDrivers('plain APIs', (start) => {
  const SECRET = 'a-very-secret-token';
  const SHOWN = { showResults: true, showErrors: true };

  async function setUp(reply, options = {}, outputs?, settings?) {
    const { url, requests } = await startApi(reply);
    const server = await start({ onFailure: { retries: 2, retryDelay: 1 }, ...settings });
    const headers = { Authorization: `Bearer ${SECRET}` };
    const func = {
      name: 'Api',
      template: 'HTTPRequest',
      options: { url, headers, ...SHOWN, ...options },
      inputs: [{ name: 'q' }],
      outputs,
    };
    await server.post('/register', { func: [func] });
    return { server, requests, func };
  }

  it('sends the inputs as the body and takes the reply, under one key through its retries', async () => {
    const { server, requests } = await setUp(
      (_, nth) => [[429, 503, 200][nth - 1], { rows: [7] }],
      { method: 'put' },
      [{ name: 'rows', type: 'array' }],
    );
    expect((await server.run([call('Api', { q: 'é' }, { rows: 'rows' })])).values.rows).toEqual([7]);
    expect(requests[2]).toMatchObject({
      method: 'PUT',
      body: '{"q":"é"}',
      headers: { authorization: `Bearer ${SECRET}` },
    });
    expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(1);
  });

  it('does not retry a refusal, and shows a header nowhere, even if the API sends it back', async () => {
    const { server, requests } = await setUp(
      ({ headers }, nth) => [nth === 1 ? 200 : 401, { got: headers.authorization }],
      { method: 'GET' },
    );
    const process = await server.run([
      call('Api', { q: 'a&b' }, { return: 'reply' }),
      call('Api', { q: [1] }),
    ]);
    expect(requests.map(({ url }) => url)).toEqual(['/things?v=1&q=a%26b', '/things?v=1&q=%5B1%5D']);
    expect(process.error.cause).toContain('answered 401: {"got":"[hidden]"}');
    const paths = ['/functions', '/alarms', `/process/${process.id}`, `/process/${process.id}/logs`];
    expect(JSON.stringify([await Promise.all(paths.map(server.get)), server.log])).not.toContain(SECRET);
  });

  it('passes a result on whole, and shows all of it but a credential, whoever repeats that', async () => {
    const folder = createFolder({
      'functions.mjs': `import { AsyncResource } from 'node:async_hooks';
        import { writeSync } from 'node:fs';
        import { setTimeout as sleep } from 'node:timers/promises';
        const printAsStray = AsyncResource.bind(console.log);
        export async function Tell({ text }) {
          for (const piece of [text.slice(0, 5), text.slice(5), '\\n']) {
            process.stdout.write(piece);
            writeSync(1, piece);
            printAsStray('tick');
            await sleep(5);
          }
          setTimeout(console.log, 20, 'later', btoa(text.split(' ')[0]));
          throw new Error(text);
        }`,
    });
    const { server, requests } = await setUp(
      () => [200, [`${SECRET} in production`]],
      { headers: { 'X-Api-Key': SECRET }, publicHeaders: { 'X-Project-Key': 'production' } },
      undefined,
      { functions: `${folder}/functions.mjs` },
    );
    const { id, values, error } = await server.run([
      call('Api', { q: 1 }, { return: 'reply' }),
      each('$reply', [call('Api', { q: '$item' }), call('Tell', { text: '$item' })]),
    ]);
    expect(requests[1].body).toBe(`{"q":"${SECRET} in production"}`);
    expect([values.reply[0], error.cause]).toEqual(Array(2).fill('[hidden] in production'));
    await eventually(() => expect(write.mock.calls.join()).toContain('later [hidden]'));
    const paths = ['', '/result', '/logs', '/items?step=2'].map((rest) => `/process/${id}${rest}`);
    const shown = await Promise.all([...paths, '/alarms', '/processes'].map(server.get));
    expect(shown[2].items[0].lines.map(({ text }) => text)).toEqual(Array(2).fill('[hidden] in production'));
    expect(JSON.stringify([shown, write.mock.calls])).not.toContain(SECRET.slice(5));
  });

  it('hides a header that comes as an input, a signal or a literal, and gives steps the real one', async () => {
    const { server, requests } = await setUp(() => [200, null]);
    const body = [
      { ...set('literal', SECRET), comment: SECRET },
      wait('go', 'signal'),
      each(['plain', SECRET], [set('copy', '$item')]),
      call('Api', { q: '$given' }),
    ];
    const template = await server.save(body);
    const id = await server.start(template, { given: SECRET });
    await server.post(`/process/${id}/signal`, { name: 'go', value: { [SECRET]: 1 } });
    const { variables } = await server.ended(id);
    expect(requests[0].body).toBe(`{"q":"${SECRET}"}`);
    expect(variables).toMatchObject([
      { name: 'given', value: '[hidden]', hidden: true },
      { name: 'literal', value: '[hidden]', hidden: true },
      { name: 'signal', value: { '[hidden]': 1 }, hidden: true },
    ]);
    const inputs = [{ name: 'given', value: SECRET }];
    const schedule = await server.post('/schedule', { template, cron: '0 0 1 1 *', inputs });
    expect(schedule.inputs).toMatchObject([{ value: '[hidden]', hidden: true }]);
    const paths = [
      `/program/template/${template}`,
      `/process/${id}`,
      `/process/${id}/items?step=3`,
      '/schedules',
    ];
    const shown = await Promise.all(paths.map(server.get));
    const refusal = await server.request('POST', '/run', { template, inputs: [...inputs, ...inputs] });
    expect(refusal.status).toBe(400);
    expect(JSON.stringify([shown, refusal])).not.toContain(SECRET);
    const savedAgain = await server.request('POST', '/program/template', shown[0]);
    expect(savedAgain.reason).toContain('Put the real value back');
  });

  it('hides a header that a local function has from elsewhere, also one that is registered later', async () => {
    const [own, late] = ['0wn-k3y-of-a-function', 'l4te-k3y-of-a-function'];
    const folder = createFolder({
      'functions.mjs': `import { writeSync } from 'node:fs';
        export const Give = { inputs: {}, exposed: true, run: () => '${own}' };
        export function Tell() {
          for (const piece of 'told ${own}\\n') process.stdout.write(piece);
          writeSync(1, 'raw ${own}\\n');
          throw new Error('${own} ${late}');
        }`,
    });
    const settings = { functions: `${folder}/functions.mjs`, onFailure: { retries: 0 } };
    const { server, func } = await setUp(() => [200], { headers: { 'X-Key': own } }, undefined, settings);
    const messages = await server.listen();
    const { id, variables, error } = await server.run([call('Give', {}, { return: 'key' }), call('Tell')]);
    expect(variables).toMatchObject([{ value: '[hidden]', hidden: true }]);
    expect(error.cause).toBe(`[hidden] ${late}`);
    const { outputs } = await server.post('/invoke', { node: server.name, function: 'Give' });
    expect(outputs).toMatchObject([{ value: '[hidden]', hidden: true }]);
    const printed = () => write.mock.calls.map(([text]) => text).join('');
    await eventually(() => expect(printed()).toContain('raw [hidden]'));
    expect(printed()).not.toContain(own);

    const options = { url: func.options.url, headers: { 'X-Key': late } };
    await server.post('/register', { func: [{ ...func, name: 'Late', options }] });
    const shown = await Promise.all([`/process/${id}/logs`, '/alarms', '/processes'].map(server.get));
    expect(shown[0].items[0].lines.map(({ text }) => text).sort()).toEqual(['raw [hidden]', 'told [hidden]']);
    await server.post(`/alarm/${shown[1].items[0].id}/acknowledge`);
    const acknowledged = () => messages.find(({ alarm }) => alarm?.acknowledged);
    await eventually(() => expect(acknowledged().alarm.cause).toBe('[hidden] [hidden]'));
    expect(JSON.stringify(shown)).not.toContain(late);
    expect(JSON.stringify([shown, messages])).not.toContain(own);
  });

  it('tells a caller that a value is hidden, and hides no public header', async () => {
    const { server, requests, func } = await setUp(({ headers }) => [
      200,
      [headers['x-shop'], headers['x-region']],
    ]);
    const client = connect(server.url);
    const options = {
      ...func.options,
      headers: { 'X-Shop': 'acme-production' },
      publicHeaders: { 'X-Region': 'europe' },
    };
    await client.register({ ...func, options });
    const { program } = builder();
    const pick = (index) =>
      client.run(
        program('Pick', (steps) => steps.each(steps.call.Api({ q: 1 }).return, (item) => item)[index]),
      );
    const run = await pick(0);
    await expect(run.result()).rejects.toMatchObject({ name: 'HiddenResultError', result: '[hidden]' });
    expect(requests[0].headers).toMatchObject({ 'x-shop': 'acme-production', 'x-region': 'europe' });
    expect((await run.state()).variables.at(-1)).toMatchObject({ value: '[hidden]', hidden: true });
    const { items } = await server.get(`/process/${run.id}/items?step=2`);
    expect(items.map(({ value, hidden }) => [value, hidden])).toEqual([
      ['[hidden]', true],
      ['europe', undefined],
    ]);
    expect(await (await pick(1)).result()).toBe('europe');
  });

  it("hides one function's credential in another's error, before that is cut", async () => {
    const { server } = await setUp(() => [200, SECRET]);
    const service = await startService(async ({ callbackId: id, values: { text } }, response, nth) => {
      if (nth === 1) response.writeHead(400).write('y'.repeat(295) + text);
      else await server.post('/callback', { id, error: 'y'.repeat(1995) + text });
    });
    await service.register(server);
    const body = [
      call('Api', { q: 1 }, { return: 'key' }),
      call('Work', { text: '$key' }, {}, { retries: 1 }),
    ];
    const { items } = await server.get(`/process/${(await server.run(body)).id}/logs`);
    expect(items.map(({ error }) => error.slice(-6))).toEqual(['y[hidd', 'y[hidd']);
  });

  it('hides a header that comes back from another function of the run', async () => {
    const { server, func } = await setUp(({ body }) => [JSON.parse(body).q, `last seen: ${SECRET}`]);
    await server.post('/register', { func: [{ ...func, name: 'Jobs', options: { url: func.options.url } }] });
    const after = (q) => server.run([call('Api', { q: 200 }), call('Jobs', { q }, { return: 'job' })]);
    expect((await after(200)).values.job).toBe('last seen: [hidden]');
    expect((await after(400)).error.cause).toContain('last seen: [hidden]');
  });

  it('hides a header that comes back in another run, from a function that does not have it', async () => {
    const { server, func } = await setUp(({ body }) => [JSON.parse(body).q, `seen: ${SECRET}, n3w-k3y-17`]);
    const register = (name, headers?) =>
      server.post('/register', { func: [{ ...func, name, options: { url: func.options.url, headers } }] });
    const list = (q) => server.run([call('Jobs', { q }, { return: 'job' })]);
    await register('Jobs');
    expect((await list(200)).values.job).toBe('seen: [hidden], n3w-k3y-17');
    await register('Newer', { 'X-Api-Key': 'n3w-k3y-17', 'X-Short': 'seen' });
    expect((await list(200)).values.job).toBe('seen: [hidden], [hidden]');
    expect((await list(400)).error.cause).toContain('seen: [hidden], [hidden]');
  });

  it('hides a header that a service calls back with after it has been registered with another', async () => {
    const service = await startService();
    const options = { url: service.url, headers: { 'X-Api-Key': SECRET } };
    const register = (options) =>
      server.post('/register', {
        func: [
          {
            name: 'Work',
            template: 'HTTPRequestCall',
            options: { ...options, ...SHOWN },
            outputs: [{ name: 'result' }],
          },
        ],
      });
    const server = await start({ onFailure: { abort: false } });
    await register(options);
    const body = ['a', 'b'].map((variable) => call('Work', {}, { result: variable }));
    const id = await server.start(await server.save(body, { parallel: true }));
    await service.received(2);
    await register({ url: service.url });
    await server.post('/callback', { id: service.requests[0].callbackId, error: `refused ${SECRET}` });
    await callBack(server, service.requests[1], SECRET);
    const process = await server.ended(id);
    expect([process.error.cause, Object.values(process.values)]).toEqual(['refused [hidden]', ['[hidden]']]);
    expect(JSON.stringify([process, await server.get('/processes')])).not.toContain(SECRET);
  });
});

describeDrivers('schedules', (start) => {
  const everySecond = '* * * * * *';
  const scheduleWhen = (server, holds) =>
    eventually(async () => {
      const [schedule] = (await server.get('/schedules')).items;
      expect(holds(schedule)).toBeTruthy();
      return schedule;
    });

  it('skips ticks while the last run is active, and runs the newest version of a name', async () => {
    const server = await start();
    const first = await server.save([sleep(1e9)]);
    const { id } = await server.post('/schedule', { template: 'test', cron: everySecond, inputs: { a: 1 } });
    const { lastProcessId } = await scheduleWhen(server, ({ skipped }) => skipped > 0);
    expect((await server.get('/processes')).items).toMatchObject([{ id: lastProcessId, scheduleId: id }]);
    expect((await server.request('DELETE', `/program/template/${first}`)).status).toBe(409);

    await server.save([set('c', '$b')]);
    await server.post(`/process/${lastProcessId}/cancel`);
    expect((await scheduleWhen(server, ({ error }) => error)).error).toContain('needs the input "b"');
    await server.save([set('c', '$a')]);
    const resumed = await scheduleWhen(server, ({ error }) => !error);
    expect((await server.ended(resumed.lastProcessId)).values.c).toBe(1);
    expect((await server.get('/alarms')).items).toMatchObject([{ scheduleId: id }]);
    await server.request('DELETE', `/schedule/${id}`);
    expect((await server.get('/schedules')).total).toBe(0);
  });

  it('makes one run for all the ticks that it missed', async () => {
    const server = await start();
    await server.post('/schedule', { template: await server.save([]), cron: everySecond, overlap: true });
    await server.close();
    await pause(2100);
    const since = Date.now();
    const restarted = await server.restart();
    await scheduleWhen(restarted, ({ lastAt }) => lastAt >= since);
    await eventually(async () =>
      expect((await restarted.get(`/processes?from=${since}`)).total).toBeGreaterThan(1),
    );
    const { items } = await restarted.get(`/processes?from=${since}`);
    const seconds = items.map(({ createdAt }) => Math.floor(createdAt / 1000));
    // A tick that began just before a full second may make its run just after it.
    expect(seconds.length - new Set(seconds).size).toBeLessThan(2);
    expect((await restarted.get('/schedules')).items[0].skipped).toBe(0);
  });
});

describeDrivers('logs past their limit', (start) => {
  it('lose their oldest entries', async () => {
    const folder = createFolder({
      'functions.mjs': "export const Loud = () => console.log(`${'x'.repeat(3000)}\\n`.repeat(10));",
    });
    const server = await start({ functions: `${folder}/functions.mjs` });
    const { id } = await server.run([each(Array(600).fill(0), [call('Loud')])]);
    const { total, items, dropped } = await server.get(`/process/${id}/logs?pageSize=1`);
    expect(total + dropped).toBe(600);
    expect(total).toBeCloseTo((16 * 2 ** 20) / JSON.stringify(items[0]).length, -1);
    expect((await server.get(`/process/${id}/logs?step=1[0].1`)).total).toBe(0);
    expect((await server.get(`/process/${id}/logs?step=1[599].1`)).total).toBe(1);
  });
});
