import type { LaunchPlan } from './launch-graph.js';
import type { LauncherState } from './status.js';
import type { Anything } from './typing.js';

export type LaunchEventType =
  | 'plan'
  | 'preload'
  | 'preloaded'
  | 'start'
  | 'loaded'
  | 'returned'
  | 'finish'
  | 'retry'
  | 'fail'
  | 'skip'
  | 'ask'
  | 'answer'
  | 'died'
  | 'restart'
  | 'stopping'
  | 'stopped';

/** `shouldLaunch` said no, a required task did not succeed, or the task was stopped. */
export type SkipReason = 'declined' | 'dependency' | 'stopped';

/** One step of a launch, delivered as it happens. */
export interface LaunchEvent {
  type: LaunchEventType;
  /** The task. Absent only for `plan`. */
  name?: string;
  /** Counts from 1. */
  attempt?: number;
  /** For `retry`, `fail` and `died`, and for `preloaded` and `stopped` when they went wrong. */
  error?: Anything;
  /** For `skip`. */
  reason?: SkipReason;
  /** For `ask` and `answer`, the task that was asked for. For `skip`, the one that first failed or declined. */
  other?: string;
  /** For `plan`. It belongs to the launcher: read it, and copy what you keep. */
  plan?: LaunchPlan;
  /** For `plan`: adds an observer to the launcher, for a listener that needs more than events. */
  observe?: (observer: LaunchObserver) => void;
}

/** Wraps a piece of a task's work. It must call `run`, which gives the result or a promise of it. */
export type Around = (name: string, run: () => Anything) => Anything;

/** A tool that watches a launcher, beside the app's own options. */
export interface LaunchObserver {
  /** `printed` tells whether the launcher has written the event's error to the console. */
  onEvent?: (event: LaunchEvent, printed: boolean) => void;
  /** Wraps each attempt, each load ahead and each closing, and must give what `run` gives. */
  around?: Around;
  /** Told when a startup or a shutdown begins and ends. */
  onState?: (state: LauncherState) => void;
}
