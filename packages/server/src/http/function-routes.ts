import { validateHeaderName, validateHeaderValue } from 'node:http';
import { Type, type Static, type TOptional, type TUnsafe } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { SHORTEST_ANYWHERE } from '../functions/secret-forms.js';
import { headersOf, isTooShortToHide } from '../functions/secrets.js';
import type { Declaration, Parameter, Service } from '../model/declaration.js';
import { Refusal } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { isRemark, Name, oneOf, orNull, suggest } from '../model/schema.js';
import type { ServerNode } from '../node.js';
import { FunctionView } from './fields.js';
import { route } from './route.js';

/** These say how the request is framed, which is for the server to decide. */
const FRAMING_HEADERS = [
  'content-length',
  'transfer-encoding',
  'connection',
  'upgrade',
  'expect',
  'accept-encoding',
];

const TOO_SHORT = `holds a credential of fewer than ${SHORTEST_ANYWHERE} characters, which could not be hidden everywhere. Use a longer one or, if it is no secret, move it to "publicHeaders".`;

const Remark = Type.Optional(orNull(Type.String({ maxLength: 2000 })));
const GivenParameter = Type.Object({ name: Name, desc: Remark, type: Remark });
const GivenParameters = Type.Optional(orNull(Type.Array(GivenParameter, { maxItems: 1000 })));
const givenHeaders = (description: string): TOptional<TUnsafe<Record<string, string> | null>> =>
  Type.Optional(
    orNull(
      Type.Unsafe<Record<string, string>>({
        type: 'object',
        description,
        additionalProperties: Type.String({ maxLength: LIMITS.headerLength }),
        maxProperties: 100,
      }),
    ),
  );
const givenFlag = (description: string): TOptional<TUnsafe<boolean | null>> =>
  Type.Optional(orNull(Type.Boolean({ description })));
const GivenOptions = Type.Object({
  url: Type.String({ maxLength: 4000 }),
  method: Type.Optional(orNull(Type.String({ description: 'GET, POST, PUT, PATCH or DELETE' }))),
  headers: givenHeaders('Secrets: sent with each request, and hidden wherever they come back'),
  publicHeaders: givenHeaders('Sent with each request, and never hidden'),
  showResults: givenFlag('Its results never quote a secret, so they are shown, with what is made of them'),
  showErrors: givenFlag('Its errors never quote a secret, so they are shown'),
});
const Options = Type.Optional(orNull(GivenOptions));

const Registration = Type.Object({
  name: Name,
  template: oneOf(['HTTPRequestCall', 'HTTPRequest']),
  desc: Remark,
  options: Options,
  inputs: GivenParameters,
  outputs: GivenParameters,
  option: Options,
  input: GivenParameters,
  output: GivenParameters,
});
type Registration = Static<typeof Registration>;

/** Clients in Go send every field of their structure, so an empty one passes, as does the path that is already in the URL. */
function checkKeys(owner: string, given: object, { properties }: { properties: object }): void {
  const known = Object.keys(properties);
  for (const [key, value] of Object.entries(given)) {
    if (known.includes(key) || isRemark(key) || /^endpoint$/i.test(key) || !value) continue;
    const hint = suggest(key, known) ?? `The keys are ${known.join(', ')}.`;
    throw new Refusal(400, `${owner} has the unknown key ${JSON.stringify(key)}. ${hint}`);
  }
}

function readMethod({ name, template }: Registration, given: string): string {
  const allowed =
    template === 'HTTPRequest' ? ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] : ['POST', 'PUT', 'PATCH'];
  if (allowed.includes(given.toUpperCase())) return given.toUpperCase();
  throw new Refusal(400, `The method of ${name} must be one of ${allowed.join(', ')}.`);
}

function readHeaders(
  name: string,
  given: Record<string, string> | null | undefined,
  findProblem: (header: [string, string]) => string | undefined,
): Record<string, string> | undefined {
  if (!given) return undefined;
  const headers = Object.entries(given).map(
    ([header, value]) => [header.toLowerCase(), value.trim()] as const,
  );
  for (const [header, value] of headers) {
    const subject = `The header ${JSON.stringify(header)} of ${name}`;
    if (FRAMING_HEADERS.includes(header))
      throw new Refusal(400, `${subject} is set by the server. Remove it.`);
    try {
      validateHeaderName(header);
      validateHeaderValue(header, value);
    } catch {
      throw new Refusal(
        400,
        `${subject} has a character that HTTP does not allow, in its name or its value.`,
      );
    }
    const problem = findProblem([header, value]);
    if (problem) throw new Refusal(400, `${subject} ${problem}`);
  }
  return Object.fromEntries(headers);
}

function toService(given: Registration): Service {
  const { name, template, desc } = given;
  const options = given.options ?? given.option;
  if (!options) throw new Refusal(400, `${name} has no "options": { "url": … }.`);
  checkKeys(name, given, Registration);
  checkKeys(`"options" of ${name}`, options, GivenOptions);
  const toParameters = (list: typeof given.inputs): Parameter[] =>
    (list ?? []).map((parameter) => {
      checkKeys(`The parameter ${parameter.name} of ${name}`, parameter, GivenParameter);
      return { name: parameter.name, type: parameter.type || 'any', desc: parameter.desc || undefined };
    });
  const kind = template === 'HTTPRequest' ? 'api' : 'service';
  const outputs = toParameters(given.outputs ?? given.output);
  const headers = readHeaders(name, options.headers, (header) =>
    isTooShortToHide(header) ? TOO_SHORT : undefined,
  );
  const publicHeaders = readHeaders(name, options.publicHeaders, ([header]) =>
    headers && Object.hasOwn(headers, header)
      ? 'is in both "headers" and "publicHeaders". Remove one.'
      : undefined,
  );
  return {
    name,
    kind,
    desc: desc || undefined,
    inputs: toParameters(given.inputs ?? given.input),
    outputs: kind === 'api' && outputs.length === 0 ? [{ name: 'return', type: 'any' }] : outputs,
    url: options.url,
    method: options.method ? readMethod(given, options.method) : undefined,
    headers,
    publicHeaders,
    showResults: options.showResults || undefined,
    showErrors: options.showErrors || undefined,
  };
}

/** A function's URL and headers may hold its password, so they are never listed. */
function toView(declared: Declaration & Partial<Service>): Static<typeof FunctionView> {
  const { name, kind, desc, inputs = [], outputs, exposed, nodes } = declared;
  const { showResults = false, showErrors = false } = declared;
  const shows = headersOf(declared).length > 0 ? { showResults, showErrors } : {};
  return { name, kind, desc, inputs, outputs, exposed, nodes, ...shows };
}

export function addFunctionRoutes(app: FastifyInstance, { catalog, secrets }: ServerNode): void {
  route(
    app,
    'POST /register',
    {
      summary: 'Register the functions of a service or an API, replacing any of the same names',
      body: Type.Object({ func: Type.Array(Registration) }),
      data: Type.Array(Type.String()),
    },
    async ({ body }) => {
      await catalog.register(body.func.map(toService));
      await secrets.refresh();
      return body.func.map(({ name }) => name);
    },
  );

  route(app, 'GET /functions', { summary: 'List the functions', data: Type.Array(FunctionView) }, async () =>
    Array.from((await catalog.list()).values(), toView),
  );
}
