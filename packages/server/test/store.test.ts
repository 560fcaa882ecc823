import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { succeed } from '../../../test/support/project.js';
import { call, eventually } from './support/client.js';
import { createFolder } from './support/concurrent.js';
import { createLedger, functions, serve, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';

const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name)).toString('hex')]);

describe('the data folder', () => {
  it.concurrent('is for one server at a time, and free again when that one is killed', async () => {
    const data = join(createFolder(), 'new', '数据 [1]?');
    const first = await spawnServer({ data });
    const template = await first.save([]);
    await expect(spawnServer({ data })).rejects.toThrow(`Another server is using ${data}`);
    await first.ended(await first.start(template));
    await first.kill('SIGKILL');
    expect((await (await serve({ data })).get('/processes')).total).toBe(1);
    await expect(serve({ data })).rejects.toThrow('Another server is using');
    expect(statSync(data).mode & 0o077).toBe(0);
  });

  it.concurrent('has files that only the user can read, though anyone may enter it', async () => {
    const data = createFolder();
    chmodSync(data, 0o755);
    await (await serve({ data })).save([]);
    const modes = readdirSync(data).map((name) => statSync(join(data, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600]);
  });

  it.concurrent('is refused untouched when its format is newer, or when it is no store', async () => {
    const { data, close } = await serve();
    await close();
    const file = join(data, 'factotum.db');
    const newer = readFileSync(file);
    // SQLite keeps `user_version` here.
    newer.writeUInt32BE(3, 60);
    for (const [bytes, words] of [
      [newer, 'has format 3, and this release reads up to 2'],
      ['some other file '.repeat(100), 'cannot be opened: file is not a database'],
    ]) {
      writeFileSync(file, bytes);
      const before = contentsOf(data);
      await expect(spawnServer({ data })).rejects.toThrow(words);
      expect(contentsOf(data)).toEqual(before);
    }
  });
});

describeWith(['prlimit'], 'a failing write', () => {
  it.concurrent('keeps a result that does not fit, says so, and lets smaller work go on', async () => {
    const data = createFolder();
    const server = await spawnServer({ data, functions });
    const limitFiles = (size) => succeed('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
    const { file, labels } = createLedger();
    const large = await server.save([
      call('Text', { length: 900_000 }, { return: 'text' }),
      call('Record', { file, label: 'next' }),
    ]);
    const small = await server.save([call('Double', { value: 1 })]);
    await limitFiles(statSync(join(data, 'factotum.db-wal')).size + 500_000);
    const id = await server.start(large);
    await eventually(async () =>
      expect((await server.get('/alarms')).items).toMatchObject([{ processId: id, step: '1' }]),
    );
    expect((await server.ended(await server.start(small))).status).toBe('succeeded');
    expect(labels()).toEqual([]);
    await limitFiles('unlimited');
    expect(await server.ended(id)).toMatchObject({
      status: 'succeeded',
      steps: [{ attempt: 1 }, { attempt: 1 }],
    });
  });

  it.concurrent(
    'acknowledges nothing, starts nothing, and keeps its results until writes work again',
    async () => {
      const server = await spawnServer({ data: createFolder(), functions });
      // The store's log is past this size, while the ledger stays below it.
      const limitFiles = (size) =>
        succeed('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
      const service = await startService();
      await service.register(server);
      const { file, gate, labels } = createLedger();
      const waiting = await server.start(
        await server.save([call('Work', { text: '' }, { result: 'result' })]),
      );
      const steps = [{ label: 'stored' }, { label: 'in flight', gate }, { label: 'next' }];
      const template = await server.save(steps.map((step) => call('Record', { file, ...step })));
      const running = await server.start(template);
      await server.suspended(waiting);
      await server.until(running, (process) => process.steps[1].status === 'running');

      await limitFiles(16_384);
      writeFileSync(gate, '');
      await eventually(() => expect(server.log()).toContain('The store could not be written'));
      const refusal = { status: 503, reason: expect.stringContaining('The store could not be written') };
      expect(await server.request('POST', '/program/instance', { id: template })).toMatchObject(refusal);
      expect(await callBack(server, service.requests[0], 'lost')).toMatchObject(refusal);
      expect((await server.get('/processes')).total).toBe(2);
      expect((await server.get('/ping')).problem).toContain('The store could not be written');
      // Long enough for the server to have tried again.
      await sleep(1200);
      expect(labels()).toEqual(['stored', 'in flight']);

      await limitFiles('unlimited');
      expect((await callBack(server, service.requests[0], 'kept')).status).toBe(200);
      expect((await server.ended(waiting)).values.result).toBe('kept');
      expect((await server.ended(running)).status).toBe('succeeded');
      expect(labels()).toEqual(['stored', 'in flight', 'next']);
      await eventually(async () => expect((await server.get('/ping')).problem).toBeUndefined());
      expect((await server.get('/alarms')).items[0].message).toContain('step 2 (Record) waits for room');
    },
  );
});
