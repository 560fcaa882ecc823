import { once } from 'node:events';
import { Agent, request as send } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { onTestFinished } from './concurrent.js';

const agent = new Agent({ keepAlive: true });

/** Retries an assertion until it holds. The limit only catches hangs. */
export async function eventually(check) {
  const deadline = Date.now() + 60_000;
  for (let ms = 5; ; ms = Math.min(1.5 * ms, 80)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(ms);
  }
}

/** `$a` refers to a variable, and `$a.rows.0` reads inside it. Anything else is a value. */
export function operand(value) {
  if (typeof value !== 'string' || !/^\$\w/.test(value)) return { value };
  // Some variables are named like "2.0".
  if (/^\$\d/.test(value)) return { ref: value.slice(1) };
  const [ref, ...path] = value.slice(1).split('.');
  return path.length > 0
    ? { ref, path: path.map((key) => (/^\d+$/.test(key) ? Number(key) : key)) }
    : { ref };
}

/** A step: `call('Plus', { left: '$a', right: 1 }, { return: 'sum' })`. */
export function call(name, inputs = {}, outputs = {}, options = {}) {
  return {
    type: 'function',
    name,
    inputs: Object.entries(inputs).map(([name, value]) => ({ name, ...operand(value) })),
    outputs: Object.entries(outputs).map(([name, assign]) => ({ name, assign })),
    ...options,
  };
}

export function block(body, outputs = {}, options = {}) {
  return { type: 'block', body, outputs: call('', {}, outputs).outputs, ...options };
}

export function branch(condition, body, otherwise?, outputs = {}) {
  return block(body, outputs, { type: 'if', condition: operand(condition), else: otherwise });
}

/** The item is the variable `item`. */
export function each(items, body, outputs = {}, options = {}) {
  return block(body, outputs, { type: 'each', items: operand(items), as: 'item', ...options });
}

export function attempt(body, handler, outputs = {}, options = {}) {
  return block(body, outputs, { catch: handler, ...options });
}

export const sleep = (ms) => ({ type: 'sleep', ms: operand(ms) });
export const wait = (signal, assign?, options = {}) => ({ type: 'wait', signal, assign, ...options });
export const set = (name, value) => call('Copy', { value }, { return: name });

export function toVariables(values) {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

export function toValues(variables) {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

export function statuses(process) {
  return process.steps.map(({ status }) => status);
}

/** Talks to a server as its users do. */
export function clientOf(url, token?) {
  const request = async (method, path, body?) => {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    // `fetch` would take more time than the server does to answer.
    const response = await new Promise((resolve, reject) =>
      send(url + path, { method, headers, agent }, resolve)
        .on('error', reject)
        .end(raw ? body : JSON.stringify(body)),
    );
    return { status: response.statusCode, ...(await json(response)) };
  };
  const data = async (...args) => {
    const reply = await request(...args);
    if (!reply.success) throw new Error(`${args[0]} ${args[1]} gave ${reply.status}: ${reply.reason}`);
    return reply.data;
  };
  const client = {
    url,
    /** Gives `{ status, success, data, reason }`. */
    request,
    /** These give `data`, and throw on a refusal. */
    get: (path) => data('GET', path),
    post: (path, body?) => data('POST', path, body),
    save: async (body, more = {}) =>
      (await client.post('/program/template', { name: 'test', body, ...more })).id,
    async start(template, inputs = {}, more = {}) {
      const { id } = await client.post('/program/instance', { id: template });
      await client.post('/process/run', { id, inputs: toVariables(inputs), ...more });
      return id;
    },
    /** Waits until the process satisfies `holds`, and gives it. */
    until: (id, holds) =>
      eventually(async () => {
        const process = await client.get(`/process/${id}`);
        if (!holds(process)) throw new Error(`Still waiting: ${JSON.stringify(process).slice(0, 2000)}`);
        return { ...process, values: toValues(process.variables) };
      }),
    async ended(id) {
      await client.request('GET', `/process/${id}/result?wait=30000`);
      return client.until(id, ({ endedAt }) => endedAt);
    },
    suspended: (id) => client.until(id, (process) => statuses(process).includes('suspended')),
    /** Saves a program, runs it and gives the ended process. */
    run: async (body, inputs = {}, more = {}) =>
      client.ended(await client.start(await client.save(body, more), inputs)),
    /** Gives an array that fills with the WebSocket's messages. */
    async listen(query = '') {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/notification${query}`);
      const messages = [];
      socket.on('message', (text) => messages.push(JSON.parse(text)));
      onTestFinished(() => socket.terminate());
      await once(socket, 'open');
      return messages;
    },
  };
  return client;
}
