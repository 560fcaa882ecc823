import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import {
  SETUP_VARIABLE,
  type Edit,
  type EditOutcome,
  type Envelope,
  type FromApp,
  type Setup,
  type ToApp,
} from '../protocol.js';

const APP_MAIN = fileURLToPath(new URL('dev-app.js', import.meta.url));
/** Several tasks may each use up the default `shutdownTimeout`. */
const KILL_AFTER_MS = 30_000;
const onWindows = process.platform === 'win32';

/** What the app says that is neither a question nor an answer. */
export type News = Exclude<FromApp, { type: 'invoke' | 'outcome' }>;

export interface AppProcessOptions {
  setup: Setup;
  args: string[];
  env: NodeJS.ProcessEnv;
  invoke(payload: unknown): Promise<unknown>;
  onNews(news: News): void;
}

/** The process in which the app runs. */
export class AppProcess {
  /** Gives the exit code, or the signal that ended it. */
  readonly exited: Promise<string>;
  private readonly child: ChildProcess;
  private onOutcome?: (outcome: EditOutcome) => void;

  constructor(private readonly options: AppProcessOptions) {
    this.child = fork(APP_MAIN, options.args, {
      env: { ...options.env, [SETUP_VARIABLE]: JSON.stringify(options.setup) },
      execArgv: [],
      // In a group of its own it gets Ctrl-C once, from us. On Windows that would open a console instead.
      detached: !onWindows,
    });
    this.child.on(
      'message',
      (envelope: Envelope<FromApp> | null) => envelope?.factotum && this.receive(envelope.factotum),
    );
    this.exited = new Promise((resolve) => {
      this.child.once('exit', (code, signal) => {
        this.kill();
        this.onOutcome?.({ kind: 'needs a new process', reason: 'the app exited in the hot restart' });
        resolve(String(code ?? signal));
      });
    });
  }

  apply(edit: Edit): Promise<EditOutcome> {
    if (!this.child.connected)
      return Promise.resolve({ kind: 'needs a new process', reason: 'the app has exited' });
    this.send({ type: 'edit', edit });
    return new Promise((resolve) => (this.onOutcome = resolve));
  }

  /** Has it shut down in order, and resolves when it is gone. */
  async stop(signal: NodeJS.Signals): Promise<void> {
    // A console on Windows has sent its Ctrl-C to the app too.
    if (!onWindows || signal !== 'SIGINT') this.send({ type: 'stop', signal });
    const timer = setTimeout(() => this.kill(), KILL_AFTER_MS);
    await this.exited;
    clearTimeout(timer);
  }

  /** Ends it at once, with whatever it has started. */
  kill(): void {
    try {
      if (onWindows) this.child.kill();
      else process.kill(-this.child.pid!, 'SIGKILL');
    } catch {
      // Nothing is left in its group.
    }
  }

  private receive(message: FromApp): void {
    if (message.type === 'outcome') this.onOutcome?.(message.outcome);
    else if (message.type !== 'invoke') this.options.onNews(message);
    else
      void this.options
        .invoke(message.payload)
        .then((reply) => this.send({ type: 'reply', id: message.id, reply }));
  }

  private send(message: ToApp): void {
    // It may be exiting, and then nobody needs the message.
    this.child.send({ factotum: message } satisfies Envelope<ToApp>, () => {});
  }
}
