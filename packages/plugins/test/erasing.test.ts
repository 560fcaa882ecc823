import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProject, writeFiles } from '../../../test/support/project.js';
import forEsbuild from '../src/esbuild.js';
import { erase, erasuresByFile } from '../src/index.js';
import { builtFiles, createApp, outputOf, PATIENCE, task, tsconfig } from './app.js';
import { BUNDLE, bundler, BUNDLERS } from './bundlers.js';

const IMPORT = "import { Launcher } from 'factotum';";

async function erased(source) {
  const cwd = createProject({ 'src/task.ts': source });
  const result = await generate({ cwd, cache: false });
  expect(result.diagnostics).toEqual([]);
  const erasures = erasuresByFile(result).get(join(cwd, 'src/task.ts')) ?? [];
  return { code: erase(source, erasures), erasures };
}

describe('erasing', () => {
  it.each([
    ['LF', '', '\n'],
    ['a BOM and CRLF', '\uFEFF', '\r\n'],
  ])('keeps every line and column of a file with %s', async (_, start, lineBreak) => {
    const lines = [
      start + IMPORT,
      "export @Launcher({ launchName: '日志🙂',",
      "  phase: 'lazy' }) class A { onLaunch() { first(); } } // A",
      "@Launcher({ launchName: 'B' }) @other export class B { onLaunch() {} }",
    ];
    const { code } = await erased(lines.join(lineBreak));
    expect(code.split(/\r?\n/).slice(0, 4)).toEqual([
      lines[0],
      'export'.padEnd(lines[1].length),
      '                   class A { onLaunch() { first(); } };(A as any).factotumName = "日志🙂"; // A',
      '                               @other export class B { onLaunch() {} };(B as any).factotumName = "B";',
    ]);
  });

  it('leaves a decorator whose name would move the code after it', async () => {
    const source = `${IMPORT} @Launcher({ launchName: 'A', phase: 'lazy' }) export class A { onLaunch() {} } run();`;
    expect((await erased(source)).code).toBe(source);
  });

  it('leaves a file that has changed since it was read', async () => {
    const { erasures } = await erased(task('Config'));
    expect(erasures).toHaveLength(1);
    for (const edited of [task('Cnofig'), task('Config').replace('onLaunch() {', 'onLaunch() { }{')])
      expect(erase(edited, erasures)).toBe(edited);
  });
});

const FILES = {
  'src/main.ts': `import { createLauncher } from './_generated/generate_factotum_graph.js';
    createLauncher().launchAll().then(() => console.log(Reflect.get(globalThis, 'ran').join()));`,
};

const BY_CLASS = `import { Config } from './config.js';\n${task('Database').replace('[]', '[Config]')}`;

const WITH_OTHERS = {
  ...FILES,
  'src/names.ts': "console.log('names'); export const NAME = 'Config';",
  'src/config.ts': `${IMPORT}
    import { NAME } from './names.js';
    const mark = (label: string) => (..._: unknown[]) => void console.log(label);
    @Launcher({ launchName: NAME }) @mark('outer') @mark('inner')
    export class Config { onLaunch() {} }`,
  'src/report.ts': `${IMPORT}
    @Launcher({ launchName: 'Report', phase: 'lazy' })
    export class Report { onLaunch() { return 'report'; } }`,
  'src/database.ts': `${IMPORT}
    import { Report } from './report.js';
    @Launcher({ launchName: 'Database' })
    export class Database extends Report {
      override onLaunch() {
        Reflect.set(globalThis, 'ran', [Report, Database].map((it) => Reflect.get(it, 'factotumName')));
        return 'database';
      }
    }`,
};

