// Takes secrets out of text, as they are and as ordinary code would encode them. Hide first, and cut afterwards.
const HIDDEN = '[hidden]';

export type Secrets = readonly string[] | undefined;
type Span = [start: number, end: number];

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
const hexOf = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

function jsonForms(secret: string): string[] {
  const plain = inJson(secret);
  const escaping = (pattern: RegExp, digits = hexOf): string =>
    plain.replace(pattern, (character) => `\\u${digits(character)}`);
  return [
    plain,
    inJson(plain),
    // As PHP, Python, Go and .NET write it.
    escaping(/[^ -~]/g).replaceAll('/', '\\/'),
    escaping(/[^ -~]/g),
    escaping(/[<>&]/g),
    escaping(/[<>&'+`]|[^ -~]/g, (character) => hexOf(character).toUpperCase()),
  ];
}

function urlForms(secret: string): string[] {
  const component = encodeURIComponent(secret);
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
  const strict = component.replace(/[!'()*]/g, (character) => `%${hexOf(character).slice(2).toUpperCase()}`);
  const forms = [component, strict].flatMap((form) => [form, form.replaceAll('%2F', '/')]);
  return [...forms, strict.replaceAll('%20', '+'), inForm, encodeURI(secret)].flatMap((form) => [
    form,
    form.replace(/%../g, (escape) => escape.toLowerCase()),
  ]);
}

const MARKUP: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** What error pages escape besides, as Express, Django, PHP, Jinja, Go, Handlebars and .NET write it. */
const HTML_DIALECTS: Record<string, string>[] = [
  {},
  { "'": '&#39;' },
  { "'": '&#x27;' },
  { "'": '&#039;' },
  { "'": '&#39;', '"': '&#34;' },
  { "'": '&#39;', '"': '&#34;', '+': '&#43;' },
  { "'": '&#x27;', '`': '&#x60;', '=': '&#x3D;' },
  { "'": '&#x27;', '+': '&#x2B;' },
];

function htmlForms(secret: string): string[] {
  return HTML_DIALECTS.map((dialect) =>
    secret.replace(/\W/g, (character) => dialect[character] ?? MARKUP[character] ?? character),
  );
}

function hexForms(secret: string): string[] {
  const digits = Buffer.from(secret).toString('hex');
  return [digits, digits.toUpperCase()];
}

/** Inside other text a secret can start at three places of a group. Digits that it shares with that text are left out. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
  const forUrls = inside.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
  return [bytes.toString('base64'), bytes.toString('base64url'), ...inside, ...forUrls];
}

const knownForms = new WeakMap<readonly string[], string[]>();

function formsOf(secrets: readonly string[]): string[] {
  if (!knownForms.has(secrets)) {
    const forms = secrets.flatMap((secret) => [
      secret,
      ...[jsonForms, urlForms, htmlForms, hexForms, base64Forms].flatMap((encode) => encode(secret)),
    ]);
    knownForms.set(secrets, [...new Set(forms)]);
  }
  return knownForms.get(secrets)!;
}

/** In order. Secrets that overlap make one span, so that nothing of either is left. */
function findSpans(forms: string[], text: string): Span[] {
  const found: Span[] = [];
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
      found.push([at, at + form.length]);
  }
  const spans: Span[] = [];
  for (const span of found.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}

/** From where on the end of `text` could be the start of `form`. */
function findOpenEnd(form: string, text: string): number {
  let at = text.indexOf(form[0], text.length - form.length + 1);
  while (at >= 0 && !form.startsWith(text.slice(at))) at = text.indexOf(form[0], at + 1);
  return at < 0 ? text.length : at;
}

/** Whether any text or number of a JSON document holds one of the secrets. */
export function isInJson(secrets: readonly string[], json: string): boolean {
  return formsOf(secrets).some((form) => json.includes(inJson(form)));
}

export function hide(secrets: Secrets, text: string): string {
  let shown = '';
  let position = 0;
  for (const [start, end] of secrets ? findSpans(formsOf(secrets), text) : []) {
    shown += text.slice(position, start) + HIDDEN;
    position = end;
  }
  return shown + text.slice(position);
}

/** A value as it may be shown. */
export function hideInValue(secrets: Secrets, value: unknown): unknown {
  if (!secrets || value === null) return value;
  if (typeof value === 'string') return hide(secrets, value);
  if (typeof value === 'number' && secrets.includes(String(value))) return HIDDEN;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => hideInValue(secrets, item));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [hide(secrets, key), hideInValue(secrets, inner)]),
  );
}

/** Hides in text that comes in pieces, by holding back an end that could be the start of a secret. */
export class HidingStream {
  private held = '';

  get isHolding(): boolean {
    return this.held !== '';
  }

  /** Gives what may be shown by now. */
  write(secrets: Secrets, piece: string): string {
    if (!secrets) return piece;
    const forms = formsOf(secrets);
    const text = this.held + piece;
    const open = forms.reduce((first, form) => Math.min(first, findOpenEnd(form, text)), text.length);
    const [decided] = findSpans(forms, text).find(([start, end]) => start < open && open < end) ?? [open];
    this.held = text.slice(decided);
    return hide(secrets, text.slice(0, decided));
  }

  /** Gives the rest. If the text was cut off, nobody knows that this was no secret. */
  end(secrets: Secrets, cutOff: boolean): string {
    const { held } = this;
    this.held = '';
    return held && cutOff ? HIDDEN : hide(secrets, held);
  }
}
