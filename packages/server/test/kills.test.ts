import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { block, call, eventually } from './support/client.js';
import { createLedger, functions, spawnServer } from './support/servers.js';
import { callBack, startService } from './support/service.js';
import { expectOrder, layers, watchFinished } from './support/workload.js';

const KILLS = Number(process.env.RUNS ?? 12);

it(
  `loses nothing that it acknowledged, through ${KILLS} kills at seeded moments`,
  { timeout: 600_000 },
  async () => {
    const settings = { data: createProject(), functions, threads: { min: 1, max: 1 } };
    const ledger = createLedger();
    const finished = watchFinished(ledger);
    const service = await startService();
    const { body, needs } = layers(ledger.file, 3, 2, { ms: 1 });
    let server = await spawnServer(settings);
    await service.register(server);
    const template = await server.save([
      call('Work', { text: '$text' }, { result: 'result' }),
      block(body, { '2.0': 'last' }, { parallel: true }),
      call('Concat', { left: '$result', right: '$last' }, { return: 'both' }),
    ]);

    const runs = new Map();
    /** For each callback that was acknowledged, how many requests the service had had by the kill after it. */
    const answered = new Map();
    const callAllBack = async () => {
      for (const request of [...service.requests]) {
        if (answered.has(request.callbackId)) continue;
        // Each callback comes once after it was acknowledged, so one that was lost would hang its run.
        expect((await callBack(server, request, request.values.text)).status).toBe(200);
        answered.set(request.callbackId, undefined);
      }
    };
    const untilKilled = async (act) => {
      try {
        while (!server.child.killed) await act().then(() => sleep(3));
      } catch (error) {
        if (!server.child.killed) throw error;
      }
    };

    const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 150 })), KILLS);
    for (const [kill, delay] of delays.entries()) {
      const before = runs.size;
      const working = Promise.all([
        untilKilled(async () => {
          const text = `run ${runs.size}`;
          runs.set(await server.start(template, { text }), text);
          await sleep(10);
        }),
        untilKilled(callAllBack),
        untilKilled(async () => {
          for (const id of [...runs.keys()].slice(-3))
            finished.note(id, (await server.get(`/process/${id}`)).steps);
        }),
      ]);
      // On a busy machine, every kill could otherwise come before the first reply.
      if (kill % 2 === 0) await eventually(() => expect(runs.size).toBeGreaterThan(before));
      await sleep(delay);
      await Promise.all([server.kill('SIGKILL'), working]);
      // Requests that the dead server had already sent arrive while the next one starts, before it can send any.
      const next = spawnServer(settings);
      await sleep(50);
      for (const [id, seen] of answered) answered.set(id, seen ?? service.requests.length);
      server = await next;
    }

    await eventually(async () => {
      await callAllBack();
      for (const status of ['queued', 'running'])
        expect((await server.get(`/processes?status=${status}`)).total).toBe(0);
    });
    expect(runs.size).toBeGreaterThan(5);
    const entries = ledger.entries();
    for (const [id, text] of runs) {
      expect(await server.ended(id)).toMatchObject({ status: 'succeeded', values: { both: `${text}2.0` } });
      expectOrder(entries, id, needs);
      expect(
        new Set(service.requests.map(({ callbackId }) => callbackId).filter((sent) => sent.startsWith(id)))
          .size,
      ).toBe(1);
    }
    finished.expectNoneRepeated();
    expect(service.requests.filter(({ callbackId }, at) => at >= answered.get(callbackId))).toEqual([]);
  },
);
