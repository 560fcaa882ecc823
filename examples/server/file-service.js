// A service that moves files within one folder. Usage: node file-service.js SERVER_URL FOLDER
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, resolve, sep } from 'node:path';
import { json } from 'node:stream/consumers';

const [serverUrl, folder] = process.argv.slice(2);

async function post(path, body) {
  const reply = await (await fetch(serverUrl + path, { method: 'POST', body: JSON.stringify(body) })).json();
  if (!reply.success) throw new Error(reply.reason);
}

async function moveFile(inputs) {
  const [source, target] = ['source', 'target'].map((name) => {
    const path = resolve(folder, inputs.find((input) => input.name === name).value);
    if (!path.startsWith(resolve(folder) + sep)) throw new Error(`${path} is outside ${folder}`);
    return path;
  });
  // A step can be sent more than once, so a file that has already moved counts as done.
  if (existsSync(source)) {
    if (existsSync(target)) throw new Error(`${target} already exists`);
    await mkdir(dirname(target), { recursive: true });
    await rename(source, target);
    console.log(`file service: moved ${source} to ${target}`);
  }
  return [{ name: 'bytes', value: (await stat(target)).size, type: 'number' }];
}

async function handle(request, response) {
  const { callbackId, inputs } = await json(request);
  response.end();
  const result = await moveFile(inputs).then(
    (output) => ({ output }),
    (error) => ({ error: error.message }),
  );
  await post('/callback', { id: callbackId, ...result });
}

const service = createServer((request, response) => {
  handle(request, response).catch((error) => {
    console.error(`file service: ${error.message}`);
    if (!response.headersSent) response.writeHead(400).end();
  });
});
await once(service.listen(0, '127.0.0.1'), 'listening');

await post('/register', {
  func: [
    {
      name: 'MoveFile',
      template: 'HTTPRequestCall',
      desc: 'Moves a file',
      options: { url: `http://127.0.0.1:${service.address().port}/` },
      inputs: [
        { name: 'source', type: 'string' },
        { name: 'target', type: 'string' },
      ],
      outputs: [{ name: 'bytes', type: 'number' }],
    },
  ],
});
console.log('file service: registered MoveFile');
