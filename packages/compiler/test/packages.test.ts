import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import { describe, expect, it } from 'vitest';
import { createProject, linkPackage, writeFiles } from '../../../test/support/project.js';
import { errorsOf, IMPORT, moduleOf, namesOf, task, taskClass, tasksOf } from './compile.js';

/** An app, and a package `@acme/db` that is linked into it. */
function monorepo(config, files = {}) {
  const root = createProject({
    'app/package.json': { name: 'app', type: 'module' },
    'app/factotum.config.json': config,
    'app/src/config.ts': task('Config'),
    'db/package.json': {
      name: '@acme/db',
      exports: {
        '.': { import: './dist/esm/index.js' },
        './stats': './dist/stats.js',
        './extra/*': './dist/extra/*.js',
      },
    },
    'db/src/index.ts': "export { Pool as Database } from './internal/pool';",
    'db/src/internal/pool.ts':
      IMPORT + taskClass('Pool', "launchName: 'Database', dependencies: ['Config'], retries: 2"),
    'db/src/stats.ts': IMPORT + taskClass('Stats', "launchName: 'Stats', gate: 'consent'"),
    'db/src/extra/audit.ts': task('Audit'),
    ...files,
  });
  linkPackage(join(root, 'app'), '@acme/db', join(root, 'db'));
  return { app: join(root, 'app'), db: join(root, 'db'), root };
}

const PUBLIC_IMPORTS = {
  Database: { classImport: { specifier: '@acme/db', exportName: 'Database' }, settings: { retries: 2 } },
  Stats: { classImport: { specifier: '@acme/db/stats', exportName: 'Stats' } },
  Audit: { classImport: { specifier: '@acme/db/extra/audit', exportName: 'Audit' } },
};

describe('workspace packages', () => {
  it("imports their tasks by the package's name, never by its internals", async () => {
    expect(await tasksOf(monorepo({ include: ['src', '../db/src'] }).app)).toMatchObject(PUBLIC_IMPORTS);
  });

  it.each([null, { default: null }])(
    'never imports a subpath that the exports close with %j',
    async (closed) => {
      const exports = { '.': './dist/index.js', './*': './dist/*.js', './internal/*': closed };
      const { app } = monorepo(
        { include: ['src', '../db/src'] },
        { 'db/package.json': { name: '@acme/db', exports } },
      );
      const { Database, Stats } = await tasksOf(app);
      expect([Database, Stats].map(({ classImport }) => classImport.specifier)).toEqual([
        '@acme/db',
        '@acme/db/stats',
      ]);
    },
  );

  it('says which line exports a task that is internal', async () => {
    const { app } = monorepo({ include: ['src', '../db/src'] }, { 'db/src/internal/seed.ts': task('Seed') });
    const [error, ...others] = await errorsOf(app);
    expect([error.code, others]).toEqual(['FT116', []]);
    expect(error.fix).toBe("Add this line to ../db/src/index.ts:\n\nexport { Seed } from './internal/seed';");
  });
});

describe('gates across packages', () => {
  const leaky = { 'db/src/index.ts': "export * from './internal/pool'; export * from './stats';" };

  it('refuse an entry that would load a gated task at startup', async () => {
    const expected = [
      { code: 'FT154', message: expect.stringContaining('shares the entry "@acme/db" with Database') },
    ];
    expect(await errorsOf(monorepo({ include: ['src', '../db/src'] }, leaky).app)).toMatchObject(expected);
    expect(await errorsOf(monorepo({}, leaky).db, { library: true })).toMatchObject(expected);
  });

  it('refuse a startup task that names a gated one by its class', async () => {
    const errors = await errorsOf({
      'src/ads.ts': IMPORT + taskClass('Ads', "launchName: 'Ads', gate: 'consent'"),
      'src/log.ts': `${IMPORT}import { Ads } from './ads';\n${taskClass('Log', "launchName: 'Log', before: [Ads]")}`,
    });
    expect(errors).toMatchObject([{ code: 'FT154', fix: expect.stringContaining('Give its name') }]);
  });
});

