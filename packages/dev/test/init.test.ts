import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  createProject,
  factotumGen,
  linkPackage,
  repoRoot,
  run,
  succeed,
} from '../../../test/support/project.js';
import { init as initInProcess } from '../src/init/index.js';
import { tsc } from '../../../test/support/tsc.js';

/** What the first task prints, around what the project's own code does. */
const hello = (own = '') => `Hello from your first task.\n${own}Goodbye.\n`;

function snapshot(cwd) {
  const paths = readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(cwd.length + 1));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), 'utf8')]));
}

const byCommand = (cwd) => succeed(process.execPath, [factotumGen, 'init'], { cwd });

async function byCall(cwd) {
  const { changes, steps, generated } = await initInProcess(cwd);
  expect(generated.ok).toBe(true);
  return [...(changes.length ? changes : ['Nothing to change']), ...steps].join('\n');
}

/** Runs `init` twice, checks that the second run changes nothing, and gives the first's output and the files. */
async function init(files, runInit = byCall) {
  const cwd = createProject(files);
  const said = await runInit(cwd);
  const after = snapshot(cwd);
  expect(await runInit(cwd)).toMatch(/^Nothing to change/);
  expect(snapshot(cwd)).toEqual(after);
  linkPackage(cwd);
  linkPackage(cwd, '@types/node', join(repoRoot, 'node_modules/@types/node'));
  const node = (...args) => succeed(process.execPath, args, { cwd });
  return { cwd, said, after, node, scripts: JSON.parse(after['package.json'].replace('\uFEFF', '')).scripts };
}

