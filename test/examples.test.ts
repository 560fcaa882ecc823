import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from './support/browser.js';
import { describeWith } from './support/programs.js';
import { createProject, factotumGen, linkPackage, repoRoot, run, succeed } from './support/project.js';
import { tsc } from './support/tsc.js';

/** A copy of an example, whose committed module is up to date and compiles. */
async function copyExample(name) {
  const cwd = createProject();
  const filter = (path) => !/[\\/](node_modules|dist|data)$/.test(path);
  cpSync(join(repoRoot, 'examples', name), cwd, { recursive: true, filter });
  linkPackage(cwd);
  linkPackage(cwd, '@types/node', join(repoRoot, 'node_modules/@types/node'));
  await succeed(process.execPath, [factotumGen, '--check'], { cwd });
  await tsc(cwd);
  return cwd;
}

describe('the example service', () => {
  it('starts, serves, loads a lazy task on first use, and shuts down on SIGTERM', async () => {
    const cwd = await copyExample('service');
    const output = await succeed(process.execPath, ['dist/demo.js'], { cwd });
    expect(output).toMatch(
      /started +Config[^]*started +Server\nListening[^]*started +Backup[^]*\/ready → ready[^]*"notes":4[^]*first use[^]*started +Export[^]*stopped +Server\n +stopped +Metrics\n +stopped +Store\n$/,
    );

    const failed = await run(process.execPath, ['dist/main.js', '--data', 'config.json'], { cwd });
    expect(failed).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Store failed: Error: EEXIST.*\n +at /),
    });
    expect(failed.stdout).toMatch(/skipped +Server[^]*stopped +Metrics/);
  });
});

describeWith(['chromium'], 'the browser example', () => {
  it('neither fetches nor evaluates the gated code before consent, in a minified bundle', async () => {
    const cwd = await copyExample('browser');
    const PATH = `${join(repoRoot, 'examples/browser/node_modules/.bin')}:${process.env.PATH}`;
    await succeed('npm', ['run', 'bundle'], { cwd, env: { ...process.env, PATH } });
    const files = new Map(
      readdirSync(join(cwd, 'dist')).map((name) => [
        `/${name}`,
        readFileSync(join(cwd, 'dist', name), 'utf8'),
      ]),
    );
    let served = '';
    const server = createServer(({ url }, response) => {
      served += files.get(url);
      response
        .writeHead(200, { 'content-type': url.endsWith('.js') ? 'text/javascript' : 'text/html' })
        .end(files.get(url));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const browser = await launchChromium();
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const finishedTasks = () => page.locator('#tasks li').allTextContents();

    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    await page.getByRole('button', { name: 'Allow' }).waitFor();
    expect(await finishedTasks()).toEqual(['Locale', 'Page']);
    expect(await page.evaluate(() => localStorage.getItem('visits'))).toBeNull();
    expect(served).not.toContain('This is visit');

    await page.getByRole('button', { name: 'Allow' }).click();
    await page.getByText('This is visit 1.').waitFor();
    expect(served).toContain('This is visit');

    await page.reload();
    await page.getByText('This is visit 2.').waitFor();
    expect([await finishedTasks(), errors]).toEqual([['Locale', 'Page', 'Analytics'], []]);
  });
});
