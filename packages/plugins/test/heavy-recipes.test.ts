// `npm run heavy-recipes` runs these. Each installs hundreds of megabytes from the registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { npmInstall, pack } from '../../../test/support/install.js';
import { freePort } from '../../../test/support/ports.js';
import { createProject, succeed, writeFiles } from '../../../test/support/project.js';
import { launchChromium } from '../../../test/support/browser.js';
import { PATIENCE, task } from './app.js';
import { serve } from './serve.js';
import { OFFLINE, sectionOf, shell } from './set-ups.js';

async function install(files, ...packages) {
  const root = createProject(files);
  await npmInstall(root, await pack('.'), 'typescript@6', ...packages);
  return root;
}

const config = (text, dependencies = '') => `import { Launcher } from 'factotum';
import { word } from './word';
@Launcher({ launchName: 'Config', dependencies: [${dependencies}] })
export class Config {
  onLaunch() { return ${text}; }
  onShutdown() { console.log('Config has closed'); }
}`;

describe.runIf(process.env.npm_lifecycle_event === 'heavy-recipes')(
  'the recipe for',
  { timeout: 600_000 },
  () => {
    it('Next.js launches in production, and runs edited tasks in the dev server', async () => {
      const { files } = sectionOf('docs/recipes.md', 'Next.js');
      const noUpdateCheck = 'agentRules: false, experimental: { agentUpgrade: false }';
      const root = await install(
        {
          ...files,
          'next.config.mjs': files['next.config.mjs'].replace('/* your config */', noUpdateCheck),
          'package.json': {},
          'tsconfig.json': {
            compilerOptions: { experimentalDecorators: true, module: 'esnext', moduleResolution: 'bundler' },
          },
          'src/word.ts': "export const word = 'one';",
          'src/config.ts': config('word'),
        },
        ...['next@16', 'react', 'react-dom', '@types/node@20', '@types/react'],
      );

      let printed = '';
      async function start(command) {
        const port = await freePort();
        const args = ['node_modules/next/dist/bin/next', command, '-H', '127.0.0.1', '-p', port];
        const server = spawn(process.execPath, args, {
          cwd: root,
          env: { ...process.env, ...OFFLINE, NODE_ENV: undefined },
        });
        const closed = once(server, 'close');
        for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (printed += text));
        onTestFinished(() => (server.kill(), closed));
        const ask = () => fetch(`http://127.0.0.1:${port}/config`).then((reply) => reply.json());
        return () => ask().catch(() => printed);
      }

      await succeed(...shell(root, 'NODE_ENV=production npx next build'));
      await expect.poll(await start('start'), PATIENCE).toBe('one');

      const ads = task('Ads').replace('dependencies: []', "gate: 'consent'");
      writeFiles(root, { 'src/ads.ts': ads, 'src/word.ts': "import './ads'; export const word = 'one';" });
      await expect(succeed(...shell(root, 'NODE_ENV=production npx next build --webpack'))).rejects.toThrow(
        /FT170: Ads/,
      );
      writeFiles(root, { 'src/word.ts': "export const word = 'one';" });

      const ask = await start('dev');
      const edit = (edits, answer) => (writeFiles(root, edits), expect.poll(ask, PATIENCE).toBe(answer));
      await edit({}, 'one');
      await edit({ 'src/config.ts': config("word + '!'") }, 'one!');
      expect(printed).toContain('Config has closed');
      await edit({ 'src/word.ts': "export const word = 'two';" }, 'two!');
      writeFiles(root, { 'src/config.ts': config("word + '?'", "'Cache'") });
      await expect.poll(() => printed, PATIENCE).toContain('FT002');
      await edit({ 'src/cache.ts': task('Cache') }, 'two?');
      writeFiles(root, { 'src/word.ts': "export const word = 'x'; throw new Error('a slip');" });
      await expect.poll(() => printed, PATIENCE).toContain('a slip');
      await edit({ 'src/word.ts': "export const word = 'three';" }, 'three?');
      writeFiles(root, { 'src/word.ts': 'export const word = unfinished(;' });
      await expect.poll(() => printed, PATIENCE).toContain('Could not parse');
      await edit({ 'src/word.ts': "export const word = 'four';" }, 'four?');
    });

    it('Expo compiles for Hermes, and its web app launches with the gate closed', async () => {
      const { files, commands } = sectionOf('docs/recipes.md', 'Expo and Metro');
      const root = await install(
        {
          'index.ts': `${files['index.ts']} Object.assign(globalThis, { launcher, ready });`,
          'package.json': { name: 'app', main: 'index.ts' },
          'app.json': { expo: { platforms: ['android', 'web'] } },
          'tsconfig.json': { extends: 'expo/tsconfig.base' },
          'src/config.ts': task('Config'),
          'src/analytics.ts': `${task('Analytics').replace('dependencies: []', "gate: 'consent'")} Reflect.set(globalThis, 'sdk', true);`,
        },
        // Expo takes any React Native as its peer, but works only with the one that `expo install` would choose.
        ...['expo@59', 'react-native@0.89', 'react-dom', 'react-native-web', '@types/react'],
      );
      await succeed(...shell(root, `unset NODE_ENV\n${commands}`));
      expect(readdirSync(join(root, 'dist'), { recursive: true }).join()).toContain('.hbc');

      const browser = await launchChromium();
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      await page.goto((await serve(join(root, 'dist'))).url);
      expect(await page.evaluate('ready.then(() => [ran, "sdk" in globalThis])')).toEqual([
        ['Config'],
        false,
      ]);
      expect(await page.evaluate('launcher.open("consent").then(() => ran)')).toEqual([
        'Config',
        'Analytics',
      ]);
    });
  },
);
