import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { repoRoot } from '../../../test/support/project.js';

it('times out, retries, defers and shuts down with only timers and a console, as on HarmonyOS', async () => {
  const exports = {};
  const code = readFileSync(join(repoRoot, 'dist/runtime/index.cjs'), 'utf8');
  const logged = [];
  const console = { error: (_, name, error) => logged.push(`${name} ${error.message}`) };
  runInNewContext(`delete Array.prototype.at; delete Object.hasOwn;\n${code}`, {
    exports,
    setTimeout,
    clearTimeout,
    console,
  });

  const contexts = [];
  const steps = [];
  const slowAtFirst = { onLaunch: (context) => contexts.push(context) === 1 && new Promise(() => {}) };
  const later = { onLaunch: () => steps.push('start'), onShutdown: () => steps.push('stop') };
  const launcher = new exports.FactotumLauncher();
  launcher.register(() => ({
    names: ['Slow', 'Later'],
    tasks: [
      { create: () => slowAtFirst, timeout: 1, retries: 1 },
      { create: async () => later, phase: 'deferred' },
    ],
    requires: [[], [0]],
    follows: [[], []],
  }));
  await launcher.launchAll();
  await launcher.settled();
  await launcher.shutdown();
  expect(contexts.map(({ aborted, signal }) => [aborted, signal])).toEqual([
    [true, undefined],
    [false, undefined],
  ]);
  expect([steps, logged]).toEqual([['start', 'stop'], ['Slow timed out after 1 ms']]);
});
