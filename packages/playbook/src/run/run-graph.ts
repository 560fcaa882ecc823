import type { BoundPlay, Target } from '../playbook/load.js';
import { unlessBroken } from '../template/value.js';
import { routeFor } from './perform-task.js';
import { skipped } from './result.js';
import { runPlan } from './run-plan.js';
import type { Run } from './run.js';

/** The graph dialect: each host goes through the plan at its own pace. */
export async function runGraph(play: BoundPlay, run: Run): Promise<void> {
  run.startPlay(play);
  const steps = play.tasks.map((_, index) => run.step(play, index, play.targets[0]));
  const hostsLeft = steps.map(() => play.targets.length);
  const leave = (index: number): void => {
    if (--hostsLeft[index] === 0) run.tell((observer) => observer.stepEnded?.(steps[index]));
  };

  const runHost = async (target: Target): Promise<void> => {
    // First, so that no task's time includes the login.
    const route = steps[0] && unlessBroken(() => routeFor({ ...steps[0], target }, target.scope()));
    if (route && !run.interrupted) await run.connect(target, route);
    const perform = (index: number): Promise<boolean> =>
      run.perform(steps[index], target).finally(() => leave(index));
    await runPlan(play.plan, perform, (index, cause) => {
      if (!run.interrupted && !run.recap.isUnreachable(target.name)) {
        const result = skipped(`${steps[cause].title} did not succeed`);
        run.record(steps[index], target, { status: 'skipped', result });
      }
      leave(index);
    });
    run.sessions.closeHost(target.name);
  };

  await Promise.all(play.targets.map((target) => run.forks.hold(target.name, () => runHost(target))));
}
