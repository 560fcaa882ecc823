// Takes secrets out of text and values. Hide first, and cut afterwards.
import type { Secret } from '../model/declaration.js';
import { encodingsOf } from './encodings.js';

const HIDDEN = '[hidden]';
/** A shorter secret may be part of an ordinary word, so it counts only as a whole one. */
export const SHORTEST_ANYWHERE = 8;
/** Parsers and APIs quote the start of a long text. From this length on, that counts if it stops inside a word. */
const SHORTEST_START = 10;
/** And from this length on it counts if it stops between two, as at the hyphen of a UUID. */
const LONG_START = 20;
/** How much of the text before a secret can tell whether it is one. */
const CONTEXT_LENGTH = 300;

export type Secrets = readonly Secret[] | undefined;
/** Gives the secrets that matter in a text, where there are too many to try each. */
export type FindSecrets = (text: string) => Secrets;
type Span = [start: number, end: number];

/** One way to write a secret. With `follows`, it must be a whole word, and start where that matches. */
interface Form {
  text: string;
  follows?: RegExp;
}

/** Scripts such as Chinese put no space around a word in Latin letters. */
const LETTER = String.raw`[\p{Script=Latin}\d]`;
const IS_LETTER = new RegExp(LETTER, 'u');
const ESCAPE = String.raw`\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\x1b\[[\d;]*m`;
const WORD_START = `(?:(?<!${LETTER})|${ESCAPE})`;
/** What may stand between a header's name and its value, in JSON, a query, a page or a sentence. */
const NAME_TO_VALUE = String.raw`(?:(?!${LETTER}).|${ESCAPE}|&#?\w+;|</?\w+>|header|values?|is){1,24}`;

/** Frameworks spell `X-Shop` as `x-shop`, `xShop` or `HTTP_X_SHOP` too. */
function patternOf(name: string): string {
  const words = name.split(/[^a-z\d]+/i);
  return WORD_START + words.join('[^a-z\\d]?');
}

const after = (pattern: string): RegExp => new RegExp(`(?<=${pattern})`, 'isuy');

const knownForms = new WeakMap<readonly Secret[], Form[]>();

function formsOf(secrets: readonly Secret[]): Form[] {
  if (!knownForms.has(secrets)) knownForms.set(secrets, secrets.flatMap(toForms));
  return knownForms.get(secrets)!;
}

function toForms(secret: Secret): Form[] {
  if (typeof secret === 'string') {
    if (secret.length < SHORTEST_ANYWHERE) {
      const follows = after(WORD_START);
      return encodingsOf(secret).map((text) => ({ text, follows }));
    }
    const texts = new Set([...encodingsOf(secret), secret.toLowerCase(), secret.toUpperCase()]);
    return Array.from(texts, (text) => ({ text }));
  }
  const follows = after(patternOf(secret.name) + NAME_TO_VALUE);
  return encodingsOf(secret.value).flatMap((text) => (text ? { text, follows } : []));
}

function mayStartAt({ follows }: Form, text: string, at: number): boolean {
  if (!follows) return true;
  follows.lastIndex = at;
  return follows.test(text);
}

/** Where a form that starts at `at` ends, whole or cut short. Nothing if the text there is something else. */
function findEnd({ text: form, follows }: Form, text: string, at: number): number | undefined {
  let length = 0;
  while (length < form.length && form[length] === text[at + length]) length++;
  const end = at + length;
  if (length === form.length) return follows && IS_LETTER.test(text.charAt(end)) ? undefined : end;
  // Another token may well start in the same way, but it goes on.
  if (follows || /[\w-]/.test(text.charAt(end))) return undefined;
  return length >= LONG_START || /[a-z\d]{2}/i.test(form.slice(length - 1, length + 1)) ? end : undefined;
}

