import { LIMITS, mebibytes } from '../../model/limits.js';
import { joinOrigins, originsByOutput, type Origin } from '../../model/origins.js';
import { jsonBytes } from '../../model/values.js';
import type { Step } from '../../programs/step.js';
import type { Flight, StepKind } from '../flight.js';
import { independent, runAll, type Done } from '../run-all.js';
import { operandsOf } from './inputs.js';

/** Enough to keep threads and services busy, while a long list leaves room in the queues for other runs. */
const DEFAULT_CONCURRENCY = 100;

export function concurrencyOf({ statement }: Step): number {
  return statement!.concurrency ?? DEFAULT_CONCURRENCY;
}

/** What these items count towards the run's limit. */
export function itemStepsOf({ bodies }: Step, items: number): number {
  return items * Math.max(bodies[0].size, 1);
}

function collect(flight: Flight): void {
  const { step } = flight.at;
  const lists = step.outputs.map((name) => ({ name, values: [] as unknown[] }));
  let bytes = 0;
  for (const frame of lists.length > 0 ? flight.at.innerFrames() : []) {
    for (const { name, values } of lists) {
      values.push(frame.read(frame.body.exports.get(name)!));
      bytes += jsonBytes(values.at(-1));
    }
    if (bytes > LIMITS.collectedBytes) {
      return flight.fail(`the exports are larger than the limit of ${mebibytes(LIMITS.collectedBytes)}`);
    }
  }
  const outputs = Object.fromEntries(lists.map(({ name, values }) => [name, values]));
  const originsOf = (name: string): Origin[] | undefined =>
    joinOrigins(Array.from(flight.at.innerFrames(), (item) => item.originsOf(item.body.exports.get(name)!)));
  flight.succeed(outputs, { origins: originsByOutput(outputs, originsOf) });
}

export const eachStep: StepKind = {
  pure: true,
  start(flight) {
    const { run, at, scope } = flight;
    const items = operandsOf(flight)?.items as unknown[] | undefined;
    if (!items) return;
    if (!flight.record) {
      const total = run.used.itemSteps + itemStepsOf(at.step, items.length);
      if (total > LIMITS.itemSteps) {
        return flight.fail(
          `the items of the run would have ${total} steps, and the limit is ${LIMITS.itemSteps}`,
        );
      }
      run.used.itemSteps = total;
      flight.startedAt = Date.now();
      flight.note('running', { items: items.length });
    }
    const start = (index: number, done: Done): void =>
      run.whenThereIsTime(() => {
        const frame = at.inner(index);
        // An item that never began is left with no records, however many there are.
        if (scope.halted && !frame.positions.some((inner) => run.journal.step(inner))) done('skipped');
        else run.runBody(frame, scope, done);
      });
    runAll(independent(items.length), { start, concurrency: concurrencyOf(at.step) }, (ending) =>
      ending === 'succeeded' ? collect(flight) : flight.end(ending),
    );
  },
  // Its steps are in the same scope, and it ends with them.
  halt() {},
};
