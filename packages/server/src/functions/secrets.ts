// A registered function's headers are secrets, and whoever receives them may send them back.
import { unescape } from 'node:querystring';
import type { Outcome, Secret, Service } from '../model/declaration.js';
import type { Run } from '../model/records.js';
import { areEqual } from '../model/values.js';
import { hideInValue, joinSecrets } from './hiding.js';
import { fragmentsOf } from './key-pieces.js';
import { SHORTEST_ANYWHERE, type Secrets } from './secret-forms.js';

/** Standard headers that only describe the request. */
const NEVER_SECRET = [
  'accept',
  'accept-charset',
  'accept-language',
  'cache-control',
  'content-language',
  'content-type',
  'host',
  'origin',
  'user-agent',
];
/** A shorter value, such as `2` or `eu`, is all over ordinary data, and tells nothing without its name. */
const SHORTEST_ALONE = 4;
// A credential is refused if it is short, and is known by its long pieces whatever they look like.
const CREDENTIAL_NAME =
  /auth(?!or\b)|(api|access|functions|subscription).?key|token|secret|sess(ion|id)|pass(w|code|phrase)|\b(pass|pin|pwd|sid|jwt)\b|signature|credential/i;
const DESCRIBES_CREDENTIAL = /[-_](user(name)?|type|method|mode|scheme|algorithm|version|timeout|ttl)$/i;
/** Such a name is not sure enough to refuse a short value by. */
const KEY_NAME = /(?<!(idempotency|partition|routing|shard|sort|row|cache|object|project|public).?)key$/i;
const FIELD_NAME = /(?<=^|[\s,;&])[\w.-]+=(?=[^=,;])/g;
/** A URL's scheme, login and host. */
const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/([^/@]*@)?[^/?#]*/i;
const KEY_IN_QUERY = /^(key|sig|code|app.?(id|key))$/i;

export type Header = [name: string, value: string];

export interface Headers extends Partial<Pick<Service, 'url' | 'headers'>> {
  /** Those that its run has sent to it, since it may have been registered anew. */
  sent?: Header[];
  /** A short one of another function would match only by chance. */
  sentToOthers?: Header[];
  /** Those of all other functions. */
  registered?: { foundIn(text: string): Header[] };
}

export function headersOf({ url, headers = {}, sent = [] }: Headers): Header[] {
  const all = [...Object.entries(headers), ...loginInUrl(url), ...keysInUrl(url), ...sent];
  const secret = all.filter(([name]) => !NEVER_SECRET.includes(name.toLowerCase()));
  return [...new Map(secret.map((header) => [header.join(':'), header])).values()];
}

/** It is sent as a header too. Its user is no secret, unless that is the key. */
function loginInUrl(url: string | undefined): Header[] {
  if (!url?.includes('@')) return [];
  const { username, password } = new URL(url);
  if (!username && !password) return [];
  return [
    ['authorization', Buffer.from(unescape(`${username}:${password}`)).toString('base64')],
    ['password', unescape(password.length > 1 ? password : username)],
  ];
}

/** Nothing can declare a part of the query public, so there the name decides. */
function keysInUrl(url: string | undefined): Header[] {
  if (!url?.includes('?')) return [];
  return [...new URL(url).searchParams].filter(
    ([name, value]) =>
      value.length >= SHORTEST_ANYWHERE && (namesCredential(name) || KEY_IN_QUERY.test(name)),
  );
}

function namesCredential(name: string): boolean {
  return CREDENTIAL_NAME.test(name) && !DESCRIBES_CREDENTIAL.test(name);
}

export type Sent = Pick<Headers, 'sent' | 'sentToOthers'>;

/** What a function may send back besides its present headers. */
export function sentFor(name: string, { sentHeaders = [] }: Pick<Run, 'sentHeaders'>): Sent {
  return {
    sent: sentHeaders.flatMap(([to, ...header]) => (to === name ? [header] : [])),
    sentToOthers: sentHeaders.flatMap(([to, ...header]) =>
      to !== name && header[1].length >= SHORTEST_ANYWHERE ? [header] : [],
    ),
  };
}

/** A run's `sentHeaders` once it has called the function: the very same list if nothing is new. */
export function withSentHeaders({ sentHeaders }: Run, service: Service): Run['sentHeaders'] {
  const unnoted = headersOf(service)
    .map((header): [string, ...Header] => [service.name, ...header])
    .filter((sent) => !sentHeaders?.some((noted) => areEqual(noted, sent)));
  return unnoted.length > 0 ? [...(sentHeaders ?? []), ...unnoted] : sentHeaders;
}

function splitAt(separator: string, text: string): Header {
  const at = text.indexOf(separator);
  return [text.slice(0, Math.max(at, 0)), text.slice(at + 1)];
}

function afterScheme([name, value]: Header): string {
  return value.replace(/authorization$/i.test(name) ? /^\S+ +/ : /^(basic|bearer|token) +/i, '');
}

function loginOf(header: Header): string {
  const login = /^basic /i.test(header[1]) ? Buffer.from(afterScheme(header), 'base64').toString() : '';
  return login.includes(':') ? login : '';
}

function cookiesOf([name, value]: Header): Header[] {
  return /^cookie$/i.test(name) ? value.split(';').map((cookie) => splitAt('=', cookie.trim())) : [];
}

/** The values in `token="abc", nonce=def` or `id:key`, also decoded as a cookie is, by line. A short one gives no access. */
function fieldsOf(text: string): string[] {
  // Of a URL's colons, only the one before a password starts a field.
  const colonIn = (field: string): RegExp => (ORIGIN.test(field.trim()) ? /:(?=[^/]*@)/ : /:/);
  const fields = text
    .replace(FIELD_NAME, ',')
    .split(/[,;&"]/)
    .flatMap((field) => [field, ...unescape(field).split('\n'), ...field.split(colonIn(field))]);
  return fields.map((field) => field.trim()).filter(({ length }) => length >= SHORTEST_ANYWHERE);
}

/** A value, and what a receiver would read from it: the part after "Bearer", a login, each cookie, or each field. */
export function secretsOf(header: Header): Secret[] {
  const [name, whole] = header;
  const login = loginOf(header);
  const parts = [
    whole,
    afterScheme(header),
    login,
    ...splitAt(':', login),
    ...fieldsOf(afterScheme(header)),
  ].map((part): Header => [name, part]);
  const all = [...parts, ...cookiesOf(header)].filter(([, value]) => value !== '');
  // The pieces of "Bearer" and its token, or of a login in base64, would overlap with the key's own.
  const wrappers = [login && afterScheme(header), whole !== afterScheme(header) && whole];
  const keys = withoutOverlap(all.filter(([, value]) => !wrappers.includes(value)));
  const [user, password] = splitAt(':', login);
  const fragments = keys.flatMap(([ownName, key]) => {
    if (ORIGIN.test(key)) return segmentsOf(key).flatMap((segment) => fragmentsOf(segment, false));
    const isUser = key === user && password.length > 1;
    return fragmentsOf(key, !isUser && (namesCredential(ownName) || KEY_NAME.test(ownName)));
  });
  return [
    ...all.map(([ownName, value]) =>
      value.length < SHORTEST_ALONE ? { name: ownName || name, value } : value,
    ),
    ...fragments,
  ];
}

/** Other URLs share its host and its words, but a webhook's has a key in its path. */
function segmentsOf(url: string): string[] {
  return url.replace(ORIGIN, '$1').split(/[/:@?&=#]/);
}

/** What is left of each long part when the others that it holds are cut out, and their names with them. */
function withoutOverlap(parts: Header[]): Header[] {
  const long = [...new Map(parts.map((part) => [part[1], part])).values()]
    .filter(([, { length }]) => length >= SHORTEST_ANYWHERE)
    .sort(([, a], [, b]) => b.length - a.length);
  return long.flatMap(([name, value], index) => {
    const inner = long.slice(index + 1).filter(([, other]) => value.includes(other));
    if (inner.length === 0) return [[name, value]];
    const rest = inner.reduce((text, [, other]) => text.replaceAll(other, '\n'), value);
    return rest
      .replace(FIELD_NAME, '\n')
      .split('\n')
      .map((left): Header => [name, left]);
  });
}

/** Whether it gives access with a value so short that it could not be hidden everywhere. */
export function isTooShortToHide(header: Header): boolean {
  const [name] = header;
  const isShort = ({ length }: string): boolean => length > 0 && length < SHORTEST_ANYWHERE;
  const cookies = cookiesOf(header);
  if (cookies.length > 0)
    return cookies.every(([, value]) => isShort(value)) || cookies.some(isTooShortToHide);
  const [user, password] = splitAt(':', loginOf(header));
  // Many APIs take their key as the user's name, with no password or an "X".
  const key = password.length > 1 ? password : user || afterScheme(header);
  return namesCredential(name) && isShort(key);
}

/** By header. */
function secretsSentBy(service: Headers): Secret[][] {
  return [...headersOf(service), ...(service.sentToOthers ?? [])].map(secretsOf);
}

/** What a function's error may quote: a header of any function, and those that its run has come by. */
export function secretsInErrors(service: Headers, text = '', ofRun?: Secrets): Secret[] {
  const found = (service.registered?.foundIn(text) ?? []).flatMap(secretsOf);
  return joinSecrets(ofRun, [...secretsSentBy(service).flat(), ...found]);
}

/** Marks what a function says as its own, if it has been sent a secret. */
export function noteOrigin(service: Service & Headers, outcome: Outcome): Outcome {
  const option = 'error' in outcome ? 'showErrors' : 'showResults';
  const saysNothing = 'error' in outcome && !outcome.summary;
  if (saysNothing || headersOf(service).length === 0) return outcome;
  return { ...outcome, origins: [{ function: service.name, option }] };
}

/** Its keys and values, with no escapes of ours. */
export function textOf(value: unknown): string {
  const lines: string[] = [];
  const add = (part: unknown): void => {
    if (typeof part !== 'object' || part === null) lines.push(String(part));
    else if (Array.isArray(part)) part.forEach(add);
    else
      for (const key of Object.keys(part)) {
        lines.push(key);
        add((part as Record<string, unknown>)[key]);
      }
  };
  add(value);
  return lines.join('\n');
}

/**
 * Outputs stay whole for the steps that read them. A header in them is noted, to be hidden when shown, with all its
 * parts, since a step may take it apart.
 */
export function noteSecrets(service: Headers, outcome: Outcome): Outcome {
  if ('error' in outcome) return outcome;
  const { outputs } = outcome;
  const isQuoted = (secrets: Secret[]): boolean => hideInValue(secrets, outputs) !== outputs;
  const found = service.registered?.foundIn(textOf(outputs)).flatMap(secretsOf);
  const secrets = joinSecrets(secretsSentBy(service).filter(isQuoted).flat(), found);
  return secrets.length > 0 ? { ...outcome, secrets } : outcome;
}