/** In order. Secrets that overlap make one span, so that nothing of either is left. */
function findSpans(forms: Form[], text: string, from: number): Span[] {
  const found: Span[] = [];
  for (const form of forms) {
    const start = form.text.slice(0, SHORTEST_START);
    for (let at = text.indexOf(start, from); at >= 0; at = text.indexOf(start, at + 1)) {
      const end = findEnd(form, text, at);
      if (end !== undefined && mayStartAt(form, text, at)) found.push([at, end]);
    }
  }
  const spans: Span[] = [];
  for (const span of found.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}

/** From where on the end of `text` could be the start of `form`, or all of one that must end a word. */
function findOpenEnd(form: Form, text: string, from: number): number {
  const [first] = form.text;
  const longest = form.text.length - (form.follows ? 0 : 1);
  const isOpen = (at: number): boolean => form.text.startsWith(text.slice(at)) && mayStartAt(form, text, at);
  let at = text.indexOf(first, Math.max(text.length - longest, from));
  while (at >= 0 && !isOpen(at)) at = text.indexOf(first, at + 1);
  return at < 0 ? text.length : at;
}

function cover(spans: Span[], text: string, [from, to]: Span): string {
  let shown = '';
  for (const [start, end] of spans.filter(([start]) => start < to)) {
    shown += text.slice(from, start) + HIDDEN;
    from = end;
  }
  return shown + text.slice(from, to);
}

export function joinSecrets(known: Secrets = [], more: Secrets = []): Secret[] {
  return [...new Map([...known, ...more].map((secret) => [JSON.stringify(secret), secret])).values()];
}

export function hide(secrets: Secrets, text: string): string {
  return secrets ? cover(findSpans(formsOf(secrets), text, 0), text, [0, text.length]) : text;
}

/** A value as it may be shown, which is the very same one if nothing in it is hidden. */
export function hideInValue(secrets: Secrets, value: unknown): unknown {
  if (!secrets) return value;
  const named = secrets.flatMap((secret) =>
    typeof secret === 'string' ? [] : { ...secret, name: new RegExp(`${patternOf(secret.name)}$`, 'iu') },
  );

  /** `labels` may name it: its key, the item before it in a list, or the `name` or `key` beside it. */
  const show = (value: unknown, labels: unknown[]): unknown => {
    if (value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item, index) => show(item, index === 0 ? labels : [value[index - 1]]));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (typeof value === 'object') return showObject(value as Record<string, unknown>);
    const text = `${value as string | number | boolean}`;
    const isLabel = (name: RegExp): boolean =>
      labels.some((label) => typeof label === 'string' && name.test(label));
    if (named.some((secret) => secret.value === text && isLabel(secret.name))) return HIDDEN;
    if (typeof value === 'string') return hide(secrets, value);
    const isInNumber = (secret: Secret): boolean =>
      typeof secret === 'string' &&
      (secret.length < SHORTEST_ANYWHERE ? text === secret : text.includes(secret));
    return typeof value === 'number' && secrets.some(isInNumber) ? HIDDEN : value;
  };

  const showObject = (object: Record<string, unknown>): unknown => {
    const shown = new Map<string, unknown>();
    let isSame = true;
    for (const [key, inner] of Object.entries(object)) {
      let shownKey = hide(secrets, key);
      if (shown.has(shownKey)) shownKey += ` ${shown.size + 1}`;
      shown.set(shownKey, show(inner, /^values?$/i.test(key) ? Object.values(object) : [key]));
      isSame &&= shownKey === key && shown.get(key) === inner;
    }
    return isSame ? object : Object.fromEntries(shown);
  };
  return show(value, []);
}

/** A character's bits have all been shifted out after eight more, which is `SHORTEST_ANYWHERE`. */
const roll = (hash: number, text: string, at: number): number => (hash << 4) ^ text.charCodeAt(at);

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.has(key)) lists.set(key, []);
  lists.get(key)!.push(item);
}

interface Indexed<Owner> {
  form: Form;
  secret: Secret;
  owner: Owner;
}

/** Tells whose long secrets a text holds, in one pass over it however many there are. */
export class SecretIndex<Owner> {
  /** Among so many secrets, a start shorter than `LONG_START` would match by chance. */
  private readonly byStart = new Map<string, Indexed<Owner>[]>();
  /** The lengths of those starts, by the hash of their first characters. */
  private readonly lengths = new Map<number, Set<number>>();
  /** By each of their starts up to `SHORTEST_ANYWHERE`. */
  private readonly byShortStart = new Map<string, Indexed<Owner>[]>();
  private longest = 0;

