import { isUtf8 } from 'node:buffer';
import { createHash, getHashes } from 'node:crypto';
import { encrypt } from 'unixcrypt';
import { hideFile } from '../../vault/contents.js';
import { Encrypted } from '../../vault/encrypted.js';
import { isEncrypted, Vault } from '../../vault/vault.js';
import {
  builtin,
  builtinWithCall,
  entryOf,
  integer,
  list,
  text,
  type Builtin,
  type Table,
} from '../builtin.js';
import { settle } from '../deferred.js';
import { toJson } from '../json.js';
import { copyOf } from '../lazy.js';
import { compare } from '../operators.js';
import { fromJson } from '../python-literal.js';
import { percentEncoded } from '../python-text.js';
import { formatTime, parseTime } from '../python/dates.js';
import { toFloat } from '../python/numbers.js';
import { Random } from '../python/random.js';
import { defined, fail, isTruthy, itemsOf, toText, TemplateObject, type Live, type Value } from '../value.js';
import { fromYaml, fromYamlAll, toYaml } from '../yaml.js';

function jsonWriter(usualIndent: Live, usuallySorted: boolean): Builtin {
  return builtin(
    `${usualIndent === null ? 'a : indent? sort_keys?' : 'a indent? sort_keys? :'} ensure_ascii? separators?`,
    (value, indent = usualIndent, sortKeys = usuallySorted, asciiOnly = true, separators = null) =>
      toJson(settle(value), {
        indent: indent === null ? undefined : integer(indent),
        sortKeys: isTruthy(sortKeys),
        asciiOnly: isTruthy(asciiOnly),
        separators:
          separators === null || usuallySorted ? undefined : (list(separators).map(text) as [string, string]),
      }),
  );
}

/** Jinja's own `tojson` sorts keys as they are, where Ansible's filters sort their text. */
function withSortedKeys(value: Value): Value {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!(value instanceof Map)) return value;
  return new Map(
    [...value].sort(([a], [b]) => compare(a, b)).map(([key, item]) => [key, withSortedKeys(item)]),
  );
}

function yamlWriter(usualIndent: Live, usualFlow: Live): Builtin {
  return builtin(
    `${usualFlow === null ? 'a : indent?' : 'a indent? :'} width? sort_keys? default_flow_style? explicit_start? explicit_end?`,
    (
      value,
      indent = usualIndent,
      width = null,
      sortKeys = true,
      flow = usualFlow,
      start = false,
      end = false,
    ) =>
      toYaml(settle(value, 0, new Map()), {
        indent: integer(indent ?? 2n),
        width: integer(width ?? 80n),
        sortKeys: isTruthy(sortKeys),
        flow: flow === null ? 'innermost' : isTruthy(flow),
        explicitStart: isTruthy(start),
      }) + (isTruthy(end) ? '...\n' : ''),
  );
}

const ENCODINGS: Record<string, BufferEncoding> = { utf8: 'utf8', utf16le: 'utf16le', latin1: 'latin1' };

function encodingOf(name: Live): BufferEncoding {
  return (
    entryOf(ENCODINGS, text(name).toLowerCase().replace(/[-_]/g, '')) ??
    fail(`the encoding "${text(name)}" is not supported`)
  );
}

function base64Encode(value: Live, encoding: Live = 'utf-8', urlSafe: Live = false): string {
  const encoded = Buffer.from(toText(value), encodingOf(encoding)).toString('base64');
  return isTruthy(urlSafe) ? encoded.replaceAll('+', '-').replaceAll('/', '_') : encoded;
}

function base64Decode(value: Live, encoding: Live = 'utf-8', urlSafe: Live = false): string {
  const digits = toText(value).replace(isTruthy(urlSafe) ? /[^\w+/=-]/g : /[^a-z\d+/=]/gi, '');
  if (digits.length % 4 !== 0 && !digits.endsWith('==')) fail('this is not Base64: its padding is wrong');
  const bytes = Buffer.from(digits, 'base64');
  if (encodingOf(encoding) === 'utf8' && !isUtf8(bytes))
    fail('"b64decode" of bytes that are not UTF-8 text is not supported');
  return bytes.toString(encodingOf(encoding));
}

function digest(value: Live, name: Live): string {
  const algorithm = text(name)
    .toLowerCase()
    .replace('_', '-')
    .replace(/^blake2(.)$/, (whole, kind) => whole + (kind === 'b' ? 512 : 256));
  if (!getHashes().includes(algorithm)) fail(`the hash "${text(name)}" is not supported`);
  return createHash(algorithm).update(toText(value)).digest('hex');
}

