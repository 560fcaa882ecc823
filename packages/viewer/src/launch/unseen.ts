import { bisector, cumsum, sum } from 'd3-array';
import {
  hidesWork,
  isSureHold,
  lengthOf,
  partsOf,
  timeWithin,
  type Launch,
  type Part,
  type Span,
} from './launch.js';
import { startupOf } from './startup.js';

/** Less work than this, in milliseconds or as a share of the launch, may be only the launcher's and the platform's. */
const SLIGHT = { time: 25, share: 0.1 };

/** What a trace proves of a thread that it did not measure. */
export class ThreadEvidence {
  /** For how long the thread was surely idle in a span. */
  readonly idleIn: (span: Span) => number;
  private readonly heldIn: (span: Span) => number;

  constructor({ tasks, lulls }: Launch) {
    const holds = tasks.flatMap(partsOf).filter(isSureHold);
    holds.sort((a, b) => a.start - b.start || a.end - b.end);
    this.idleIn = leastWithin(lulls, ({ idle }) => idle);
    this.heldIn = leastWithin(holds, lengthOf);
  }

  /** For how long in a span the thread may have worked with nothing to show for whom. */
  unseenIn(span: Span): number {
    return Math.max(0, lengthOf(span) - this.idleIn(span) - this.heldIn(span));
  }
}

/** Each of these spans has some time somewhere in it. Gives a function that tells how much of that must lie in another. */
function leastWithin<Item extends Span>(
  items: Item[],
  timeOf: (item: Item) => number,
): (span: Span) => number {
  const totals = cumsum([0, ...items.map(timeOf)]);
  const [byStart, byEnd] = [bisector((item: Span) => item.start), bisector((item: Span) => item.end)];
  return (span) => {
    const [first, last] = [byEnd.right(items, span.start), byStart.left(items, span.end) - 1];
    if (first > last) return 0;
    const outside = (item: Item): number => Math.min(timeOf(item), lengthOf(item) - timeWithin([item], span));
    return (
      totals[last + 1] - totals[first] - outside(items[first]) - (last > first ? outside(items[last]) : 0)
    );
  };
}

/** Marks what may have been work in each wait, and how much of all such work may have been each task's. */
export function addMaybeWork(launch: Launch): void {
  if (!hidesWork(launch)) return;
  const evidence = new ThreadEvidence(launch);
  const { end } = startupOf(launch);
  for (const task of launch.tasks) {
    const parts = partsOf(task);
    if (parts.length === 0) continue;
    for (const wait of parts.filter(isWait))
      wait.maybeWork = Math.max(0, lengthOf(wait) - evidence.idleIn(wait));
    task.unseen = evidence.unseenIn({ start: parts[0].start, end: Math.max(end, parts.at(-1)!.end) });
  }
}

/** For how long the thread worked in slices too short to be stalls, where the platform tells and it is more than slight. */
export function slicedWorkIn(launch: Launch, span: Span): number {
  if (launch.lulls.length === 0) return 0;
  const stalls = [...launch.tasks.flatMap(partsOf), ...launch.others].filter(
    ({ name }) => name === 'stalled',
  );
  const sliced = new ThreadEvidence(launch).unseenIn(span) - timeWithin(stalls, span);
  return sliced > Math.max(SLIGHT.time, lengthOf(span) * SLIGHT.share) ? sliced : 0;
}

/** For each task, for how long it seemed to wait while another did too. */
export function sharedTimesOf({ tasks }: Launch): number[] {
  const waits = tasks.map((task) => partsOf(task).filter(isWait));
  const changes = waits
    .flat()
    .flatMap(({ start, end }) => [
      { time: start, by: 1 },
      { time: end, by: -1 },
    ])
    .sort((a, b) => a.time - b.time);

  let [waiting, shared] = [0, 0];
  const sharedUntil = changes.map(({ time, by }, index) => {
    if (waiting > 1) shared += time - changes[index - 1].time;
    waiting += by;
    return shared;
  });
  const byTime = bisector((change: { time: number }) => change.time);
  const sharedIn = ({ start, end }: Span): number =>
    sharedUntil[byTime.left(changes, end)] - sharedUntil[byTime.left(changes, start)];
  return waits.map((own) => sum(own, sharedIn));
}

function isWait(part: Part): boolean {
  return !part.holds && part.name !== 'pausing' && lengthOf(part) > 0;
}
