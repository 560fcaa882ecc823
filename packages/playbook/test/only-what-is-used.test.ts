import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { play, playJson } from './support/play.js';

const BAD = { debug: { msg: '{{ 1 | no_such_filter }}' } };
const FIRST = { command: 'touch ran' };

/** How a playbook ends whose first task leaves a mark. */
async function fate(tasks, { files = {}, args = [], keys = {}, env } = {}) {
  const playbook = [{ hosts: 'localhost', ...keys, tasks: [FIRST, ...tasks] }];
  const { code, stderr, root } = await play({ ...files, 'play.yaml': playbook }, args, env);
  return [
    code,
    existsSync(join(root, 'ran')) ? 'ran' : 'refused',
    /if it gets there/.test(stderr) ? 'warned' : 'quiet',
  ].join(' ');
}

describe('what is not supported', () => {
  const handlers = [{ name: 'Bad', ...BAD }];
  it.each([
    ['in a task', [BAD], {}],
    [
      'behind a condition that is known to hold',
      [{ ...BAD, when: 'wanted' }],
      { keys: { vars: { wanted: true } } },
    ],
    [
      'in a variable that is read',
      [{ debug: { msg: '{{ a }}' } }],
      { keys: { vars: { a: '{{ b }}', b: BAD.debug.msg } } },
    ],
    ['in an included file', [{ include_tasks: 'bad.yml' }], { files: { 'bad.yml': [BAD] } }],
    ['in a handler that is notified', [{ ...FIRST, notify: 'Bad' }], { keys: { handlers } }],
  ])('is refused before anything runs %s', async (_, tasks, more) => {
    expect(await fate(tasks, more)).toBe('4 refused quiet');
  });

  it('stops nothing where the run cannot use it', async () => {
    const vault = 'locked: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  3030\n';
    const files = {
      hosts: 'localhost ansible_connection=local\n[windows]\nw ansible_connection=winrm ansible_winrm_port=1',
      'group_vars/all.yml': `${vault}unread: "${BAD.debug.msg}"\nreplaced: "${BAD.debug.msg}"`,
      'group_vars/windows.yml': '$ANSIBLE_VAULT;1.1;AES256\n3030\n',
    };
    const tasks = [
      { ...BAD, tags: 'other' },
      { ...BAD, when: 'wanted' },
      { ...BAD, loop: [] },
      { set_fact: { replaced: 1 } },
      { debug: { msg: '{{ replaced }}' } },
    ];
    const args = ['-i', 'hosts', '--skip-tags', 'other'];
    expect(await fate(tasks, { files, args, keys: { handlers, vars: { wanted: false } } })).toBe(
      '0 ran quiet',
    );
  });

  it('is settled for each host, where its name or groups decide', async () => {
    const more = {
      files: { hosts: 'a\n[db]\nb\n[all:vars]\nansible_connection=local' },
      keys: { hosts: 'all' },
    };
    const tasks = [{ ...BAD, when: '"db" in group_names' }];
    expect(await fate(tasks, { ...more, args: ['-i', 'hosts'] })).toBe('4 refused quiet');
    expect(await fate(tasks, { ...more, args: ['-i', 'hosts', '-l', 'a'] })).toBe('0 ran quiet');
  });

  it('draws a warning from a syntax check, in a play that the inventory has no host for', async () => {
    const check = async (task, ...inventory) => {
      const files = { 'play.yaml': [{ hosts: 'w', vars: { ansible_connection: 'winrm' }, tasks: [task] }] };
      const { code, stderr } = await play(files, ['--syntax-check', ...inventory]);
      return [code, /if it gets there/.test(stderr)];
    };
    const checks = [check(FIRST, '-i', 'a,'), check(FIRST, '-i', 'w,'), check(FIRST), check(BAD, '-i', 'a,')];
    expect(await Promise.all(checks)).toEqual([
      [0, true],
      [4, false],
      [4, false],
      [4, false],
    ]);
  });

  it('is refused in a play that is sure to gain hosts, and else before that play starts', async () => {
    const marks = async (task) => {
      const playbook = [
        { hosts: 'a', connection: 'local', tasks: [FIRST, task] },
        { hosts: 'new', connection: 'local', tasks: [{ command: 'touch began' }, BAD] },
      ];
      const { code, root } = await play({ 'play.yaml': playbook }, ['-i', 'a,']);
      return [code, ...['ran', 'began'].filter((name) => existsSync(join(root, name)))].join(' ');
    };
    const runs = [
      marks({ add_host: { name: 'b', groups: 'old,new' } }),
      marks({ group_by: { key: 'new' } }),
      marks({ group_by: { key: '{{ "new" }}' } }),
      marks({ group_by: { key: 'other' } }),
    ];
    expect(await Promise.all(runs)).toEqual(['4', '4', '4 ran', '0 ran']);
  });

  it('leaves it to an added host to say how it is reached', async () => {
    const { code, stderr } = await play({
      'ansible.cfg': '[ssh_connection]\npkcs11_provider = card.so',
      'play.yaml': [
        { hosts: 'localhost', tasks: [{ add_host: { name: 'b', ansible_connection: 'local' } }] },
        { hosts: 'b', tasks: [FIRST] },
      ],
    });
    expect(code, stderr).toBe(0);
  });

  it('draws a warning where only the run can tell', async () => {
    const decided = (value) => [{ set_fact: { wanted: value } }, { ...BAD, when: 'wanted' }];
    expect(await fate(decided(false), { keys: { vars: { wanted: true } } })).toBe('0 ran warned');
    expect(await fate(decided(true), { keys: { vars: { wanted: false } } })).toBe('2 ran warned');
  });

  it('ends the run before any task of a file that a template chose, whatever would ignore errors', async () => {
    const files = { 'localhost.yml': [{ command: 'rm ran' }, BAD] };
    const tasks = [{ include_tasks: '{{ inventory_hostname }}.yml', ignore_errors: true }];
    expect(await fate(tasks, { files })).toBe('4 ran quiet');
  });

  it('includes a handler that does not exist, once it is notified', async () => {
    expect(await fate([{ ...FIRST, notify: 'Nobody' }])).toBe('1 ran warned');
  });

  it('includes facts, where there is no Ansible to gather them', async () => {
    const root = createProject({
      'play.yaml': [
        { hosts: 'localhost', tasks: [{ debug: { msg: '{{ ansible_os_family | default("none") }}' } }] },
      ],
    });
    const withoutAnsible = { PATH: root, ANSIBLE_GATHERING: undefined };
    expect((await play(root, [], withoutAnsible)).stderr).toMatch(
      /FT210: ansible_os_family[^]*Install Ansible/,
    );
    const { code, stderr } = await play(
      { 'play.yaml': [{ hosts: 'localhost', tasks: [{ debug: null }] }] },
      [],
      withoutAnsible,
    );
    expect([code, stderr]).toEqual([0, expect.stringContaining('No facts are gathered')]);
  });
});

