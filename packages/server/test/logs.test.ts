import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { openRedis } from '../src/drivers/redis/redis-driver.js';
import { openSqlite } from '../src/drivers/sqlite/sqlite-driver.js';
import { LIMITS } from '../src/model/limits.js';
import { NO_STEP } from '../src/model/logs.js';
import { AttemptLog, LogKeeper } from '../src/runs/log-keeper.js';
import { Performer } from '../src/runs/performer.js';
import { resolveSettings } from '../src/settings.js';
import { LogRecorder } from '../src/threads/step-log.js';
import { call, each, eventually, wait } from './support/client.js';
import { createFolder, onTestFinished } from './support/concurrent.js';
import { describeOnRedis } from './support/drivers.js';
import { describeFleets } from './support/restarts.js';

const textsOf = ({ lines }) => lines.map(({ text }) => text);

it('stores each write of a chatty step at a cost that follows what it prints', async () => {
  const driver = openSqlite(resolveSettings({ data: createFolder() }), () => {});
  onTestFinished(() => driver.close());
  const { runs } = driver.store;
  await runs.create({ run: { id: 'run', programId: 1, status: 'running' } });
  const written = [];
  const watch =
    (method) =>
    (...args) => (written.push(JSON.stringify(args.at(-1))), runs[method](...args));
  const keeper = new LogKeeper({ putLog: watch('putLog'), extendLog: watch('extendLog') }, 'here');
  const log = new AttemptLog(keeper, 'run', { step: '1', attempt: 1 });
  let saved;
  const recorder = new LogRecorder(
    () => undefined,
    (read) => (saved = log.update(read)),
  );
  const channel = { stream: 'stdout' };
  const texts = Array.from({ length: 200 }, (_, index) => `${index}`.padEnd(500, '.'));
  const read = async () => (await runs.listLogs('run', undefined, { offset: 0, limit: 9 })).items[0];
  for (const [index, text] of texts.entries()) {
    recorder.write(channel, `${text.slice(index ? 5 : 0)}\n${texts[index + 1]?.slice(0, 5) ?? ''}`);
    await saved;
    const entry = await read();
    expect(textsOf(entry).slice(0, index + 1 - entry.dropped)).toEqual(texts.slice(entry.dropped, index + 1));
    expect(JSON.stringify(entry).length).toBeLessThan(66 * 1024);
  }
  expect(written.join('').length).toBeLessThan(3 * texts.join('').length);

  written.length = 0;
  for (const text of texts) recorder.write(channel, `${text}\n`);
  await saved;
  expect(written).toHaveLength(2);
  expect(textsOf(await read()).at(-1)).toBe(texts.at(-1));
});

async function fillLog(driver) {
  onTestFinished(() => driver.close());
  const { runs } = driver.store;
  await runs.create({ run: { id: 'run', programId: 1, status: 'failed', generation: 0 } });
  const put = (id, step, rest) => runs.putLog('run', { id, step, lines: [], dropped: 0, ...rest });
  const list = async (step?, offset = 0) => {
    const { items, total, dropped } = await runs.listLogs('run', step, { offset, limit: 3 });
    return [items.map(({ id }) => id).join(''), total, dropped];
  };
  const large = { error: 'x'.repeat(LIMITS.logBytes * 0.34) };
  await put('a', NO_STEP, { runningOn: 'here' });
  await put('b', '1', { runningOn: 'here' });
  await put('c', '2', { runningOn: 'lost' });
  // A write whose answer was lost is sent again.
  for (const id of 'ddef') await put(id, '3', large);
  expect(await list()).toEqual(['bce', 4, 1]);
  await put('b', '1', large);
  expect(await list()).toEqual(['bcf', 3, 2]);
  expect(await list(undefined, 2)).toEqual(['f', 3, 2]);
  expect(await list(NO_STEP)).toEqual(['a', 1, 2]);
}

const FULL = 'drops from a full log what ended first, and never a mark or an attempt that has not ended';
it(FULL, () => fillLog(openSqlite(resolveSettings({ data: createFolder() }), () => {})));
describeOnRedis('Redis', (newCluster) => {
  it(FULL, async () => fillLog(await openRedis(resolveSettings(newCluster()), () => {})));
});

it('tells an outcome only once a store that was away has its whole log', async () => {
  const events = [];
  let away = true;
  const putLog = async (_, entry) => (away ? Promise.reject(new Error('away')) : events.push(textsOf(entry)));
  const log = { lines: [{ text: 'hello' }], dropped: 0 };
  const pool = {
    submit(_, listener) {
      listener.printed(() => ({ lines: [], dropped: 0, begun: [{ text: 'hel' }] }));
      listener.ended({ outputs: {}, log });
    },
  };
  const performer = new Performer(pool, {}, new LogKeeper({ putLog }, 'here'), resolveSettings({}));
  performer.perform({ stepId: '1' }, { ended: ({ kind }) => events.push(kind) });
  await setImmediate();
  expect(events).toEqual([]);
  away = false;
  await eventually(() => expect(events).toEqual([['hello'], 'outcome']));
});

