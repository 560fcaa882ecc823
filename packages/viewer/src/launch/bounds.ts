import { min, sum } from 'd3-array';
import { lengthOf, timeWithin, type Range, type Span } from './launch.js';
import { replay, type Change } from './replay.js';
import type { Script, TimeStep } from './script.js';
import type { Startup } from './startup.js';
import { ThreadEvidence } from './unseen.js';

/**
 * What a change must save at least and can save at most, where the thread was not measured. Such a trace does not tell
 * what any wait was for. So once the change makes a difference, each other wait may vanish, having hung on what changed,
 * or may grow, as a poll does that now comes just too soon. Only what came before, and proven work, can be counted on.
 */
export class Bounds {
  private readonly evidence: ThreadEvidence;
  private readonly members: Set<number | undefined>;

  /** `steps` are all of the script's that take time. */
  constructor(
    private readonly startup: Startup,
    private readonly script: Script,
    private readonly steps: TimeStep[],
  ) {
    this.evidence = new ThreadEvidence(startup.launch);
    this.members = new Set(startup.members);
  }

  /** No task starts any sooner before the time `from`. */
  of(change: Change, from = this.startup.start): Range {
    const { start, end } = this.startup;
    const began = min(this.steps.filter(change.isFree!), (step) => step.start) ?? end;
    const most = Math.max(0, end - Math.max(from, start) - this.shortest(change, from, began));
    return { least: Math.min(most, this.surelySaved(change, { start: began, end })), most };
  }

  /** No launch is quicker than its longest chain after `from`, or than all its work. Waits count only until `began`. */
  private shortest(change: Change, from: number, began: number): number {
    let work = 0;
    const asWait = (step: TimeStep): number => {
      const span = { start: Math.max(from, step.start), end: endOf(step) };
      if (span.end <= span.start) return 0;
      if (!isSure(step)) return span.start < began ? this.evidence.idleIn(until(began, span)) : 0;
      // A task may have tried again only until what changed was there.
      if (!this.members.has(step.owner) || this.startup.launch.tasks[step.owner!].attempts > 1) return 0;
      work += lengthOf(span);
      return lengthOf(span);
    };
    const chain = replay(this.startup, { ...this.script, concurrency: Infinity }, { ...change, asWait });
    // A failure does not wait for the other tasks.
    return this.startup.cause === undefined ? Math.max(chain, work) : chain;
  }

  /** If nobody else waited in the rest of the launch, its idle time goes, and so does the freed work. */
  private surelySaved({ isFree }: Change, rest: Span): number {
    const later = this.steps.filter((step) => step.start >= rest.start || endOf(step) > rest.start);
    const others = later.filter((step) => !isFree!(step) && step.start <= rest.end);
    if (!others.every(isSure)) return 0;
    const work = later.filter((step) => isFree!(step) && isSure(step));
    return (
      this.evidence.idleIn(rest) + sum(work, (step) => timeWithin([{ ...step, end: endOf(step) }], rest))
    );
  }
}

const isSure = ({ holds, guessed }: TimeStep): boolean => !!holds && !guessed;
const endOf = ({ start, length }: TimeStep): number => start + length;
const until = (time: number, { start, end }: Span): Span => ({ start, end: Math.min(end, time) });
