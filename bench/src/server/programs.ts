// Starts the programs that the server's and the cluster's suites measure.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../../test/support/ports.js';
import { repoRoot } from '../measure.js';
import { Client } from './client.js';

export const FUNCTIONS: string = fileURLToPath(new URL('functions.js', import.meta.url));

export interface Started {
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** Every child process of one measurement. */
export class Programs {
  private readonly started: Started[] = [];

  constructor(private readonly scratch: string) {}

  /** Runs `measure`, and then ends all that it started. */
  static async during<Result>(
    scratch: string,
    measure: (programs: Programs) => Promise<Result>,
  ): Promise<Result> {
    const programs = new Programs(scratch);
    try {
      return await measure(programs);
    } finally {
      for (const program of programs.started.reverse()) await program.stop();
    }
  }

  /** Waits for a line of output that matches `ready`. */
  async start(command: string, args: string[], ready: RegExp): Promise<Started & { match: string[] }> {
    const child: ChildProcess = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    const stop: Started['stop'] = (signal = 'SIGKILL') => (child.kill(signal), exited);
    this.started.push({ stop });
    const match = await new Promise<string[]>((resolve, reject) => {
      createInterface(child.stdout!).on('line', (line) => ready.test(line) && resolve(ready.exec(line)!));
      exited.then(() => reject(new Error(`${command} ${args.join(' ')} ended before it was ready.`)), reject);
    });
    return { stop, match };
  }

  /** Gives the URL of a Redis that syncs each write, as the server's SQLite does. */
  async redis(): Promise<string> {
    const port = await freePort();
    const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', '', '--dir', this.folder()];
    await this.start(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', String(port), ...durable],
      /Ready to accept/,
    );
    return `redis://127.0.0.1:${port}`;
  }

  async server(settings: object = {}): Promise<Client & Started> {
    const config = join(this.folder(), 'settings.json');
    writeFileSync(config, JSON.stringify({ port: 0, data: '.', ...settings }));
    const bin = join(repoRoot, 'packages/server/dist/factotum-server.js');
    const started = await this.start(process.execPath, [bin, '--config', config], /listening on (.+)/);
    return Object.assign(new Client(started.match[1]), started);
  }

  private folder(): string {
    return mkdtempSync(join(this.scratch, 'program-'));
  }
}
