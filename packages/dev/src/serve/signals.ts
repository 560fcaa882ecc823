/** npm passes on the Ctrl-C that the terminal has already sent. Within this time a second signal is that echo. */
const ECHO_MS = 300;

interface Ending {
  stop(signal: 'SIGINT' | 'SIGTERM'): Promise<void> | undefined;
  kill(): void;
}

/** Resolves once the first signal has stopped the app. A second one kills it. */
export function untilSignalled(ending: Ending): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    const onSignal = (signal: NodeJS.Signals): void => {
      if (first !== undefined) return void (Date.now() - first > ECHO_MS && ending.kill());
      first = Date.now();
      resolve(ending.stop(signal === 'SIGINT' ? signal : 'SIGTERM'));
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  });
}
