import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isAddress, isLoopback } from '../model/addresses.js';
import { Refusal } from '../model/errors.js';
import type { Settings } from '../settings.js';

export interface Operator {
  name: string;
  level: number;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Absent on a server without tokens. */
    operator?: Operator;
  }
  interface FastifyContextConfig {
    /** The route needs no token. */
    open?: boolean;
  }
}

/** Tokens are looked up by their digest, so the time that it takes tells nothing about them. */
function digest(token: string): string {
  return createHash('sha256').update(token).digest('base64');
}

/** Whether a Host header names this server. A page on another site can reach it under that site's name. */
export function isOwnHost(
  header: string,
  { host, allowedHosts }: Pick<Settings, 'host' | 'allowedHosts'>,
): boolean {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d+)?$/i.exec(header)?.[1].toLowerCase();
  if (name === undefined) return false;
  if (isLoopback(name) || allowedHosts.some((allowed) => allowed.toLowerCase() === name)) return true;
  // Beyond loopback, a router or a container may put any address in front of the server.
  return (
    !isLoopback(host) && (isAddress(name) || [host, hostname()].some((own) => own.toLowerCase() === name))
  );
}

function isOwnOrigin(origin: string, hostHeader: string, { allowedHosts }: Settings): boolean {
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return false;
  return (
    url.host === hostHeader.toLowerCase() || allowedHosts.some((name) => name.toLowerCase() === url.host)
  );
}

function presentedToken({ headers, query }: FastifyRequest): string | undefined {
  // A browser can set no other header on a WebSocket. The query may carry it too, as in YouLink.
  const hex = /\btoken\.([\da-f]+)/.exec(headers['sec-websocket-protocol'] ?? '')?.[1];
  if (hex) return Buffer.from(hex, 'hex').toString();
  const token = headers.authorization?.replace(/^Bearer\s+/i, '') || (query as { token?: unknown }).token;
  return typeof token === 'string' ? token : undefined;
}

/** Turns a request away before its body is read. WebSocket upgrades pass through here too. */
export function guardAccess(app: FastifyInstance, settings: Settings): void {
  const operators = new Map(
    settings.tokens.map(({ token, name, level }) => [digest(token), { name, level }]),
  );

  const findRefusal = (request: FastifyRequest): Refusal | undefined => {
    const { host = '', origin } = request.headers;
    if (!isOwnHost(host, settings)) {
      return new Refusal(
        403,
        `The Host ${JSON.stringify(host)} is not this server's. If it is, add it to "allowedHosts".`,
      );
    }
    if (origin !== undefined && !isOwnOrigin(origin, host, settings)) {
      return new Refusal(403, `Pages from ${JSON.stringify(origin)} may not use this server.`);
    }
    if (operators.size === 0 || request.routeOptions.config.open) return undefined;
    const token = presentedToken(request);
    if (token === undefined)
      return new Refusal(401, 'This needs a token: send "Authorization: Bearer <token>".');
    request.operator = operators.get(digest(token));
    return request.operator ? undefined : new Refusal(401, 'That token is not known.');
  };

  app.decorateRequest('operator');
  app.addHook('onRequest', (request, _reply, done) => done(findRefusal(request)));
}

/** The level that a request acts at: its token's, or a lower one if it asks. */
export function levelOf({ operator }: FastifyRequest, asked: number | undefined, settings: Settings): number {
  if (asked === undefined) return operator?.level ?? 0;
  if (asked >= settings.operatorLevels) {
    throw new Refusal(400, `operatorLevel must be from 0 to ${settings.operatorLevels - 1}.`);
  }
  if (operator && asked > operator.level) {
    throw new Refusal(
      403,
      `${operator.name} has the level ${operator.level}, and cannot act at level ${asked}.`,
    );
  }
  return asked;
}
