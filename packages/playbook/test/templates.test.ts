import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codeBlocks } from '../../../test/support/docs.js';
import { createProject, repoRoot } from '../../../test/support/project.js';
import { problemsIn, problemsInFile } from '../src/template/check.js';
import { FILTERS } from '../src/template/filters/index.js';
import { GLOBALS } from '../src/template/globals.js';
import { LayeredScope } from '../src/template/layered-scope.js';
import { LOOKUPS } from '../src/template/lookups/index.js';
import { DICT_METHODS, LIST_METHODS } from '../src/template/python/collection-methods.js';
import { TEXT_METHODS } from '../src/template/python/text-methods.js';
import { renderFile } from '../src/template/template-file.js';
import { Condition, resolve, resolveOptional, Template } from '../src/template/template.js';
import { TESTS } from '../src/template/tests/index.js';
import { dict, TemplateError } from '../src/template/value.js';
import { HostVariables } from '../src/variables/host-variables.js';
import { playJson } from './support/play.js';
import { render, scopeOf } from './support/templates.js';

describe('a template', () => {
  it('keeps the type of a number, also of one in JSON with an exponent', () => {
    expect(render('{{ eps * 2 }} {{ big }}', scopeOf('{"eps": 1e-7, "big": 2E3}'))).toBe('2e-07 2000.0');
    const scope = scopeOf('{ n: 5, next: "{{ n + 1 }}", confirm: "false" }');
    expect(new Condition('next == 6').holds(scope)).toBe(true);
    expect(() => new Condition('confirm').holds(scope)).toThrow('Conditionals must have a boolean result');
  });

  it('never evaluates text that came from a host', () => {
    const text = '{{ 6 * 7 }}';
    const scope = scopeOf('{ same: "{{ out }}", nested: ["{{ same }}"] }').with([
      ['out', text],
      ['sum', '1 == 1'],
    ]);
    for (const path of [
      'same',
      'nested[0]',
      'lookup("vars", "out")',
      'lookup("items", out)',
      'lookup("list", "{{ out }}")',
      'vars.same',
    ])
      expect(render(`{{ ${path} }}`, scope)).toBe(text);
    expect(new Condition('"{{ out }}" is search("6")').holds(scope)).toBe(true);
    expect(() => new Condition('{{ sum }}').holds(scope)).toThrow('never evaluated again');
  });

  it('changes no variable for the next one', () => {
    const scope = scopeOf('{ list: [1], map: { inner: [1] } }');
    render('{{ list.append(2) }}{{ map["inner"]["append"](2) }}{{ lookup("vars", "map").clear() }}', scope);
    expect(render('{{ list + map.inner }}', scope)).toEqual([1n, 1n]);
  });

  it('reads JSON whose text has millions of escapes', () => {
    const scope = scopeOf().with([['json', JSON.stringify(['\n'.repeat(8e6)])]]);
    expect(render('{{ (json | from_json)[0].count("x") }}', scope)).toBe(0n);
  });

  it('leaves out what is omitted', () => {
    const omitted = new Template('{{ mode | default(omit) }}');
    expect(
      resolve(
        new Map([
          ['mode', omitted],
          ['path', 'a'],
        ]),
        scopeOf(),
      ),
    ).toEqual(dict({ path: 'a' }));
    expect(resolveOptional(omitted, scopeOf())).toBeUndefined();
  });

  it("reads only the hosts' variables that it names, each in its own host's scope", () => {
    const asked = [];
    const hostvars = new HostVariables(
      () => ({
        listed: new Map([
          ['a', {}],
          ['b', {}],
        ]),
        unlisted: ['localhost'],
      }),
      (host) => {
        asked.push(host);
        return scopeOf(`{ name: ${host}, title: "{{ name | upper }}", broken: "{{ 1 | nope }}" }`);
      },
    );
    const scope = new LayeredScope([new Map([['hostvars', hostvars]])]);
    expect(render('{{ hostvars.b.title }} {{ hostvars.localhost.name }} {{ hostvars | list }}', scope)).toBe(
      "B localhost ['a', 'b']",
    );
    expect(asked).toEqual(['b', 'localhost']);
  });

  it('hashes a password as crypt does', () => {
    expect(render('{{ "hunter2" | password_hash("sha512", "salty", rounds=5000) }}')).toBe(
      '$6$salty$DqzvuLYYTN7oN/rLZf5yIO/yUYm6MvAyq7MyLwXJiNnhOx2KbgAWP2z7pI4MoW8vgybuh3tSEw8cELwObQDSF.',
    );
    expect(render('{{ "é" | password_hash("sha256", "salty", rounds=1000) }}')).toBe(
      '$5$rounds=1000$salty$7nztE8O65Xk9zsTbjkqNsrTupk0QXhZ56GTHOyIW8I.',
    );
  });

  it('keeps a password that it made, but not in a dry run', () => {
    const root = createProject();
    const [lookup, path] = ['{{ lookup("password", "keys/db length=12") }}', join(root, 'keys/db')];
    render(lookup, scopeOf('ansible_check_mode: true', root));
    expect(existsSync(path)).toBe(false);
    expect(render(lookup, scopeOf('{}', root))).toBe(render(lookup, scopeOf('{}', root)));
    expect(statSync(path)).toMatchObject({ mode: 0o100600, size: 13 });
  });

  it.each([
    `{{ ${'('.repeat(200)}1${')'.repeat(200)} }}`,
    `{{ ${'1 + '.repeat(50_000)}1 }}`,
    '{% if 1 %}'.repeat(200),
    '{{ "a" * 10 ** 9 }}',
    '{{ range(10 ** 9) | list }}',
    '{{ "a" | center(10 ** 9) }}',
    '{{ range(5000) | product(range(5000)) }}',
    '{% for a in range(99) %}{{ "a" * 10 ** 6 }}{% endfor %}',
    '{% set a = [] %}{{ a.append(a) }}{{ a }}',
    '{{ itself }}',
    '{{ 1 | constructor }}',
    '{{ "a".constructor("b") }}',
    '{{ "a".encode() | default("b") }}',
  ])('fails cleanly past a limit, or on what it lacks (%#)', (source) => {
    expect(() => render(source, scopeOf('itself: { a: "{{ itself }}" }'))).toThrow(TemplateError);
  });
});

