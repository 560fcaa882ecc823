import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { readConfig } from '../src/config.js';
import { loadPlaybook, openPlaybook } from '../src/playbook/load.js';
import { Sources } from '../src/source/sources.js';
import { play, playJson } from './support/play.js';

/** What is wrong with `play.yaml` and any inventory, as `code file:line message`. */
function problems(files, flags = {}) {
  const root = createProject(typeof files === 'string' ? { 'play.yaml': files } : files);
  const sources = new Sources();
  const inventories = ['hosts', 'hosts.yml'].map((name) => join(root, name)).filter(existsSync);
  const options = { playbook: join(root, 'play.yaml'), inventory: inventories, syntaxCheck: true, ...flags };
  const opened = openPlaybook(options.playbook, { ...readConfig(sources), gathering: 'explicit' }, sources);
  if (opened) loadPlaybook(opened.root, options, opened.config, new Map(), sources);
  return sources.diagnostics.map(
    ({ code, message, places: [place] }) =>
      `${code} ${resolve(place?.file ?? '').replace(`${root}/`, '')}:${place?.line} ${message}`,
  );
}

const graph = (tasks) => `hosts: [localhost]\ntasks:\n${tasks}`;
const ansible = (tasks) => `- hosts: localhost\n  tasks:\n${tasks}`;
const ALL = '- hosts: all\n  tasks: []\n';

