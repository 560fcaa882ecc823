import { fileURLToPath } from 'node:url';
import { analyse, readTrace, reportAsJson } from '@factotum/viewer';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

const APP = `import { FactotumLauncher } from './index.js';
import { recordTrace } from './trace.js';
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const tasks = {
  Db: () => sleep(100),
  Parse: () => sleep(10).then(() => { for (const end = Date.now() + 500; Date.now() < end; ); }),
};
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

/** A script in which Parse waits 10 ms and computes for 500, while Db waits 100. Its value is a promise of the trace. */
export function parseAndDb() {
  const stdin = {
    contents: APP,
    resolveDir: fileURLToPath(new URL('../../../../dist/runtime', import.meta.url)),
  };
  return `${buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text}; traced`;
}

/** A busy machine only adds stalls and waits, so each bound holds on any. */
export function expectParseBlamed(trace) {
  const { tasks } = JSON.parse(reportAsJson(analyse(readTrace(trace, 'trace.json').launch)));
  const [parse, db] = tasks;
  expect(parse.stalled).toBeGreaterThan(495);
  expect(parse.ifInstant.most).toBeGreaterThan(390);
  expect(db.ifInstant.most).toBeLessThan(db.duration - 490);
  expect(db.doubt).toBeGreaterThan(490);
}
