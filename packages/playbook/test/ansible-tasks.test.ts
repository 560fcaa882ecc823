import { describe, expect, it } from 'vitest';
import { describeWithAnsible, expectSameAsAnsible } from './support/ansible.js';
import { play, playJson, useSshd } from './support/play.js';
import { describeWith } from '../../../test/support/programs.js';
import { freePort } from '../../../test/support/ports.js';

const local = (tasks, variables = '{}') => ({
  'play.yaml': `- hosts: localhost\n  gather_facts: no\n  vars: ${variables}\n  tasks:${tasks}`,
  'out/.keep': '',
});

/** Runs each task, and shows what it registered. */
function registering(tasks) {
  const fields = ['rc', 'stdout', 'stderr', 'stdout_lines', 'stderr_lines', 'changed', 'failed', 'cmd'];
  const msg = Object.fromEntries(fields.map((key) => [key, `{{ r.${key} | default('unset') | to_json }}`]));
  const all = tasks.flatMap((task) => [
    { name: JSON.stringify(task).replace(/[{}]/g, ''), ...task, register: 'r', ignore_errors: true },
    { debug: { msg } },
  ]);
  return all.map((task) => `\n    - ${JSON.stringify(task)}`).join('');
}

describeWithAnsible('tasks, compared with Ansible', () => {
  it('splits, expands and runs a command in the same way, with no shell', async () => {
    const tasks = registering([
      { command: String.raw`printf [%s] a "b  c" 'd"e' f\ g "h\"\n" '' > x | y ; * #z $'q'` },
      { command: 'printf [%s] {{ hostile }} {{ hostile | quote }}' },
      {
        command: `printf [%s] $A '\${A}b' $UNSET $IFS $1 ~ ~/x a~ ~no-such-user`,
        environment: { A: 'one $B two', HOME: '/h' },
      },
      { command: 'printf [%s] a \\\n  b\nc=d\n' },
      { command: './out/.keep' },
      { shell: 'echo true > plain; chmod +x plain; cp /bin/true binary' },
      { command: './plain' },
      { command: './binary' },
      { command: 'pwd chdir=out' },
      { command: 'pwd', args: { chdir: 'nowhere' } },
      { command: 'touch never creates=.k*p chdir="out"' },
      { command: { cmd: 'touch "out/made 中"', creates: 'out/made [a-z]' } },
    ]);
    const { read } = await expectSameAsAnsible(
      local(tasks, `{ hostile: '$(touch out/a); \`touch out/b\` && touch out/c' }`),
    );
    expect(read('out/made 中')).toBe('');
  });

  it('registers the same results from a shell', async () => {
    const tasks = registering([
      { shell: String.raw`printf 'a\r\nb\f\n\n c \n\n'; echo one >&2; echo two > /dev/stderr; exit 255` },
      { shell: 'cat > out/page <<END\n  two\n one\n\nit is {{ 1 + 1 }}\nEND\n' },
      { shell: { cmd: "echo $N $F # it's\n" }, environment: { N: 1, F: false } },
      { shell: `echo '{'{ 7*7 }'}'` },
      { shell: 'echo bad', failed_when: ['r.rc == 0', "'bad' in r.stdout"] },
      { shell: 'true', changed_when: 'missing' },
      { shell: String.raw`printf %s 'a\=b\t' 'c=d\t'` },
      { shell: 'true', when: false },
      { shell: 'kill -TERM $$', failed_when: 'r.rc != -15' },
      { shell: 'kill -PIPE $$' },
      { shell: 'exit 143' },
      { shell: String.raw`printf 'a\377' | tee out/bytes`, failed_when: false },
      { debug: { msg: '{{ lookup("pipe", "cat out/bytes") }}' } },
      { shell: 'echo {{ missing }}', failed_when: false },
      { shell: 'exec sleep 2', timeout: 1, failed_when: false },
      { shell: 'grep SigIgn /proc/self/status | grep -c "[08]$"' },
    ]);
    await expectSameAsAnsible(local(tasks));
  });

  it('loops, registers and counts in the same way', async () => {
    await expectSameAsAnsible(
      local(
        `
    - shell: echo {{ item }} >> out/log; echo '{'{ n }'}'; test {{ item }} != 2
      loop: [1, 2, 3, 4]
      when: item != 3
      register: r
      changed_when: r.rc == 0 and item > 1
      ignore_errors: '{{ n > 1 }}'
    - debug: { msg: '{{ [r.changed, r.failed, r.skipped, r.msg, r is failed, r is changed, r is skipped, r is succeeded] }}' }
    - debug: { msg: "{{ r.results[item].stdout | default('-') }} {{ r.results[item].item }} {{ r.results[item] is skipped }}" }
      loop: [0, 1, 2, 3]
    - debug: { var: 'r.results[0].invocation' }
    - debug: { msg: '{{ item }}' }
      loop: '{{ r.results[0].stdout_lines }}'
    - debug: { msg: "{{ earlier.msg | default('first') }}+{{ item }}" }
      loop: [a, b, c, d]
      when: item != 'b'
      register: earlier
    - debug: { msg: '{{ item }}' }
      loop: [a, b, c]
      when: stop is not defined or stop.msg | default('') != 'b'
      register: stop
    - debug: { msg: '{{ item.a }}' }
      loop: [{ a: 1 }, { b: [yes] }, { a: '{{ n }}' }]
      ignore_errors: yes
    - { debug: , loop: [], register: none_run }
    - { debug: , loop: [1], when: no, register: all_skipped }
    - debug: { msg: ['{{ none_run }}', '{{ all_skipped }}', '{{ earlier }}'] }
    - { debug: , loop: '{{ missing }}', when: missing is defined }
    - { debug: , loop: '{{ missing }}', when: item > 1, ignore_errors: yes }
    - { debug: , changed_when: yes }
    - { debug: { msg: judged }, failed_when: n == 2, ignore_errors: yes }
    - { debug: , loop: '{{ n }}', ignore_errors: yes }
    - { command: 'false', loop: [1] }
    - shell: echo never >> out/log`,
        '{ n: 2 }',
      ),
    );
  });

  const fail = (hosts, host) =>
    `- hosts: ${hosts}\n  gather_facts: no\n  tasks:\n    - debug:\n      failed_when: inventory_hostname in ${JSON.stringify(host)}\n    - debug:\n`;
  it.each([
    [
      'a failed host sits out later plays',
      fail('all', 'a') + fail('all', '') + fail('a', '') + fail('nobody', '') + fail('b', ''),
    ],
    ['a play that loses all its hosts ends the playbook', fail('a:b', 'ab') + fail('c', '')],
    ['a play that loses its last hosts does not', fail('all', 'a') + fail('a:b', 'b') + fail('c', '')],
  ])('agrees that %s', async (_, playbook) => {
    const { code } = await expectSameAsAnsible({ 'play.yaml': playbook }, ['-i', 'a,b,c', '-c', 'local']);
    expect(code).toBe(2);
  });

  it.each([
    [1, {}, []],
    [4, { 'play.yaml': '- hosts: all\n  tasks: [\n' }, []],
    [4, { 'play.yaml': '- hosts: all\n  task: []\n' }, []],
    [4, local("\n    - shell: echo it's"), []],
    [1, { 'play.yaml': fail('all', '') }, ['-i', 'a,', '-l', 'b']],
  ])('exits with %i before running anything (case %#)', async (expected, files, args) => {
    expect((await play(files, args)).code).toBe(expected);
  });
});

