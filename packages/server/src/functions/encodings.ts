// The ways in which ordinary code would write a secret.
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

function urlForms(text: string): string[] {
  // A piece may end in half of a character such as an emoji, at which the encoders would throw.
  const secret = Buffer.from(text).toString();
  const component = encodeURIComponent(secret);
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
  const strict = component.replace(/[!'()*]/g, (character) => `%${hexOf(character).slice(2).toUpperCase()}`);
  const forms = [component, strict].flatMap((form) => [form, form.replaceAll('%2F', '/')]);
  const decoded = secret.replaceAll('+', ' ');
  return [...forms, strict.replaceAll('%20', '+'), inForm, encodeURI(secret), decoded].flatMap((form) => [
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
  const asBuffer = digits.replace(/..(?!$)/g, '$& ');
  return [digits, digits.toUpperCase(), asBuffer];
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

export function encodingsOf(secret: string): string[] {
  const encoders = [jsonForms, urlForms, htmlForms, hexForms, base64Forms];
  return [...new Set([secret, ...encoders.flatMap((encode) => encode(secret))])];
}
