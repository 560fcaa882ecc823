import { AsyncResource, createHook, executionAsyncResource } from 'node:async_hooks';
import type { Holder, Ledger } from './ledger.js';
import { ReadinessWatcher, type Awaited } from './readiness.js';
import type { SharedPromises } from './shared-promises.js';
import type { TimerSites } from './timer-sites.js';

const TASK = Symbol('task');

interface Resource extends Awaited {
  [TASK]?: string;
}

/**
 * Charges each callback and each continuation after an `await` to the task that set it up.
 * `fileFor` gives the module that the loader is still working on, for a callback of that task.
 */
export function followCallbacks(
  ledger: Ledger,
  sites: TimerSites,
  promises: SharedPromises,
  fileFor: (task: string | undefined, isPromise: boolean) => string | undefined,
): ReadinessWatcher {
  const interrupted: (Holder | undefined)[] = [];
  const waits = new ReadinessWatcher(sites, ledger);
  ledger.seesCallbacks = true;
  createHook({
    init(_id, type, trigger, resource: Resource) {
      const task = (resource[TASK] = ledger.holder?.task);
      if (type !== 'PROMISE') waits.created(resource, type, task);
      else if (task !== undefined) promises.made(trigger, task);
    },
    promiseResolve: (id) => promises.settled(id),
    before() {
      const resource: Resource = executionAsyncResource();
      const task = resource[TASK];
      const isPromise = resource instanceof Promise;
      const isOfLoop = !isPromise && interrupted.length === 0 && !(resource instanceof AsyncResource);
      const readiness = isOfLoop ? waits.of(resource) : undefined;
      const previous = ledger.switchTo({ task, file: fileFor(task, isPromise) }, readiness);
      // Only a callback inside another goes back to it. Whatever ran before an outermost one is over.
      interrupted.push(interrupted.length > 0 ? previous : undefined);
    },
    after() {
      ledger.switchTo(interrupted.pop());
    },
  }).enable();
  // Nothing else tells when the module that started the launch reaches its `await`.
  queueMicrotask(() => {});
  return waits;
}
