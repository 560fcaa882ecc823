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

// Built together, the starter may load the program for the bundler's helpers, and so run each playbook twice.
export default defineConfig([
  { ...shared, entry: { 'factotum-play': 'src/bin.ts' } },
  {
    ...shared,
    entry: { main: 'src/main.ts' },
    // The program is one file with its libraries inside: loading them one by one would take longer than a short run.
    deps: { onlyBundle: false },
    plugins: [license({ thirdParty: { output: here('dist/THIRD-PARTY-LICENSES.txt') } })],
  },
]);
