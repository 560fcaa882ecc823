import { max } from 'd3-array';
import { joined, lengthOf, type Range, type Span } from './launch.js';
import { replay, type Change } from './replay.js';
import type { Script, TimeStep } from './script.js';
import type { Startup } from './startup.js';
import { ThreadEvidence } from './unseen.js';

/**
 * What a change must save at least and can save at most, where the thread was not measured. These hold whoever did the
 * unseen work, and in whatever order callbacks come, because each follows the longest chain and assumes no order.
 */
export class Bounds {
  private readonly evidence: ThreadEvidence;
  private readonly members: Set<number | undefined>;
  /** Any delay that neither the script nor unseen work explains. */
  private readonly unexplained: number;

  constructor(
    private readonly startup: Startup,
    private readonly script: Script,
  ) {
    this.evidence = new ThreadEvidence(startup.launch);
    this.members = new Set(startup.members);
    const explained = this.longest({}, startup.start) + this.evidence.unseenIn(startup);
    this.unexplained = Math.max(0, lengthOf(startup) - explained);
  }

  /** The change frees `owners`. Nothing differs before the time `from`, so only what came after it is in doubt. */
  of(change: Change, owners: number[], from = this.startup.start): Range {
    const rest = { start: Math.max(from, this.startup.start), end: Math.max(from, this.startup.end) };
    const most = Math.max(0, lengthOf(rest) - this.shortest(change, from, this.timesOf(owners)));
    // All of this may stay, and fall on the longest chain.
    const margin = this.evidence.unseenIn(rest) + this.unexplained;
    const least = Math.min(lengthOf(rest) - this.longest(change, from) - margin, this.leadOf(owners), most);
    return { least: Math.max(0, least), most };
  }

  /** When any of these tasks was under way, in order. Whoever waited meanwhile may have waited for it, undeclared. */
  private timesOf(owners: number[]): Span[] {
    return joined(owners.flatMap((owner) => this.startup.launch.tasks[owner].run ?? []));
  }

  /** For how long the first of these tasks outlasted all that had begun. What follows it may wait for any of those. */
  private leadOf(owners: number[]): number {
    const { tasks } = this.startup.launch;
    const end = tasks[owners[0]]?.run?.end;
    if (end === undefined) return Infinity;
    const freed = new Set(owners);
    const others = tasks.flatMap(({ run }, owner) =>
      run && run.start < end && !freed.has(owner) ? run : [],
    );
    return end - (max(others, (run) => run.end) ?? -Infinity);
  }

  /** No launch is quicker than its longest chain, than all its work, or than all its time spread over the slots. */
  private shortest(change: Change, from: number, freed: Span[]): number {
    const idleBeside = this.evidence.idleOutside(freed);
    let [work, all] = [0, 0];
    const chain = this.chain(change, from, (step, span) => {
      const isAwaited = this.members.has(step.owner);
      const idle = isSure(step) ? 0 : idleBeside(span);
      const held = isAwaited && isSure(step) ? lengthOf(span) : 0;
      work += held;
      if (isAwaited) all += held + idle;
      return held + idle;
    });
    // A failure does not wait for the other tasks.
    return this.startup.cause === undefined ? Math.max(chain, work, all / this.script.concurrency) : chain;
  }

  /** At each moment of a launch the thread works, or a task of one chain waits, or every slot is taken by a wait. */
  private longest(change: Change, from: number): number {
    let [work, waits] = [0, 0];
    const timeOf = (step: TimeStep, span: Span): number => {
      if (isSure(step)) work += lengthOf(span);
      else waits += lengthOf(span);
      return isSure(step) ? 0 : lengthOf(span);
    };
    const chain = this.chain(
      { ...change, notAsking: undefined },
      from,
      timeOf,
      (step) => step.mayLast ?? step.length,
    );
    return work + chain + (waits - chain) / this.script.concurrency;
  }

  /** The longest chain of steps, each of which counts for what `timeOf` makes of its span after `from`. */
  private chain(
    change: Change,
    from: number,
    timeOf: (step: TimeStep, span: Span) => number,
    lastsFor = (step: TimeStep): number => step.length,
  ): number {
    const asWait = (step: TimeStep): number => {
      const span = { start: Math.max(from, step.start), end: step.start + lastsFor(step) };
      return span.end > span.start ? timeOf(step, span) : 0;
    };
    return replay(this.startup, { ...this.script, concurrency: Infinity }, { ...change, asWait });
  }
}

const isSure = ({ holds, guessed }: TimeStep): boolean => !!holds && !guessed;
