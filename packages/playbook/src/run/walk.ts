import pLimit from 'p-limit';
import type { MetaCommand } from '../actions/controller/meta.js';
import type { Host } from '../inventory/inventory.js';
import { actionNameOf } from '../playbook/invocation.js';
import type { Block, Item, Task, TaskList } from '../playbook/model.js';
import { toText } from '../template/value.js';
import type { Batch } from './batch.js';
import { FailedTask } from './failed-task.js';
import { spreadFailures } from './failures.js';
import { bringIn } from './includes.js';
import type { Lane, Place } from './lane.js';
import { mannerOf } from './manner.js';
import { META_EFFECTS } from './meta.js';
import { Notifications } from './notifications.js';
import type { Step } from './observer.js';
import { performTask, type Performance } from './perform-task.js';
import { keepResult, stops, succeeded } from './result.js';
import { runPlan } from './run-plan.js';
import { allDone } from './run.js';

/** Takes a batch of hosts through a play's tasks, so that each task ends on all of them before the next starts. */
export class Walk {
  /** For `--start-at-task`. */
  skipsUntil?: Task;
  private readonly notifications: Notifications;

  constructor(private readonly batch: Batch) {
    this.notifications = new Notifications(batch);
  }

  /** `pre_tasks`, the roles with `tasks`, or `post_tasks`; and then the handlers that they have notified. */
  async section(list: TaskList, hosts: Host[], place: Place, forcesHandlers: boolean): Promise<void> {
    const entered = this.ready(hosts, place);
    await this.list(list, entered, {
      ...place,
      isAwaited: (host) => forcesHandlers && this.notifications.hasAnyFor(host),
    });
    if (forcesHandlers) await this.regardless(entered, place, (all) => this.flush(all, place));
    else await this.flush(entered, place);
  }

  async task(task: Task, hosts: Host[], place: Place): Promise<void> {
    const { batch } = this;
    const { run } = batch;
    if (task === this.skipsUntil) this.skipsUntil = undefined;
    if (!task.isSelected || this.skipsUntil) return;
    const ready = this.ready(hosts, place).filter((host) => !batch.isPastRoleOf(task, host));
    if (ready.length === 0) return;

    const manner = mannerOf(task, batch.scope(task, ready[0]));
    const step = run.step(task, manner.title, place.lane.last);
    const isMeta = actionNameOf(task.invocation) === 'meta';
    if (!isMeta) batch.moveOn();
    /** An include or a `meta` that has succeeded, whose real work is still to come. */
    const steers = ({ outcome }: Performance): boolean =>
      (isMeta || task.inclusion !== undefined) && succeeded(outcome);
    const perform = async (host: Host): Promise<Performance[]> => {
      const performance = await performTask(
        { batch, step, host },
        manner.sharesResult ? batch.reachable : [host],
      );
      if (performance && !steers(performance))
        this.conclude(step, performance, place, !isMeta || stops(performance.outcome));
      return performance ? [performance] : [];
    };
    const limit = pLimit(manner.throttle);
    const workers = manner.isForOne ? ready.slice(0, 1) : ready;
    const performances = (
      await allDone(workers.map((host) => limit(() => run.forks.hold(host.name, () => perform(host)))))
    ).flat();

    const steering = performances.filter(steers);
    const included = task.inclusion ? bringIn(step, steering, batch) : [];
    // A file that is missing is counted as a failure even where it is rescued.
    for (const performance of steering)
      this.conclude(step, performance, { ...place, isRescued: false }, !succeeded(performance.outcome));
    run.endStep(step);
    place.lane.last = [step];
    if (run.interrupted) return;

    spreadFailures(performances, manner, batch, place);
    for (const { list, hosts: askers } of included)
      await this.list(list, askers, { ...place, failedTwice: new Set() });
    if (isMeta && steering.length > 0) await this.meta(task, steering, place);
  }

  private ready(hosts: Host[], { lane }: Place): Host[] {
    return hosts.filter((host) => this.batch.isActive(host) && !lane.failed.has(host));
  }