describe('a template file', () => {
  const files = {
    'templates/main.j2': 'a\n{% include "part.j2" %}\n',
    'templates/part.j2': '\n\n{{ missing }}\n{{ 1 | json_query }}',
    'templates/marks.j2': '  <% if true %>\n[[ template_destpath ]] {{ a }}\n<% endif %>',
    'templates/latin.j2': Buffer.from('é', 'latin1'),
  };

  it('takes the settings of the action', () => {
    const root = createProject(files);
    const args = dict({
      dest: '/x',
      lstrip_blocks: 'yes',
      newline_sequence: '\\r\\n',
      block_start_string: '<%',
      block_end_string: '%>',
      variable_start_string: '[[',
      variable_end_string: ']]',
    });
    expect(renderFile(join(root, 'templates/marks.j2'), scopeOf('{}', root), args)).toBe('/x {{ a }}\r\n');
  });

  it('names the file and line of a mistake, before the run where it can', () => {
    const root = createProject(files);
    const [main, scope] = [join(root, 'templates/main.j2'), scopeOf('{}', root)];
    expect(() => renderFile(main, scope)).toThrow("part.j2:3: 'missing' is undefined");
    expect(() => renderFile(join(root, 'templates/latin.j2'), scope)).toThrow('is not UTF-8');
    expect(problemsInFile(main, scope)).toMatchObject([
      {
        message: 'the filter "json_query" is not supported',
        location: { file: join(root, 'templates/part.j2'), line: 4 },
      },
    ]);
  });
});

describe('the check before a run', () => {
  const scope = scopeOf(`
    bad: "{{ 1 | ipaddr }}"
    indirect: "{{ bad }}"
    partly: { good: 1, bad: "{{ a b }}" }
    cycle: "{{ cycle }}"`);
  const problems = (source) =>
    problemsIn(new Template(source), scope).map(({ message, location }) => `${location?.line} ${message}`);

  it.each([
    ['{{ indirect | upper }}', '2 the filter "ipaddr" is not supported'],
    ['{{ partly.bad }}', '4 it cannot be parsed: expected the end of the tag, but found "b"'],
    ['{{ partly }}', '4 it cannot be parsed'],
    ['{{ 1 | to_jsno }}', 'did you mean "to_json"?'],
    ['{{ 1 is ansible.utils.ipv4 }}', 'the test "ansible.utils.ipv4" is not supported'],
    ['{{ lookup("dig", "a") }}', 'the lookup "dig" is not supported'],
    ['{% autoescape true %}', 'the tag "autoescape" is not supported'],
    ['{% for a in b %}{% macro m() %}{% break %}{% endmacro %}{% endfor %}', 'outside a loop'],
  ])('refuses %s', (source, expected) => {
    expect(problems(source)).toEqual([expect.stringContaining(expected)]);
  });

  it.each([
    '{{ partly.good }} {{ partly | length }} {{ cycle }}',
    '{{ 1 | default(bad) }} {{ true or bad }} {{ 1 if true else 1 | ipaddr }}',
    '{% set bad = 1 %}{{ bad }}{% raw %}{{.Names | ipaddr}}{% endraw %}',
  ])('lets pass what may never be reached in %s', (source) => {
    expect(problems(source)).toEqual([]);
  });

  it('learns what a template uses', () => {
    const { names, uses } = new Template(
      '{% for a in b | map("upper") if a is odd %}{{ lookup("env", c.d) }}{{ loop.index }}{% include "e" %}{% endfor %}',
    );
    expect([...names]).toEqual(['b', 'c']);
    expect(Object.values(uses).map((set) => [...set])).toEqual([['map', 'upper'], ['odd'], ['env'], ['e']]);
  });
});

describe('docs/playbook-templates.md', () => {
  const page = 'docs/playbook-templates.md';

  it('has a playbook that runs, and a template that renders', async () => {
    const { results } = await playJson({ 'play.yaml': codeBlocks(page, 'yaml')[0] });
    expect(results.debug.msg).toBe('server web1:8001 weight=2;\nserver web2:8001 weight=1;\n');
    const root = createProject({
      'site.j2': codeBlocks(page, 'jinja')[0],
      'macros.j2': '{% macro server(host, port) %}server {{ host }}:{{ port }};{% endmacro %}',
    });
    const scope = scopeOf('{ groups: { web: [a] }, hostvars: { a: { port: 80 } } }', root);
    expect(renderFile(join(root, 'site.j2'), scope)).toBe(
      '# Ansible managed\nupstream app {\n  server a:80;\n}\n',
    );
  });

  it('lists every filter, test, lookup, function and method', () => {
    const text = readFileSync(join(repoRoot, page), 'utf8');
    const names = [FILTERS, TESTS, LOOKUPS].flatMap((table) => table.names);
    names.push(...GLOBALS.keys(), ...Object.keys({ ...TEXT_METHODS, ...LIST_METHODS, ...DICT_METHODS }));
    expect(names.filter((name) => !text.includes(`\`${name.split('.').at(-1)}\``))).toEqual([]);
  });
});
