/** What it takes to run a graph, as plain data. A task is its index. */
export interface TaskOrder {
  /** The tasks' names, in launch order. */
  names: string[];
  /** For each task, the tasks that must succeed first. */
  requires: number[][];
  /** For each task, the tasks that it waits for, whatever their outcome. */
  follows: number[][];
}

/** A checked graph, in which a task comes after every task that it waits for. */
export interface Plan extends TaskOrder {
  /** For each task, the tasks that require or follow it. */
  dependents: number[][];
}
