import { Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../model/errors.js';
import { lifeOf, NO_STEP, viewLog } from '../model/logs.js';
import { RUN_STATUSES } from '../model/records.js';
import { Name, oneOf, orNull } from '../model/schema.js';
import { ItemView, LogView, RunDetails, RunResult, RunSummary } from '../model/views.js';
import type { ServerNode } from '../node.js';
import { idRange } from '../runs/ids.js';
import { showLog } from '../runs/shown-log.js';
import { summarize, type RunReader } from '../runs/views.js';
import { CLOSED, IdempotencyKey, ProgramId, Variables } from './fields.js';
import { IdParams as params, pageOf, paged, PageQuery, route } from './route.js';

const LONGEST_WAIT_MS = 30_000;
const StepId = Type.String({ minLength: 1, maxLength: 1000 });
/** Up to the year 2255, past which an id's time would no longer be exact. */
const Time = Type.Optional(
  Type.Integer({ minimum: 0, maximum: 9e12, description: 'Milliseconds since 1970' }),
);

export function addRunRoutes(app: FastifyInstance, node: ServerNode): void {
  addReadingRoutes(app, node);
  addSteeringRoutes(app, node);
}

function addReadingRoutes(app: FastifyInstance, node: ServerNode): void {
  const { runs, runStore, endings, driver, life, secrets } = node;
  route(
    app,
    'GET /processes',
    {
      summary: 'List processes, newest first',
      query: Type.Object({
        ...PageQuery.properties,
        status: Type.Optional(oneOf(RUN_STATUSES)),
        templateId: Type.Optional(ProgramId),
        search: Type.Optional(Type.String({ maxLength: 100, description: 'The start of an id' })),
        from: Time,
        to: Time,
      }),
      data: pageOf(RunSummary),
    },
    ({ query }) =>
      paged(query, async (page) => {
        const range = idRange(query.search?.trim().toLowerCase(), query.from, query.to);
        const { total, items } = await runStore.list(
          { status: query.status, programId: query.templateId, ...range },
          page,
        );
        return { total, items: items.map(summarize) };
      }),
  );

  route(
    app,
    'GET /process/:id',
    { summary: 'Read a process with its variables and steps', params, data: RunDetails },
    async (request) => (await runs.read(request.params.id)).details(),
  );

  route(
    app,
    'GET /process/:id/result',
    {
      summary: 'Read a process with its variables, once it has ended or the wait is over',
      params,
      query: Type.Object({ wait: Type.Integer({ minimum: 0, maximum: LONGEST_WAIT_MS, default: 0 }) }),
      data: RunResult,
    },
    async ({ params: { id }, query }) => {
      await endings.wait(id, query.wait, async () => (await runs.find(id)).endedAt !== undefined);
      return runs.readPart(id, (reader) => reader.result());
    },
  );

  route(
    app,
    'GET /process/:id/items',
    {
      summary: 'List the items of an each, in order, with their steps',
      params,
      query: Type.Object({
        ...PageQuery.properties,
        step: StepId,
        status: Type.Optional(ItemView.properties.status),
      }),
      data: pageOf(ItemView),
    },
    ({ params: { id }, query }) =>
      paged(query, async (page) => {
        const view = (reader: RunReader): ReturnType<RunReader['items']> =>
          reader.items(query.step, query.status, page);
        // A filter looks at every item.
        const listing = query.status ? view(await runs.read(id)) : await runs.readPart(id, view);
        if (!listing)
          throw new Refusal(404, `The process ${id} has no each with the id ${JSON.stringify(query.step)}.`);
        return listing;
      }),
  );

  route(
    app,
    'GET /process/:id/logs',
    {
      summary: 'List what each attempt printed, and its error, oldest first',
      params,
      query: Type.Object({ ...PageQuery.properties, step: Type.Optional(StepId) }),
      data: pageOf(LogView, {
        dropped: Type.Integer({ description: 'How many of the oldest entries have gone' }),
        cutOffBursts: Type.Array(Type.String(), {
          description:
            'The functions whose quick calls were coming one after another on a server that was lost',
        }),
      }),
    },
    ({ params: { id }, query }) =>
      paged(query, async (page) => {
        await Promise.all([runs.find(id), secrets.refresh()]);
        const listing = await runStore.listLogs(id, query.step, page);
        const { items: marks } = await runStore.listLogs(id, NO_STEP, {
          offset: 0,
          limit: Number.MAX_SAFE_INTEGER,
        });
        // After Redis was away, this node may not be among the live ones yet.
        const lives = [life, ...(await driver.nodes()).map(lifeOf)];
        const cutOffBursts = marks.flatMap((mark) => (viewLog(mark, lives).cutOff ? mark.burstOf! : []));
        const items = listing.items.map((entry) => viewLog(showLog(entry, secrets), lives));
        return { ...listing, items, cutOffBursts: [...new Set(cutOffBursts)] };
      }),
  );
}

function addSteeringRoutes(app: FastifyInstance, { runs, callbacks, signals }: ServerNode): void {
  route(
    app,
    'POST /callback',
    {
      summary: "Give a suspended step's result. The id is the authorisation, and the first success counts",
      open: true,
      body: Type.Object({
        id: Type.String(),
        attempt: Type.Optional(Type.Integer({ minimum: 1 })),
        output: Variables,
        error: Type.Optional(orNull(Type.String())),
      }),
      data: Type.Null(),
    },
    async ({ body, bodyText }) => {
      await callbacks.receive(body, bodyText);
      return null;
    },
  );

  route(
    app,
    'POST /process/:id/signal',
    {
      summary: 'Send a signal to a wait. One that comes early is kept',
      params,
      body: Type.Object(
        {
          name: Name,
          value: Type.Optional(Type.Unknown()),
          step: Type.Optional(StepId),
          idempotencyKey: IdempotencyKey,
        },
        CLOSED,
      ),
      data: Type.Null(),
    },
    async ({ params: { id }, body: { name, value, step, idempotencyKey } }) => {
      await signals.send(await runs.find(id), { name, value, to: step, idempotencyKey });
      return null;
    },
  );

  route(
    app,
    'POST /process/:id/cancel',
    {
      summary: 'Cancel a process. With force, it ends without waiting for its undos',
      params,
      body: orNull(Type.Object({ force: Type.Optional(Type.Boolean()) })),
      data: RunSummary,
    },
    async ({ params: { id }, body }) => summarize(await runs.cancel(id, body?.force)),
  );

  route(
    app,
    'POST /process/:id/retry',
    {
      summary: 'Run a failed process on, from the steps that did not succeed or were undone',
      params,
      body: orNull(Type.Object({ retried: Type.Optional(Type.Integer({ minimum: 0 })) }, CLOSED)),
      data: RunSummary,
    },
    async ({ params: { id }, body }) => summarize(await runs.retry(id, body?.retried)),
  );
}