function uuid(value: Live, namespace: Live = '361E6D51-FAEC-444A-9079-341386DA8E2E'): string {
  const space = Buffer.from(text(namespace).replaceAll('-', ''), 'hex');
  if (space.length !== 16) fail('the namespace must be a UUID');
  const bytes = createHash('sha1').update(space).update(toText(value)).digest();
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const CRYPT_SCHEMES: Record<string, { id: number; rounds: number }> = {
  sha256: { id: 5, rounds: 535_000 },
  sha512: { id: 6, rounds: 656_000 },
};
const SALT_CHARS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./'];
/** A hash takes about a second, and each host asks for the same one. */
const passwordHashes = new Map<string, string>();

function passwordHash(
  password: Live,
  kind: Live = 'sha512',
  salt: Live = null,
  saltSize: Live = null,
  rounds: Live = null,
): string {
  const scheme =
    entryOf(CRYPT_SCHEMES, text(kind).replace(/_crypt$/, '')) ??
    fail(`the password hash "${text(kind)}" is not supported`);
  const random = new Random(null);
  const seasoning = isTruthy(salt)
    ? toText(salt)
    : Array.from({ length: integer(saltSize ?? 16n) }, () => random.choice(SALT_CHARS)).join('');
  if (!/^[a-z\d./]{1,16}$/i.test(seasoning)) fail('a salt is up to 16 letters, digits, dots and slashes');
  const count = isTruthy(rounds) ? integer(rounds) : scheme.rounds;
  const setting = `$${scheme.id}$${count === 5000 ? '' : `rounds=${count}$`}${seasoning}`;
  const key = `${setting}$${text(password)}`;
  if (!passwordHashes.has(key)) passwordHashes.set(key, encrypt(text(password), setting));

  return passwordHashes.get(key)!;
}

function urlEncode(value: Live): string {
  const quote = (part: Live): string => percentEncoded(toText(part));
  if (value === null || typeof value !== 'object' || value instanceof TemplateObject)
    return quote(value).replaceAll('%2F', '/');
  const pairs = [...defined(value)].map((pair) => itemsOf(pair));
  if (pairs.some((pair) => pair.length !== 2)) fail('"urlencode" needs text, a mapping or pairs');
  return pairs.map((pair) => pair.map(quote).join('=').replaceAll('%20', '+')).join('&');
}

function urlSplit(value: Live, part: Live = ''): Live {
  const [, scheme = '', netloc = '', path, query = '', fragment = ''] =
    /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text(value))!;
  const [, username = null, password = null, bracketed, host, port] =
    /^(?:([^:]*)(?::(.*))?@)?(?:\[([^@]*)\]|([^:@]*))(?::([^@]*))?$/s.exec(netloc) ??
    fail('this is not a URL');
  if (port && (!/^\d+$/.test(port) || Number(port) > 65_535)) fail('the port of this URL is not valid');
  const hostname = (bracketed ?? host).toLowerCase() || null;
  const parts = {
    fragment,
    hostname,
    netloc,
    password,
    path,
    port: port ? BigInt(port) : null,
    query,
    scheme: scheme.toLowerCase(),
    username,
  };
  if (!isTruthy(part)) return new Map(Object.entries(parts));
  return Object.hasOwn(parts, text(part))
    ? entryOf(parts, text(part))!
    : fail(`a URL has no part "${text(part)}"`);
}

const encodes = { encodes: true };
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&#34;',
  "'": '&#39;',
};
const escape = builtin('s', (value) => toText(value).replace(/[&<>"']/g, (char) => ENTITIES[char]), encodes);
const sha1 = builtin('data', (value) => digest(value, 'sha1'), encodes);

export const FORMAT_FILTERS: Table = {
  to_json: jsonWriter(null, false),
  to_nice_json: jsonWriter(4n, true),
  tojson: builtin(
    'value indent?',
    (value, indent = null) =>
      toJson(withSortedKeys(settle(value)), {
        asciiOnly: true,
        indent: indent === null ? undefined : integer(indent),
      }).replace(/[<>&']/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`),
    encodes,
  ),
  from_json: builtin('a', (value) => fromJson(text(value))),
  to_yaml: yamlWriter(2n, null),
  to_nice_yaml: yamlWriter(4n, false),
  from_yaml: builtin('data', (value) => (typeof value === 'string' ? copyOf(fromYaml(value)) : value)),
  from_yaml_all: builtin('data', (value) =>
    typeof value === 'string' ? copyOf(fromYamlAll(value)) : (value ?? []),
  ),
  b64encode: builtin('string encoding? urlsafe?', base64Encode, encodes),
  b64decode: builtin('string encoding? urlsafe?', base64Decode),
  unvault: builtinWithCall('vault secret vault_id?', ({ scope }, data, password) => {
    const vault = new Vault(scope.context.secrets);
    vault.add(text(password));
    if (!isEncrypted(text(data))) return data;
    const plain = new Encrypted(text(data), vault).evaluate(scope);
    if (typeof plain === 'string') hideFile('unvault', plain, vault.secrets);
    return plain;
  }),
  hash: builtin('data hashtype?', (value, name = 'sha1') => digest(value, name), encodes),
  md5: builtin('data', (value) => digest(value, 'md5'), encodes),
  sha1,
  checksum: sha1,
  password_hash: builtin('password hashtype? salt? salt_size? rounds?', passwordHash),
  to_uuid: builtin('string namespace?', uuid, encodes),
  urlencode: builtin('value', urlEncode, encodes),
  urldecode: builtin(
    'string',
    (value) =>
      text(value)
        .replaceAll('+', ' ')
        .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString()),
    encodes,
  ),
  urlsplit: builtin('value query?', urlSplit),
  escape,
  e: escape,
  forceescape: escape,
  safe: builtin('value', toText),
  to_datetime: builtin('string format?', (value, format = '%Y-%m-%d %H:%M:%S') =>
    parseTime(text(value), text(format)),
  ),
  strftime: builtin('string_format second? utc?', (format, second = null, utc = false) => {
    const ms =
      second === null ? Date.now() : (toFloat(second) ?? fail('the time must be a number of seconds')) * 1000;
    return formatTime(text(format), ms, isTruthy(utc));
  }),
};
