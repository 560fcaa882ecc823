import { bisector, sum } from 'd3-array';
import { lengthOf, partsOf, timeWithin, type Launch, type Part, type Span } from './launch.js';

/** Nobody watched the thread, so what looks like a wait may have been work after an `await`: its task's, or another's. */
export function isUnwatched({ thread, of }: Launch): boolean {
  return thread === undefined && of === undefined;
}

/** For each task, how much of what seems its waiting may have been its own work as well as another's. */
export function unsureWaitsOf(launch: Launch): number[] {
  if (isUnwatched(launch)) return sharedWaitsOf(launch);
  const unknown = launch.thread === 'watched' ? launch.others : [];
  return launch.tasks.map((task) =>
    sum(partsOf(task).filter(mayBeWork), (wait) => timeWithin(unknown, wait)),
  );
}

/** How long each task seemed to wait while another did too. */
function sharedWaitsOf({ tasks }: Launch): number[] {
  const waits = tasks.map((task) => partsOf(task).filter(mayBeWork));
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

function mayBeWork(part: Part): boolean {
  return !part.holds && part.name !== 'pausing' && lengthOf(part) > 0;
}
