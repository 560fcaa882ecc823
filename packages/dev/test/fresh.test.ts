import { describe, expect, it } from 'vitest';
import { installed, MAIN, reasonsFor, SMALL, startDev, task } from './app.js';

describe('under factotum-gen dev, a module that changes older state as it loads', () => {
  const EFFECTS = {
    listener: ["process.on('SIGHUP', () => {});", 'changed process'],
    variable: ["process.env.MODE = 'a';", 'changed process.env'],
    global: ['globalThis.mode ??= 1;', 'changed a global'],
    patch: ['Error.stackTraceLimit = 50;', 'changed Error'],
    emitter: ["import { bus } from './shared.js'; bus.once('a', () => {});", 'changed bus'],
    closure: ["import { count } from './shared.js'; export const id = count();", 'changed count'],
    field: ["import { box } from './shared.js'; box.put('a');", 'changed box'],
    weak: ["import { note } from './shared.js'; note('a');", 'changed note'],
    decorator: ["import { route } from 'router'; @route export class Page {}", 'changed route'],
    timer: ['setTimeout(() => {}, 1e6).unref();', 'opened a timer'],
  };
  const module = (code, edit = 0) => `${code} export const edit = ${edit};`;
  const SHARED = {
    ...SMALL,
    ...installed(
      'router',
      'const pages = []; const add = (page) => void pages.push(page.name); export const route = (page) => add(page);',
    ),
    'src/shared.ts': `import { EventEmitter } from 'node:events';
      export const bus = new EventEmitter();
      let last = 0; export const count = () => ++last;
      class Box { #items = new Set(); put(item) { this.#items.add(item); } }
      export const box = new Box();
      const notes = new WeakMap([[box, []]]); export const note = (text, key = box) => notes.get(key)?.push(text) ?? notes.set(key, [text]);
      export const make = (name) => ({ name, routes: [] });`,
  };

  it('is not replaced in the running process, whatever the state', async () => {
    const names = Object.keys(EFFECTS);
    const files = (edit) => names.map((name) => ({ [`src/${name}.ts`]: module(EFFECTS[name][0], edit) }));
    const imports = names.map((name) => `import './${name}.js';`).join('');
    const dev = startDev(Object.assign({ ...SHARED, 'src/db.ts': task('Db', '', { imports }) }, ...files(0)));
    await dev.until(/up/);
    expect(await reasonsFor(dev, files(1))).toEqual(
      names.map((name) => expect.stringContaining(`src/${name}.ts ${EFFECTS[name][1]} as it loaded`)),
    );
  });

  it('is neither added nor dropped there, while one that only makes things of its own is replaced', async () => {
    const own = `import { join } from 'node:path'; import { EventEmitter } from 'node:events'; import { make, note } from './shared.js';
      export const app = make(join('a', process.env.MODE ?? 'b')); app.routes.push(new URL('http://a'));
      note('mine', app); new EventEmitter().on('a', () => {}); enum Kind { A } console.log('made');`;
    const db = (imports = '') => ({
      'src/db.ts': task('Db', '', { imports: `import './own.js'; ${imports}` }),
    });
    const dev = startDev({
      ...SHARED,
      ...db(),
      'src/own.ts': module(own),
      'src/field.ts': module(EFFECTS.field[0]),
    });
    await dev.until(/up/);
    const edits = [
      { 'src/own.ts': module(own, 1) },
      db("import './field.js';"),
      db("import 'router';"),
      db(),
    ];
    expect(await reasonsFor(dev, edits)).toEqual([
      undefined,
      expect.stringContaining('src/field.ts changed box'),
      expect.stringContaining('src/field.ts changed box'),
      'router is no longer imported, and cannot be unloaded',
    ]);
  });

  it('is not one that only makes schemas or a logger, nor one that reaches proxies', async () => {
    const user = (code) => ({
      'src/user.ts': `import { z } from 'zod'; import pino from 'pino'; import { child } from './trapped.js'; import { configure } from './helper.js';
        export const made = [z.string(), pino(), child]; ${code}`,
    });
    const dev = startDev({
      ...SMALL,
      ...installed(
        'zod',
        'const own = {}, settings = {}; export const config = (to) => Object.assign(settings, to); export const z = { string: () => ({ _zod: (own.methods ??= {}) }), config };',
      ),
      ...installed(
        'pino',
        "const all = []; export default () => all.push({}) > 1 || process.on('exit', () => {});",
      ),
      ...user(''),
      'src/helper.ts': "import { z } from 'zod'; export const configure = () => z.config({ jitless: true });",
      'src/trapped.ts':
        'export const child = Object.create(new Proxy({}, new Proxy({}, { get: () => process.exit(1) })));',
      'src/db.ts': task('Db', '', { imports: "import './user.js';" }),
    });
    await dev.until(/up/);
    expect(await reasonsFor(dev, [user('// Edited'), user('configure();')])).toEqual([
      undefined,
      expect.stringContaining("src/user.ts changed zod's settings"),
    ]);
  });

  it('is taken to have done so if it uses more than can be checked', async () => {
    const user = (edit) => ({ 'src/user.ts': module("import { all } from 'huge'; all.length;", edit) });
    const dev = startDev({
      ...SMALL,
      ...installed('huge', 'export const all = Array.from({ length: 1e5 }, () => ({ a: [] }));'),
      ...user(0),
      'src/db.ts': task('Db', '', { imports: "import './user.js';" }),
    });
    await dev.until(/up/);
    expect(await reasonsFor(dev, [user(1)])).toEqual([
      expect.stringContaining('uses all as it loads, which holds too much'),
    ]);
  });
});

