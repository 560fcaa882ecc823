import { AsyncLocalStorage } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { inspect } from 'node:util';
import { findWrongInput, keepOutputs, outputsOf, type Outcome } from '../../model/declaration.js';
import type { FromThread, ThreadCall } from '../messages.js';
import type { LocalFunction } from './local-module.js';
import { describeThrown } from './thrown.js';

type Result = Omit<Extract<FromThread, { type: 'ended' }>, 'type' | 'shared'>;

interface Attempt {
  number: number;
  name: string;
  secrets: ThreadCall['secrets'];
  children: Set<ChildProcess>;
  /** Absent once the attempt has ended. */
  settle?: (result: Result) => void;
}

// What a timer does belongs to the call that set the timer, not to the one that is running now.
const attempts = new AsyncLocalStorage<Attempt>();
let attemptsMade = 0;
const startingFolder = process.cwd();

export function isInCall(): boolean {
  return attempts.getStore()?.settle !== undefined;
}

/** Tells the attempts of this thread apart, also in what they leave behind. */
export function attemptNumber(): number | undefined {
  return attempts.getStore()?.number;
}

/** Keeps what one call leaves behind from failing the next. */
export function containStrayErrors(): void {
  process.on('uncaughtException', (error) => {
    const owner = attempts.getStore();
    if (owner?.settle) owner.settle({ outcome: describeThrown(error, owner.secrets), unfinished: true });
    else {
      // Uncut, so that the server can recognise any secret in it.
      const text = inspect(error, { maxStringLength: null });
      console.error(`${owner?.name ?? 'The functions module'} threw outside any step: ${text}`);
    }
  });

  const exit = process.exit.bind(process);
  process.exit = (code) => {
    if (attempts.getStore() && !isInCall())
      throw new Error('process.exit() was called after the step had ended');
    return exit(code);
  };

  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    const children = attempts.getStore()?.children.add(child);
    child.once('close', () => children?.delete(child));
  });
}

export function attempt(local: LocalFunction | undefined, request: ThreadCall): Promise<Result> {
  if (process.cwd() !== startingFolder) process.chdir(startingFolder);
  return new Promise((resolve) => {
    const settle = (result: Result): void => {
      current.settle = undefined;
      resolve(result);
    };
    const end = (outcome: Outcome): void =>
      settle({ outcome, unfinished: 'error' in outcome && current.children.size > 0 });
    const { function: name, secrets } = request;
    const current: Attempt = { number: ++attemptsMade, name, secrets, children: new Set(), settle };
    attempts.run(current, call, local, request).then(end, (error) => end(describeThrown(error, secrets)));
  });
}

async function call(local: LocalFunction | undefined, request: ThreadCall): Promise<Outcome> {
  if (!local) return { error: `this node has no function ${request.function}` };
  const { declaration, run } = local;
  const error = findWrongInput(declaration, request.inputs);
  if (error) return { error };
  const result = await run(request.inputs, request.context);
  return keepOutputs(declaration, request.outputs, outputsOf(declaration, result));
}
