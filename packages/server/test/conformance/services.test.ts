import { expect, it } from 'vitest';
import { setTimeout as pause } from 'node:timers/promises';
import { attempt, call, each, eventually, set, statuses, wait } from '../support/client.js';
import { describeDrivers } from '../support/drivers.js';
import { callBack, startService } from '../support/service.js';

const work = (options?, text = 'hello') => call('Work', { text }, { result: 'result' }, options);

describeDrivers('services', (start) => {
  async function setUp(handle?, settings?) {
    const server = await start(settings);
    const service = await startService(handle);
    await service.register(server);
    return { server, service };
  }

  it('suspends a step until its callback, and keeps the first of two', async () => {
    const { server, service } = await setUp();
    const id = await server.start(
      await server.save([work(), call('Concat', { left: '$result', right: '!' }, { return: 'loud' })]),
    );
    expect(statuses(await server.suspended(id))).toEqual(['suspended', 'pending']);
    const [request] = service.requests;
    expect(request.inputs).toEqual([{ name: 'text', value: 'hello', type: 'string' }]);
    expect(await callBack(server, request, 'first')).toMatchObject({ status: 200, success: true });
    expect((await callBack(server, request, 'second')).status).toBe(200);
    expect((await server.ended(id)).values).toEqual({ result: 'first', loud: 'first!' });
    expect(
      (await server.request('POST', '/callback', { id: request.callbackId, error: 'late' })).status,
    ).toBe(200);
    expect((await server.ended(id)).status).toBe('succeeded');
  });

  it('keeps a late success for a retry, also while other steps keep the run going', async () => {
    const { server, service } = await setUp();
    const body = [work({ timeout: 300 }, 'slow'), call('Work', { text: 'other' })];
    const id = await server.start(await server.save(body, { parallel: true, onFailure: { abort: false } }));
    await server.until(id, ({ error }) => error);
    await service.received(2);
    for (const text of ['slow', 'other'])
      await callBack(
        server,
        service.requests.find(({ values }) => values.text === text),
        text,
      );
    expect((await server.ended(id)).status).toBe('failed');
    await server.post(`/process/${id}/retry`);
    expect(await server.ended(id)).toMatchObject({ status: 'succeeded', values: { result: 'slow' } });
    expect(service.requests).toHaveLength(2);
  });

  it('takes a callback that comes before the answer, whatever the answer is', async () => {
    const { server } = await setUp(async (request, response) => {
      await callBack(server, request, 'early');
      // The test may be over by then.
      await server.ended(request.callbackId.split('-')[0]).catch(() => undefined);
      response.statusCode = 500;
    });
    expect(await server.run([work()])).toMatchObject({ status: 'succeeded', values: { result: 'early' } });
  });

  it('reads registrations and callbacks as services in Go write them', async () => {
    const server = await start();
    const service = await startService(({ callbackId }) =>
      server.post('/callback', { id: callbackId, output: null, error: '' }),
    );
    const func = {
      name: 'Ping',
      template: 'HTTPRequestCall',
      desc: '',
      option: { url: service.url },
      output: null,
    };
    await server.post('/register', { func: [{ ...func, input: [{ name: 'to', desc: '', type: 'path' }] }] });
    expect(await server.get('/functions')).toContainEqual({
      name: 'Ping',
      kind: 'service',
      inputs: [{ name: 'to', type: 'path' }],
      outputs: [],
    });
    const inputs = [{ name: 'to', ref: '', value: 5 }];
    expect((await server.run([{ type: 'function', name: 'Ping', inputs, outputs: null }])).status).toBe(
      'succeeded',
    );
    expect(service.requests[0].inputs).toEqual([{ name: 'to', value: 5, type: 'path' }]);
  });

  it('replaces a function that is registered again, and checks saved programs against it', async () => {
    const { server, service } = await setUp();
    const template = await server.save([work()]);
    await service.register(server, 'Work', '/new');
    await server.start(template);
    expect((await service.received()).path).toBe('/new');
    expect((await server.get('/functions')).filter(({ name }) => name === 'Work')).toHaveLength(1);
    await server.post('/register', {
      func: [{ name: 'Work', template: 'HTTPRequestCall', options: { url: service.url } }],
    });
    await expect(server.start(template)).rejects.toThrow(/409.*step 1 \(Work\) has no input "text"/);
    await expect(service.register(server, 'Plus')).rejects.toThrow('409: Plus is a built-in function');
  });

  it.each([
    ['a 400', (_, response) => response.writeHead(400).write('no such file'), /answered 400: no such file$/],
    [
      'a redirect',
      (_, response) => response.writeHead(307, { location: '/b' }),
      /307: redirects are not followed/,
    ],
    ['a dropped connection', (_, response) => response.destroy(), /failed: socket hang up/],
    ['no answer', () => new Promise(() => {}), /no callback came within 400 ms/],
    ['no callback', undefined, /no callback came within 400 ms/],
  ])('fails a step on %s', async (_, handle, cause) => {
    const { server, service } = await setUp(handle);
    const process = await server.run([
      work({ timeout: cause.source.includes('400 ms') ? 400 : undefined }),
      work(),
    ]);
    expect(process.error).toEqual({ step: '1', function: 'Work', cause: expect.stringMatching(cause) });
    expect(statuses(process)).toEqual(['failed', 'skipped']);
    expect(service.requests.filter(({ path }) => path !== '/')).toEqual([]);
  });

  it('fails a step whose service is down, or whose callback is an error or lacks an output', async () => {
    const { server, service } = await setUp();
    const template = await server.save([work()]);
    const cases = [
      [{ error: 'disk full' }, 200, 'disk full'],
      [{ output: [] }, 400, 'the output "result" is missing'],
      [
        { output: [{ name: 'result', value: 1 }] },
        400,
        'the output "result" must be a string, but is a number',
      ],
      [
        { output: [{ name: 'result', value: 'x'.repeat(2 ** 20) }] },
        400,
        'the outputs are larger than the limit of 1 MiB',
      ],
    ];
    for (const [index, [callback, status, cause]] of cases.entries()) {
      const id = await server.start(template);
      const { callbackId } = await service.received(index + 1);
      expect((await server.request('POST', '/callback', { id: callbackId, ...callback })).status).toBe(
        status,
      );
      expect((await server.ended(id)).error.cause).toBe(cause);
    }
    service.close();
    expect((await server.ended(await server.start(template))).error.cause).toContain('ECONNREFUSED');
  });

  it('accepts no callback id but the one that it sent', async () => {
    const { server, service } = await setUp();
    const id = await server.start(await server.save([work(), work()]));
    const { callbackId } = await service.received();
    const altered = callbackId.slice(0, -1) + (callbackId.endsWith('0') ? '1' : '0');
    for (const wrong of [
      '',
      id,
      altered,
      callbackId.replace('-0-', '-1-'),
      callbackId.replace('-0-', '-00-'),
    ]) {
      expect((await callBack(server, { callbackId: wrong })).status).toBe(404);
    }
    expect(JSON.stringify(await server.suspended(id))).not.toContain(callbackId.slice(-32));
  });

  it('tries again under the same callback id, until an error is called back', async () => {
    const { server, service } = await setUp(async (request, response, nth) => {
      if (nth === 1) response.statusCode = 503;
      else if (nth === 2) await server.post('/callback', { id: request.callbackId, error: 'busy' });
      else await callBack(server, request);
    });
    const process = await server.run([work({ retries: 2, retryDelay: 10 })]);
    expect(process).toMatchObject({ status: 'succeeded', steps: [{ attempt: 3 }] });
    const [first, second, third] = service.requests.map(({ callbackId }) => callbackId);
    expect([second === first, third === first]).toEqual([true, false]);
    expect(service.requests.map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
  });

  it('counts an error that is sent again against its own attempt only', async () => {
    const { server, service } = await setUp();
    const id = await server.start(await server.save([work({ retries: 1, retryDelay: 1 })]));
    const busy = { id: (await service.received()).callbackId, error: 'busy' };
    await server.post('/callback', busy);
    const second = await service.received(2);
    for (const error of ['busy', 'still busy']) await server.post('/callback', { ...busy, error });
    await callBack(server, second, 'second');
    expect(await server.ended(id)).toMatchObject({ status: 'succeeded', values: { result: 'second' } });
  });

  it('puts an error that comes after its timeout down to the attempt that timed out', async () => {
    const { server: hasty, service } = await setUp(undefined, { callbackTimeoutMs: 50 });
    const texts = ['recovers', 'fails', 'numbers'];
    const timedOut = await Promise.all(texts.map((text) => hasty.run([work({}, text)])));
    // The second attempts have all the time that a busy machine needs.
    const server = await hasty.restart({ callbackTimeoutMs: 600_000 });
    const ends = timedOut.map(async ({ id }, index) => {
      await server.post(`/process/${id}/retry`);
      await server.suspended(id);
      const request = service.requests.find(({ values }) => values.text === texts[index]);
      const late = { id: request.callbackId, error: 'too slow' };
      await server.post('/callback', late);
      await server.post('/callback', late);
      if (texts[index] === 'recovers') await callBack(server, request);
      if (texts[index] === 'fails') await server.post('/callback', { ...late, error: 'broken' });
      if (texts[index] === 'numbers') await server.post('/callback', { ...late, attempt: 2 });
      const { error, status } = await server.ended(id);
      return error?.cause ?? status;
    });
    expect(await Promise.all(ends)).toEqual(['succeeded', 'broken', 'too slow']);
  });

  it("names an earlier attempt's error when the next attempt times out", async () => {
    const { server } = await setUp(async ({ callbackId }, response, nth) => {
      if (nth === 1) return response.destroy();
      await server.post('/callback', { id: callbackId, error: 'too slow' });
    });
    const { error } = await server.run([work({ timeout: 8000, retries: 1, retryDelay: 1 })]);
    expect(error.cause).toBe('timed out: no success came within 8000 ms, and the last error was: too slow');
  });

  it('puts an error down to an attempt whose request arrived, but got no answer', async () => {
    const { server } = await setUp(async (request, response, nth) => {
      if (nth === 1) return response.destroy();
      await server.post('/callback', { id: request.callbackId, error: 'of the first attempt' });
      await callBack(server, request, 'second');
    });
    const process = await server.run([work({ retries: 1, retryDelay: 1 })]);
    expect(process).toMatchObject({ status: 'succeeded', values: { result: 'second' } });
  });

  it('takes a success after an error or a timeout instead of trying again', async () => {
    const { server, service } = await setUp();
    const refused = await server.start(await server.save([work({ retries: 1, retryDelay: 600_000 })]));
    const first = await service.received();
    await server.post('/callback', { id: first.callbackId, error: 'busy' });
    await callBack(server, first, 'after all');
    expect((await server.ended(refused)).values.result).toBe('after all');

    const slow = await server.start(
      await server.save([work({ timeout: 200, retries: 1, retryDelay: 600_000 })]),
    );
    await server.until(slow, (process) => process.steps[0].status === 'retrying');
    await callBack(server, await service.received(2), 'late');
    expect((await server.ended(slow)).values.result).toBe('late');
  });

  it('frees the slot of a suspended step', async () => {
    const { server, service } = await setUp(undefined, { callsPerService: 1 });
    const id = await server.start(
      await server.save(Array(20).fill(call('Work', { text: '' })), { parallel: true }),
    );
    await server.until(id, (process) => statuses(process).every((status) => status === 'suspended'));
    expect((await server.get('/nodes'))[0].load).toMatchObject({ running: 0, queued: 0 });
    await Promise.all(service.requests.map((request) => callBack(server, request)));
    expect((await server.ended(id)).status).toBe('succeeded');
  });

  it('serves a busy service by priority, and lets it hold up no other', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { server, service } = await setUp(({ path }) => path === '/' && held, { callsPerService: 1 });
    await service.register(server, 'Other', '/other');
    const template = await server.save([work({}, '$text')]);
    await server.start(template, { text: 'first' });
    await service.received();
    await server.start(template, { text: 'routine' });
    await server.start(template, { text: 'urgent' }, { emergency: true });
    await eventually(async () => expect((await server.get('/nodes'))[0].load.queued).toBe(2));
    await server.suspended(await server.start(await server.save([call('Other', { text: 'other' })])));
    release();
    await service.received(4);
    expect(service.requests.map(({ values }) => values.text)).toEqual([
      'first',
      'other',
      'urgent',
      'routine',
    ]);
  });

  it('still takes a callback after a restart, and sends nothing twice', async () => {
    const { server, service } = await setUp();
    const id = await server.start(await server.save([work({}, 'one'), work({}, '$result')]));
    await server.suspended(id);
    const restarted = await server.restart();
    await callBack(restarted, service.requests[0], 'two');
    await callBack(restarted, await service.received(2), 'three');
    expect((await restarted.ended(id)).values.result).toBe('three');
    expect(service.requests.map(({ values }) => values.text)).toEqual(['one', 'two']);
  });

  it('still times a step out after a restart', async () => {
    const { server } = await setUp();
    const id = await server.start(await server.save([work({ timeout: 1000 })]));
    await server.until(id, ({ status }) => status !== 'queued');
    expect((await (await server.restart()).ended(id)).error.cause).toContain(
      'no callback came within 1000 ms',
    );
  });

  it('keeps a failed process failed when a callback comes late, and uses it on a retry', async () => {
    const { server, service } = await setUp();
    const { id } = await server.run([work({ timeout: 200 })]);
    expect((await callBack(server, await service.received(), 'late')).status).toBe(200);
    expect(await server.ended(id)).toMatchObject({ status: 'failed', steps: [{ status: 'failed' }] });
    await server.post(`/process/${id}/retry`);
    expect(await server.ended(id)).toMatchObject({ status: 'succeeded', values: { result: 'late' } });
    expect(service.requests).toHaveLength(1);
  });

  it('refuses a success that comes after a catch or an undo has moved on, and asks again on a retry', async () => {
    const { server, service } = await setUp();
    const caught = await server.start(await server.save([attempt([work({ timeout: 100 })], [wait('end')])]));
    await server.until(caught, ({ waiting }) => waiting.length > 0);
    expect((await callBack(server, await service.received())).reason).toContain('neither used nor undone');
    expect(server.log).toEqual([expect.stringContaining(caught)]);

    const id = await server.start(await server.save([work({ undo: [] })]));
    const request = await service.received(2);
    await server.post('/callback', { id: request.callbackId, error: 'busy' });
    await server.ended(id);
    expect((await callBack(server, request, 'refused')).status).toBe(409);
    await server.post(`/process/${id}/retry`);
    await callBack(server, await service.received(3), 'asked again');
    expect((await server.ended(id)).values.result).toBe('asked again');
  });

  it('accepts a success again that was used and undone, while its step is repeated and afterwards', async () => {
    const { server, service } = await setUp();
    const id = await server.start(
      await server.save([work({ undo: [] }), call('Div', { left: 1, right: 0 })]),
    );
    const first = await service.received();
    await callBack(server, first, 'first');
    await server.ended(id);
    await server.post(`/process/${id}/retry`);
    const second = await service.received(2);
    expect((await callBack(server, first, 'first')).status).toBe(200);
    expect(statuses(await server.suspended(id))[0]).toBe('suspended');
    await callBack(server, second, 'second');
    await server.ended(id);
    expect((await callBack(server, first, 'first')).status).toBe(200);
    expect(server.log).toEqual([]);
  });

  it('undoes each success that it accepts and no other, of many that cross with their timeouts', async () => {
    const replies = [];
    const { server } = await setUp((request, _, nth) => {
      const reply = pause(85 + nth).then(() => callBack(server, request));
      replies.push(reply.then(({ status }) => [request.callbackId.split('-')[0], status]));
    });
    const step = work({ timeout: 100, undo: [set('undone', true)] });
    const template = await server.save([step, call('Div', { left: 1, right: 0 })]);
    await Promise.all(Array.from({ length: 30 }, async () => server.ended(await server.start(template))));
    for (const [id, status] of await Promise.all(replies)) {
      expect([status, statuses(await server.ended(id))[0]]).toBeOneOf([
        [200, 'undone'],
        [409, 'failed'],
      ]);
    }
  });

  it('records and names each success that it accepts, of many that cross with a forced cancel', async () => {
    const { server, service } = await setUp();
    const template = await server.save([work({ undo: [] }, '$lag'), wait('end')]);
    const cross = async (lag) => {
      const id = await server.start(template, { lag: `${lag}` });
      await server.suspended(id);
      const request = service.requests.find(({ callbackId }) => callbackId.startsWith(id));
      const [{ status }] = await Promise.all([
        pause(lag % 4).then(() => callBack(server, request)),
        pause(2).then(() => server.post(`/process/${id}/cancel`, { force: true })),
      ]);
      const { steps, values, undoError } = await server.ended(id);
      expect([steps[0].undo, undoError.step]).toEqual(['abandoned', '1']);
      expect([status, steps[0].status, values.result]).toBeOneOf([
        [200, 'succeeded', 'done'],
        [409, 'cancelled', undefined],
      ]);
    };
    await Promise.all(Array.from({ length: 12 }, (_, lag) => cross(lag)));
  });

  it('undoes the success that takes a run past its outputs, and refuses the next', async () => {
    const { server, service } = await setUp();
    const step = work({ undo: [set('undone', true)] });
    const body = [each(Array(67).fill(0), [set('copy', '$large')]), each([0, 1], [step])];
    const large = 'x'.repeat(1_000_000);
    const id = await server.start(await server.save(body), { large });
    const items = async () =>
      (await server.get(`/process/${id}/items?step=2`)).items.map(({ steps }) => steps[0].status);
    await service.received(2);
    await eventually(async () => expect(await items()).toEqual(['suspended', 'suspended']));
    expect((await callBack(server, service.requests[0], large)).status).toBe(200);
    expect((await server.get(`/process/${id}/result?wait=30000`)).error.cause).toContain('limit of 64 MiB');
    expect((await callBack(server, service.requests[1])).status).toBe(409);
    expect((await items()).sort()).toEqual(['failed', 'undone']);
  });

  it('asks under a new id on a retry after it has refused a success, and refuses that one for good', async () => {
    const { server: hasty, service } = await setUp(undefined, { callbackTimeoutMs: 50 });
    const { id } = await hasty.run([work({ undo: [] })]);
    const first = await service.received();
    expect((await callBack(hasty, first)).status).toBe(409);
    const server = await hasty.restart({ callbackTimeoutMs: 600_000 });
    await server.post(`/process/${id}/retry`);
    const second = await service.received(2);
    expect((await callBack(server, first, 'taken back')).status).toBe(409);
    expect((await callBack(server, second, 'anew')).status).toBe(200);
    expect((await server.ended(id)).values.result).toBe('anew');
    expect((await callBack(server, first)).status).toBe(409);
  });

  it('accepts only the success that it uses, of two under the ids of one step', async () => {
    const { server, service } = await setUp();
    const id = await server.start(await server.save([work({ retries: 1, retryDelay: 1 })]));
    await server.post('/callback', { id: (await service.received()).callbackId, error: 'busy' });
    await service.received(2);
    const sendBoth = () =>
      Promise.all(
        service.requests.map(async (request, at) => (await callBack(server, request, `${at}`)).status),
      );
    const replies = await sendBoth();
    const { result } = (await server.ended(id)).values;
    expect([replies, await sendBoth()]).toEqual(Array(2).fill(result === '0' ? [200, 409] : [409, 200]));
  });

  it('refuses an integer that a number would round, and converts no value', async () => {
    const { server, service } = await setUp();
    const template = await server.save([work(), call('Less', { left: '$since', right: 0 })]);
    const run = (inputs) =>
      server.request('POST', '/run', `{ "template": ${template}, "inputs": { ${inputs} } }`);
    expect((await run('"since": 1, "ids": [1, 9007199254740993]')).reason).toMatch(
      /^inputs.ids\[1\] is an integer.*in quotes/,
    );
    expect((await run('"since": 1152921504606846976')).status).toBe(400);
    expect((await run('"since": "1700000000123456789"')).reason).toContain(
      'must be a number, but is a string',
    );

    const answer = async (nth, output) =>
      server.request(
        'POST',
        '/callback',
        `{ "id": "${(await service.received(nth)).callbackId}", "output": [${output}] }`,
      );
    const { data } = await run(
      '"since": 1700000000123456789.0, "double": 100000000000000000000, "id": "9007199254740993"',
    );
    await answer(1, '{ "name": "unused", "value": 9007199254740993 }, { "name": "result", "value": "ok" }');
    expect((await server.ended(data.id)).values).toEqual({
      since: 1.7000000001234568e18,
      double: 1e20,
      id: '9007199254740993',
      result: 'ok',
    });

    const refused = await run('"since": 1');
    expect((await answer(2, '{ "name": "result", "value": -12345678901234567891 }')).status).toBe(400);
    expect((await server.ended(refused.data.id)).error.cause).toContain(
      'the output "result" holds an integer',
    );
  });

  it('refuses a success for a cancelled process, which stays as it is', async () => {
    const { server, service } = await setUp();
    const id = await server.start(await server.save([work(), work()]));
    await server.suspended(id);
    expect((await server.post(`/process/${id}/cancel`)).status).toBe('cancelled');
    expect((await callBack(server, service.requests[0])).status).toBe(409);
    const restarted = await server.restart();
    expect(await restarted.ended(id)).toMatchObject({ status: 'cancelled', variables: [] });
    expect(statuses(await restarted.ended(id))).toEqual(['cancelled', 'cancelled']);
    expect((await restarted.request('POST', `/process/${id}/retry`)).status).toBe(409);
  });
});
