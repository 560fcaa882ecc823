import type { FactotumLauncher, LaunchEvent, LaunchGraph, LaunchObserver } from '@factotum/runtime';
import { describeError } from '@factotum/runtime/describe-error';
import { nameOf } from '@factotum/runtime/declaration';
import { inputOf, partsOf, resultOf, stateOf, usedBy } from '@factotum/runtime/hot';
import { isThenable } from '@factotum/runtime/thenable';
import type { Edit } from '../protocol.js';
import { send } from './channel.js';
import type { Evaluator } from './evaluator.js';
import type { Run } from './handles.js';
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
  readonly runs: Map<string, Run>;
  /** What a closed task has been found to have left open. */
  leak?: string;
}

/** Sees every launcher that the app makes. */
export class Launchers {
  readonly all = new Set<Watched>();
  onStopped?: () => void;

  constructor(
    private readonly filesOfEntry: () => Set<string>,
    private readonly evaluator: Evaluator,
    /** As of the latest edit. */
    public tasks: Edit['tasks'],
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
    };
    const register = launcher.register.bind(launcher);
    const launch = launcher.launch.bind(launcher);
    this.all.add(watched);
    machinery.add(launcher);
    this.evaluator.writes.addInput(() => inputOf(launcher));
    launcher.register = (graph, ...rest) => {
      watched.graphs.add(graph);
      register(graph, ...rest);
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
      around: (task, work) => this.charge(watched, task, work),
      onState: (state) => {
        if (state !== 'stopped' && state !== 'failed') return;
        this.all.delete(watched);
        this.onStopped?.();
      },
    };
  }

  /** Does a part of a task's run: loading it ahead, starting it or closing it. */
  private charge({ launcher, runs }: Watched, task: string, work: () => unknown): unknown {
    const { handles, writes } = this.evaluator;
    const run = runs.get(task) ?? { task, mark: {} };
    runs.set(task, run);
    if (stateOf(launcher, task) === 'waiting') return handles.charge(run, work);

    const { file } = this.tasks.find(({ name }) => name === task) ?? {};
    const connect = (): void =>
      writes.connect(
        run,
        file,
        usedBy(launcher, task).flatMap((name) => runs.get(name) ?? []),
      );
    connect();
    const end = writes.begin(run);
    const finish = (): void => {
      // It has closed already if its start was given up on.
      if (!run.mark) return;
      connect();
      end();
    };
    let result: unknown;
    try {
      return (result = handles.charge(run, work));
    } finally {
      if (isThenable(result)) result.then(finish, finish);
      else finish();
    }
  }

  private follow(watched: Watched, { type, name = '', error }: LaunchEvent): void {
    const { launcher, expected, starting, runs } = watched;
    if (type === 'plan') for (const part of partsOf(launcher)) machinery.add(part);
    if (type === 'finish') {
      expected.delete(name);
      this.evaluator.writes.addResult(runs.get(name)!, resultOf(launcher, name));
    }
    if (['finish', 'fail', 'skip'].includes(type) && starting.delete(name))
      send({ type: 'settled', name, isUp: type === 'finish' });
    if (type === 'fail' && expected.delete(name))
      send({ type: 'broken', reason: `${name} did not start again: ${describeError(error)}` });
  }
}
