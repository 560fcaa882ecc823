import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { createProject, linkPackage, run } from '../../../test/support/project.js';
import { IMPORT, moduleOf, OUT, task } from '../../compiler/test/compile.js';

const config = (result, options) =>
  `${IMPORT}@Launcher({ launchName: 'Config', ${options} }) export class Config { onLaunch() { return '${result}'; } }`;

/** Generates each project, registers these modules of theirs on the shared launcher, and asks it for Config. */
async function launchTogether(projects, modules = Object.keys(projects).map((name) => `${name}/${OUT}`)) {
  const files = Object.entries(projects).flatMap(([name, own]) =>
    Object.entries(own).map(([path, content]) => [`${name}/${path}`, content]),
  );
  const cwd = createProject({
    ...Object.fromEntries(files),
    'main.js': `import { FactotumLauncher } from 'factotum';
      ${modules.map((path) => `(await import('./${path}')).LauncherManager()();`).join('')}
      const launcher = FactotumLauncher.getInstance();
      console.log(await launcher.open('gate').then(() => launcher.launch('Config')).catch(String));`,
  });
  linkPackage(cwd);
  for (const name of Object.keys(projects))
    expect((await generate({ cwd: join(cwd, name), cache: false })).diagnostics).toEqual([]);
  const build = { bundle: true, format: 'esm', target: 'node18', external: ['factotum'] };
  buildSync({ ...build, absWorkingDir: cwd, entryPoints: ['main.js'], outfile: 'out.mjs' });
  const { stdout, stderr } = await run(process.execPath, ['out.mjs'], { cwd });
  return stderr + stdout;
}

const GATED = `${IMPORT}@Launcher({ launchName: 'Gated', gate: 'gate' }) export class Gated { onLaunch() {} }`;

describe.each(['', "phase: 'lazy'", "phase: 'deferred'", "gate: 'gate'"])(
  'two graphs with a task { %s }',
  (options) => {
    const project = (manifest, result, more) => ({
      'package.json': manifest,
      'src/config.ts': config(result, options),
      'src/gated.ts': GATED,
      ...more,
    });
    const pair = (manifest, more) => ({ a: project(manifest, 'one'), b: project(manifest, 'two', more) });
    const MORE = { 'src/more.ts': task('More') };

    it.each([{}, { name: 'app' }, { name: 'app', private: true, exports: './index.js' }])(
      'are refused if they are different projects with the manifest %j',
      async (manifest) =>
        expect(await launchTogether(pair(manifest, MORE))).toContain('is a task of two projects'),
    );

    it('share it if they are two versions of a library', async () => {
      expect(await launchTogether(pair({ name: 'lib', exports: './index.js' }, MORE))).toBe('one\n');
    });

    it.each([{}, { name: 'app' }])(
      'are refused if they are apps that agree in every name, with the manifest %j',
      async (manifest) => {
        expect(await launchTogether(pair(manifest))).toMatch(/^Error: .* came again, from a copy/);
      },
    );

    it('share it if they are copies of an app that allows them, or of one for Next.js', async () => {
      const allowing = { ...project({ name: 'app' }, 'one'), 'factotum.config.json': { allowCopies: true } };
      expect(await launchTogether({ a: allowing, b: { ...allowing, ...MORE } })).toBe('one\n');
      expect(await launchTogether(pair({ name: 'app', devDependencies: { next: '15' } }))).toBe('one\n');
    });

    it('are refused if they are different graphs of two such apps', async () => {
      const graphs = { a: { out: 'a.js' }, b: { out: 'b.js' } };
      const [a, b] = ['one', 'two'].map((result) =>
        project({ name: 'app' }, result, { 'factotum.config.json': { graphs } }),
      );
      expect(await launchTogether({ a, b }, ['a/a.js', 'b/b.js'])).toContain('came again');
    });

    it('are refused if they are two such apps with a task in common from outside their folders', async () => {
      const more = {
        '../common/more.ts': task('More'),
        'factotum.config.json': { include: ['src', '../common'] },
      };
      const a = { ...more, 'src/config.ts': config('one', options), 'src/gated.ts': GATED };
      expect(await launchTogether({ a, b: { ...a, 'src/config.ts': config('two', options) } })).toContain(
        'came again',
      );
    });

    it('of one project share it only if it is in one file', async () => {
      const launchWith = (second) => {
        const graphs = {
          a: { include: ['src/config.ts', 'src/gated.ts', 'src/more.ts'], out: 'a.js' },
          b: { include: [second, 'src/more.ts'], out: 'b.js' },
        };
        const more = { ...MORE, 'src/other.ts': config('two', options), 'factotum.config.json': { graphs } };
        return launchTogether({ app: project({ name: 'app' }, 'one', more) }, ['app/a.js', 'app/b.js']);
      };
      expect(await launchWith('src/config.ts')).toBe('one\n');
      expect(await launchWith('src/other.ts')).toContain('Config is a task of two projects or graphs');
    });
  },
);

it('generates the same module in another folder, and after an edit inside a task', async () => {
  const moduleWith = (result) => moduleOf({ 'src/config.ts': config(result, '') });
  expect(await moduleWith('one')).toBe(await moduleWith('two'));
});
