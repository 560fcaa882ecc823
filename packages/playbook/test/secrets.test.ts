import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Provenance } from '../src/secrets/provenance.js';
import { Secrets } from '../src/secrets/secrets.js';
import { toJson } from '../src/template/json.js';
import { LayeredScope } from '../src/template/layered-scope.js';
import { Secret, Template } from '../src/template/template.js';
import { dict, toText } from '../src/template/value.js';
import { splitWords } from '../src/words.js';
import { render, scopeOf } from './support/templates.js';

function secretsOf(...texts) {
  const secrets = new Secrets();
  for (const text of texts) secrets.add(text);
  return secrets;
}

/** A scope in which `pw` is a secret. */
function scopeWith(value) {
  const { context } = scopeOf();
  return new LayeredScope([new Map([['pw', new Secret(value)]])], context);
}

function shown(template, password) {
  const scope = scopeWith(password);
  return toText(scope.provenance.hideIn(render(template, scope)));
}

describe('a secret', () => {
  it('is hidden when a command has split it into words, or its output into lines', () => {
    const middle = fc.string({ unit: fc.constantFrom(...'ab  $*[.\n'), maxLength: 12 });
    const property = fc.property(middle, (text) => {
      const password = `head${text} tail`;
      const result = dict({
        cmd: splitWords(`login ${password} now`),
        stdout: password.replace(/\s+/g, ' '),
        stdout_lines: `ok\n${password}`.split('\n'),
        msg: `${toText(splitWords(password))} failed`,
      });
      const hidden = toJson(new Provenance(secretsOf(password)).hideInResult(result));
      expect(hidden).not.toMatch(/head|tail/);
      expect(hidden).toContain('["login", "********", "now"]');
    });
    fc.assert(property, { seed: 1 });
  });

  it('leaves other text whole, however short it is', () => {
    const secrets = secretsOf('1', 'web');
    const other = '10.1.1.21 web1 web-02 website 2027-01-1 12:01:1 v1 1.5';
    expect(secrets.hide(other)).toBe(other);
    expect(secrets.hide('pw=1 "web" u:web@h a\\n1.')).toBe(
      'pw=******** "********" u:********@h a\\n********.',
    );
    expect(new Provenance(secrets).hideInResult(dict({ rc: 1n, pin: 1n, n: 11n }))).toEqual(
      dict({ rc: 1n, pin: '********', n: 11n }),
    );
  });

  it('counts only once it has been read', () => {
    const scope = scopeWith('hunter2');
    render('{{ pw if false else 1 }}', scope);
    expect(scope.context.secrets.hide('hunter2')).toBe('hunter2');
    render('{{ pw }}', scope);
    expect(scope.context.secrets.hide('hunter2')).toBe('********');
  });

  it.each([
    'mysql -p{{ pw }}',
    '{{ "-p" ~ pw ~ "x" }}',
    '{{ "-p%s" % pw }}',
    '{{ "-p{}".format(pw) }}',
    '{{ ["-p", pw] | join }}',
    '{{ pw }}.key',
    '{{ pw | upper }}',
    '{{ pw.upper() }}',
    '{{ pw | urlencode }}',
    '{{ [pw] | map("regex_escape") }}',
    '{{ {"k": pw} | to_nice_yaml | quote }}',
  ])('is hidden in %s', (template) => {
    for (const password of ['zq&zq', 'zq zq', 'zq zq "zq" é zq'])
      expect(shown(template, password)).not.toMatch(/zq/i);
  });

  it('is hidden in what encodes it, and in its parts, but not in what only tells of it', () => {
    expect(shown('Basic {{ ("me:" ~ pw) | b64encode }}', 'hunter2')).toBe('Basic ********');
    expect(shown('{{ (pw | from_json).token }}', '{"token": "t0ken"}')).toBe('********');
    expect(shown('{{ pw | length }} {{ ("u:" ~ pw ~ "@host") | regex_replace(".*@", "") }}', 'hunter2')).toBe(
      '7 host',
    );
  });

  it.each([
    '{{ pw[:4] }}',
    'starts with {{ pw[:2] }}...',
    '{{ pw[:3] }}{{ pw[3:] }}',
    '{{ pw[::-1] }}',
    '{{ pw[0] }}',
    '{{ pw.0 }}',
    '{{ pw | first }}',
    '{{ pw[:3] | upper }}',
    '{{ pw | regex_search("^.{3}") }}',
    '{% for c in pw %}{{ c }}, {% endfor %}',
    '{% for c in "id " ~ pw %}<{{ c }}>{% endfor %}',
    '{{ "-".join(pw) }}',
    '{{ "%.2s" % pw }}',
    '{{ "{:.2}".format(pw) }}',
    '{{ [1, 2] | zip(pw) }}',
    '{{ ("db://me:" ~ pw)[:10] }}',
    '{{ ("db://me:" ~ pw)[8] }}',
    '{{ pw | list }}',
    '{{ [pw] | map(attribute=0) }}',
    '{{ [[pw], [pw]] | join("-", attribute="0.1") }}',
    '{{ [pw] | groupby(0) | map("first") }}',
    '{{ pw | list | join("-") }}',
    '{{ (pw | b64encode | b64decode)[1:] }}',
    '{{ ("db://me:" ~ pw)[:13] }}',
    '{{ ("db://me:" ~ pw ~ "@host").upper() }}',
    '{{ ("db://me:" ~ pw ~ "@host").split("/") }}',
    '{{ ("db://me:" ~ pw ~ "@a-long-host") | truncate(17, true) }}',
  ])('is hidden where %s has cut or changed it', (template) => {
    expect(shown(template, 'zqxzqx/xqzxqz')).not.toMatch(/[zqx]/i);
  });

  it('is hidden in what is reckoned from it, if it is a number', () => {
    for (const template of ['{{ pw + 1 }}', '{{ pw % 100 }}', '{{ -pw }}', '{{ pw | string | int * 2 }}'])
      expect(shown(template, 4711n)).toBe('********');
  });

  it('is hidden inside a word, if it is short but cannot be there by chance', () => {
    expect(secretsOf('hunter2').hide('xhunter2x')).toBe('x********x');
  });

  it('takes the word that holds it along in what hosts answer, once it has been sent', () => {
    const answer = 'mysql -psecret 10.1.1.21 pin_4711.txt, 947110';
    const secrets = secretsOf('secret', '4711', '21');
    const hear = (...sent) => {
      const [sender, listener] = [new Provenance(secrets), new Provenance(secrets)];
      for (const secret of sent) sender.addSecret(secret);
      // The sender is still at work when the other is answered.
      sender.send();
      listener.send()();
      return listener;
    };
    const early = hear();
    expect(hear('secret', '4711').hide(answer)).toBe('mysql -******** 10.1.1.21 pin_********.txt, ********');
    expect(hear('21').hide('10.1.1.21')).toBe('10.1.1.********');
    expect(early.hide(answer)).toBe(answer);
  });

  it('takes the Base64 that holds it along, however short it is', () => {
    const provenance = new Provenance(secretsOf());
    provenance.addSecret('q7');
    const result = { content: btoa('pin=uq7u'), other: btoa('pin=none'), binary: btoa('\xffq7\xfe') };
    expect(Object.fromEntries(provenance.hideInResult(new Map(Object.entries(result))))).toEqual({
      content: '********',
      other: result.other,
      binary: '********',
    });
  });

  it.each(['4711', 'a-long-password'])('takes along Base64 that is binary or wrapped: %s', (secret) => {
    const provenance = new Provenance(secretsOf(secret, '1'));
    const linesOf = (bytes) => btoa(bytes).match(/.{1,76}/g);
    for (let start = 40; start < 60; start++)
      for (const filler of [' ', '\xff']) {
        const lines = linesOf(filler.repeat(start) + secret + filler.repeat(70));
        for (const lineEnd of ['', '\n', '\r\n'])
          expect(provenance.hide(lines.join(lineEnd))).toBe('********');
        expect(provenance.hideIn(lines)).toEqual(['********']);
      }
    const other = linesOf('\xff1\xff'.repeat(40)).join('\n');
    expect(provenance.hide(other)).toBe(other);
  });

  it('is found at the end of as much wrapped Base64 as a command may print', () => {
    const text = btoa(`${' '.repeat(9e6)}a-long-password`).replace(/.{76}/g, '$&\n');
    expect(new Provenance(secretsOf('a-long-password')).hide(text.trimEnd())).toBe('********');
  });

  it('is hidden in Base64, wherever it starts, and when a shell has cut it into commands', () => {
    const secrets = secretsOf('zqzqzqzq&xqxq');
    for (const before of ['key=', 'key =', 'key = '])
      expect(secrets.hide(btoa(`${before}zqzqzqzq&xqxq\n`))).toMatch(/^\w{5,11}\*{8}[\w=]{1,5}$/);
    expect(secrets.hide('zqzqzqzq\nsh: xqxq: not found')).toBe('********\nsh: ********: not found');
  });

  it('leaves the text around it alone, though they have a word in common', () => {
    expect(shown('{{ ("password: " ~ pw).upper() }}', 'password-9zq')).toBe('PASSWORD: ********');
  });

  it('is not spelled out when it is taken for a template', () => {
    for (const password of ['zq{{zq}}', 'a{% zq %}'])
      expect(() => render('{{ pw }}', scopeWith(new Template(password)))).toThrow(/^(?!.*zq).*!unsafe/);
  });

  it('may be each line of a large output under no_log', () => {
    const secrets = new Secrets();
    for (let index = 0; index < 20_000; index++) secrets.addCensored(`row ${index} of many`);
    expect(secrets.hide('row 7 of many, row 19999 of many, row')).toBe('********, ********, row');
  });

  it('may be one of very many short ones, all of which are found', () => {
    const words = Array.from({ length: 20_000 }, (_, index) => `z${index}`);
    const provenance = new Provenance(secretsOf());
    for (const word of words) provenance.addCensored(word);
    expect(provenance.hide('z7 z9999 az9998b z')).toBe('******** ******** ******** z');
    expect(secretsOf(...words.slice(0, 999)).hide('z998 az998')).toBe('******** az998');
  });

  it('is hidden however it is quoted or split, among many others', () => {
    const others = Array.from({ length: 100 }, (_, index) => `other ${index}`);
    const provenance = new Provenance(secretsOf(...others, `zq "zq" it's`, 'q q', 'nancy-99'));
    expect(provenance.hide('OFFICE\\nancy-99')).toBe('OFFICE\\********');
    expect(provenance.hide(`a zq \\"zq\\" it'"'"'s b ['q', 'q'] q qq`)).toBe(
      "a ******** b ['********'] q qq",
    );
    expect(provenance.hideIn(['login', 'q', 'q', 'now'])).toEqual(['login', '********', 'now']);
  });

  it('may be a large file, whose lines are hidden one by one', () => {
    const lines = Array.from({ length: 20_000 }, (_, index) => `key material "${index * 7919}" end`);
    const secrets = secretsOf(lines.join('\n'));
    expect(secrets.hide(`+${lines[77]}\n-other`)).toBe('+********\n-other');
    expect(secrets.hide(`<${lines.join('\n')}>`)).toBe('<********>');
    expect(secrets.hide(toJson(lines[9000]))).not.toMatch(/material|\d/);
  });
});
