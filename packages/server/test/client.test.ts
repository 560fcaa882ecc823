import { readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { namedBlocks } from '../../../test/support/docs.js';
import { createProject, linkPackage, repoRoot, succeed, writeFiles } from '../../../test/support/project.js';
import { builder, connect, RequestError, RunError } from '../src/client/index.js';
import { eventually } from './support/client.js';
import { createLedger, functions, serve, serverBin, spawnServer } from './support/servers.js';

const { program } = builder();
const echo = program('Echo', (steps) => steps.wait('answer'));

async function start(settings = {}) {
  const server = await serve({ onFailure: { alarm: false }, ...settings });
  const client = connect(server.url, { token: settings.tokens?.[0].token });
  const resultOf = async (body, inputs?) => (await client.run(program('test', body), inputs)).result();
  return { server, client, resultOf };
}

describe('a built program', () => {
  it('gives what its bodies return: outputs, parts, outer values and plain ones', async () => {
    const { resultOf } = await start();
    const body = (steps, { rows, limit }) => {
      const { sizes, labels } = steps.each(rows, (row) => {
        const size = steps.call.Mul({ left: row.sides[0], right: row.sides[1] }).return;
        const isLarge = steps.call.Greater({ left: size, right: limit }).return;
        const chosen = steps.if(
          isLarge,
          () => ({ label: 'large', size: limit }),
          () => ({ label: row.name, size }),
        );
        return { sizes: chosen.size, labels: chosen.label };
      });
      const table = steps.each([1, 2], (left) =>
        steps.each(sizes, (right) => steps.call.Plus({ left, right }).return),
      );
      return { sizes, again: sizes, first: labels[0], labels, table, limit, plain: { a: [null] } };
    };
    const rows = [
      { name: 'a', sides: [2, 3] },
      { name: 'b', sides: [5, 5] },
    ];
    expect(await resultOf(body, { rows, limit: 10 })).toEqual({
      sizes: [6, 10],
      again: [6, 10],
      first: 'a',
      labels: ['a', 'large'],
      table: [
        [7, 11],
        [8, 12],
      ],
      limit: 10,
      plain: { a: [null] },
    });
  });

  it('gives all of a value that has an object as its default, and reads a key that is a number', async () => {
    const { resultOf } = await start();
    const body = (steps, { user }) => ({
      settings: steps.try(
        () => user.settings,
        () => ({}),
      ),
      plan: steps.try(
        () => user.plan,
        () => ({ name: 'free' }),
      ),
      orders: steps.try(
        () => user.byYear[2026],
        () => 0,
      ),
    });
    const settings = { theme: 'dark' };
    expect(await resultOf(body, { user: { settings, byYear: { 2026: 5 } } })).toEqual({
      settings,
      plan: { name: 'free' },
      orders: 5,
    });
    expect(await resultOf((_, { byYear }) => byYear[2026], { byYear: { 2026: 5 } })).toBe(5);
  });

  it('takes an empty first branch, an ignored value, a list of calls and an input named error', async () => {
    const { resultOf } = await start();
    const body = (steps, { skip, list, error }) => {
      steps.ignore(
        steps.if(
          skip,
          () => {
            return steps.call.Not({ value: skip }).return;
          },
          () => true,
        ),
      );
      steps.try(
        () => steps.sleep(0),
        () => {},
      );
      return {
        kept: steps.if(
          skip,
          () => [],
          () => list,
        ),
        cause: error,
      };
    };
    expect(await resultOf(body, { skip: false, list: [1], error: 'none' })).toEqual({
      kept: [1],
      cause: 'none',
    });
    const calls = (steps) => steps.parallel(() => [true, false].map((value) => steps.call.Not({ value })));
    expect(await resultOf(calls)).toBeUndefined();
  });

  it('recovers from a missing part that nothing reads, and needs an input that it only returns', async () => {
    const { resultOf } = await start();
    const body = (steps, { row }) => {
      const { a, b } = steps.try(
        () => ({ a: row.a, b: row.b }),
        () => ({ a: -1, b: -1 }),
      );
      steps.ignore(b);
      return a;
    };
    expect(await resultOf(body, { row: { a: 1 } })).toBe(-1);
    await expect(resultOf((_, { n }) => ({ n }), {})).rejects.toThrow('needs the input "n"');
  });

  it('gives a whole value when only one branch returns an object, and a date as its text', async () => {
    const { resultOf } = await start();
    const body = (steps) => {
      const choose = (condition, otherwise) =>
        steps.if(
          condition,
          () => ({ length: 1 }),
          () => otherwise,
        );
      const date = steps.sequence(() => new Date(0));
      return { object: choose(true, null), none: choose(false, null), list: choose(false, [1, 2]), date };
    };
    expect(await resultOf(body)).toEqual({
      object: { length: 1 },
      none: null,
      list: [1, 2],
      date: '1970-01-01T00:00:00.000Z',
    });
  });

  it("uses a signal's value and gives it as a result too", async () => {
    const { client } = await start();
    const body = (steps) => {
      const answer = steps.wait('answer');
      return { answer, opposite: steps.call.Not({ value: answer }).return };
    };
    const run = await client.run(program('test', body));
    await run.signal('answer', true);
    expect(await run.result()).toEqual({ answer: true, opposite: false });
  });

  it('tells an outer error, and an input of that name, from the error of an inner catch', async () => {
    const { resultOf } = await start();
    const body = (steps, { error: input }) => {
      const fail = () => steps.call.Div({ left: 1, right: 0 }).return;
      const failInside = () => steps.call.Not({ value: steps.call.Copy({ value: 1 }).return }).return;
      return steps.try(fail, (outer) =>
        steps.try(failInside, (inner) => {
          const both = steps.call.Concat({ left: outer.function, right: inner.function }).return;
          return steps.call.Concat({ left: both, right: input }).return;
        }),
      );
    };
    expect(await resultOf(body, { error: '!' })).toBe('DivNot!');
  });

  it('runs parallel steps at once, sleeps, and undoes with the outputs', async () => {
    const { client } = await start({ functions, threads: { max: 2 } });
    const { file, gate, labels } = createLedger();
    const body = (steps) => {
      const record = (label, options?) => steps.call.Record({ file, gate, label }, options);
      steps.parallel(() => {
        record('a', { undo: (outputs) => record(outputs.return) });
        steps.sequence(() => {
          steps.sleep(1);
          steps.sleepUntil(new Date(0));
          record('b');
        });
      });
      steps.call.Refuse();
    };
    const run = await client.run(program('Doomed', body));
    await eventually(() => expect(labels().sort()).toEqual(['a', 'b']));
    writeFileSync(gate, '');
    const error = await run.result().catch((error) => error);
    expect(error).toBeInstanceOf(RunError);
    expect(error.message).toBe(`The run ${run.id} of Doomed failed at step 2 (Refuse): not today`);
    expect(labels().slice(2)).toEqual(['a']);
  });

  it('may leave an item, an error, the outputs of a call and what it ignores unused', () => {
    const body = (steps, { a }) => {
      steps.ignore(a, steps.wait('go'));
      steps.try(
        () => steps.each([1], () => steps.call.Check()),
        () => steps.if(true, () => steps.wait('again')),
      );
    };
    expect(
      program('Quiet', body)
        .toJSON()
        .body.map(({ type }) => type),
    ).toEqual(['wait', 'block']);
  });

  let leaked;
  it.each([
    ['cannot compute with it', (steps, { a }) => steps.call.Copy({ value: `${a}!` })],
    ['has no keys', (steps, { a }) => ('error' in a ? a.error : a.value)],
    ['Use steps.each', (steps, { a }) => [...a]],
    ['inside an object or array', (steps, { a }) => steps.call.Copy({ value: { a } })],
    ['and no index', (steps) => steps.each([], (item, at) => steps.call.Run({ item, at }))],
    ['must not be async', (steps) => steps.each([], async () => {})],
    [
      'The input "value" of Copy is not JSON: it holds the number NaN',
      (steps) => steps.call.Copy({ value: NaN }),
    ],
    ['The condition is not JSON: it holds undefined', (steps) => steps.if(undefined, () => {})],
    [
      'Wrong gives no step the value of "approval"',
      (steps) => void (!steps.wait('approval') || steps.sleep(1)),
    ],
    ['no step the value of "dry"', (steps, { dry }) => void (dry || steps.sleep(1))],
    ['no step the value of "a.length"', (steps, { a }) => (a.length === 0 ? null : a)],
    ['no step the value of "item"', (steps) => steps.each([false], (item) => void (item && steps.sleep(1)))],
    [
      'no step the value of "Check.ok"',
      (steps) => {
        const checked = steps.call.Check();
        if (checked.ok) steps.sleep(1);
        return checked.ok;
      },
    ],
    [
      'no step the value of "if"',
      (steps, { a }) => {
        const approved = steps.if(
          a,
          () => steps.wait('approval'),
          () => true,
        );
        if (approved) steps.sleep(1);
      },
    ],
    ['both named "a"', (steps, { a }) => ({ a: a.b })],
    [
      'Return it from that body',
      (steps) => {
        steps.each([], (item) => void (leaked = item));
        steps.sleep(leaked);
      },
    ],
  ])('is refused with "%s"', (message, body) => {
    expect(() => program('Wrong', body, { check: false })).toThrow(message);
    // The checks may name the mistake more closely.
    expect(() => program('Wrong', body)).toThrow(new RegExp(`${message}|^Wrong tests`));
  });

  it('is refused if it goes on whatever an approval says', () => {
    const body = (steps) => (steps.wait('approval'), steps.call.Publish());
    expect(() => program('Wrong', body)).toThrow('Wrong gives no step the value of "approval"');
  });
});

describe('the client', () => {
  it('saves a program again if its template is gone, or its id is now another program', async () => {
    const [double, negate] = [2, -1].map((right) =>
      program(`Times${right}`, ({ call }) => call.Mul({ left: 5, right }).return),
    );
    const { server, client } = await start();
    const other = await start();
    const resultOf = async (built) => (await client.run(built)).result();
    expect(await resultOf(double)).toBe(10);
    await fetch(`${server.url}/program/template/${await client.save(double)}`, { method: 'DELETE' });
    expect(await resultOf(double)).toBe(10);

    await other.client.save(echo);
    expect(await other.client.save(negate)).toBe(await client.save(double));
    const realFetch = fetch;
    const moved = (request) => new Request(request.url.replace(server.url, other.server.url), request);
    vi.stubGlobal('fetch', (request, options) => realFetch(moved(request), options));
    onTestFinished(() => vi.unstubAllGlobals());
    expect(await resultOf(double)).toBe(10);
  });

  it('saves a program once, runs once for a key, signals, cancels and schedules', async () => {
    const token = 'a-token-of-some-length';
    const { server, client } = await start({ tokens: [{ name: 'Ada', token, level: 1 }] });
    const run = await client.run(echo, {}, { idempotencyKey: 'once', emergency: true });
    const other = connect(`${server.url}/`, { token: `${token}\n` });
    expect((await other.run(echo, {}, { idempotencyKey: 'once', emergency: true })).id).toBe(run.id);
    expect((await server.get('/program/templates')).total).toBe(1);
    await expect(run.result({ signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    await run.signal('answer', { ok: false });
    expect(await other.attach(run.id, echo).result()).toEqual({ ok: false });
    expect(await run.state()).toMatchObject({ status: 'succeeded', emergency: true });

    const byName = await client.run('Echo');
    await byName.cancel();
    await expect(byName.result()).rejects.toThrow('of Echo was cancelled');

    const id = await client.schedule(echo, {}, { cron: '0 2 * * *', timezone: 'Asia/Tokyo' });
    expect((await server.get('/schedules')).items).toMatchObject([{ id, timezone: 'Asia/Tokyo' }]);
    await client.unschedule(id);
    expect((await server.get('/schedules')).total).toBe(0);
  });

  it('retries a failed run', async () => {
    const { client } = await start({ functions });
    const run = await client.run(program('Flaky', (steps) => steps.call.Flaky({ failures: 1 }).return));
    await expect(run.result()).rejects.toThrow('attempt 1 went wrong');
    await run.retry();
    expect(await run.result()).toBe(2);
  });

  it('has one effect for a run or a signal whose reply is lost', async () => {
    const { server, client } = await start();
    const twice = program('Twice', (steps) => ({
      first: steps.wait('answer'),
      second: steps.wait('answer'),
    }));
    await client.save(twice);
    const realFetch = fetch;
    let posts = 0;
    const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (request, options) => {
      const response = await realFetch(request, options);
      if (request.method === 'POST' && ++posts % 2 === 1) throw new TypeError('fetch failed');
      return response;
    });
    onTestFinished(() => spy.mockRestore());
    const run = await client.run(twice);
    for (const value of [1, 2]) await run.signal('answer', value);
    expect(await run.result()).toEqual({ first: 1, second: 2 });
    expect((await server.get('/processes')).total).toBe(1);
  });

  it('awaits a result through a restart', async () => {
    const { server, client } = await start();
    const run = await client.run(echo);
    const result = run.result();
    await server.close();
    await serve({ data: server.data, port: Number(new URL(server.url).port) });
    await run.signal('answer', 42);
    expect(await result).toBe(42);
  });

  it("gives the server's reason for a refusal, and says at once when there is no server", async () => {
    const { server, client } = await start();
    const misspelt = program('Misspelt', (steps) => steps.call.Pluss({ left: 1, right: 2 }));
    await expect(client.run(misspelt)).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('Plus"?'),
    });
    await expect(client.run(echo, { a: new Map() })).rejects.toThrow(
      '"a" is not JSON: it holds an instance of Map',
    );
    await server.close();
    await expect(connect(server.url).run(echo)).rejects.toThrow(
      new RequestError(`The server at ${server.url}/ does not answer.`),
    );
    expect(() => connect('localhost:4700')).toThrow('must be an http:// or https:// URL');
  });

  it("runs the manual's example, with functions in TypeScript", async () => {
    const files = namedBlocks('docs/client.md');
    const project = createProject({
      ...files,
      'package.json': { type: 'module' },
      'inbox/a.txt': 'hello\n',
      'archive/.keep': '',
    });
    linkPackage(project, '@factotum/server', join(repoRoot, 'packages/server'));
    const tsx = createRequire(join(repoRoot, 'examples/server/')).resolve('tsx');
    const typeScript = `--import=${pathToFileURL(tsx)}`;
    const server = await spawnServer({ functions: join(project, 'functions.ts') }, [
      process.execPath,
      typeScript,
      serverBin,
    ]);
    const main = files['main.ts']
      .replace('http://127.0.0.1:4700', server.url)
      .replace(/'(inbox|archive)'/g, (_, name) => JSON.stringify(join(project, name)));
    writeFiles(project, { 'main.ts': main });
    expect(await succeed(process.execPath, [typeScript, join(project, 'main.ts')])).toMatch(/\[.*6.*\]/);
    expect(readdirSync(join(project, 'archive'))).toContain('a.txt');
  });
});
