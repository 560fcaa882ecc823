import { describe, expect, it } from 'vitest';
import { installed, MAIN, reasonsFor, SMALL, startDev, task } from './app.js';

const hub = (result, imports = '') => ({
  'src/hub.ts': `import { Launcher } from 'factotum'; ${imports}
    @Launcher({ launchName: 'Hub' })
    export class Hub { async onLaunch(context) { return ${result}; } }`,
});
let edits = 0;
/** Each call gives another text, so that saving it is an edit. */
const user = (body, { imports = '', says = "''" } = {}) => ({
  'src/user.ts': task('User', "dependencies: ['Hub', 'Db']", {
    imports,
    says,
    body: `const hub = context.get('Hub'); ${body} // ${++edits}`,
  }),
});
const start = async (files) => {
  const dev = startDev({ ...SMALL, 'src/db.ts': task('Db'), ...user(''), ...files });
  await dev.until(/\bup\b/);
  return { ...dev, edit: dev.replace };
};
/** What `dev` says when the task that ran this code is edited. */
async function afterRunning({ edit }, body, options) {
  await edit(user(body, options));
  return /\[factotum\] (.*)/.exec(await edit(user('', options)))[1];
}
const ALONE = 'Restarted User.';
const WITH_HUB = 'Restarted Hub, User. The result of Hub had changed since User began.';

const LIBRARY = installed(
  'library',
  `import { Socket } from 'node:net'; import { PassThrough } from 'node:stream'; import { createRequire } from 'node:module';
  export const serve = (folder) => () => folder;
  export class Server { settings = {}; layers = []; served = 0; }
  export class Metric { labelNames = []; aggregator = 'sum'; samples = {}; registers = [new Server()]; }
  export class Database { memory = true; prepare() {} }
  export function registry() { const all = []; const push = (item) => all.push(item); return { add: (item) => push(item) }; }
  const request = Object.create(Socket.prototype);
  export const application = () => Object.assign(() => request, { routes: [] });
  const items = new WeakMap();
  export class Compiled { constructor() { items.set(this, []); } put(item) { items.get(this).push(item); } }
  export function connect() { const all = []; const open = () => all.push(new Socket()); return Object.assign(() => open(), { defaults: {} }); }
  let locale;
  export const setLocale = (name) => void (locale = name);
  export const cache = {};
  let addon;
  const loadAddon = createRequire(import.meta.url);
  loadAddon.extensions['.node'] = () => {};
  export const openNative = () => void (addon ??= loadAddon('./addon.node'));
  const output = new PassThrough();
  export const fetcher = Object.assign(() => output, { headers: {} });
  export class Pool {
    socket = new Socket(); options = { prefix: '' }; queries = 0; idle = []; hooks = [];
    query() { this.queries++; this.idle.push({ connection: new Socket(), onIdle() {} }); }
  }
  export const defaults = { plugins: [] };
  const kept = new WeakMap();
  export function hider() { const self = { keep: (value) => void kept.set(self, value) }; return self; }
  let last;
  const store = (value) => void (last = value), pass = (value) => store(value);
  export const keep = (value) => pass(value);`,
);

