import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { succeed } from '../../../test/support/project.js';
import { call, eventually } from './support/client.js';
import { createFolder } from './support/concurrent.js';
import { describeFleets } from './support/restarts.js';
import { createLedger } from './support/servers.js';
import { startService } from './support/service.js';

const functions = join(import.meta.dirname, 'support/mixed-functions.js');
const FAULTS = ['kill', 'full', 'kill', 'kill'];
const RUNS_PER_FAULT = 5;
const MANNERS = ['prompt', 'twice', 'error, resent', 'late error', 'late success'];

const linesOf = (file) => readFileSync(file, 'utf8').trim().split('\n');

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Leaves the store 60 kB, or for Redis nothing. Gives a function that makes room again. */
async function fill({ redis, nodes: [{ child }], settings }) {
  const limit = redis
    ? (size) => redis.command('CONFIG', 'SET', 'maxmemory', size ? '1' : '0')
    : (size) => succeed('prlimit', ['--pid', String(child.pid), `--fsize=${size ?? 'unlimited'}:`]);
  await limit(redis ? 1 : statSync(join(settings.data, 'factotum.db-wal')).size + 60_000);
  return () => limit();
}

describeFleets(
  'under a mix of faults',
  (startFleet) => {
    it(
      'loses no run, drops no result, repeats nothing without bound and leaves no process',
      { timeout: 600_000 },
      async () => {
        const fleet = await startFleet({ functions, threads: { min: 1, max: 3 } });
        const folder = createFolder();
        const ledger = createLedger();

        // Each success is sent only until it is acknowledged, so one that was dropped would fail its run.
        const accepted = new Set();
        const sending = [];
        const service = await startService(({ callbackId, attempt, values: { text } }) => {
          const manner = text.split(': ')[0];
          const first = service.requests.find(({ values }) => values.text === text).callbackId;
          const send = (id, body) => fleet.persist((client) => client.post('/callback', { id, ...body }));
          const success = { output: [{ name: 'result', value: text }] };
          const reply = async () => {
            if (attempt === 1 && manner === 'error, resent') return send(callbackId, { error: 'busy' });
            if (attempt === 1 && manner.startsWith('late')) return;
            if (manner.includes('error')) await send(first, { error: 'busy' });
            if (accepted.has(text)) return;
            accepted.add(text);
            await send(manner === 'late success' ? first : callbackId, success);
            if (manner === 'twice')
              await send(callbackId, { error: 'crossed' }).then(() => send(callbackId, success));
          };
          sending.push(reply());
        });
        await service.register(fleet.nodes[0]);

        const plans = fc.record({
          manner: fc.constantFrom(...MANNERS),
          then: fc.constantFrom('return', 'throw', 'block', 'crash'),
        });
        const runs = fc.sample(fc.noBias(plans), FAULTS.length * RUNS_PER_FAULT);
        for (const [index, run] of runs.entries()) {
          const timeout = run.manner.startsWith('late') ? 1500 : undefined;
          run.text = `${run.manner}: ${index}`;
          run.template = await fleet.nodes[0].save([
            call('Record', { file: ledger.file, label: index, ms: 50 }),
            call('Text', { length: 100_000 }, { return: 'large' }),
            call(
              'Work',
              { text: run.text },
              { result: 'result' },
              { timeout, retries: timeout ? 100 : 1, retryDelay: 0 },
            ),
            call(
              'Riot',
              { folder, then: run.then },
              {},
              { timeout: run.then === 'block' ? 700 : undefined, retries: 1, retryDelay: 0 },
            ),
          ]);
        }

        const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 600 })), FAULTS.length);
        for (const [round, fault] of FAULTS.entries()) {
          for (const run of runs.slice(round * RUNS_PER_FAULT, (round + 1) * RUNS_PER_FAULT)) {
            const request = { template: run.template, idempotencyKey: run.text };
            run.id = (await fleet.persist((client) => client.post('/run', request))).id;
          }
          const makeRoom = fault === 'full' ? await fill(fleet) : undefined;
          await pause(delays[round] + (makeRoom ? 1500 : 0));
          await (makeRoom ? makeRoom() : fleet.killAndReplace(round));
        }

        const [server] = fleet.nodes;
        const mostStarts = 2 + FAULTS.length;
        for (const [index, { id, text, then }] of runs.entries()) {
          const { status, error, values } = await server.ended(id);
          expect([status, error?.step], error?.cause).toEqual(
            then === 'return' ? ['succeeded', undefined] : ['failed', '4'],
          );
          expect([values.result, values.large.length]).toEqual([text, 100_000]);
          expect(ledger.labels().filter((label) => label === index).length).toBeLessThanOrEqual(mostStarts);
          expect(
            linesOf(join(folder, 'starts')).filter((line) => line.startsWith(id)).length,
          ).toBeLessThanOrEqual(mostStarts);
        }
        expect((await server.get('/processes')).total).toBe(runs.length);
        await Promise.all(sending);
        await Promise.all(fleet.nodes.map((node) => node.kill('SIGKILL')));
        const families = readdirSync(folder).filter((name) => name.endsWith('.json'));
        const pids = families.flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
        expect(pids.length).toBeGreaterThan(runs.length);
        await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
      },
    );

    it(
      'fails a step that keeps killing the server, and not the one beside it',
      { timeout: 600_000 },
      async () => {
        const fleet = await startFleet({ functions, threads: { min: 2, max: 2 } });
        const folder = createFolder();
        const { file, gate, labels } = createLedger();
        const [first] = fleet.nodes;
        const innocent = await first.start(
          await first.save([call('Record', { file, gate, label: 'innocent' })]),
        );
        await eventually(() => expect(labels()).toHaveLength(1));
        const template = await first.save([call('EndServer', { folder }, {}, { retries: 5 })]);
        const { id } = await fleet.persist((client) =>
          client.post('/run', { template, idempotencyKey: 'once' }),
        );

        let process;
        for (let deaths = 0; !process?.endedAt; await pause(50)) {
          const dead = fleet.nodes.findIndex(({ child }) => child.signalCode);
          // By then the innocent step may have the suspects' one place, which it must give up for the test to go on.
          if (dead >= 0 && ++deaths === 3) writeFileSync(gate, '');
          if (dead >= 0) await fleet.killAndReplace(dead).catch(() => deaths++);
          process = await fleet.nodes[0].get(`/process/${id}`).catch(() => undefined);
        }
        expect(process.error.cause).toContain('the server died again and again');
        expect(linesOf(join(folder, 'starts')).length).toBeLessThanOrEqual(6);
        expect((await fleet.nodes[0].ended(innocent)).status).toBe('succeeded');
        expect((await fleet.nodes[0].get('/alarms')).items).toMatchObject([{ processId: id }]);
      },
    );
  },
  ['prlimit'],
);
