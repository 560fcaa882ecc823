import { ExitCode } from '../codes.js';
import { routeOf } from '../connection/index.js';
import type { Host } from '../inventory/inventory.js';
import { keyword } from '../playbook/keywords.js';
import type { Play, Task } from '../playbook/model.js';
import { hostsOfPlay } from '../playbook/play-hosts.js';
import { titleOfPlay } from '../playbook/titles.js';
import { unlessBroken } from '../template/value.js';
import { Batch, splitIntoBatches } from './batch.js';
import { scopeOfWorker } from './destination.js';
import type { Step } from './observer.js';
import { performTask } from './perform-task.js';
import { outcomeOf, skipped, stops } from './result.js';
import { runPlan } from './run-plan.js';
import { rememberPasswords } from './run-plays.js';
import { allDone, type Run } from './run.js';

/** Runs the graph dialect, and gives the exit code. */
export async function runGraph(play: Play, run: Run): Promise<number> {
  const scope = run.project.variables.scope(play);
  const title = titleOfPlay(play, scope);
  const hosts = hostsOfPlay(play, run.playbook);
  rememberPasswords(play, hosts, run);
  const tolerated = keyword(play.keywords, 'max_fail_percentage', scope) ?? 0;
  for (const members of splitIntoBatches(hosts, keyword(play.keywords, 'serial', scope))) {
    run.tell((observer) => observer.playStarted?.(run.secrets.hideUnmistakable(title), members.length));
    await runBatch(new Batch(run, play, members, hosts));
    if (run.interrupted || members.at(-1) === hosts.at(-1)) break;
    const lost = members.filter((host) => run.failed.has(host) || run.unreachable.has(host));
    if (lost.length * 100 <= tolerated * members.length) continue;
    run.tell((observer) => observer.gaveUp?.());
    break;
  }
  if (run.unreachable.size > 0) return ExitCode.Unreachable;
  return run.failed.size > 0 ? ExitCode.TaskFailed : ExitCode.Success;
}

/** Each host goes through the plan at its own pace. */
async function runBatch(batch: Batch): Promise<void> {
  const { run, play, hosts } = batch;
  const [{ items, plan }] = play.sections;
  const steps: Step[] = [];
  for (const [index, task] of (items as Task[]).entries())
    steps.push(
      run.step(
        task,
        task.name,
        plan!.requires[index].map((dependency) => steps[dependency]),
      ),
    );
  const hostsLeft = steps.map(() => hosts.length);
  const leave = (index: number): void => {
    if (--hostsLeft[index] === 0) run.endStep(steps[index]);
  };

  const perform = async (step: Step, host: Host): Promise<boolean> => {
    const outcome = batch.isActive(host)
      ? (await performTask({ batch, step, host }, [host]))?.outcome
      : undefined;
    if (!outcome) return false;
    run.record(step, host, outcome);
    if (stops(outcome)) (outcome.status === 'failed' ? run.failed : run.unreachable).add(host);
    return !stops(outcome);
  };

  const runHost = async (host: Host): Promise<void> => {
    // First, so that no task's time includes the login.
    const first = steps.at(0)?.task;
    const route =
      first && unlessBroken(() => routeOf(scopeOfWorker(first, host, batch.scope(first, host), [], batch)));
    if (route && !run.interrupted) await run.connect(host, route, batch.assets.folder);
    await runPlan(
      plan!,
      (index) => perform(steps[index], host).finally(() => leave(index)),
      (index, cause) => {
        if (batch.isActive(host))
          run.record(steps[index], host, outcomeOf(skipped(`${steps[cause].title} did not succeed`)));
        leave(index);
      },
    );
    run.disconnect(host);
  };

  await allDone(hosts.map((host) => run.forks.hold(host.name, () => runHost(host))));
}
