import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { ConnectionError } from './channel.js';
import { watchBecoming, watchLogin, type Watch } from './login-watch.js';
import { keptSeconds, type Logins } from './logins.js';
import { Session } from './session.js';
import type { Route } from './settings.js';
import { controlPath } from './ssh.js';

const keyOf = ({ become, tempFolder }: Route): string => JSON.stringify([become, tempFolder]);

/**
 * One login to a host, and the sessions that share it. Ansible opens a session for each task. Here a session serves
 * task after task, until a new one would be set up differently, which is checked before each. Where Ansible would
 * log in again, for each task or after a long wait, so does a new connection.
 */
export class Connection {
  /** The first session. The login lasts as long as it does, so it stays even when it gets no more work. */
  readonly keeper: Session;
  readonly sessions = new Set<Session>();
  private readonly current = new Map<string, Session>();
  private readonly keptSeconds: Promise<number> | number;
  private readonly login?: Watch;
  private readonly becomings = new Map<string, Watch>();
  private readonly oneAtATime = pLimit(1);
  private hasServed = false;

  constructor(
    { ssh, tempFolder }: Route,
    private readonly localFolder: string,
    logins: Logins,
    private readonly toSameHost: () => Session[],
  ) {
    const route = { ssh: ssh && { ...ssh, control: { path: controlPath(), isMaster: true } }, tempFolder };
    this.keeper = new Session(route, localFolder, logins, toSameHost);
    this.sessions.add(this.keeper);
    this.current.set(keyOf(route), this.keeper);
    if (ssh) this.login = watchLogin(this.keeper);
    this.keptSeconds = ssh ? keptSeconds(ssh) : Infinity;
  }

  /** Nothing is left of it, not even a failure to remember. */
  get isOver(): boolean {
    return this.keeper.isSpent && [...this.sessions].every((session) => session.ended.aborted);
  }

  /**
   * The session for a task, or none if it needs a new login. If the host cannot be reached, the session says so when
   * it is used.
   */
  sessionFor(route: Route): Promise<Session | undefined> {
    return this.oneAtATime(() => this.choose(route)).catch((error: unknown) => {
      if (!(error instanceof ConnectionError) || this.keeper.isReady) throw error;
      // A login that was lost between two tasks has cost neither of them anything.
      return this.hasServed ? undefined : this.keeper;
    });
  }

  /** No more work comes. Each session closes when its own is done. */
  retire(): void {
    for (const session of this.sessions) session.retire();
  }

  /** Ends all jobs, and waits until they are gone. */
  async close(): Promise<void> {
    await Promise.all([...this.sessions].map((session) => session.close()));
  }

  private async choose(route: Route): Promise<Session | undefined> {
    const key = keyOf(route);
    const seconds = await this.keptSeconds;
    if (this.hasServed && [...this.sessions].every(({ idleSeconds }) => idleSeconds >= seconds)) {
      // The task that it has served may not have taken hold of its session yet.
      await nextTurn();
      return void this.retire();
    }
    await this.keeper.ready(this.keeper.ended);
    if (seconds > 0) await this.dropOutdated(key);
    this.hasServed = true;
    return this.current.get(key) ?? this.open(key, route);
  }

  private async dropOutdated(key: string): Promise<void> {
    const [isNewLogin, isNewBecoming] = await Promise.all([this.login?.(), this.becomings.get(key)?.()]);
    if (isNewLogin && this.hasServed) for (const other of this.current.keys()) this.drop(other);
    if (isNewBecoming || this.current.get(key)?.isSpent) this.drop(key);
  }

  private drop(key: string): void {
    const session = this.current.get(key);
    if (session !== this.keeper) session?.retire();
    this.current.delete(key);
  }

  private async open(key: string, route: Route): Promise<Session> {
    const { keeper } = this;
    await keeper.ready(keeper.ended);
    const session = new Session(
      { ...route, ssh: keeper.sharedTarget },
      this.localFolder,
      undefined,
      this.toSameHost,
    );
    const letGo = keeper.hold();
    this.sessions.add(session);
    session.ended.addEventListener('abort', () => {
      this.sessions.delete(session);
      letGo();
    });
    await session.opened;
    // Only a `become` that works is watched, or each wrong password would count twice against its account.
    if (!session.isReady) this.becomings.delete(key);
    else {
      this.current.set(key, session);
      if (route.become && !this.becomings.has(key) && (await this.keptSeconds) > 0)
        await this.becomings.set(key, watchBecoming(keeper, route.become)).get(key)!();
    }
    return session;
  }
}
