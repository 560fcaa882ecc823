import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { median, milliseconds } from '../measure.js';
import { until, type Process } from './client.js';
import type { Programs } from './programs.js';

export const SUSPENDED_HEADER = [
  '100,000 suspended steps',
  'Peak memory',
  'Filled in',
  'Status request',
  'Callback',
];
const SUSPENDED = 100_000;
const CLIENTS = 64;
const PROBES = 100;

/** Fills a server with steps whose service never calls back, and then asks it things. */
export async function measureSuspended(programs: Programs, stepsPerRun: number): Promise<string[]> {
  const callbackIds: string[] = [];
  const service = createServer((request, response) => {
    void json(request).then((body) => {
      callbackIds.push((body as { callbackId: string }).callbackId);
      response.end();
    });
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const server = await programs.server();
  let peak = 0;
  const sample = async (): Promise<void> => {
    peak = Math.max(peak, await server.metric('resident_memory_bytes'));
  };
  const sampler = setInterval(() => void sample(), 250);
  try {
    const url = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;
    await server.call('/register', {
      func: [{ name: 'Wait', template: 'HTTPRequestCall', options: { url } }],
    });
    const template = await server.save(Array<object>(stepsPerRun).fill({ type: 'function', name: 'Wait' }));
    const runs = SUSPENDED / stepsPerRun;
    const ids: string[] = [];
    const started = performance.now();
    let next = 0;
    const submit = async (): Promise<void> => {
      while (next++ < runs) ids.push(await server.start(template));
    };
    await Promise.all(Array.from({ length: CLIENTS }, submit));
    await until(() => callbackIds.length === SUSPENDED);
    const filled = performance.now() - started;

    const probe = async (ask: (index: number) => Promise<unknown>): Promise<string> => {
      const times: number[] = [];
      for (let index = 0; index < PROBES; index++) {
        const asked = performance.now();
        await ask(index);
        times.push(performance.now() - asked);
      }
      return milliseconds(median(times));
    };
    const status = await probe((index) => server.call<Process>(`/process/${ids[index % runs]}`));
    const callback = await probe((index) => server.call('/callback', { id: callbackIds[index] }));
    await sample();
    const shape = `${runs.toLocaleString('en')} processes of ${stepsPerRun.toLocaleString('en')}`;
    return [shape, `${Math.ceil(peak / 1e6)} MB`, `${(filled / 1000).toFixed(1)} s`, status, callback];
  } finally {
    clearInterval(sampler);
    service.close().closeAllConnections();
  }
}