  /** Tells of an outcome, and does what follows from it for its own host. */
  private conclude(
    step: Step,
    { host, outcome, turns }: Performance,
    place: Place,
    isCounted: boolean,
  ): void {
    const { batch } = this;
    const { task } = step;
    outcome.rescued =
      outcome.status === 'failed' && !outcome.ignored && place.isRescued && !batch.run.interrupted;
    batch.run.record(step, host, outcome, isCounted);
    if (outcome.rescued) {
      const { assigned } = batch.run.project.variables.learnedOf(host);
      assigned.set('ansible_failed_task', new FailedTask(task));
      keepResult(assigned, 'ansible_failed_result', outcome);
    }
    const [role] = task.lineage.roles;
    if (role && outcome.status !== 'skipped' && (isCounted || task.inclusion))
      batch.touchedByRole.of(role.identity).add(host);
    if (outcome.status === 'changed')
      for (const topic of new Set(turns.flatMap(({ round }) => round.topics)))
        this.notifications.add(host, topic, task);
  }

  private async meta(task: Task, performances: Performance[], place: Place): Promise<void> {
    const hosts = performances.map(({ host }) => host);
    const { round } = performances[0].turns.find((turn) => succeeded(turn.round.outcome))!;
    const command = toText(round.outcome.result.get('msg')!) as MetaCommand;
    if (command !== 'flush_handlers') META_EFFECTS[command](hosts, this.batch, task, place.lane);
    else if (!task.lineage.isHandler) await this.flush(hosts, place);
  }

  private async flush(hosts: Host[], place: Place): Promise<void> {
    this.notifications.release(this.ready(hosts, place));
    for (const handler of this.batch.assets.handlers.flat())
      await this.task(handler, this.notifications.take(handler, this.ready(hosts, place)), place);
  }

  private item(item: Item, hosts: Host[], place: Place): Promise<void> {
    return item.kind === 'task' ? this.task(item, hosts, place) : this.block(item, hosts, place);
  }

  private async list({ items, plan }: TaskList, hosts: Host[], place: Place): Promise<void> {
    if (!plan) {
      for (const item of items) await this.item(item, hosts, place);
      return;
    }
    const { lane } = place;
    const lanes: Lane[] = [];
    const join = (earlier: Lane[]): Lane => ({
      failed: new Set([lane, ...earlier].flatMap(({ failed }) => [...failed])),
      last: earlier.length > 0 ? [...new Set(earlier.flatMap(({ last }) => last))] : lane.last,
    });
    await runPlan(plan, async (index) => {
      lanes[index] = join(plan.requires[index].map((dependency) => lanes[dependency]));
      await this.item(items[index], hosts, { ...place, lane: lanes[index] });
      return true;
    });
    Object.assign(lane, join(lanes));
  }

  private async block({ body, rescue, always, role }: Block, hosts: Host[], outer: Place): Promise<void> {
    const { batch } = this;
    const { lane } = outer;
    const entered = this.ready(hosts, outer);
    if (entered.length === 0) return;
    const failedTwice = new Set<Host>();
    const beforeAlways: Place = { ...outer, failedTwice, isAwaited: always ? () => true : outer.isAwaited };
    await this.list(body, entered, rescue ? { ...beforeAlways, isRescued: true } : beforeAlways);

    // A failure in the rescue may fail the hosts that had passed the block, which then have their turn.
    const caught = new Set<Host>();
    const catchFallen = (): Host[] =>
      entered.filter((host) => lane.failed.has(host) && !caught.has(host) && caught.add(host));
    for (let fallen; rescue && (fallen = catchFallen()).length > 0;) {
      const rescued = fallen.filter((host) => !failedTwice.delete(host) && batch.isActive(host));
      for (const host of rescued) lane.failed.delete(host);
      await this.list(rescue, rescued, beforeAlways);
    }
    if (always) {
      const due = entered.filter((host) => !failedTwice.has(host));
      await this.regardless(due, outer, (all) =>
        this.list(always, all, { ...outer, failedTwice: new Set() }),
      );
    }
    for (const host of role ? this.ready(entered, outer) : []) {
      batch.leftRole.get(role!)?.delete(host);
      if (batch.touchedByRole.of(role!.identity).has(host)) batch.doneWithRole.of(role!.identity).add(host);
    }
  }

  /** Lets hosts that have failed do some more work, after which they have still failed. */
  private async regardless(
    hosts: Host[],
    { lane }: Place,
    work: (hosts: Host[]) => Promise<void>,
  ): Promise<void> {
    const fallen = hosts.filter((host) => lane.failed.delete(host));
    await work(hosts);
    for (const host of fallen) lane.failed.add(host);
  }
}
