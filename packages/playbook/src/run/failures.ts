import type { Host } from '../inventory/inventory.js';
import type { Batch } from './batch.js';
import type { Place } from './lane.js';
import type { Manner } from './manner.js';
import type { Performance } from './perform-task.js';
import { stops } from './result.js';

/** Decides, once a step has ended everywhere, which hosts have failed by it. It follows Ansible to the letter. */
export function spreadFailures(
  performances: Performance[],
  { standsForAll, isFatal }: Manner,
  batch: Batch,
  place: Place,
): void {
  const { run } = batch;
  const withStatus = (status: string): Performance[] =>
    performances.filter(({ outcome }) => outcome.status === status);
  const [failures, silent] = [withStatus('failed'), withStatus('unreachable')];
  if (failures.length + silent.length === 0) return;
  const left = batch.reachable;
  const struck = new Set<Host>();
  const strike = (host: Host): void => {
    if (batch.ended.has(host) || run.failed.has(host)) return;
    (struck.has(host) ? place.failedTwice : struck).add(host);
    place.lane.failed.add(host);
    batch.removed.add(host);
  };
  const strikeOthers = (): void => {
    const own = new Set(failures.map(({ host }) => host));
    for (const host of left.filter((candidate) => !own.has(candidate))) {
      batch.lost.add(host);
      strike(host);
    }
  };

  for (const { host } of silent.filter(({ outcome }) => stops(outcome))) {
    run.unreachable.add(host);
    batch.justLost.add(host);
    batch.removed.add(host);
  }
  for (const { host, outcome } of failures.filter((failure) => stops(failure.outcome))) {
    (standsForAll ? left : [host]).forEach(strike);
    if (outcome.rescued) batch.removed.delete(host);
    else if (!place.isAwaited(host)) batch.lost.add(host);
  }
  if (isFatal) strikeOthers();
  const limit = batch.maxFailPercentage;
  if (limit === undefined || batch.lost.size / batch.hosts.length <= limit / 100) return;
  strikeOthers();
  for (const host of left) batch.ended.add(host);
  batch.hasGivenUp = true;
  run.tell((observer) => observer.gaveUp?.());
}
