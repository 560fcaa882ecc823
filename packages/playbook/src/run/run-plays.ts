import type { BoundPlay, Target } from '../playbook/load.js';
import { runPlan } from './run-plan.js';
import type { Run } from './run.js';

/** The Ansible dialect: a task ends on all hosts before the tasks that wait for it start on any. */
export async function runPlays(plays: BoundPlay[], run: Run): Promise<void> {
  for (const play of plays) {
    if (run.interrupted) return;
    run.startPlay(play);
    const targets = play.targets.filter(({ name }) => !run.recap.isOut(name));
    await runPlay(play, targets, run);
    // Ansible gives up on the playbook when one play loses every one of its hosts.
    const lost = targets.filter(({ name }) => run.recap.isOut(name));
    if (lost.length > 0 && lost.length === play.targets.length) return;
  }
}

async function runPlay(play: BoundPlay, targets: Target[], run: Run): Promise<void> {
  /** For each task that has ended, the hosts on which it did not succeed. */
  const blocked: Set<Target>[] = [];
  await runPlan(play.plan, async (index) => {
    blocked[index] = new Set(play.plan.requires[index].flatMap((dependency) => [...blocked[dependency]]));
    const ready = targets.filter((target) => !blocked[index].has(target));
    if (ready.length === 0) return false;
    const step = run.step(play, index, ready[0]);
    await Promise.all(
      ready.map(async (target) => {
        const succeeded = await run.forks.hold(target.name, () => run.perform(step, target));
        if (!succeeded) blocked[index].add(target);
      }),
    );
    run.tell((observer) => observer.stepEnded?.(step));
    return true;
  });
}
