import type { Plan } from '@factotum/graph';
import type { Phase, TaskDeclaration } from '../task-declaration.js';

/** A task, with what its place in the graph means for it. */
export interface PlannedTask {
  declaration: TaskDeclaration;
  /** Its own phase, except that a gated task which requires a deferred one is deferred too. */
  phase: Phase;
  /** Its own gate first, then those of all that it requires. */
  gates: string[];
  /** Whether it is an ungated startup task or one that such a task requires, and so is imported statically. */
  inStartup: boolean;
}

/** A checked graph of an app's tasks. */
export interface LaunchPlan {
  plan: Plan;
  /** By index in the plan. */
  tasks: PlannedTask[];
}
