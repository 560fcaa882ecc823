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

const program = { ...shared, platform: 'node', dts: false };

/** Each is one file, since a thread's start is mostly the loading of modules. */
const SMALL_PROGRAMS = {
  'factotum-server': 'src/bin.ts',
  thread: 'src/threads/inside/main.ts',
  'import-hooks': 'src/threads/inside/import-hooks.ts',
};

export default defineConfig([
  ...Object.entries(SMALL_PROGRAMS).map(([name, source]) => ({ ...program, entry: { [name]: source } })),
  { ...program, entry: { keeper: 'src/threads/keeper-main.ts' }, format: 'cjs' },
  {
    ...program,
    entry: { main: 'src/main.ts' },
    // Node 20 can keep the compiled code of no ES module.
    format: 'cjs',
    plugins: [browserBundles()],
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
