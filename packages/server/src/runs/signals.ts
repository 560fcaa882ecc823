import { identityOf, type Run, type SignalMessage, type StepRecord } from '../model/records.js';
import type { Position } from './frame.js';

interface Waiter {
  /** The id of its step. */
  id: string;
  take(signal: SignalMessage): void;
}

/** The signals of one name. Both lists are in the order of arrival. */
interface Channel {
  kept: Set<SignalMessage>;
  waiters: Map<string, Waiter>;
}

/** Whether the waits that a signal was meant for can still be open. */
export function isInTime({ generation, beforeRetry }: SignalMessage, run: Run): boolean {
  return (
    generation === undefined ||
    (generation === run.generation && beforeRetry === (run.undoing === 'to retry'))
  );
}

/** Gives each of a run's signals to one wait. */
export class Signals {
  private readonly channels = new Map<string, Channel>();
  /** The identities of those that are kept, or have been used. */
  private readonly known = new Set<string>();
  /** By the id of a wait that has had its signal, and has yet to start again. */
  private readonly reserved = new Map<string, SignalMessage>();

  /** `open` has the waits that an earlier owner began. They keep their turns, in whatever order they start again. */
  constructor(
    private readonly journal: { run: Run },
    records: Iterable<StepRecord>,
    open: Position[],
  ) {
    for (const { signals } of records) signals?.forEach((id) => this.known.add(id));
    for (const { id, step } of open.sort((a, b) => a.record!.startedAt! - b.record!.startedAt!)) {
      const name = step.statement!.signal!;
      const reserve = (signal: SignalMessage): void => {
        this.endWait(name, id);
        this.reserved.set(id, signal);
      };
      this.wait(name, { id, take: reserve });
    }
  }

  receive(signal: SignalMessage): void {
    if (!isInTime(signal, this.journal.run) || this.known.has(identityOf(signal))) return;
    const { kept, waiters } = this.channel(signal.name);
    const [waiter] = signal.to === undefined ? waiters.values() : [waiters.get(signal.to)];
    // One that was meant for an open wait has come too late, and its sender is told so.
    if (!waiter && signal.generation !== undefined) return;
    this.known.add(identityOf(signal));
    if (waiter) waiter.take(signal);
    else kept.add(signal);
  }

  /** Takes the signal that came for this step, or else the one that has been kept the longest. */
  takeKept(name: string, id: string): SignalMessage | undefined {
    const { kept } = this.channel(name);
    const [oldest] = kept;
    const found = this.reserved.get(id) ?? oldest;
    this.reserved.delete(id);
    kept.delete(found);
    return found;
  }

  /** The waiter must end its wait once it has its signal. */
  wait(name: string, waiter: Waiter): void {
    this.channel(name).waiters.set(waiter.id, waiter);
  }

  endWait(name: string, id: string): void {
    this.channel(name).waiters.delete(id);
  }

  private channel(name: string): Channel {
    if (!this.channels.has(name)) this.channels.set(name, { kept: new Set(), waiters: new Map() });
    return this.channels.get(name)!;
  }
}
