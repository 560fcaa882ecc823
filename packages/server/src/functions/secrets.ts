// A registered function's headers are secrets, and whoever receives them may send them back.
import type { Outcome, Service } from '../model/declaration.js';
import { isInJson, type Secrets } from './hiding.js';

const CREDENTIAL_NAME = /auth(?!or\b)|(api|access).?key|token|secret|cookie|passw|signature|credential/i;
const DESCRIBES_REQUEST = /^(accept|content-|user-agent|origin|referer|host)|version/i;
const LOOKS_RANDOM = /^(?=.*\d)\S{16,}$/;
const WORDS = /^[a-z ._-]+$/i;
/** Hiding anything shorter would damage more than it protects. */
const SHORTEST_IN_TEXT = 4;
const SHORTEST_IN_RESULTS = 8;

type Header = [name: string, value: string];

export interface Headers extends Pick<Service, 'headers'> {
  /** Those that it had when it was called, if that was a while ago. */
  sent?: Header[];
}

function headersOf({ headers = {}, sent = [] }: Headers): Header[] {
  return [...Object.entries(headers), ...sent];
}

/** A value, and what a receiver would read from it: the part after "Bearer", a password, or each cookie. */
function partsOf([name, value]: Header): string[] {
  const credential = value.trim().replace(/^\w+ +/, '');
  const login = /^basic /i.test(value) ? Buffer.from(credential, 'base64').toString() : '';
  const cookies = /^cookie$/i.test(name) ? value.split(';') : [];
  const afterNames = [
    login.replace(/^.*?:/, ''),
    ...cookies.map((cookie) => cookie.replace(/^.*?=/, '').trim()),
  ];
  return [value.trim(), credential, login, ...afterNames];
}

function secretsOf(headers: Header[], shortest: number): string[] {
  return [...new Set(headers.flatMap(partsOf))].filter(({ length }) => length >= shortest);
}

/** Other headers, such as a version or a project's name, may rightly turn up in a result. */
function isCredential([name, value]: Header): boolean {
  if (CREDENTIAL_NAME.test(name)) return true;
  if (/key/i.test(name)) return !WORDS.test(value);
  return LOOKS_RANDOM.test(value) && !DESCRIBES_REQUEST.test(name);
}

/** What a function's errors may quote: any of its own headers, and the credentials that its run has come by. */
export function secretsInErrors(service: Headers, ofRun: Secrets = []): string[] {
  return [...secretsOf(headersOf(service), SHORTEST_IN_TEXT), ...ofRun];
}

/**
 * Outputs stay whole for the steps that read them. A credential in them is noted, to be hidden when shown,
 * with all the parts of its header, since a step may take it apart.
 */
export function noteCredentials(service: Headers, outcome: Outcome): Outcome {
  const credentials = headersOf(service).filter(isCredential);
  if (credentials.length === 0 || 'error' in outcome) return outcome;
  const text = JSON.stringify(outcome.outputs);
  const secrets = credentials
    .map((header) => secretsOf([header], SHORTEST_IN_RESULTS))
    .filter((parts) => isInJson(parts, text))
    .flat();
  return secrets.length > 0 ? { ...outcome, secrets } : outcome;
}
