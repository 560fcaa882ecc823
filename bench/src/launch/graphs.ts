export type Shape = 'chain' | 'wide' | 'layered';

/** For each task, the earlier tasks that it depends on. */
export type Dependencies = number[][];

/** A seeded generator of numbers in [0, 1), so that every run times the same graphs. */
export function seededRandom(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** `wide` is one task that all the others need. `layered` is a square, with up to three edges from each task. */
export function buildGraph(shape: Shape, size: number): Dependencies {
  const random = seededRandom(size);
  const width = Math.ceil(Math.sqrt(size));
  return Array.from({ length: size }, (_, task) => {
    if (shape !== 'layered') return task === 0 ? [] : [shape === 'chain' ? task - 1 : 0];
    const previousLayer = (Math.floor(task / width) - 1) * width;
    if (previousLayer < 0) return [];
    return [...new Set([0, 1, 2].map(() => previousLayer + Math.floor(random() * width)))];
  });
}

/** The least time in which tasks of these durations can all finish. */
export function criticalPath(dependencies: Dependencies, durations: number[]): number {
  const ends: number[] = [];
  dependencies.forEach((others, task) => {
    ends[task] = durations[task] + Math.max(0, ...others.map((other) => ends[other]));
  });
  return Math.max(...ends);
}
