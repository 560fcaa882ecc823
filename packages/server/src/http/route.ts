import { Type, type Static, type TProperties, type TSchema } from '@sinclair/typebox';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Listing, Page } from '../drivers/driver.js';
import { LIMITS } from '../model/limits.js';

const Failure = Type.Object({
  success: Type.Literal(false),
  reason: Type.String(),
  diagnostics: Type.Optional(Type.Array(Type.Object({ code: Type.String(), message: Type.String() }))),
});

interface Route<Body, Query, Params, Data> {
  summary: string;
  /** Needs no token. */
  open?: boolean;
  body?: Body;
  query?: Query;
  params?: Params;
  /** What a successful reply holds under `data`. */
  data: Data;
}

/** Adds a JSON route. Its schemas check the request, type the handler and describe it in the OpenAPI document. */
export function route<
  Body extends TSchema,
  Query extends TSchema,
  Params extends TSchema,
  Data extends TSchema,
>(
  app: FastifyInstance,
  endpoint: `${'GET' | 'POST' | 'DELETE'} /${string}`,
  { summary, open, body, query, params, data }: Route<Body, Query, Params, Data>,
  handle: (
    request: FastifyRequest & { body: Static<Body>; query: Static<Query>; params: Static<Params> },
  ) => Static<Data> | Promise<Static<Data>>,
): void {
  const [method, url] = endpoint.split(' ');
  const response = { 200: Type.Object({ success: Type.Literal(true), data }), default: Failure };
  const parts = { summary, body, querystring: query, params, response, security: open ? [] : undefined };
  app.route({
    method,
    url,
    config: { open },
    schema: Object.fromEntries(Object.entries(parts).filter(([, part]) => part)),
    handler: async (request) => ({
      success: true,
      data: await handle(request),
    }),
  });
}

export const PageQuery = Type.Object({
  page: Type.Integer({ minimum: 1, maximum: 1e9, default: 1 }),
  pageSize: Type.Integer({ minimum: 1, maximum: LIMITS.pageSize, default: 50 }),
});
type PageQuery = Static<typeof PageQuery>;

export function pageOf(item: TSchema, more: TProperties = {}): TSchema {
  const Count = Type.Integer();
  return Type.Object({ total: Count, page: Count, pageSize: Count, items: Type.Array(item), ...more });
}

export async function paged<Item>(
  { page, pageSize }: PageQuery,
  list: (page: Page) => Promise<Listing<Item>>,
): Promise<PageQuery & Listing<Item>> {
  return { page, pageSize, ...(await list({ offset: (page - 1) * pageSize, limit: pageSize })) };
}

export const IdParams = Type.Object({ id: Type.String({ pattern: '^[!-~]{1,100}$' }) });
