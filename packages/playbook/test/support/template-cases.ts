const lines = (text) => text.trim().split(/\s*(?:\n| ¦ )\s*/);

export const VARIABLES = String.raw`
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
lines: "a\nb\n"
partly: { good: 1, bad: '{{ missing }}', own: '{{ partly.good + 1 }}', gone: '{{ omit }}' }
maybe: '{{ missing | default(omit) }}'
users:
  - { name: bob, uid: 1002, groups: [ops, dev], shell: { path: /bin/sh } }
  - { name: Ann, uid: 1001, groups: [], admin: yes, secret: '{{ missing }}' }
  - { name: cy, uid: 1001, groups: [dev] }
own_list: [1, '{{ own_list[0] + 1 }}', '{{ omit }}']
numbers: [3, 1, 2, 3, 10]
words: [b, A, a, C, b]
tagged: [!!str 1, !!float 2, !!int '3', !!bool yes]
prose: "The quick brown fox jumps over the lazy dog, and then it runs a long way: past the end of the line, twice over, and on."
deep: { z: [{ a: 1, b: [1, [2, 3], {}] }, []], a: { text: "two\nlines\n", odd: ['', 'yes', '1', 'a: b', '- x', 'a,b', "t\tb", é, 1.0e+20, ~] } }
result: { changed: yes, failed: no, rc: 0, stdout: ok }`;

