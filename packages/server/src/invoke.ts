import type { Driver, Invoked } from './drivers/driver.js';
import { withoutQuote } from './functions/hiding.js';
import type { RegisteredSecrets } from './functions/registered-secrets.js';
import { findWrongInput } from './model/declaration.js';
import { Refusal } from './model/errors.js';
import type { Variable } from './model/program.js';
import type { Urgency } from './model/urgency.js';
import { toValues, typeOf } from './model/values.js';
import { newId } from './runs/ids.js';
import type { LocalCall, ThreadPool } from './threads/thread-pool.js';

export interface Invocation extends Urgency {
  node: string;
  function: string;
  inputs: Variable[];
  timeout: number;
}

/** Calls an exposed function on a named node, and gives its outputs. */
export async function invoke(
  driver: Driver,
  secrets: RegisteredSecrets,
  { node: name, inputs: given, ...request }: Invocation,
): Promise<Variable[]> {
  const nodes = await driver.nodes();
  const node = nodes.find((candidate) => candidate.name === name);
  if (!node) {
    throw new Refusal(
      404,
      `No live node is named ${name}. There are: ${nodes.map((live) => live.name).join(', ')}.`,
    );
  }
  const declaration = node.functions.find((local) => local.exposed && local.name === request.function);
  if (!declaration) throw new Refusal(404, `${name} exposes no function named ${request.function}.`);

  const inputs = toValues(given);
  const unknown = given.find(
    (variable) => !declaration.inputs!.some((input) => input.name === variable.name),
  );
  let wrong = unknown
    ? `it has no input ${JSON.stringify(unknown.name)}`
    : findWrongInput(declaration, inputs);
  if (Object.keys(inputs).length < given.length) wrong ??= 'an input is given twice';
  if (wrong) throw new Refusal(400, `${request.function} was not called: ${wrong}.`);

  const outputs = declaration.outputs.map((output) => output.name);
  const result = await driver.invoke(name, { ...request, id: newId(), attempt: 1, inputs, outputs });
  const subject = `${request.function} on ${name}`;
  if ('late' in result) throw new Refusal(504, `${subject} gave no result within ${request.timeout} ms.`);
  if ('error' in result) {
    await secrets.refresh();
    const cause = withoutQuote(result, secrets.firstHidden(result.origins));
    throw new Refusal(502, `${subject} failed: ${cause}`);
  }
  return Object.entries(result.outputs).map(([output, value]) => ({
    name: output,
    value,
    type: typeOf(value),
  }));
}

/** The receiving side. Its deadline covers the wait for a thread too. */
export function invokeHere(pool: ThreadPool, call: LocalCall): Promise<Invoked> {
  if (!pool.functions.some(({ name, exposed }) => exposed && name === call.function)) {
    return Promise.resolve({ error: 'the function is not exposed' });
  }
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      stop();
      resolve({ late: true });
    }, call.timeout);
    // The pool's own limit is later, so that a missed deadline is always reported as one.
    const stop = pool.submit(
      { ...call, timeout: call.timeout + 1000 },
      {
        ended(outcome) {
          clearTimeout(timer);
          resolve(outcome);
        },
      },
    );
  });
}