describe('ansible.cfg', () => {
  const files = {
    'ansible.cfg':
      '# ours\r\n[defaults]\r\nInventory = staging/ ; a folder\r\nremote_user: "deploy"\r\nstdout_callback = yaml\r\n',
    'staging/10-hosts': '[web]\nw ansible_connection=local',
    'staging/README.md': 'Not an inventory',
    'staging/group_vars/web.yml': 'tier: staging',
    'play.yaml': [{ hosts: 'web', tasks: [{ name: 'A', debug: { msg: '{{ tier }} {{ ansible_user }}' } }] }],
  };

  it('says where the inventory is and how to connect, below the environment and the flags', async () => {
    const message = async (...rest) => (await playJson(files, ...rest)).results.A.msg;
    expect(await message()).toBe('staging deploy');
    expect(await message([], { ANSIBLE_REMOTE_USER: 'env' })).toBe('staging env');
    expect(await message(['-u', 'flag'], { ANSIBLE_REMOTE_USER: 'env' })).toBe('staging flag');
  });

  it('is refused at the line of a setting that would change the meaning', async () => {
    const { code, stderr } = await play({ ...files, 'ansible.cfg': '[defaults]\nhash_behaviour = merge' });
    expect([code, stderr]).toEqual([
      4,
      expect.stringMatching(/hash_behaviour = merge is not supported\s+ansible.cfg:2/),
    ]);
  });

  it('is refused for each such setting, and not for its default', async () => {
    const settings = [
      ['defaults', 'force_valid_group_names', 'always', 'never'],
      ['defaults', 'duplicate_dict_key', 'error', 'warn'],
      ['defaults', 'facts_modules', 'setup, package_facts', 'smart'],
      ['defaults', 'inventory_ignore_patterns', '^old', ''],
      ['defaults', 'yaml_valid_extensions', '.yml', '.yml, .yaml, .json'],
      ['defaults', 'fact_caching', 'redis', 'memory'],
      ['inventory', 'ignore_extensions', '.old', ''],
      ['inventory', 'ignore_patterns', '^old', ''],
      ['inventory', 'host_pattern_mismatch', 'error', 'warning'],
    ];
    const withColumn = (column, inventory = 'folder') => {
      const lines = settings.map((row) => `[${row[0]}]\n${row[1]} = ${row[column]}`);
      return play({ ...files, 'folder/hosts': 'a', 'ansible.cfg': lines.join('\n') }, ['-i', inventory]);
    };
    const [changed, usual, noFolder] = await Promise.all([withColumn(2), withColumn(3), withColumn(2, 'a,')]);
    expect(noFolder.stderr).not.toContain('ignore_');
    expect([changed.code, usual.code]).toEqual([4, 0]);
    for (const [, key, value] of settings)
      expect(changed.stderr).toContain(`${key} = ${value} is not supported`);
  });

  it('is refused for a login, a become method or a lookup only by a task that uses it', async () => {
    const files = {
      'ansible.cfg': '[su_become_plugin]\nuser = app\n[ssh_connection]\npkcs11_provider = card.so',
      'lookup_plugins/env.py': '',
    };
    const check = (task) =>
      play({ ...files, 'play.yaml': [{ hosts: 'all', tasks: [{ ...FIRST, ...task }] }] }, [
        '-i',
        'a,',
        '--syntax-check',
      ]);
    const local = { connection: 'local', become: true };
    const [unused, ...used] = await Promise.all([
      fate([{ debug: { msg: '{{ lookup("ansible.builtin.env", "HOME") }}' } }], { files }),
      ...[local, {}, { ...local, become_method: 'su' }, { ...local, with_env: 'HOME' }].map(check),
    ]);
    expect(unused).toBe('0 ran quiet');
    expect(used.map(({ stderr }) => stderr)).toEqual([
      '',
      expect.stringMatching(/pkcs11_provider is not supported\s+ansible.cfg:4/),
      expect.stringMatching(/su_become_plugin.user is not supported\s+ansible.cfg:2/),
      expect.stringContaining('the lookup "env" is a plugin of yours'),
    ]);
  });

  it('is refused for become_allow_same_user by a task that becomes a user', async () => {
    const files = { 'ansible.cfg': '[privilege_escalation]\nbecome_allow_same_user = true' };
    const fates = [fate([], { files }), fate([{ ...FIRST, become: true }], { files })];
    expect(await Promise.all(fates)).toEqual(['0 ran quiet', '4 refused quiet']);
  });

  it('adds its verbosity to the flags, and warns that it keeps no log', async () => {
    const { results, stderr } = await playJson(
      {
        'ansible.cfg': '[defaults]\nverbosity = 1\nlog_path = log',
        'play.yaml': [{ hosts: 'localhost', tasks: [{ name: 'A', debug: { msg: 'shown', verbosity: 2 } }] }],
      },
      ['-v'],
    );
    expect([results.A.msg, stderr]).toEqual(['shown', expect.stringContaining('log_path has no effect')]);
  });

  it('is refused with each plugin that would quietly change variables', async () => {
    const { code, stderr } = await play({
      'ansible.cfg': '[defaults]\nvars_plugins = shared',
      'shared/cmdb.py': '',
      'vars_plugins/unused.py': 'REQUIRES_ENABLED = True',
      'roles/web/vars_plugins/own.py': '',
      'play.yaml': [{ hosts: 'localhost', roles: ['web'] }],
    });
    expect([code, stderr.match(/\w+\.py/g)]).toEqual([4, ['cmdb.py', 'own.py']]);
  });

  it('is passed over in a folder that anyone may write to', async () => {
    const root = createProject(files);
    chmodSync(root, 0o777);
    expect((await play(root)).stdout).toContain('no hosts matched');
  });

  it('does not send a graph to other hosts than its own', async () => {
    const { recap } = await play({
      ...files,
      'play.yaml': { hosts: ['localhost'], tasks: [{ name: 'A', command: 'true' }] },
    });
    expect(Object.keys(recap)).toEqual(['localhost']);
  });
});

