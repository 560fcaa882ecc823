import type { LaunchEvent, LaunchEventType, LaunchObserver } from './launch-event.js';
import type { LauncherOptions } from './launcher-options.js';
import { logFailure } from './platform.js';
import type { LauncherState } from './status.js';

/** A death is followed by `retry` or `fail`, and a failed load by its attempt, so each error is printed once. */
const PRINTED: LaunchEventType[] = ['retry', 'fail', 'stopped'];

/** All who are told of a launch: the app's listener or else the console, and observers. None of them can break it. */
export class Audience {
  readonly observers: LaunchObserver[] = [];
  /** How many events are being delivered. Each comes from the middle of a step of some task. */
  deliveries = 0;

  constructor(private readonly options: LauncherOptions) {}

  emit(type: LaunchEventType, name?: string, attempt?: number, details?: Partial<LaunchEvent>): void {
    const { onEvent } = this.options;
    if (!onEvent && !details && !this.observers.length) return;
    const event: LaunchEvent = { type, name, attempt, ...details };
    const printed = !onEvent && 'error' in event && PRINTED.includes(type);
    if (printed) logFailure(String(name), event.error);
    this.deliveries++;
    for (const observer of this.observers) guard(() => observer.onEvent?.(event, printed));
    guard(() => this.options.onEvent?.(event));
    this.deliveries--;
  }

  announce(state: LauncherState): void {
    for (const observer of this.observers) guard(() => observer.onState?.(state));
  }

  /** Does a piece of a task's work inside each observer's `around`. */
  watch(name: string, work: () => unknown): unknown {
    return this.observers.reduce((inner, { around }) => (around ? () => around(name, inner) : inner), work)();
  }
}

function guard(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    logFailure('onEvent', error);
  }
}
