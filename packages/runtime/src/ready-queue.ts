/** Holds the tasks that wait for nothing but a free slot, and decides which goes next. */
export interface ReadyQueue {
  push(task: number): void;
  /** The next task, or `undefined` when none may start now. */
  pop(): number | undefined;
}

/** Gives the task that comes first in the plan. A native scan of flags beats a heap in code that is not yet optimised. */
export function planOrderQueue(): ReadyQueue {
  const ready: boolean[] = [];
  let size = 0;
  /** No ready task comes before this one. */
  let first = 0;
  return {
    push(task) {
      ready[task] = true;
      if (!size++ || task < first) first = task;
    },
    pop() {
      if (!size) return undefined;
      size--;
      first = ready.indexOf(true, first);
      ready[first] = false;
      return first;
    },
  };
}
