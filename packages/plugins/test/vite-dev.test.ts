import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { launchChromium } from '../../../test/support/browser.js';
import { freePort } from '../../../test/support/ports.js';
import { describeWith } from '../../../test/support/programs.js';
import { repoRoot, writeFiles } from '../../../test/support/project.js';
import factotum from '../src/vite.js';
import { createApp, CYCLE, OUT, PATIENCE, task, THROWING_TASK } from './app.js';
import { VITES } from './vites.js';

async function serve(vite, root, config = {}) {
  const server = await vite.createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [factotum()],
    // Vite 7 takes port 0 to mean its default.
    server: { host: '127.0.0.1', port: await freePort(), fs: { allow: [root, repoRoot] } },
    ...config,
  });
  onTestFinished(() => server.close());
  return server;
}

describeWith(['chromium'], "Vite's dev server in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  describe.each(VITES)('$name', ({ vite }) => {
    async function open(root) {
      const server = await (await serve(vite, root)).listen();
      const page = await browser.newPage();
      onTestFinished(() => page.close());
      const connected = page.waitForEvent('console', (message) =>
        message.text().includes('[vite] connected'),
      );
      await page.goto(server.resolvedUrls.local[0]);
      await connected;
      // A page in the middle of a reload has no answer.
      const read = (code) => page.evaluate(code).catch(() => undefined);
      return {
        page,
        server,
        read,
        ran: () => read('globalThis.ran?.join()'),
        overlay: () =>
          read(
            "document.querySelector('vite-error-overlay')?.shadowRoot.querySelector('.window').innerText ?? ''",
          ),
      };
    }

    it('runs an added task, shows a cycle in the overlay, and recovers', async () => {
      const root = createApp();
      const { page, ran, overlay } = await open(root);
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
      writeFiles(root, { 'src/more/cache.ts': task('Cache', 'Database') });
      await expect.poll(ran, PATIENCE).toBe('Config,Database,Cache');

      writeFiles(root, CYCLE);
      await expect.poll(overlay, PATIENCE).toMatch(/FT003.+Config → Database → Config[^]+src\/config\.ts:3:/);
      await page.reload();
      await expect.poll(overlay, PATIENCE).toContain('FT003');
      expect(await ran()).toBeUndefined();

      writeFiles(root, { 'src/config.ts': task('Config') });
      await expect.poll(ran, PATIENCE).toBe('Config,Database,Cache');
      expect(await overlay()).toBe('');
      rmSync(join(root, 'src/more'), { recursive: true });
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
    });

    it('starts on errors with no output yet, and names their cause', async () => {
      const root = createApp(CYCLE);
      const { ran, overlay } = await open(root);
      await expect.poll(overlay, PATIENCE).toContain('FT003');
      writeFiles(root, { 'src/config.ts': task('Config') });
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
    });

    it('reloads for a task or what it imports, though the app accepts hot updates, and for nothing else', async () => {
      const root = createApp({
        'src/main.ts': `import { createLauncher } from './_generated/generate_factotum_graph';
          createLauncher().launchAll();
          import.meta.hot.accept();`,
        'src/config.ts': `import './settings'; import './view';\n${task('Config')}`,
        'src/settings.ts': 'globalThis.settings = 1; export {};',
        'src/view.ts': 'globalThis.view = 1; import.meta.hot.accept();',
      });
      const { ran, read } = await open(root);
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
      const edit = async (files, name) => {
        await read('globalThis.isOldPage = true');
        writeFiles(root, files);
        await expect.poll(() => read(`globalThis.${name} && globalThis.ran && ${name}`), PATIENCE).toBe(2);
        return read('({ reloaded: !globalThis.isOldPage, ran: globalThis.ran.join() })');
      };
      const ranOnce = { ran: 'Config,Database' };

      const view = { 'src/view.ts': 'globalThis.view = 2; import.meta.hot.accept();' };
      expect(await edit(view, 'view')).toEqual({ ...ranOnce, reloaded: false });
      const settings = { 'src/settings.ts': 'globalThis.settings = 2; export {};' };
      expect(await edit(settings, 'settings')).toEqual({ ...ranOnce, reloaded: true });
      const source = `${task('Database', 'Config')}globalThis.database = 2; import.meta.hot.accept();`;
      expect(await edit({ 'src/database.ts': source }, 'database')).toEqual({ ...ranOnce, reloaded: true });
    });

    it("makes no second launcher when a task's hot module comes to import the first", async () => {
      const root = createApp({
        'src/main.ts': "import { launcher } from './launcher'; launcher.launchAll();",
        'src/launcher.ts': `import { createLauncher } from './_generated/generate_factotum_graph';
          export const launcher = createLauncher();
          globalThis.launchers = (globalThis.launchers ?? 0) + 1;`,
        'src/config.ts': `import './view';\n${task('Config')}`,
        'src/view.ts': 'import.meta.hot.accept();',
      });
      const { ran, read } = await open(root);
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
      writeFiles(root, {
        'src/view.ts': "import './launcher'; globalThis.edited = true; import.meta.hot.accept();",
      });
      await expect
        .poll(() => read('globalThis.edited && globalThis.ran?.join()'), PATIENCE)
        .toBe('Config,Database');
      expect(await read('launchers')).toBe(1);
    });

    it('launches a JavaScript app, and goes on generating after a restart', async () => {
      const root = createApp({}, 'js');
      const { server, ran } = await open(root);
      await expect.poll(ran, PATIENCE).toBe('Config,Database');
      await server.restart();
      writeFiles(root, { 'src/cache.js': task('Cache', 'Database') });
      await expect.poll(ran, PATIENCE).toBe('Config,Database,Cache');
    });
  });
});

