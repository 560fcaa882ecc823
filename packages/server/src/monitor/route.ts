import { htmlPage } from '@factotum/viewer/html-page';
import type { FastifyInstance } from 'fastify';
import script from './page/main.tsx?browser';

/** The page holds no data, so it needs no token. All that it shows comes through the API, which does. */
export function addMonitorRoute(app: FastifyInstance): void {
  const html = htmlPage({ script, connectTo: "'self'" });
  const headers = {
    'cache-control': 'no-cache',
    // Inside another site's frame, its buttons could be pressed by a trick.
    'content-security-policy': "frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
  };
  app.get('/', { config: { open: true }, schema: { hide: true } }, (_request, reply) =>
    reply.type('text/html; charset=utf-8').headers(headers).send(html),
  );
}
