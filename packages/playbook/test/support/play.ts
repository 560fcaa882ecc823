import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from '../../../../test/support/programs.js';
import { createProject, repoRoot, run } from '../../../../test/support/project.js';
import { startSshd } from './sshd.js';

export const factotumPlay = join(repoRoot, 'packages/playbook/dist/factotum-play.cjs');
/** Facts are gathered only where a test asks, so that it does not matter whether the machine has an Ansible. */
export const plainEnvironment = { ...process.env, NO_COLOR: '1', ANSIBLE_GATHERING: 'explicit' };

/** `{ web1: 'ok=2 changed=1' }`: the counts of the recap that are not zero. */
export function recapOf(stdout) {
  const rows = (stdout.split('PLAY RECAP')[1] ?? '').matchAll(/^(\S+) +: (.*)$/gm);
  return Object.fromEntries(
    [...rows].map(([, host, counts]) => [host, counts.match(/\w+=[1-9]\d*/g).join(' ')]),
  );
}

/** Runs `play.yaml` in a folder, or in a new one with these files. */
export async function play(files, args = [], env = {}) {
  const root = typeof files === 'string' ? files : createProject(files);
  const result = await run(process.execPath, [factotumPlay, 'play.yaml', ...args], {
    cwd: root,
    env: { ...plainEnvironment, ...env },
  });
  return {
    ...result,
    root,
    recap: recapOf(result.stdout),
    read: (name) => readFileSync(join(root, name), 'utf8'),
  };
}

/** Runs with `--json`. `results` has each task's result on its first host, by the task's name. */
export async function playJson(files, args = [], env = {}) {
  const outcome = await play(files, ['--json', ...args], env);
  const report = JSON.parse(outcome.stdout);
  const tasks = report.plays?.flatMap((entry) => entry.tasks) ?? [];
  return {
    ...outcome,
    report,
    results: Object.fromEntries(tasks.map(({ name, hosts }) => [name, Object.values(hosts)[0].result])),
  };
}

/** Starts a run that the test will interfere with. */
export function startPlay(root, args = [], env = {}) {
  const child = spawn(process.execPath, [factotumPlay, 'play.yaml', ...args], {
    cwd: root,
    env: { ...plainEnvironment, ...env },
    detached: true,
  });
  onTestFinished(() => void child.kill());
  const running = { child, stdout: '', exited: once(child, 'close').then(([code]) => code) };
  child.stdout.on('data', (chunk) => (running.stdout += chunk));
  return running;
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 50 });

/** The command lines of all living processes that mention `text`. */
export function processesWith(text) {
  return execFileSync('ps', ['-eww', '-o', 'args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => line.includes(text));
}

/** An sshd for the tests of one suite. `args` make a run use it for every host. */
export function useSshd() {
  const sshd = {};
  let folder;
  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'factotum-sshd-')));
    // The default exchange of keys takes most of a login's time.
    Object.assign(sshd, await startSshd(findProgram('sshd'), folder, ['KexAlgorithms curve25519-sha256']));
    sshd.args = ['--ssh-common-args', `-F ${sshd.config}`];
  });
  afterAll(async () => {
    await sshd.stop?.();
    rmSync(folder, { recursive: true, force: true });
  });
  return sshd;
}
