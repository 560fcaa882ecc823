import { createLaunch } from './launch.js';
import type { LaunchGraph } from './launch-graph.js';
import type { LauncherOptions } from './launcher-options.js';
import type { ITask } from './task.js';
import type { TaskName, TaskResult } from './typing.js';

/** Launches the tasks of generated graphs, and shuts them down. Its methods need no `this`. */
export class FactotumLauncher {
  /** The launcher with which `@LauncherManager()` registers. Every copy of the runtime gives the same one. */
  static getInstance(): FactotumLauncher {
    return ((globalThis as Record<symbol, FactotumLauncher>)[Symbol.for('factotum')] ??=
      new FactotumLauncher());
  }

  /** For generated modules: adds a graph, which is read at launch. With a list, only those instances run. */
  declare register: (graph: () => LaunchGraph, list?: readonly ITask[]) => void;
  /** Sets these options, and keeps the others. */
  declare configure: (options: LauncherOptions) => void;
  /** Runs the startup tasks. If a critical one fails, it shuts the others down and rejects with a `LaunchError`. */
  declare launchAll: () => Promise<void>;
  /** Runs one task and all that it requires, and gives its result. */
  declare launch: <Name extends TaskName>(name: Name) => Promise<TaskResult<Name>>;
  /** Opens a gate, and waits for the tasks that this releases. */
  declare open: (gate: string) => Promise<void>;
  /** Resolves when no task is running or due, deferred ones included. It never rejects. */
  declare settled: () => Promise<void>;
  /** Stops a launch in progress, then calls each finished task's `onShutdown`, dependents first. */
  declare shutdown: () => Promise<void>;

  constructor(options?: LauncherOptions) {
    Object.assign(this, createLaunch(options));
  }
}