it('shows an import of a name that is not exported and leaves the app up, but takes the names of types', async () => {
  const words = (more) => ({
    'src/words.ts': `export interface Word {}\ntype Text = string;\nexport type { Text as Line };\n${more}`,
  });
  const { until, edit } = startDev({
    ...SMALL,
    ...words("export const word = 'a';"),
    'src/all.ts': "export * from './words.js';",
    'src/index.ts': "export { Word, Line, word } from './all.js';",
    'src/db.ts': task('Db', '', {
      imports: "import { Word, word } from './index.js';",
      says: '(word as Word)',
    }),
  });
  expect(await until(/up/)).toBe('+Dba up');
  expect(await edit(words("// export const word = 'a';\nconst word = 'b';"), /export it/)).toBe(
    '[factotum] The edit did not load, so the app runs as it was. src/index.ts imports word from src/all.ts, which does not export it.',
  );
  expect(await edit(words("export const word = 'c';"))).toBe('-Db +Dbc [factotum] Restarted Db.');
});

it('treats a task behind an open gate as any other, and names a task as restarted only once it is up', async () => {
  const slow = { body: 'await new Promise((resolve) => setTimeout(resolve, 20));' };
  const ads = (imports) => ({ 'src/ads.ts': task('Ads', "gate: 'consent'", { ...slow, imports }) });
  const { until, edit } = startDev({
    ...SMALL,
    ...ads(),
    'src/main.ts': `${MAIN}await launcher.open('consent');`,
    'src/warm.ts': task('Warm', "phase: 'deferred', dependencies: ['Db']", slow),
    'src/db.ts': task('Db'),
  });
  await until(/\+Ads[^]*\+Warm|\+Warm[^]*\+Ads/);
  expect(await edit(ads("throw new Error('unfinished');"), /Error: unfinished/)).toMatch(
    /^\[factotum\] The edit did not load/,
  );
  const mended = await edit(ads('// Mended'), /Restarted Ads/);
  expect([mended, mended]).toEqual([
    expect.stringMatching(/\+Ads.*Restarted Ads/),
    expect.stringContaining('Waiting for Ads.'),
  ]);
  const both = await edit({ 'src/db.ts': task('Db', '', { says: 1 }) }, /Restarted Warm/);
  expect([both, both]).toEqual([
    expect.stringMatching(/\+Warm.*Restarted Warm/),
    expect.stringContaining('Restarted Db. Waiting for Warm.'),
  ]);
});

it('starts anew after a change to the tsconfig, the packages or the variables', async () => {
  const base = (useDefineForClassFields) => ({
    'base.json': { compilerOptions: { useDefineForClassFields } },
  });
  const { until, edit } = startDev({
    ...SMALL,
    ...base(true),
    'tsconfig.json': { extends: './base.json' },
    'src/db.ts': task('Db', '', { says: 'Object.keys(new (class { field?: string })())' }),
  });
  expect(await until(/up/)).toBe('+Dbfield up');
  expect(await edit(base(false), /up/)).toMatch(/because base.json has changed. -Db \+Db up$/);
  expect(await edit({ '.env': 'A=1', 'package-lock.json': {} }, /up/)).toMatch(
    /because (.env|package-lock.json) has changed/,
  );
});

it('says that require() cannot load TypeScript, by whichever name', async () => {
  const body =
    "for (const name of ['./word', './word.js']) try { require(name); } catch ({ message }) { console.log(message); }";
  const { until } = startDev({
    ...SMALL,
    'package.json': {},
    'src/main.ts': MAIN.replace('await run', 'run'),
    'src/word.ts': '',
    'src/db.ts': task('Db', '', { body }),
  });
  expect((await until(/\+Db/)).match(/word\.ts, which is TypeScript\. Use import/g)).toHaveLength(2);
});
