import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FindSecrets } from '../functions/hiding-stream.js';
import { joinSecrets } from '../functions/hiding.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { isShort } from '../functions/secret-forms.js';
import type { Declaration, Secret } from '../model/declaration.js';
import { describeError } from '../model/errors.js';
import type { LoggedOutcome, LogSoFar } from '../model/logs.js';
import { joinOrigins, type Origin } from '../model/origins.js';
import { HAS_GROUPS, MARK_VARIABLE, type Family } from './family.js';
import type { Keeper } from './keeper.js';
import {
  FROM_THREAD_FD,
  readLines,
  TO_THREAD_FD,
  toLine,
  type FromThread,
  type OutputStream,
  type Pin,
  type ThreadCall,
  type ToThread,
} from './messages.js';
import { OwnOutput } from './own-output.js';
import { LogRecorder, type Channel } from './step-log.js';

export interface ThreadListener {
  pinned(pins: Pin[]): void;
  loaded(functions: Declaration[]): void;
  /** It takes no more calls. `cause` is absent if the pool asked for that, or a call has been failed for it. */
  ending(cause?: string): void;
}

interface Call {
  request: ThreadCall;
  onOutcome: (outcome: LoggedOutcome) => void;
  onLog: (read: () => LogSoFar) => void;
  recorder?: LogRecorder;
  /** For what is written straight to descriptors 1 and 2, as by children. */
  raw: Record<OutputStream, Channel>;
  /** Those whose unfinished lines are printed when it ends. */
  writers: Set<unknown>;
}

const newChannels = (origins?: Origin[]): Record<OutputStream, Channel> => ({
  stdout: { stream: 'stdout', origins },
  stderr: { stream: 'stderr', origins },
});

const CHILDREN = 'children';
const LOAD_LIMIT_MS = 60_000;
/** A process that escaped may hold the thread's output open for ever. */
const LAST_OUTPUT_MS = 500;
/** V8's last words when the heap, or one array or table, can grow no more. */
const OUT_OF_MEMORY = /heap out of memory|Fatal JavaScript (invalid|out of memory)/;
/** Wherever it stands, this flag would win over a heap's size. */
const HEAP_SHARE = /--max[-_]old[-_]space[-_]size[-_]percentage[= ]\S+/;

/** One thread of the pool. It is a process in a group of its own, so whatever it does can be ended. */
export class Thread {
  isLoaded = false;
  /** The function that it runs, or ran last. */
  lastFunction?: string;
  private readonly child: ChildProcess;
  private readonly family?: Family;
  private readonly closed: Promise<unknown>;
  private readonly loadTimer: NodeJS.Timeout;
  private readonly ofFunction = newChannels();
  private readonly output: OwnOutput;
  private call?: Call;
  /** Also the short ones of earlier calls, since a timer or a variable may outlive a call. Long ones are known while they are registered. */
  private secrets?: Secret[];
  private readonly findSecrets: FindSecrets = (text) => this.registered.secretsIn(text, this.secrets);
  /** Those of the inputs of all its calls. What is not known to be the running call's may come from any of them. */
  private origins?: Origin[];
  private ending?: Promise<void>;
  private outOfMemory = false;
  private isOutputShared = false;

