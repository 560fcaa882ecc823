// A registered function's headers are secrets, and whoever receives them may send them back.
import type { Outcome, Service } from '../model/declaration.js';
import { isInJson, type Secrets } from './hiding.js';

const CREDENTIAL_NAME =
  /auth(?!or\b)|(api|access).?key|token|secret|cookie|sess(ion|id)|pass(w|code|phrase)|\b(pass|pin|pwd|sid|jwt)\b|signature|credential/i;
const DESCRIBES_CREDENTIAL = /[-_](user(name)?|type|method|mode|scheme|algorithm|version|timeout|ttl)$/i;
const SCHEME = /^(basic|bearer|token) +/i;
const DESCRIBES_REQUEST = /^(accept|content-|user-agent|origin|referer|host)|version/i;
const LOOKS_RANDOM = /^(?=.*\d)\S{16,}$/;
const WORDS = /^[a-z ._-]+$/i;
/** Hiding anything shorter would damage more than it protects. */
const SHORTEST_IN_TEXT = 4;
export const SHORTEST_CREDENTIAL = 8;

type Header = [name: string, value: string];

export interface Headers extends Pick<Service, 'headers'> {
  /** Those that it had when it was called, if that was a while ago. */
  sent?: Header[];
}

function headersOf({ headers = {}, sent = [] }: Headers): Header[] {
  return [...Object.entries(headers), ...sent];
}

function afterScheme(value: string): string {
  return value.trim().replace(/^\w+ +/, '');
}

function splitAt(separator: string, text: string): Header {
  const at = text.indexOf(separator);
  return [text.slice(0, Math.max(at, 0)), text.slice(at + 1)];
}

function loginOf(value: string): string {
  return /^basic /i.test(value) ? Buffer.from(afterScheme(value), 'base64').toString() : '';
}

/** Many APIs take their key as the user's name, with no password, an "X" or a fixed word. */
function secretsOfLogin(login: string): string[] {
  const [user, password] = splitAt(':', login);
  if (password.length <= 1) return [user];
  return LOOKS_RANDOM.test(user) ? [user, password] : [password];
}

function isPreference(cookie: Header): boolean {
  const [, content] = cookie;
  return !isCredential(cookie) && (content.length < SHORTEST_CREDENTIAL || WORDS.test(content));
}

/** A cookie such as `lang=en` or `consent=accepted` is no secret, if another is there to give access. */
function secretsOfCookies([name, value]: Header): string[] {
  const all = /^cookie$/i.test(name) ? value.split(';').map((cookie) => splitAt('=', cookie.trim())) : [];
  const secret = all.filter((cookie) => !isPreference(cookie));
  return (secret.length > 0 ? secret : all).map(([, content]) => content);
}

/** A value, and what a receiver would read from it: the part after "Bearer", a password, or each cookie. */
function partsOf(header: Header): string[] {
  const [, value] = header;
  const login = loginOf(value);
  return [value.trim(), afterScheme(value), login, ...secretsOfLogin(login), ...secretsOfCookies(header)];
}

function secretsOf(headers: Header[], shortest: number): string[] {
  return [...new Set(headers.flatMap(partsOf))].filter(({ length }) => length >= shortest);
}

/** Other headers, such as a version or a project's name, may rightly turn up in a result. */
function isCredential([name, value]: Header): boolean {
  if (!DESCRIBES_CREDENTIAL.test(name)) {
    if (CREDENTIAL_NAME.test(name)) return true;
    if (/key/i.test(name)) return !WORDS.test(value);
  }
  return LOOKS_RANDOM.test(value) && !DESCRIBES_REQUEST.test(name);
}

/** The parts of a credential that give access. */
function keysOf(header: Header): string[] {
  const [name, value] = header;
  const login = loginOf(value);
  if (login.includes(':')) return secretsOfLogin(login);
  const cookies = secretsOfCookies(header);
  if (cookies.length > 0) return cookies;
  return [/authorization$/i.test(name) ? afterScheme(value) : value.replace(SCHEME, '')];
}

/** Whether it holds a credential so short that hiding it would mangle ordinary data. */
export function isTooShortToHide(header: Header): boolean {
  return (
    isCredential(header) && keysOf(header).some(({ length }) => length > 0 && length < SHORTEST_CREDENTIAL)
  );
}

/** What a function's errors may quote: any of its own headers, and the credentials that its run has come by. */
export function secretsInErrors(service: Headers, ofRun: Secrets = []): string[] {
  return [...secretsOf(headersOf(service), SHORTEST_IN_TEXT), ...ofRun];
}

/** Whether a JSON document has the header under its name, as from a service that sends back the request that it got. */
function isEchoed([name, value]: Header, json: string): boolean {
  if (DESCRIBES_REQUEST.test(name) || !isInJson([value.trim()], json)) return false;
  // Frameworks spell `X-Shop` as `x-shop` or `HTTP_X_SHOP` too.
  return json.toLowerCase().replaceAll('_', '-').includes(name.toLowerCase().replaceAll('_', '-'));
}

/**
 * Outputs stay whole for the steps that read them. A credential or an echoed header in them is noted, to be hidden
 * when shown, with all the parts of its header, since a step may take it apart.
 */
export function noteCredentials(service: Headers, outcome: Outcome): Outcome {
  const headers = headersOf(service);
  if (headers.length === 0 || 'error' in outcome) return outcome;
  const text = JSON.stringify(outcome.outputs);
  const hiddenPartsOf = (header: Header): string[] => {
    if (isCredential(header)) return secretsOf([header], SHORTEST_CREDENTIAL);
    return isEchoed(header, text) ? secretsOf([header], SHORTEST_IN_TEXT) : [];
  };
  const secrets = headers
    .map(hiddenPartsOf)
    .filter((parts) => isInJson(parts, text))
    .flat();
  return secrets.length > 0 ? { ...outcome, secrets } : outcome;
}
