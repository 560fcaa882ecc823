// The local functions of the tests' servers.
import { appendFileSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';

export const Double = {
  desc: 'Twice a number',
  inputs: { value: 'number' },
  outputs: { return: 'number' },
  exposed: true,
  run: ({ value }) => value * 2,
};

export const Split = {
  inputs: { text: 'string' },
  outputs: { head: 'string', tail: 'string' },
  run: ({ text }) => ({ head: text[0], tail: text.slice(1) }),
};

export const Where = { inputs: {}, exposed: true, run: (_, { node }) => node };
export const Refuse = { inputs: {}, exposed: true, run: () => Promise.reject(new Error('not today')) };
export const Sleep = { inputs: { ms: 'number' }, exposed: true, run: ({ ms }) => sleep(ms, threadId) };

/** Notes its start and its end in a ledger. In between it waits `ms`, and until the file `gate` exists. */
export async function Record({ file, label, ms, gate }, context) {
  const note = (event) => appendFileSync(file, `${JSON.stringify({ event, label, ...context })}\n`);
  note('start');
  if (ms) await sleep(ms);
  while (gate && !existsSync(gate)) await sleep(10);
  note('end');
  return label;
}

export const Echo = ({ value }) => value;
export const Text = ({ length }) => 'x'.repeat(length);

export function Flaky({ failures }, { attempt }) {
  if (attempt <= failures) throw new Error(`attempt ${attempt} went wrong`);
  return attempt;
}

const MISDEEDS = {
  throw() {
    throw new Error('boom');
  },
  throwNothing: () => Promise.reject(),
  throwInTimer: () => new Promise(() => setTimeout(MISDEEDS.throw)),
  throwAfterwards: () => void setTimeout(MISDEEDS.throw, 100),
  exit: () => process.exit(3),
  exitAfterwards: () => void setTimeout(MISDEEDS.exit, 100),
  spin() {
    for (;;);
  },
  hoard() {
    for (const hoard = []; ;) hoard.push(new Array(100_000).fill(hoard.length));
  },
  returnMap: () => new Map(),
  returnCycle() {
    const cycle = {};
    return Object.assign(cycle, { cycle });
  },
};

export const Misbehave = ({ how }) => MISDEEDS[how]();
