import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { BoundPlay, Target } from '../playbook/load.js';
import { unlessBroken } from '../template/value.js';
import { routeFor } from './perform-task.js';
import { skipped } from './result.js';
import { runPlan } from './run-plan.js';
import type { Run } from './run.js';

/** A host that takes longer to connect gives its fork to the next, and queues again once it answers. */
const PATIENCE_MS = 1000;

/** The graph dialect: each host goes through the plan at its own pace. */
export async function runGraph(play: BoundPlay, run: Run): Promise<void> {
  run.startPlay(play);
  const fork = pLimit(run.forks);
  const steps = play.tasks.map((_, index) => run.step(play, index, play.targets[0]));
  const hostsLeft = steps.map(() => play.targets.length);
  const leave = (index: number): void => {
    if (--hostsLeft[index] === 0) run.tell((observer) => observer.stepEnded?.(steps[index]));
  };

  const runHost = async (target: Target): Promise<void> => {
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

  const connect = async (target: Target): Promise<void> => {
    if (run.interrupted || steps.length === 0) return;
    const route = unlessBroken(() => routeFor({ ...steps[0], target }, target.scope()));
    if (route) await run.sessions.open(target.name, route).opened;
  };

  await Promise.all(
    play.targets.map(async (target) => {
      let connected: Promise<void> | undefined;
      const isSlow = await fork(async () => {
        connected = connect(target);
        if (await Promise.race([connected, delay(PATIENCE_MS, true, { ref: false })])) return true;
        await runHost(target);
        return false;
      });
      if (isSlow) await connected?.then(() => fork(runHost, target));
    }),
  );
}
