import { expect, it } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { expectSameAsAnsible } from './support/ansible.js';

const VARIABLES = String.raw`
    n: 5
    f: 1.0
    big: 12345678901234567890
    octal: 0755
    clock: 1:30
    version: 1.10
    exponent: 1e3
    letter: y
    flag: yes
    disabled: Off
    nothing: ~
    day: 2020-01-02
    empty: ''
    word: ' Straße é 😀 '
    no_text: 'false'
    digits: '42'
    path: /srv/app/current.tar.gz
    list: [1, two, 3.5, no, null, "it's", [a]]
    none_listed: []
    base: &base { port: 80, tls: no }
    site: { <<: *base, tls: yes, 7: seven, items: 3, alias: '{{ n }}' }
    indirect: '{{ n }}'
    indirect_flag: '{{ flag }}'
    indirect_list: '{{ list }}'
    body: '{{ base | to_json }}'
    request: { body: '{{ base | to_json }}' }
    broken: 'a{{ missing }}'
    circular: '{{ circular }}'
    json: '{"b": [1, 2.0, null, true], "10": "é", "a": {"k": "v\n"}}'
    verbatim: !unsafe '{{ n }}'
    lines: "a\nb\n"`;

const lines = (text) => text.trim().split(/\s*(?:\n| ¦ )\s*/);

const EXPRESSIONS = lines(String.raw`
  n ¦ f ¦ big ¦ octal ¦ clock ¦ version ¦ exponent ¦ letter ¦ flag ¦ disabled ¦ nothing ¦ day ¦ empty ¦ digits ¦ list ¦ site
  indirect ¦ indirect_flag ¦ indirect_list ¦ indirect + 1 ¦ site.alias + 1 ¦ broken ¦ circular ¦ json ¦ verbatim ¦ lines ¦ missing
  site.port ¦ site['items'] ¦ site[7] ¦ site.7 ¦ site.nope ¦ list[-1][0] ¦ list.1 ¦ list[9] ¦ list[1:3] ¦ path[:4] ¦ word[-2] ¦ list[4]
  n + 1 ¦ n / 2 ¦ 4 / 2 ¦ -7 // 2 ¦ -7 % 3 ¦ 7.5 % -2 ¦ 7.5 // 2 ¦ 2 ** 70 ¦ 2 ** -1 ¦ big + 1 ¦ f * 3 ¦ 0.1 + 0.2 ¦ n / 0 ¦ -n ¦ flag + 1
  1 / 100000 ¦ f * 10 ** 16 ¦ 'a' * 3 ¦ [0] * 2 ¦ list + [1] ¦ 'a' + 1 ¦ digits + '1' ¦ 'a' ~ n ~ flag ~ nothing ~ list
  1 + 2 ~ 3 ¦ (1 + 2) ~ 3 ¦ 'a' + 1 ~ 2 ~ 3 ¦ 2 * 3 ~ 4 ¦ 1 < n < 3 ¦ (1 < n) < 3 ¦ 1 < 2 < 3 < 2 ¦ n == 5.0 ¦ digits == 42 ¦ digits > 1
  [1, 2] < [1, 3] ¦ 'B' < 'a' ¦ 'two' in list ¦ 'port' in site ¦ 'app' not in path ¦ n in (1, 5) ¦ 1 in path ¦ flag == 1
  empty or 'x' ¦ n and list ¦ not none_listed ¦ 'a' if flag else 'b' ¦ 'a' if disabled ¦ ('a' if disabled) | default('z') ¦ none ¦ true
  missing | default('d') ¦ missing.a.b | d(1) ¦ broken | default('d') ¦ empty | default('d') ¦ empty | default('d', true)
  nothing | default('d') ¦ n | default(missing) ¦ missing | default(missing) ¦ missing | default ¦ 0 | default(3, boolean=true)
  word | quote ¦ empty | quote ¦ path | quote ¦ list | quote ¦ nothing | quote ¦ "it's" | quote
  no_text | bool ¦ 'YES' | bool ¦ 'y' | bool ¦ 1 | bool ¦ 2 | bool ¦ nothing | bool ¦ list | bool ¦ missing | bool
  digits | int + 1 ¦ '4.9' | int ¦ ' -3 ' | int ¦ 'x' | int ¦ 'x' | int(7) ¦ '1_0' | int ¦ '010' | int ¦ '0x1f' | int ¦ flag | int ¦ list | int
  word | length ¦ site | length ¦ n | length ¦ list | join(',') ¦ site | join ¦ 'abc' | join('-') ¦ n | join
  word | trim ¦ 'xxaxx' | trim('x') ¦ word | upper ¦ word | lower ¦ flag | lower ¦ list | upper
  path | replace('/', '$&') ¦ path | replace('/', '-', 2) ¦ 'ab' | replace('', '-') ¦ n | replace(5, 6)
  path | basename ¦ path | dirname ¦ '/a' | dirname ¦ 'a//b/' | dirname ¦ 'a/' | basename ¦ 'a' | dirname ¦ n | basename
  list | to_json ¦ site | to_json ¦ word | to_json ¦ flag | to_json ¦ list | to_json | trim ¦ list | to_json | quote
  body ¦ request.body ¦ body | default('') ¦ body if flag else '' ¦ body | trim ¦ body ~ '' ¦ list | to_json() ¦ ansible_host
  json | from_json ¦ (json | from_json).b[1] ¦ json | from_json | to_json ¦ path | from_json ¦ site | from_json
  path.split('/') ¦ word.split() ¦ word.strip() ¦ path.startswith('/srv') ¦ path.endswith('x') ¦ word.find('é') ¦ n.split()
  missing is defined ¦ site.nope is undefined ¦ nothing is none ¦ digits is string ¦ flag is number ¦ site is mapping ¦ n is failed
  'a\nb' ¦ 'a\\b\d' ¦ '{{' ~ 'n }}' ¦ '[1, 2]' ¦ '[1, 2' ¦ '[01]' ¦ 'True' ¦ {'a': n, 'b': [f]} ¦ [missing] ¦ [word, lines] | string_of
  lookup('env', 'NO_COLOR') ¦ lookup('env', 'NOT_SET_ANYWHERE') ¦ inventory_hostname ¦ group_names ¦ groups ¦ playbook_dir
`).map((expression) => expression.replace(' | string_of', ` ~ ''`));

