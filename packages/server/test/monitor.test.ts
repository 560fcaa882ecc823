import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../../test/support/browser.js';
import { describeWith } from '../../../test/support/programs.js';
import { call } from './support/client.js';
import { describeOnRedis } from './support/drivers.js';
import { createLedger, functions, serve, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';

const soon = (read) => expect.poll(read, { timeout: 60_000 });
const add = [call('Plus', { left: '$a', right: '$b' }, { return: 'sum' })];

describeWith(['chromium'], 'the monitor', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  /** Opens the page, and counts its tones. The test fails if it throws or breaks its own policy. */
  async function open(server, run) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    page.setDefaultTimeout(60_000);
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => /Security Policy/.test(message.text()) && complaints.push(message.text()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.tones = 0;
      OscillatorNode.prototype.start = function (when) {
        window.tones++;
        start.call(this, when);
      };
    });
    await page.goto(`${server.url}/${run ? `#run=${run}` : ''}`);
    const region = (name) => page.getByRole('region', { name, exact: true });
    const stepsIn = page.getByRole('listbox', { name: 'Steps' }).getByRole('option');
    return {
      page,
      region,
      button: (name) => page.getByRole('button', { name, exact: true }),
      textOf: (name) => () => region(name).innerText(),
      runs: () => region('Runs').locator('a b').allTextContents(),
      states: () => stepsIn.evaluateAll((steps) => steps.map((step) => step.dataset.state)),
      colourOf: (step) =>
        stepsIn
          .nth(step)
          .locator('rect')
          .evaluate((card) => getComputedStyle(card).stroke),
      connection: () => page.getByRole('banner').getByRole('status').textContent(),
    };
  }

  it('checks the form, and starts a run, with the keyboard alone', async () => {
    const server = await serve();
    await server.save(add, { name: 'Add' });
    const { page, button, textOf, connection } = await open(server);
    await soon(connection).toBe('live');
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys('Tab', 'Enter');
    await page.locator('dialog select:focus').waitFor();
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

  it("shows the server's refusal, and makes no second process for the next try", async () => {
    const server = await serve();
    await server.save([call('Plus', { left: 1, right: 2 })]);
    const { page, button, states } = await open(server);
    await button('New run').click();
    await page.getByLabel('Move up after').fill('999999999999999');
    await button('Start').click();
    await soon(() => page.getByRole('dialog').getByRole('alert').textContent()).toContain('maxWaitMs');
    await page.getByLabel('Move up after').clear();
    await button('Start').click();
    await soon(states).toEqual(['succeeded']);
    expect((await server.get('/processes')).total).toBe(1);
  });

  it("changes the colours of a run's graph as it goes, and shows queues and threads", async () => {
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

  it('lists runs as they come, by page, status and program', async () => {
    const server = await serve({ onFailure: { alarm: false } });
    const { page, runs, button, region, textOf } = await open(server);
    await soon(textOf('Runs')).toContain('no runs yet');
    await server.run([call('Div', { left: 1, right: 0 })], {}, { name: 'Bad' });
    const template = await server.save(add, { name: 'Good' });
    await Promise.all(Array.from({ length: 25 }, (_, a) => server.start(template, { a, b: 1 })));
    await soon(textOf('Runs')).toContain('26 runs');
    await button('Older').click();
    await soon(runs).toEqual(['Bad']);
    await page.getByLabel('Program').selectOption({ label: `Good (#${template})` });
    await soon(runs).toEqual(Array(25).fill('Good'));

    await region('Runs').getByRole('link').first().press('ArrowDown');
    await page.keyboard.press('Enter');
    await soon(() => region('Runs').getByRole('link').nth(1).getAttribute('aria-current')).toBe('true');
    await page.getByLabel('Status').selectOption('failed');
    await soon(textOf('Runs')).toContain('No run matches');
    await page.getByLabel('Program').selectOption('');
    await soon(runs).toEqual(['Bad']);
  });

  it('names the step and the cause of a failure as text, retries, and cancels', async () => {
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

  it('shows and sounds an alarm, stays silent when muted, and acknowledges', async () => {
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

  it('shows an unacknowledged alarm however old, and acknowledges more than a page', async () => {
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

  it('sends an empty string only when asked to', async () => {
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

  it("asks for a token, keeps it for the tab, and offers no level above the token's", async () => {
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
    await signIn(token);
    await soon(connection).toBe('live');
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

  it('says when it has lost the server, and catches up when that is back', async () => {
    const first = await serve();
    const { runs, connection } = await open(first);
    await soon(connection).toBe('live');
    await first.close();
    await soon(connection).toContain('reconnecting');
    const elsewhere = await serve({ data: first.data });
    await elsewhere.run(add, { a: 1, b: 2 }, { name: 'Meanwhile' });
    await elsewhere.close();
    await serve({ data: first.data, port: Number(new URL(first.url).port) });
    await soon(runs).toEqual(['Meanwhile']);
    await soon(connection).toBe('live');
  });

  it("is served by the built program with its libraries' licences, for no other site to frame, and says when a run is unknown", async () => {
    const server = await spawnServer();
    const html = await (await fetch(server.url)).text();
    for (const library of ['preact', '@dagrejs/dagre', 'd3-zoom'])
      expect(html).toMatch(new RegExp(`^${library}\n\n[^*]*?Copyright`, 'm'));
    expect((await fetch(server.url)).headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
    await soon((await open(server, 'nothing')).textOf('Run')).toContain('nothing');
  });

  describeOnRedis('in a cluster', (newCluster) => {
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
