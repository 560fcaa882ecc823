import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { block, call } from './support/client.js';
import { functions, serve } from './support/servers.js';

it('describes in its OpenAPI document what it takes and what it really answers', async () => {
  const server = await serve({ functions });
  const { openapi, paths, components } = await server.request('GET', '/openapi.json');
  expect(openapi).toBe('3.1.0');
  const unchecked = new Set(Object.keys(paths));
  const ajv = new Ajv({ strict: false });
  const conforms = ({ content }, value) => {
    ajv.validate({ ...content['application/json'].schema, components }, value);
    expect(ajv.errors).toBeNull();
  };
  const ask = async (path, { id, body } = {}) => {
    const [[method, operation]] = Object.entries(paths[path]);
    const { status, ...reply } = await server.request(method.toUpperCase(), path.replace('{id}', id), body);
    if (body) conforms(operation.requestBody, body);
    conforms(operation.responses[status] ?? operation.responses.default, reply);
    unchecked.delete(path);
    return reply.data;
  };

  await ask('/register', { body: { func: [] } });
  const template = await ask('/program/template', { body: { name: 'p', body: [block([call('Refuse')])] } });
  const { id } = await ask('/program/instance', { body: { id: template.id } });
  await ask('/process/run', { body: { id, inputs: [{ name: 'a', value: 1 }] } });
  await server.ended(id);
  await ask('/program/template/{id}', { id: template.id });
  for (const path of ['/process/{id}', '/process/{id}/cancel', '/process/{id}/retry'])
    await ask(path, { id });
  for (const path of ['/functions', '/program/templates', '/processes', '/ping', '/nodes', '/queues'])
    await ask(path);
  await ask('/alarm/{id}/acknowledge', (await ask('/alarms')).items[0]);
  await ask('/invoke', { body: { node: server.name, function: 'Where' } });
  await ask('/callback', { body: { id: 'unknown' } });
  expect([...unchecked].sort()).toEqual(['/metrics', '/notification', '/openapi.json']);
});
