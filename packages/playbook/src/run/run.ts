import type { Session } from '../connection/session.js';
import type { Sessions } from '../connection/sessions.js';
import type { Route } from '../connection/settings.js';
import type { BoundPlay, Target } from '../playbook/load.js';
import type { Secrets } from '../secrets.js';
import { resolveTitle } from '../template/template.js';
import type { Forks } from './forks.js';
import type { Observer, Step } from './observer.js';
import { performTask } from './perform-task.js';
import { Recap } from './recap.js';
import type { Outcome } from './result.js';

/** What the two ways of scheduling share: doing a step on a host, counting it and telling of it. */
export class Run {
  readonly recap = new Recap();

  constructor(
    readonly sessions: Sessions,
    readonly forks: Forks,
    private readonly observers: Observer[],
    private readonly secrets: Secrets,
  ) {}

  get interrupted(): boolean {
    return this.sessions.stopped;
  }

  tell(notify: (observer: Observer) => void): void {
    this.observers.forEach(notify);
  }

  startPlay(play: BoundPlay): void {
    this.tell((observer) => observer.playStarted?.(play, this.secrets.hide(play.name)));
  }

  /** As in Ansible, the title takes its variables from the first host. */
  step(play: BoundPlay, index: number, firstHost: Target): Step {
    const task = play.tasks[index];
    return { play, index, task, title: this.secrets.hide(resolveTitle(task.title, firstHost.scope())) };
  }

  async connect({ name }: Target, route: Route): Promise<Session> {
    // One that comes from a registered result was not known before.
    for (const password of [route.ssh?.password, route.sudo?.password]) this.secrets.add(password ?? '');
    const session = this.sessions.open(name, route);
    if (session.isOpening) await this.forks.lendWhile(name, session.opened);
    return session;
  }

  /** Tells whether the tasks that depend on this one may run on the host. */
  async perform(step: Step, target: Target): Promise<boolean> {
    if (this.interrupted || this.recap.isUnreachable(target.name)) return false;
    this.tell((observer) => observer.started?.(step, target.name));
    const outcome = await performTask(
      { ...step, target },
      {
        connect: (route) => this.connect(target, route),
        itemEnded: (result) => {
          if (this.interrupted) return;
          this.tell((observer) => observer.itemEnded?.(step, target.name, this.secrets.hideInResult(result)));
        },
        isInterrupted: () => this.interrupted,
      },
    );
    if (this.interrupted) return false;
    this.record(step, target, outcome);
    return outcome.status !== 'unreachable' && (outcome.status !== 'failed' || outcome.ignored === true);
  }

  record(step: Step, target: Target, outcome: Outcome): void {
    this.recap.add(target.name, outcome);
    const shown = { ...outcome, result: this.secrets.hideInResult(outcome.result) };
    this.tell((observer) => observer.ended?.(step, target.name, shown));
  }
}
