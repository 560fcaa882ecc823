import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { bundleIn } from './src/bundle.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function keepCompiledCode() {
  const { filename, source, cacheFile } = bundleIn(here('dist'));
  // Or each function would be left to be compiled at its first call.
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  setFlagsFromString('--lazy');
  writeFileSync(cacheFile, script.createCachedData());
}

const shared = {
  tsconfig: here('../../tsconfig.json'),
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  dts: false,
  logLevel: 'warn',
};

// Two builds, so that the command shares no code with the bundle that it loads.
export default defineConfig([
  { ...shared, entry: { 'factotum-play': 'src/bin.ts' } },
  {
    ...shared,
    entry: { main: 'src/main.ts' },
    // One file with its libraries inside: loading them one by one would take longer than a short run.
    deps: { onlyBundle: false },
    hooks: { 'build:done': keepCompiledCode },
    plugins: [license({ thirdParty: { output: here('dist/THIRD-PARTY-LICENSES.txt') } })],
  },
]);
