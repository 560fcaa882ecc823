import type { Slice } from '../journal.js';

/** These cost no more the first time. */
const PLAIN_TYPES = ['PROMISE', 'Timeout', 'Immediate', 'TickObject', 'Microtask'];
/** Node lists here each of its own modules that it has loaded. */
const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };

/** Finds the tasks that were the first to use a part of Node, such as `fetch` or TLS, and so paid for setting it up. */
export class FirstUses {
  readonly tasks = new Set<string>();
  private readonly types = new Set(PLAIN_TYPES);
  private modules = moduleLoadList.length;

  /** An async resource of this type was made. */
  created(type: string, task: string | undefined): void {
    if (this.types.has(type)) return;
    this.types.add(type);
    if (task !== undefined) this.tasks.add(task);
  }

  /** `holder` has had the thread since the last call. What an import loads is that import's. */
  held(holder: Pick<Slice, 'task' | 'file'> | undefined): void {
    if (moduleLoadList.length === this.modules) return;
    this.modules = moduleLoadList.length;
    if (holder?.task !== undefined && holder.file === undefined) this.tasks.add(holder.task);
  }
}
