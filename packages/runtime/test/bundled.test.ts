import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { createProject, factotumGen, linkPackage, succeed } from '../../../test/support/project.js';

const FILES = {
  'package.json': { type: 'module' },
  // The generated module imports this file, and this file imports the generated module.
  'src/app.ts': `
    import { FactotumLauncher, Launcher, type LaunchContext } from 'factotum';
    import { LauncherManager } from './_generated/generate_factotum_graph.js';

    @LauncherManager()
    export class App { launcher = FactotumLauncher.getInstance(); }

    @Launcher({ launchName: 'Config' })
    export class Config { onLaunch(_: LaunchContext) { console.log('Config'); return 1; } }

    @Launcher({ launchName: 'Subclass', dependencies: [Config] })
    export class Subclass extends Config {
      override onLaunch(context: LaunchContext) { console.log('Subclass got', context.get('Config')); return 2; }
    }

    export async function start() {
      const { launcher } = new App();
      await launcher.launchAll();
      await launcher.settled();
      console.log('opening');
      await launcher.open('consent');
    }`,
  'src/ads.ts': `
    import { Launcher } from 'factotum';
    console.log('ads.ts evaluated');
    @Launcher({ launchName: 'Ads', gate: 'consent' })
    export default class { onLaunch() { console.log('Ads'); } }`,
  'src/app-first.ts': "import { start } from './app.js'; start();",
  'src/graph-first.ts':
    "import './_generated/generate_factotum_graph.js'; import { start } from './app.js'; start();",
};

it('shares one launcher though the app has frozen its globals, before or after taking it', async () => {
  const cwd = createProject({
    ...FILES,
    'src/main.ts': `
      import { FactotumLauncher } from 'factotum';
      const early = process.argv[2] && FactotumLauncher.getInstance();
      Object.freeze(globalThis);
      const { App, start } = await import('./app.js');
      await start();
      console.log(!early || early === new App().launcher);`,
  });
  linkPackage(cwd);
  await succeed(process.execPath, [factotumGen], { cwd });
  await build({ absWorkingDir: cwd, entryPoints: ['src/**/*.ts'], outdir: 'dist', target: 'es2022' });
  for (const when of ['', 'after'])
    expect(await succeed(process.execPath, ['dist/main.js', when], { cwd })).toMatch(
      /^Config\n.*Ads\ntrue\n$/s,
    );
});

it.each([
  ['separate ES modules', { entryPoints: ['src/**/*.ts'], format: 'esm' }, false],
  ['a minified bundle with chunks', { bundle: true, minify: true, splitting: true, format: 'esm' }, false],
  ['one minified file', { bundle: true, minify: true, format: 'iife' }, true],
])(
  'launches through an import cycle, and evaluates gated code only after open(), in %s',
  async (_, options, experimentalDecorators) => {
    const cwd = createProject({ ...FILES, 'tsconfig.json': { compilerOptions: { experimentalDecorators } } });
    linkPackage(cwd);
    await succeed(process.execPath, [factotumGen], { cwd });
    for (const entry of ['app-first', 'graph-first']) {
      await build({
        absWorkingDir: cwd,
        entryPoints: [`src/${entry}.ts`],
        outdir: 'dist',
        target: 'es2022',
        ...options,
      });
      expect(await succeed(process.execPath, [`dist/${entry}.js`], { cwd })).toBe(
        'Config\nSubclass got 1\nopening\nads.ts evaluated\nAds\n',
      );
    }
  },
);
