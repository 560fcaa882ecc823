import { describe, expect, it } from 'vitest';
import { errorsOf, IMPORT, namesOf, taskClass, tasksOf } from './compile.js';

const WRAPPER = `${IMPORT}export const Step = (name) => Launcher({ launchName: name });`;
const BASE = 'export class Base { onLaunch() {} }';
const installed = (name, files, dependencies = { factotum: '*' }) => ({
  [`node_modules/${name}/package.json`]: { name, dependencies },
  ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`node_modules/${name}/${file}`, text])),
});
const DECLARED = { 'index.d.ts': 'export declare function Step(name: string): ClassDecorator;' };
const using = (from) => ({
  'lib/base.ts': BASE,
  'src/a.ts': `import { Step } from '${from}';\nimport { Base } from '../lib/base';\n@Step('A') export class A extends Base {}`,
});

describe('a wrapper of Launcher', () => {
  it.each([
    [
      'is behind another',
      "import * as inner from './inner'; export const Step = (name) => inner.Step(name);",
    ],
    ['is made by a call', "import { Step as S } from './inner'; export const Step = memoize(S);"],
    [
      'requires the runtime late',
      "export function Step(launchName) { const { Launcher } = require('factotum'); return Launcher({ launchName }); }",
    ],
    [
      'decorates a class of its own',
      `${IMPORT}export const Step = (launchName) => (Base) => @Launcher({ launchName }) class extends Base {};`,
    ],
  ])('is refused when it %s, outside the scan', async (_, outer) => {
    const errors = await errorsOf({
      ...using('../lib/outer'),
      'lib/inner.ts': WRAPPER,
      'lib/outer.ts': outer,
    });
    expect(errors).toMatchObject([{ code: 'FT110', at: ['Step', 'Launcher'] }]);
  });

  it.each([
    [
      "a built package's index.js",
      installed('kit', {
        ...DECLARED,
        'index.js': "module.exports = require('./step');",
        'step.js': WRAPPER,
      }),
    ],
    ['a package that has only declarations beside them', installed('kit', DECLARED)],
    [
      "a package's own dependency",
      {
        ...installed('kit', { ...DECLARED, 'index.js': "export * from 'core';" }, { core: '*' }),
        ...installed('core', { 'index.js': WRAPPER }),
      },
    ],
    ['an import that cannot be found', {}],
  ])('is refused when it may be behind %s', async (_, files) => {
    expect(await errorsOf({ ...using('kit'), ...files })).toMatchObject([{ code: 'FT118' }]);
  });
});

describe('other decorators on a class with onLaunch', () => {
  it.each([
    ['a framework that knows nothing of Factotum', using('kit'), installed('kit', DECLARED, {})],
    [
      "the project's own, though it imports a task and Node's modules",
      using('./trace'),
      {
        'src/trace.ts': "import 'node:fs'; import { Log } from './log'; export const Step = () => () => Log;",
        'src/log.ts': IMPORT + taskClass('Log'),
      },
    ],
  ])('are accepted from %s', async (_, user, files) => {
    expect(await namesOf({ ...user, ...files })).not.toContain('A');
  });

  it("include ArkTS's own", async () => {
    expect(await namesOf({ 'src/a.ets': '@Observed export class A { onLaunch() {} }' })).toEqual([]);
  });
});

describe('a decorator may be erased', () => {
  const HEADER = `${IMPORT}import { NAME, Names, LIST, FROZEN, SHALLOW, Fields } from './names';\n`;
  const NAMES = `export const NAME = 'A', LIST = [] as const;
    export enum Names { A = 'A' }
    export const FROZEN = Object.freeze({ before: Object.freeze([]) }), SHALLOW = Object.freeze({ before: [] });
    export class Fields { static readonly A = 'A' }`;
  const erasable = async (source) =>
    (await tasksOf({ 'src/names.ts': NAMES, 'src/a.ts': source })).A.erasable;

  it.each([
    [true, "launchName: 'A', before: ['B']"],
    [true, 'launchName: NAME'],
    [true, 'launchName: Names.A, ...FROZEN'],
    [false, "launchName: 'A', before: LIST"],
    [false, "launchName: 'A', before: [...LIST]"],
    [false, "launchName: 'A', ...SHALLOW"],
    [false, 'launchName: Fields.A'],
  ])('only if no code can change its options (%s: %s)', async (expected, options) => {
    expect(Boolean(await erasable(HEADER + taskClass('A', options)))).toBe(expected);
  });

  it('with the imports behind its options, for a bundler to confirm', async () => {
    const { A } = await tasksOf({
      'src/b.ts': IMPORT + taskClass('B'),
      'src/inner.ts': "export * from './b';",
      'src/all.ts': "export * from './inner';",
      'src/a.ts': `${IMPORT}import { B } from './all';\n${taskClass('A', "launchName: 'A', dependencies: [B]")}`,
    });
    expect(A.erasable).toBeDefined();
    expect(A.readThrough.map(({ specifier }) => specifier)).toEqual(['./all', './inner', './b']);
  });

  it('unless a condition in package.json may give a bundler other constants', async () => {
    const { A } = await tasksOf({
      'package.json': { imports: { '#names': { browser: './src/web.ts', default: './src/names.ts' } } },
      'src/names.ts': NAMES,
      'src/a.ts': `${IMPORT}import { NAME } from '#names';\n${taskClass('A', 'launchName: NAME')}`,
    });
    expect(A.erasable).toBeUndefined();
  });

  it('by its place in the text, after a byte order mark', async () => {
    const text = HEADER + taskClass('A');
    const { decorator, start, classEnd, fileLength } = await erasable(`\ufeff${text}`);
    expect([decorator, text.startsWith(decorator, start)]).toEqual(["@Launcher({ launchName: 'A' })", true]);
    expect([text.slice(classEnd), fileLength]).toEqual(['\n', text.length]);
  });

  it('but not under another decorator, or with a constructor that takes parameters', async () => {
    expect(await erasable(`${IMPORT}@Sealed ${taskClass('A')}`)).toBeUndefined();
    expect(
      await erasable(IMPORT + taskClass('A').replace('onLaunch', 'constructor(a = 1) {} onLaunch')),
    ).toBeUndefined();
  });
});
