import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import { describe, expect, it } from 'vitest';
import { namedBlocks } from '../../../../test/support/docs.js';
import { createProject, repoRoot, writeFiles } from '../../../../test/support/project.js';
import { harFiles, lintArkTs, startArkTs } from './arkts-project.js';

let har;
async function installHar(root) {
  writeFiles(join(root, 'factotum'), (har ??= await harFiles()));
  return root;
}

async function generated(root, ...modules) {
  for (const name of modules)
    expect((await generate({ cwd: join(root, name), cache: false })).diagnostics).toEqual([]);
  return installHar(root);
}

/** An entry module with these files under src/main/ets. */
function entry(files) {
  const root = createProject({ 'entry/oh-package.json5': "{ name: 'entry' }" });
  writeFiles(join(root, 'entry/src/main/ets'), files);
  return generated(root, 'entry');
}

describe('the HAR', () => {
  it('has what ohpm needs, at the version of the npm package', async () => {
    await installHar(createProject());
    const { version } = JSON.parse(readFileSync(join(repoRoot, 'package.json'), 'utf8'));
    expect(JSON.parse(har['oh-package.json5'])).toMatchObject({
      name: 'factotum',
      version,
      main: 'Index.ets',
    });
    expect(har['src/main/module.json5']).toContain("type: 'har'");
  });

  it('has declarations that would pass even as ArkTS', async () => {
    await installHar(createProject());
    // ArkTS may use a conditional type, but not declare one.
    const asArkTs = (path) => (path.endsWith('result-of.d.ts') ? path : path.replace(/\.d\.ts$/, '.d.ets'));
    const root = createProject(
      Object.fromEntries(Object.entries(har).map(([path, text]) => [asArkTs(path), text])),
    );
    expect(lintArkTs(root)).toEqual([]);
  });
});

describe('the example app', () => {
  function example(files = {}) {
    const root = createProject();
    cpSync(join(repoRoot, 'examples/harmonyos'), root, { recursive: true });
    writeFiles(root, files);
    return generated(root, 'core', 'analytics', 'entry');
  }

  it('passes the ArkTS linter and type checker', async () => {
    expect(lintArkTs(await example())).toEqual([]);
  });

  it('passes them when streamed, and then too loads a gated module only after consent', async () => {
    const root = await example({ 'entry/factotum.config.json': { loading: 'streamed' } });
    expect(lintArkTs(root)).toEqual([]);

    const { load, log } = startArkTs(root);
    const startup = new (load('./entry/src/main/ets/Startup').Startup)();
    await startup.start();
    expect(log).toEqual(['Config: loaded', 'Storage: opened for eu', 'Session: restored for guest']);
    await startup.acceptPrivacyPolicy();
    expect(log.slice(3)).toEqual(['Analytics: module loaded', 'Analytics: started']);
  });

  it('launches in order, and loads the gated module only after consent', async () => {
    const { load, log } = startArkTs(await example());
    const startup = new (load('./entry/src/main/ets/Startup').Startup)();
    await startup.start();
    log.push('consent');
    await startup.acceptPrivacyPolicy();
    await startup.stop();
    expect(log).toEqual([
      'Config: loaded',
      'Storage: opened for eu',
      'Session: restored for guest',
      'consent',
      'Analytics: module loaded',
      'Analytics: started',
      'Storage: closed',
    ]);
  });
});

describe('generated ArkTS', () => {
  const IMPORT = "import { ITask, LaunchContext, Launcher } from 'factotum';\n";
  const task = (name, options, body = `onLaunch(): void { console.info('${name}'); }`) =>
    `@Launcher({ ${options} })\nexport class ${name} implements ITask { ${body} }\n`;

  it('lints clean for every kind of task, and for none', async () => {
    const root = await entry({
      'A.ets':
        IMPORT +
        task('Results', "launchName: '数据库'") +
        task('B', "launchName: 'a b\\'', retries: 1") +
        task('C', "launchName: 'constructor'", 'constructor(port: number) {} onLaunch(): void {}') +
        task('D<T>', "launchName: 'Generic'") +
        task('E', "launchName: 'Hidden'").replace('export ', ''),
      'Lazy.ets':
        IMPORT + task('Lazy', "launchName: 'Lazy', phase: 'lazy'").replace('export', 'export default'),
    });
    expect(lintArkTs(root)).toEqual([]);
    expect(lintArkTs(await entry({ 'A.ets': 'export const a = 1;' }))).toEqual([]);
  });

  it('streams its tasks, and still lints clean', async () => {
    const root = await entry({
      '../../../factotum.config.json': { loading: 'streamed' },
      'A.ets': IMPORT + task('A', "launchName: 'A', dependencies: ['B'], shutdownTimeout: 500, priority: 1"),
      'B.ets': IMPORT + task('B', "launchName: 'B'").replace('export', 'export default'),
      'C.ets': `${IMPORT}console.info('C is loaded');\n${task('C', "launchName: 'C', phase: 'lazy'")}`,
    });
    expect(lintArkTs(root)).toEqual([]);
    const { load, log } = startArkTs(root);
    const { createLauncher } = load('./entry/src/main/ets/_generated/generate_factotum_graph');
    expect(log).toEqual([]);
    await createLauncher().launchAll();
    expect(log).toEqual(['B', 'A']);
  });

  it('types results, so that a wrong use does not compile', async () => {
    const root = await entry({
      'A.ets': IMPORT + task('Port', "launchName: 'Port'", 'async onLaunch(): Promise<number> { return 1; }'),
      'B.ets': `${IMPORT}import { resultsOf } from './_generated/generate_factotum_results';\n${task('B', "launchName: 'B', dependencies: ['Port']", 'onLaunch(context: LaunchContext): void { const port: string = resultsOf(context).Port; }')}`,
    });
    expect(lintArkTs(root)).toEqual([
      "entry/src/main/ets/B.ets:4 Type 'number' is not assignable to type 'string'.",
    ]);
  });

  it("replaces the original's module, and runs its users' files unchanged and synchronously", async () => {
    const root = await entry({
      '_generated/generate_factotum_graph.ets':
        "import { FactotumLauncher, ITask } from 'factotum';\r\n\r\nexport function getGraph():string[] { return [] }\r\nFactotumLauncher.getInstance().setGraphInner(getGraph())",
      'test/Two.ets': IMPORT + task('Two', 'launchName:"Two", dependencies:["One"]'),
      'test/One.ets':
        IMPORT + task('One', 'launchName:"One", dependencies:null') + task('Unlisted', 'launchName:"U"'),
      'test/Launcher.ets': `import { FactotumLauncher } from 'factotum'
        import { LauncherManager } from '../_generated/generate_factotum_graph'
        import { One } from './One'
        import { Two } from './Two'
        @LauncherManager([new Two(), new One()])
        export class Launcher { launchAll() { FactotumLauncher.getInstance().launchAll() } }`,
    });
    expect(lintArkTs(root)).toEqual([]);
    const { load, log } = startArkTs(root);
    new (load('./entry/src/main/ets/test/Launcher').Launcher)().launchAll();
    expect(log).toEqual(['One', 'Two']);
  });

  it('compiles the examples of the manual', async () => {
    const files = namedBlocks('docs/harmonyos.md');
    expect(Object.keys(files)).toHaveLength(3);
    const root = createProject({ ...files, 'entry/oh-package.json5': '{}' });
    expect(lintArkTs(await generated(root, 'entry'))).toEqual([]);
  });
});
