import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';
import { milliseconds, ratio, repoRoot, sideBySide, timeProcess, type Suite } from '../measure.js';
import { sampleTrace } from '../viewer/sample-trace.js';

const SIZES = [8, 200, 2000, 10_000];
const ROUNDS = 3;
const GRAPHVIZ_LIMIT = 15_000;
/** Resolves once the next frame has been painted. */
const PAINTED =
  'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))';

/** The time from navigation, or from a key pressed in the graph, until the result is painted. */
async function timePage(browser: Browser, file: string, key?: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(file).href);
  const opened = await page.evaluate<number>(PAINTED);
  const graph = page.getByRole('listbox', { name: 'Graph' });
  if ((await graph.locator('.task').count()) === 0) throw new Error(`${file} drew no tasks.`);
  let time = opened;
  if (key) {
    await graph.focus();
    const before = await page.evaluate<number>(PAINTED);
    await page.keyboard.press(key);
    time = (await page.evaluate<number>(PAINTED)) - before;
  }
  await page.close();
  return time;
}

/** Gives nothing if Graphviz takes too long. */
function timeGraphviz(requires: number[][]): number | undefined {
  const edges = requires.flatMap((others, task) => others.map((other) => `Task${other} -> Task${task}`));
  const started = performance.now();
  const { error, status } = spawnSync('dot', ['-Tsvg'], {
    input: `digraph { ${edges.join('; ')} }`,
    stdio: ['pipe', 'ignore', 'inherit'],
    timeout: GRAPHVIZ_LIMIT,
  });
  if (error && 'code' in error && error.code === 'ETIMEDOUT') return undefined;
  if (status !== 0) throw error ?? new Error('Graphviz failed.');
  return performance.now() - started;
}

export const run: Suite = async (scratch) => {
  const executablePath = timeProcess('which', ['chromium']).stdout.trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const rows = [
    [
      'Tasks',
      'Write the report',
      'File',
      'Open',
      'Select a task',
      'Zoom',
      'Graphviz',
      'Graphviz ÷ (write + open)',
    ],
  ];
  let graphviz: number | undefined = 0;
  try {
    for (const size of SIZES) {
      const { json, requires } = await sampleTrace(size);
      const [trace, page] = [join(scratch, 'trace.json'), join(scratch, 'report.html')];
      writeFileSync(trace, json);
      const command = [
        join(repoRoot, 'dist/cli/factotum-gen.cjs'),
        'report',
        trace,
        '--no-sources',
        '--out',
        page,
      ];
      const { write, open, select, zoom } = await sideBySide(ROUNDS, {
        write: () => timeProcess(process.execPath, command).ms,
        open: () => timePage(browser, page),
        select: () => timePage(browser, page, 'ArrowDown'),
        zoom: () => timePage(browser, page, '+'),
      });
      // What was too slow for a smaller graph is not tried on a larger one.
      if (graphviz !== undefined) graphviz = timeGraphviz(requires);
      const bound = graphviz === undefined ? 'over ' : '';
      rows.push([
        size.toLocaleString('en'),
        milliseconds(write),
        `${Math.ceil(statSync(page).size / 1000).toLocaleString('en')} kB`,
        ...[open, select, zoom].map(milliseconds),
        bound + milliseconds(graphviz ?? GRAPHVIZ_LIMIT),
        bound + ratio((graphviz ?? GRAPHVIZ_LIMIT) / (write + open)),
      ]);
    }
  } finally {
    await browser.close();
  }
  return [rows];
};
