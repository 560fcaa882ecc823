import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { call } from './support/client.js';
import { describeOnRedis } from './support/drivers.js';
import { soon, useBrowser } from './support/monitor-page.js';
import { createLedger, functions, serve, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';

const add = [call('Plus', { left: '$a', right: '$b' }, { return: 'sum' })];

describeWith(['chromium'], 'the monitor', () => {
  const open = useBrowser();

  it.concurrent('checks the form, and starts a run, with the keyboard alone', async () => {
    const server = await serve();
    await server.save(add, { name: 'Add' });
    const { page, button, textOf, connection } = await open(server);
    await soon(connection).toBe('live');
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys('Tab', 'Enter');
    await page.locator('dialog select:focus').waitFor();
    await button('Start').waitFor();
    await keys('Tab', '2', 'Tab', '1', ',', '5', 'Enter');
    await soon(() => page.locator('[aria-invalid=true]:focus + .problem').textContent()).toContain(
      'no commas',
    );
    expect((await server.get('/processes')).total).toBe(0);

    await keys('Backspace', 'Backspace', 'Tab', 'ArrowDown', 'Tab', '9', 'Tab', 'Space', 'Tab', 'Enter');
    await soon(textOf('Run')).toMatch(/succeeded[^]*sum\s+3/);
    expect((await server.get('/processes')).items).toMatchObject([
      { emergency: true, operatorLevel: 1, maxWaitMs: 9 },
    ]);
    expect(await button('New run').evaluate((one) => one === document.activeElement)).toBe(true);
  });

  it.concurrent("shows the server's refusal, which leaves no run behind", async () => {
    const server = await serve();
    await server.save([call('Plus', { left: 1, right: 2 })]);
    const { page, button, states } = await open(server);
    await button('New run').click();
    await page.getByLabel('Move up after').fill('999999999999999');
    await button('Start').click();
    await soon(() => page.getByRole('dialog').getByRole('alert').textContent()).toContain('maxWaitMs');
    expect((await server.get('/processes')).total).toBe(0);
    await page.getByLabel('Move up after').clear();
    await button('Start').click();
    await soon(states).toEqual(['succeeded']);
    expect((await server.get('/processes')).total).toBe(1);
  });

  it.concurrent("changes the colours of a run's graph as it goes, and shows queues and threads", async () => {
    const [server, service] = [await serve({ functions, threads: { max: 1 } }), await startService()];
    const { file, gate } = createLedger();
    await service.register(server);
    const template = await server.save([
      call('Record', { file, gate, label: 'a' }),
      call('Work', { text: 'x' }),
    ]);
    const { states, colourOf, textOf } = await open(server, await server.start(template));
    await soon(states).toEqual(['running', 'waiting']);
    const whileRunning = await colourOf(0);
    await server.start(await server.save([call('Where')]), {}, { maxWaitMs: 600_000 });
    await soon(textOf('Queues')).toMatch(/1 step waiting[^]*Priority 1\s+1/);
    await soon(textOf('Nodes')).toMatch(/running Record[^]*Double, Echo/);

    writeFileSync(gate, '');
    await soon(states).toEqual(['succeeded', 'suspended']);
    expect(await colourOf(0)).not.toBe(whileRunning);
    await callBack(server, await service.received());
    await soon(states).toEqual(['succeeded', 'succeeded']);
    await soon(textOf('Nodes')).toContain('1 idle');
  });

  it.concurrent('lists runs as they come, by page, status and program', async () => {
    const server = await serve({ onFailure: { alarm: false } });
    const { page, runs, button, region, textOf } = await open(server);
    await soon(textOf('Runs')).toContain('no runs yet');
    await server.run([call('Div', { left: 1, right: 0 })], {}, { name: 'Bad' });
    const template = await server.save(add, { name: 'Good' });
    await Promise.all(Array.from({ length: 25 }, (_, a) => server.start(template, { a, b: 1 })));
    await soon(textOf('Runs')).toContain('26 runs');
    await button('Older').click();
    await soon(runs).toEqual(['Bad']);
    await region('Runs').getByRole('link').click();
    await page.reload();
    await soon(runs).toEqual(['Bad']);
    await soon(textOf('Run')).toContain('division by zero');
    await page.getByLabel('Program').selectOption({ label: `Good (#${template})` });
    await soon(runs).toEqual(Array(25).fill('Good'));

    await region('Runs').getByRole('link').first().press('ArrowDown');
    await page.keyboard.press('Enter');
    await soon(() => region('Runs').getByRole('link').nth(1).getAttribute('aria-current')).toBe('true');
    await page.getByLabel('Status').selectOption('failed');
    await soon(textOf('Runs')).toContain('No run matches');
    await page.getByLabel('Program').selectOption('');
    await soon(runs).toEqual(['Bad']);
    await page.reload();
    await soon(runs).toEqual(['Bad']);
    expect(await page.getByLabel('Status').inputValue()).toBe('failed');
  });

  it.concurrent('names the step and the cause of a failure as text, retries, and cancels', async () => {
    const markup = '<img src=x id="injected">';
    const [server, service] = [await serve(), await startService()];
    await service.register(server, markup);
    const id = await server.start(await server.save([call(markup, { text: '$text' })], { name: markup }), {
      text: markup,
    });
    const { page, button, states, textOf, runs } = await open(server, id);
    await server.post('/callback', { id: (await service.received()).callbackId, error: markup });
    await soon(textOf('Run')).toMatch(new RegExp(`Step 1 \\(${markup}\\) failed: .*${markup}`));
    await soon(textOf('New alarms')).toContain(markup);
    expect([await runs(), await page.locator('#injected').count()]).toEqual([[markup], 0]);

    await button('Retry from the failed step').click();
    await soon(states).toEqual(['suspended']);
    page.once('dialog', (dialog) => dialog.accept());
    await button('Cancel run').click();
    await soon(states).toEqual(['cancelled']);
  });

  it.concurrent('shows and sounds an alarm, stays silent when muted, and acknowledges', async () => {
    const gateway = await startService();
    const server = await serve({ functions, alarmWebhook: gateway.url });
    const { page, button, textOf, connection } = await open(server);
    const tones = () => page.evaluate(() => window.tones);
    await soon(connection).toBe('live');
    await page.getByRole('heading', { name: 'Factotum' }).click();
    await server.run([call('Refuse')], {}, { name: 'Nightly' });
    await soon(textOf('New alarms')).toContain('Nightly: step 1 (Refuse) failed: not today');
    await soon(tones).toBeGreaterThan(0);
    await soon(textOf('Alarms')).toContain('sent to the webhook');

    await button('Mute alarms').click();
    await page.reload();
    await page.getByRole('heading', { name: 'Factotum' }).click();
    await server.run([call('Refuse')]);
    await soon(() => page.title()).toMatch(/^\(2\)/);
    expect(await tones()).toBe(0);
    await button('Mute alarms').click();
    await soon(tones).toBeGreaterThan(0);

    await button('Acknowledge all 2').click();
    await soon(() => button('Acknowledge').count()).toBe(0);
    expect((await server.get('/alarms')).items).toMatchObject([
      { acknowledged: true },
      { acknowledged: true },
    ]);
  });

  it.concurrent('shows an unacknowledged alarm however old, and acknowledges more than a page', async () => {
    const server = await serve({ onFailure: { abort: false } });
    const fail = (steps, name) =>
      server.run(Array(steps).fill(call('Div', { left: 1, right: 0 })), {}, { name, parallel: true });
    await fail(1, 'Forgotten');
    await fail(200, 'Seen');
    for (const { id } of (await server.get('/alarms?pageSize=200')).items)
      await server.post(`/alarm/${id}/acknowledge`);
    const { button, textOf } = await open(server);
    await soon(textOf('New alarms')).toContain('Forgotten');
    await soon(textOf('Alarms')).toContain('Forgotten');

    await fail(200, 'Flood');
    await button('Acknowledge all 201').click();
    await soon(async () => (await server.get('/alarms?unacknowledged=true')).total).toBe(0);
  });

  it.concurrent('sends an empty string only when asked to', async () => {
    const server = await serve();
    await server.save([call('Concat', { left: '$prefix', right: 'x' }, { return: 'text' })]);
    const { page, button, states } = await open(server);
    await button('New run').click();
    await button('Start').click();
    await page.getByLabel('Send an empty string').check();
    expect((await server.get('/processes')).total).toBe(0);
    await button('Start').click();
    await soon(states).toEqual(['succeeded']);
    const [{ id }] = (await server.get('/processes')).items;
    expect((await server.ended(id)).values).toEqual({ prefix: '', text: 'x' });
  });

  it.concurrent("asks for a token, keeps it for the tab, and offers no level above the token's", async () => {
    const token = 'a-token+with/odd&signs=1';
    const server = await serve({ tokens: [{ name: 'Ada', token, level: 1 }] });
    await server.run(add, { a: 1, b: 2 }, { name: 'Private' });
    const { page, button, runs, connection } = await open(server);
    const signIn = async (text) => {
      await page.getByLabel('Token').fill(text);
      await page.keyboard.press('Enter');
    };
    await signIn('a-wrong-token-of-some-length');
    await soon(() => page.getByRole('alert').textContent()).toBe('That token is not known.');
    expect(await page.content()).not.toContain('Private');
    const socket = page.waitForEvent('websocket');
    await signIn(token);
    await soon(connection).toBe('live');
    expect((await socket).url()).not.toContain('token');
    await page.reload();
    await soon(runs).toEqual(['Private']);
    await button('New run').click();
    await soon(() => page.getByLabel('Operator level').locator('option').allTextContents()).toEqual([
      '0',
      '1',
    ]);
    await page.keyboard.press('Escape');
    await button('Sign out').click();
    await page.reload();
    await page.getByLabel('Token').waitFor();
  });

  it('says when it has lost the server, and catches up and drops its stale error when that is back', async () => {
    const [first, service] = [await serve(), await startService()];
    await service.register(first);
    const id = await first.start(await first.save([call('Work', { text: 'x' })], { name: 'Slow' }));
    const { page, button, textOf, runs, connection } = await open(first, id);
    await soon(connection).toBe('live');
    await soon(textOf('Run')).toContain('suspended');
    await first.close();
    await soon(connection).toContain('reconnecting');
    page.once('dialog', (dialog) => dialog.accept());
    await button('Cancel run').click();
    await soon(textOf('Run')).toContain('does not answer');

    const elsewhere = await serve({ data: first.data });
    await elsewhere.run(add, { a: 1, b: 2 }, { name: 'Meanwhile' });
    await elsewhere.close();
    await serve({ data: first.data, port: Number(new URL(first.url).port) });
    await soon(runs).toEqual(['Meanwhile', 'Slow']);
    await soon(connection).toBe('live');
    await soon(textOf('Run')).not.toContain('does not answer');
    expect(await textOf('Run')()).toContain('suspended');
  });

  it('acts once for a double click or a held key, though the page changes in between', async () => {
    const server = await serve();
    const divide = [call('Div', { left: 1, right: 0 })];
    const { id } = await server.run(divide, {}, { name: 'First' });
    for (const name of ['Second', 'Third']) await server.run(divide, {}, { name });
    const { page, button, textOf } = await open(server, id);
    const posts = [];
    page.on(
      'request',
      (request) => request.method() === 'POST' && posts.push(request.url().split('/').at(-1)),
    );
    const doubleClick = async (name, between) => {
      await button(name).click();
      await between();
      await button(name).hover();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };

    await doubleClick('Acknowledge', () => soon(textOf('New alarms')).toContain('Second'));
    await doubleClick('Retry from the failed step', () =>
      soon(textOf('Run')).toMatch(/failed[^]*Retried\s+1/),
    );
    await soon(textOf('New alarms')).toContain('First');
    await button('Acknowledge').focus();
    await page.waitForTimeout(500);
    await page.keyboard.down('Enter');
    await soon(textOf('New alarms')).toContain('Second');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.reload();
    await soon(textOf('New alarms')).toContain('Second');
    expect(posts).toEqual(['acknowledge', 'retry', 'acknowledge']);
  });

  it.concurrent(
    "asks for an input by its function's current type, and sends pasted lines as they are",
    async () => {
      const [server, service] = [await serve(), await startService()];
      const register = (type) => {
        const inputs = [{ name: 'text', type }];
        const func = [{ name: 'Work', template: 'HTTPRequestCall', options: { url: service.url }, inputs }];
        return server.post('/register', { func });
      };
      await register('number');
      await server.save([call('Work', { text: '$text' })]);
      const { page, button } = await open(server);
      await register('string');
      await button('New run').click();
      await page.getByLabel('text string').focus();
      await page.keyboard.insertText(' one\ntwo ');
      await page.keyboard.press('Enter');
      expect((await service.received()).inputs).toMatchObject([{ value: ' one\ntwo ' }]);
    },
  );

  it.concurrent(
    'makes one run, and shows it, when the reply to Start is lost and Start is pressed again',
    async () => {
      const server = await serve();
      await server.save([call('Plus', { left: 1, right: 2 })]);
      const { page, button, states } = await open(server);
      await page.route('**/run', (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await button('New run').click();
      await button('Start').click();
      await soon(() => page.getByRole('dialog').getByRole('alert').textContent()).toContain(
        'Press Start again',
      );
      await button('Start').click();
      await soon(states).toEqual(['succeeded']);
      expect((await server.get('/processes')).total).toBe(1);
    },
  );

  it.concurrent('searches by id and by time', async () => {
    const server = await serve();
    const { id, createdAt } = await server.run(add, { a: 1, b: 2 }, { name: 'Wanted' });
    await server.run(add, { a: 1, b: 2 }, { name: 'Other' });
    const { page, runs, textOf } = await open(server);
    const minute = (at) => new Date(at).toLocaleString('sv').slice(0, 16).replace(' ', 'T');
    await page.getByLabel('Search by id').fill(` ${id.slice(0, -2)}`);
    await soon(runs).toEqual(['Wanted']);
    await page.getByText('Time', { exact: true }).click();
    await page.getByLabel('From').fill(minute(createdAt + 60_000));
    await soon(textOf('Runs')).toContain('No run matches');
    await page.getByLabel('From').fill(minute(createdAt));
    await page.getByLabel('To', { exact: true }).fill(minute(createdAt));
    await page.reload();
    await soon(runs).toEqual(['Wanted']);
    await page.getByLabel('To', { exact: true }).fill(minute(createdAt - 60_000));
    await soon(textOf('Runs')).toContain('No run matches');
  });

  it.concurrent('mutes and signs out in every tab', async () => {
    const token = 'a-token-of-some-length';
    const first = await open(await serve({ tokens: [{ name: 'Ada', token, level: 1 }] }));
    const second = await first.anotherTab();
    const signIn = async ({ page, connection }) => {
      await page.getByLabel('Token').fill(token);
      await page.keyboard.press('Enter');
      await soon(connection).toBe('live');
    };
    for (const tab of [first, second]) await signIn(tab);
    await first.button('Mute alarms').click();
    await soon(() => second.button('Mute alarms').getAttribute('aria-pressed')).toBe('true');
    await first.button('Sign out').click();
    for (const { page } of [first, second]) {
      await page.getByLabel('Token').waitFor();
      expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(token);
    }
    await signIn(second);
    await second.page.reload();
    await soon(second.connection).toBe('live');
  });

  it.concurrent(
    "is served by the built program with its libraries' licences, for no other site to frame, and says when a run is unknown",
    async () => {
      const server = await spawnServer();
      const html = await (await fetch(server.url)).text();
      for (const library of ['preact', '@dagrejs/dagre', 'd3-zoom'])
        expect(html).toMatch(new RegExp(`^${library}\n\n[^*]*?Copyright`, 'm'));
      expect((await fetch(server.url)).headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
      await soon((await open(server, 'nothing')).textOf('Run')).toContain('nothing');
    },
  );

  describeOnRedis('in a cluster', (newCluster, redis) => {
    it('is not live while Redis is away', async () => {
      const { connection } = await open(await serve(newCluster()));
      await soon(connection).toBe('live');
      await redis().kill();
      try {
        await soon(connection).toContain('store does not answer');
      } finally {
        await redis().start();
      }
      await soon(connection).toBe('live');
    });

    it('lists the live nodes with their functions, and follows a run on another node', async () => {
      const cluster = newCluster();
      const [front, worker] = [
        await serve({ ...cluster, name: 'front' }),
        await serve({ ...cluster, name: 'worker', functions }),
      ];
      const { file, gate } = createLedger();
      const id = await worker.start(await worker.save([call('Record', { file, gate, label: 'a' })]));
      const { states, textOf } = await open(front, id);
      await soon(textOf('Nodes')).toMatch(/2 live[^]*worker[^]*running Record[^]*Double/);
      await soon(states).toEqual(['running']);
      writeFileSync(gate, '');
      await soon(states).toEqual(['succeeded']);
      await worker.close();
      await soon(textOf('Nodes')).toContain('1 live');
    });
  });
});
