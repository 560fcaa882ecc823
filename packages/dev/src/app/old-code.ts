// Asks the garbage collector whether replaced code can still run. It finds that wherever it is held.
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { EvaluatedModuleNode } from 'vite/module-runner';
import type { Owner, Run } from './handles.js';
import { forgetConsole } from './state/inspect.js';

/** The pauses before each look. Requests and closing connections have until the last to end. */
const PAUSES_MS = [0, 50, 250, 700];

/** What all the functions of one evaluation of a module, or of one run of a task, keep alive. */
interface Mark {
  name: string;
  reference: WeakRef<object>;
  /** Whose `exports` it is, while it is not replaced. */
  module?: EvaluatedModuleNode;
}

/** Old code that can still run, and the tasks that may be what holds it. */
export interface Leftover {
  reason: string;
  holders: string[];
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

  /** Resolves as soon as no old code is left, or else after a second. */
  async find(): Promise<Leftover | undefined> {
    const holders = [...this.holders];
    this.holders.clear();
    for (const pause of PAUSES_MS) {
      await sleep(pause);
      collectGarbage();
      if (!this.left().length) return undefined;
    }
    return { reason: `something still held a function of ${this.left()[0].name}`, holders };
  }

  private left(): Mark[] {
    for (const mark of this.marks) if (!mark.reference.deref()) this.marks.delete(mark);
    return [...this.marks].filter(({ reference, module }) => reference.deref() !== module?.exports);
  }
}
