import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { Declaration } from '../model/declaration.js';
import { describeError } from '../model/errors.js';
import type { ThreadInfo } from '../model/views.js';
import { Keeper } from './keeper.js';
import type { Pin } from './messages.js';
import { Thread } from './thread.js';

/** A call's wish for a thread. */
export interface Claim {
  /** Must give the thread a call at once. */
  granted(thread: Thread): void;
  refused(cause: string): void;
}

interface Limits {
  min: number;
  max: number;
  idleMs: number;
  memoryMb: number;
}

const ENDED_THREADS_SHOWN = 8;
/** Without a pause, a module that crashes by itself would keep a core busy with restarts. */
const REFILL_MS = 1000;

/** The live threads: starts them as they are claimed, all on one version of the code, and ends idle ones. */
export class Roster {
  /** Oldest first, each with the timer that ends it when it is idle. */
  private readonly threads = new Map<Thread, NodeJS.Timeout | undefined>();
  private readonly claims: Claim[] = [];
  private readonly pins = new Map<string, string>();
  private readonly keeper = new Keeper();
  private readonly endings = new Set<Promise<void>>();
  private ended: number[] = [];
  private refill?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly moduleUrl: string,
    private readonly limits: Limits,
    private readonly secrets: RegisteredSecrets,
    private readonly log: (message: string) => void,
  ) {}

  /** The first thread loads alone: what it reads is the version that all others get. */
  async open(): Promise<Declaration[]> {
    const functions = await this.startThread();
    await Promise.all(Array.from({ length: this.limits.min - 1 }, () => this.startThread()));
    return functions;
  }

  get states(): ThreadInfo[] {
    const loaded = [...this.threads.keys()].filter(({ isLoaded }) => isLoaded);
    const live = loaded.map(({ id, isFree, lastFunction }): ThreadInfo => {
      if (!isFree) return { id, state: 'running', function: lastFunction };
      return { id, state: lastFunction === undefined ? 'ready' : 'idle' };
    });
    return [...live, ...this.ended.map((id): ThreadInfo => ({ id, state: 'ended' }))];
  }

  claim(claim: Claim): void {
    this.claims.push(claim);
    this.serveClaims();
  }

  withdraw(claim: Claim): void {
    if (this.claims.includes(claim)) this.claims.splice(this.claims.indexOf(claim), 1);
  }

  /** The thread has no call any more. */
  release(thread: Thread): void {
    this.threads.get(thread)?.refresh();
    this.serveClaims();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.refill);
    for (const claim of this.claims.splice(0)) claim.refused('the server is stopping');
    await Promise.all([...this.endings, ...Array.from(this.threads.keys(), (thread) => thread.end())]);
    this.keeper.close();
  }

  /** Always with the oldest free thread, so that the others stay idle and the pool can shrink. */
  private serveClaims(): void {
    let loading = 0;
    for (const thread of this.threads.keys()) {
      if (this.claims.length === 0) return;
      if (thread.isFree) this.claims.shift()!.granted(thread);
      else if (!thread.isLoaded) loading++;
    }
    this.grow(Math.min(this.claims.length - loading, this.limits.max - this.threads.size));
  }

  private grow(count: number): void {
    for (let started = 0; started < count && !this.closed; started++) {
      this.startThread().catch((error) => {
        const claim = this.claims.shift();
        if (claim) claim.refused(describeError(error));
        else this.log(`A thread failed to load the functions: ${describeError(error)}`);
        this.serveClaims();
      });
    }
  }

  private startThread(): Promise<Declaration[]> {
    return new Promise((resolve, reject) => {
      const thread: Thread = new Thread(this.limits.memoryMb, this.keeper, this.secrets, {
        pinned: (pins) => this.pin(pins, thread),
        loaded: (functions) => {
          this.threads.set(thread, setTimeout(() => this.shrink(thread), this.limits.idleMs).unref());
          resolve(functions);
          this.serveClaims();
        },
        ending: (cause) => {
          this.remove(thread);
          if (cause === undefined) return;
          if (thread.isLoaded) this.log(`An idle thread ended: ${cause}`);
          else reject(new Error(cause));
        },
      });
      this.threads.set(thread, undefined);
      thread.send({ type: 'load', url: this.moduleUrl, pins: [...this.pins] });
    });
  }

  private pin(offered: Pin[], source: Thread): void {
    const pins = offered.filter(([key]) => !this.pins.has(key));
    if (pins.length === 0) return;
    for (const [key, value] of pins) this.pins.set(key, value);
    for (const thread of this.threads.keys()) if (thread !== source) thread.send({ type: 'pins', pins });
  }

  private shrink(thread: Thread): void {
    if (thread.isFree && this.threads.size > this.limits.min) void thread.end();
  }

  private remove(thread: Thread): void {
    clearTimeout(this.threads.get(thread));
    this.threads.delete(thread);
    this.ended = [...this.ended, thread.id].slice(-ENDED_THREADS_SHOWN);
    const ending = thread.end().then(() => void this.endings.delete(ending));
    this.endings.add(ending);
    if (this.closed) return;
    clearTimeout(this.refill);
    this.refill = setTimeout(() => this.grow(this.limits.min - this.threads.size), REFILL_MS).unref();
  }
}
