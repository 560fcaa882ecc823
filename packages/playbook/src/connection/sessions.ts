import { MAX_CONNECTED_HOSTS } from '../limits.js';
import { ConnectionError } from './channel.js';
import { Connection } from './connection.js';
import { Logins } from './logins.js';
import type { Session } from './session.js';
import type { Route } from './settings.js';

/** The connections of a run: one for each host and way of logging in, opened when first needed. */
export class Sessions {
  private readonly byHost = new Map<string, { key: string; connection: Connection }[]>();
  private readonly closing = new Set<Promise<void>>();
  private readonly logins = new Logins();
  stopped = false;

  constructor(private readonly localFolder: string) {}

  /** A local connection starts in `localFolder`. */
  open(host: string, route: Route, localFolder = this.localFolder): Connection {
    if (this.stopped) throw new ConnectionError('The run was interrupted', false);
    const opened = this.byHost.get(host) ?? [];
    const key = JSON.stringify(route.ssh ?? localFolder);
    const last = opened.findLast((entry) => entry.key === key)?.connection;
    if (last && !last.keeper.isSpent) return last;
    last?.retire();
    const toSameHost = (): Session[] =>
      (this.byHost.get(host) ?? []).flatMap(({ connection }) => [...connection.sessions]);
    const connection = new Connection(route, localFolder, this.logins, toSameHost);
    const remaining = opened.filter((entry) => !entry.connection.isOver);
    this.byHost.set(host, [...remaining, { key, connection }]);
    return connection;
  }

  /** Says that a host has nothing to do for now. */
  rest(host: string): void {
    if (this.byHost.size > MAX_CONNECTED_HOSTS) this.closeHost(host);
  }

  /** The next task tries again where a login has failed. */
  forgetFailures(host: string): void {
    for (const { connection } of this.byHost.get(host) ?? [])
      if (connection.keeper.ended.aborted) connection.retire();
  }

  closeHost(host: string): void {
    for (const { connection } of this.byHost.get(host) ?? []) {
      const closed: Promise<void> = connection.close().then(() => void this.closing.delete(closed));
      this.closing.add(closed);
    }
    this.byHost.delete(host);
  }

  /** Ends all commands, and waits until every connection is gone. None opens afterwards. */
  async closeAll(): Promise<void> {
    this.stopped = true;
    for (const host of this.byHost.keys()) this.closeHost(host);
    await Promise.all(this.closing);
  }
}
