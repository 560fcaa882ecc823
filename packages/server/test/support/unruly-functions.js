// Local functions that try the isolation of threads.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';

export const Block = () => execFileSync('sleep', ['600']);
const crash = () => process.kill(process.pid, 'SIGKILL');

const ENDINGS = {
  return: () => null,
  throw: () => Promise.reject(new Error('gave up')),
  block: Block,
  crash,
};

/** Starts children, of which one has no environment and one leaves the group, and lists the family in `file`. */
export function Fork({ file, then }) {
  const kinds = [{}, { env: { PATH: process.env.PATH } }, { detached: process.platform === 'linux' }];
  const children = kinds.map((options) => spawn('sleep', ['600'], { stdio: 'inherit', ...options }).pid);
  writeFileSync(`${file}.new`, JSON.stringify([process.pid, ...children]));
  renameSync(`${file}.new`, file);
  return ENDINGS[then]();
}

export const HeapLimit = () => getHeapStatistics().heap_size_limit / 2 ** 20;

export function Grow() {
  for (const numbers = []; ;) numbers.push(numbers.length);
}

export function Wander() {
  const found = process.cwd();
  process.chdir(tmpdir());
  return [process.pid, found];
}

export function Wrap() {
  const cause = new TypeError('connection refused', { cause: 'code 7' });
  throw Object.assign(new Error('fetch failed', { cause }), { headers: { authorization: 'secret' } });
}

let talking = false;

export function LeaveChatter() {
  const timer = setInterval(() => {
    if (!talking) return;
    console.log('chatter');
    clearInterval(timer);
    talking = false;
  }, 1);
}

export async function Talk() {
  console.log('one', { a: 1 });
  console.error('two\u2028二');
  execFileSync('echo', ['from a child'], { stdio: 'inherit' });
  for (talking = true; talking;) await sleep(1);
  process.stdout.write('no end');
}

/** Leaves behind what prints once `gate` exists, and then makes `done`. */
export function LeaveWriter({ kind, gate, done }) {
  const script = `until [ -e "${gate}" ]; do sleep 0.01; done >/dev/null 2>&1; echo stray; exec >&- 2>&-; : >"${done}"`;
  if (kind === 'child') return void spawn('sh', ['-c', script], { stdio: 'inherit' });
  if (kind === 'grandchild') return void execFileSync('sh', ['-c', `(${script}) &`], { stdio: 'inherit' });
  const timer = setInterval(() => {
    if (!existsSync(gate)) return;
    clearInterval(timer);
    if (kind === 'timer') writeSync(1, 'stray\n');
    else execFileSync('echo', ['stray'], { stdio: 'inherit' });
    writeFileSync(done, '');
  }, 1);
}

export async function AwaitWriter({ gate, done }) {
  console.log('own');
  writeFileSync(gate, '');
  while (!existsSync(done)) await sleep(1);
}

export const Echo = () => void execFileSync('echo', ['own'], { stdio: 'inherit' });

export function Flood({ lines }) {
  for (let line = 1; line <= lines; line++) console.log(`line ${line}`);
  console.log('x'.repeat(200_000));
  crash();
}

export const Say = ({ text }) => console.log(text);
