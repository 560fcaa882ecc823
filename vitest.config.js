import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { browserBundles } from './scripts/browser-bundle-plugin.js';
import { handlebarsTemplates } from './scripts/handlebars-plugin.js';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  plugins: [handlebarsTemplates(), browserBundles()],
  resolve: {
    alias: [
      { find: /^@factotum\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@factotum\/(\w+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Many tests start real programs. The limit only catches hangs: speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
  },
});
