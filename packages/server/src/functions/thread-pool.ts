import { EventEmitter, setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina, queueOptionsSymbol } from 'piscina';
import { describeError, StartupError } from '../errors.js';
import { topPriority, type Urgency } from '../queues/aging-queue.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import { BUILT_INS } from './built-ins.js';
import type { Declaration, Outcome } from './declaration.js';
import { poolSize } from './pool-size.js';
import type { ThreadCall } from './thread.js';

export interface LocalCall extends Urgency, Omit<ThreadCall, 'context'> {
  id: string;
  attempt: number;
  timeout: number;
}

export interface CallListener {
  /** Not called for a call that ends within moments, which saves most steps a message and a write. */
  running?(startedAt: number): void;
  ended(outcome: Outcome, startedAt: number): void;
}

export interface ThreadInfo {
  id: number;
  /** `ready` has run nothing yet; `idle` has, and may be ended to shrink the pool. */
  state: 'ready' | 'idle' | 'running' | 'ended';
  function?: string;
}

type Balancer = NonNullable<NonNullable<ConstructorParameters<typeof Piscina>[0]>['loadBalancer']>;
type Thread = Parameters<Balancer>[1][number];
interface Placement {
  name: string;
  onThread: () => void;
}

const BRIEF_MS = 20;
const LOAD_LIMIT_MS = 60_000;
const ENDED_THREADS_SHOWN = 8;

/** Runs local functions on threads. Calls wait in our aging queue, and reach piscina only when a thread is free. */
export class ThreadPool {
  functions: Declaration[] = [];
  readonly size: { min: number; max: number };
  readonly slots: Slots;
  private piscina?: Piscina;
  private closed = false;
  private readonly threads = new Map<number, { thread: Thread; last?: string }>();
  private ended: number[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly log: (message: string) => void,
  ) {
    this.size = settings.functions ? poolSize(settings.threads, availableParallelism()) : { min: 0, max: 0 };
    this.slots = new Slots(this.size.max, topPriority(settings.operatorLevels));
  }

  async load(): Promise<void> {
    const { functions: file, threads } = this.settings;
    if (!file) return;
    if (!existsSync(file)) throw new StartupError(`The functions module ${file} does not exist.`);
    const piscina = (this.piscina = new Piscina({
      filename: createRequire(import.meta.url).resolve('#thread'),
      env: { ...process.env, FACTOTUM_FUNCTIONS: pathToFileURL(file).href },
      minThreads: this.size.min,
      maxThreads: this.size.max,
      idleTimeout: threads.idleMs,
      resourceLimits: { maxOldGenerationSizeMb: threads.memoryMb },
      // With atomics an idle thread is frozen, and the module's connections and timers with it.
      atomics: 'disabled',
      recordTiming: false,
      stricterFIFO: true,
      loadBalancer: this.place,
    }));
    piscina.on('error', (error) => this.log(`An idle thread failed: ${describeError(error)}`));
    piscina.on('workerCreate', (thread: Thread) => {
      if (!this.threads.has(thread.id)) this.threads.set(thread.id, { thread });
    });
    piscina.on('workerDestroy', (thread: Thread) => {
      for (const [id, known] of this.threads) {
        if (known.thread.id !== thread.id && !known.thread.destroyed) continue;
        this.threads.delete(id);
        this.ended = [...this.ended, id].slice(-ENDED_THREADS_SHOWN);
      }
    });
    // Asking each of the first threads waits until all of them have loaded the module.
    const signal = AbortSignal.timeout(LOAD_LIMIT_MS);
    const ask = (): Promise<Declaration[]> => piscina.run(null, { name: 'describe', signal });
    setMaxListeners(0, signal);
    try {
      [this.functions] = await Promise.all(Array.from({ length: this.size.min || 1 }, ask));
    } catch (error) {
      const cause = signal.aborted ? `it took more than ${LOAD_LIMIT_MS} ms` : describeError(error);
      throw new StartupError(`The functions module ${file} failed to load: ${cause}`);
    }
    if (this.functions.length === 0) throw new StartupError(`${file} exports no function by name.`);
    const clash = this.functions.find(({ name }) => BUILT_INS.has(name));
    if (clash) throw new StartupError(`${file} exports ${clash.name}, which is built in. Rename it.`);
  }

  get threadStates(): ThreadInfo[] {
    const live = Array.from(this.threads, ([id, { thread, last }]): ThreadInfo => {
      if (thread.currentUsage > 0) return { id, state: 'running', function: last };
      return { id, state: last === undefined ? 'ready' : 'idle' };
    });
    return [...live, ...this.ended.map((id): ThreadInfo => ({ id, state: 'ended' }))];
  }

  /**
   * Gives a function that withdraws a waiting call, and tells whether it was waiting. Unless `onlyIfWaiting`
   * is set, it also ends the thread of a running one. A call that was stopped reports nothing more.
   */
  submit(call: LocalCall, listener: CallListener): (onlyIfWaiting?: boolean) => boolean {
    let interrupt: (() => void) | undefined;
    const withdraw = this.slots.submit(call, (free) => (interrupt = this.start(call, listener, free)));
    return (onlyIfWaiting) => {
      if (!onlyIfWaiting) interrupt?.();
      return withdraw();
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    this.slots.pause();
    await this.piscina?.destroy();
  }

  private start(call: LocalCall, listener: CallListener, free: () => void): () => void {
    const signal = new EventEmitter();
    let startedAt = Date.now();
    let timer = setTimeout(
      () => end({ error: `no thread loaded the functions within ${LOAD_LIMIT_MS} ms` }, true),
      LOAD_LIMIT_MS,
    );
    let over = false;
    const end = (outcome?: Outcome, abort = false): void => {
      if (over) return;
      over = true;
      clearTimeout(timer);
      if (abort) signal.emit('abort');
      free();
      // What a closing pool interrupts has not failed: it runs again elsewhere, or after the restart.
      if (outcome && !this.closed) listener.ended(outcome, startedAt);
    };
    const expire = (): void => end({ error: `timed out after ${call.timeout} ms` }, true);
    // The clock starts once there is a thread, since starting one is not the function's doing.
    const onThread = (): void => {
      clearTimeout(timer);
      startedAt = Date.now();
      const brief = Math.min(BRIEF_MS, call.timeout);
      timer = setTimeout(() => {
        timer = setTimeout(expire, call.timeout - brief);
        listener.running?.(startedAt);
      }, brief);
    };
    const request: ThreadCall & { [queueOptionsSymbol]: Placement } = {
      function: call.function,
      inputs: call.inputs,
      outputs: call.outputs,
      context: { id: call.id, attempt: call.attempt, node: this.settings.name },
      [queueOptionsSymbol]: { name: call.function, onThread },
    };
    this.piscina!.run(request, { signal }).then(
      (outcome: Outcome) => end(outcome),
      (error) => end({ error: `its thread ended: ${describeError(error)}` }),
    );
    return () => end(undefined, true);
  }

  /** Always the oldest free thread, so that the others stay idle and the pool can shrink. */
  private readonly place: Balancer = (task, threads) => {
    const thread = threads.find(({ currentUsage }) => currentUsage === 0);
    if (!thread) return null;
    const placement = (task as unknown as { [queueOptionsSymbol]?: Placement })[queueOptionsSymbol];
    if (placement) this.threads.set(thread.id, { thread, last: placement.name });
    placement?.onThread();
    return thread;
  };
}
