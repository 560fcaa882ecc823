import { existsSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { block, call, eventually, statuses } from '../support/client.js';
import { describeDrivers } from '../support/drivers.js';
import { createLedger, functions } from '../support/servers.js';
import { startService } from '../support/service.js';

describeDrivers('failures', (start) => {
  const running = async (server) => (await server.get('/nodes'))[0].load.running;

  it('retries a step as often as it, its block, its program or the server says', async () => {
    const server = await start({ functions, onFailure: { retries: 1, retryDelay: 1 } });
    const flaky = (options?) => call('Flaky', { failures: 9 }, {}, options);
    const attempts = async (body, more?) => (await server.run(body, {}, more)).steps[0].attempt;
    expect(await attempts([flaky()])).toBe(2);
    expect(await attempts([flaky()], { onFailure: { retries: 2 } })).toBe(3);
    expect(await attempts([block([flaky()], {}, { retries: 3 })], { onFailure: { retries: 2 } })).toBe(4);
    expect(await attempts([block([flaky({ retries: 0 })], {}, { retries: 3 })])).toBe(1);
    expect((await server.get('/alarms')).total).toBe(4);
  });

  it('aborts the other steps of a run that fails', async () => {
    const server = await start({ functions, threads: { max: 2 } });
    const body = [
      call('Sleep', { ms: 600_000 }),
      call('Refuse', {}, { return: 'a' }),
      call('Echo', { value: '$a' }),
    ];
    const process = await server.run(body, {}, { parallel: true });
    expect(process.error).toEqual({ step: '2', function: 'Refuse', cause: 'not today' });
    expect(statuses(process)).toEqual(['cancelled', 'failed', 'skipped']);
    await eventually(async () => expect(await running(server)).toBe(0));
  });

  it('without abort, blocks every dependent of a failed step, finishes the rest and still fails', async () => {
    const server = await start({ functions, threads: { max: 2 } });
    const { file, gate, labels } = createLedger();
    const record = (label, more) => call('Record', { file, label, ...more }, { return: label });
    const body = [
      call('Refuse', {}, { return: 'broken' }),
      record('child', { a: '$broken' }),
      record('grandchild', { a: '$child', b: '$slow' }),
      record('slow', { gate }),
      record('cleanup', { a: '$slow' }),
    ];
    const id = await server.start(
      await server.save(body, { parallel: true, onFailure: { abort: false, alarm: false } }),
    );
    expect((await server.until(id, ({ error }) => error)).status).toBe('running');
    const restarted = await server.restart();
    writeFileSync(gate, '');
    expect((await restarted.ended(id)).status).toBe('failed');
    expect(labels('end')).toEqual(['slow', 'cleanup']);
    expect((await restarted.get('/alarms')).total).toBe(0);
  });

  it('retries a process from its failed step', async () => {
    const server = await start({ functions });
    const { file, labels } = createLedger();
    const { id } = await server.run([
      call('Record', { file, label: 'before' }, { return: 'kept' }),
      call('Flaky', { failures: 2 }),
      call('Record', { file, label: '$kept' }),
    ]);
    await server.post(`/process/${id}/retry`);
    expect((await server.ended(id)).error.cause).toBe('attempt 2 went wrong');
    const both = await Promise.all([1, 2].map(() => server.request('POST', `/process/${id}/retry`)));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    const process = await server.ended(id);
    expect(process).toMatchObject({ status: 'succeeded', retried: 2 });
    expect(process.error).toBeUndefined();
    expect(process.steps.map(({ attempt }) => attempt)).toEqual([1, 3, 1]);
    expect(labels()).toEqual(['before', 'before']);
    expect((await server.request('POST', `/process/${id}/cancel`)).reason).toContain('has already succeeded');
  });

  it('cancels a process that is created, queued or running', async () => {
    const server = await start({ functions, threads: { max: 1 } });
    const { file } = createLedger();
    const spinning = await server.start(await server.save([call('Misbehave', { how: 'spin' })]));
    await server.until(spinning, ({ status }) => status === 'running');
    const template = await server.save([call('Record', { file })]);
    const queued = await server.start(template);
    const created = (await server.post('/program/instance', { id: template })).id;
    for (const id of [created, queued, spinning, spinning]) {
      expect((await server.post(`/process/${id}/cancel`)).status).toBe('cancelled');
    }
    expect((await server.request('POST', '/process/run', { id: created })).status).toBe(409);
    expect((await server.run([call('Double', { value: 1 })])).status).toBe('succeeded');
    expect(existsSync(file)).toBe(false);
  });

  it('sends an alarm to the webhook until it is taken, also after a restart', async () => {
    let up = false;
    const gateway = await startService((_, response) => (response.statusCode = up ? 200 : 502));
    const server = await start({ alarmWebhook: `${gateway.url}/sms` });
    const { id } = await server.run([call('Div', { left: 1, right: 0 })], {}, { name: 'nightly' });
    const newest = async (client) => (await client.get('/alarms')).items[0];
    await eventually(async () =>
      expect((await newest(server)).delivery).toMatchObject({
        status: 'pending',
        error: expect.stringMatching(/502/),
      }),
    );
    const alarm = await server.post(`/alarm/${(await newest(server)).id}/acknowledge`);
    const restarted = await server.restart();
    up = true;
    await eventually(async () =>
      expect(await newest(restarted)).toMatchObject({
        acknowledged: true,
        delivery: { status: 'delivered' },
      }),
    );
    expect(gateway.requests.at(-1)).toMatchObject({
      id: alarm.id,
      processId: id,
      message: 'nightly: step 1 (Div) failed: division by zero',
    });
  });

  it('lists the alarms that nobody has acknowledged', async () => {
    const server = await start({ onFailure: { abort: false } });
    await server.run(Array(3).fill(call('Div', { left: 1, right: 0 })), {}, { parallel: true });
    const [newest, middle, oldest] = (await server.get('/alarms')).items;
    await server.post(`/alarm/${middle.id}/acknowledge`);
    expect(await server.get('/alarms?unacknowledged=true')).toMatchObject({
      total: 2,
      items: [newest, oldest],
    });
    expect((await server.get('/alarms?unacknowledged=false')).total).toBe(3);
  });

  it.each([false, true])(
    'answers during a long stretch of built-in steps (parallel: %s)',
    async (parallel) => {
      const server = await start();
      const replace = call('StringReplace', { source: '$text', search: ' ', replace: '-' });
      const text = 'a '.repeat(400_000);
      expect((await server.run(Array(10).fill(replace), { text }, { parallel })).status).toBe('succeeded');
      const id = await server.start(await server.save(Array(2000).fill(replace), { parallel }), { text });
      await server.until(id, ({ status }) => status === 'running');
      expect((await server.post(`/process/${id}/cancel`)).status).toBe('cancelled');
    },
  );

  it('fails a run whose outputs outgrow their limits', async () => {
    const server = await start();
    const double = call('Concat', { left: '$s', right: '$s' }, { return: 's' });
    expect((await server.run(Array(40).fill(double), { s: 'x' })).error).toMatchObject({
      step: '20',
      cause: 'the outputs are larger than the limit of 1 MiB',
    });
  });

  it("counts what happened in Prometheus's format", async () => {
    const server = await start({ functions });
    await server.run([call('Double', { value: 1 }), call('Refuse')]);
    const response = await fetch(`${server.url}/metrics`);
    expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4');
    expect((await response.text()).split('\n')).toEqual(
      expect.arrayContaining([
        '# TYPE factotum_steps_total counter',
        'factotum_steps_total{status="succeeded"} 1',
        'factotum_steps_total{status="failed"} 1',
        'factotum_step_duration_seconds_count 2',
        'factotum_processes{status="failed"} 1',
        'factotum_processes{status="running"} 0',
        'factotum_queue_depth{priority="5"} 0',
        'factotum_alarms_total 1',
        'factotum_nodes 1',
      ]),
    );
  });
});
