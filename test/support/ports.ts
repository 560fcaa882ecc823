import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A loopback port on which nothing listens, for a program that cannot choose one itself. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
