import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { BUILT_INS } from '../functions/built-ins.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { Declaration } from '../model/declaration.js';
import { describeError, StartupError } from '../model/errors.js';
import type { LoggedOutcome, LogSoFar, StepLog } from '../model/logs.js';
import { topPriority, type Urgency } from '../model/urgency.js';
import type { ThreadInfo } from '../model/views.js';
import { Slots } from '../queues/slots.js';
import type { Settings } from '../settings.js';
import type { ThreadCall } from './messages.js';
import { poolSize } from './pool-size.js';
import { Roster, type Claim } from './roster.js';
import type { Thread } from './thread.js';

export interface LocalCall extends Urgency, Omit<ThreadCall, 'context'> {
  id: string;
  attempt: number;
  timeout: number;
}

export interface CallListener {
  /** Called when the call has its slot, which it holds meanwhile. It starts once this resolves. Must not reject. */
  prepare?(): Promise<unknown> | undefined;
  /** Not called for a call that ends within moments, which saves most steps a message and a write. */
  running?(startedAt: number): void;
  ended(outcome: LoggedOutcome, startedAt: number): void;
  printed?(read: () => LogSoFar): void;
  /** In place of `ended`, for a call that had its slot. `byClosing`: it was running when the pool closed. */
  stopped?(log: StepLog | undefined, byClosing: boolean): void;
}

const BRIEF_MS = 20;

/** Runs local functions on threads. Calls wait in the aging queue until there is room for them. */
export class ThreadPool {
  functions: Declaration[] = [];
  readonly size: { min: number; max: number };
  readonly slots: Slots;
  private roster?: Roster;
  private closed = false;

  constructor(
    private readonly settings: Settings,
    private readonly secrets: RegisteredSecrets,
    private readonly log: (message: string) => void,
  ) {
    this.size = settings.functions ? poolSize(settings.threads, availableParallelism()) : { min: 0, max: 0 };
    this.slots = new Slots(this.size.max, topPriority(settings.operatorLevels));
  }

  async load(): Promise<void> {
    const { functions: file, threads } = this.settings;
    if (!file) return;
    if (!existsSync(file)) throw new StartupError(`The functions module ${file} does not exist.`);
    this.roster = new Roster(pathToFileURL(file).href, { ...threads, ...this.size }, this.secrets, this.log);
    try {
      this.functions = await this.roster.open();
    } catch (error) {
      throw new StartupError(`The functions module ${file} failed to load: ${describeError(error)}`);
    }
    if (this.functions.length === 0) throw new StartupError(`${file} exports no function by name.`);
    const clash = this.functions.find(({ name }) => BUILT_INS.has(name));
    if (clash) throw new StartupError(`${file} exports ${clash.name}, which is built in. Rename it.`);
  }

  get threadStates(): ThreadInfo[] {
    return this.roster?.states ?? [];
  }

  /**
   * Gives a function that withdraws a waiting call, and tells whether it was waiting. Unless `onlyIfWaiting`
   * is set, it also ends the thread of a running one. A call that was stopped reports only its log.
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
    await this.roster?.close();
  }

  private start(call: LocalCall, listener: CallListener, free: () => void): () => void {
    const roster = this.roster!;
    let startedAt = Date.now();
    let thread: Thread | undefined;
    let timer: NodeJS.Timeout | undefined;
    let over = false;
    const end = (outcome?: LoggedOutcome): void => {
      // What a closing pool interrupts has not failed: it runs again elsewhere, or after the restart.
      const counts = !over && !this.closed;
      // A thread that is told to end gives its outcome later, with the last of its log.
      if (outcome ? !counts : !over && !thread)
        listener.stopped?.(outcome?.log, !over && thread !== undefined);
      if (over) return;
      over = true;
      clearTimeout(timer);
      if (!thread) roster.withdraw(claim);
      else if (outcome) roster.release(thread);
      else void thread.end();
      free();
      if (outcome && counts) this.show(call, outcome, (shown) => listener.ended(shown, startedAt));
    };
    const expire = (): void => void thread!.end({ error: `timed out after ${call.timeout} ms` });
    const claim: Claim = {
      // The clock starts once there is a thread, since starting one is not the function's doing.
      granted: (granted) => {
        thread = granted;
        startedAt = Date.now();
        const brief = Math.min(BRIEF_MS, call.timeout);
        timer = setTimeout(() => {
          timer = setTimeout(expire, call.timeout - brief);
          listener.running?.(startedAt);
        }, brief);
        const context = { id: call.id, attempt: call.attempt, node: this.settings.name };
        const { function: name, inputs, outputs, secrets, origins } = call;
        thread.run({ function: name, inputs, outputs, context, secrets, origins }, end, (read) =>
          listener.printed?.(read),
        );
      },
      refused: (cause) => end({ error: `its thread failed to load the functions: ${cause}` }),
    };
    const preparing = listener.prepare?.();
    if (preparing) void preparing.then(() => (over || this.closed ? end() : roster.claim(claim)));
    else roster.claim(claim);
    return () => end();
  }

  /** A function's error may quote a secret that another node has just been given, so it waits for those. */
  private show(call: LocalCall, outcome: LoggedOutcome, done: (shown: LoggedOutcome) => void): void {
    const { secrets } = this;
    if (!('summary' in outcome)) return done(outcome);
    const { log, ...fault } = outcome;
    secrets.afterRefresh(() =>
      done({ ...secrets.noteGiven(call.inputs, secrets.hideInFault(fault, call.secrets)), log }),
    );
  }
}
