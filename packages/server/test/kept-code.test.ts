import { chmodSync, cpSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { succeed, writeFiles } from '../../../test/support/project.js';
import { createFolder } from './support/concurrent.js';
import { serverBin, spawnServer } from './support/servers.js';

/** The server's own starter, before a small program that prints what `library.cjs` exports. */
function starterWith(files) {
  const root = createFolder({
    'package.json': { type: 'module' },
    'main.cjs': `const library = require('./library.cjs');
      exports.main = async (onStarted) => { const said = await library(); onStarted(); console.log(said); };`,
    ...files,
  });
  cpSync(serverBin, join(root, 'start.js'));
  const env = { ...process.env, HOME: root, XDG_CACHE_HOME: '' };
  return {
    root,
    output: async () => (await succeed(process.execPath, ['start.js'], { cwd: root, env })).trim(),
    keptFile() {
      const folder = join(root, '.cache/factotum');
      return join(folder, readdirSync(folder)[0]);
    },
  };
}

it('reuses compiled code, but none that is damaged, is of another text, or that others may write', async () => {
  const { root, output, keptFile } = starterWith({ 'library.cjs': 'module.exports = () => "early";' });
  expect(await output()).toBe('early');
  const { mtimeMs } = statSync(keptFile());
  expect([await output(), statSync(keptFile()).mtimeMs]).toEqual(['early', mtimeMs]);

  // V8 itself notices neither of these.
  const kept = readFileSync(keptFile(), 'latin1');
  expect(kept).toContain('early');
  writeFileSync(keptFile(), kept.replaceAll('early', 'wrong'), 'latin1');
  expect(await output()).toBe('early');
  writeFiles(root, { 'library.cjs': 'module.exports = () => "again";' });
  expect(await output()).toBe('again');

  chmodSync(keptFile(), 0o660);
  await output();
  expect(statSync(keptFile()).mode & 0o777).toBe(0o600);
});

it("keeps the server's own code, and Fastify's", async () => {
  const cache = createFolder();
  await spawnServer({}, ['env', `XDG_CACHE_HOME=${cache}`, process.execPath, serverBin]);
  const [name] = readdirSync(join(cache, 'factotum'));
  const kept = readFileSync(join(cache, 'factotum', name), 'latin1');
  const files = [/dist\/main\.cjs/, /dist\/server-[\w-]+\.cjs/, /fastify\/fastify\.js/];
  expect(files.filter((file) => !file.test(kept))).toEqual([]);
});

it.each([
  ['calls import()', 'module.exports = async () => (await import("./other.mjs")).default;'],
  [
    'does so behind a comment',
    '/** A */ module.exports = async () => (await import("./other.mjs")).default;',
  ],
  ['starts with #!', '#!/usr/bin/env node\nmodule.exports = () => "works";'],
  [
    'asks about itself',
    'module.exports = () => require.cache[require.resolve(__filename)] === module && "works";',
  ],
])('runs a library that %s, also at a second start', async (_, library) => {
  const { output } = starterWith({ 'library.cjs': library, 'other.mjs': 'export default "works";' });
  expect([await output(), await output()]).toEqual(['works', 'works']);
});

it('removes compiled code that is over thirty days old when it keeps some, and nothing else', async () => {
  const ages = { 'code-old': 31, 'code-recent': 29, 'other-old': 31 };
  const { root, output } = starterWith({ 'library.cjs': 'module.exports = () => "";' });
  const folder = join(root, '.cache/factotum');
  for (const [name, days] of Object.entries(ages)) {
    writeFiles(folder, { [name]: '' });
    const time = Date.now() / 1000 - days * 86_400;
    utimesSync(join(folder, name), time, time);
  }
  await output();
  expect(readdirSync(folder).filter((name) => name in ages)).toEqual(['code-recent', 'other-old']);
});
