import { setTimeout as sleep } from 'node:timers/promises';
import { median, milliseconds, type Table } from '../measure.js';
import { until, type Client, type Process } from './client.js';
import { FUNCTIONS, type Programs } from './programs.js';

const THREADS = 2;
const STEP_MS = 20;
const LOAD = 1.3;
const SECONDS = 5;
const MAX_WAIT_MS = 250;
const NEVER_MS = 3_600_000;
/** By priority from 1. */
const URGENCIES = [
  { operatorLevel: 0 },
  { operatorLevel: 1 },
  { operatorLevel: 2 },
  { operatorLevel: 1, emergency: true },
  { operatorLevel: 2, emergency: true },
];

/** How long each step waited for a thread, by its priority. */
async function waitsOf(server: Client, template: number, maxWaitMs: number): Promise<number[][]> {
  const gap = STEP_MS / THREADS / LOAD;
  const arrivals = await Promise.all(
    Array.from({ length: (SECONDS * 1000) / gap }, async (_, index) => {
      const level = index % URGENCIES.length;
      await sleep(index * gap);
      const at = Date.now();
      return { level, at, id: await server.start(template, { ...URGENCIES[level], maxWaitMs }) };
    }),
  );
  await until(async () => (await server.call<{ load: { runs: number } }[]>('/nodes'))[0].load.runs === 0);
  const waits = URGENCIES.map((): number[] => []);
  for (const { level, at, id } of arrivals) {
    waits[level].push((await server.call<Process>(`/process/${id}`)).steps[0].startedAt - at);
  }
  return waits;
}

export async function measureOverload(programs: Programs): Promise<Table> {
  const server = await programs.server({ functions: FUNCTIONS, threads: { min: THREADS, max: THREADS } });
  const template = await server.save([
    { type: 'function', name: 'Sleep', inputs: [{ name: 'ms', value: STEP_MS }] },
  ]);
  const aged = await waitsOf(server, template, MAX_WAIT_MS);
  const strict = await waitsOf(server, template, NEVER_MS);
  const cells = (waits: number[]): string[] => [median(waits), Math.max(...waits)].map(milliseconds);
  return [
    ['Priority', 'With aging: median wait', 'Longest', 'Single priority queue: median wait', 'Longest'],
    ...aged.map((waits, level) => [String(level + 1), ...cells(waits), ...cells(strict[level])]).reverse(),
  ];
}
