import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { analyse, declaredGraph, graphAsHtml, reportAsHtml, withSources } from '@factotum/viewer';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../../test/support/browser.js';
import { describeWith } from '../../../test/support/programs.js';
import { createProject } from '../../../test/support/project.js';
import { declareTasks } from '../../compiler/test/support/declare-task.js';
import { AWKWARD_NAMES, awkwardChain } from './support/awkward-names.js';
import { measuredReport, watchedReport } from './support/measured-launch.js';
import { expectParseBlamed, parseAndDb, tasksOf } from './support/parse-and-db.js';
import { SERVICE, simulateReport } from './support/simulated-launch.js';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const graphOf = (tasks) => declaredGraph(declareTasks(tasks));

/** Runs in the page, and gives the texts that the browser has cut, or drawn over one another. */
function cutOrOverlapping() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const cut = all('.row .name, .link, .scrolls, html').filter((one) => one.scrollWidth > one.clientWidth + 1);
  const outside = all('.panel .note, .panel .place, .tick').filter((one) => {
    const [inner, outer] = [box(one), box(one.closest('.panel'))];
    return inner.left < outer.left || inner.right > outer.right;
  });
  const crowded = all('.tick + .tick').filter((one) => box(one).left < box(one.previousSibling).right);
  return [...cut, ...outside, ...crowded].map((one) => one.textContent.slice(0, 60));
}

