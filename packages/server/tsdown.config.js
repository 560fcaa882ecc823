import { defineConfig } from 'tsdown';
import { browserBundles } from '../../scripts/browser-bundle-plugin.js';

const shared = {
  target: 'node20',
  fixedExtension: false,
  tsconfig: '../../tsconfig.base.json',
  logLevel: 'warn',
  // A library's ES modules can be bundled without the parts that are never used.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
};

export default defineConfig([
  {
    ...shared,
    entry: {
      'factotum-server': 'src/main.ts',
      thread: 'src/threads/inside/main.ts',
      'import-hooks': 'src/threads/inside/import-hooks.ts',
      keeper: 'src/threads/keeper-main.ts',
    },
    platform: 'node',
    plugins: [browserBundles()],
    dts: false,
    // Loading hundreds of small files would be half the time to start. Outside stay libsql, which is native, Fastify
    // and Ajv, whose security updates should not wait for ours, and prom-client, which does not survive bundling.
    deps: { onlyBundle: false },
  },
  {
    ...shared,
    entry: 'src/client/index.ts',
    outDir: 'dist/client',
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: { oxc: true },
  },
]);
