import { bisector, sum } from 'd3-array';
import { lengthOf, partsOf, timeWithin, type Launch, type Part, type Span } from './launch.js';

/** Nobody watched the thread, so what looks like a wait may have been work after an `await`: its task's, or another's. */
export function isUnwatched({ thread, of }: Launch): boolean {
  return thread === undefined && of === undefined;
}

/** Marks what may have been work in each wait. Any task that was under way may have caused a gap, whoever is likely to have. */
export function addMaybeWork(launch: Launch): void {
  const { tasks, thread, gaps = [] } = launch;
  if (thread !== 'watched' && !isUnwatched(launch)) return;
  const byEnd = bisector((gap: Span) => gap.end);
  const gapsIn = (wait: Span): number =>
    timeWithin(gaps.slice(byEnd.left(gaps, wait.start), byEnd.left(gaps, wait.end) + 1), wait);
  for (const wait of tasks.flatMap(partsOf).filter((part) => isUnsure(part) && !part.holds))
    wait.maybeWork = thread ? gapsIn(wait) : lengthOf(wait);
}

/** For each task, for how long it seemed to wait, or likely worked, while another did too. */
export function sharedTimesOf({ tasks }: Launch): number[] {
  const waits = tasks.map((task) => partsOf(task).filter(isUnsure));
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

/** Nothing shows for sure whether its task held the thread meanwhile. */
function isUnsure(part: Part): boolean {
  return (part.holds ? part.name === 'stalled' : part.name !== 'pausing') && lengthOf(part) > 0;
}
