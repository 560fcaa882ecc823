/** A checked graph as plain data. A task is its index, and comes after every task that it waits for. */
export interface Plan {
  /** The tasks' names, in launch order. */
  names: string[];
  /** For each task, the tasks that must succeed first. */
  requires: number[][];
  /** For each task, the tasks that it waits for, whatever their outcome. */
  follows: number[][];
  /** For each task, the tasks that require or follow it. */
  dependents: number[][];
  /** For each task, how many tasks it requires or follows. */
  waits: number[];
}
