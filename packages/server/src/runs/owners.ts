import { setTimeout as sleep } from 'node:timers/promises';
import type { Lease, Owners, Store } from '../drivers/driver.js';
import { describeError, Refusal } from '../model/errors.js';
import { keyOf, type Message } from '../model/records.js';
import type { Programs } from '../programs/programs.js';
import { newAlarm } from './alarms.js';
import { Execution, type Surroundings, type Tenancy } from './execution.js';
import { kindOf } from './steps/kinds.js';

const PAUSE_AFTER_FAULT_MS = 500;

/** One lease on one run. */
interface Tenure {
  execution?: Execution;
  /** What was delivered between the claim and the execution's beginning. */
  early: Message[];
  /** The keys of the stored messages that the execution has been given. */
  seen: Set<string>;
  end(settled: boolean): void;
}

/**
 * The life of a lease, on any driver. A message is stored before it is delivered, and a tenure takes deliveries
 * from before it reads the stored ones. So an execution gets each message at least once.
 */
export class RunOwners implements Owners {
  private readonly tenures = new Map<string, Tenure>();

  constructor(
    private readonly node: Surroundings & { programs: Programs; log(message: string): void },
    private readonly store: Store,
  ) {}

  get size(): number {
    return this.tenures.size;
  }

  hold(lease: Lease): Promise<boolean> {
    const { runId } = lease;
    this.revoke(runId);
    return new Promise((resolve) => {
      const end = (settled: boolean): void => {
        if (this.tenures.get(runId) === tenure) this.tenures.delete(runId);
        tenure.execution?.drop();
        resolve(settled);
      };
      const tenure: Tenure = { early: [], seen: new Set(), end };
      this.tenures.set(runId, tenure);
      this.takeUp(lease, tenure).catch(async (error) => {
        if (!(error instanceof Refusal)) this.node.log(`Cannot take up ${runId}: ${describeError(error)}`);
        await sleep(PAUSE_AFTER_FAULT_MS);
        end(false);
      });
    });
  }

  holds(runId: string): boolean {
    return this.tenures.has(runId);
  }

  deliver(runId: string, message: Message, stored: boolean): void {
    const tenure = this.tenures.get(runId);
    if (!tenure || tenure.execution?.over) return;
    if (stored) tenure.seen.add(keyOf(message)!);
    if (tenure.execution) tenure.execution.receive(message);
    else tenure.early.push(message);
  }

  holdUp(runId: string, cause: string): void {
    const execution = this.tenures.get(runId)?.execution;
    if (!execution?.heldUp || !execution.plan.alarm) return;
    const { id, step } = execution.heldUp;
    const failure = { step: id, function: step.function ?? step.type, cause };
    const alarm = newAlarm(execution.journal.run, failure, this.node.settings, 'waits for room in the store');
    this.store.alarms.add(alarm).then(
      () => this.node.notifier.alarm(alarm),
      // The server is stopping, and has logged the cause.
      () => undefined,
    );
  }

  revoke(runId?: string): void {
    const tenures = runId === undefined ? [...this.tenures.values()] : [this.tenures.get(runId)];
    for (const tenure of tenures) tenure?.end(false);
  }

  private async takeUp(lease: Lease, tenure: Tenure): Promise<void> {
    const claimed = await lease.claim();
    if (!claimed) return tenure.end(true);
    const layout = await this.node.programs.layout(claimed.run.programId);
    const registered = new Set(
      (await this.store.programs.getServices(layout.functions)).map(({ name }) => name),
    );
    if (this.tenures.get(lease.runId) !== tenure) return;

    const tenancy = this.tenancyOf(lease, tenure);
    const execution = new Execution(claimed, layout, (step) => kindOf(step, registered), tenancy, this.node);
    tenure.execution = execution;
    for (const message of claimed.messages.sort(bySending)) this.deliver(lease.runId, message, true);
    for (const message of tenure.early.splice(0)) execution.receive(message);
    execution.begin();
  }

  private tenancyOf(lease: Lease, tenure: Tenure): Tenancy {
    const isHeld = (): boolean => this.tenures.get(lease.runId) === tenure;
    const settle = async (parkUntil?: number): Promise<boolean> =>
      (await tenure.execution!.journal.stored) &&
      (parkUntil === undefined || (isHeld() && (await lease.park(parkUntil, tenure.seen.size))));
    return {
      dispatch: (call) => lease.dispatch(call),
      hasSeen: (key) => tenure.seen.has(key),
      async write(changes) {
        const written = isHeld() && (await lease.write(changes));
        if (!written) tenure.end(false);
        return written;
      },
      leave: (parkUntil) => void settle(parkUntil).then((settled) => tenure.end(settled)),
    };
  }
}

/** A store keeps messages in no order, and only that of signals matters. */
function bySending(first: Message, second: Message): number {
  const [a, b] = [first, second].map((message) => (message.kind === 'signal' ? message.id : ''));
  return a < b ? -1 : Number(a > b);
}