export const EXPRESSIONS = lines(String.raw`
day | type_debug ¦ day.year ¦ day.strftime('%d.%m') ¦ day == '2020-01-02' ¦ day is string ¦ [day] | string ¦ day + '' ¦ day.hour is defined
{'a': day, 'b': '2020-01-02'} | to_yaml ¦ [day] | to_json ¦ ('a: 2020-01-09' | from_yaml).a > day ¦ day | replace('-', '') ¦ day.split('-')
[base, {'a': list, 'b': list}, base] | to_nice_yaml ¦ [list, indirect_list, none_listed, none_listed] | to_yaml ¦ 'a: &q [1]\nb: *q' | from_yaml | to_yaml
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
  body ¦ request.body ¦ body | default('') ¦ body if flag else '' ¦ body | trim ¦ body ~ '' ¦ list | to_json()
  json | from_json ¦ (json | from_json).b[1] ¦ json | from_json | to_json ¦ path | from_json ¦ site | from_json
  path.split('/') ¦ word.split() ¦ word.strip() ¦ path.startswith('/srv') ¦ path.endswith('x') ¦ word.find('é') ¦ n.split()
  missing is defined ¦ site.nope is undefined ¦ nothing is none ¦ digits is string ¦ flag is number ¦ site is mapping ¦ n is failed
  'a\nb' ¦ 'a\\b\d' ¦ '{{' ~ 'n }}' ¦ '[1, 2]' ¦ '[1, 2' ¦ '[01]' ¦ 'True' ¦ {'a': n, 'b': [f]} ¦ [missing] ¦ [word, lines] ~ ''
  lookup('env', 'NO_COLOR') ¦ lookup('env', 'NOT_SET_ANYWHERE')
  partly.good ¦ partly.own ¦ partly ¦ partly.bad is defined ¦ partly | length ¦ partly.keys() | list ¦ (partly | combine({'bad': 0})) ¦ circular | default(1)
  maybe ¦ [1, maybe] ¦ {'a': omit, 'b': 1} ¦ maybe is defined ¦ maybe == omit ¦ 'a' ~ omit ¦ omit | default(1) ¦ omit | ternary(1, 2) ¦ tagged ¦ undef() ¦ undef('x') | d(1)
  1e-7 * 2 ¦ 1_000 ¦ 0x1f + 0o7 + 0b1 ¦ 12345678901234567890 + 1 ¦ 'a' 'b' ¦ (1,) ¦ () ¦ 1, 2 ¦ (1, 2) == [1, 2] ¦ (1, 2) | string ¦ -2 ** 2 ¦ 2 ** 3 ** 2 ¦ -n | abs ¦ not n is odd
  list[::-1] ¦ path[1:-1:2] ¦ numbers[-2:] ¦ numbers[10:] ¦ n[1:] ¦ deep.z.0.b.1.0 ¦ range(3) ¦ range(3) | list ¦ range(10, 0, -3) | join ¦ range(5)[2] ¦ dict(a=1) ¦ dict(words | zip(numbers))
  '%s=%05.1f %-3d|%x %%' % ('a', 2.25, 7, 255) ¦ '%(port)s' % base ¦ '%s' % list ¦ '%d' % 'a' ¦ '%s %s' % 1 ¦ '%e %g %g' % (1234.5, 0.00001, 100) ¦ '%02d:%s' | format(n, flag)
  '{} {:>5} {x:.2f} {:,} {:08.3f} {!r}'.format(1, 'a', 1234567, -2.5, 'q', x=0.125) ¦ '{0}{0}{{}}'.format(n) ¦ '{:x} {:#b} {:^7} {:+.0%}'.format(255, 5, 'mid', 0.5)
  path.split('/', 2) ¦ path.rsplit('.', 1) ¦ ' a  b c '.split(None, 1) ¦ ' a  b c '.rsplit(None, 1) ¦ lines.splitlines() ¦ lines.splitlines(true) ¦ path.partition('.') ¦ path.rpartition('x')
  '-'.join(words) ¦ '-'.join(numbers) ¦ path.lstrip('/s') ¦ path.rstrip('zg') ¦ path.startswith(('x', '/')) ¦ path.replace('/', '_', 1) ¦ path.count('r') ¦ path.rfind('r') ¦ path.index('?')
  prose.title() ¦ word.swapcase() ¦ digits.zfill(5) ¦ digits.isdigit() ¦ digits.ljust(4, '.') ¦ 'a'.center(4) ¦ path.removesuffix('.gz') ¦ word.islower() ¦ path.upper().lower()
  base.items() | list ¦ base.values() | list ¦ base.get('x', 1) ¦ base.get('port') ¦ base.get('x') ¦ site.items ¦ numbers.index(2) ¦ [3, 3].index(3) ¦ numbers.pop() ¦ base.update(a=1) ¦ base.copy()
  prose | truncate(30) ¦ prose | truncate(30, true, '>') ¦ prose | wordcount ¦ prose | title ¦ word | capitalize ¦ 'ab' | center(7) ¦ lines | indent ¦ lines | indent(2, true) ¦ lines | indent('> ', blank=true)
  lines | comment ¦ 'a' | comment('cblock') ¦ 'a' | comment('xml') ¦ 'a' | comment(decoration='; ') ¦ 'a' | comment(prefix='##', postfix='', prefix_count=2) ¦ path | split('/')
  path | regex_replace('^/(\w+)/(?P<x>\w+)', '\g<x>:\1$&') ¦ lines | regex_replace('$', '!') ¦ lines | regex_replace('^', '#', multiline=true) ¦ word | regex_replace('\W', '_') ¦ word | regex_replace('[^\W_]+', 'w')
  path | regex_replace('(?i)APP|\-\/', '') ¦ path | regex_replace('r', '\n', count=1) ¦ path | regex_replace('.*', 'x') ¦ path | regex_replace('(', '') ¦ path | regex_replace('a', '\2') ¦ 'a{b}]' | regex_replace('{b}]', '')
  path | regex_search('\.\w+') ¦ path | regex_search('z(x)') ¦ path | regex_search('/(a.+)/(x)?', '\1', '\2') ¦ path | regex_findall('\b\w') ¦ path | regex_findall('(\w)(\.)?') ¦ prose | regex_escape ¦ n | regex_replace('5', '6')
  '1.5' | float ¦ 'x' | float ¦ 'ff' | int(base=16) ¦ '1e3' | int ¦ 2.5 | round ¦ 3.5 | round ¦ 2.675 | round(2) ¦ n | round ¦ 1250 | round(-2) ¦ 2.11 | round(1, 'ceil') ¦ n | pow(2) ¦ 9 | root ¦ 1000 | log(10) ¦ digits | abs
  123456789 | human_readable ¦ 10 | human_readable(true) ¦ 2048 | human_readable(unit='M') ¦ '1.5 GB' | human_to_bytes ¦ '1Kb' | human_to_bytes ¦ 123456 | filesizeformat ¦ 123456 | filesizeformat(true)
  60 | random(seed='web1') ¦ 100 | random(10, 5, seed=42) ¦ words | random(seed=path) ¦ numbers | shuffle(seed='x') ¦ big | random(seed='a') ¦ 0 | random
  words | sort ¦ words | sort(true, true) ¦ users | sort(attribute='uid,name') | map(attribute='name') ¦ list | sort ¦ words | unique ¦ words | unique(true) ¦ [[1], [1], 1, 1.0] | unique ¦ words | min ¦ (users | max(attribute='uid')).name
  none_listed | first ¦ none_listed | last | d(0) ¦ site | first ¦ words | reverse ¦ path | reverse ¦ numbers | sum ¦ users | sum('uid') ¦ users | sum('groups', []) ¦ users | join(',', 'name') ¦ base | list ¦ words | count
  [8080, 443, 80, 22] | union([9090, 25, -1, 2.5, none, true]) ¦ range(900, 0, -24) | intersect(range(0, 900, 36)) ¦ [443, 80, 22, 8080] | difference([22]) ¦ [9, 1, 20] | difference(['a']) ¦ [30, 9, 1, 'b'] | intersect([1, 30, 9]) ¦ range(0, 900, 8) | difference([16, 24]) ¦ range(0, 400, 8) | symmetric_difference(range(0, 400, 12)) ¦ [(2, 1), (1, 2)] | union([(0, 5)]) ¦ [[2], [1]] | union([[0]]) ¦ words | union(['z']) | sort(case_sensitive=true) ¦ q('fileglob', 'files/*')
  deep.z | flatten ¦ [1, [2, [3, none]]] | flatten(1) ¦ [none] | flatten(skip_nulls=false)
  numbers | batch(2, 0) ¦ numbers | slice(3, 0) ¦ words | zip_longest([1], fillvalue=0) ¦ 'ab' | product([1, 2]) ¦ 'abc' | permutations(2) ¦ 'abc' | combinations(2) ¦ users | groupby('uid') | map('first') ¦ (users | groupby('uid'))[1].list
  users | map(attribute='shell.path', default='-') ¦ users | map(attribute='admin') ¦ users | map(attribute='admin') | select('defined') ¦ users | map(attribute='admin') | list | d([]) ¦ words | map('upper') ¦ words | map('replace', 'b', 'x')
  numbers | select('>', 2) ¦ numbers | reject('odd') ¦ list | select ¦ words | select('match', '[ab]') ¦ users | selectattr('admin', 'defined') | map(attribute='name') ¦ users | selectattr('admin') ¦ users | rejectattr('groups', 'contains', 'dev') | length ¦ nothing | select
  base | combine({'a': 1}, [{'port': 2}]) ¦ deep | combine({'a': {'odd': [1]}}, recursive=true, list_merge='prepend') ¦ base | combine(1) ¦ base | dict2items ¦ base | dict2items('k', 'v') | items2dict('v', 'k') ¦ base | items ¦ base | dictsort(by='value')
  ['port'] | map('extract', base) ¦ 0 | extract(users, ['shell', 'path']) ¦ users | subelements('groups') | map('last') ¦ users | subelements('x', true) ¦ users | rekey_on_member('name') | list ¦ users | rekey_on_member('uid')
  flag | ternary('a', missing) ¦ nothing | ternary(1, 2, 3) ¦ missing | ternary(1, 2) ¦ missing | mandatory ¦ n | mandatory ¦ [n, f, list, site, path, nothing, flag] | map('type_debug') ¦ n | ansible.builtin.string ¦ n | default(1, 1)
  deep | to_yaml ¦ deep | to_nice_yaml ¦ deep | to_nice_yaml(indent=2, sort_keys=false) ¦ {'k': [prose, prose ~ '#', ' ' ~ prose ~ lines]} | to_nice_yaml ¦ range(50) | list | to_yaml ¦ n | to_yaml ¦ path | to_yaml ¦ lines | to_yaml(explicit_start=true)
  deep | to_yaml | from_yaml ¦ '{a: yes, b: 010, c: [1e3, ~], <<: {d: 1}, e: }' | from_yaml ¦ '' | from_yaml ¦ '[' | from_yaml ¦ 'a' | from_yaml_all ¦ deep | to_nice_json ¦ deep | to_json(indent=1, ensure_ascii=false) ¦ list | to_json(separators=(',', ':')) ¦ list | tojson ¦ site | to_nice_json ¦ {10: 1, 9: 2} | to_nice_json ¦ {10: 1, 9: 2} | tojson
  word | b64encode ¦ word | b64encode | b64decode ¦ 'YQ' | b64decode ¦ path | hash ¦ path | hash('sha256') ¦ n | md5 ¦ path | checksum ¦ path | to_uuid ¦ word | urlencode ¦ base | urlencode ¦ 'a%20%C3%A9+b' | urldecode ¦ '<a&"b">' | e
  'https://u:p@Host:8/a?b=c#d' | urlsplit ¦ 'a/b' | urlsplit('hostname') ¦ '%F %T %j %a %-d' | strftime(86400 * 40, true) ¦ ('2020-03-01 01:02:03' | to_datetime - '2020-02-01' | to_datetime('%Y-%m-%d')).days ¦ ('1 Feb 21' | to_datetime('%d %b %y')).strftime('%F') ¦ now().year > 2000
  path | splitext ¦ '.rc' | splitext ¦ 'a//b/../c/' | normpath ¦ path | relpath('/srv/x') ¦ ['a', '/b', 'c'] | path_join ¦ [path, '/srv/a'] | commonpath ¦ '/no/such/../x' | realpath ¦ '$NO_COLOR/$NOPE' | expandvars
  '1.10' is version('1.9', '>') ¦ version is version('1.1', 'eq') ¦ '1.a' is version('1.1', '<') ¦ '1.0.0-rc.1' is version('1.0.0', 'lt', version_type='semver') ¦ '1.0' is version('1.0.0', strict=true) ¦ '' is version('1')
  path is match('srv') ¦ path is search('SRV', ignorecase=true) ¦ path is regex('/.*z', match_type='fullmatch') ¦ n is divisibleby 5 ¦ n is in [5] ¦ [1] is subset(numbers) ¦ numbers is all ¦ 'no' is truthy(convert_bool=true) ¦ flag is sameas true
  path is iterable ¦ site is sequence ¦ flag is integer ¦ missing is string ¦ missing is none ¦ result is changed ¦ result is not success ¦ result is ansible.builtin.skipped ¦ '/' is directory ¦ path is exists ¦ n is nosuchtest ¦ n | nosuchfilter ¦ 1 if flag else n | nosuchfilter
  prose | wordwrap(20) ¦ (lines ~ 'well-known x--y /a/very/long-ish/path   end') | wordwrap(7) ¦ path | wordwrap(5, false) ¦ own_list ¦ own_list[:2] + [1]
  lookup('password', '/dev/null', seed='a') ¦ lookup('password', '/dev/null length=8 chars=hexdigits,,x seed=1') ¦ lookup('password', 'files/b.txt')
  lookup('env', 'NOPE', default='d') ¦ lookup('env', 'NOPE', default=undef()) ¦ lookup('vars', 'n', 'f') ¦ lookup('vars', 'x', default=1) ¦ lookup('vars', 'x') | d(2) ¦ q('varnames', '^indirect_') | sort ¦ lookup('items', words, 'x') ¦ lookup('items', []) ¦ lookup('nosuchlookup')
  q('list', 1, [2]) ¦ q('dict', base) ¦ q('indexed_items', words) ¦ q('nested', [1, [2, 3]], 'ab') ¦ q('together', words, [1]) ¦ q('subelements', [users[0]], 'groups') ¦ q('subelements', users, 'x', {'skip_missing': true})
  q('sequence', '3') ¦ q('sequence', '2-8/3:h%02d') ¦ q('sequence', 'start=5 end=1 stride=-2') ¦ q('sequence', count=2, start=0) ¦ q('sequence', 'count=0') ¦ q('sequence', 'start=3 end=1') ¦ lookup('pipe', 'echo a') ¦ q('lines', 'echo a; echo b') ¦ lookup('pipe', 'false')
  lookup('file', 'a.txt') ¦ lookup('file', 'a.txt', rstrip=false) ¦ lookup('file', 'nope') ¦ lookup('file', 'nope', errors='ignore') ¦ lookup('file', '{{ words[2] }}.txt') ¦ q('fileglob', '*.txt') | map('basename') | sort ¦ q('fileglob', 'nope/*')
  lookup('first_found', ['x', 'files/a.txt']) | basename ¦ lookup('first_found', {'files': ['x', 'a.txt'], 'paths': ['files']}) | basename ¦ lookup('first_found', 'a.txt') ¦ q('first_found', 'x', skip=true) ¦ lookup('template', 'part.j2', template_vars={'x': 1})
`);

