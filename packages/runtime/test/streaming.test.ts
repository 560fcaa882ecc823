import { describe, expect, it, vi } from 'vitest';
import { createApp, elapse, never, rejection, sleep, useVirtualTime } from './support/app.js';

useVirtualTime();

const streamedApp = (specs, order = Object.keys(specs), options = undefined) =>
  createApp(specs, options, () => [...order]);

describe('streamed loading', () => {
  it('loads in the given order, ahead of need, and starts a ready task before the next load', async () => {
    const loading = (name) => () => void log.push(`load ${name}`);
    const { launcher, log } = streamedApp(
      {
        Db: { ms: 50, loading: loading('Db') },
        Routes: { dependencies: ['Db'], loading: loading('Routes') },
        Log: { loading: loading('Log') },
      },
      ['Db', 'Routes', 'Log'],
    );
    await elapse(launcher.launchAll());
    expect(log.join(', ')).toBe('load Db, start Db, load Routes, load Log, start Log, end Db, start Routes');
  });

  it('loads only what is scheduled, and neither a gated, an overridden nor a skipped task', async () => {
    const specs = {
      No: { shouldLaunch: () => false },
      Skipped: { dependencies: ['No'] },
      Ads: { gate: 'consent' },
      Fake: {},
      Migrate: { dependencies: ['Fake'] },
    };
    const overrides = { Fake: { onLaunch() {} } };
    const whole = streamedApp(specs, undefined, { overrides });
    await elapse(whole.launcher.launchAll());
    const part = streamedApp(specs);
    await elapse(part.launcher.launch('Migrate'));
    expect([whole.loaded, part.loaded]).toEqual([
      ['No', 'Migrate'],
      ['Fake', 'Migrate'],
    ]);
  });

  it('does not charge the load to the timeout, nor let an idle load hold back the next', async () => {
    const { launcher } = streamedApp({
      A: { timeout: 10, loading: () => sleep(100) },
      B: { loading: () => sleep(100) },
    });
    await elapse(launcher.launchAll());
    expect(Date.now()).toBeLessThan(110);
  });

  it('reads small modules side by side, and large ones one at a time', async () => {
    // Loads that read the disk are not taken for idle.
    vi.spyOn(process, 'getActiveResourcesInfo').mockReturnValue(['FSReqPromise']);
    async function mostAtOnce(ms) {
      let [underWay, most] = [0, 0];
      const loading = () => ((most = Math.max(most, ++underWay)), sleep(ms).then(() => underWay--));
      const specs = Object.fromEntries(Array.from({ length: 40 }, (_, task) => [`T${task}`, { loading }]));
      await elapse(streamedApp(specs).launcher.launchAll());
      return most;
    }
    expect(await mostAtOnce(3)).toBeGreaterThan(5);
    expect(await mostAtOnce(20)).toBe(1);
  });

  it("makes a module that does not load its task's failure, under its retries", async () => {
    const loading = vi.fn().mockRejectedValueOnce(new Error('offline'));
    const retried = streamedApp({ A: { retries: 1, loading } });
    expect([await elapse(retried.launcher.launch('A')), retried.loaded]).toEqual(['a', ['A', 'A']]);
    const failed = streamedApp({ A: { loading: () => Promise.reject(new Error('offline')) } });
    expect([(await rejection(failed.launcher.launchAll())).message, failed.loaded]).toEqual([
      'A failed: offline',
      ['A'],
    ]);
  });

  it('names a module that hangs, and shuts down without it', async () => {
    const { launcher } = streamedApp({ A: { loading: never } });
    const launched = launcher.launchAll().catch((error) => error);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(console.warn).toHaveBeenCalledWith('factotum: still waiting for A');
    await launcher.shutdown();
    expect(await launched).toMatchObject({ aborted: true, skipped: ['A'] });
  });
});
