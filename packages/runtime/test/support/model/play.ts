// `Caller` and `ScriptedTask` act a scenario out. They tell the rules, which alone check, and alone write the account.
import { vi } from 'vitest';
import { createApp } from '../app.js';
import { Account } from './account.js';
import { Caller } from './caller.js';
import { Findings } from './findings.js';
import { LauncherRules } from './launcher-rules.js';
import { declare, nameOf } from './scenarios.js';
import { ScriptedTask, SHUTDOWN_TIMEOUT } from './scripted-task.js';
import { TaskRules } from './task-rules.js';

const AROUND = { sync: (_, run) => run(), async: async (_, run) => await run() };
/** Longer than any scenario takes. */
const LONG_ENOUGH = 3000;

/** Gives the rules that were broken, and adds to `seen` what came up. */
export async function play(scenario, streamed, seen) {
  const { tasks, concurrency, around } = scenario;
  const infos = new Map(declare(tasks).map((info, own) => [nameOf(own), info]));
  const account = new Account(infos);
  const findings = new Findings(seen);
  const taskRules = new TaskRules(account, findings, concurrency);
  const launcherRules = new LauncherRules(account, findings);
  const caller = new Caller(launcherRules, findings);
  const onlookers = { findings, taskRules, launcherRules, react: caller.react };

  const specs = [...infos].map(([name, info], own) => {
    const task = new ScriptedTask(name, tasks[own], onlookers);
    return [name, { ...info, ...task.methods() }];
  });
  const options = {
    concurrency,
    around: AROUND[around],
    signal: caller.signal,
    shutdownTimeout: SHUTDOWN_TIMEOUT,
    instantiate: containerOf(tasks),
    onEvent(event) {
      taskRules.onEvent(event);
      caller.react(event);
    },
  };
  const { launcher } = createApp(specs, options, streamed ? (names) => [...names].reverse() : undefined);
  launcher.observe({ onState: (state) => launcherRules.onState(state) });

  caller.begin(launcher, scenario);
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH);
  if (!tasks.some(({ attempts }) => attempts.some(({ outcome }) => outcome === 'hang'))) {
    launcherRules.checkSettled();
    launcherRules.checkStatus(launcher.status());
  }
  caller.call('shutdown');
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH);
  launcherRules.checkSettled();
  taskRules.checkAllClosed();
  return findings.broken;
}

/** An `instantiate` that keeps one instance of each task that is a `singleton`. */
function containerOf(tasks) {
  const instances = new Map();
  return (taskClass, name) => {
    if (!tasks.some(({ singleton }, own) => singleton && nameOf(own) === name)) return undefined;
    if (!instances.has(name)) instances.set(name, new taskClass());
    return instances.get(name);
  };
}
