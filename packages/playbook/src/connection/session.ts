import { dirname } from 'node:path/posix';
import pLimit from 'p-limit';
import { shellQuote } from '../template/python-text.js';
import { unlessAborted } from './abort.js';
import { WORKER_DESCRIPTORS } from './agent.js';
import { Channel, ConnectionError, LOGIN_SECONDS, type Message } from './channel.js';
import type { Field } from './field-reader.js';
import { jobScript, type Job, type JobNote } from './job.js';
import { isOpenAlready, type Logins } from './logins.js';
import type { Route, SshTarget } from './settings.js';
import { sharing } from './ssh.js';
import { Worker } from './worker.js';

export interface JobOutcome {
  status: number;
  stdout: Field;
  stderr: Field;
  note?: JobNote;
  /** A signal ended it, and `status` is 128 plus that signal. */
  wasKilled?: boolean;
}

/** A whole name needs a folder of its own, which costs two processes. */
export type FileName = string | { ending: string };

/** How long output may stay open after its command has exited. Ansible waits as long. */
const OUTPUT_GRACE_MS = 1000;
const CHECK_INTERVAL_MS = 2000;
const TEMP_FOLDER_GONE = "the host's temporary folder is full, or something emptied it";
/** So few bytes travel as shell code, which spares a round trip and two programs. */
export const MAX_INLINE_BYTES = 8192;

