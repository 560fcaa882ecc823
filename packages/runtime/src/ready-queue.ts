/** Holds the tasks that wait for nothing but a free slot, and decides which goes next. */
export interface ReadyQueue {
  push(task: number): void;
  /** The next task, or `undefined` when none may start now. */
  pop(): number | undefined;
}

/** A binary heap that gives the task that comes first in the plan. */
export function planOrderQueue(): ReadyQueue {
  const heap: number[] = [];
  return {
    push(task) {
      let slot = heap.length;
      for (let parent; slot > 0 && heap[(parent = (slot - 1) >> 1)] > task; slot = parent) {
        heap[slot] = heap[parent];
      }
      heap[slot] = task;
    },
    pop() {
      const first = heap[0];
      const last = heap.pop()!;
      let slot = 0;
      for (let child = 1; child < heap.length; child = 2 * slot + 1) {
        if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
        if (last < heap[child]) break;
        heap[slot] = heap[child];
        slot = child;
      }
      if (heap.length > 0) heap[slot] = last;
      return first;
    },
  };
}