describe.each(VITES)('$name as a middleware', ({ vite }) => {
  const ssr = (root, config) => serve(vite, root, { server: { middlewareMode: true, ws: false }, ...config });

  it.each(['ts', 'js'])(
    'runs decorators of .%s files in SSR, and maps a failure to its line',
    async (extension) => {
      const server = await ssr(createApp({ [`src/config.${extension}`]: THROWING_TASK }, extension));
      const { createLauncher } = await server.ssrLoadModule(
        `/src/_generated/generate_factotum_graph.${extension}`,
      );
      const { failures } = await createLauncher({ onEvent() {} })
        .launchAll()
        .catch((error) => error);
      server.ssrFixStacktrace(failures[0].error);
      expect(failures[0].error.stack).toContain(`src/config.${extension}:9:`);
    },
  );

  it('refuses the old graph while there are errors', async () => {
    const root = createApp();
    const server = await ssr(root);
    const load = () => server.ssrLoadModule(`/${OUT}`).then(({ getGraph }) => getGraph().join(), String);
    expect(await load()).toBe('Config,Database');
    writeFiles(root, { 'src/stray.ts': task('Stray', 'Missing') });
    await expect.poll(load, PATIENCE).toContain('FT002');
    writeFiles(root, { 'src/stray.ts': task('Stray', 'Database') });
    await expect.poll(load, PATIENCE).toBe('Config,Database,Stray');
  });

  it.each([
    [
      'the shared launcher',
      '@LauncherManager() class App {}\nconst launcher = FactotumLauncher.getInstance();',
    ],
    ['its own launcher', 'const launcher = createLauncher();'],
  ])('closes the old tasks of %s in SSR, and then runs an edited one', async (_, making) => {
    const config = (version) => `import { Launcher } from 'factotum';
      @Launcher({ launchName: 'Config' })
      export class Config {
        onLaunch({ input, defer }) {
          input.push('open ${version}');
          defer(() => new Promise((done) => setTimeout(done, 20)).then(() => input.push('close ${version}')));
        }
      }`;
    const root = createApp({
      'src/config.ts': config(1),
      'src/main.ts': `import { FactotumLauncher } from 'factotum';
        import { createLauncher, LauncherManager } from './_generated/generate_factotum_graph.js';
        ${making}
        export const start = (input) => (launcher.configure({ input }), launcher.launchAll());`,
    });
    // Other tests share this process.
    const forgetShared = () => void delete globalThis[Symbol.for('factotum')];
    forgetShared();
    onTestFinished(forgetShared);
    const server = await ssr(root);
    const log = [];
    const request = () => server.ssrLoadModule('/src/main.ts').then(({ start }) => start(log));
    await request();
    await expect
      .poll(async () => {
        // Vite's watcher may not be ready for the first save.
        if (log.length === 1) writeFiles(root, { 'src/config.ts': config(2) });
        await request();
        return log.slice(0, 3);
      }, PATIENCE)
      .toEqual(['open 1', 'close 1', 'open 2']);
  });

  it("warns after an edit that the host's shared launcher keeps the old tasks", async () => {
    const root = createApp({
      'src/main.ts': `import { LauncherManager } from './_generated/generate_factotum_graph.js';
        @LauncherManager() class App {}`,
    });
    const hosts = { register: vi.fn(), shutdown: vi.fn() };
    vi.stubGlobal(Symbol.for('factotum'), hosts);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => {
      vi.unstubAllGlobals();
      warn.mockRestore();
    });
    const server = await ssr(root);
    await server.ssrLoadModule('/src/main.ts');
    expect(hosts.register).toHaveBeenCalledOnce();
    expect(warn).not.toHaveBeenCalled();
    writeFiles(root, { 'src/cache.ts': task('Cache') });
    await expect
      .poll(() => server.ssrLoadModule('/src/main.ts').then(() => warn.mock.calls.join()), PATIENCE)
      .toContain('keeps its tasks as they were first loaded');
    expect(hosts.shutdown).not.toHaveBeenCalled();
    // The edited graph comes without its origins, by which it would be refused.
    expect([hosts.register.mock.calls[0].length, hosts.register.mock.lastCall.length]).toEqual([3, 2]);
  });

  it('finds the project when the root is its src folder', async () => {
    const root = createApp();
    await ssr(join(root, 'src'));
    expect(existsSync(join(root, OUT))).toBe(true);
  });
});

it.each([
  ['as it comes', undefined],
  ['with a syntax of its own', { parserOpts: { plugins: ['decorators'] } }],
])("a .tsx task gets past the React plugin's Babel, %s", async (_, babel) => {
  // Under Vite 8, only this runtime makes the plugin use Babel.
  const plugins = [react({ jsxRuntime: 'classic', babel }), factotum()];
  const root = createApp({ 'src/view.tsx': task('View') });
  const server = await serve(VITES[0].vite, root, { plugins, server: { middlewareMode: true, ws: false } });
  const { View } = await server.ssrLoadModule('/src/view.tsx');
  expect(new View().onLaunch).toBeTypeOf('function');
});
