import { vi } from 'vitest';
import type { Account } from './account.js';
import type { Findings } from './findings.js';

/** Checks what the launcher answers: the promises that it gives, and its status. */
export class LauncherRules {
  private readonly promises: { label: string; settled: boolean }[] = [];

  constructor(
    private readonly account: Account,
    private readonly findings: Findings,
  ) {}

  onState(state) {
    this.account.stopped ||= state === 'stopping';
  }

  /** Makes a call of the launcher's, and checks its outcome against how things stood before. */
  calls(method, argument, call) {
    const { account, findings } = this;
    if (method === 'open') account.openGates.add(argument);
    if (method === 'shutdown' && account.loadsUnderWay) findings.saw('shutdown in mid-load');
    if (method === 'restart') account.hadRestart = true;
    const before = { life: account.upLife(argument), fatal: account.fatal };
    const settle = (resolved) => (value) => this.checkOutcome({ method, argument, resolved, value }, before);
    this.track(method, call()).then(settle(true), settle(false));
  }

  /** The promise must settle in the end, and may reject only for a reason of the scenario's. */
  track(label, promise) {
    const tracked = { label, settled: false };
    this.promises.push(tracked);
    promise.then(
      () => (tracked.settled = true),
      (error) => {
        tracked.settled = true;
        this.findings.check(!(error instanceof TypeError), `${label} threw ${error.stack}`);
        this.findings.check(error.message !== 'The launch skipped .', `${label} rejected for no reason`);
      },
    );
    return promise;
  }

  checkSettled() {
    for (const { label, settled } of this.promises) this.findings.check(settled, `${label} never settled`);
    this.findings.check(vi.getTimerCount() === 0, 'a timer was left');
  }

  /** For when all has settled. */
  checkStatus({ state, tasks }) {
    const { account, findings } = this;
    findings.check(!account.fatal || state === 'failed', `the launcher is ${state} after a fatal failure`);
    for (const { name, state } of tasks) {
      findings.check(!['waiting', 'running', 'stopping'].includes(state), `${name} is still ${state}`);
      findings.check((state === 'ready') === !!account.upLife(name), `${name} is wrongly ${state}`);
    }
    if (state !== 'ready') return;
    for (const { name } of tasks.filter((task) => task.state === 'failed'))
      findings.check(!account.isVital(name), `the launcher is ready though ${name} has failed`);
  }

  private checkOutcome({ method, argument, resolved, value }, before) {
    const { account, findings } = this;
    findings.saw(`${method} ${resolved ? 'resolved' : 'rejected'}`);
    if (method === 'shutdown') {
      findings.check(!account.lives.some(({ up, closing }) => up || closing), 'shutdown() left a task up');
      findings.check(account.undoings.size === 0, 'shutdown() did not await a cleanup');
    }
    if (method === 'launch') {
      const isRight = resolved ? value.name === argument : !before.life || account.hadDeath;
      findings.check(isRight, `launch(${argument}) went wrong`);
    }
    if (method === 'restart' && resolved)
      findings.check(value.name === argument && value !== before.life, 'restart() gave no new result');
    if (method === 'launchAll' && resolved)
      findings.check(!before.fatal, 'launchAll() resolved after a fatal failure');
  }
}
