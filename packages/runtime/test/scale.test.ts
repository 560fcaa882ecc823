import { FactotumLauncher } from '@factotum/runtime';
import { describe, expect, it } from 'vitest';

const SIZE = 100_000;

function chain(entry, first = entry) {
  const indexes = Array.from({ length: SIZE }, (_, task) => task);
  const launcher = new FactotumLauncher({ onEvent() {} });
  launcher.register(() => ({
    names: indexes.map(String),
    tasks: indexes.map((task) => (task === 0 ? first : entry)),
    requires: indexes.map((task) => (task === 0 ? [] : [task - 1])),
    follows: indexes.map(() => []),
  }));
  return launcher;
}

describe('a chain of 100,000 tasks', () => {
  it('launches synchronously and shuts down, with no depth that overflows the stack', async () => {
    let open = 0;
    const launcher = chain(
      class {
        onLaunch = () => open++;
        onShutdown = () => open--;
      },
    );
    const launched = launcher.launchAll();
    expect(open).toBe(SIZE);
    await launched;
    await launcher.shutdown();
    expect(open).toBe(0);
  });

  it('is pulled in by its last task', async () => {
    let count = 0;
    const launcher = chain({ phase: 'lazy', create: () => ({ onLaunch: async () => ++count }) });
    expect(await launcher.launch(String(SIZE - 1))).toBe(SIZE);
  });

  it('is skipped when its first task fails', async () => {
    const launcher = chain(class {}, {
      create: () => ({ onLaunch: () => Promise.reject(new Error('boom')) }),
    });
    const error = await launcher.launchAll().catch((thrown) => thrown);
    expect([error.message, error.skipped.length]).toEqual(['0 failed: boom', SIZE - 1]);
  });
});
