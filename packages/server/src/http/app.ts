import websocket from '@fastify/websocket';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { describeError, Refusal } from '../model/errors.js';
import { readJson } from '../model/json-text.js';
import { findRounded, WOULD_BE_ROUNDED } from '../model/long-integers.js';
import { LIMITS, mebibytes } from '../model/limits.js';
import { OPERAND_NAMES, StatementSchema } from '../model/statement.js';
import { formatPath } from '../model/json-path.js';
import { AJV_OPTIONS, explainSchemaError } from '../model/schema.js';
import { findUnstorable } from '../model/values.js';
import { addMonitorRoute } from '../monitor/route.js';
import type { ServerNode } from '../node.js';
import { Problems, ProgramCode } from '../programs/problems.js';
import { guardAccess } from './access.js';
import { addFunctionRoutes } from './function-routes.js';
import { addScheduleRoutes } from './schedule-routes.js';
import { addStartRoutes } from './start-routes.js';
import { addNotificationSocket } from './notification-socket.js';
import { noteRoutes } from './openapi.js';
import { addOperationRoutes } from './operation-routes.js';
import { addProgramRoutes } from './program-routes.js';
import { addRunRoutes } from './run-routes.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** The body as it was written, for the lines and columns of diagnostics. */
    bodyText: string;
  }
}

/** Every body is JSON, whatever its content type says: `curl -d` calls it a form. */
function parseBody(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  let body: ReturnType<typeof readJson>;
  try {
    body = readJson(bytes);
  } catch (error) {
    throw new Refusal(400, `The body ${describeError(error)}.`);
  }
  const unstorable = findUnstorable(body.value);
  if (unstorable) throw new Refusal(400, `The body holds ${unstorable}.`);
  request.bodyText = body.text;
  // A callback minds only the outputs that are kept, and has to fail its attempt for them.
  const [rounded] = request.routeOptions.url === '/callback' ? [] : findRounded(body.text);
  if (rounded) throw new Refusal(400, `${formatPath(rounded) || 'The body'} is ${WOULD_BE_ROUNDED}.`);
  return body.value;
}

// Only a URL's parts are converted: in a body, "5" is not a number.
const forBodies = new Ajv({ ...AJV_OPTIONS, schemas: [StatementSchema] });
const forUrls = new Ajv({ ...AJV_OPTIONS, coerceTypes: true });
const validators = new Map<string, ValidateFunction>();

/** Equal schemas are compiled once. */
function validatorOf(schema: object, isBody: boolean): ValidateFunction {
  const key = JSON.stringify([isBody, schema]);
  if (!validators.has(key)) validators.set(key, (isBody ? forBodies : forUrls).compile(schema));
  return validators.get(key)!;
}

function useSchemas(app: FastifyInstance): void {
  app.addSchema(StatementSchema);
  app.setValidatorCompiler(({ schema, httpPart }) => {
    let validate: ValidateFunction | undefined;
    return (data) => {
      // Compiled at the first request, which keeps the start quick.
      validate ??= validatorOf(schema, httpPart === 'body');
      return validate(data) || { error: validate.errors! };
    };
  });
  app.setSerializerCompiler(() => JSON.stringify);
}

function toRefusal(error: FastifyError, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error.validation) {
    const { path, message } = explainSchemaError(error.validation[0] as ErrorObject, 'the request');
    if (request.routeOptions.url !== '/program/template')
      return new Refusal(400, `${message}.`.replace(/([.?])\.$/, '$1'));
    const problems = new Problems(request.bodyText || undefined);
    const fix = OPERAND_NAMES.some((name) => name === path.at(-1))
      ? 'Write { "value": … }, or { "ref": … } to read a variable.'
      : 'The schema of a program is in /openapi.json.';
    problems.report(ProgramCode.Malformed, [path], message, fix);
    return problems.toRefusal();
  }
  if (error.statusCode === 413) {
    return new Refusal(413, `The body is larger than the limit of ${mebibytes(LIMITS.bodyBytes)}.`);
  }
  return error.statusCode && error.statusCode < 500
    ? new Refusal(error.statusCode, error.message)
    : undefined;
}

/** Every reply of the protocol passes here. */
function hideSecrets(app: FastifyInstance, { secrets }: ServerNode): void {
  app.addHook('preSerialization', async (request, { statusCode }, body: object) => {
    // Whoever has no token is told only about their own request, and must not learn whether a guess is a secret.
    const isStranger = request.routeOptions.config.open || statusCode === 401 || statusCode === 403;
    if (isStranger || !('success' in body)) return body;
    if (body.success) return secrets.show(body);
    // A refusal must get out even if the store is away.
    if (statusCode !== 503) await secrets.refresh().catch(() => undefined);
    return secrets.hideInView(body);
  });
}

function unused(): never {
  throw new Error('A route has no compiler for its schema.');
}

/** Requests wait until `opened` resolves. */
export async function createApp(node: ServerNode, opened: Promise<void>): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 60_000,
    forceCloseConnections: true,
    return503OnClosing: false,
    // `useSchemas` sets both compilers. Unless it is given others, Fastify loads its own, which slows the start.
    schemaController: { compilersFactory: { buildValidator: unused, buildSerializer: unused } },
    frameworkErrors: (error, _request, reply: FastifyReply) =>
      void reply.code(400).send({ success: false, reason: error.message }),
  });
  app.decorateRequest('bodyText', '');
  // Fastify refuses a malformed type, such as "json", before it looks for a parser.
  app.addHook('preParsing', ({ raw }, _reply, payload, done) => {
    delete raw.headers['content-type'];
    done(null, payload);
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (request: FastifyRequest, bytes: Buffer) =>
    Promise.resolve().then(() => parseBody(request, bytes)),
  );
  useSchemas(app);
  hideSecrets(app, node);
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = toRefusal(error, request);
    if (!refusal) node.log(`${request.method} ${request.routeOptions.url} failed: ${error.stack}`);
    const { statusCode, message, diagnostics } =
      refusal ?? new Refusal(500, 'The server failed. Its log has the cause.');
    if (statusCode === 401) void reply.header('www-authenticate', 'Bearer');
    if (statusCode === 429 || statusCode === 503) void reply.header('retry-after', '1');
    return reply.code(statusCode).send({ success: false, reason: message, diagnostics });
  });
  app.setNotFoundHandler(({ method, url }) => {
    throw new Refusal(
      404,
      `There is no route ${method} ${url.split('?')[0]}. They are listed in /openapi.json.`,
    );
  });

  await app.register(websocket, { options: { maxPayload: 1024 } });
  const describeRoutes = noteRoutes(app, node.settings.tokens.length > 0);
  guardAccess(app, node.settings);
  app.addHook('onRequest', () => opened);

  addProgramRoutes(app, node);
  addFunctionRoutes(app, node);
  addStartRoutes(app, node);
  addRunRoutes(app, node);
  addScheduleRoutes(app, node);
  addOperationRoutes(app, node);
  addNotificationSocket(app, node);
  addMonitorRoute(app);
  app.get('/openapi.json', { schema: { summary: 'This document' } }, describeRoutes);
  return app;
}
