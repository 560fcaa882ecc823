import crypto, { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { runInThisContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { describeWith, findProgram } from '../../../test/support/programs.js';
import { succeed } from '../../../test/support/project.js';
import { builder } from '../src/client/index.js';

const { program } = builder();

it.each([
  [
    'sets a variable',
    (steps, { a }) => {
      let status = 'skipped';
      steps.if(a, () => void (status = 'moved'));
      return { status };
    },
  ],
  [
    'counts',
    (steps, { a }) => {
      const seen = { count: 0 };
      steps.each(a, () => void seen.count++);
      return seen;
    },
  ],
  [
    'pushes',
    (steps) => {
      const causes = [];
      steps.try(
        () => steps.sleep(1),
        () => void causes.push('late'),
      );
      return causes;
    },
  ],
  [
    'calls a helper',
    (steps, { a }) => {
      let ms = 1;
      const slow = () => void (ms = 9);
      steps.each(a, (item) => {
        steps.if(item, () => slow());
        steps.sleep(ms);
      });
    },
  ],
  [
    'numbers its items',
    (steps, { a }) => {
      let count = 0;
      steps.each(a, () => steps.call.Run({ number: ++count }));
    },
  ],
  [
    'tells another branch',
    (steps) => {
      const done = new Set();
      steps.try(
        () => (done.add('charge'), steps.sleep(1)),
        () => steps.call.Report({ done: [...done] }),
      );
    },
  ],
])('refuses a branch that %s outside itself', (_, body) => {
  expect(() => program('Wrong', body)).toThrow(/^Wrong changes something in `.*` that it reads later/);
});

it('finds the one branch that any later one depends on', () => {
  for (let writer = 0; writer < 6; writer++) {
    for (let reader = writer + 1; reader < 7; reader++) {
      const body = (steps, { a }) => {
        let ms = 1;
        const writes = () => ((ms = 9), steps.sleep(1));
        for (let at = 0; at < 7; at++)
          steps.if(a, at === writer ? writes : () => steps.sleep(at === reader ? ms : 1));
      };
      expect(() => program('Wrong', body)).toThrow('ms = 9');
    }
  }
});

const { random } = Math;
const isRare = () => random() < 1e-9;
const { randomInt: pick } = crypto;
const Clock = Date;
let day;
const today = () => (day ??= new Date().toDateString());
const dates = new Intl.DateTimeFormat();

it.each([
  ['Date.now', ({ call }) => call.Run({ at: Date.now() })],
  ['Date', ({ call }) => call.Run({ year: new Date().getFullYear() })],
  ['Date', ({ call }) => call.Run({ day: Date().slice(0, 3) })],
  ['Date', (steps) => steps.sleep(new Date().getUTCDay() === 5 ? 1 : 2)],
  ['Date.now', (steps) => steps.sleepUntil(new Date(Date.now() + 1000))],
  ['Intl.DateTimeFormat.format', ({ call }) => call.Run({ day: dates.format() })],
  ['Intl.DateTimeFormat.formatToParts', ({ call }) => call.Run({ day: dates.formatToParts() })],
  ['Date', ({ call }) => call.Run({ day: today() })],
  ['Date', ({ call }) => call.Run({ year: new Clock().getFullYear() })],
  ['crypto.randomInt', (steps) => steps.sleep(pick(1))],
  ['performance.now', (steps) => steps.sleep(performance.now() > 0 ? 1 : 2)],
  ['Math.random', (steps) => steps.sleep(Math.random() < 1e-9 ? 1 : 2)],
  ['Math.random', (steps) => steps.sleep(isRare() ? 1 : 2)],
  ['crypto.randomInt', (steps) => steps.sleep(randomInt(1e9) === 0 ? 1 : 2)],
  ['crypto.randomUUID', (steps, { a }) => steps.each(a, () => steps.call.Run({ id: randomUUID() }))],
])('refuses a body that uses %s: %s', (name, body) => {
  const sources = () => [Date, Date.now, Math.random, performance.now, randomInt, dates.format];
  const before = sources();
  expect(() => program('Wrong', body)).toThrow(`Wrong uses ${name} `);
  expect(sources()).toEqual(before);
});

const { format: formatDay } = new Intl.DateTimeFormat('de');
const formats = { day: formatDay };
const formatToday = () => formatDay();
const inherits = Object.create(formats);
const emitter = Object.assign(new EventEmitter(), formats);
const todayOfLibrary = runInThisContext("((day) => () => day())(new Intl.DateTimeFormat('de').format)", {
  filename: '/app/node_modules/days/index.js',
});

it.each([
  ['formatDay', ({ call }) => call.Run({ day: formatDay() })],
  ['formats', ({ call }) => call.Run({ day: formats.day() })],
  ['formatDay', ({ call }) => call.Run({ day: formatToday() })],
  ['inherits', ({ call }) => call.Run({ day: inherits.day() })],
  ['emitter', ({ call }) => call.Run({ day: emitter.day() })],
  ['todayOfLibrary', ({ call }) => call.Run({ day: todayOfLibrary() })],
])("refuses a body that reaches a formatter's format on its own, through %s: %s", (name, body) => {
  expect(() => program('Wrong', body)).toThrow(
    `Wrong cannot be checked, since "${name}" leads to the format of an Intl.DateTimeFormat`,
  );
});

it("takes a promise's resolve and the format for numbers, which look like that for dates", () => {
  const app = { count: new Intl.NumberFormat('en').format };
  app.ready = new Promise((resolve) => (app.done = resolve));
  const body = ({ call }) => call.Run({ count: app.count(1000) });
  expect(program('Right', body).toJSON().body[0].inputs[0].value).toBe('1,000');
});

it("takes a formatter's format on its own from whoever vouches for it", () => {
  const body = ({ call }) => call.Run({ day: formatDay(0) });
  expect(program('Right', body, { check: 'partly' }).toJSON().body[0].inputs[0].value).toBe(formatDay(0));
});

it('takes a body that works with a fixed time', () => {
  const body = ({ call }) => call.Run({ day: dates.format(new Date(0)), at: new Date(2030, 0).getTime() });
  expect(program('Right', body).toJSON().body[0].inputs).toEqual([
    { name: 'day', value: dates.format(0) },
    { name: 'at', value: +new Date(2030, 0) },
  ]);
});

it('tells a body the true time in each call', () => {
  const start = Date.now();
  const times = [];
  expect(() => program('Wrong', () => void times.push(Date.now()))).toThrow('Wrong uses Date.now');
  expect(Math.min(...times)).toBeGreaterThanOrEqual(start);
});

it('builds under fake timers, and leaves them as they were', () => {
  const real = Date;
  vi.useFakeTimers();
  try {
    expect(program('Right', (steps) => steps.sleep(1)).toJSON().body).toHaveLength(1);
    expect(() => program('Wrong', (steps) => steps.sleepUntil(new Date()))).toThrow('Wrong uses Date');
  } finally {
    vi.useRealTimers();
  }
  expect(Date).toBe(real);
});

it('takes a body that prints, that knows Date by its identity, or that has a lazy proxy within reach', () => {
  const fail = () => expect.unreachable('The proxy was touched.');
  const app = {
    kinds: new Map([[Date, 'time']]),
    db: new Proxy({}, { ownKeys: fail, getPrototypeOf: fail }),
  };
  const body = ({ call }) => {
    console.debug();
    call.Run({ kind: app.kinds.get(Date).toUpperCase() });
  };
  expect(program('Right', body).toJSON().body[0].inputs).toEqual([{ name: 'kind', value: 'TIME' }]);
});

it('refuses a body that counts its calls', () => {
  let turn = 0;
  expect(() => program('Wrong', ({ call }) => call.Run({ turn: turn++ }))).toThrow(
    'Wrong does something else when its body is called again',
  );
});

class Vault {
  #role = 'read';
  elevate() {
    if (this.#role === 'read') this.#role = 'write';
  }
}

const stages = { test: { url: 'test' }, live: { url: 'live' } };
let level = 0;

class Levels {
  raise() {
    level ||= 1;
  }
}

it.each([
  ['the end of a long list', Array(50_000).fill(0), (list) => (list[49_999] = 1)],
  ['a date', new Date(5), (date) => date.setTime(0)],
  ['a URL', new URL('https://shop.example'), (url) => url.searchParams.set('force', '1')],
  ['bytes', new Uint8Array(2), (bytes) => bytes.fill(1)],
  ['a key', new Map([['a', 1]]), (map) => map.delete('a') && map.set('b', 1)],
  ['a private field', new Vault(), (vault) => vault.elevate()],
  ["a method's variable", new Levels(), (levels) => levels.raise()],
  ['which object a field holds', { ...stages, now: stages.test }, (all) => (all.now = all.live)],
  ['a field to undefined', { limit: 1 }, (options) => (options.limit = undefined)],
  ['headers', new Headers(), (headers) => headers.set('x-force', '1')],
  ["a field of a library's object", new EventEmitter(), (emitter) => (emitter.mode = 'live')],
  ['a weak map', new WeakMap([[stages, { n: 0 }]]), (map) => (map.get(stages).n = 1)],
  ['what is behind a proxy', new Proxy({}, {}), (options) => (options.force = true)],
  ['a subclass of Map', new (class extends Map {})(), (map) => map.set('a', 1)],
  ['a subclass of Date', new (class extends Date {})(5), (date) => date.setTime(0)],
  ['a static field', class {}, (kind) => (kind.isOn = true)],
])('refuses a branch that changes %s for good', (_, outer, change) => {
  const body = (steps, { a }) => void steps.if(a, () => void (change(outer), steps.call.Audit()));
  expect(() => program('Wrong', body)).toThrow(/Wrong changes "(outer|level)" in `/);
});

it('refuses a branch that clears a variable, or sets a global or the environment', () => {
  onTestFinished(() => void (delete globalThis.stageOfTest, delete process.env.STAGE_OF_TEST));
  let limit = 100;
  const changes = {
    limit: () => limit && (limit = undefined),
    stageOfTest: () => (globalThis.stageOfTest = 'live'),
    'process.env': () => (process.env.STAGE_OF_TEST = 'live'),
  };
  for (const [name, change] of Object.entries(changes)) {
    const body = (steps, { a }) => void steps.if(a, () => void (change(), steps.call.Audit()));
    expect(() => program('Wrong', body)).toThrow(`Wrong changes "${name}" in`);
  }
});

it("names where the clock is read, and lets a library's own reading pass in a partial check", () => {
  expect(() => program('Wrong', (steps) => steps.sleep(Date.now()), { check: 'partly' })).toThrow(
    /uses Date.now at .*build-time-mistakes.test.ts:\d+/,
  );
  const log = runInThisContext('() => Date.now()', { filename: '/app/node_modules/logger/index.js' });
  const body = (steps) => void (log(), steps.sleep(1));
  expect(() => program('Logs', body)).toThrow(/node_modules.logger.*as a logger does/);
  expect(program('Logs', body, { check: 'partly' }).toJSON().body).toEqual([
    { type: 'sleep', ms: { value: 1 } },
  ]);
});

it("takes a bundled library's cache for its own", () => {
  const bundle = `// node_modules/paths/index.js
    const split = ((known) => (path) => (known[path] ??= path.split('.')))({});
    // src/program.js
    (steps, { a }) => void steps.if(a, () => void steps.call.Run({ path: split('a.b') }));`;
  expect(program('Right', runInThisContext(`{\n${bundle}}`)).toJSON().body).toHaveLength(1);
});

it.each([5, 1000])('refuses a branch that changes something for good only in turn %i of a loop', (turns) => {
  let isOn = false;
  const body = (steps, { a }) => {
    for (let turn = 1; turn <= turns; turn++)
      steps.if(a, () => void ((isOn ||= turn === turns), steps.call.Audit()));
  };
  expect(() => program('Wrong', body)).toThrow('Wrong changes "isOn" ');
});

it('refuses to vouch for a body that reaches more than it can look at', () => {
  const table = { rows: Array(2_100_000).fill(0), more: {} };
  const body = ({ call }) => void call.Run({ size: table.rows.length });
  expect(() => program('Large', body)).toThrow('too many values and functions through "table"');
  expect(program('Large', body, { check: 'partly' }).toJSON().body).toHaveLength(1);
});

it('refuses a branch that changes for good what another reads', () => {
  const roles = new Set(['read']);
  const elevate = () => roles.add('write');
  const body = (steps, { a, b }) => {
    steps.if(a, () => (elevate(), steps.call.Audit()));
    steps.if(b, () => steps.call.Grant({ roles: [...roles] }));
  };
  expect(() => program('Wrong', body)).toThrow('Wrong changes "roles" in `');

  class Job {
    role = 'read';
    body = (steps, { a }) => {
      steps.if(a, () => ((this.role = 'write'), steps.call.Audit()));
      return this.role;
    };
  }
  expect(() => program('Wrong', new Job().body)).toThrow('Wrong changes "this" in `');
});

it('keeps what the first call of a body wrote, and leaves behind what a whole call does', () => {
  const ports = new Map();
  const portOf = (name) => ports.get(name) ?? ports.set(name, 8000 + ports.size).get(name);
  let opened;
  const body = (steps, { a }) => {
    const names = (opened = []);
    for (const name of ['web', 'db']) steps.if(a, () => (names.push(name), steps.sleep(portOf(name))));
  };
  const sleeps = program('Right', body, { check: 'partly' })
    .toJSON()
    .body.map(({ body }) => body[0].ms.value);
  expect([sleeps, opened]).toEqual([
    [8000, 8001],
    ['web', 'db'],
  ]);
});

it("accepts a library's own counts, a result that is not needed, and a program that another builds", () => {
  const body = ({ call }, { a }) => {
    void call.Notify({ a, n: fc.sample(fc.constant(1), 1) }).return;
    call.Save({ child: program('Child', (steps) => steps.sleep(1)).toJSON() });
  };
  expect(program('Right', body).toJSON().body).toHaveLength(2);
});

it('takes a time that was read before the body', () => {
  const due = new Date();
  expect(program('Right', (steps) => steps.sleepUntil(due)).toJSON().body).toEqual([
    { type: 'sleep', until: { value: +due } },
  ]);
});

it('refuses a body that collects outside itself, but not one that fills a cache', () => {
  const registry = { used: [], sizes: new Map() };
  const register = (name) => registry.used.push(name);
  expect(() => program('Wrong', ({ call }) => (register('Run'), call.Run()))).toThrow(
    'Wrong changes "registry" each time',
  );
  expect(() => program('Right', ({ call }) => (registry.sizes.set('Run', 1), call.Run()))).not.toThrow();
});

it('says why a body that may be called only once fails', () => {
  let isTaken = false;
  const body = ({ call }) => {
    if (isTaken) throw new Error('taken');
    isTaken = true;
    call.Run();
  };
  expect(() => program('Wrong', body)).toThrow(
    'Wrong fails with "Error: taken" when its body is called again',
  );
});

it.each([
  [
    "JavaScript's own try cannot see a step fail",
    ({ call }) => {
      try {
        call.Run();
      } catch {
        call.Report();
      }
    },
  ],
  [
    "JavaScript's own try cannot see a step fail",
    ({ call }) => {
      try {
        call.Run();
      } finally {
        call.Clean();
      }
    },
  ],
  [
    'JavaScript cannot compute with it',
    ({ call }, { a }) => {
      let isUrl = true;
      try {
        new URL(a);
      } catch {
        isUrl = false;
      }
      call.Run({ a, isUrl });
    },
  ],
  [
    'which does not end the program',
    (steps, { a }) => {
      steps.if(a, () => {
        steps.call.Report();
        return;
      });
      steps.call.Delete();
    },
  ],
  [
    'does not end the program',
    (steps) => {
      steps.try(
        () => steps.call.Charge(),
        () => {
          return { status: 'failed' };
        },
      );
      steps.call.Ship();
    },
  ],
  [
    'does not end the program',
    (steps, { a }) => {
      steps.if(
        a,
        () => steps.call.Log(),
        () => {
          return steps.call.Reject();
        },
      );
      steps.call.Ship();
    },
  ],
  ['adds no step in', ({ call }) => call.Lock({}, { undo: () => process.cwd() })],
  [
    'adds no step in',
    (steps) =>
      steps.try(
        () => steps.sleep(1),
        () => void process.cwd(),
      ),
  ],
  [
    'adds no step in',
    (steps, { a }) =>
      steps.try(
        () => (steps.ignore(a.mail), true),
        () => false,
      ),
  ],
  [
    'cannot tell whether a run will have a value',
    (steps, { a }) => steps.if(steps.isGiven(a), () => steps.sleep(1)),
  ],
  [
    'Only one body of that try returns "reason"',
    (steps) =>
      steps.try(
        () => (steps.sleep(1), { ok: true }),
        ({ cause }) => ({ ok: false, reason: cause }),
      ),
  ],
  [
    'returns a reference, which may have more keys',
    (steps, { a, b }) =>
      steps.if(
        a,
        () => b,
        () => ({ name: a }),
      ),
  ],
  ['adds no step in', (steps, { a }) => steps.if(a, () => void process.cwd())],
  [
    'A JavaScript loop cannot end on a reference',
    ({ call }) => {
      while (call.HasMore().return) call.Fetch();
    },
  ],
  [
    'Each body of that each must return a value',
    (steps, { a }) => steps.call.Run({ sizes: steps.each(a, (path) => steps.call.Size({ path })) }),
  ],
  [
    'There is no "size" to read',
    (steps) =>
      steps.call.Run({
        size: steps.try(
          () => ({ size: 1 }),
          () => {},
        ).size,
      }),
  ],
  [
    'Only one body of that if returns "code"',
    (steps, { a }) =>
      steps.call.Run({
        code: steps.if(
          a,
          () => ({ code: 1 }),
          () => ({}),
        ).code,
      }),
  ],
  [
    'Each body of that try must return a value',
    (steps) =>
      steps.try(
        () => steps.call.Size().return,
        () => {},
      ),
  ],
  ['It is a whole call', ({ call }) => call.Run({ size: call.Size() })],
  ['Plus has no option "name"', ({ call }) => call.Plus({}, { name: 'Mul' })],
  ['A block has no option "type"', (steps) => steps.sequence(() => {}, { type: 'each' })],
  ['Run needs its "timeout" now', ({ call }, { timeout }) => call.Run({}, { timeout })],
])('is refused with "%s"', (message, body) => {
  expect(() => program('Wrong', body)).toThrow(message);
});

it("refuses an option that would replace a program's name", () => {
  expect(() => program('Nightly', () => {}, { name: 'Other' })).toThrow('Nightly has no option "name"');
});

it("lets a body use JavaScript's try where it adds no step", () => {
  const body = (steps) => {
    let ms;
    try {
      ms = JSON.parse('soon');
    } catch {
      ms = 5;
    }
    try {
      steps.sleep(ms);
    } finally {
      process.cwd();
    }
  };
  expect(program('Right', body).toJSON().body).toEqual([{ type: 'sleep', ms: { value: 5 } }]);
});

describeWith(['bun', 'deno'], 'a partial check, where there is no inspector', () => {
  const client = new URL('../dist/client/index.js', import.meta.url);
  const script = `const { program } = (await import('${client}')).builder();
    const build = (body) => program('P', body, { check: 'partly' }).toJSON().body.length;
    try { build((steps) => steps.sleep(Date.now())); } catch ({ message }) { console.log(message.slice(0, 15)); }
    console.log(String(build((steps) => steps.sleep(1))));`;

  it.each([
    ['bun', '--eval'],
    ['deno', 'eval'],
  ])('refuses the clock and takes a plain body in %s', async (runtime, flag) => {
    expect(await succeed(findProgram(runtime), [flag, script])).toBe('P uses Date.now\n1\n');
  });
});
