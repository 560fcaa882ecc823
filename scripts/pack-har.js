// Usage: npm run har -- [file.har] [package name]. Packs the runtime for HarmonyOS, from the same source as the npm package.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { create } from 'tar';
import { build } from 'tsdown';
import { runtime } from '../packages/runtime/tsdown.config.js';

const [, , path = 'factotum.har', name = 'factotum'] = process.argv;
const file = resolve(path);
const { version, description, license } = JSON.parse(readFileSync(join(runtime.cwd, 'package.json'), 'utf8'));
const manifest = { name, version, description, main: 'Index.ets', author: 'The Factotum authors', license };

const staging = mkdtempSync(join(tmpdir(), 'factotum-har-'));
try {
  const folder = join(staging, 'package');
  cpSync(join(runtime.cwd, 'src'), join(staging, 'src'), { recursive: true });
  for (const twin of ['typing.ts', 'instance-typing.ts'])
    cpSync(join(runtime.cwd, 'harmony', twin), join(staging, 'src', twin));
  cpSync(join(runtime.cwd, 'harmony/package'), folder, { recursive: true });
  cpSync(join(runtime.cwd, '../../LICENSE'), join(folder, 'LICENSE'));
  writeFileSync(join(folder, 'oh-package.json5'), JSON.stringify(manifest, null, 2));
  await build({
    ...runtime,
    entry: ['src/index.ts', 'src/streaming.ts', 'src/testing.ts', 'src/trace.ts'],
    dts: { oxc: true },
    config: false,
    cwd: staging,
    tsconfig: join(runtime.cwd, 'tsconfig.json'),
    format: 'esm',
    outExtensions: () => ({ js: '.js', dts: '.d.ts' }),
    unbundle: true,
    outDir: join(folder, 'src/main/js'),
  });
  await create({ file, cwd: staging, gzip: true, portable: true, mtime: new Date(0) }, ['package']);
  console.log(`Wrote ${file}`);
} finally {
  rmSync(staging, { recursive: true, force: true });
}