describe('checking a playbook', () => {
  it.each([
    [graph('- {name: A, command: x}\n- {name: A, command: x}'), 'FT001 play.yaml:4'],
    [graph('- {name: A, command: x, depends_on: [B]}'), 'FT002 play.yaml:3'],
    [
      graph('- {name: A, command: x, depends_on: [B]}\n- {name: B, command: x, depends_on: A}'),
      'FT003 play.yaml:3',
    ],
    [graph('- {name: A, command: x, depends_on: A}'), 'FT004 play.yaml:3'],
    [graph('- name: A\n  comand: x'), 'FT205 play.yaml:4 "comand"'],
    [graph('- name: A\n  command: x\n  name: B'), 'FT203 play.yaml:5 this key is already set on line 3'],
    [graph('- name: A'), 'FT206 play.yaml:3'],
    [graph('- name: A\n\tcommand: x'), 'FT203 play.yaml:4'],
    [graph('- name: A\n  command: x\n  timeout: 2147484'), 'FT204 play.yaml:5'],
    [graph('- {name: A, command: x}\n---\nhosts: b'), 'FT203 play.yaml:4'],
    [graph('- name:\u00a0A\n  command: x'), 'FT203 play.yaml:3 this is a no-break'],
    ['tasks: []', 'FT212 play.yaml:1'],
    ['hosts: [a, a]\ntasks: []', 'FT212 play.yaml:1'],
    ['hosts: [{address: -oProxyCommand=x}]\ntasks: []', 'FT204 play.yaml:1'],
    ['hosts:\n- address: a\n  port: 65536\ntasks: []', 'FT204 play.yaml:3'],
    ['# nothing', 'FT204 play.yaml:1'],
    [
      ansible('  - {name: A, debug: }\n  - {name: A, debug: }\n  - {debug: , depends_on: A}'),
      'FT207 play.yaml:5',
    ],
    [ansible('  - {name: A, debug: , depends_on: B}\n  - {name: B, debug: }'), 'FT003'],
    [ansible('  - shell: x\n    command: y'), 'FT208 play.yaml:4'],
    [ansible('  - debug: hello there'), 'FT208 play.yaml:3'],
    [ansible('  - command: true'), 'FT204 play.yaml:3'],
    [ansible('  - shell: {{ x }}'), 'FT203 play.yaml:3'],
    [ansible('  - debug:\n    loop: items'), 'FT204 play.yaml:4'],
    [ansible('  - debug:\n    become: maybe'), 'FT204 play.yaml:4'],
    [ansible('  - debug:\n    when: a ='), 'FT209 play.yaml:4'],
    [ansible('  - command: x\n    with_nothing: [1]'), 'FT205 play.yaml:4'],
    [ansible('  - command: x\n    whne: y'), 'FT205 play.yaml:4 "whne"'],
    [ansible('  - debug: mgs=x'), 'FT205 play.yaml:3 "mgs"'],
    [ansible('  - no_such_module: a=1\n    when: maybe'), 'FT205 play.yaml:3'],
    [ansible('  - meta: role_complete'), 'FT205 play.yaml:3'],
    [ansible('  - include_tasks: x.yml\n    become: yes'), 'FT205 play.yaml:4 "become"'],
    [ansible('  - import_tasks: x.yml'), 'FT201 play.yaml:3'],
    [ansible('  - import_tasks: "{{ inventory_hostname }}.yml"'), 'FT209 play.yaml:3'],
    [ansible('  - rescue: []'), 'FT206 play.yaml:3'],
    ['- hosts: all\n  roles: [nowhere]', 'FT201 play.yaml:2 the role "nowhere"'],
    ['- hosts: all\n  serial: some', 'FT204 play.yaml:2'],
    ['- hosts: all\n  strategy: debug', 'FT204 play.yaml:2'],
    ['- &again {import_playbook: play.yaml}\n- *again', 'FT214 play.yaml:1'],
    ['- hosts: all\n  connection: winrm\n  tasks: [command: x]', 'FT213 play.yaml:2'],
    ['- hosts: all\n  vars:\n    ansible_connection:\n  tasks: [command: x]', 'FT213 play.yaml:3'],
    ['- hosts: all\n  vars:\n    ansible_shell_type: fish\n  tasks: [command: x]', 'FT213 play.yaml:3'],
    [graph('- {name: A, command: x, module: ping}'), 'FT208 play.yaml:3'],
    ['- hosts: "{{ target }}"', 'FT212 play.yaml:1'],
    ['- hosts: "~("', 'FT212 play.yaml:1'],
  ])('refuses %j', (playbook, expected) => {
    expect(problems(playbook)).toEqual([expect.stringContaining(expected)]);
  });

  it.each([])('refuses the Jinja %s at its line', (expression) => {
    expect(problems(ansible(`  - debug:\n      msg: ${JSON.stringify(`{{ ${expression} }}`)}`))).toEqual([
      expect.stringMatching(/^FT209 play.yaml:4 /),
    ]);
  });

  it.each([
    ['a\n[web servers]', 2],
    ['a\nb port', 2],
    ['a x="open', 1],
    ['x=1', 1],
    ['me:hunter2@a', 1],
    ['a[3:1]', 1],
    ['a[01:100]', 1],
    ['[a:children]\nb', 2],
    ['a\n[b:vars]\nx=1', 2],
    ['[a:children]\nb\n[b:children]\na', '[24]'],
    ['#!/bin/sh\necho', 1],
  ])('refuses the inventory %j', (hosts, line) => {
    expect(problems({ 'play.yaml': ALL, hosts })).toEqual([expect.stringMatching(`^FT211 hosts:${line} `)]);
  });

  it('does not take "all" for an address when the inventory is forgotten', () => {
    expect(problems('hosts: all\ntasks: []')).toEqual(['FT212 play.yaml:1 the playbook has no hosts']);
  });

  it('refuses hosts of its own beside an inventory, rather than choose', () => {
    expect(problems({ 'play.yaml': 'hosts: [{address: live}]\ntasks: []', hosts: 'staging' })).toEqual([
      expect.stringContaining('FT212'),
    ]);
  });

  it("reports every mistake in the compiler's format, and runs nothing", async () => {
    const { code, stdout, stderr, root } = await play({
      'play.yaml': graph(
        '- name: Fetch\n  command: touch ran\n- name: Build\n  command: make\n  depends_on: [Fetc]\n  retry: 3\n',
      ),
    });
    expect([code, stdout, existsSync(join(root, 'ran'))]).toEqual([4, '', false]);
    expect(stderr).toContain(`error FT002: Build depends on "Fetc", but no task has that name

  play.yaml:7:16

    6 |   command: make
  > 7 |   depends_on: [Fetc]
      |                ^^^^
    8 |   retry: 3

  Did you mean "Fetch"?

error FT205: "retry" is not supported in a task`);
  });

  it('exits with 1 for any file that is missing', async () => {
    for (const args of [
      ['-i', 'nowhere'],
      ['-e', '@nowhere'],
      ['--trace', 'nowhere/trace.json'],
    ]) {
      const { code, stderr, stdout } = await play({ 'play.yaml': ALL }, args);
      expect([code, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(/nowhere/);
    }
  });
});

describe('errors near a password', () => {
  const TASKS = '\ntasks: [{name: A, command: x}]';
  it.each([
    { 'play.yaml': `hosts:\n- {address: a, password: hunter2, prot: 22}${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  pasword: hunter2${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  password: >-\n    hunter2\n  port: x${TASKS}` },
    { 'play.yaml': `hosts:\n- {address: a, password: ab,hunter2}${TASKS}` },
    { 'play.yaml': `hosts:\n- {address: a, password:hunter2}${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  password: *hunter2${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  password: !hunter2${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  password: |hunter2${TASKS}` },
    { 'play.yaml': `hosts:\n- address: a\n  password: "hunter2${TASKS}` },
    { 'play.yaml': `hosts: ["me:hunter2@a"]${TASKS}` },
    { 'play.yaml': `hosts: [{address: "me:hunter2@a"}]${TASKS}` },
    {
      'play.yaml': 'tasks:\n- {name: A, command: x, depends_on: B}\nhosts: [{address: a, password: hunter2}]',
    },
    { 'play.yaml': '{tasks: [{name: A}], hosts: [{address: a, password: hunter2}]}' },
    { 'play.yaml': 'hosts: [{address: a, password: hunter2}]\ntasks:\n- name: A\n  comand: login hunter2' },
    { 'play.yaml': '- hosts: all\n  vars: {login: hunter2, ansible_password: "{{ login }}"}\n  rolls: []' },
    { 'play.yaml': '- hosts: localhost\n  vars: {ansible_password: "{{a|hunter2}}"}\n  tasks: [command: x]' },
    { 'play.yaml': ALL, hosts: 'a ansible_password=two hunter2\nb ansible_ssh_pass="hunter2' },
    { 'play.yaml': ALL, hosts: '[all:vars]\nansible_become_password=hunter2\n[oops' },
    { 'play.yaml': ALL, hosts: 'all:\n  hosts:\n    a: {ansible_password: hunter2}\n  var: {}' },
    { 'play.yaml': ALL, hosts: 'a', 'host_vars/a.yml': 'login: hunter2\n  broken: [' },
  ])('do not show it: %j', async (files) => {
    const { code, stdout, stderr } = await play(files, [
      '--syntax-check',
      ...(files.hosts ? ['-i', 'hosts'] : []),
    ]);
    expect(code).toBe(4);
    expect(stderr).toMatch(/^error FT\d+: .*\n\n {2}\S+:\d+:\d+/);
    expect(stdout + stderr).not.toContain('hunter2');
  });

  it('still show the lines of a task', async () => {
    const { stderr } = await play({
      'play.yaml': 'hosts: [{address: a, password: hunter2}]\ntasks:\n- name: A\n  comand: x\n',
    });
    expect(stderr).toContain('> 4 |   comand: x');
  });
});

describe('files as people save them', () => {
  const playbook =
    '- hosts: 网站\n  tasks:\n    - name: Say\n      shell: |\n        echo {{ word }}\n        echo two\n';
  const hosts = '[网站]\n  主机\tansible_connection=local   word=héllo  \n';

  it.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no last line end', (text) => text.trimEnd()],
  ])('reads %s', async (_, save) => {
    const { results } = await playJson({ 'play.yaml': save(playbook), hosts: save(hosts) }, ['-i', 'hosts']);
    expect(results.Say.stdout).toBe('héllo\ntwo');
  });

  it('reads a quoted value whose later lines are not indented, except in a graph', async () => {
    const task =
      "  - name: Say\n    debug:\n      msg:\n      - \"one \\\n\t two\nthree\"\n      - 'it''s\n\n four'\n";
    const { results } = await playJson({ 'play.yaml': ansible(task) });
    expect(results.Say.msg).toEqual(['one two three', "it's\nfour"]);
    expect(problems(graph('- name: "A\n- name: B"\n  command: x'))).toEqual([
      expect.stringMatching(/^FT203/),
    ]);
  });

  it.each(['utf16le', 'latin1'])('names the cause for %s', (encoding) => {
    expect(problems({ 'play.yaml': ALL, hosts: Buffer.from('a word=é', encoding) })).toEqual([
      'FT202 hosts:1 the inventory is not UTF-8 text',
    ]);
  });
});

