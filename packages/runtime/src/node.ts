import type { LaunchError } from './launch-error.js';
import type { LaunchEvent } from './launch-event.js';
import type { FactotumLauncher } from './launcher.js';
import { after, logFailure } from './platform.js';
import type { LauncherState } from './status.js';

// The few parts of Node that this entry uses, so that the runtime builds without Node's types.
interface Output {
  write(text: string, written: () => void): void;
}
type Listener = (value: never) => void;
declare const process: {
  on(event: string, listener: Listener): void;
  once(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
  listenerCount(event: string): number;
  exit(code: number): never;
  exitCode?: number;
  versions: { bun?: string };
  stdout: Output;
  stderr: Output;
};
declare function setImmediate(callback: () => void): void;
declare const console: { error(...parts: unknown[]): void };

/** What a shell reports for a process that each of these has ended. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };
type StopSignal = keyof typeof EXIT_CODES;
const SIGNALS = Object.keys(EXIT_CODES);

/**
 * A terminal or a service manager signals a whole group of processes, and a parent such as npm passes its signal on.
 * The shutdown begins when that echo has had time to come, so any signal that answers the shutdown is a second one.
 */
const ECHO_MS = 50;

/**
 * A service's whole `main`: launches, and resolves when the app is ready. On SIGTERM or SIGINT it shuts down and exits 0,
 * and on a fatal failure or an uncaught exception it prints the errors, shuts down and exits 1. If the app does not get
 * ready, it never returns.
 */
export function run(launcher: FactotumLauncher): Promise<void> {
  const service = new Service(launcher);
  return new Promise((resolve) => service.start(resolve));
}

class Service {
  /** Errors that the launcher has already written to the console. */
  private readonly printed = new Set<unknown>();
  private signalled?: 'echoing' | 'obeyed';
  private ready = false;
  private failed = false;
  private crashed = false;
  private exiting = false;

  constructor(private readonly launcher: FactotumLauncher) {}

  start(onReady: () => void): void {
    this.listen('on');
    this.launcher.observe({ onEvent: this.onEvent, onState: this.onState });
    this.launcher.launchAll().then(
      () => {
        this.ready = true;
        onReady();
      },
      (error: Error) => this.exit(error),
    );
  }

  private listen(change: 'on' | 'off'): void {
    for (const signal of SIGNALS) process[change](signal, this.onSignal);
    process[change]('beforeExit', this.onIdle);
    process[change]('uncaughtExceptionMonitor', this.onUncaught);
    if (process.versions.bun) process[change]('unhandledRejection', rethrow);
  }

  private readonly onEvent = ({ type, error }: LaunchEvent, printed: boolean): void => {
    // So that a long life of failures and restarts does not pile them up.
    if (type === 'restart') this.printed.clear();
    if (printed) this.printed.add(error);
  };

  private readonly onState = (state: LauncherState): void => {
    this.failed = state === 'failed';
    if (this.failed) void this.exit();
    // The app has shut down by itself, and may have more to do.
    if (state === 'stopped' && this.ready && !this.exiting) this.listen('off');
  };

  private readonly onSignal = (signal: StopSignal): void => {
    if (this.signalled === 'obeyed') process.exit(EXIT_CODES[signal]);
    if (this.signalled) return;
    this.signalled = 'echoing';
    const obey = (): void => {
      this.signalled = 'obeyed';
      void this.exit();
    };
    // If the thread was busy all that time, the echo is heard between the timer and the immediate.
    after(ECHO_MS, () => setImmediate(obey));
  };

  /** With nothing left in its event loop, Node would exit in silence, with nothing closed. */
  private readonly onIdle = (): void => {
    if (this.ready) this.launcher.shutdown().catch(() => this.exit());
    else void this.exit(new Error('The startup waits for a promise that nothing is left to settle.'));
  };

  /**
   * Node is about to exit with nothing closed, unless the app has a handler. Ours is added only now, because some
   * error reporters end the process only if theirs is the only one.
   */
  private readonly onUncaught = (): void => {
    if (process.listenerCount('uncaughtException')) return;
    process.once('uncaughtException', (error: unknown) => {
      this.crashed = true;
      // For a cleanup that ends the process itself.
      process.exitCode = 1;
      console.error('factotum: shutting down after an uncaught exception:', error);
      void this.exit();
    });
  };

  private async exit(fatal?: Error): Promise<void> {
    if (this.exiting) return;
    this.exiting = true;
    const { launcher } = this;
    const unclosed = await errorFrom(launcher.shutdown());
    // A launcher that has failed gives its error to whoever launches next.
    if (this.failed) fatal = await errorFrom(launcher.launchAll());
    for (const error of [fatal, unclosed]) if (error) this.print(error);
    // What was written to a pipe may still be queued.
    for (const output of [process.stdout, process.stderr])
      await new Promise<void>((done) => output.write('', done));
    process.exit(fatal || unclosed || this.crashed ? 1 : (process.exitCode ?? 0));
  }

  private print(error: Error): void {
    const { failures = [] } = error as Partial<LaunchError>;
    for (const failure of failures)
      if (!this.printed.has(failure.error)) logFailure(failure.name, failure.error);
    console.error(
      'factotum: the app has stopped. %s',
      error.name === 'LaunchError' ? error.message : error.stack,
    );
  }
}

/** Bun ends the process at a rejection that nobody handles, where Node makes an uncaught exception of it. */
function rethrow(reason: unknown): void {
  if (process.listenerCount('unhandledRejection') > 1) return;
  setImmediate(() => {
    throw reason;
  });
}

const errorFrom = (promise: Promise<void>): Promise<Error | undefined> =>
  promise.then(
    () => undefined,
    (error: Error) => error,
  );