describe('factotum-gen init', () => {
  it('takes a project fresh from npm init and tsc --init to an app, and keeps comments, tabs, a BOM and CRLF', async () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const { cwd, after, scripts, node, said } = await init(
      {
        'package.json': { type: 'commonjs', scripts: { test: 'echo "Error: no test specified" && exit 1' } },
        'tsconfig.json': windows(
          '{\n\t// Ours\n\t"compilerOptions": {\n\t\t"module": "nodenext",\n\t\t"target": "esnext", // newest\n\t\t"types": [],\n\t\t"verbatimModuleSyntax": true, // last\n\t}\n}\n',
        ),
        '.gitignore': '/node_modules/\r\n.env',
      },
      byCommand,
    );
    expect(after['tsconfig.json']).toMatch(
      /^\uFEFF\{\r\n\t\/\/ Ours\r\n[^]*\t\t"target": "es2022", \/\/ newest\r\n[^]*true, \/\/ last\r\n/,
    );
    expect(after['tsconfig.json']).not.toMatch(/[^\r]\n|\n /);
    expect(after['.gitignore']).toBe('/node_modules/\r\n.env\r\nsrc/_generated\r\ndist\r\n');
    expect(after['factotum.config.json']).toContain('"streamed"');
    expect(scripts).toMatchObject({
      start: 'factotum-gen && tsc && node dist/main.js',
      pretest: 'factotum-gen',
    });
    expect(said).toContain('tsconfig.json: set compilerOptions.target to "es2022"');
    await tsc(cwd);
    expect(await node('dist/main.js')).toBe(hello());
  });

  it("adds to a CommonJS project's scripts, and leaves its code, its start and its kind of modules alone", async () => {
    const index = "import './startup';\nconsole.log('mine');\n";
    const { cwd, after, scripts, node, said } = await init(
      {
        'package.json': {
          scripts: { build: 'tsc', start: 'node out/index.js', test: 'vitest', lint: 'eslint' },
        },
        'base.json': {
          compilerOptions: {
            target: 'es2020',
            module: 'commonjs',
            outDir: 'out',
            rootDir: 'src',
            skipLibCheck: true,
          },
        },
        'tsconfig.json': '{ "extends": "./base.json" }',
        'src/index.ts': index,
      },
      byCommand,
    );
    expect(scripts).toEqual({
      build: 'factotum-gen && tsc',
      dev: 'factotum-gen dev src/index.ts',
      start: 'node out/index.js',
      test: 'factotum-gen && vitest',
      lint: 'eslint',
    });
    expect([after['src/index.ts'], after['tsconfig.json'], after['factotum.config.json']]).toEqual([
      index,
      '{ "extends": "./base.json" }',
      undefined,
    ]);
    expect(said).toContain("add this line to src/index.ts: import './startup.js';");
    await tsc(cwd);
    expect(await node('out/index.js')).toBe(hello('mine\n'));
  });

  it("puts its files beside sources that are not in src, so that tsc's output stays where it was", async () => {
    const { cwd, after, scripts, node } = await init({
      'package.json': {
        type: 'module',
        scripts: {
          build: 'tsc && tsup',
          'start:dev': 'tsx lib/index.ts',
          'start:prod': 'node out/index.js',
          'test:cov': 'vitest --coverage',
        },
      },
      'tsconfig.json': {
        compilerOptions: {
          target: 'esnext',
          module: 'nodenext',
          rootDir: 'lib',
          outDir: 'out',
          skipLibCheck: true,
        },
      },
      'lib/index.ts': "import './startup.js';\nconsole.log([1, 2].findLast(Boolean));",
    });
    expect(Object.keys(after).filter((path) => path.startsWith('src'))).toEqual([]);
    expect(scripts).toMatchObject({
      'start:dev': 'factotum-gen && tsx lib/index.ts',
      'start:prod': 'node out/index.js',
      'test:cov': 'factotum-gen && vitest --coverage',
    });
    // Nothing says where its own build puts the entry.
    expect(scripts.start).toBeUndefined();
    await tsc(cwd);
    expect(await node('out/index.js')).toBe(hello('2\n'));
  });

  it("builds an entry in the project's root", async () => {
    const { cwd, scripts, node } = await init({
      'package.json': {},
      'index.ts': "import './src/startup.js';",
    });
    expect(scripts.start).toBe('factotum-gen && tsc && node dist/index.js');
    await tsc(cwd);
    expect(await node('dist/index.js')).toBe(hello());
  });

  it('leaves a JavaScript app its start, and says that the tasks are not part of it yet', async () => {
    const { after, scripts, said } = await init({ 'package.json': {}, 'server.js': "require('node:http');" });
    expect([scripts.start, after['.gitignore']]).toEqual([undefined, expect.stringContaining('dist')]);
    expect(said).toContain('Move your startup into tasks');
  });

  it("keeps a project CommonJS for the sake of a tool's config, and a production start free of the generator", async () => {
    const { after, scripts } = await init({
      'package.json': { scripts: { start: 'next start' } },
      'jest.config.js': 'module.exports = {};',
    });
    expect([JSON.parse(after['package.json']).type, scripts.start]).toEqual([undefined, 'next start']);
  });

  it('refuses to edit a file that is not UTF-8, whose bytes it would spoil', async () => {
    const ignored = Buffer.from('# caf\xe9\n', 'latin1');
    const cwd = createProject({ '.gitignore': ignored });
    const { code, stderr } = await run(process.execPath, [factotumGen, 'init'], { cwd });
    expect([code, stderr, readdirSync(cwd)]).toEqual([
      2,
      expect.stringContaining('not UTF-8'),
      ['.gitignore'],
    ]);
  });

  const VITE = {
    'package.json': {
      type: 'module',
      scripts: { dev: 'vite', build: 'tsc && vite build' },
      devDependencies: { vite: '^8' },
    },
    'index.html': '<body>\n    <script type="module" src="/src/main.ts"></script>\n</body>\n',
    'src/main.ts': "console.log('mine');",
  };

  it.each([
    [undefined, 'plugins: [factotum()]'],
    [
      '// Ours\nimport { defineConfig } from "vite"\n\nexport default defineConfig({\n  plugins: [{ name: "a" }],\n})\n',
      '// Ours\nimport factotum from "factotum/vite"\nimport { defineConfig } from "vite"\n\nexport default defineConfig({\n  plugins: [{ name: "a" }, factotum()],\n})\n',
    ],
    ['export default {\n  base: "./",\n};\n', 'export default {\n  plugins: [factotum()],\n  base'],
  ])('gives a Vite app the plugin and a launch, with the config %j', async (config, expected) => {
    const { cwd, after, scripts, node } = await init({
      ...VITE,
      ...(config && { 'vite.config.ts': config }),
    });
    expect([after['vite.config.ts'], after['src/main.ts']]).toEqual([
      expect.stringContaining(expected),
      VITE['src/main.ts'],
    ]);
    expect(scripts.build).toBe('factotum-gen && tsc && vite build');
    linkPackage(cwd, 'vite', join(repoRoot, 'packages/dev/node_modules/vite'));
    await node('node_modules/vite/bin/vite.js', 'build');
    expect(Object.values(snapshot(join(cwd, 'dist'))).join()).toMatch(
      /Hello from your first task[^]*launchAll\(\)[^]*mine/,
    );
  });

  it('says what to do by hand with a Vite config that it cannot edit', async () => {
    const config = 'export default () => ({});\n';
    const { after, said } = await init({ ...VITE, 'vite.config.js': config });
    expect([after['vite.config.js'], said]).toEqual([
      config,
      expect.stringContaining("Add factotum() from 'factotum/vite'"),
    ]);
  });

  it('adds no task or entry to a project that has them', async () => {
    const { after } = await init({
      'package.json': { type: 'module' },
      'src/db.ts':
        "import { Launcher } from 'factotum';\n@Launcher({ launchName: 'Db' }) export class Db { onLaunch() {} }",
      'src/server.ts': "import { createLauncher } from './_generated/generate_factotum_graph.js';",
    });
    expect(
      Object.keys(after)
        .filter((path) => path.startsWith('src/'))
        .sort(),
    ).toEqual(['src/_generated/generate_factotum_graph.ts', 'src/db.ts', 'src/server.ts']);
  });

  it.each([
    [
      'tsconfig.json:3',
      { 'package.json': '{}', 'tsconfig.json': '{\n  "compilerOptions": {\n    "strict" true\n' },
    ],
    ['package.json:2', { 'package.json': '{\n// Ours\n}' }],
  ])('names a file that it cannot read, as %s, and changes nothing', async (place, files) => {
    const cwd = createProject(files);
    const { code, stderr } = await run(process.execPath, [factotumGen, 'init'], { cwd });
    expect([code, stderr, snapshot(cwd)]).toEqual([2, expect.stringContaining(place), files]);
  });
});
