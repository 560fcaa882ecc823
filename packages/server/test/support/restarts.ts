import { describe } from 'vitest';
import { describeWith } from '../../../../test/support/programs.js';
import { clientOf, eventually } from './client.js';
import { createFolder, onTestFinished } from './concurrent.js';
import { REDIS, startRedis } from './redis.js';
import { spawnServer } from './servers.js';

/** Servers that are processes of their own, on one store. */
async function startFleet(size, settings, redis?) {
  const nodes = await Promise.all(Array.from({ length: size }, () => spawnServer(settings)));
  let turn = 0;
  return {
    nodes,
    redis,
    settings,
    async killAndReplace(index) {
      await nodes[index % size].kill('SIGKILL');
      nodes[index % size] = await spawnServer(settings);
    },
    /** Tries each node in turn, as a client behind a balancer would, until one acknowledges. */
    persist: (act) => eventually(() => act(clientOf(nodes[turn++ % size].url))),
  };
}

/** Runs a suite on one server with SQLite, and on a cluster of two. */
export function describeFleets(title, suite, programs = []) {
  const where = programs.length > 0 ? (name, body) => describeWith(programs, name, body) : describe;
  describe.concurrent(title, () => {
    where('on SQLite', () => suite((settings) => startFleet(1, { data: createFolder(), ...settings })));
    describeWith(REDIS, 'on Redis', () =>
      suite(async (settings) => {
        const redis = await startRedis();
        onTestFinished(redis.remove);
        return startFleet(2, { redis: redis.url, leaseMs: 1500, ...settings }, redis);
      }),
    );
  });
}
