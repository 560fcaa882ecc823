import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { eventually, toValues } from './client.js';
import { onTestFinished } from './concurrent.js';

/** An HTTP service on loopback. It notes each request and, unless `handle` answers, gives an empty 200. */
export async function startService(handle = () => {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    // A killed server leaves half a request.
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const received = { ...body, path: request.url, values: toValues(body.inputs ?? []) };
    requests.push(received);
    await handle(received, response, requests.length);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    requests,
    close,
    /** Waits for the nth request, from 1. */
    received: (nth = 1) =>
      eventually(
        () => requests[nth - 1] ?? Promise.reject(new Error(`Only ${requests.length} requests came`)),
      ),
    /** Registers `name(text: string) → result: string`. */
    register: (client, name = 'Work', path = '/') =>
      client.post('/register', {
        func: [
          {
            name,
            template: 'HTTPRequestCall',
            options: { url: url + path },
            inputs: [{ name: 'text', type: 'string' }],
            outputs: [{ name: 'result', type: 'string' }],
          },
        ],
      }),
  };
}

export function callBack(client, { callbackId }, value = 'done') {
  return client.request('POST', '/callback', {
    id: callbackId,
    output: [{ name: 'result', value, type: 'string' }],
  });
}
