import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { shellQuote } from '../template/python-text.js';
import { becomeCommand, SU_PROMPT } from './become.js';
import { ConnectionError, killGroup } from './channel.js';
import { FieldReader } from './field-reader.js';
import type { JobOutcome } from './session.js';
import type { Become, SshTarget } from './settings.js';
import { sshCommand } from './ssh.js';

export interface DirectJob {
  /** For the login shell, unless `shell` or `become` is given. */
  command: string;
  shell?: string;
  /** Added to the command outside `become`. */
  ending?: string;
  become?: Become;
  /** What `become` starts if there is no `shell`. */
  becomeShell?: string;
  hasTerminal?: boolean;
}

/** A session on a shared connection copies the modes of our own terminal, and so gets none. These are a new one's. */
const TERMINAL_MODES = 'stty sane ixon cs8 -brkint -imaxbel 38400';
/** ssh's own status, which it also gives for a command that a signal has ended. */
const SSH_FAILED = 255;
/** By these Ansible knows a command that has chosen that status itself. */
const OWN_FAILURE = /Traceback \(most recent call last\):|PHP Parse error:/;

/** One of ssh's two outputs, without the questions and the mark that we have asked for. */
class Output {
  private readonly reader = new FieldReader(randomUUID(), () => {});
  /** What comes before the command starts, such as a question. */
  opening = '';

  write(chunk: Buffer, isOpening: boolean): void {
    if (isOpening) this.opening += chunk.toString('latin1');
    else this.settle().write(chunk);
  }

  /** Removes the first of these, and tells whether there was one. */
  take(text: string | RegExp): boolean {
    const before = this.opening;
    this.opening = before.replace(text, '');
    return this.opening !== before;
  }

  addReturnsBefore(mark: string): void {
    const [before, ...rest] = this.opening.split(mark);
    this.opening = [before.replace(/(?<!\r)\n/g, '\r\n'), ...rest].join(mark);
  }

  settle(): FieldReader {
    if (this.opening) this.reader.write(Buffer.from(this.opening, 'latin1'));
    this.opening = '';
    return this.reader;
  }

  /** The last line, if it is su's question. */
  suQuestion(): string | undefined {
    const line = this.opening.slice(this.opening.lastIndexOf('\n') + 1);
    return SU_PROMPT.test(Buffer.from(line, 'latin1').toString()) ? line : undefined;
  }
}

/** Runs a command in a session of its own, with no agent between, just as Ansible runs `raw` and `script`. */
export async function runDirectly(
  target: SshTarget,
  job: DirectJob,
  signal: AbortSignal,
): Promise<JobOutcome> {
  signal.throwIfAborted();
  const { shell, become, ending = '', hasTerminal } = job;
  const [loginPrompt, prompt, mark] = [randomUUID(), randomUUID(), randomUUID()];
  const marked = (command: string): string => `echo ${mark} ; ${command}`;
  const inShell = (command: string): string =>
    shell ? `${shell} -c ${shellQuote(command + ending)}` : command;
  // Without `become`, `shell` may be any program that takes -c, such as Python.
  const line = become
    ? inShell(becomeCommand(become, marked(job.command), prompt, shell ?? job.becomeShell))
    : marked(inShell(job.command));
  const command = hasTerminal ? `${TERMINAL_MODES} ; ${line}` : line;
  const { args, env } = sshCommand(target, command, loginPrompt, hasTerminal);
  const child = spawn(target.program, args, { env, detached: true });
  const closed = once(child, 'close');
  const stop = (): void => {
    killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
  };
  const answer = (password = ''): void => void child.stdin.write(`${password.replace(/\n$/, '')}\n`);

  const [stdout, stderr] = [new Output(), new Output()];
  let [isOpening, hasGivenPassword] = [true, false];
  let refusal: string | undefined;
  const receive = (output: Output, chunk: Buffer): void => {
    // ssh asks only if the host allows no further session on the shared connection.
    if (output === stderr && chunk.includes(loginPrompt)) return answer(target.password);
    output.write(chunk, isOpening);
    if (!isOpening) return;
    // A login script writes before the modes are set.
    if (hasTerminal && output === stdout) output.addReturnsBefore(mark);
    if (output.take(new RegExp(`${mark}\r?\n`))) return void (isOpening = false);
    if (!become || !output.take((become.method === 'su' && output.suQuestion()) || prompt)) return;
    if (become.password && !hasGivenPassword) answer(become.password);
    else {
      refusal = hasGivenPassword ? 'the password is wrong' : 'a password is required';
      stop();
    }
    hasGivenPassword = true;
  };
  child.stdout?.on('data', (chunk: Buffer) => receive(stdout, chunk));
  child.stderr?.on('data', (chunk: Buffer) => receive(stderr, chunk));
  child.stdin?.on('error', () => {});
  signal.addEventListener('abort', stop);
  const [status] = (await closed.finally(() => signal.removeEventListener('abort', stop))) as [number | null];
  signal.throwIfAborted();

  if (refusal) throw new ConnectionError(`Could not become ${become!.user}: ${refusal}`, false);
  // A shell that cannot parse the line runs none of it, and may quote all of it.
  for (const output of isOpening ? [stdout, stderr] : [])
    for (const ours of [`${TERMINAL_MODES} ; `, marked('')]) output.take(ours);
  if (hasTerminal) stdout.addReturnsBefore(mark);
  const outcome = {
    status: status ?? SSH_FAILED,
    stdout: stdout.settle().end(),
    stderr: stderr.settle().end(),
  };
  if (outcome.status !== SSH_FAILED || OWN_FAILURE.test(outcome.stdout.bytes.toString())) return outcome;
  throw new ConnectionError(
    `ssh ended with 255: the connection was lost, or a signal ended the command. ${outcome.stderr.bytes.toString().trim()}`,
    true,
  );
}
