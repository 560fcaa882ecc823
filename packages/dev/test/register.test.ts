import { describe, expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, linkPackage, run, writeFiles } from '../../../test/support/project.js';

const WHERE = 'console.log(/\\w+\\.ts:\\d+:\\d+/.exec(new Error().stack!)![0]);';

const APP = {
  'package.json': { type: 'module' },
  'src/main.ts': `import { FactotumLauncher } from 'factotum';
import { LauncherManager } from './_generated/generate_factotum_graph.js';
@LauncherManager()
class App {}
await FactotumLauncher.getInstance().launchAll();
console.log('TypeScript loaded:', globalThis.readTypeScript);`,
  'src/erased.js': "throw new Error('An earlier build left this.');",
  'spy.cjs': `const fs = require('node:fs');
const read = fs.readFileSync;
globalThis.readTypeScript = false;
fs.readFileSync = (path, ...rest) => ((globalThis.readTypeScript ||= /typescript\\.js$/.test(path)), read(path, ...rest));`,
  'src/erased.ts': `import { Launcher } from 'factotum';
@Launcher({
  launchName: 'Erased',
})
export class Erased {
  onLaunch(): void { ${WHERE} }
}
`,
  'src/kept.ts': `import { Launcher } from 'factotum';
const dependencies = ['Erased'];
const logged = (...args: unknown[]): void => console.log('decorator got', args.length);
@Launcher({ launchName: 'Kept', dependencies })
export class Kept {
  @logged
  onLaunch(): void { ${WHERE} }
}
`,
};

function project() {
  const cwd = createProject(APP);
  linkPackage(cwd);
  return {
    cwd,
    start: (node, ...flags) =>
      run(node, [...flags, '--require', './spy.cjs', '--import', 'factotum/register', 'src/main.ts'], {
        cwd,
      }),
  };
}

describeWith(['node24'], 'factotum/register', () => {
  it('generates and runs tasks with their lines and columns, and loads TypeScript only after a change', async () => {
    const { cwd, start } = project();
    const output = (count, loaded) =>
      `decorator got ${count}\nerased.ts:6:57\nkept.ts:7:57\nTypeScript loaded: ${loaded}\n`;
    expect(await start('node24')).toEqual({ code: 0, stdout: output(2, true), stderr: '' });
    await expect.poll(async () => (await start('node24')).stdout, { timeout: 30_000 }).toBe(output(2, false));
    writeFiles(cwd, { 'tsconfig.json': { compilerOptions: { experimentalDecorators: true } } });
    expect((await start('node24')).stdout).toBe(output(3, true));
  });

  it("gives the source's line and column of an uncaught error in a compiled file, however that is saved", async () => {
    const { cwd, start } = project();
    const kept = `${APP['src/kept.ts']}\n  const late: number = 1; throw new Error('at the top');\n`;
    writeFiles(cwd, { 'src/kept.ts': `\uFEFF${kept.replaceAll('\n', '\r\n')}` });
    expect((await start('node24')).stderr).toMatch(/Error: at the top\n +at .*kept\.ts:10:33/);
  });

  it('names a gated task whose file the app imports', async () => {
    const { cwd, start } = project();
    writeFiles(cwd, {
      'src/ads.ts': APP['src/erased.ts']
        .replaceAll('Erased', 'Ads')
        .replace("'Ads',", "'Ads', gate: 'consent',"),
      'src/main.ts': `import './ads.js';\n${APP['src/main.ts']}`,
    });
    expect((await start('node24')).stderr).toContain('Ads is gated, but its file has already run');
  });

  it('runs nothing of an app whose graph has errors', async () => {
    const { cwd, start } = project();
    writeFiles(cwd, {
      'src/erased.ts': APP['src/erased.ts'].replace("'Erased',", "'Erased', dependencies: ['Kept'],"),
    });
    expect(await start('node24')).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('FT003') });
  });
});

describe('factotum/register on a Node that strips no types', () => {
  it('says which version it needs', async () => {
    const flags = process.features.typescript ? ['--no-experimental-strip-types'] : [];
    expect(await project().start(process.execPath, ...flags)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('needs Node 22.18'),
    });
  });
});
