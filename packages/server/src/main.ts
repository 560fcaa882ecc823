import { setFlagsFromString } from 'node:v8';
import { printable } from '@factotum/graph/format';
import { Command, InvalidArgumentError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { StartupError } from './model/errors.js';
import { readSettingsFile, type GivenSettings } from './settings.js';

interface Flags extends GivenSettings {
  config?: string;
  minThreads?: number;
  maxThreads?: number;
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function toSettings({ config, minThreads, maxThreads, ...flags }: Flags): GivenSettings {
  const settings = { ...(config === undefined ? {} : readSettingsFile(config)), ...flags };
  if (minThreads !== undefined) settings.threads = { ...settings.threads, min: minThreads };
  if (maxThreads !== undefined) settings.threads = { ...settings.threads, max: maxThreads };
  return settings;
}

const command = new Command('factotum-server')
  .description('Runs programs across services and threads, and keeps them going through restarts.')
  .version(manifest.version)
  .option('--port <number>', 'the port, or 0 for any free one (default: 4700)', wholeNumber)
  .option('--host <address>', 'where to listen; beyond loopback it needs tokens (default: 127.0.0.1)')
  .option('--data <folder>', 'where the SQLite store is kept (default: .factotum)')
  .option('--functions <module>', 'a module whose exports run on threads')
  .option('--min-threads <number>', 'threads that are kept when idle', wholeNumber)
  .option('--max-threads <number>', 'the most threads at once', wholeNumber)
  .option('--redis <url>', 'join the cluster on this Redis, instead of using SQLite')
  .option('--name <node>', "this node's name (default: a unique one)")
  .option('--alarm-webhook <url>', 'where alarms are POSTed')
  .option('--config <file>', 'a JSON file of these and further settings, tokens among them')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

/** `onStarted` is called when all that a start needs has been loaded, and V8's flags are still as they were. */
export async function main(onStarted: () => void): Promise<void> {
  try {
    const settings = toSettings(command.parse().opts<Flags>());
    const { startServer } = await import('./server.js');
    const server = await startServer(settings, (message) =>
      console.error(message.split('\n').map(printable).join('\n')),
    );
    onStarted();
    // On a large machine V8 lets the heap grow to four times what is live, which a server pays for in memory.
    // Set last, because a changed flag makes Node compile its own modules anew.
    setFlagsFromString('--heap-growing-percent=25');
    // A second signal finds no listener, and ends the process at once.
    const stop = (): void => {
      process.off('SIGTERM', stop).off('SIGINT', stop);
      void server.close().then(() => process.exit(0));
    };
    process.on('SIGTERM', stop).on('SIGINT', stop);
    console.log(`factotum-server ${server.name} is listening on ${server.url}`);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(1);
  }
}
