import { fileURLToPath } from 'node:url';
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// One CommonJS bundle with its libraries inside: loading them file by file would take longer than a short run.
export default defineConfig({
  entry: { 'factotum-play': 'src/main.ts' },
  tsconfig: here('../../tsconfig.json'),
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  dts: false,
  deps: { onlyBundle: false },
  plugins: [license({ thirdParty: { output: here('dist/THIRD-PARTY-LICENSES.txt') } })],
  logLevel: 'warn',
});
