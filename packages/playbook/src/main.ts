import { ExitCode } from './codes.js';
import { parseOptions } from './options.js';
import { play } from './play.js';

// A reader that goes away, as `| head` does, must not stop a deployment half-way.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// Should the run ever be left waiting for nothing, Node's own exit must not read as success.
process.exitCode = ExitCode.Error;
play(parseOptions(process.argv)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: NodeJS.ErrnoException) => {
    console.error(`error: ${error.syscall ? error.message : error.stack}`);
    process.exit(ExitCode.Error);
  },
);