describe('limits', () => {
  const withVariable = (value) => `- hosts: all\n  tasks: [debug: 'msg={{ a }}']\n  vars:\n    a: ${value}`;
  const overLimit = [expect.stringMatching(/^FT214/)];

  it('takes a file of 8 MiB, and no more', () => {
    const padded = (size) => `${ALL}#`.padEnd(size, 'x');
    expect(problems(padded(8 * 1024 * 1024))).toEqual([]);
    expect(problems(padded(8 * 1024 * 1024 + 1))).toEqual(overLimit);
  });

  it('refuses imports that multiply', () => {
    const twice = (level) => Array(2).fill({ import_tasks: `${level + 1}.yaml` });
    const files = Object.fromEntries(
      Array.from({ length: 40 }, (_, level) => [`${level}.yaml`, twice(level)]),
    );
    const playbook = '- hosts: localhost\n  tasks: [import_tasks: 0.yaml]';
    expect(problems({ ...files, 'play.yaml': playbook, '40.yaml': [{ debug: {} }] })).toEqual([
      expect.stringContaining('more than 100,000 tasks'),
    ]);
  });

  it('takes values 100 deep, and no deeper', () => {
    // The variable itself is three deep.
    const nested = (depth) => withVariable(`${'['.repeat(depth - 3)}1${']'.repeat(depth - 3)}`);
    expect(problems(nested(100))).toEqual([]);
    expect(problems(nested(101))).toEqual(overLimit);
    expect(problems(nested(50_000))).toEqual(overLimit);
    expect(problems(withVariable(`"{{ ${'('.repeat(50_000)}1${')'.repeat(50_000)} }}"`))).toEqual([
      expect.stringMatching(/^FT209/),
    ]);
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `    a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`,
    );
    expect(problems(`${withVariable('&a0 x')}\n${levels.join('\n')}`)).toEqual(overLimit);
  });

  it('takes 100,000 hosts, and no more', () => {
    const files = (hosts) => ({ 'play.yaml': '- hosts: h1', hosts });
    expect(problems(files('h[1:100000]'))).toEqual([]);
    for (const hosts of ['h[1:100000]\nextra', 'h[1:99999999999]', 'h[1:999][1:999]'])
      expect(problems(files(hosts))).toEqual(overLimit);
  });
});
