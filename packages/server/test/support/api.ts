import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from './concurrent.js';

/** A plain API. `reply(request, nth)` gives its status and its JSON. */
export async function startApi(reply) {
  const requests = [];
  const api = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const received = { method, url, headers, body: await text(request) };
    const [status, body] = reply(received, requests.push(received));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => api.close().closeAllConnections());
  return { url: `http://127.0.0.1:${api.address().port}/things?v=1`, requests };
}
