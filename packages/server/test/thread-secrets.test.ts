import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createProject, writeFiles } from '../../../test/support/project.js';
import { RegisteredSecrets } from '../src/functions/registered-secrets.js';
import { resolveSettings } from '../src/settings.js';
import { describeThrown } from '../src/threads/inside/thrown.js';
import { ThreadPool } from '../src/threads/thread-pool.js';
import { eventually } from './support/client.js';

/** One thread, while `k3y-of-mine` is registered. */
async function openPool(topLevel = '') {
  const folder = createProject();
  writeFiles(folder, { 'functions.mjs': `${topLevel}\nexport const Say = ({ text }) => console.log(text);` });
  const store = {
    getServices: async () => [{ headers: { 'x-api-key': 'k3y-of-mine' } }],
    getServicesVersion: async () => '1',
  };
  const registered = new RegisteredSecrets(store);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const settings = resolveSettings({ functions: join(folder, 'functions.mjs'), threads: { min: 1, max: 1 } });
  const pool = new ThreadPool(settings, registered, () => undefined);
  onTestFinished(() => pool.close());
  await registered.refresh();
  await pool.load();
  const request = { id: 'a', attempt: 1, function: 'Say', outputs: [] };
  const say = (text, secrets?, timeout = 60_000) =>
    new Promise((ended) =>
      pool.submit(
        { ...request, priority: 1, maxWaitMs: 60_000, inputs: { text }, secrets, timeout },
        { ended },
      ),
    );
  return { say, store, printed: () => write.mock.calls.join('') };
}

it('prints the unfinished line of a module once it has loaded', async () => {
  const { printed } = await openPool(`process.stdout.write('Connecting with k3y-of-mine…');`);
  await eventually(() => expect(printed()).toBe('Connecting with [hidden]…'));
});

it("hides an earlier run's secrets that are short or still registered, and forgets replaced ones", async () => {
  const { say } = await openPool();
  await say('', ['prod', 'k3y-of-mine', 'replaced-k3y']);
  const { log } = await say('prod k3y-of-mine replaced-k3y of-this-run', ['of-this-run']);
  expect(log.lines[0].text).toBe('[hidden] [hidden] replaced-k3y [hidden]');
});

it('keeps an error that waits past its timeout for the store to tell the secrets', async () => {
  const { say, store } = await openPool('console.log = (text) => { throw new Error(text); };');
  await say('to warm it up');
  store.getServicesVersion = () => pause(2500, '1');
  expect((await say('refused k3y-of-mine', undefined, 2000)).error).toBe('refused [hidden]');
});

it('cuts a long error before a key that only the server knows, and not through it', () => {
  for (const before of [1992, 3985]) {
    const { error, stack } = describeThrown(new Error(`${'x'.repeat(before)} k3y-of-mine and more`));
    expect(`${error} ${stack}`).not.toMatch(/k3y(?!-of-mine)/);
    expect(error.length).toBeGreaterThan(1990);
  }
});