describeWith(['chromium'], 'the page', () => {
  let browser;
  beforeAll(async () => (browser = await launchChromium()) && undefined);
  afterAll(() => browser.close());

  /** Opens a page offline. The test fails if it throws, logs, or asks for anything but itself. */
  async function open(html, options = {}) {
    const url = pathToFileURL(join(createProject({ 'page.html': html }), 'page.html')).href;
    const page = await browser.newPage({ offline: true, ...options });
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => request.url() === url || complaints.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(url);
    const [list, graph] = ['Tasks', 'Graph'].map((name) => page.getByRole('listbox', { name }));
    const details = page.getByRole('region', { name: 'Selected task' });
    const selected = () => details.getByRole('heading', { level: 2 }).allTextContents();
    return { page, list, graph, details, selected };
  }
  const namesIn = (options) =>
    options.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label').split(',')[0]));
  const service = async (options) => reportAsHtml(await simulateReport(SERVICE, options));

  it('has a trace to show that blames work after an await on the task that did it', async () => {
    const { page } = await open('<!doctype html>');
    expectParseBlamed(await page.evaluate(parseAndDb()));

    // Db's answer comes during the work, and would be delivered before any timer could tell that the work was over.
    const bodies = {
      parse: 'await sleep(10); channel.port1.postMessage(0); compute(200); await sleep(10);',
      db: 'globalThis.channel = new MessageChannel(); await new Promise((done) => (channel.port2.onmessage = done));',
    };
    const [parse, db] = tasksOf(await page.evaluate(parseAndDb(bodies)));
    expect(parse.ifInstant.most).toBeGreaterThan(195);
    expect(db.stalled).toBeLessThan(db.duration - 195);
  });

  it('marks the critical path in the timeline and in the graph', async () => {
    const { page, list, graph } = await open(await service());
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('The launch took 130 ms');
    for (const panel of [list, graph]) {
      await eventually(() => namesIn(panel.getByRole('option', { name: 'critical path' }))).toEqual([
        'Config',
        'Database',
        'Server',
      ]);
    }
    await page.getByRole('button', { name: 'Critical path' }).click();
    await eventually(() => list.getByRole('option').count()).toBe(3);
  });

  it('draws bars to scale, for the launch or the whole trace', async () => {
    const { page, list } = await open(await service());
    const bar = (name) => list.getByRole('option', { name }).locator('.part.waiting').boundingBox();
    const [database, cache, server] = [await bar('Database'), await bar('Cache'), await bar('Server')];
    expect(cache.width / database.width).toBeCloseTo(0.3, 2);
    expect(server.x).toBeCloseTo(database.x + database.width, 0);
    await page.getByRole('button', { name: 'Whole trace' }).click();
    expect((await bar('Warmup')).width / (await bar('Database')).width).toBeCloseTo(5, 1);
  });

  it("shows a clicked task's place, dependencies and dependents", async () => {
    const sources = graphOf({ Config: {}, Database: { dependencies: ['Config'] } });
    const { launch } = await simulateReport(SERVICE);
    const { graph, details, selected } = await open(reportAsHtml(analyse(withSources(launch, [sources]))));
    await graph.getByRole('option', { name: 'Database' }).click();
    expect(await details.innerText()).toMatch(
      /src\/Database\.ts:1:1[^]*Saves if instant\s+likely 70 ms \(0–110 ms\)/,
    );
    expect(await details.getByRole('region', { name: 'Dependencies' }).innerText()).toMatch(
      /Config\s+src\/Database\.ts:2:1/,
    );
    await details.getByRole('region', { name: 'Dependents' }).getByRole('button', { name: 'Server' }).click();
    await eventually(selected).toEqual(['Server']);
    await eventually(() => details.locator('h2:focus').count()).toBe(1);
  });

  it('can be searched and walked with the keyboard alone', async () => {
    const { page, list, graph, selected } = await open(await service());
    const press = async (key, expected) => {
      await page.keyboard.press(key);
      await eventually(selected).toEqual(expected);
    };
    await page.keyboard.press('/');
    await page.keyboard.type('DATA');
    await eventually(() => namesIn(list.getByRole('option'))).toEqual(['Database']);
    expect(await graph.locator('.task:not(.faded)').count()).toBe(1);
    await press('Enter', ['Database']);
    await press('Escape', []);
    const tabTo = async (target) => {
      for (
        let tabs = 0;
        tabs < 20 && !(await target.evaluate((one) => one === document.activeElement));
        tabs++
      ) {
        await page.keyboard.press('Tab');
      }
    };
    await tabTo(list);
    await press('ArrowDown', ['Config']);
    await press('End', ['Pdf']);
    await press('Home', ['Config']);
    await press('Escape', []);
    await tabTo(graph);
    await press('ArrowDown', ['Config']);
    await page.keyboard.press('ArrowDown');
    await eventually(async () => (await selected())[0]).toMatch(/Database|Cache/);
  });

  it("follows the system's light or dark, until told otherwise", async () => {
    const { page } = await open(await service(), { colorScheme: 'dark' });
    const brightness = () =>
      page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    expect(await brightness()).toBeLessThan(50);
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await eventually(brightness).toBeGreaterThan(200);
  });

  it('keeps names and errors as text', async () => {
    const tasks = awkwardChain('follows', { wait: 5, fails: AWKWARD_NAMES[0] });
    const { page, list, details } = await open(reportAsHtml(await simulateReport(tasks)));
    await eventually(() => list.locator('.name').allTextContents()).toEqual(AWKWARD_NAMES);
    await list.getByRole('option').last().click();
    expect(await details.locator('.problem').textContent()).toBe(AWKWARD_NAMES[0]);
    expect(await page.locator('#injected').count()).toBe(0);
  });

  it('shows an unfinished launch, and one of no tasks', async () => {
    const { graph } = await open(await service({ until: 90 }));
    await eventually(() => namesIn(graph.locator('[data-state=running]'))).toEqual(['Database']);
    const { page } = await open(reportAsHtml(await simulateReport({})));
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain('No task had started');
  });

  it('draws a graph alone, with its cycles, phases and gates', async () => {
    const { graph } = await open(
      graphAsHtml(
        graphOf({
          A: { dependencies: ['B'] },
          B: { dependencies: ['A'] },
          C: { dependencies: ['A'], phase: 'lazy', gate: 'consent' },
        }),
      ),
    );
    await eventually(() => namesIn(graph.getByRole('option', { name: 'in a cycle' }))).toEqual(['A', 'B']);
    expect(await graph.locator('.edge.cycle').count()).toBe(2);
    expect(await graph.getByRole('option', { name: /^C/ }).textContent()).toContain('lazy · gate consent');
  });

  it('gives each cycle in order, with the whole place of each edge, and the errors', async () => {
    const graph = graphOf({
      A: { dependencies: ['C'] },
      B: { dependencies: ['A'] },
      C: { dependencies: ['B', 'D'] },
      D: { dependencies: ['C'] },
    });
    const file = 'src/modules/billing/startup/internal/providers/billing-reconciliation.task.ts';
    for (const edge of graph.edges.flat()) edge.location = { file, line: 12, column: 34 };
    const error = { code: 'FT002', message: 'no task is named "E"', places: [], fix: 'Add it.' };
    const { page } = await open(graphAsHtml(graph, [error]), { viewport: { width: 1280, height: 800 } });
    expect(await page.locator('.top').innerText()).toContain('1 error · 2 cycles');
    const cycles = await page
      .getByRole('group', { name: /^Cycle/ })
      .locator('p:first-child')
      .allTextContents();
    expect(cycles).toEqual(['Cycle 1: A → C → B → A', 'Cycle 2: C → D → C']);
    expect(await page.locator('.place').allTextContents()).toEqual(Array(5).fill(`${file}:12:34`));
    expect(await page.evaluate(cutOrOverlapping)).toEqual([]);
    expect(await page.getByRole('region', { name: 'Errors' }).innerText()).toContain('no task is named "E"');
  });

  it('is readable at any width, and tells long names apart', async () => {
    const names = [
      ...['primary', 'replica'].map(
        (role) => `@acme/platform-payments-gateway-${role}-connection-pool-warmup`,
      ),
      ...['主库', '从库'].map(
        (role) => `初始化支付网关数据库连接池并且预热${role}的全部连接以及相关缓存数据任务`,
      ),
      'db:connect',
      'cache:connect',
    ];
    const tasks = names.map((name, index) => [
      name,
      { wait: 40, critical: false, requires: names.slice(0, index).slice(-1) },
    ]);
    const { page, list, graph } = await open(reportAsHtml(await simulateReport(Object.fromEntries(tasks))));
    const distinct = async (labels) => new Set(await labels.allTextContents()).size;
    for (const width of [390, 900, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await eventually(() => page.evaluate(cutOrOverlapping)).toEqual([]);
      expect([await distinct(list.locator('.name')), await distinct(graph.locator('.name'))]).toEqual([6, 6]);
    }
    expect(await distinct(page.locator('.step'))).toBe(6);
  });

  it('has room at any width for ranges with their likely values', async () => {
    const { launch } = watchedReport('Parse');
    launch.lulls = [{ start: 40, end: 50, idle: 10 }];
    const { page } = await open(reportAsHtml(analyse(launch)));
    expect(await page.locator('.savings').innerText()).toMatch(/Db\s[^]*likely 0 ms \(0–510 ms\) \+ imports/);
    for (const width of [390, 900, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await eventually(() => page.evaluate(cutOrOverlapping)).toEqual([]);
    }
  });

  it('selects the task of the very name that was searched for, and shows its dependencies', async () => {
    const tasks = { Config: {}, DbPool: {}, Db: { requires: ['Config'], follows: ['DbPool'] } };
    const { page, graph, details, selected } = await open(graphAsHtml((await simulateReport(tasks)).launch));
    await page.getByRole('searchbox').fill('db');
    await page.keyboard.press('Enter');
    await eventually(selected).toEqual(['Db']);
    expect(await graph.locator('.task.faded').count()).toBe(0);
    await details.getByRole('button', { name: 'Config' }).click();
    await eventually(() => page.getByRole('searchbox').inputValue()).toBe('');
  });

  it('puts imports on the timeline, and the shutdown on one of its own', async () => {
    const { page, list } = await open(reportAsHtml(measuredReport()));
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Ready after 850 ms');
    await eventually(() => page.locator('.leading').first().innerText()).toMatch(/orm\s+250 ms · for Db/);
    await page.getByRole('button', { name: 'Shutdown' }).click();
    await eventually(() => list.getByRole('option').allInnerTexts()).toEqual([
      expect.stringMatching(/Db\s+40 ms/),
    ]);
  });

  it('maps 2,000 tasks, and finds, zooms to and isolates any of them', async () => {
    const tasks = Array.from({ length: 2000 }, (_, index) => [
      `Task${index}`,
      {
        wait: 1 + (index % 17),
        requires: index ? [`Task${Math.floor(index / 2)}`, `Task${Math.floor(index / 7)}`] : [],
      },
    ]);
    const { page, list, graph, selected } = await open(
      reportAsHtml(await simulateReport(Object.fromEntries(tasks))),
    );
    const dots = graph.locator('circle');
    await eventually(() => dots.count()).toBe(2000);
    await page.getByRole('button', { name: 'All', exact: true }).click();
    await eventually(() => list.getByRole('option').first().getAttribute('aria-setsize')).toBe('2000');
    expect(await list.getByRole('option').count()).toBeLessThan(100);

    for (let step = 0; step < 4; step++) await graph.press('+');
    await eventually(() => dots.count()).toBeLessThan(1000);
    await page.getByRole('searchbox').fill('Task1999');
    await page.keyboard.press('Enter');
    await eventually(selected).toEqual(['Task1999']);
    await eventually(() => graph.locator('.label.chosen').allTextContents()).toEqual(['Task1999']);
    await page.getByRole('button', { name: 'Neighbours' }).click();
    await eventually(() => graph.locator('.name').allTextContents()).toEqual([
      'Task1999',
      'Task999',
      'Task285',
    ]);
    await graph.getByRole('option', { name: 'Task999' }).click();
    await eventually(() => graph.locator('.name').allTextContents()).toContain('Task499');
  });
});
