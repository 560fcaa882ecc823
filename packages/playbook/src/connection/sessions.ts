import { ConnectionError } from './channel.js';
import { Session } from './session.js';
import type { Route } from './settings.js';

/** The connections of a run: one for each host and route, opened when first needed. */
export class Sessions {
  private readonly byHost = new Map<string, Map<string, Session>>();
  stopped = false;

  constructor(private readonly localFolder: string) {}

  open(host: string, route: Route): Session {
    if (this.stopped) throw new ConnectionError('The run was interrupted', false);
    const sessions = this.byHost.get(host) ?? new Map<string, Session>();
    const key = JSON.stringify(route);
    let session = sessions.get(key);
    if (!session || session.wasLost) session = new Session(route, this.localFolder);
    this.byHost.set(host, sessions.set(key, session));
    return session;
  }

  async closeHost(host: string): Promise<void> {
    await Promise.all([...(this.byHost.get(host)?.values() ?? [])].map((session) => session.close()));
    this.byHost.delete(host);
  }

  async closeAll(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.byHost.keys()].map((host) => this.closeHost(host)));
  }
}
