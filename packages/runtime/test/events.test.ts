import { format } from 'node:util';
import { expect, it, vi } from 'vitest';
import { createApp, elapse, rejection, throwing, useVirtualTime } from './support/app.js';

useVirtualTime();

const boom = new Error('boom');
const printed = (method) => method.mock.calls.map((parts) => format(...parts));

it('tells the listener of each step as it happens', async () => {
  const events = [];
  const { launcher } = createApp(
    {
      A: { ms: 5, onShutdown: throwing(boom) },
      B: { dependencies: ['A'], critical: false, retries: 1, retryDelay: 2, onLaunch: throwing(boom) },
      C: { dependencies: ['B'], critical: false },
    },
    { onEvent: (event) => events.push({ ...event, at: Date.now() }) },
  );
  await elapse(launcher.launchAll());
  await rejection(launcher.shutdown());
  expect(events[0].plan).toMatchObject({
    names: ['A', 'B', 'C'],
    requires: [[], [0], [1]],
    follows: [[], [], []],
  });
  const words = ({ at, type, name, attempt, error }) =>
    [at, type, name, attempt, error?.message].filter((word) => word !== undefined);
  expect(events.map((event) => words(event).join(' '))).toEqual([
    '0 plan',
    '0 start A 1',
    '0 loaded A 1',
    '0 returned A 1',
    '5 finish A 1',
    '5 start B 1',
    '5 loaded B 1',
    '5 retry B 1 boom',
    '7 start B 2',
    '7 loaded B 2',
    '7 fail B 2 boom',
    '7 skip C',
    '7 stopping A',
    '7 stopped A boom',
  ]);
  expect(console.error).not.toHaveBeenCalled();
});

it('goes on when the listener throws, and says so', async () => {
  const { launcher, log } = createApp({ A: {}, B: { dependencies: ['A'] } }, { onEvent: throwing(boom) });
  await launcher.launchAll();
  expect(log).toEqual(['start A', 'start B']);
  expect(printed(console.error)[0]).toContain('factotum: onEvent failed: Error: boom');
});

it('prints each failure when there is no listener, whatever the name', async () => {
  const { launcher } = createApp({ '100%s': { critical: false, onLaunch: throwing(boom) } });
  await launcher.launchAll();
  expect(printed(console.error)).toEqual([expect.stringContaining('factotum: 100%s failed: Error: boom')]);
});

it('names the running tasks when a launch is still waiting after 10 s', async () => {
  const { launcher } = createApp({
    A: { ms: 15_000 },
    B: { ms: 12_000 },
    Done: { ms: 1 },
    Next: { dependencies: ['A'] },
  });
  const settled = Promise.all([launcher.launchAll(), launcher.settled()]);
  await vi.advanceTimersByTimeAsync(9999);
  expect(console.warn).not.toHaveBeenCalled();
  await elapse(settled);
  expect(printed(console.warn)).toEqual(['factotum: still waiting for A, B']);
});

it('warns of a deferred task that nobody waits for', async () => {
  const { launcher } = createApp({ Later: { phase: 'deferred', ms: 15_000 } });
  await launcher.launchAll();
  await vi.runAllTimersAsync();
  expect(printed(console.warn)).toEqual(['factotum: still waiting for Later']);
});
