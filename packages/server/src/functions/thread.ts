// The entry of each thread of the pool. Users' code is loaded here and never in the server's own thread.
import { AsyncLocalStorage } from 'node:async_hooks';
import { describeError } from '../errors.js';
import type { Values } from '../programs/values.js';
import { findWrongInput, keepOutputs, type Declaration, type Outcome } from './declaration.js';
import { loadFunctions, type CallContext } from './local-module.js';

export interface ThreadCall {
  function: string;
  inputs: Values;
  /** The outputs to keep. */
  outputs: string[];
  context: CallContext;
}

interface Attempt {
  name: string;
  /** Absent once the attempt has ended. */
  settle?: (outcome: Outcome) => void;
}

// An error thrown from a timer belongs to the call that set the timer, not to the one that is running now.
const attempts = new AsyncLocalStorage<Attempt>();
process.on('uncaughtException', (error) => {
  const attempt = attempts.getStore();
  if (attempt?.settle) attempt.settle({ error: describeError(error) });
  else console.error(`${attempt?.name ?? 'The functions module'} threw outside any step:`, error);
});

// Likewise, an exit that a call left behind must not take the next step's thread.
const exit = process.exit.bind(process);
process.exit = (code) => {
  const attempt = attempts.getStore();
  if (attempt && !attempt.settle) throw new Error('process.exit() was called after the step had ended');
  return exit(code);
};

// The thread counts as ready only after this, so a slow import is not charged to a step's timeout.
let loadError: unknown;
const functions = await loadFunctions(process.env.FACTOTUM_FUNCTIONS!).catch(
  (error) => void (loadError = error),
);

/** Ends the thread, which fails its task. The next thread tries the import again. */
function giveUp(): Promise<never> {
  process.removeAllListeners('uncaughtException');
  return new Promise(() =>
    setImmediate(() => {
      throw new Error(describeError(loadError));
    }),
  );
}

async function call(request: ThreadCall): Promise<Outcome> {
  const local = functions!.get(request.function);
  if (!local) return { error: `this node has no function ${request.function}` };
  const { declaration, run } = local;
  const error = findWrongInput(declaration, request.inputs);
  if (error) return { error };
  const result = await run(request.inputs, request.context);
  const returnsWhole = declaration.outputs.length === 1 && declaration.outputs[0].name === 'return';
  const outputs = returnsWhole ? { return: result ?? null } : (Object(result) as Values);
  return keepOutputs(declaration, request.outputs, outputs);
}

export function describe(): Declaration[] | Promise<never> {
  return functions ? Array.from(functions.values(), ({ declaration }) => declaration) : giveUp();
}

export default function handle(request: ThreadCall): Promise<Outcome> {
  if (!functions) return giveUp();
  return new Promise((resolve) => {
    const settle = (outcome: Outcome): void => {
      attempt.settle = undefined;
      resolve(outcome);
    };
    const attempt: Attempt = { name: request.function, settle };
    attempts.run(attempt, call, request).then(settle, (error) => settle({ error: describeError(error) }));
  });
}
