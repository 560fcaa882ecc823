import { Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { invoke } from '../invoke.js';
import { Refusal } from '../model/errors.js';
import { Duration, Name, oneOf } from '../model/schema.js';
import { priorityOf } from '../model/urgency.js';
import { ShownVariable } from '../model/views.js';
import type { ServerNode } from '../node.js';
import { levelOf } from './access.js';
import { FunctionView, UrgencyFields, Variables } from './fields.js';
import { IdParams, pageOf, paged, PageQuery, route } from './route.js';

const INVOKE_TIMEOUT_MS = 10_000;
const Text = Type.String();
const Count = Type.Integer();
const identity = { name: Text, protocols: Type.Array(Text), addresses: Type.Array(Text) };

const Ping = Type.Object({
  ...identity,
  operatorLevels: Count,
  problem: Type.Optional(Text),
  operator: Type.Optional(Type.Object({ name: Text, level: Count })),
});

const NodeView = Type.Object({
  ...identity,
  startedAt: Count,
  functions: Type.Array(FunctionView),
  load: Type.Object({ runs: Count, running: Count, queued: Count }),
  queues: Type.Array(Count),
  pool: Type.Object({ min: Count, max: Count }),
  threads: Type.Array(
    Type.Object({
      id: Count,
      state: oneOf(['ready', 'idle', 'running', 'ended']),
      function: Type.Optional(Text),
    }),
  ),
});

const AlarmView = Type.Object({
  id: Text,
  at: Count,
  processId: Text,
  scheduleId: Type.Optional(Text),
  program: Text,
  step: Text,
  function: Text,
  cause: Text,
  message: Text,
  acknowledged: Type.Boolean(),
  delivery: Type.Optional(
    Type.Object({
      status: oneOf(['pending', 'delivered', 'failed']),
      attempts: Count,
      dueAt: Type.Optional(Count),
      error: Type.Optional(Text),
    }),
  ),
});

export function addOperationRoutes(app: FastifyInstance, node: ServerNode): void {
  const { driver, settings, secrets } = node;

  route(app, 'GET /ping', { summary: 'Who this node is, and who is asking', data: Ping }, ({ operator }) => {
    const { name, protocols, addresses } = node.describe();
    return {
      name,
      protocols,
      addresses,
      operatorLevels: settings.operatorLevels,
      operator,
      problem: driver.problem,
    };
  });

  route(
    app,
    'GET /nodes',
    { summary: 'List the live nodes with their functions, load and threads', data: Type.Array(NodeView) },
    () => driver.nodes(),
  );

  route(
    app,
    'GET /queues',
    {
      summary: 'How many steps wait at each priority',
      data: Type.Array(Type.Object({ priority: Count, depth: Count })),
    },
    () => node.queues(),
  );

  route(
    app,
    'POST /invoke',
    {
      summary: 'Call one exposed function on a named node, and wait for its result',
      body: Type.Object(
        { node: Name, function: Name, inputs: Variables, timeout: Type.Optional(Duration), ...UrgencyFields },
        { additionalProperties: false },
      ),
      data: Type.Object({ outputs: Type.Array(ShownVariable) }),
    },
    async (request) => {
      const { body } = request;
      const level = levelOf(request, body.operatorLevel, settings);
      const outputs = await invoke(driver, secrets, {
        node: body.node,
        function: body.function,
        inputs: body.inputs ?? [],
        timeout: body.timeout ?? INVOKE_TIMEOUT_MS,
        priority: priorityOf(level, body.emergency ?? false, settings.operatorLevels),
        maxWaitMs: body.maxWaitMs ?? settings.maxWaitMs,
      });
      return { outputs };
    },
  );

  route(
    app,
    'GET /alarms',
    {
      summary: 'List alarms, newest first',
      query: Type.Object({ ...PageQuery.properties, unacknowledged: Type.Optional(Type.Boolean()) }),
      data: pageOf(AlarmView),
    },
    ({ query }) => paged(query, (page) => node.alarms.list(query, page)),
  );

  route(
    app,
    'POST /alarm/:id/acknowledge',
    { summary: 'Mark an alarm as seen', params: IdParams, data: AlarmView },
    async ({ params }) => {
      const alarm = await node.alarms.update(params.id, { acknowledged: true });
      if (!alarm) throw new Refusal(404, `There is no alarm ${JSON.stringify(params.id)}.`);
      node.notifier.alarm(alarm);
      return alarm;
    },
  );

  app.get(
    '/metrics',
    { schema: { summary: "Metrics in Prometheus's text format" } },
    async (_request, reply) => {
      const [nodes, queues, runs] = await Promise.all([
        driver.nodes(),
        driver.queueDepths(),
        driver.store.runs.count(),
      ]);
      const text = await node.metrics.render({ node: node.describe(), nodes: nodes.length, queues, runs });
      return reply.type(node.metrics.contentType).send(text);
    },
  );
}