export const TEXTS = [
  '{% for i in range(9) %}{% if i == 1 %}{% continue %}{% elif i == 3 %}{% break %}{% endif %}<{{ i }}>{% endfor %}',
  '{% for i in [1, 2] %}{% for j in [3, 4] %}{{ j }}{% break %}{% else %}!{% endfor %}.{% endfor %}',
  '{% set all = [] %}{% do all.append(1) %}{{ all }}',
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
  '{% raw %}{{.Names}}{% endraw %}',
  '{% raw -%}\n a {%- endraw %}\n{%+ if n +%}\nb{% endif -%}\n c',
  '{% if disabled %}x{% endif %}',
  '{{ "a" if disabled }}b{{ (1, 2) }}{{ range(2) }}{{ omit }}{{ [omit] }}',
  '{{ "a\\tb" }}{% set x = "a\\tb" %}{{ x }}',
  'a\r\n{{ n }}\r\n',
  '{% for u in users if u.groups %}{{ loop.index }}/{{ loop.length }} {{ u.name }}{{ "," if not loop.last }}\n{% else %}none{% endfor %}',
  '{% for x in [] %}a{% else %}b{% endfor %}{% for k, v in base.items() %}{{ k }}={{ v }}{% endfor %}',
  '{% for x in numbers %}{{ loop.cycle("a", "b") }}{{ loop.previtem | d("-") }}{{ loop.revindex0 }}{{ loop.changed(x > 2) }}{% endfor %}',
  '{% for x in [1, [2, [3]]] recursive %}{{ loop(x) if x is iterable else x * loop.depth }};{% endfor %}',
  '{% for a, (b, c) in [[1, [2, 3]]] %}{{ a + b + c }}{% endfor %}',
  '{% for a, b in [[1]] %}{% endfor %}',
  '{% set t = 0 %}{% set ns = namespace(t=0) %}{% for x in numbers %}{% set t = t + x %}{% set ns.t = ns.t + x %}{% endfor %}{{ t }} {{ ns.t }}',
  '{% set out = [] %}{% for x in numbers %}{{ out.append(x * 2) }}{% endfor %}{{ out }}',
  '{% set _ = numbers.append(0) %}{% set _ = deep.a.update(text=1) %}{{ [numbers, deep.a.text] }}',
  '{{ [numbers, deep.a.text] }}',
  '{% set a, b = 1, 2 %}{% set c | upper %}x{{ a }}{% endset %}{% set d %}{{ b }}{% endset %}{{ [c, d] }}',
  '{% filter upper | replace("A", "-") %}a{{ path }}{% endfilter %}{% with a = 1, n = n + 1 %}{{ a + n }}{% endwith %}{{ n }}',
  '{% macro m(a, b=a + 1) %}{{ a }}{{ b }}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(1) }}{{ m(1, 2, 3, c=4) }}{{ m(*[5], **{"b": 6}) }}',
  '{% macro m(a) %}{{ a }}{% endmacro %}{{ m(1) + 1 }}',
  '{% macro m(a) %}{{ a }}{% endmacro %}{{ m(1, 2) }}',
  '{% macro m() %}<{{ caller(1) }}>{% endmacro %}{% call(x) m() %}a{{ x }}{% endcall %}',
  '{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}',
  '{% set j = joiner("|") %}{% set c = cycler(1, 2) %}{% for x in words %}{{ j() }}{{ c.next() }}{% endfor %}',
  '#jinja2: lstrip_blocks: True, trim_blocks: False\n  {% if n %}\n  a\n  {# c #}{% endif %}\n',
  '#jinja2:variable_start_string:"[%", variable_end_string:"%]"\n{{ n }} [% n %]',
  '#jinja2: newline_sequence: "\\r\\n"\na\n{{ lines }}b\n',
  '{% if n %}',
  '{{ n',
  '{% for x in list %}{% break %}{% endfor %}',
  '{# open',
];

