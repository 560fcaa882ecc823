// A registered function's headers are secrets, and whoever receives them may send them back.
import type { Outcome, Service } from '../model/declaration.js';

const HIDDEN = '[hidden]';
const CREDENTIAL_NAME = /auth(?!or\b)|(api|access).?key|token|secret|cookie|passw|signature|credential/i;
const DESCRIBES_REQUEST = /^(accept|content-|user-agent|origin|referer|host)|version/i;
const LOOKS_RANDOM = /^(?=.*\d)\S{16,}$/;
const WORDS = /^[a-z ._-]+$/i;
/** Hiding anything shorter would damage more than it protects. */
const SHORTEST_IN_TEXT = 4;
const SHORTEST_IN_RESULTS = 8;

type Header = [name: string, value: string];
type Headers = Pick<Service, 'headers'>;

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

/** Each part as it is, and as JSON or a URL would have it. */
function secretsOf(headers: Header[], shortest: number): string[] {
  const parts = headers.flatMap(partsOf).filter(({ length }) => length >= shortest);
  const forms = parts.flatMap((part) => {
    const inJson = JSON.stringify(part).slice(1, -1);
    return [part, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(part)];
  });
  return [...new Set(forms)];
}

/** Other headers, such as a version or a project's name, may rightly turn up in a result. */
function isCredential([name, value]: Header): boolean {
  if (CREDENTIAL_NAME.test(name)) return true;
  if (/key/i.test(name)) return !WORDS.test(value);
  return LOOKS_RANDOM.test(value) && !DESCRIBES_REQUEST.test(name);
}

export function hide(secrets: string[] | undefined, text: string): string {
  if (!secrets) return text;
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}

/** An error is cut to a length before the run sees it, so a line may end in the start of a secret. */
export function hideInError(secrets: string[] | undefined, text: string): string {
  const hideEnd = (line: string, secret: string): string => {
    for (let length = Math.min(secret.length, line.length); length >= SHORTEST_IN_RESULTS; length--) {
      if (line.endsWith(secret.slice(0, length))) return line.slice(0, -length) + HIDDEN;
    }
    return line;
  };
  return secrets ? hide(secrets, text).replace(/.+/g, (line) => secrets.reduce(hideEnd, line)) : text;
}

/** For the text of an error. */
export function hideHeaders({ headers = {} }: Headers, text: string): string {
  return hide(secretsOf(Object.entries(headers), SHORTEST_IN_TEXT), text);
}

/** Outputs stay whole for the steps that read them. The credentials in them are noted, to be hidden when shown. */
export function noteCredentials({ headers }: Headers, outcome: Outcome): Outcome {
  if (!headers || 'error' in outcome) return outcome;
  const text = JSON.stringify(outcome.outputs);
  const secrets = secretsOf(Object.entries(headers).filter(isCredential), SHORTEST_IN_RESULTS).filter(
    (secret) => text.includes(JSON.stringify(secret).slice(1, -1)),
  );
  return secrets.length > 0 ? { ...outcome, secrets } : outcome;
}

/** A value as it may be shown. */
export function hideInValue(secrets: string[] | undefined, value: unknown): unknown {
  if (!secrets || value === null) return value;
  if (typeof value === 'string') return hide(secrets, value);
  if (typeof value === 'number' && secrets.includes(String(value))) return HIDDEN;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => hideInValue(secrets, item));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [hide(secrets, key), hideInValue(secrets, inner)]),
  );
}
