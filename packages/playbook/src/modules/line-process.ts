import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Node's own pipes cannot be waited on without giving way to other work, so these are named ones. */
function blockingPipe(): [reader: number, writer: number] {
  const folder = mkdtempSync(join(tmpdir(), 'factotum-'));
  const path = join(folder, 'pipe');
  try {
    execFileSync('mkfifo', [path]);
    // Either end alone would wait for the other.
    const both = openSync(path, 'r+');
    const ends: [number, number] = [openSync(path, 'r'), openSync(path, 'w')];
    closeSync(both);
    return ends;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A program that answers each line with a line, while its caller waits. It ends when its input does. */
export class LineProcess {
  private readonly questions: number;
  private readonly answers: number;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv) {
    const [[input, questions], [answers, output]] = [blockingPipe(), blockingPipe()];
    [this.questions, this.answers] = [questions, answers];
    // One that cannot start gives no answer.
    spawn(program, args, { env, stdio: [input, output, 'ignore'] })
      .on('error', () => {})
      .unref();
    [input, output].forEach((end) => closeSync(end));
  }

  /** Undefined if the program has ended. */
  ask(line: string): string | undefined {
    try {
      writeFileSync(this.questions, `${line}\n`);
    } catch {
      return undefined;
    }
    const buffer = Buffer.allocUnsafe(65_536);
    for (let answer = ''; ;) {
      const piece = buffer.toString('latin1', 0, readSync(this.answers, buffer));
      if (piece === '') return undefined;
      answer += piece;
      if (piece.endsWith('\n')) return answer;
    }
  }

  close(): void {
    [this.questions, this.answers].forEach((end) => closeSync(end));
  }
}
