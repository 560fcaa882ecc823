import { AsyncLocalStorage, createHook } from 'node:async_hooks';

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

/** A module's file, or one run of a task, from its start to its closing. */
export type Owner = string | { task: string };

interface Opened {
  owner: Owner;
  kind: string;
  handle: WeakRef<Handle>;
}

/** Knows what each module and each task has opened. */
export class Handles {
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
    }).enable();
  }

  /** Charges to this owner, or to none, all that `work` opens now or later. */
  charge<Result>(owner: Owner | undefined, work: () => Result): Result {
    return this.running.run(owner, work);
  }

  /** What these still have open. A timer counts even if it is unreferenced; an idle socket of an HTTP agent does not. */
  openOf<Some extends Owner>(owners: Set<Some>): { owner: Some; kind: string; handle: Handle }[] {
    return [...this.opened].flatMap(({ owner, kind, handle: reference }) => {
      const handle = owners.has(owner as Some) ? reference.deref() : undefined;
      const isOpen = handle && (kind === KINDS.Timeout ? !handle._destroyed : handle.hasRef?.());
      return isOpen ? { owner: owner as Some, kind, handle } : [];
    });
  }
}