describe('libraries', () => {
  const manifestOf = (db) => join(db, 'factotum.manifest.json');

  it('join the graph from their manifest, and only when listed', async () => {
    const { app, db } = monorepo({});
    expect(await generate({ cwd: db, library: true })).toMatchObject({ ok: true });
    expect(await namesOf(app)).toEqual(['Config']);
    writeFiles(app, { 'factotum.config.json': { libraries: ['@acme/db'] } });
    expect(await tasksOf(app)).toMatchObject(PUBLIC_IMPORTS);
  });

  it("are named in the app's module as the package of their tasks", async () => {
    const { app, db } = monorepo({ libraries: ['@acme/db'] });
    await generate({ cwd: db, library: true, cache: false });
    expect(await moduleOf(app)).toMatch(
      /if \(\['Config'\].indexOf\(task\) >= 0\) return { packageName: 'app', .+\n {2}return { packageName: '@acme\/db' };/,
    );
  });

  it('can be depended on by class, once built', async () => {
    const { app, db } = monorepo(
      { libraries: ['@acme/db'] },
      {
        'db/dist/esm/index.d.ts': 'export declare class Database {}',
        'app/src/api.ts': `${IMPORT}import { Database } from '@acme/db';\n${taskClass('Api', "launchName: 'Api', dependencies: [Database]")}`,
      },
    );
    await generate({ cwd: db, library: true });
    expect((await tasksOf(app)).Api.dependencies).toMatchObject([{ name: 'Database' }]);
  });

  it("leave their outside dependencies to the app's build", async () => {
    const { app, db } = monorepo({ libraries: ['@acme/db'] }, { 'app/src/config.ts': task('Settings') });
    await generate({ cwd: db, library: true });
    expect(await errorsOf(app)).toMatchObject([{ code: 'FT002', at: ['"launchName": "Database",'] }]);
  });

  it('write no manifest when they have a cycle', async () => {
    const { db } = monorepo({}, { 'db/src/extra/config.ts': task('Config', 'Database') });
    expect(await errorsOf(db, { library: true })).toMatchObject([{ code: 'FT003' }]);
    expect(existsSync(manifestOf(db))).toBe(false);
  });

  it('are read in format 1, as it was first released', async () => {
    const { app, db } = monorepo({ libraries: ['@acme/db'] });
    const released = readFileSync(new URL('manifest-format-1.json', import.meta.url), 'utf8');
    writeFiles(db, { 'factotum.manifest.json': released });
    expect(await tasksOf(app)).toMatchObject(PUBLIC_IMPORTS);
  });

  it.each([
    ['is missing', undefined, 'has no manifest'],
    ['is newer', { formatVersion: 2, tasks: [] }, 'format 2'],
    ['is damaged', { formatVersion: 1, tasks: [{ launchName: 'A' }] }, 'task number 1'],
    ['is not JSON', '{', 'cannot be read'],
  ])('are refused when the manifest %s', async (_, manifest, message) => {
    const { app } = monorepo(
      { libraries: ['@acme/db'] },
      manifest && { 'db/factotum.manifest.json': manifest },
    );
    expect(await errorsOf(app)).toMatchObject([
      { code: 'FT115', at: ['"@acme/db"'], message: expect.stringContaining(message) },
    ]);
  });
});

describe('several graphs', () => {
  const graph = (name, extra) => ({
    include: [`src/${name}`, 'src/shared'],
    out: `src/${name}/graph.ts`,
    ...extra,
  });
  const files = {
    'factotum.config.json': { graphs: { main: graph('main'), renderer: graph('renderer') } },
    'tsconfig.json': {},
    'src/shared/log.ts': task('Log'),
    'src/main/a.ts': task('Window', 'Log'),
    'src/renderer/a.ts': task('View', 'Log'),
  };

  it('are each generated alone, and may share a task', async () => {
    expect((await generate({ cwd: createProject(files) })).graphs).toMatchObject([
      { name: 'main', order: ['Log', 'Window'] },
      { name: 'renderer', order: ['Log', 'View'] },
    ]);
  });

  it('cannot depend on each other, and an error in one holds back all outputs', async () => {
    const root = createProject({ ...files, 'src/renderer/a.ts': task('View', 'Window') });
    expect(await errorsOf(root)).toMatchObject([{ code: 'FT002' }]);
    expect(existsSync(join(root, 'src/main/graph.ts'))).toBe(false);
  });

  it('may use one name for two classes only under different tsconfigs', async () => {
    const clash = { ...files, 'src/renderer/a.ts': task('Window') };
    expect(await errorsOf(clash)).toMatchObject([{ code: 'FT117', at: ["'Window'", "'Window'"] }]);
    expect(await errorsOf({ ...clash, 'src/renderer/tsconfig.json': {} })).toEqual([]);
  });
});

describe('imports from another package', () => {
  const api = (from, options) => ({
    'app/src/api.ts': `${IMPORT}import { Database } from '${from}';\n${taskClass('Api', options)}`,
  });
  const BY_CLASS = "launchName: 'Api', dependencies: [Database]";

  it.each([
    ['built', { 'db/dist/esm/index.d.ts': 'export declare class Database {}' }],
    ['not built yet', {}],
  ])('lead to the task classes of a workspace package that is %s', async (_, built) => {
    const { app } = monorepo({ include: ['src', '../db/src'] }, { ...built, ...api('@acme/db', BY_CLASS) });
    expect((await tasksOf(app)).Api.dependencies).toMatchObject([{ name: 'Database' }]);
  });

  it('lead to the sources behind a wildcard entry', async () => {
    const source = `${IMPORT}import { Audit } from '@acme/db/extra/audit';\n${taskClass('Api', "launchName: 'Api', dependencies: [Audit]")}`;
    const { app } = monorepo({ include: ['src', '../db/src'] }, { 'app/src/api.ts': source });
    expect((await tasksOf(app)).Api.dependencies).toMatchObject([{ name: 'Audit' }]);
  });

  /** An app with the library installed as a registry would give it: built, and with no sources. */
  async function installed(files) {
    const { db } = monorepo({}, { 'db/src/stats.ts': "export { Pool as Database } from './internal/pool';" });
    await generate({ cwd: db, library: true });
    const declarations = `export declare class Database {
      static readonly ID = 'Database'; constructor(url: string); onLaunch(): void }`;
    const copy = (name) => [`app/node_modules/@acme/db/${name}`, readFileSync(join(db, name))];
    const root = createProject({
      ...Object.fromEntries(['package.json', 'factotum.manifest.json'].map(copy)),
      'app/node_modules/@acme/db/dist/esm/index.d.ts': declarations,
      'app/node_modules/@acme/db/dist/stats.d.ts': declarations,
      'app/factotum.config.json': { libraries: ['@acme/db'] },
      'app/src/config.ts': task('Config'),
      ...files,
    });
    return tasksOf(join(root, 'app'));
  }

  it.each(['@acme/db', '@acme/db/stats'])("lead to a library's task through its entry %s", async (entry) => {
    expect((await installed(api(entry, BY_CLASS))).Api.dependencies).toMatchObject([{ name: 'Database' }]);
  });

  it("lead to the constants of a library's task, and to its constructor", async () => {
    const { Replica } = await installed({
      'app/src/replica.ts': `${IMPORT}import { Database } from '@acme/db/stats';
        @Launcher({ launchName: 'Replica', dependencies: [Database.ID] }) export class Replica extends Database {}`,
    });
    expect(Replica).toMatchObject({ dependencies: [{ name: 'Database' }], needsArguments: true });
  });
});
