import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { median, milliseconds, repoRoot, sideBySide } from '../measure.js';
import { buildApp, start, taskSource } from './app.js';

const ROUNDS = 15;
const WAIT_MS = 30;

/** Real libraries, and the folder that has each. The last two are hundreds of ES modules. */
const LIBRARIES = {
  bullmq: 'bench',
  ioredis: 'bench',
  ws: 'bench',
  avvio: 'bench',
  'fast-glob': '.',
  'd3-array': '.',
  'd3-zoom': '.',
};

export const SETUPS: Record<string, { build?: BuildOptions; streamed?: boolean }> = {
  'ES modules': {},
  'ES modules, streamed': { streamed: true },
  'One bundle': { build: { bundle: true, format: 'cjs' } },
};

/** A row of the time until ready: alone, with `recordTrace()`, and under `profile`, both by the app's clock and by the report. */
export async function overheadOf(scratch: string, setup: string): Promise<string[]> {
  const root = join(scratch, setup);
  const files: Record<string, string> = {
    'factotum.config.json': JSON.stringify({ loading: SETUPS[setup].streamed ? 'streamed' : 'static' }),
  };
  Object.keys(LIBRARIES).forEach((library, task) => {
    const body = `await new Promise((done) => setTimeout(done, ${WAIT_MS})); return library;`;
    const dependencies = task === 0 ? [] : [`Task${(task - 1) >> 1}`];
    files[`src/task${task}.ts`] = taskSource(
      `Task${task}`,
      dependencies,
      `import * as library from '${library}';`,
      body,
    );
  });
  const folders = Object.entries(LIBRARIES).map(([name, owner]): [string, string] => [
    name,
    join(repoRoot, owner, 'node_modules', name),
  ]);
  buildApp(root, files, Object.fromEntries(folders), SETUPS[setup].build);

  const reported: number[] = [];
  const { alone, traced, profiled } = await sideBySide(ROUNDS, {
    alone: async () => (await start(root, {})).readyAfter,
    traced: async () => (await start(root, { TRACE: '1' })).readyAfter,
    profiled: async () => {
      const { readyAfter, json } = await start(root, {}, true);
      reported.push((JSON.parse(json) as { readyAfter: number }).readyAfter);
      return readyAfter;
    },
  });
  // Rounded up, so that a miss never reads as a goal met.
  const added = (time: number): string => `${(Math.ceil((time / alone - 1) * 1000) / 10).toFixed(1)}%`;
  return [setup, milliseconds(alone), added(traced), added(profiled), added(median(reported))];
}
