import { Channel, ConnectionError, STOP_DEADLINE_MS, type Message } from './channel.js';
import type { Field } from './field-reader.js';
import { jobScript, type Job, type JobNote } from './job.js';
import type { Route } from './settings.js';

export interface JobOutcome {
  status: number;
  stdout: Field;
  stderr: Field;
  note?: JobNote;
  timedOut: boolean;
}

/** How long output may stay open after its command has exited. Ansible waits as long. */
const OUTPUT_GRACE_MS = 1000;
const CHECK_INTERVAL_MS = 2000;
const NO_OUTPUT: Field = { bytes: Buffer.alloc(0), truncated: false };

/** Runs jobs on one host, any number at once, over one connection. */
export class Session {
  private readonly channel: Channel;
  private readonly listeners = new Map<string, (message: Message | ConnectionError) => void>();
  private readonly freeSlots: number[] = [];
  private slotCount = 0;
  private jobCount = 0;
  private end?: ConnectionError;
  private closing = false;
  private lostOutput = false;

  constructor(route: Route, localFolder: string) {
    this.channel = new Channel(route, localFolder, (message) =>
      this.listeners.get(message.words[0])?.(message),
    );
    void this.channel.closed.then((reason) => {
      this.end = reason;
      for (const listener of this.listeners.values()) listener(reason);
    });
  }

  get opened(): Promise<void> {
    return this.channel.opened;
  }

  get isOpening(): boolean {
    return !this.channel.isReady && this.end === undefined;
  }

  /** It worked, and then broke. One that never worked is not worth trying again. */
  get isSpent(): boolean {
    return this.lostOutput || (this.end !== undefined && this.jobCount > 0);
  }

  /** Ends all jobs, and waits until they are gone. */
  close(): Promise<void> {
    this.closing = true;
    return this.channel.close();
  }

  async run(job: Job, timeoutSeconds = 0): Promise<JobOutcome> {
    await this.opened;
    if (this.end || this.closing) throw await this.channel.closed;
    const id = String(this.jobCount++);
    const slot = this.freeSlots.pop() ?? this.slotCount++;
    const timers = [setInterval(() => this.channel.send(`_f_check ${slot} ${id}`), CHECK_INTERVAL_MS)];
    let note: JobNote | undefined;
    let timedOut = false;
    let signalled = false;
    const signal = (): void => {
      signalled = true;
      this.channel.send(`_f_signal TERM ${slot}`);
    };

    const outcome = new Promise<JobOutcome>((resolve, reject) => {
      const onTimeout = (): void => {
        timedOut = true;
        signal();
        timers.push(
          setTimeout(
            () => resolve({ status: -1, stdout: NO_OUTPUT, stderr: NO_OUTPUT, timedOut }),
            STOP_DEADLINE_MS,
          ),
        );
      };
      const deadline = timeoutSeconds > 0 ? setTimeout(onTimeout, timeoutSeconds * 1000) : undefined;
      if (deadline) timers.push(deadline);

      this.listeners.set(id, (message) => {
        if (message instanceof ConnectionError) return reject(message);
        const {
          words: [, event, detail, unsaved],
          stdout,
          stderr,
        } = message;
        if (event === 'note') note = detail as JobNote;
        else if (event === 'exited') {
          clearTimeout(deadline);
          timers.push(setTimeout(signal, OUTPUT_GRACE_MS));
        } else {
          this.channel.sendSoon(`_f_forget ${slot}`);
          // Something may still hold the pipes of a job that did not end by itself.
          if (event === 'done' && !signalled) this.freeSlots.push(slot);
          if (event === 'vanished')
            reject(new ConnectionError('The shell that ran the command was killed', false));
          else if (unsaved && !stdout.truncated && !stderr.truncated) {
            this.lostOutput = true;
            const what =
              detail === 'unstarted' ? 'could not start' : `exited with ${detail}, but its output was lost`;
            const text = `The command ${what}: the host's temporary folder is full, or something emptied it`;
            reject(new ConnectionError(text, false));
          } else resolve({ status: Number(detail), stdout, stderr, note, timedOut });
          this.listeners.delete(id);
        }
      });
    });
    this.channel.send(`_f_body() {\n${jobScript(job)}\n}\n_f_start ${slot} ${id}`);
    try {
      return await outcome;
    } finally {
      timers.forEach(clearTimeout);
      this.listeners.delete(id);
    }
  }
}
