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

/** Built apart, so that each is one file: their start is mostly the loading of modules. */
const SMALL_PROGRAMS = [
  { entry: { 'factotum-server': 'src/bin.ts' } },
  { entry: { thread: 'src/threads/inside/start.ts' }, format: 'cjs' },
  { entry: { 'thread-main': 'src/threads/inside/main.ts' } },
  { entry: { 'import-hooks': 'src/threads/inside/import-hooks.ts' } },
  { entry: { keeper: 'src/threads/keeper-main.ts' }, format: 'cjs' },
];

export default defineConfig([
  ...SMALL_PROGRAMS.map((small) => ({ ...program, ...small })),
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
