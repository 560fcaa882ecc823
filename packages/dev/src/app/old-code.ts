// Asks the garbage collector whether replaced code can still run. It finds that wherever it is held.
import { relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { EvaluatedModuleNode } from 'vite/module-runner';
import { send } from './channel.js';
import type { Owner, Run } from './handles.js';
import { forgetConsole } from './state/inspect.js';

/** The pauses before each look. Requests and closing connections have until the last to end. */
const PAUSES_MS = [150, 850];

/** What all the functions of one evaluation of a module, or of one run of a task, keep alive. */
interface Mark {
  name: string;
  reference: WeakRef<object>;
  /** Whose `exports` it is, while it is not replaced. */
  module?: EvaluatedModuleNode;
  /** Whether other tasks have already been restarted to be rid of it. */
  wasPursued?: boolean;
}

let collect = globalThis.gc as (() => void) | undefined;

function collectGarbage(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
    setFlagsFromString('--no-expose-gc');
  }
  forgetConsole();
  collect();
}

export class OldCode {
  private readonly marks = new Set<Mark>();
  private readonly ofFiles = new Map<string, WeakRef<object>>();
  /** The tasks that have stayed up, and whose results the closed ones could use. */
  private readonly holders = new Set<string>();
  private timer?: NodeJS.Timeout;

  /** The mark for the closures that are made on this owner's behalf. */
  markOf(owner: Owner | undefined): object | undefined {
    return typeof owner === 'string' ? this.ofFiles.get(owner)?.deref() : owner?.mark;
  }

  /** A module's mark is its exports. */
  addModule(module: EvaluatedModuleNode, exports: object): void {
    const reference = new WeakRef(exports);
    this.ofFiles.set(module.file, reference);
    this.marks.add({ name: `the old ${relative('.', module.file)}`, reference, module });
  }

  addClosed(runs: Iterable<Run>, used: string[]): void {
    for (const run of runs) {
      this.marks.add({ name: `the closed ${run.task}`, reference: new WeakRef(run.mark!) });
      // The run itself lives on in whatever was opened during it, such as a pool's connection.
      run.mark = undefined;
    }
    for (const name of used) this.holders.add(name);
  }

  /** While an edit is under way, old and new code are both in use. */
  stopLooking(): void {
    clearTimeout(this.timer);
  }

  /** If old code is left, it asks for a restart of the tasks that may hold it, and failing that of the process. */
  lookSoon([pause, ...later] = PAUSES_MS): void {
    this.timer = setTimeout(() => {
      collectGarbage();
      const left = this.left();
      if (left.length && later.length) return this.lookSoon(later);
      const tasks = [...this.holders];
      this.holders.clear();
      if (!left.length) return;
      const stubborn = left.find(({ wasPursued }) => wasPursued);
      const reason = `something still held a function of ${(stubborn ?? left[0]).name}`;
      for (const mark of left) mark.wasPursued = true;
      send(
        stubborn || !tasks.length ? { type: 'broken', reason } : { type: 'held', renewal: { tasks, reason } },
      );
    }, pause).unref();
  }

  private left(): Mark[] {
    for (const mark of this.marks) if (!mark.reference.deref()) this.marks.delete(mark);
    return [...this.marks].filter(({ reference, module }) => reference.deref() !== module?.exports);
  }
}