// Vite 7 loads files as Rollup does.
describe.each(BUNDLERS.filter(({ name }) => name !== 'Vite 7'))('a build with $name', ({ build, watch }) => {
  it.each([false, true])(
    'has no @Launcher and no support code, with experimentalDecorators: %s',
    async (experimentalDecorators) => {
      const root = createApp({
        ...FILES,
        ...tsconfig({ experimentalDecorators }),
        'src/database.ts': BY_CLASS,
      });
      await build(root, 'src/main.ts');
      expect(await outputOf(root, BUNDLE)).toBe('Config,Database');
      expect(builtFiles(root).join()).not.toMatch(/launchName: ['"]|decorate/i);
      const { sourcesContent } = JSON.parse(readFileSync(join(root, `${BUNDLE}.map`), 'utf8'));
      expect(sourcesContent).toContain(BY_CLASS);
    },
  );

  it.each([false, true])(
    'keeps other decorators, imports and needed names, with experimentalDecorators: %s',
    async (experimentalDecorators) => {
      const root = createApp({ ...WITH_OTHERS, ...tsconfig({ experimentalDecorators }) });
      await build(root, 'src/main.ts');
      expect(await outputOf(root, BUNDLE)).toBe('names\ninner\nouter\nReport,Database');
      expect(builtFiles(root).join()).not.toMatch(/launchName: ['"N]/);
    },
  );

  it('names a class anew when the constant that names it changes in another file', async () => {
    const root = createApp({ ...WITH_OTHERS, ...tsconfig() });
    let isBuilt;
    onTestFinished(await watch(root, 'src/main.ts', (error) => (isBuilt = !error)));
    const built = () => (isBuilt ? builtFiles(root).join() : '');
    await expect.poll(built, PATIENCE).toMatch(/factotumName = "Config"/);
    writeFiles(root, { 'src/names.ts': "export const NAME = 'Settings';" });
    await expect.poll(built, PATIENCE).toMatch(/factotumName = "Settings"/);
  });
});

it('keeps options that other code changes, so that the launch or the build refuses', async () => {
  const changed = `${task('Database').replace('dependencies: []', 'dependencies: LIST')}`.replace(
    '\n\n',
    "\nconst LIST: string[] = []; const alias = LIST; alias.push('Config');\n",
  );
  const root = createApp({ ...FILES, ...tsconfig(), 'src/database.ts': changed });
  const launching = bundler('esbuild')
    .build(root, 'src/main.ts')
    .then(() => outputOf(root, BUNDLE));
  await expect(launching).rejects.toThrow(/Database[^]+factotum-gen|FT107/);
});

it('lets an outer decorator seal a task', async () => {
  const sealed = task('Config').replace('@Launcher', '@((it: object) => void Object.seal(it)) @Launcher');
  const root = createApp({
    ...FILES,
    ...tsconfig({ experimentalDecorators: true }),
    'src/config.ts': sealed,
  });
  await bundler('esbuild').build(root, 'src/main.ts');
  expect(await outputOf(root, BUNDLE)).toBe('Config,Database');
});

it("passes ts-loader's strictest type check", async () => {
  const strict = {
    strict: true,
    noUnusedLocals: true,
    noImplicitOverride: true,
    allowUnreachableCode: false,
  };
  const root = createApp({ ...WITH_OTHERS, ...tsconfig({ ...strict, skipLibCheck: true }) });
  const loader = createRequire(import.meta.url).resolve('ts-loader');
  await bundler('webpack').build(root, 'src/main.ts', { module: { rules: [{ test: /\.ts$/, loader }] } });
  expect(builtFiles(root).join()).not.toMatch(/launchName: ['"N]/);
});

it('leaves the tasks to an esbuild plugin that comes later', async () => {
  const root = createApp(FILES);
  const load = ({ path }) => ({
    contents: readFileSync(path, 'utf8').replace("'Config']", "'Seen']"),
    loader: 'ts',
  });
  const later = { name: 'later', setup: (build) => build.onLoad({ filter: /config\.ts$/ }, load) };
  await bundler('esbuild').build(root, 'src/main.ts', { plugins: [forEsbuild(), later] });
  expect(await outputOf(root, BUNDLE)).toBe('Seen,Database');
});