  constructor(
    private readonly memoryMb: number,
    private readonly keeper: Keeper,
    private readonly registered: RegisteredSecrets,
    private readonly listener: ThreadListener,
  ) {
    this.output = new OwnOutput(registered, this.findSecrets);
    const mark = randomUUID();
    this.child = spawnThread(memoryMb, mark);
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    this.loadTimer = setTimeout(() => void this.fail(`it took more than ${LOAD_LIMIT_MS} ms`), LOAD_LIMIT_MS);
    this.child.on('error', (error) => void this.fail(describeError(error)));
    if (this.child.pid === undefined) return;
    this.family = { pid: this.child.pid, mark };
    keeper.watch(this.family);
    this.child.on('exit', (code, signal) => void this.died(code, signal));
    // A broken pipe means that the thread has ended, which its exit reports.
    for (const pipe of this.child.stdio) pipe?.on('error', () => undefined);
    readLines(this.child.stdio[FROM_THREAD_FD] as Readable, (line) => this.receive(line));
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream]!.setEncoding('utf8').on('data', (text: string) => {
        this.outOfMemory ||= stream === 'stderr' && OUT_OF_MEMORY.test(text);
        if (this.call) this.record(this.call.raw[stream], text);
        this.call?.writers.add(CHILDREN);
        this.output.write(stream, CHILDREN, text, this.origins);
      });
    }
  }

  get id(): number {
    return this.child.pid ?? 0;
  }

  get isFree(): boolean {
    return this.isLoaded && !this.call;
  }

  send(message: ToThread): void {
    if (this.family) (this.child.stdio[TO_THREAD_FD] as Writable).write(toLine(message));
  }

  run(request: ThreadCall, onOutcome: Call['onOutcome'], onLog: Call['onLog']): void {
    if (request.origins) this.origins = joinOrigins([this.origins, request.origins]);
    this.call = { request, onOutcome, onLog, raw: newChannels(this.origins), writers: new Set() };
    if (this.isOutputShared) this.shareOutput();
    if (request.secrets) this.secrets = joinSecrets(this.secrets?.filter(isShort), request.secrets);
    this.lastFunction = request.function;
    this.outOfMemory = false;
    this.send({ type: 'call', ...request, secrets: this.secrets });
  }

  /** Its call gets `outcome` only when the thread and its children are gone, so that no retry overlaps them. */
  end(outcome: LoggedOutcome = { error: 'it was stopped' }): Promise<void> {
    if (!this.ending) {
      this.ending = this.kill().then(() => this.answer(outcome));
      this.listener.ending();
    }
    return this.ending;
  }

  private fail(cause: string): Promise<void> {
    if (this.call) return this.end({ error: `its thread ended: ${cause}` });
    if (!this.ending) {
      this.ending = this.kill();
      this.listener.ending(cause);
    }
    return this.ending;
  }

  private async died(code: number | null, signal: string | null): Promise<void> {
    // Its last words may still be in the pipes.
    await new Promise<void>(afterNextRead);
    if (signal && this.outOfMemory) {
      return this.fail(`it ran out of memory (threads.memoryMb is ${this.memoryMb})`);
    }
    return this.fail(signal ? `it was killed by ${signal}` : `it exited with code: ${code}`);
  }

  private async kill(): Promise<void> {
    clearTimeout(this.loadTimer);
    if (!this.family) return;
    await this.keeper.end(this.family);
    await Promise.race([this.closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    for (const pipe of this.child.stdio) pipe?.destroy();
    this.output.end();
  }

  private receive(line: string): void {
    let message: FromThread;
    try {
      message = JSON.parse(line) as FromThread;
    } catch {
      return void this.fail(`it wrote to file descriptor ${FROM_THREAD_FD}, which is the server's`);
    }
    if (message.type === 'output') {
      const { stream, text, writer, ofCall } = message;
      if (ofCall) {
        this.record(this.ofFunction[stream], text);
        this.call?.writers.add(writer);
      }
      return this.output.write(stream, writer, text, ofCall ? this.call?.request.origins : this.origins);
    }
    if (message.type === 'pins') return this.listener.pinned(message.pins);
    if (message.type === 'shared') return this.shareOutput();
    if (this.ending) return;
    if (message.type === 'unloadable') return void this.fail(message.cause);
    this.isOutputShared = message.shared;
    if (message.type === 'loaded') {
      clearTimeout(this.loadTimer);
      this.isLoaded = true;
      this.output.end();
      return this.listener.loaded(message.functions);
    }
    if (message.unfinished) return void this.end(message.outcome);
    // What its children printed comes through other pipes.
    afterNextRead(() => this.answer(message.outcome));
  }

  private shareOutput(): void {
    this.isOutputShared = true;
    for (const channel of Object.values(this.call?.raw ?? {})) channel.unknownOrigin = true;
  }

  private answer(outcome: LoggedOutcome): void {
    const { call } = this;
    this.call = undefined;
    if (call?.writers.size) this.output.end(call.writers);
    call?.onOutcome(call.recorder ? { ...outcome, log: call.recorder.finish() } : outcome);
  }

  private record(channel: Channel, text: string): void {
    const { call, findSecrets } = this;
    if (call) (call.recorder ??= new LogRecorder(findSecrets, call.onLog)).write(channel, text);
  }
}

/** Waits for a whole turn of reading. The present one may have looked at a pipe before it was written to. */
function afterNextRead(work: () => void): void {
  setImmediate(() => setImmediate(work));
}

function spawnThread(memoryMb: number, mark: string): ChildProcess {
  const inherited = process.execArgv.filter(
    (flag) => !flag.startsWith('--inspect') && !HEAP_SHARE.test(flag),
  );
  // The last flag of its kind counts, and the command line comes after NODE_OPTIONS.
  const flags = [...inherited, `--max-old-space-size=${memoryMb}`];
  const NODE_OPTIONS = process.env.NODE_OPTIONS?.replace(HEAP_SHARE, '');
  return spawn(process.execPath, [...flags, createRequire(import.meta.url).resolve('#thread')], {
    env: { ...process.env, NODE_OPTIONS, [MARK_VARIABLE]: mark },
    detached: HAS_GROUPS,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
    windowsHide: true,
  });
}
