import { fileURLToPath } from 'node:url';
import { analyse, readTrace, reportAsJson } from '@factotum/viewer';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

/** The bodies of the two tasks, which may call `sleep(ms)` and `compute(ms)`. */
const TIMERS = { parse: 'await sleep(10); compute(500);', db: 'await sleep(100);' };

const appOf = ({ parse, db }) => `import { FactotumLauncher } from './index.js';
import { recordTrace } from './trace.js';
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const compute = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
const tasks = { async Parse() { ${parse} }, async Db() { ${db} } };
const trace = recordTrace();
const launcher = new FactotumLauncher({ onEvent: trace.onEvent });
launcher.register(() => ({
  format: 2,
  names: ['Parse', 'Db'],
  tasks: [tasks.Parse, tasks.Db].map((onLaunch) => ({ create: () => ({ onLaunch }) })),
  requires: [[], []],
  follows: [[], []],
}));
globalThis.traced = launcher.launchAll().then(() => JSON.stringify(trace));`;

/** A script in which, by default, Parse waits 10 ms and computes for 500, while Db waits 100. Its value is a promise of the trace. */
export function parseAndDb(bodies = TIMERS) {
  const stdin = {
    contents: appOf(bodies),
    resolveDir: fileURLToPath(new URL('../../../../dist/runtime', import.meta.url)),
  };
  return `${buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text}; traced`;
}

export const tasksOf = (trace) =>
  JSON.parse(reportAsJson(analyse(readTrace(trace, 'trace.json').launch))).tasks;

/** A busy machine only adds stalls and waits, so each bound holds on any. */
export function expectParseBlamed(trace) {
  const [parse, db] = tasksOf(trace);
  expect(parse.stalled).toBeGreaterThan(495);
  expect(parse.ifInstant.most).toBeGreaterThan(390);
  expect(db.stalled).toBeLessThan(db.duration - 490);
  expect(db.ifInstant.least).toBeLessThan(db.duration - 490);
  expect(db.doubt).toBeGreaterThan(490);
}