  get isEmpty(): boolean {
    return this.longest === 0;
  }

  add(secrets: Secret[], owner: Owner): void {
    const long = secrets.filter((secret) => typeof secret === 'string' && secret.length >= SHORTEST_ANYWHERE);
    const entries = [...new Set(long)].flatMap((secret) =>
      toForms(secret).map((form) => ({ form, secret, owner })),
    );
    for (const entry of entries) {
      const { form } = entry;
      const start = form.text.slice(0, LONG_START);
      addTo(this.byStart, start, entry);
      this.longest = Math.max(this.longest, form.text.length);
      let hash = 0;
      for (let at = 0; at < SHORTEST_ANYWHERE; at++) {
        hash = roll(hash, start, at);
        addTo(this.byShortStart, start.slice(0, at + 1), entry);
      }
      this.lengths.set(hash, (this.lengths.get(hash) ?? new Set<number>()).add(start.length));
    }
  }

  /** The owners of those that it holds, whole or cut short. */
  find(text: string): Owner[] {
    const found = this.search(text, (form, at) => findEnd(form, text, at) !== undefined);
    return [...new Set(found.map(({ owner }) => owner))];
  }

  findWhole(text: string): Secret[] {
    const found = this.search(text, (form, at) => text.startsWith(form.text, at));
    return [...new Set(found.map(({ secret }) => secret))];
  }

  private search(text: string, isAt: (form: Form, at: number) => boolean): Indexed<Owner>[] {
    const found = new Set<Indexed<Owner>>();
    for (let end = 0, hash = 0; end < text.length && this.lengths.size > 0;) {
      const lengths = this.lengths.get((hash = roll(hash, text, end++)));
      if (!lengths) continue;
      const at = end - SHORTEST_ANYWHERE;
      for (const length of lengths) {
        for (const entry of this.byStart.get(text.slice(at, at + length)) ?? [])
          if (isAt(entry.form, at)) found.add(entry);
      }
    }
    return [...found];
  }

  /** The owner, if any, of a secret that starts with the longest possible end of the text. */
  findBegun(text: string): Owner[] {
    for (let at = Math.max(text.length - this.longest, 0); at < text.length; at++) {
      const begun = this.byShortStart
        .get(text.slice(at, at + SHORTEST_ANYWHERE))
        ?.find(({ form }) => form.text.length > text.length - at && form.text.startsWith(text.slice(at)));
      if (begun) return [begun.owner];
    }
    return [];
  }
}

const NONE: readonly Secret[] = [];

function formsIn(text: string, secrets: Secrets | FindSecrets): Form[] {
  return formsOf((typeof secrets === 'function' ? secrets(text) : secrets) ?? NONE);
}

/** Hides in text that comes in pieces, by holding back an end that could be the start of a secret. */
export class HidingStream {
  /** The end of what has been given out, as it came in. */
  private before = '';
  private held = '';

  /** Gives what may be shown by now. */
  write(secrets: Secrets | FindSecrets, piece: string): string {
    const forms = formsIn(this.held + piece, secrets);
    const from = this.before.length;
    const text = this.before + this.held + piece;
    const open = forms.reduce((first, form) => Math.min(first, findOpenEnd(form, text, from)), text.length);
    const spans = findSpans(forms, text, from);
    const [decided] = spans.find(([start, end]) => start < open && open < end) ?? [open];
    // A slice would keep all of a long text in memory.
    this.before = structuredClone(text.slice(Math.max(decided - CONTEXT_LENGTH, 0), decided));
    this.held = text.slice(decided);
    return cover(spans, text, [from, decided]);
  }

  /** Gives the rest. If the text was cut off, nobody knows that this was no secret. */
  end(secrets: Secrets | FindSecrets, cutOff: boolean): string {
    const { before, held } = this;
    this.before = this.held = '';
    if (!held) return held;
    const text = before + held;
    const spans = findSpans(formsIn(held, secrets), text, before.length);
    return cutOff ? HIDDEN : cover(spans, text, [before.length, text.length]);
  }
}
