import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import * as vite from 'vite';
import { writeApp, type PageTask } from '../browser/app.js';
import { makeCertificate, serve } from '../browser/site.js';
import { slowLink, type Network } from '../browser/slow-link.js';
import { milliseconds, ratio, repoRoot, sideBySide, timeProcess, type Suite } from '../measure.js';

const ROUNDS = 3;

const NETWORKS = {
  '4G: 9 Mbit/s, 60 ms': { megabitsPerSecond: 9, roundTripMs: 60 },
  'Slow 4G: 1.6 Mbit/s, 150 ms': { megabitsPerSecond: 1.6, roundTripMs: 150 },
};

const task = (kilobytes: number, requests: number, ...dependencies: number[]): PageTask => ({
  kilobytes,
  requests,
  dependencies,
});

const APPS = {
  // Config, session and profile in a chain; then a store, translations, flags, charts, an editor and the page.
  'Signs in, then draws': [
    task(3, 1),
    task(15, 2, 0),
    task(5, 1, 1),
    task(40, 0, 0),
    task(30, 1, 0),
    task(10, 1, 1),
    task(160, 0, 3),
    task(200, 0, 3),
    task(90, 0, 2, 4, 5, 6, 7),
  ],
  'Waits for nothing': Array.from({ length: 12 }, (_, index) =>
    index > 0 ? task(20, 0, index >> 1) : task(20, 0),
  ),
};

async function plugin<Plugin>(name: string): Promise<Plugin> {
  const url = pathToFileURL(join(repoRoot, `dist/tools/${name}.js`)).href;
  return ((await import(url)) as { default: () => Plugin }).default();
}

/** Each builds into the folder of its name. */
const BUNDLERS = {
  Vite: async (root: string) =>
    vite.build({
      root,
      configFile: false,
      logLevel: 'error',
      build: { outDir: 'vite' },
      plugins: [await plugin<vite.Plugin>('vite')],
    }),
  esbuild: async (root: string) =>
    esbuild.build({
      absWorkingDir: root,
      entryPoints: ['src/main.ts', 'src/index.html'],
      loader: { '.html': 'copy' },
      outdir: 'esbuild',
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      plugins: [await plugin<esbuild.Plugin>('esbuild')],
    }),
};

/** From the start of a visit until `launchAll()` has resolved. Each has a port of its own, so nothing is cached. */
async function timeVisit(page: Page, port: number, network: Network): Promise<number> {
  const link = await slowLink(port, network);
  await page.goto(`https://127.0.0.1:${link.port}/index.html`);
  return page.evaluate<number>('ready').finally(() => link.close());
}

export const run: Suite = async (scratch) => {
  const table = [['App', 'Bundler', 'Network', 'Static', 'Streamed', 'Sooner by']];
  const certificate = makeCertificate(scratch);
  const executablePath = timeProcess('which', ['chromium']).stdout.trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({ ignoreHTTPSErrors: true });
  for (const [app, tasks] of Object.entries(APPS)) {
    const rootOf = (loading: string): string => join(scratch, app, loading);
    writeApp(rootOf('static'), tasks, 'static');
    writeApp(rootOf('streamed'), tasks, 'streamed');
    for (const [bundler, build] of Object.entries(BUNDLERS)) {
      const site = async (loading: string): ReturnType<typeof serve> => {
        await build(rootOf(loading));
        return serve(join(rootOf(loading), bundler.toLowerCase()), certificate);
      };
      const [whole, streamed] = [await site('static'), await site('streamed')];
      for (const [name, network] of Object.entries(NETWORKS)) {
        const ms = await sideBySide(ROUNDS, {
          whole: () => timeVisit(page, whole.port, network),
          streamed: () => timeVisit(page, streamed.port, network),
        });
        table.push([
          app,
          bundler,
          name,
          milliseconds(ms.whole),
          milliseconds(ms.streamed),
          ratio(ms.whole / ms.streamed),
        ]);
      }
      whole.close();
      streamed.close();
    }
  }
  await browser.close();
  return [table];
};
