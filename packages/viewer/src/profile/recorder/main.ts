// `factotum-gen profile` has Node require this file before anything else, in every process that its command starts.
import { existsSync } from 'node:fs';
import type { FactotumLauncher } from '@factotum/runtime';
import { FOLDER_VARIABLE } from '../journal.js';
import { offTheClock } from './clock.js';
import { Recording } from './recording.js';

/** A worker thread inherits this, and so knows that its process is recorded. Asking `node:worker_threads` costs up to 10 ms. */
const RECORDED_VARIABLE = 'FACTOTUM_PROFILE_PID';

const folder = process.env[FOLDER_VARIABLE];
if (folder !== undefined && existsSync(folder) && process.env[RECORDED_VARIABLE] !== `${process.pid}`) {
  const nodeParent = Number(process.env[RECORDED_VARIABLE]) || undefined;
  process.env[RECORDED_VARIABLE] = `${process.pid}`;
  const recording = offTheClock(() => new Recording(folder, nodeParent));
  Object.assign(globalThis, {
    [Symbol.for('factotum.observe')]: (launcher: FactotumLauncher) => recording.observe(launcher),
  });
}