const TEXTS = [
  'n={{ n }} f={{ f }} {{ flag }} [{{ nothing }}] {{ list }} {{ site }} {{ [word, lines] }}',
  '{{ n }}{{ n }}',
  '{% if flag %}{{ body }}{% endif %}',
  ' {{ list }}',
  '[{{ n }}, {{ flag }}]',
  '{"n": {{ n }}, "ok": true}',
  '{{ n }}\n',
  'a {{ n }}\n\n',
  '{{ lines }}\n',
  '{{ list }}\n',
  'a  {{- n -}}  b{# gone #}c',
  '{% if flag %}\nyes\n{% elif n %}\nother\n{% else %}\nno\n{% endif %}\n',
  'echo ${a:-}\necho {{ n }} C:\\temp\\{{ n }}',
];

const CONDITIONS = lines(String.raw`
  flag ¦ disabled ¦ no_text ¦ no_text | bool ¦ empty ¦ nothing ¦ none_listed ¦ list ¦ n ¦ n - 5 ¦ digits ¦ indirect_flag ¦ indirect == 5
  missing ¦ not missing ¦ missing is not defined ¦ missing is defined and missing > 1 ¦ missing > 1 and missing is defined
  flag or missing ¦ disabled or missing ¦ site.nope ¦ broken is defined ¦ '\n' in lines ¦ '\d' == '\\d' ¦ digits > 1 ¦ not n == 4
`);

function playbook(tasks) {
  const listed = tasks.map((task) => `    - ${JSON.stringify({ ...task, ignore_errors: true })}`);
  return {
    'play.yaml': `- hosts: localhost\n  gather_facts: no\n  vars:${VARIABLES}\n  tasks:\n${listed.join('\n')}\n`,
  };
}

describeWith(['ansible-playbook'], 'Jinja, compared with Ansible', () => {
  it('gives each expression the same value and type, or fails as well', async () => {
    const messages = [...EXPRESSIONS.map((expression) => `{{ ${expression} }}`), ...TEXTS];
    const tasks = messages.map((msg) => ({ name: msg.replace(/[{}\n]/g, '_'), debug: { msg } }));
    const { recap } = await expectSameAsAnsible(playbook(tasks));
    expect(recap.localhost).toContain(`ok=${messages.length} `);
  });

  it('finds the same conditions true, false and broken', async () => {
    const conditions = [
      ...CONDITIONS,
      true,
      false,
      0,
      2,
      '',
      [],
      ['flag', 'disabled', 'missing'],
      ['flag', 'n'],
    ];
    const tasks = conditions.map((when) => ({ name: JSON.stringify(when), debug: { msg: 'ran' }, when }));
    await expectSameAsAnsible(playbook(tasks));
  });

  it('shows the same for each form of debug, and the same task names', async () => {
    const forms = [
      null,
      'var=site',
      'msg="a b {{ n }}"',
      'msg=a\\tb',
      { var: 'missing' },
      { var: 'n' },
      { var: 'n + 1' },
      { var: 'list[1]' },
      { var: 'nothing' },
      { var: 'json' },
      { var: 'verbatim' },
      { msg: ['{{ n }}', { a: 'x{{ n }}' }] },
      { msg: null },
    ];
    const named = ['On {{ inventory_hostname }}', 'Of {{ missing }}', '部署'].map((name) => ({
      name,
      debug: null,
    }));
    await expectSameAsAnsible(
      playbook([
        ...forms.map((debug) => ({ debug })),
        { 'ansible.builtin.debug': { var: 'item' }, loop: [1, 'a'] },
        { debug: { msg: '{{ item }}' }, loop: ['{{ base | to_json }}'] },
        ...named,
      ]),
    );
  });
});
