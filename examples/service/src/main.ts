import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FactotumLauncher, LaunchError } from 'factotum';
import { recordTrace } from 'factotum/trace';
import { LauncherManager } from './_generated/generate_factotum_graph.js';
import { printEvent } from './print-event.js';

declare module 'factotum' {
  interface LaunchInput {
    dataFolder: string;
  }
}

@LauncherManager()
class Service {
  private readonly launcher = FactotumLauncher.getInstance();

  async start(dataFolder: string, traceFile?: string) {
    const trace = recordTrace({ logFailures: false });
    this.launcher.configure({
      input: { dataFolder },
      onEvent(event) {
        trace.onEvent(event);
        printEvent(event);
      },
    });
    if (traceFile) process.once('exit', () => writeFileSync(traceFile, JSON.stringify(trace)));
    // Before the launch, so that a signal in mid-start closes what has been opened.
    for (const signal of ['SIGTERM', 'SIGINT'])
      process.once(signal, () => this.launcher.shutdown().catch(fail));

    await this.launcher.launchAll();
    console.log(`Listening on ${await this.launcher.launch('Server')}`);
  }
}

function fail(error: unknown): void {
  if (error instanceof LaunchError && error.failures.length === 0) return;
  console.error(String(error));
  process.exitCode = 1;
}

const { values } = parseArgs({
  options: { data: { type: 'string', default: 'data' }, trace: { type: 'string' } },
});
await new Service().start(values.data, values.trace).catch(fail);
