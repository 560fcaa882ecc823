// The program of each thread. Users' code is loaded here, and never in the server's own process.
import { Socket } from 'node:net';
import { describeError } from '../../model/errors.js';
import { ignoreStopSignals } from '../family.js';
import { readLines, TO_THREAD_FD, type ToThread } from '../messages.js';
import { attempt, containStrayErrors } from './attempt.js';
import { restoreHeapFlag } from './heap-flag.js';
import { loadFunctions, type LocalFunction } from './local-module.js';
import { captureOutput } from './output.js';
import { PinnedCode } from './pinned-code.js';
import { isOutputShared, watchOutputSharing } from './shared-output.js';
import { tellServer } from './tell-server.js';

const code = new PinnedCode((pins) => tellServer({ type: 'pins', pins }));
let functions: Map<string, LocalFunction>;

async function load(url: string): Promise<void> {
  try {
    functions = await loadFunctions(url);
  } catch (error) {
    return tellServer({ type: 'unloadable', cause: describeError(error) });
  }
  await code.share();
  const declarations = Array.from(functions.values(), ({ declaration }) => declaration);
  tellServer({ type: 'loaded', functions: declarations, shared: isOutputShared() });
}

async function receive(message: ToThread): Promise<void> {
  if (message.type !== 'call') {
    code.learn(message.pins);
    if (message.type === 'load') await load(message.url);
    return;
  }
  const result = await attempt(functions.get(message.function), message);
  await code.share();
  tellServer({ type: 'ended', ...result, shared: isOutputShared() });
}

ignoreStopSignals();
captureOutput();
watchOutputSharing();
containStrayErrors();
restoreHeapFlag();
const server = new Socket({ fd: TO_THREAD_FD, writable: false });
readLines(server, (line) => void receive(JSON.parse(line) as ToThread));
server.on('error', () => undefined).on('close', () => process.kill(process.pid, 'SIGKILL'));