/** These run only as files, which find others beside them. */
export const FILE_TEXTS = [
  '{% for x in [1, 2] %}\n  {% include "part.j2" %}\n{% endfor %}\n',
  '{% include ["nope", "plain.txt"] %}{% include "nope" ignore missing %}|',
  '{% include "nope" %}',
  '{% import "macros.j2" as m %}{{ m.pair("a", 1) }} {{ m.limit }}',
  '{% from "macros.j2" import outer %}{{ outer() }}',
  '{% from "macros.j2" import outer as o, pair with context %}{{ o() }}',
  '{% extends "base.j2" %}dropped{% set x = 2 %}{% block body %}[{{ super() }}]{% endblock %}\n',
  '# {{ ansible_managed }} {{ template_path }}\n',
  '\uFEFFplain\r\ntext\r\n',
];

export const FILES = {
  'files/a.txt': ' {{ n }} é\n\n',
  'files/b.txt': 'b',
  'templates/plain.txt': 'plain\n',
  'templates/part.j2': 'x={{ x }} n={{ n }}\n',
  'templates/macros.j2':
    '{% set limit = 3 %}\n{% macro pair(k, v) -%}\n{{ k }}={{ v }}\n{%- endmacro %}\n{% macro outer() %}{{ n }}!{% endmacro %}',
  'templates/base.j2': 'head\n{% block body %}base {{ x }}{% endblock body %}\nfoot\n',
};

export const CONDITIONS = lines(String.raw`
  flag ¦ disabled ¦ no_text ¦ no_text | bool ¦ empty ¦ nothing ¦ none_listed ¦ list ¦ n ¦ n - 5 ¦ digits ¦ indirect_flag ¦ indirect == 5
  missing ¦ not missing ¦ missing is not defined ¦ missing is defined and missing > 1 ¦ missing > 1 and missing is defined
  flag or missing ¦ disabled or missing ¦ site.nope ¦ broken is defined ¦ '\n' in lines ¦ '\d' == '\\d' ¦ digits > 1 ¦ not n == 4
  {{ flag }} ¦ {{ n }} ¦ {{ n }} == 5 ¦ '{{ n }}' == 5 ¦ '{{ path }}' is search('srv') ¦ n == 5 and flag ¦ flag and n ¦ path | regex_search('srv') ¦ true ¦ result is changed
`);
