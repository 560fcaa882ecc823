import { never, sleep } from '../app.js';
import type { Findings } from './findings.js';
import type { LauncherRules } from './launcher-rules.js';
import { nameOf } from './scenarios.js';
import type { TaskRules } from './task-rules.js';

export const SHUTDOWN_TIMEOUT = 20;
const SUCCEEDS = { cleanups: [] };

/** Whom a task tells what it does. */
interface Onlookers {
  findings: Findings;
  taskRules: TaskRules;
  launcherRules: LauncherRules;
  /** Makes the call that waits for such a moment, if one does. */
  react(moment: { type: string; name: string }): void;
}

/** Does what a scenario says of one task. It checks nothing itself. */
export class ScriptedTask {
  private attempts = 0;
  private loads = 0;

  constructor(
    private readonly name: string,
    private readonly script,
    private readonly onlookers: Onlookers,
  ) {}

  /** The part of a spec for `createApp` that is not options. */
  methods() {
    const { wanted } = this.script;
    const launch = this.launch.bind(this);
    const shutDown = this.shutDown.bind(this);
    return {
      shouldLaunch: wanted === undefined ? undefined : () => wanted,
      loading: () => this.load(),
      onLaunch(context) {
        return launch(this, context);
      },
      onShutdown() {
        return shutDown(this);
      },
    };
  }

  private async load() {
    const { findings, taskRules } = this.onlookers;
    const { ms, failures = 0 } = this.script.loading;
    taskRules.loadBegins(this.name);
    if (ms !== undefined) await sleep(ms);
    taskRules.loadEnds();
    if (this.loads++ >= failures) return;
    findings.saw('failed load');
    throw new Error('load');
  }

  private launch(instance, context) {
    const { name } = this;
    const { taskRules, react } = this.onlookers;
    const life = taskRules.lifeBegins(name, instance, context);
    const attempt = this.script.attempts[this.attempts++] ?? SUCCEEDS;
    const { ms, launches, cleanups, asksLate, diesAfter } = attempt;
    this.defer(life, cleanups[0]);
    context.signal.addEventListener('abort', () => {
      taskRules.aborted(life);
      react({ type: 'abort', name });
    });
    react({ type: 'onLaunch', name });
    if (diesAfter !== undefined) setTimeout(() => context.fail(new Error('died')), diesAfter);
    if (asksLate) setTimeout(() => this.askLate(life, asksLate.target), (ms ?? 0) + asksLate.after);

    const conclude = () => this.conclude(life, attempt);
    if (launches) {
      taskRules.workEnds(life);
      return Promise.all(launches.map((target) => this.ask(life, target))).then(conclude);
    }
    taskRules.checkSlots();
    return ms === undefined ? conclude() : sleep(ms).then(conclude);
  }

  private conclude(life, { outcome, heedsSignal, cleanups }) {
    const { taskRules } = this.onlookers;
    taskRules.workEnds(life);
    this.defer(life, cleanups[1]);
    if (heedsSignal && life.context.aborted)
      throw Object.assign(new Error(this.name), { name: 'AbortError' });
    if (outcome === 'throw') throw new Error(this.name);
    if (outcome === 'hang') return never();
    taskRules.succeeded(life);
    return life;
  }

  private shutDown(instance) {
    const { findings, taskRules } = this.onlookers;
    const { hook, hookAsks } = this.script;
    const life = taskRules.hookRuns(this.name, instance);
    if (hookAsks !== undefined && life.closing) {
      findings.saw('ask while closing');
      this.ask(life, hookAsks);
    }
    return this.undo(life, hook, true);
  }

  private ask(life, target) {
    const { taskRules, launcherRules } = this.onlookers;
    const name = nameOf(target);
    const asked = taskRules.asks(life, name, () => life.context.launch(name));
    return launcherRules.track(`${this.name} asking for ${name}`, asked);
  }

  private askLate(life, target) {
    if (!life.up) return;
    this.onlookers.findings.saw('late ask');
    this.ask(life, target);
  }

  private defer(life, manner) {
    const { taskRules, react } = this.onlookers;
    const cleanup = taskRules.defers(life);
    life.context.defer(() => {
      taskRules.cleanupRuns(life, cleanup, () => react({ type: 'cleanup', name: this.name }));
      return this.undo(life, manner, false);
    });
  }

  private undo(life, manner, isHook) {
    if (manner === 'throw') throw new Error('undo');
    if (!manner) return undefined;
    const end = this.onlookers.taskRules.undoingBegins(life, isHook);
    // Set before the launcher's own timer for the same moment.
    const ended = sleep(manner === 'hang' ? SHUTDOWN_TIMEOUT : 3).then(end);
    return manner === 'hang' ? never() : ended;
  }
}
