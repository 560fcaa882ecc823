// A plain HTTP API as a function: its inputs are the request, and its reply is the result.
import { keepOutputs, outputsOf, type Outcome, type Service } from '../model/declaration.js';
import { describeError } from '../model/errors.js';
import { parseJson } from '../model/json-text.js';
import { withWholeDigits } from '../model/long-integers.js';
import { findUnstorable, type Values } from '../model/values.js';
import { sendRequest, type Answer, type Exchange } from './http-request.js';
import { hide } from './hiding.js';
import { decode } from './reply-text.js';
import type { Secrets } from './secret-forms.js';
import { noteSecrets, secretsInErrors } from './secrets.js';

/** Of the statuses that blame the request, only these can pass by waiting. */
const WORTH_RETRYING = [408, 429];

/** `id` is the same for each attempt, so that the API can do the work only once. */
export function callApi(api: Service, inputs: Values, id: string, secrets: Secrets): Exchange {
  const url = new URL(api.url);
  const inQuery = api.method === 'GET';
  for (const [name, value] of inQuery ? Object.entries(inputs) : []) {
    url.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  const headers = { accept: 'application/json', 'idempotency-key': id };
  return sendRequest({ ...api, url: url.href }, inQuery ? undefined : inputs, {
    headers,
    readsReply: true,
    secrets,
  });
}

export function readReply(api: Service, wanted: string[], answer: Answer): Outcome {
  if ('failure' in answer) {
    const { failure, summary, status = 0 } = answer;
    return {
      error: failure,
      summary,
      final: status >= 400 && status < 500 && !WORTH_RETRYING.includes(status),
    };
  }
  if (wanted.length === 0) return { outputs: {} };
  if (typeof answer.body === 'string') return { error: answer.body };
  // Some servers call their JSON text, so a reply that must have keys is always parsed.
  const isText = answer.type?.startsWith('text/') && api.outputs.every(({ name }) => name === 'return');
  let reply: unknown = null;
  try {
    const text = decode(answer.body, answer.type);
    if (text) reply = isText ? text : withWholeDigits(text, parseJson(text));
  } catch (error) {
    // The parser quotes the reply, and could cut a secret in two.
    const cause = describeError(error).replace(/, (near |\.*").*/s, '');
    return {
      error: hide(secretsInErrors(api, cause), `the reply ${cause}`),
      summary: 'the reply cannot be read',
    };
  }
  const unstorable = findUnstorable(reply);
  if (unstorable) return { error: `the reply holds ${unstorable}` };
  return noteSecrets(api, keepOutputs(api, wanted, outputsOf(api, reply)));
}
