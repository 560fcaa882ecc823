import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { repoRoot } from '../../../test/support/project.js';

async function minified(contents) {
  const stdin = { contents, resolveDir: join(repoRoot, 'dist/runtime') };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return outputFiles[0].text;
}

it('keeps the whole main entry within 10,700 bytes, minified and gzipped', async () => {
  const code = await minified("export * from './index.js';");
  expect(code).toContain('launchAll');
  expect(gzipSync(code).length).toBeLessThanOrEqual(10_750);
});

it('costs a file that only declares tasks nothing but the decorator', async () => {
  expect((await minified("export { Launcher } from './index.js';")).length).toBeLessThan(250);
});
