import type { Findings } from './findings.js';
import type { LauncherRules } from './launcher-rules.js';
import { nameOf } from './scenarios.js';

/** The app around the launcher: makes a scenario's calls, each at its time or from inside the moment that it waits for. */
export class Caller {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private waiting = [];
  private launcher;

  constructor(
    private readonly rules: LauncherRules,
    private readonly findings: Findings,
  ) {}

  begin(launcher, { launchAt, calls }) {
    this.launcher = launcher;
    this.waiting = calls.filter(({ on }) => on);
    setTimeout(() => this.call('launchAll'), launchAt);
    for (const call of calls.filter(({ on }) => !on)) setTimeout(() => this.make(call), call.at);
  }

  readonly react = ({ type, name }) => {
    const place = this.waiting.findIndex(({ on }) => on.type === type);
    if (place < 0) return;
    const [call] = this.waiting.splice(place, 1);
    this.findings.saw('re-entrant call');
    this.make(call, call.on.own ? name : undefined);
  };

  call(method, argument = undefined) {
    const { launcher } = this;
    if (launcher.status().state === 'degraded') this.findings.saw('degraded');
    if (method === 'abort') this.controller.abort();
    else this.rules.calls(method, argument, () => launcher[method](argument));
  }

  private make({ method, gate, target }, name = nameOf(target)) {
    this.call(method, { open: gate, launch: name, restart: name }[method]);
  }
}
