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

/** It loads these only for a logger, for `inject()`, and where it is given no compilers for its schemas. */
const UNUSED_BY_FASTIFY = [
  'pino',
  'light-my-request',
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
];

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
    shims: true,
    dts: false,
    // Loading hundreds of small files would be half the time to start. Outside stay libsql, which is native,
    // prom-client, which does not survive bundling, and Fastify's abstract-logging, which has no licence file to ship.
    deps: { onlyBundle: false, neverBundle: UNUSED_BY_FASTIFY },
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
