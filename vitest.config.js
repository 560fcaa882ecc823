import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import glob from 'fast-glob';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { browserBundles } from './scripts/browser-bundle-plugin.js';
import { handlebarsTemplates } from './scripts/handlebars-plugin.js';
import { BRIEF_FLAGS } from './test/support/brief-node.ts';
import { memoryFolder } from './test/support/memory-folder.ts';

const root = fileURLToPath(new URL('.', import.meta.url)).replaceAll('\\', '/');
const seeded = `${root}test/support/seed.ts`;

/** Files that take far longer than their size suggests. Begun last, they would end the run alone. */
const LONG =
  /\/(install|newcomer|packages|docs|monitor|reference|kills|rolling-deploy|[\w-]*faults)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONG.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

const CHANGES_SHARED_STATE = /\bvi\.(?!waitFor|waitUntil|fn)|process\.chdir|runtime\/test\/support/;
/** These share workers, and so load and warm up TypeScript once. */
const sharing = glob
  .sync(
    [
      'packages/{compiler,graph,viewer,plugins,cli,dev,playbook}/test/**/*.test.ts',
      'packages/runtime/test/docs.test.ts',
      'test/*.test.ts',
    ],
    { cwd: root },
  )
  .filter((path) => !CHANGES_SHARED_STATE.test(readFileSync(root + path, 'utf8')));

/** These share workers too, and so load and warm up the server once. Each restores what it spies on. */
const server = 'packages/server/test/**/*.test.ts';

// Each Node process would parse these certificates as it starts. Only npm needs them, and gets them back.
process.env.NPM_EXTRA_CA_CERTS ??= process.env.NODE_EXTRA_CA_CERTS ?? '';
delete process.env.NODE_EXTRA_CA_CERTS;

const temporary = process.env.TMPDIR ?? memoryFolder();
if (temporary) process.env.TMPDIR = temporary;

const execArgv = [
  // Most of what a test allocates dies with it, and with this much room is never copied.
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  // No core is free to help with collecting, and code that one file has left idle is needed by the next.
  '--single-threaded-gc',
  '--no-flush-bytecode',
  ...BRIEF_FLAGS,
];

const project = (test) => ({
  plugins: [
    handlebarsTemplates(),
    browserBundles(),
    {
      name: 'seeded-fast-check',
      enforce: 'pre',
      resolveId: (source, importer) => (source === 'fast-check' && importer !== seeded ? seeded : null),
    },
  ],
  resolve: {
    alias: [
      { find: /^@factotum\/(\w+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^@factotum\/(\w+)\/(.+)$/, replacement: `${root}packages/$1/src/$2.ts` },
    ],
  },
  // Many tests start real programs. The limit only catches hangs: speed is measured in bench/.
  test: { ...test, execArgv, testTimeout: 120_000, hookTimeout: 300_000 },
});

export default defineConfig({
  test: {
    projects: [
      project({
        name: 'isolated',
        include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
        exclude: ['**/node_modules/**', server, ...sharing],
      }),
      project({ name: 'sharing', include: sharing, isolate: false }),
      project({
        name: 'server',
        include: [server],
        isolate: false,
        setupFiles: ['packages/server/test/support/setup.ts'],
      }),
    ],
    globalSetup: ['test/support/shared-folder.ts'],
    sequence: { sequencer: LongFirst },
    // Many tests wait for the programs that they start, and leave their core idle.
    maxWorkers: availableParallelism() + 2,
  },
});
