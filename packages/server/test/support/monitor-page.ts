import { afterAll, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../../../test/support/browser.js';
import { currentTest, onTestFinished } from './concurrent.js';

export const soon = (read) => currentTest().expect.poll(read, { timeout: 60_000 });

/** Gives a suite its browser, and `open(server, runId?)`. */
export function useBrowser() {
  let browser;
  // Each server has a port of its own, so the tests share no storage.
  let context;
  beforeAll(async () => {
    browser = await launchChromium();
    context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
  });
  afterAll(() => browser.close());

  /** Opens the page, and counts its tones. The test fails if it throws or breaks its own policy. */
  async function open(server, run) {
    const page = await context.newPage();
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
      anotherTab: () => open(server, run),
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

  return open;
}
