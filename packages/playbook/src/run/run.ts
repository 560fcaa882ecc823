import { setMaxListeners } from 'node:events';
import { printable } from '@factotum/graph/format';
import { Sessions, type Route, type Session } from '../connection/index.js';
import { labelOf, type Host } from '../inventory/inventory.js';
import type { Task } from '../playbook/model.js';
import type { Playbook, Project } from '../playbook/project.js';
import type { Prompter } from '../prompter.js';
import type { Secrets } from '../secrets/secrets.js';
import { Forks } from './forks.js';
import type { Observer, Step } from './observer.js';
import { Recap } from './recap.js';
import { disclosed, type Outcome } from './result.js';

export interface RunSettings {
  forks: number;
  verbosity: number;
  prompter: Prompter;
  observers: Observer[];
}

/** What lasts from play to play: the connections, the counts, and which hosts are out. */
export class Run {
  readonly recap = new Recap();
  readonly failed = new Set<Host>();
  readonly unreachable = new Set<Host>();
  readonly project: Project;
  readonly secrets: Secrets;
  readonly sessions: Sessions;
  readonly forks: Forks;
  /** `--start-at-task`, until that task has been reached. */
  startAt?: string;
  private readonly interruption = new AbortController();
  private readonly warned = new Set<string>();
  private stepCount = 0;

  constructor(
    readonly playbook: Playbook,
    readonly settings: RunSettings,
  ) {
    ({ project: this.project, startAt: this.startAt } = playbook);
    this.secrets = this.project.sources.secrets;
    this.sessions = new Sessions(playbook.folder);
    this.forks = new Forks(settings.forks, (host) => this.sessions.rest(host));
    setMaxListeners(0, this.signal);
    // These were shown before the run.
    for (const warning of this.project.sources.warnings) this.warned.add(warning);
  }

  get signal(): AbortSignal {
    return this.interruption.signal;
  }

  get interrupted(): boolean {
    return this.signal.aborted;
  }

  interrupt(): void {
    void this.sessions.closeAll();
    this.interruption.abort();
  }

  tell(notify: (observer: Observer) => void): void {
    this.settings.observers.forEach(notify);
  }

  /** Each warning is shown once. */
  warn(message: string): void {
    if (!this.warned.has(message))
      console.error(`[WARNING]: ${printable(this.secrets.hideInMessage(message))}`);
    this.warned.add(message);
  }

  /** The caller has hidden the line's secrets, since only it knows which parts may hold any. */
  say(step: Step, line: string): void {
    this.tell((observer) => observer.said?.(step, line));
  }

  step(task: Task, title: string, after: Step[]): Step {
    return { index: this.stepCount++, task, title: this.secrets.hideUnmistakable(title), after };
  }

  endStep(step: Step): void {
    this.tell((observer) => observer.stepEnded?.(step));
    this.showWarnings();
  }

  async end(): Promise<void> {
    this.project.variables.cacheFacts();
    this.showWarnings();
    await this.sessions.closeAll();
  }

  private showWarnings(): void {
    const { warnings } = this.project.sources;
    for (const warning of warnings) this.warn(warning);
    warnings.clear();
  }

  /** For a host that holds a fork. The connections to a delegate are shared by all who delegate to it. */
  async connect(host: Host, route: Route, localFolder: string, delegate?: Host): Promise<Session> {
    // One that comes from a registered result was not known before.
    for (const password of [route.ssh?.password, route.become?.password]) this.secrets.add(password ?? '');
    const connection = this.sessions.open(connectionName(host, delegate), route, localFolder);
    const { keeper } = connection;
    if (keeper.isOpening && route.ssh) {
      // A login is mostly waiting, so there is time for this.
      setImmediate(() => this.project.modules.prepare());
      await this.forks.lendWhile(host.name, keeper.opened);
    }
    return (await connection.sessionFor(route)) ?? this.connect(host, route, localFolder, delegate);
  }

  /** The next task logs in anew. */
  disconnect(host: Host): void {
    this.sessions.closeHost(connectionName(host));
  }

  /** The next task logs in anew, unless the login still stands. */
  forgive(host: Host, delegate?: Host): void {
    this.sessions.forgetFailures(connectionName(host, delegate));
  }

  record(step: Step, host: Host, outcome: Outcome, isCounted = true): void {
    if (isCounted) this.recap.add(labelOf(host), outcome);
    const shown = disclosed(outcome, this.secrets);
    this.tell((observer) => observer.ended?.(step, labelOf(host), shown));
  }
}

const connectionName = (host: Host, delegate?: Host): string =>
  delegate ? `${delegate.name} as a delegate` : host.name;

/** As `Promise.all`, but an error does not cut the others' work short. */
export async function allDone<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
