import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const shared = {
  tsconfig: here('../../tsconfig.json'),
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  dts: false,
  logLevel: 'warn',
};

export default defineConfig([
  { ...shared, entry: { 'factotum-play': 'src/bin.ts' } },
  {
    ...shared,
    // One function with its libraries inside: loading them file by file would take longer than a short run.
    entry: { program: 'src/main.ts' },
    deps: { onlyBundle: false },
    outputOptions: {
      entryFileNames: '[name].js',
      codeSplitting: false,
      postBanner: "(function (require) { 'use strict';",
      postFooter: '})',
    },
    plugins: [license({ thirdParty: { output: here('dist/THIRD-PARTY-LICENSES.txt') } })],
    onSuccess: () => void execFileSync(process.execPath, [here('write-bytecode.js')]),
  },
]);
