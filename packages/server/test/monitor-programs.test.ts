import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { builder, connect } from '../src/client/index.js';
import { drawnAfter } from '../src/monitor/page/step-edges.js';
import { soon, useBrowser } from './support/monitor-page.js';
import { serve } from './support/servers.js';

const functions = fileURLToPath(new URL('support/unruly-functions.js', import.meta.url));
const { program } = builder();

it('draws a body after the step that holds it, and the next step after the end of each branch', () => {
  const steps = [
    { id: '1', type: 'if', dependsOn: [] },
    { id: '1.1', type: 'function', dependsOn: [], parent: '1', branch: 'body' },
    { id: '1.2', type: 'if', dependsOn: ['1.1'], parent: '1', branch: 'body' },
    { id: '1.2.1', type: 'sleep', dependsOn: [], parent: '1.2', branch: 'body' },
    { id: '1.else.1', type: 'function', dependsOn: [], parent: '1', branch: 'else' },
    { id: '1.else.1.undo.1', type: 'function', dependsOn: [], parent: '1.else.1', branch: 'undo' },
    { id: '2', type: 'function', dependsOn: ['1'] },
  ];
  expect(drawnAfter(steps)).toEqual([[], [0], [1], [2], [0], [4], [2, 3, 4]]);
});

describeWith(['chromium'], 'the monitor', () => {
  const open = useBrowser();

  async function watch(body, settings?) {
    const server = await serve(settings);
    const run = await connect(server.url).run(program('Watched', body));
    const tab = await open(server, run.id);
    const graph = tab.page.getByRole('listbox', { name: 'Steps' });
    return {
      ...tab,
      run,
      drawn: () => graph.textContent(),
      select: (text) => graph.getByRole('option').filter({ hasText: text }).click(),
    };
  }

  it.concurrent('shows the branch taken, a caught failure and a sleep', async () => {
    const { states, drawn } = await watch((steps) => {
      steps.if(
        false,
        () => steps.sleep(1),
        () =>
          steps.try(
            () => steps.call.Div({ left: 1, right: 0 }),
            () => {},
          ),
      );
      steps.sleep(600_000);
    });
    await soon(states).toEqual(['succeeded', 'skipped', 'succeeded', 'failed', 'suspended']);
    expect(await drawn()).toMatch(/took its else[^]*caught a failure[^]*until /);
  });

  it.concurrent("lists items, opens one's graph, and answers each item's own signal", async () => {
    const markup = '<img src=x id="injected">';
    const { page, run, button, select, states, drawn, textOf } = await watch((steps) =>
      steps.each(['a', markup, 'c'], () => steps.wait('approval')),
    );
    const answer = (step) => page.getByRole('group', { name: `Step ${step}`, exact: true });
    await soon(() => answer('1[1].1').innerText()).toContain(
      `waits for approval on ${JSON.stringify(markup)}`,
    );
    await answer('1[1].1').getByRole('button', { name: 'Send false' }).dblclick({ delay: 100 });
    await soon(drawn).toContain('1 of 3 items');
    await select('each');
    await page.getByLabel('Status of items').selectOption('running');
    await soon(textOf('Items')).toMatch(/2 items[^]*Item 0\s+"a"\s+running[^]*Item 2/);

    await button('Item 2').click();
    await soon(drawn).toContain('1[2].1');
    await answer('1[2].1').getByRole('button', { name: 'Other…' }).click();
    await page.getByLabel('Value, as JSON').fill('later');
    await page.keyboard.press('Enter');
    await soon(textOf('Signals')).toContain('text needs "quotes"');
    await page.getByLabel('Value, as JSON').fill('"later"');
    await page.keyboard.press('Enter');
    await soon(states).toEqual(['succeeded']);
    await button('Back to step 1').click();
    await soon(drawn).toContain('2 of 3 items');
    await button('Send true').click();
    expect(await run.result()).toEqual([true, false, 'later']);
  });

  it.concurrent('says that an attempt was cut off when its server stopped', async () => {
    const first = await serve({ functions });
    const run = await connect(first.url).run(program('Cut', (steps) => void steps.call.Block()));
    await first.until(run.id, ({ steps }) => steps[0].status === 'running');
    await first.close();
    const { textOf } = await open(await serve({ functions, data: first.data }), run.id);
    await soon(textOf('Log')).toContain('cut off when its server stopped');
  });

  it.concurrent('shows an undo, and leads from a failure inside an item to its log and stack', async () => {
    const { button, states, drawn, textOf } = await watch(
      (steps) => {
        steps.call.Say({ text: 'made' }, { undo: () => steps.call.Say({ text: 'taken back' }) });
        steps.each([1], () => steps.call.Wrap());
      },
      { functions },
    );
    await soon(states).toEqual(['cancelled', 'succeeded', 'failed']);
    expect(await drawn()).toMatch(/undone[^]*1\.undo\.1/);
    await soon(textOf('Log')).toMatch(/made[^]*fetch failed[^]*taken back/);
    await button('Step 2[0].1 (Wrap)').click();
    await soon(states).toEqual(['failed']);
    await soon(textOf('Log')).toMatch(
      /^Log\s+Step 2\[0\]\.1, attempt 1.*\s+Error: fetch failed\s+at .*functions\.js[^]*Caused by/,
    );
  });

  it.concurrent('ends a run whose undo waits', async () => {
    const { page, button, textOf } = await watch((steps) => {
      steps.call.Not({ value: true }, { undo: () => steps.wait('never') });
      steps.call.Div({ left: 1, right: 0 });
    });
    page.once('dialog', (dialog) => dialog.accept());
    await button('End without undoing').click();
    await soon(textOf('Run')).toMatch(/cancelled[^]*forced before it was undone/);
  });

  it.concurrent('lists schedules with their skipped ticks and last run, and deletes one', async () => {
    const server = await serve();
    const { page, button, region, textOf } = await open(server);
    await connect(server.url).schedule(
      program('Ticking', (steps) => steps.wait('go')),
      {},
      { cron: '* * * * * *', timezone: 'Asia/Tokyo' },
    );
    await soon(textOf('Schedules')).toMatch(/Ticking[^]*\* \* \* \* \* \* in Asia\/Tokyo[^]*ticks? skipped/);
    await region('Schedules').getByRole('link').click();
    await soon(textOf('Run')).toContain('a schedule');
    page.once('dialog', (dialog) => dialog.accept());
    await button('Delete').click();
    await soon(() => region('Schedules').count()).toBe(0);
    expect((await server.get('/schedules')).total).toBe(0);
  });
});