const asFormat = (bytes: Buffer): string =>
  bytes
    .toString('latin1')
    .replace(/[^\w ]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`);

/** Runs jobs on one host, any number at once, through one agent. */
export class Session {
  /** Settles when the host is ready for work, or never will be. */
  readonly opened: Promise<void>;
  private channel?: Channel;
  private readonly ending = new AbortController();
  private readonly listeners = new Map<string, (message: Message | ConnectionError) => void>();
  private readonly oneUploadAtATime = pLimit(1);
  private readonly freeSlots: number[] = [];
  private readonly freeDescriptors = [...WORKER_DESCRIPTORS];
  private slotCount = 0;
  private idCount = 0;
  private holders = 0;
  private taskCount = 0;
  private idleSince = performance.now();
  private end?: ConnectionError;
  private closing = false;
  private retired = false;
  private onOpened!: () => void;

  /** `logins` is for one that logs in, and `toSameHost` gives all the sessions of this one's host. */
  constructor(
    readonly route: Route,
    localFolder: string,
    logins: Logins | undefined,
    readonly toSameHost: () => Session[],
  ) {
    this.opened = new Promise((resolve) => (this.onOpened = resolve));
    const logIn = (ssh?: SshTarget): Promise<void> =>
      new Promise((onLetIn) => {
        if (this.closing) return onLetIn();
        const onMessage = (message: Message): void => this.listeners.get(message.words[0])?.(message);
        const channel = (this.channel = new Channel({ ...route, ssh }, localFolder, onMessage, onLetIn));
        void channel.closed.then(async (reason) => {
          const mayBorrow = ssh?.control?.isMaster && !channel.isReady && !this.closing;
          if (mayBorrow && (await isOpenAlready(ssh)) && !this.closing)
            await logIn({ ...ssh, control: undefined });
          else this.finish(reason);
        });
        void channel.opened.then(() => {
          if (channel.isReady) this.onOpened();
          onLetIn();
        });
      });
    void (route.ssh && logins ? logins.take(route.ssh, logIn) : logIn(route.ssh)).catch(
      ({ message }: Error) =>
        this.finish(new ConnectionError(`Could not start a connection: ${message}`, true)),
    );
  }

  get isOpening(): boolean {
    return !this.channel?.isReady && this.end === undefined;
  }

  get isReady(): boolean {
    return this.channel?.isReady === true && this.end === undefined && !this.closing;
  }

  /** Aborts, with the reason, once the session is gone. */
  get ended(): AbortSignal {
    return this.ending.signal;
  }

  /** How to open another session on this one's login. */
  get sharedTarget(): SshTarget | undefined {
    return this.route.ssh && sharing(this.route.ssh);
  }

  /** It worked, and then broke. One that never worked is not worth trying again. */
  get isSpent(): boolean {
    return this.retired || (this.end !== undefined && this.channel?.isReady === true);
  }

  /** A folder on the host that only this session's user can read, and that goes with the session. */
  get folder(): string {
    return this.channel?.folder ?? '';
  }

  /** Keeps a retired session open until the function that this gives is called. */
  hold(): () => void {
    this.holders++;
    return () => {
      this.holders--;
      if (this.retired) this.retire();
    };
  }

  /** As `hold`, for a task that is at work. */
  use(): () => void {
    const letGo = this.hold();
    this.taskCount++;
    return () => {
      this.taskCount--;
      this.idleSince = performance.now();
      letGo();
    };
  }

  get idleSeconds(): number {
    return this.taskCount > 0 ? 0 : (performance.now() - this.idleSince) / 1000;
  }

  /** Later work gets a new session. This one closes when nothing holds it. */
  retire(): void {
    this.retired = true;
    if (this.holders === 0 && !this.isOpening && !this.closing) void this.close();
  }

  /** Ends all jobs, and waits until they are gone. */
  async close(): Promise<void> {
    this.closing = true;
    if (this.channel) await this.channel.close();
    else this.finish(new ConnectionError('The run was interrupted', false));
  }

  /** Throws unless the host can take work. */
  async ready(signal: AbortSignal): Promise<void> {
    if (this.isOpening) await unlessAborted(this.opened, signal, () => {}, 0);
    signal.throwIfAborted();
    if (this.end || this.closing) throw this.end ?? (await this.channel!.closed);
  }

  /** If `signal` aborts, the command is ended, and then the signal's reason is thrown. */
  async run(job: Job, signal = new AbortController().signal): Promise<JobOutcome> {
    await this.ready(signal);
    const channel = this.channel!;
    const [id, slot] = [this.newId(), this.freeSlots.pop() ?? this.slotCount++];
    const timers = [setInterval(() => channel.send(`_f_check ${slot} ${id}`), CHECK_INTERVAL_MS)];
    let note: JobNote | undefined;
    let wasKilled = false;
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      channel.send(`_f_signal TERM ${slot}`);
    };
    const ended = this.lastMessage(id, (event, detail) => {
      if (event === 'note') note = detail as JobNote;
      else if (event === 'killed') wasKilled = true;
      else timers.push(setTimeout(stop, OUTPUT_GRACE_MS));
    });
    channel.send(`_f_body() {\n${jobScript(job)}\n}\n_f_start ${slot} ${id}`);
    const { words, stdout, stderr } = await unlessAborted(ended, signal, stop).finally(() =>
      timers.forEach(clearTimeout),
    );
    const [, event, status, unsaved] = words;
    channel.sendSoon(`_f_forget ${slot}`);
    if (event === 'vanished') throw new ConnectionError('The shell that ran the command was killed', false);
    // Something may still hold the pipes of a job that did not end by itself.
    if (!stopped) this.freeSlots.push(slot);
    if (unsaved && !stdout.truncated && !stderr.truncated)
      throw this.lostFolder(
        `The command ${status === 'unstarted' ? 'could not start' : `exited with ${status}, but its output was lost`}`,
      );
    return { status: Number(status), stdout, stderr, note, wasKilled };
  }

  /** Writes a file inside `folder`, a piece at a time, and gives its path. */
  async upload(
    name: FileName,
    pieces: AsyncIterable<Buffer> | Buffer[],
    signal: AbortSignal,
  ): Promise<string> {
    await this.ready(signal);
    const path = `${this.folder}/${this.newId()}f${typeof name === 'string' ? `/${name}` : name.ending}`;
    const append = async (bytes: Buffer): Promise<void> => {
      await this.ready(signal);
      const id = this.newId();
      let onReading!: () => void;
      const reading = new Promise<void>((resolve) => (onReading = resolve));
      const done = this.lastMessage(id, onReading);
      if (bytes.length <= MAX_INLINE_BYTES)
        this.channel!.send(`_f_write ${id} '${asFormat(bytes)}' ${shellQuote(path)}`);
      else
        await this.channel!.sendBytes(
          `_f_receive ${id} ${bytes.length} ${shellQuote(path)}`,
          bytes,
          reading,
          done,
        );
      if ((await done).words[2] !== '0') throw this.lostFolder('A file could not be sent');
    };
    try {
      let isEmpty = true;
      for await (const bytes of pieces) {
        isEmpty = false;
        await this.oneUploadAtATime(append, bytes);
      }
      if (isEmpty) await this.oneUploadAtATime(append, Buffer.alloc(0));
    } catch (error) {
      this.discard(path);
      throw error;
    }
    return path;
  }

  /** Removes what `upload` made. */
  discard(path: string): void {
    const made = shellQuote(dirname(path) === this.folder ? path : dirname(path));
    this.channel!.sendSoon(`[ ! -e ${made} ] || rm -rf ${made}`);
  }

  /** Starts a worker from shell code that ends by becoming it. Undefined if the agent can hold no more. */
  hire(code: string): Worker | undefined {
    const descriptor = this.freeDescriptors.pop();
    if (descriptor === undefined) return undefined;
    return new Worker(code, descriptor, {
      send: (code) => this.channel!.send(code),
      newId: () => this.newId(),
      lastMessage: (id) => this.lastMessage(id),
      onGone: () => this.freeDescriptors.push(descriptor),
    });
  }

  /** Gives a function that runs this shell code, and tells whether it has printed the same state as the last time. */
  comparison(code: string): () => Promise<{ isSame: boolean; status: number }> {
    const name = this.newId();
    let definition = `_f_look_${name}() {\n${code}\n}\n`;
    return async () => {
      await this.ready(this.ended);
      const id = this.newId();
      const answered = this.lastMessage(id);
      this.channel!.send(`${definition}_f_compare ${id} ${name}`);
      definition = '';
      const timer = setTimeout(() => this.channel!.giveUp(LOGIN_SECONDS), LOGIN_SECONDS * 1000);
      const [, , status, verdict] = (await answered.finally(() => clearTimeout(timer))).words;
      return { isSame: verdict === 'same', status: Number(status) };
    };
  }

  /** The error for work that has found `folder` gone. Later work gets a new one. */
  lostFolder(what: string): ConnectionError {
    this.retire();
    return new ConnectionError(`${what}: ${TEMP_FOLDER_GONE}`, false);
  }

  private newId(): string {
    return String(this.idCount++);
  }

  private finish(reason: ConnectionError): void {
    this.end = reason;
    this.ending.abort(reason);
    this.onOpened();
    for (const listener of this.listeners.values()) listener(reason);
  }

  /** The message that ends the work with this id. `onEvent` hears of those before it. */
  private lastMessage(id: string, onEvent?: (event: string, detail: string) => void): Promise<Message> {
    return new Promise((resolve, reject) =>
      this.listeners.set(id, (message) => {
        if (message instanceof ConnectionError) return reject(message);
        const [, event, detail] = message.words;
        if (event !== 'done' && event !== 'vanished') return onEvent?.(event, detail);
        this.listeners.delete(id);
        resolve(message);
      }),
    );
  }
}
