import { FactotumLauncher } from '@factotum/runtime';
import { describe, expect, it } from 'vitest';

/** More than twice the calls that fit on Node's stack. */
const SIZE = 30_000;

/** Each task is made by `create`, and requires the one before it. */
function chain(create, options = {}) {
  const indexes = Array.from({ length: SIZE }, (_, task) => task);
  const launcher = new FactotumLauncher({ onEvent() {} });
  launcher.register(() => ({
    format: 2,
    names: indexes.map(String),
    tasks: indexes.map((task) => ({ create: () => create(task), ...options })),
    requires: indexes.map((task) => (task === 0 ? [] : [task - 1])),
    follows: indexes.map(() => []),
  }));
  return launcher;
}

it('restarts 20,000 independent tasks that all die at once', async () => {
  const deaths = [];
  const indexes = Array.from({ length: 20_000 }, (_, task) => task);
  const launcher = new FactotumLauncher({ onEvent() {} });
  const create = () => ({ onLaunch: ({ fail }) => deaths.push(fail), async onShutdown() {} });
  launcher.register(() => ({
    format: 2,
    names: indexes.map(String),
    tasks: indexes.map(() => ({ create, retries: 1 })),
    requires: indexes.map(() => []),
    follows: indexes.map(() => []),
  }));
  await launcher.launchAll();
  for (const die of deaths.splice(0)) die(new Error('offline'));
  await launcher.settled();
  expect([deaths.length, launcher.status().state]).toEqual([20_000, 'ready']);
});

describe('a chain of 30,000 tasks', () => {
  it('launches synchronously, restarts and shuts down, with no depth that overflows the stack', async () => {
    let opened = 0;
    let closed = 0;
    const launcher = chain(() => ({ onLaunch: () => opened++, onShutdown: () => closed++ }));
    const launched = launcher.launchAll();
    expect(opened).toBe(SIZE);
    await launched;
    await launcher.restart('0');
    expect([opened, closed]).toEqual([2 * SIZE, SIZE]);
    await launcher.shutdown();
    expect(closed).toBe(2 * SIZE);
  });

  it('is pulled in by its last task', async () => {
    let count = 0;
    const launcher = chain(() => ({ onLaunch: async () => ++count }), { phase: 'lazy' });
    expect(await launcher.launch(String(SIZE - 1))).toBe(SIZE);
  });

  it('is skipped when its first task fails', async () => {
    const launcher = chain(() => ({ onLaunch: () => Promise.reject(new Error('boom')) }));
    const error = await launcher.launchAll().catch((thrown) => thrown);
    expect([error.message, error.skipped.length]).toEqual(['0 failed: boom', SIZE - 1]);
  });
});
