import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe } from 'vitest';
import { describeWith } from '../../../../test/support/programs.js';
import { REDIS, startRedis } from './redis.js';
import { serve } from './servers.js';
import { createFolder } from './concurrent.js';

/** A suite with a Redis. It is given a function that makes the settings of a new, empty cluster. */
export function describeOnRedis(title, suite) {
  describeWith(REDIS, title, () => {
    let redis;
    beforeAll(async () => void (redis = await startRedis()));
    afterAll(() => redis.remove());
    suite(
      () => ({ redis: redis.url, prefix: randomUUID() }),
      () => redis,
    );
  });
}

/**
 * The conformance suite: runs once on each driver. `start(settings)` gives a server on a new store, whose
 * `restart(changes)` closes it and gives another on the same store.
 */
export function describeDrivers(title, suite) {
  const starter = (newStore) => {
    const open = async (settings) => {
      const server = await serve(settings);
      const restart = (changes) => server.close().then(() => open({ ...settings, ...changes }));
      return { ...server, restart };
    };
    return (settings) => open({ ...newStore(), ...settings });
  };
  // One driver after the other, since all servers share this thread, and SQLite's work would hold up Redis's answers.
  describe(title, () => {
    describe.concurrent('on SQLite', () => suite(starter(() => ({ data: createFolder() }))));
  });
  describe.concurrent(title, () => {
    describeOnRedis('on Redis', (newCluster) => suite(starter(newCluster)));
  });
}
