import type { FactotumLauncher, LaunchEvent, LaunchGraph, LaunchObserver } from '@factotum/runtime';
import { describeError } from '@factotum/runtime/describe-error';
import { nameOf } from '@factotum/runtime/declaration';
import { partsOf, resultOf } from '@factotum/runtime/hot';
import { send } from './channel.js';
import type { Handles } from './handles.js';
import { callbacksIn, type Callbacks } from './state/callbacks.js';
import { machinery } from './state/contents.js';

export type ReadGraph = () => LaunchGraph;

/** A launcher of the app's, and what an edit must know of it. */
export interface Watched {
  readonly launcher: FactotumLauncher;
  readonly graphs: Set<ReadGraph>;
  /** The tasks whose results the entry has taken. It would keep the old ones. */
  readonly heldByEntry: Set<string>;
  /** The tasks that were up before the last edit, and have not come up since. */
  expected: Set<string>;
  /** The tasks that an edit has set going, and that were not up when it was reported. */
  readonly starting: Set<string>;
  /** Each task's run, to which its handles are charged until an edit closes it. */
  readonly runs: Map<string, { task: string }>;
  /** The callbacks that each task's result had as the task came up. */
  readonly firstCallbacks: Map<string, Callbacks>;
}

/** Sees every launcher that the app makes. */
export class Launchers {
  readonly all = new Set<Watched>();
  onStopped?: () => void;

  constructor(
    private readonly filesOfEntry: () => Set<string>,
    private readonly handles: Handles,
  ) {
    Object.assign(globalThis, {
      [Symbol.for('factotum.observe')]: (launcher: FactotumLauncher) => this.watch(launcher),
    });
  }

  private watch(launcher: FactotumLauncher): LaunchObserver {
    const watched: Watched = {
      launcher,
      graphs: new Set(),
      heldByEntry: new Set(),
      expected: new Set(),
      starting: new Set(),
      runs: new Map(),
      firstCallbacks: new Map(),
    };
    const register = launcher.register.bind(launcher);
    const launch = launcher.launch.bind(launcher);
    this.all.add(watched);
    machinery.add(launcher);
    launcher.register = (graph, list) => {
      watched.graphs.add(graph);
      register(graph, list);
    };
    launcher.launch = async (task) => {
      const caller = new Error().stack?.replaceAll('\\', '/').split('\n')[2] ?? '';
      const result = await launch(task);
      const isLive = typeof result === 'function' || (typeof result === 'object' && result !== null);
      if (isLive && [...this.filesOfEntry()].some((file) => caller.includes(file)))
        watched.heldByEntry.add(nameOf(task));
      return result;
    };
    return {
      onEvent: (event) => this.follow(watched, event),
      around: (task, run) => {
        if (!watched.runs.has(task)) watched.runs.set(task, { task });
        return this.handles.charge(watched.runs.get(task), run);
      },
      onState: (state) => {
        if (state !== 'stopped' && state !== 'failed') return;
        this.all.delete(watched);
        this.onStopped?.();
      },
    };
  }

  private follow(watched: Watched, { type, name = '', error }: LaunchEvent): void {
    const { launcher, expected, starting, firstCallbacks } = watched;
    if (type === 'plan') for (const part of partsOf(launcher)) machinery.add(part);
    if (type === 'finish') {
      expected.delete(name);
      firstCallbacks.set(name, callbacksIn(resultOf(launcher, name)));
    }
    if (['finish', 'fail', 'skip'].includes(type) && starting.delete(name))
      send({ type: 'settled', name, isUp: type === 'finish' });
    if (type === 'fail' && expected.delete(name))
      send({ type: 'broken', reason: `${name} did not start again: ${describeError(error)}` });
  }
}