it('starts quick calls under one stored mark, and removes it only after the last of them', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const events = [];
  const store = {
    putLog: async (_, { step, burstOf }) => (await setImmediate(), events.push(`put ${burstOf ?? step}`)),
    removeLog: async (_, { step, burstOf }) => events.push(`remove ${burstOf ?? step}`),
  };
  let inPool;
  const pool = { submit: (_, listener) => (inPool = listener) };
  const performer = new Performer(pool, {}, new LogKeeper(store, 'here'), resolveSettings({}));
  const start = async (stepId) => {
    performer.perform({ stepId, function: 'Quick' }, { ended() {} });
    await inPool.prepare();
    events.push(`start ${stepId}`);
  };
  for (const stepId of ['1', '2', '3']) {
    await start(stepId);
    inPool.ended({ outputs: {} });
  }
  await start('4');
  vi.runAllTimers();
  expect(events.join()).toBe('put 1,start 1,remove 1,put Quick,start 2,start 3,start 4');
  inPool.ended({ outputs: {} });
  await setImmediate();
  expect(events.at(-1)).toBe('remove Quick');
});

it('cuts a long line between characters', () => {
  const recorder = new LogRecorder(
    () => undefined,
    () => {},
  );
  recorder.write({ stream: 'stdout' }, `a${'😀'.repeat(3000)}\n`);
  expect(textsOf(recorder.finish())).toEqual([`a${'😀'.repeat(1999)}…`]);
});

const FUNCTIONS = `
  import { existsSync, writeFileSync } from 'node:fs';
  import { setTimeout as sleep } from 'node:timers/promises';
  export const Say = ({ text }) => console.log(text);
  export async function Hang({ text, flag, fatal }) {
    if (!flag) return;
    if (text) process.stdout.write(text + '\\nand then');
    if (!existsSync(flag)) {
      writeFileSync(flag, String(process.ppid));
      if (fatal) process.kill(process.ppid, 'SIGKILL');
    }
    await sleep(600_000);
  }`;

describeFleets('the log of a server that is killed', (startFleet) => {
  it('is whole for each stored outcome, and marks just the attempts that were cut off', async () => {
    const folder = createFolder({ 'functions.mjs': FUNCTIONS });
    const fleet = await startFleet({ functions: `${folder}/functions.mjs`, threads: { min: 1, max: 1 } });
    const ask = (path) => fleet.persist((client) => client.get(path));
    const logOf = async (id) => (await ask(`/process/${id}/logs?pageSize=1000`)).items;
    const start = async (body) => {
      const request = {
        template: await fleet.nodes[0].save(body),
        idempotencyKey: JSON.stringify(body).slice(-150),
      };
      // The reply may be lost with the server.
      void fleet.nodes[0].post('/run', request).catch(() => undefined);
      return () => fleet.persist(async (client) => (await client.post('/run', request)).id);
    };
    const killServerOf = async (flag) => {
      const index = await eventually(() => {
        const found = fleet.nodes.findIndex(({ child }) => `${child.pid}` === readFileSync(flag, 'utf8'));
        expect(found).not.toBe(-1);
        return found;
      });
      await fleet.killAndReplace(index);
    };
    const cancelled = async (id, entries) => {
      await fleet.nodes[0].request('POST', `/process/${id}/cancel`);
      expect((await fleet.nodes[0].ended(id)).status).toBe('cancelled');
      await eventually(async () => {
        const log = await logOf(id);
        expect(log.filter(({ unfinished }) => unfinished)).toEqual([]);
        expect(log.filter(({ cutOff }) => cutOff).map((entry) => [entry.step, textsOf(entry)])).toEqual(
          entries,
        );
      });
    };
    const bystander = await (await start([wait('go'), call('Hang')]))();

    // It prints nothing, and its server dies in its first moment, right after the step before it was stored.
    const silent = await start([
      call('Say', { text: 'done' }),
      call('Hang', { fatal: true, flag: `${folder}/a` }),
    ]);
    await killServerOf(`${folder}/a`);
    await cancelled(await silent(), [['2', []]]);
    expect(textsOf((await logOf(await silent()))[0])).toEqual(['done']);

    // Its function has been quick and quiet so far.
    const talker = await (
      await start([
        each(Array(80).fill(0), [call('Hang')]),
        call('Hang', { text: 'first', flag: `${folder}/b` }),
      ])
    )();
    await eventually(async () => expect((await logOf(talker)).map(textsOf)).toEqual([['first', 'and then']]));
    await killServerOf(`${folder}/b`);
    await cancelled(talker, [['2', ['first', 'and then']]]);

    // The same, but it says nothing and dies at once. On a busy machine the burst may be over by then.
    const last = await start([
      each(Array(30).fill(1), [call('Hang')]),
      call('Hang', { fatal: true, flag: `${folder}/c` }),
    ]);
    await killServerOf(`${folder}/c`);
    await eventually(async () => {
      const { items, cutOffBursts } = await ask(`/process/${await last()}/logs`);
      const marks = [...cutOffBursts, ...items.flatMap(({ cutOff, step }) => (cutOff ? step : []))];
      expect(marks.join()).toMatch(/^(Hang|2|Hang,2)$/);
    });
    await fleet.nodes[0].post(`/process/${await last()}/cancel`);

    const items = Array.from({ length: 150 }, (_, index) => `item ${index}`);
    const busy = await (await start([each(items, [call('Say', { text: '$item' })])]))();
    await eventually(async () => expect((await logOf(busy)).length).toBeGreaterThan(5));
    await fleet.killAndReplace(0);
    expect((await fleet.nodes[0].ended(busy)).status).toBe('succeeded');
    const whole = (await logOf(busy)).filter(({ cutOff, unfinished }) => !cutOff && !unfinished);
    expect(new Set(whole.flatMap(textsOf))).toEqual(new Set(items));

    await fleet.nodes[0].post(`/process/${bystander}/signal`, { name: 'go' });
    expect((await fleet.nodes[0].ended(bystander)).status).toBe('succeeded');
    expect(await ask(`/process/${bystander}/logs`)).toMatchObject({ items: [], cutOffBursts: [] });
  });
});
