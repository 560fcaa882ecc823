import type { BoundPlay } from '../playbook/load.js';
import type { Task } from '../playbook/model.js';
import type { Dict } from '../template/value.js';
import type { Recap } from './recap.js';
import type { Outcome } from './result.js';

/** A task in one play, on all its hosts. */
export interface Step {
  play: BoundPlay;
  /** In the play's plan. */
  index: number;
  task: Task;
  title: string;
}

/** Hears how a run goes. Passwords are already hidden in the titles and results that it is given. */
export interface Observer {
  playStarted?(play: BoundPlay, title: string): void;
  started?(step: Step, host: string): void;
  itemEnded?(step: Step, host: string, result: Dict): void;
  /** Comes without `started` for a task that a failed dependency held back. */
  ended?(step: Step, host: string, outcome: Outcome): void;
  /** No more will be heard of the step. */
  stepEnded?(step: Step): void;
  runEnded?(recap: Recap, exitCode: number): void;
}
