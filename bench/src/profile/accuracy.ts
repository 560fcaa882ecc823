import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Figure } from '@factotum/viewer/launch/launch';
import { start } from './app.js';
import type { SeededApp } from './seeded-app.js';

const MAX_RUNS = 4;
/** Two runs whose times differ by less than this share were both undisturbed. */
const AGREEMENT = 0.01;
/** The first item is right if it saves this share of what the best one does. */
const NEARLY_BEST = 0.9;

export type Waits = 'timers' | 'sockets';

/** What one report said to fix first, beside what removing things really saves. */
export interface Verdict {
  first: string;
  predicted: Figure;
  measured: number;
  savesMost: boolean;
}

interface ReportJson {
  ranking: { name?: string; ifInstant: Verdict['predicted'] }[];
}

/** Judges the report of an app that has been built in `root`. */
export async function judge(root: string, { costs }: SeededApp, waits: Waits): Promise<Verdict> {
  const server = createServer((socket) => {
    socket.on('data', (delay) => setTimeout(() => socket.end('.'), Number(delay.toString())));
    socket.on('error', () => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { SERVER: waits === 'sockets' ? `${(server.address() as AddressInfo).port}` : '' };
  const timeWithout = async (REMOVED: string): Promise<number> =>
    (await fastestOf(() => start(root, { ...env, REMOVED }))).readyAfter;

  try {
    const { json } = await fastestOf(() => start(root, env, true));
    const [{ name = 'nothing', ifInstant }] = (JSON.parse(json) as ReportJson).ranking;
    const whole = await timeWithout('');
    const measured = whole - (await timeWithout(name));
    const toBeat = measured / NEARLY_BEST;
    let savesMost = true;
    for (const [rival, cost] of costs) {
      // Only what costs more than that can save more.
      if (rival !== name && cost > toBeat && whole - (await timeWithout(rival)) > toBeat) savesMost = false;
    }
    return { first: name, predicted: ifInstant, measured, savesMost };
  } finally {
    server.close();
  }
}

/** A disturbance only ever adds time, so the fastest run is the nearest to the truth. It runs until another confirms it. */
async function fastestOf<Run extends { readyAfter: number }>(run: () => Promise<Run>): Promise<Run> {
  const runs = [await run()];
  do {
    runs.push(await run());
    runs.sort((a, b) => a.readyAfter - b.readyAfter);
  } while (runs.length < MAX_RUNS && runs[1].readyAfter > runs[0].readyAfter * (1 + AGREEMENT));
  return runs[0];
}