describe('--start-at-task', () => {
  const tasks = [
    BAD,
    { block: [{ fail: null }, { name: 'Start here', debug: null }] },
    { name: 'Next', debug: null },
  ];
  const files = {
    'play.yaml': [
      { hosts: 'localhost', tasks: [BAD] },
      { hosts: 'localhost', tasks },
    ],
  };

  it('neither checks nor runs what comes before, in this play or an earlier one', async () => {
    expect(Object.keys((await playJson(files, ['--start-at-task', 'Start*'])).results)).toEqual([
      'Start here',
      'Next',
    ]);
  });

  it('is an error if it names no task', async () => {
    const { code, stderr } = await play(files, ['--start-at-task', 'Nothing']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('FT215')]);
  });
});

describe('listing', () => {
  it('shows the hosts, and the tasks and tags that are chosen', async () => {
    const files = {
      'roles/r/tasks/main.yml': [
        { name: 'Kept', debug: null, tags: 'b' },
        { name: 'Dropped', debug: null, tags: 'c' },
      ],
      'play.yaml': [{ hosts: 'all', order: 'reverse_sorted', roles: [{ role: 'r', tags: 'a' }] }],
    };
    const { stdout } = await play(files, [
      '-i',
      'x,y',
      '--skip-tags',
      'c',
      '--list-hosts',
      '--list-tasks',
      '--list-tags',
    ]);
    expect(stdout).toContain(
      'hosts (2):\n      y\n      x\n    tasks:\n      r : Kept\tTAGS: [a, b]\n      TASK TAGS: [a, b]\n',
    );
  });
});
