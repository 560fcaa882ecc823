import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from './drivers/driver.js';
import { RegisteredSecrets } from './functions/registered-secrets.js';
import { createApp } from './http/app.js';
import { isLinkLocal } from './model/addresses.js';
import { describeError, StartupError } from './model/errors.js';
import { ServerNode } from './node.js';
import { planOldOrigins } from './runs/old-origins.js';
import { resolveSettings, type GivenSettings, type Settings } from './settings.js';
import { ThreadPool } from './threads/thread-pool.js';

export interface Server {
  name: string;
  url: string;
  /** Lets running steps finish for up to `shutdownMs`, and leaves the rest to the next owner. */
  close(): Promise<void>;
}

/** Each driver is loaded only when it is used, since their libraries take a while. */
async function openDriver(settings: Settings, log: (message: string) => void): Promise<Driver> {
  if (settings.redis)
    return (await import('./drivers/redis/redis-driver.js')).openRedis(settings, log, planOldOrigins);
  return (await import('./drivers/sqlite/sqlite-driver.js')).openSqlite(settings, log, planOldOrigins);
}

function urlsOf({ address, port }: AddressInfo): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const hosts = Object.values(everywhere ? networkInterfaces() : {})
    .flatMap((list) => list ?? [])
    .filter((found) => !isLinkLocal(found.address) && (address === '::' || found.family === 'IPv4'))
    .map((found) => found.address);
  return (everywhere ? hosts : [address]).map(
    (host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
  );
}

export async function startServer(
  given: GivenSettings,
  print: (message: string) => void = console.error,
): Promise<Server> {
  const settings = resolveSettings(given);
  let hide = (message: string): string => message;
  const log = (message: string): void => print(hide(message));
  const driver = await openDriver(settings, log);
  const secrets = new RegisteredSecrets(driver.store.programs);
  hide = (message) => secrets.hide(message);
  // A thread's last words may quote a secret that another node has just been given.
  const pool = new ThreadPool(settings, secrets, (message) => secrets.afterRefresh(() => log(message)));
  const node = new ServerNode(settings, driver, pool, secrets, log);
  let open: () => void;
  const app = await createApp(node, new Promise((resolve) => (open = resolve)));

  const release = async (): Promise<void> => {
    await app.close();
    await pool.close();
    // Errors that wait for the secrets go on to their logs, and then notifications to their sockets.
    await secrets.drain();
    await node.performer.close();
    node.notifier.flush();
    await secrets.drain();
    await driver.close();
  };

  try {
    await secrets.refresh();
    await pool.load();
    const [clash] = await driver.store.programs.getServices(pool.functions.map(({ name }) => name));
    if (clash) {
      throw new StartupError(
        `${settings.functions} exports ${clash.name}, which a service has registered. Rename it.`,
      );
    }
    // Resumed steps call services, and those call back, so the port opens first. Requests wait for `open`.
    await app.listen({ host: settings.host, port: settings.port }).catch((error) => {
      const cause = describeError(error);
      throw new StartupError(
        `Cannot listen on ${settings.host}:${settings.port} (${cause}). Try another --port.`,
      );
    });
    node.addresses = (app.addresses() as AddressInfo[]).flatMap(urlsOf);
    await driver.start(node);
  } catch (error) {
    await release();
    throw error instanceof StartupError ? new StartupError(hide(error.message)) : error;
  }
  open!();
  node.schedules.start();

  const close = async (): Promise<void> => {
    pool.slots.pause();
    node.services.pause();
    await Promise.all([node.schedules.stop(), driver.quiesce()]);
    const deadline = Date.now() + settings.shutdownMs;
    while (node.busy > 0 && Date.now() < deadline) await sleep(10);
    await release();
  };
  let closing: Promise<void> | undefined;
  return { name: settings.name, url: node.addresses[0], close: () => (closing ??= close()) };
}
