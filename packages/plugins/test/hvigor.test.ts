import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, linkPackage, repoRoot, run, writeFiles } from '../../../test/support/project.js';
import { task } from './app.js';

const host = fileURLToPath(new URL('hvigor-host.cjs', import.meta.url));
const MODULES = { core: { kind: 'har' }, analytics: { kind: 'hsp' }, entry: { kind: 'hap' } };
const APP = { plugins: ['factotumAppPlugin'], modules: MODULES };

function suite(node) {
  function example() {
    const root = createProject();
    cpSync(join(repoRoot, 'examples/harmonyos'), root, { recursive: true });
    linkPackage(root);
    return root;
  }
  const build = (cwd, project) => run(node, [host, JSON.stringify(project)], { cwd });
  const expectedTasks = Object.keys(MODULES).flatMap((name) =>
    ['default', 'beta'].map(
      (target) => `${name}: ${target}@PreBuild → ${target}@FactotumPluginTask → ${target}@MergeProfile\n`,
    ),
  );
  const ownPlugins = {
    core: { kind: 'har', plugins: ['factotumHarPlugin'] },
    analytics: { kind: 'hsp', plugins: ['factotumHspPlugin'] },
    entry: { kind: 'hap', plugins: ['factotumHapPlugin'] },
  };

  it.each([
    ['the app plugin', APP],
    ["each module's plugin", { modules: ownPlugins }],
    ['both', { ...APP, modules: ownPlugins }],
  ])('generates once for each module and target, with %s', async (_, project) => {
    const root = example();
    expect(await build(root, project)).toEqual({ code: 0, stdout: expectedTasks.join(''), stderr: '' });
    const module = readFileSync(
      join(root, 'entry/src/main/ets/_generated/generate_factotum_graph.ets'),
      'utf8',
    );
    expect(module).toContain("['Config', 'Storage', 'Session', 'Analytics']");
  });

  // The rest does not depend on Node's version.
  if (node !== process.execPath) return;

  it('fails the build with the place of each error', async () => {
    const root = example();
    const file = 'core/src/main/ets/Config.ets';
    const source = readFileSync(join(root, file), 'utf8');
    writeFiles(root, { [file]: source.replace('Names.CONFIG', "Names.CONFIG, dependencies: ['Session']") });
    const { code, stderr } = await build(root, APP);
    expect(code).toBe(1);
    expect(stderr).toContain('Config → Session → Storage → Config');
    expect(stderr).toContain(`${file}:8:54`);
  });

  it('passes over a module with no ArkTS, and leaves alone one that lacks the runtime', async () => {
    const root = example();
    const dependencies = { factotum: 'file:../factotum.har', core: 'file:../core', icons: 'file:../icons' };
    writeFiles(root, {
      'entry/oh-package.json5': { name: 'entry', dependencies },
      'icons/oh-package.json5': { name: 'icons', dependencies: { factotum: 'file:../factotum.har' } },
      'icons/src/main/module.json5': { module: { type: 'har' } },
      'watch/oh-package.json5': { name: 'watch', dependencies: { core: 'file:../core' } },
      'watch/src/main/ets/Index.ets': 'export const face = 1;',
    });
    const modules = { ...MODULES, icons: { kind: 'har' }, watch: { kind: 'hap' } };
    expect(await build(root, { ...APP, modules })).toMatchObject({ code: 0, stderr: '' });
    const isGenerated = (name) => existsSync(join(root, name, 'src/main/ets/_generated'));
    expect(['entry', 'icons', 'watch'].map(isGenerated)).toEqual([true, false, false]);
  });

  it("gives a target the tasks of its own source roots, and of its libraries'", async () => {
    const root = example();
    const profile = {
      targets: [{ name: 'default' }, { name: 'beta', source: { sourceRoots: ['./src/beta'] } }],
    };
    writeFiles(root, {
      'entry/build-profile.json5': profile,
      'entry/src/beta/Feedback.ets': task('Feedback'),
      'core/build-profile.json5': profile,
      'core/src/beta/Probe.ets': task('Probe'),
      'core/src/main/Probe.ets': 'export class Probe {}',
      'core/Index.ets': `${readFileSync(join(root, 'core/Index.ets'), 'utf8')}export { Probe } from 'core/Probe';`,
    });
    const graphFor = async (target) => {
      expect(await build(root, { ...APP, targets: [target] })).toMatchObject({ code: 0, stderr: '' });
      return readFileSync(join(root, 'entry/src/main/ets/_generated/generate_factotum_graph.ets'), 'utf8');
    };
    expect((await graphFor('beta')).match(/new (Feedback|Probe)/g)).toHaveLength(2);
    expect(await graphFor('default')).not.toMatch(/Feedback|Probe/);
  });

  it('generates for a module whose hvigorfile has the old form, and refuses it if its targets differ', async () => {
    const root = example();
    const project = { ...APP, modules: { entry: { kind: 'old' } } };
    writeFiles(root, { 'entry/hvigorfile.ts': "export { hapTasks } from '@ohos/hvigor-ohos-plugin';" });
    const output = join(root, 'entry/src/main/ets/_generated/generate_factotum_graph.ets');
    rmSync(output, { force: true });
    expect(await build(root, project)).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(output)).toBe(true);
    writeFiles(root, {
      'entry/build-profile.json5': { targets: [{ name: 'beta', source: { sourceRoots: ['./src/beta'] } }] },
    });
    expect(await build(root, project)).toMatchObject({ code: 0, stderr: '' });
    writeFiles(root, { 'entry/src/beta/Feedback.ets': task('Feedback') });
    expect(await build(root, project)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/beta.+only for the default target of entry,.+system: hapTasks/),
    });
  });

  it('names the right plugin for a module that has the wrong one', async () => {
    const { stderr } = await build(example(), {
      modules: { core: { kind: 'har', plugins: ['factotumHapPlugin'] } },
    });
    expect(stderr).toContain('use factotumHarPlugin() in place of factotumHapPlugin()');
  });
}

describe('the Hvigor plugins', () => suite(process.execPath));
describeWith(['node18'], 'the Hvigor plugins on Node 18, which Hvigor ships', () => suite('node18'));
