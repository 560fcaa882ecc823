import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { MAX_TIMEOUT_SECONDS } from '../limits.js';
import { agentProgram } from './agent.js';
import { becomeCommand, SU_PROMPT } from './become.js';
import { FieldReader, type Field } from './field-reader.js';
import type { Route } from './settings.js';
import { PASSED_JUMP_HOST, SSH_CHATTER, sshCommand } from './ssh.js';

/** No command could run, or one was cut off. If the host was reached, that is the task's failure. */
export class ConnectionError extends Error {
  constructor(
    message: string,
    readonly unreachable: boolean,
  ) {
    super(message);
  }
}

export interface Message {
  words: string[];
  stdout: Field;
  stderr: Field;
}

/** Long enough for the agent to end its jobs, which get two seconds to heed TERM. */
export const STOP_DEADLINE_MS = 10_000;
/** ssh's own timeout does not cover a login script that hangs. */
export const LOGIN_SECONDS = 60;
const MAX_DELAY_MS = 50;
const KEPT_ERROR_TEXT = 4000;

/** For a detached child. Tells whether it could be reached. */
export function killGroup({ pid, exitCode, signalCode }: ChildProcess): boolean {
  try {
    if (pid !== undefined && exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL');
    return true;
  } catch {
    return false;
  }
}

/** One process that leads to an agent: `ssh` or a local shell, with `sudo` or its like behind it if the route says so. */
export class Channel {
  /** Settles when the agent is ready, or never will be. */
  readonly opened: Promise<void>;
  /** Gives the reason once the process is gone. */
  readonly closed: Promise<ConnectionError>;
  /** The agent's own folder on the host, which goes when it does. Known once it is ready. */
  folder = '';
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly mark = randomUUID();
  private readonly prompt = randomUUID();
  private readonly flushTimer = setTimeout(() => this.child.stdin?.uncork(), MAX_DELAY_MS).unref();
  private stage: 'connecting' | 'elevating' | 'starting' | 'ready' = 'connecting';
  private errorText = '';
  private hasGivenPassword = false;
  private fields: Field[] = [];
  /** Code that waits while the agent reads a file's bytes. */
  private heldBack?: string[];
  private onOpened!: () => void;

  constructor(
    private readonly route: Route,
    localFolder: string,
    private readonly onMessage: (message: Message) => void,
    private readonly onPassedJumpHost: () => void,
  ) {
    // Detached, so that Ctrl-C reaches only us, and we can see the remote commands out.
    if (route.ssh) {
      const { args, env } = sshCommand(route.ssh, `/bin/sh -c '${this.announceShell()}'`, this.prompt);
      this.child = spawn(route.ssh.program, args, { env, detached: true });
    } else this.child = spawn('/bin/sh', ['-c', this.announceShell()], { cwd: localFolder, detached: true });

    this.closed = new Promise((resolve) => {
      this.child.on('error', ({ message }) =>
        resolve(new ConnectionError(`Could not start a connection: ${message}`, true)),
      );
      this.child.on('close', () => resolve(this.explainEnd()));
      // A proxy command may outlive ssh, and hold its output open.
      this.child.on('exit', () => setTimeout(() => this.release(), 1000).unref());
    });
    const loginSeconds =
      LOGIN_SECONDS + Math.min(Number(route.ssh?.connectTimeout ?? 0), MAX_TIMEOUT_SECONDS / 2);
    const loginTimer = setTimeout(() => this.giveUp(loginSeconds), loginSeconds * 1000);
    const ready = new Promise<void>((resolve) => (this.onOpened = resolve));
    this.opened = Promise.race([ready, this.closed]).then(() => clearTimeout(loginTimer));
    if (this.child.pid === undefined) return;

    const reader = new FieldReader(this.mark, (field) => this.receive(field));
    this.child.stdout.on('data', (chunk: Buffer) => reader.write(chunk));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => this.receiveError(text));
    // A write to a process that has gone fails; `closed` reports its end.
    this.child.stdin.on('error', () => {});
  }

  get isReady(): boolean {
    return this.stage === 'ready';
  }

  send(code: string): void {
    this.sendSoon(code);
    this.child.stdin.uncork();
  }

  /** For code that can travel with the next, which spares a packet. */
  sendSoon(code: string): void {
    if (this.heldBack) return void this.heldBack.push(code);
    if (!this.child.stdin.writableCorked) this.child.stdin.cork();
    // In braces, so that the shell runs nothing of a text that a lost connection cuts short.
    this.child.stdin.write(`{\n${code}\n}\n`);
    this.flushTimer.refresh();
  }

  /**
   * Sends code that reads `bytes` from the agent's input. A shell reads ahead, so they follow only once that code is
   * `reading`, and nothing else follows until it is `done`.
   */
  async sendBytes(
    code: string,
    bytes: Buffer,
    reading: Promise<void>,
    done: Promise<unknown>,
  ): Promise<void> {
    this.send(code);
    const heldBack: string[] = (this.heldBack = []);
    try {
      await Promise.race([reading, done]);
      this.child.stdin.write(bytes);
      await done;
    } finally {
      this.heldBack = undefined;
    }
    for (const held of heldBack) this.send(held);
  }

  async close(): Promise<void> {
    // One that could not start has no streams.
    if (this.child.pid === undefined) return;
    this.child.stdin.end();
    const timer = setTimeout(() => this.kill(), this.stage === 'connecting' ? 0 : STOP_DEADLINE_MS);
    await this.closed;
    clearTimeout(timer);
  }

  giveUp(seconds: number): void {
    this.errorText += `\nNo shell answered in ${seconds} seconds.`;
    this.kill();
  }

  private kill(): void {
    // If it has become another user's, it leaves by itself, since its input ends.
    if (!killGroup(this.child)) this.release();
  }

  private release(): void {
    for (const stream of this.child.stdio) stream?.destroy();
  }

  /** The mark is split, so that a command which lists processes cannot print it. */
  private announceShell(): string {
    return `printf %s%s ${this.mark.slice(0, 8)} ${this.mark.slice(8)}; exec /bin/sh`;
  }

  /** Until the agent is ready, each mark ends a stage, and what comes before it is a login script's chatter. */
  private receive(field: Field): void {
    const { become } = this.route;
    if (this.stage === 'ready') {
      if (this.fields.push(field) < 3) return;
      const [header, stdout, stderr] = this.fields.splice(0);
      return this.onMessage({ words: header.bytes.toString().split(' '), stdout, stderr });
    }
    this.errorText = '';
    if (this.stage === 'connecting' && become) {
      this.stage = 'elevating';
      this.send(`exec ${becomeCommand(become, this.announceShell(), this.prompt)}`);
    } else if (this.stage === 'starting') {
      this.stage = 'ready';
      this.folder = field.bytes.toString().slice(0, -1);
      this.onOpened();
    } else {
      this.stage = 'starting';
      this.child.stdin.write(agentProgram(this.mark, this.route.tempFolder));
    }
  }

  private receiveError(text: string): void {
    const said = this.errorText + text;
    if (this.stage === 'connecting' && PASSED_JUMP_HOST.test(said)) this.onPassedJumpHost();
    this.errorText = said.replace(SSH_CHATTER, '').slice(-KEPT_ERROR_TEXT);
    const isSu = this.stage === 'elevating' && this.route.become?.method === 'su';
    const prompt = isSu ? SU_PROMPT.exec(this.errorText)?.[0] : this.prompt;
    if (!prompt || !this.errorText.includes(prompt)) return;
    this.errorText = this.errorText.replace(prompt, '');
    if (this.stage === 'connecting')
      this.child.stdin.write(`${this.route.ssh?.password?.replace(/\n$/, '')}\n`);
    else if (this.stage === 'elevating' && this.route.become?.password && !this.hasGivenPassword) {
      this.hasGivenPassword = true;
      this.child.stdin.write(`${this.route.become?.password.replace(/\n$/, '')}\n`);
    } else this.child.stdin.end();
  }

  private explainEnd(): ConnectionError {
    const said = this.errorText.replaceAll('\r', '').trim() || 'the connection closed';
    if (this.stage === 'elevating')
      return new ConnectionError(`Could not become ${this.route.become?.user}: ${said}`, false);
    const failure = {
      connecting: 'Failed to connect to the host via ssh',
      starting: 'Could not start work on the host',
      ready: 'Lost the connection to the host',
    }[this.stage];
    return new ConnectionError(`${failure}: ${said}`, true);
  }
}