describe('what Ansible has and we have not', () => {
  it.each([
    ["ansible_failed_task.tags | default('none')", '"tags" is not supported'],
    ['log', 'a date as a key is not supported'],
  ])('is refused by name in %s', async (expression, reason) => {
    const tasks = `\n    - { block: [fail: ], rescue: [{ name: Use, debug: { msg: "{{ ${expression} }}" } }] }`;
    const { results } = await playJson(local(tasks, '{ log: { 2024-01-31: a } }'));
    expect(results.Use.msg).toContain(reason);
  });
});

describeWith(['sshd'], 'a run over SSH', () => {
  const sshd = useSshd();

  it('lets an unreachable host win over a failed one', async () => {
    const files = {
      'hosts.ini': `good\nbad\ngone ansible_port=${await freePort()}\n`,
      'out/.keep': '',
      'play.yaml': `
- hosts: all
  gather_facts: no
  tasks:
    - debug: msg="needs no connection"
    - shell: pwd > {{ playbook_dir }}/out/{{ inventory_hostname }}; test {{ inventory_hostname }} = good || exit 255
      ignore_errors: "{{ inventory_hostname == 'gone' }}"
    - command: touch {{ playbook_dir }}/out/after-{{ inventory_hostname }}
`,
    };
    const { code, recap } = await play(files, ['-i', 'hosts.ini', ...sshd.args]);
    expect(recap).toEqual({ good: 'ok=3 changed=2', bad: 'ok=1 failed=1', gone: 'ok=1 unreachable=1' });
    expect(code).toBe(4);
  });

  it('lets a host back in after clear_host_errors only if it misses no task', async () => {
    const inventory = `good,gone:${await freePort()}`;
    const runWith = (...later) => {
      const plays = [
        { hosts: 'all', tasks: [{ command: 'true' }, { meta: 'clear_host_errors' }, ...later] },
        { hosts: 'all', tasks: [{ debug: {} }] },
      ];
      return play({ 'play.yaml': plays }, ['-i', inventory, ...sshd.args]);
    };
    const [back, refused] = await Promise.all([runWith(), runWith({ debug: {} })]);
    expect([back.code, back.recap.gone]).toEqual([0, 'ok=1 unreachable=1']);
    expect([refused.code, refused.recap.gone]).toEqual([4, 'unreachable=1']);
    expect(refused.stderr).toContain('gone stays unreachable: "clear_host_errors"');
  });

  it('takes a loop past a delegate that is unreachable, and finds an added one by its address', async () => {
    const port = await freePort();
    const tasks = [
      { add_host: { name: 'gone', ansible_port: port } },
      { add_host: { name: 'near', ansible_host: 'near.address', mark: 'added' } },
      {
        name: 'Loop',
        command: 'true',
        delegate_to: '{{ item }}',
        loop: ['gone', 'good'],
        ignore_unreachable: true,
      },
      { set_fact: { visited: true }, delegate_to: 'near.address', delegate_facts: true },
      { assert: { that: 'hostvars.near.visited' } },
    ];
    const files = {
      'play.yaml': [{ hosts: 'good', vars: { ansible_become_password: 'a known secret' }, tasks }],
    };
    const { code, results } = await playJson(files, ['-i', 'good,', ...sshd.args]);
    expect(results.Loop.results).toMatchObject([{ unreachable: true }, { rc: 0 }]);
    expect(code).toBe(0);
  });
});
