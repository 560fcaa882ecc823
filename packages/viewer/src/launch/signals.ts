import type { UndeclaredWait } from './launch.js';
import type { TimeStep } from './script.js';

/** An undeclared wait of the task `owner`, with the steps of the script that may have ended it. */
export interface Link extends Omit<UndeclaredWait, 'causes'> {
  owner: number;
  causes: { task: number; step: TimeStep }[];
}

/**
 * How to read undeclared waits. With `sure`, only the tasks that were seen to be woken wait for their causes.
 * With `any` and `all`, every such wait ends with the first of its possible causes, or with the last.
 */
export type Linking = 'sure' | 'any' | 'all';

/** Follows which undeclared waits of a replay are over. */
export class Signals {
  private readonly missing = new Map<Link, number>();
  private readonly waiters = new Map<Link, () => void>();
  /** For each task that polls, the recorded time until which it need not. */
  private readonly answeredUntil = new Map<number | undefined, number>();

  constructor(
    private readonly linking: Linking,
    private readonly absent?: ReadonlySet<number>,
  ) {}

  /** Whether the wait hangs on its causes. What an absent task would have done passes to the one that needs it. */
  binds({ kind, causes }: Link): boolean {
    if (causes.some(({ task }) => this.absent?.has(task))) return false;
    return kind === 'woken' || this.linking !== 'sure';
  }

  /** Whether a step is part of a poll that has no more need to go on. */
  spares({ owner, start, inPoll }: TimeStep): boolean {
    return !!inPoll && this.linking === 'any' && start < (this.answeredUntil.get(owner) ?? 0);
  }

  await(link: Link, resume: () => void): void {
    if (this.missingFor(link) > 0) this.waiters.set(link, resume);
    else resume();
  }

  /** One of the wait's causes has come. */
  send(link: Link): void {
    const { kind, owner, end } = link;
    if (kind === 'polled') this.answeredUntil.set(owner, Math.max(end, this.answeredUntil.get(owner) ?? 0));
    this.missing.set(link, this.missingFor(link) - 1);
    if (this.missingFor(link) === 0) this.release(link);
  }

  /** Ends a wait whose cause cannot come, as when it holds the slot that the cause needs. Gives whether there was one. */
  unstick(): boolean {
    const [link] = this.waiters.keys();
    return this.release(link);
  }

  private release(link: Link): boolean {
    this.waiters.get(link)?.();
    return this.waiters.delete(link);
  }

  private missingFor(link: Link): number {
    const { length } = link.causes;
    return this.missing.get(link) ?? (this.linking === 'any' ? Math.min(1, length) : length);
  }
}
