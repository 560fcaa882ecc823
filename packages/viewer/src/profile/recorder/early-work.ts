import { AsyncResource, createHook, type HookCallbacks } from 'node:async_hooks';
import { hasActive } from '../processes.js';
import { EndedChildren } from './ended-children.js';

/** The types of resource whose making sets nothing going. Any other may, such as a native addon's. Files are looked at apart. */
const HARMLESS =
  /^(PROMISE|Timeout|Immediate|TickObject|Microtask|MESSAGEPORT|DNSCHANNEL|STATWATCHER|ZLIB|(TTY|SIGNAL|PIPE|WRITE|TCPSERVER|PIPESERVER)WRAP)$|^(FS|FILEHANDLE|DIRHANDLE|INSPECTOR|BLOB)|HISTOGRAM$/;
/** These go to Node's thread pool only if they are given a callback. */
const OF_CRYPTO = /(?<!HTTPCLIENT)REQUEST$/;

/** A child process, which has its id once it has been started. */
export interface Child {
  pid?: number;
}

/**
 * Tells whether anything was set going outside the thread before the launch: a child process, a connection, a worker.
 * Even one that has answered or ended counts, since it may have left a lock or a daemon.
 */
export class EarlyWork {
  private found = false;
  private isOver = false;
  private readonly jobs: { ondone?: unknown }[] = [];
  private readonly endedChildren = new EndedChildren();
  private readonly hook = createHook({
    init: (_id, type, _trigger, resource) => {
      if (type === 'PROMISE' || HARMLESS.test(type) || resource instanceof AsyncResource) return;
      if (OF_CRYPTO.test(type)) return void this.jobs.push(resource);
      this.found = true;
      if (type === 'PROCESSWRAP') this.onChild(resource);
    },
    trackPromises: false,
  } as HookCallbacks);

  constructor(private readonly onChild: (child: Child) => void) {}

  /** The hook slows the module loader, so call this only when the app's code is about to run. */
  watch(): void {
    if (!this.isOver) this.hook.enable();
  }

  /** Call it as the launch begins. */
  conclude(): boolean {
    this.isOver = true;
    this.hook.disable();
    const usedPool = this.jobs.splice(0).some(({ ondone }) => ondone) || hasActive(/^FSReq/);
    return this.found || usedPool || this.endedChildren.areMore();
  }
}
