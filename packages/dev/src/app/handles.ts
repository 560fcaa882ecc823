import { AsyncLocalStorage, createHook, executionAsyncResource } from 'node:async_hooks';
import { types } from 'node:util';

/** What goes on running code, or holding a port, after the code that opened it has been replaced. */
const KINDS: Record<string, string | undefined> = {
  Timeout: 'a timer',
  TCPSERVERWRAP: 'a server',
  TCPWRAP: 'a connection',
  UDPWRAP: 'a socket',
  FSEVENTWRAP: 'a file watcher',
  PROCESSWRAP: 'a process',
  WORKER: 'a worker',
};

/** The underscored fields are a timer's. */
export interface Handle {
  hasRef?(): boolean;
  _destroyed?: boolean;
  _repeat?: number | null;
  _onTimeout?: object | null;
}

/** One run of a task, from its start to its closing. */
export interface Run {
  task: string;
  /** What the closures that are made during it keep alive. It is taken away when the task has closed. */
  mark?: object;
  /** Whether it is starting or closing. */
  isBusy?: boolean;
}

/** A module's file, or a run. */
export type Owner = string | Run;

interface Opened {
  owner: Owner;
  kind: string;
  handle: WeakRef<Handle>;
}

/** Knows what each module and each task has opened, and whose code is running. */
export class Handles {
  /** Told whenever the thread passes to another owner's code. */
  onSwitch?: (owner: Owner | undefined) => void;
  /** Grows whenever the app's code may have run: that of an owner, or any callback but a promise's. */
  turn = 0;
  /** The owners of the callbacks under way, which may be nested. */
  private readonly stack: (Owner | undefined)[] = [];
  private last?: Owner;
  private readonly running = new AsyncLocalStorage<Owner | undefined>();
  private readonly opened = new Set<Opened>();
  private readonly collected = new FinalizationRegistry<Opened>((opened) => this.opened.delete(opened));

  constructor() {
    createHook({
      init: (_id, type, _trigger, handle) => {
        const kind = KINDS[type];
        const owner = kind && this.running.getStore();
        if (!owner) return;
        const opened = { owner, kind, handle: new WeakRef(handle) };
        this.opened.add(opened);
        this.collected.register(handle, opened);
      },
      before: () => {
        if (!types.isPromise(executionAsyncResource())) this.turn++;
        this.enter(this.owner);
      },
      after: () => this.leave(),
    }).enable();
  }

  get owner(): Owner | undefined {
    return this.running.getStore();
  }

  /** Charges to this owner, or to none, all that `work` opens now or later. */
  charge<Result>(owner: Owner | undefined, work: () => Result): Result {
    this.enter(owner);
    try {
      return this.running.run(owner, work);
    } finally {
      this.leave();
    }
  }

  /** What these still have open. A timer counts even if it is unreferenced; an idle socket of an HTTP agent does not. */
  openOf<Some extends Owner>(owners: Set<Some>): { owner: Some; kind: string; handle: Handle }[] {
    return [...this.opened].flatMap(({ owner, kind, handle: reference }) => {
      const handle = owners.has(owner as Some) ? reference.deref() : undefined;
      const isOpen = handle && (kind === KINDS.Timeout ? !handle._destroyed : handle.hasRef?.());
      return isOpen ? { owner: owner as Some, kind, handle } : [];
    });
  }

  private enter(owner: Owner | undefined): void {
    this.stack.push(owner);
    this.switchTo(owner);
  }

  private leave(): void {
    this.stack.pop();
    if (this.stack.length) this.switchTo(this.stack.at(-1));
  }

  private switchTo(owner: Owner | undefined): void {
    if (owner || this.last) this.turn++;
    if (owner !== this.last) this.onSwitch?.((this.last = owner));
  }
}
