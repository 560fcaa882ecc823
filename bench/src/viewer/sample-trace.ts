import { recordTrace } from '@factotum/runtime/trace';
import { seededRandom } from '../launch/graphs.js';

/** A seeded launch, recorded on a virtual clock. Each task waits for up to three earlier ones. */
export async function sampleTrace(size: number): Promise<{ json: string; requires: number[][] }> {
  const random = seededRandom(size);
  const names = Array.from({ length: size }, (_, task) => `Task${task}`);
  const requires = names.map((_, task) => [
    ...new Set(Array.from({ length: Math.min(task, 3) }, () => Math.floor(random() * task))),
  ]);
  const ends: number[] = [];
  const events = names.flatMap((name, task) => {
    const start = Math.max(0, ...requires[task].map((other) => ends[other])) + 0.01;
    ends[task] = start + 0.1 + random() ** 4 * 100;
    return [
      { time: start, type: 'start', name },
      { time: start + 0.05, type: 'returned', name },
      { time: ends[task], type: 'finish', name },
    ];
  });

  let now = 0;
  const trace = recordTrace({ now: () => now });
  trace.onEvent({ type: 'plan', plan: { names, requires, follows: names.map(() => []) } });
  for (const event of events.sort((a, b) => a.time - b.time)) {
    now = event.type === 'finish' ? await Promise.resolve(event.time) : event.time;
    trace.onEvent(event);
  }
  return { json: JSON.stringify(trace), requires };
}
