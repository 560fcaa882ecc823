import type { FactotumLauncher, LaunchPlan } from '@factotum/runtime';
import { isOfStartup } from '@factotum/runtime/trace/format';
import { trackBusy, type Moment } from '@factotum/runtime/trace/moments';
import { now } from './clock.js';

/** An app may ask for more once it is up, so it has settled only after this many microseconds without an event. */
const QUIET = 150_000;
const EXPLAIN_AFTER = 1_000_000;

/** Follows the recorded launch, and tells when the app is up, so that it can be ended. */
export class Settling {
  launch?: { launcher: FactotumLauncher; plan: LaunchPlan };
  launchAllAt?: number;
  /** Another launcher went on starting after the recorded one. */
  outlasted = false;
  /** It was quiet at the last check, but startup tasks had not been asked for. */
  betweenCalls = false;
  settled = false;
  private readonly busy = new Set<string>();
  /** The launchers in whose `launchAll()` the app is, except those that a task has launched. */
  private readonly starting = new Set<FactotumLauncher>();
  private lastEventAt = 0;
  private explained = false;

  get isIdle(): boolean {
    return this.busy.size === 0;
  }

  noteMoment({ event, time }: Moment): void {
    this.lastEventAt = time;
    trackBusy(this.busy, event);
  }

  noteState(launcher: FactotumLauncher, state: string, isInTask: boolean): void {
    const { starting } = this;
    const recorded = this.launch?.launcher;
    if (state !== 'starting') starting.delete(launcher);
    else if (launcher === recorded || !isInTask) starting.add(launcher);
    if (state === 'starting' && launcher === recorded) this.launchAllAt ??= now();
    if (recorded && starting.size > 0) this.outlasted = !starting.has(recorded);
  }

  /** Gives the launcher once, at the check at which it has settled. */
  check(): FactotumLauncher | undefined {
    const isQuiet = !this.settled && this.isIdle && now() - this.lastEventAt >= QUIET;
    const launcher = isQuiet ? this.launch?.launcher : undefined;
    this.betweenCalls = launcher !== undefined && this.awaitsLaunchAll(launcher);
    if (!launcher || this.betweenCalls) return undefined;
    this.settled = true;
    return launcher;
  }

  /** Nothing tells an app that is up from one that will call `launchAll()` on some request or timer. Its user knows. */
  explainAnyWait(): void {
    if (!this.betweenCalls || this.explained || now() - this.lastEventAt < EXPLAIN_AFTER) return;
    this.explained = true;
    console.error(
      'factotum-gen: some startup tasks have not run, so profile waits for launchAll(). If the app is up, press Ctrl-C for the report.',
    );
  }

  /** An app may launch one task, such as its settings, well before the rest. */
  private awaitsLaunchAll(launcher: FactotumLauncher): boolean {
    if (this.launchAllAt !== undefined) return false;
    const { names, tasks } = this.launch!.plan;
    const startup = new Set(names.filter((_, task) => isOfStartup(tasks[task])));
    return launcher.status().tasks.some(({ name, state }) => state === 'idle' && startup.has(name));
  }
}
