import { lookup } from 'node:dns';
import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { resolutionProblem, urlProblem } from '../model/addresses.js';
import { describeError } from '../model/errors.js';
import type { Service } from '../model/declaration.js';
import { LIMITS, mebibytes } from '../model/limits.js';
import { hide } from './hiding.js';
import { decode } from './reply-text.js';
import type { Secrets } from './secret-forms.js';
import { secretsInErrors, type Headers } from './secrets.js';

const QUOTED_LENGTH = 300;
const MOST_BYTES_READ = 32 * 1024;
const GATEWAY_TIMEOUT = 504;
/** The status decides, so a body that is slow to end is not waited for. */
const BODY_WAIT_MS = 1000;

/** The check is on the very addresses that are connected to, so a name cannot change in between. */
const checkedLookup: LookupFunction = (host, options, done) => {
  lookup(host, options, (error, found, family) => {
    const problem = error ? undefined : resolutionProblem(host, found);
    done(problem ? new Error(problem) : error, found, family);
  });
};

interface Failed {
  failure: string;
  /** Set if the failure quotes the reply: all of it but that. */
  summary?: string;
  status?: number;
  /** The request went out and got no answer from its target, which may be at work on it. */
  unanswered?: boolean;
}

/** A 2xx answer has its body if that was asked for, or else why it could not be read. */
export type Answer = Failed | { body: Buffer | string; type?: string };

export interface Exchange {
  /** It never rejects. */
  answer: Promise<Answer>;
  abort(): void;
}

type Target = Pick<Service, 'url' | 'method' | 'publicHeaders'> & Headers;

interface Options {
  /** Sent unless the target has its own of the same names. */
  headers?: Target['headers'];
  readsReply?: boolean;
  /** What the body may hold, and a failure must not quote. */
  secrets?: Secrets;
}

/** Sends JSON, and follows no redirect. Messages leave out the URL's path and query, which may hold secrets. */
export function sendRequest(
  target: Target,
  body: unknown,
  { headers, readsReply, secrets }: Options = {},
): Exchange {
  let request: ClientRequest | undefined;
  let aborted = false;
  const answer = new Promise<Answer>((resolve) => {
    const problem = urlProblem(target.url);
    if (problem) return resolve({ failure: `the URL ${problem}` });
    const url = new URL(target.url);
    const payload = body === undefined ? undefined : Buffer.from(JSON.stringify(body));
    const content = payload && { 'content-type': 'application/json', 'content-length': payload.length };
    const options = {
      method: target.method ?? 'POST',
      headers: { ...content, ...headers, ...target.publicHeaders, ...target.headers },
      lookup: checkedLookup,
    };
    const send = (): void => {
      let answered = false;
      let unanswered = false;
      request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, (response) => {
        answered = true;
        const status = response.statusCode!;
        if (status < 300 && readsReply) return resolve(readWhole(response));
        if (status < 300) resolve({ body: 'the reply was not read' });
        readStart(response, (text) => {
          resolve({
            status,
            ...describeRefusal(`${url.host} answered ${status}`, status, quote(text, target, secrets)),
            unanswered: status === GATEWAY_TIMEOUT,
          });
        });
      });
      request.on('finish', () => (unanswered = true));
      request.on('error', (error: NodeJS.ErrnoException) => {
        if (answered) return;
        if (aborted) return resolve({ failure: `${url.host} did not answer in time` });
        // The service closed a kept connection just as it was used again.
        if (request!.reusedSocket && error.code === 'ECONNRESET') send();
        else resolve({ failure: `the request to ${url.host} failed: ${describeError(error)}`, unanswered });
      });
      request.end(payload);
    };
    send();
  }).catch((error) => ({ failure: `the request could not be made: ${describeError(error)}` }));
  return {
    answer,
    abort() {
      aborted = true;
      request?.destroy();
    },
  };
}

async function readWhole(response: IncomingMessage): Promise<Answer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > LIMITS.bodyBytes)
        return { body: `the reply is larger than the limit of ${mebibytes(LIMITS.bodyBytes)}` };
      chunks.push(chunk);
    }
  } catch (error) {
    return { body: `the reply was cut off: ${describeError(error)}` };
  }
  return { body: Buffer.concat(chunks), type: response.headers['content-type'] };
}

function quote(reply: string, target: Target, ofRun: Secrets): string {
  return hide(secretsInErrors(target, reply, ofRun), reply)
    .trim()
    .slice(0, QUOTED_LENGTH);
}

function describeRefusal(summary: string, status: number, quoted: string): Failed {
  if (status < 400) return { failure: `${summary}: redirects are not followed` };
  return quoted ? { failure: `${summary}: ${quoted}`, summary } : { failure: summary };
}

function readStart(response: IncomingMessage, done: (text: string) => void): void {
  let start = Buffer.alloc(0);
  const timer = setTimeout(() => response.destroy(), BODY_WAIT_MS);
  response.on('data', (chunk: Buffer) => {
    start = Buffer.concat([start, chunk]);
    if (start.length > MOST_BYTES_READ) response.destroy();
  });
  response.on('close', () => {
    clearTimeout(timer);
    done(decode(start, response.headers['content-type'], { fatal: false }));
  });
}