describe('under factotum-gen dev, what a closed task has written', () => {
  it("into another task's result restarts that task too, wherever it lies", async () => {
    const dev = await start({
      ...LIBRARY,
      ...hub(
        `{ items: [1, 2], deep: { map: new Map(), set: new Set() }, box: new Box(), count: counter(1), meta: new WeakMap(),
          bytes: new Uint8Array(1), date: new Date(0), later: Promise.resolve([]), ids: (function* () { for (let id = 0; ; ) yield id++; })(),
          bus: (() => { const seen = []; return new EventEmitter().on('see', (what) => seen.push(what)); })(), server: new Server(),
          registry: registry(), compiled: new Compiled(), app: application() }`,
        `import { EventEmitter } from 'node:events'; import { application, Compiled, registry, Server } from 'library';
        class Box { #items = []; put(item) { this.#items.push(item); } }
        const counter = (from) => () => from++;`,
      ),
    });
    const writes = [
      "hub.items.push('a');",
      'hub.items.reverse();',
      'hub.items.pop();',
      'hub.deep.map.set(1, 1);',
      'hub.deep.set.add(1);',
      'hub.deep.more = 1;',
      'hub.items[4e9] = 1;',
      'hub.box.put(1);',
      'hub.count();',
      'hub.meta.set(hub, 1);',
      'hub.bytes[0]++;',
      'hub.date.setTime(1);',
      '(await hub.later).push(1);',
      'hub.ids.next();',
      "hub.bus.emit('see', 1);",
      "hub.bus.on('see', console.log);",
      "hub.server.settings.view = 'pug';",
      "hub.server.layers.push({ handle: serve('old') });",
      'hub.registry.add(1);',
      'hub.compiled.put(1);',
      'hub.app.routes.push(1);',
      'setImmediate(() => hub.server.served++);',
      'setImmediate(() => hub.items.push(3));',
      'context.defer(() => hub.items.push(3));',
    ];
    const imports = "import { serve } from 'library';";
    const said = {};
    for (const write of writes) said[write] = await afterRunning(dev, write, { imports });
    expect(said).toEqual(Object.fromEntries(writes.map((write) => [write, WITH_HUB])));
  });

  it("does not if it is undone, or is another task's, or comes of using a library's client", async () => {
    const pause = 'await new Promise((resolve) => setImmediate(resolve));';
    const dev = await start({
      ...LIBRARY,
      ...hub(
        '{ items: [], bus: new EventEmitter(), pool: new Pool(), sql: connect(), metric: new Metric() }',
        "import { EventEmitter } from 'node:events'; import { connect, Metric, Pool } from 'library';",
      ),
      'node_modules/library/addon.node': '',
      // It writes while the other is starting.
      'src/other.ts': task('Other', "dependencies: ['Hub']", {
        body: `${pause} context.get('Hub').items.push('other');`,
      }),
      ...user(`hub.items.push('a'); ${pause} ${pause} context.defer(() => hub.items.shift());`),
    });
    expect(await dev.edit(user('', { says: 'hub.items' }))).toBe(`-User +Userother [factotum] ${ALONE}`);
    for (const body of [
      "const hear = () => {}; hub.bus.on('a', hear); context.defer(() => hub.bus.off('a', hear));",
      'hub.pool.query();',
      'hub.sql();',
      'setImmediate(() => (hub.metric.samples.get = 1));',
      'hub.metric.samples.start = 1;',
      'hub.metric.registers[0].flagMap = {};',
    ])
      expect([body, await afterRunning(dev, body)]).toEqual([body, ALONE]);
    const imports = "import { openNative } from 'library';";
    expect(await afterRunning(dev, 'openNative();', { imports })).toBe(ALONE);
    for (const body of [
      'hub.metric.registers[0].layers.push(1);',
      'hub.pool.hooks.push({ before() {} });',
      'hub.pool.tenant = 1;',
      "hub.pool.options.prefix = 'a';",
      'hub.sql(); hub.sql.defaults.token = 1;',
    ])
      expect([body, await afterRunning(dev, body)]).toEqual([
        body,
        expect.stringMatching(/^Restarted Hub, /),
      ]);

    await dev.edit(hub('{ items: [], rows: new Database() }', "import { Database } from 'library';"));
    expect(await dev.edit(user(''))).toMatch(/Restarted Hub, .*Hub holds a database in memory/);
  });

  it('into a module has that evaluated anew, and what it has read from a file is read again', async () => {
    const dev = await start({
      'src/main.ts': `${MAIN}globalThis.isUp = true; process.on('SIGHUP', () => {});`,
      ...hub(
        '{ names, word: readFileSync("word", "utf8") }',
        "import { readFileSync } from 'node:fs'; import { names } from './names.js';",
      ),
      'src/names.ts': 'export const names = [];',
      word: 'old',
    });
    const says = 'hub.names + hub.word';
    await dev.edit(user("hub.names.push('a');"));
    expect(await dev.edit(user("hub.names.push('b');", { says }))).toBe(
      '-User +Userbold [factotum] Restarted Hub, User. src/names.ts had changed since User began.',
    );
    await dev.edit(user(''));
    expect(await dev.edit({ word: 'new', ...user('', { says }) })).toBe(
      '-User +Usernew [factotum] Restarted Hub, User. word has changed.',
    );
  });

  it('into a package, the process or a module of the entry restarts the process', async () => {
    const imports =
      "import { cache, defaults, fetcher, setLocale } from 'library'; import { shared } from './banner.js';";
    const writes = {
      "defaults.plugins.push('a');": 'library',
      "fetcher.headers.token = 'a';": 'library',
      "setLocale('de');": 'library',
      "setImmediate(() => (cache.page = 'old'));": 'library',
      "process.env.MODE = 'a';": 'process.env',
      'globalThis.mode = 1;': 'a global',
      "process.on('SIGHUP', () => {});": "the process's listeners",
      'shared.push(1);': 'src/banner.ts',
    };
    const [first, ...rest] = [...Object.keys(writes), ''].map((write) =>
      user(`void [cache, defaults, fetcher, setLocale, shared]; ${write}`, { imports }),
    );
    const banner = { 'src/banner.ts': "export const banner = 'up', shared = [];" };
    const dev = await start({ ...LIBRARY, ...hub('{}'), ...banner, ...first });
    expect(await reasonsFor(dev, rest)).toEqual(
      Object.values(writes).map((what) => `${what} had changed since User began`),
    );
  });
});

describe('under factotum-gen dev, what a closed task has left running', () => {
  const HIDER = { ...LIBRARY, ...hub('hider()', "import { hider } from 'library';") };

  it('is found wherever its function hides, and costs the restart of the tasks that it used, or of the process', async () => {
    const imports = "import { keep } from 'library'; import { say } from './say.js';";
    const dev = await start({
      ...HIDER,
      'src/say.ts': 'export const say = (text) => () => text;',
      // The function's own module is not replaced.
      ...user("hub.keep(say('old')); console.log({ logged() {} });", { imports }),
    });
    // No line says that the task has restarted while its old code can still answer.
    expect(await dev.edit(user('keep(() => {});', { imports }))).toMatch(
      /Restarted .*Hub.*\. Something still held a function of the closed User\.$/,
    );
    expect(await dev.edit(user('', { imports }))).toMatch(
      /because something still held a function of the old src.user.ts\.$/,
    );
  });

  it('is no timer, unless a task that stays up has it', async () => {
    const timers = installed(
      'clock',
      "import { Socket } from 'node:net'; export class Clock { socket = new Socket(); all = {}; count = 0; start() { this.all[this.count++] = setInterval(Date.now, 1e6); } }",
    );
    const { edit } = await start({
      ...timers,
      ...hub('new Clock()', "import { Clock } from 'clock';"),
      ...user('setImmediate(() => hub.start());'),
    });
    const leaking = { 'src/db.ts': task('Db', '', { body: 'setInterval(Date.now, 1e6).unref();' }) };
    expect(await edit(leaking)).toMatch(/Restarted Db, User\.$/);
    expect(await edit({ 'src/db.ts': task('Db') }, /because/)).toMatch(
      /because Db left a timer open when it closed/,
    );
  });
});
