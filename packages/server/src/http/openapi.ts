import { createRequire } from 'node:module';
import type Swagger from '@fastify/swagger';
import Fastify, { type FastifyInstance, type RouteOptions } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };

type Described = Pick<RouteOptions, 'method' | 'url' | 'schema'>;

/** The plugin must see each route being added, so they are added again, to an app that never listens. */
async function describe(routes: Described[], schemas: unknown[], hasTokens: boolean): Promise<object> {
  // With an `import()` in it, the server's compiled code could not be kept between starts.
  const require = createRequire(import.meta.url);
  const swagger = require('@fastify/swagger') as typeof Swagger;
  const copy = Fastify();
  copy.setValidatorCompiler(() => () => true).setSerializerCompiler(() => JSON.stringify);
  for (const schema of schemas) copy.addSchema(schema);
  await copy.register(swagger, {
    refResolver: { buildLocalReference: (schema) => schema.$id as string },
    openapi: {
      openapi: '3.1.0',
      info: { title: 'factotum-server', version: manifest.version, description: manifest.description },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: hasTokens ? [{ token: [] }] : [],
    },
  });
  for (const route of routes) copy.route({ ...route, handler: () => undefined });
  await copy.ready();
  return copy.swagger();
}

/** Notes the routes that are added from now on. Their document is made when asked for, which keeps the start quick. */
export function noteRoutes(app: FastifyInstance, hasTokens: boolean): () => Promise<object> {
  const routes: Described[] = [];
  app.addHook('onRoute', ({ method, url, schema }) => {
    // Fastify adds one to each GET.
    if (method !== 'HEAD') routes.push({ method, url, schema });
  });
  let document: Promise<object> | undefined;
  return () => (document ??= describe(routes, Object.values(app.getSchemas()), hasTokens));
}
