import { it } from 'vitest';
import { describeWithAnsible, expectSameAsAnsible } from './support/ansible.js';

const INI = String.raw`
# comment
lone:2200 a=1 b="two words" c='[1, "x"]' d=true e=True f=1.10 g=007 h=a#b
; another
[web] # servers
web[01:03].example.com ansible_user=deploy
w-[a:c] ansible_host=192.0.2.1 ansible_port=2222 a="'5'"
[db]
db[0:4:2]
web02.example.com a={{b}}
[2001:db8::1]:22
[prod:children]
db
web
[empty]
[web:vars]
b = spaced out # kept
c={'k': None}
d="quoted"
e=1,2
[prod:vars]
b=prod
f=yes
[db:vars]
b=db
[all:vars]
f=all
g=-0x1F
`;

const YAML = `
all:
  hosts:
    lone:
  vars: { b: all, c: no }
  children:
    prod:
      vars: { b: prod }
      children:
        web:
          hosts:
            web[1:2]:
            web2: { a: 0755, ansible_port: 2222 }
            'odd:2200':
        db: { hosts: db1, vars: { b: db } }
extra:
  hosts: { web1: , lone: }
  vars: { b: extra, d: [1] }
`;

const show = (hosts, names) => ({
  hosts,
  gather_facts: false,
  tasks: [{ debug: { msg: names.map((name) => `{{ ${name} | default('-') | to_json }}`).join(' ') + ' .' } }],
});
const NAMES = [
  'inventory_hostname_short',
  'group_names',
  'ansible_host',
  'ansible_port',
  'ansible_user',
  ...'abcdefgh',
];

/** With one fork, the order of the hosts shows in the file. */
const order = {
  hosts: 'prod:lone',
  gather_facts: false,
  connection: 'local',
  tasks: [{ shell: 'echo {{ inventory_hostname }} >> out/order' }],
};

describeWithAnsible('inventories, compared with Ansible', () => {
  it.each([
    ['hosts', INI],
    ['hosts.yml', YAML],
  ])('reads the same hosts, groups and variables from %s', async (name, inventory) => {
    const plays = [
      show('all', NAMES),
      show('localhost', ['groups', 'group_names', 'b', 'f', 'ansible_connection']),
      show('lone', ['inventory_dir', 'inventory_file', 'ansible_connection']),
    ];
    if (inventory === YAML) plays.push(order);
    await expectSameAsAnsible({ [name]: inventory, 'play.yaml': plays, 'out/.keep': '' }, [
      '-i',
      name,
      '-f',
      '1',
    ]);
  });

  it('matches the same hosts for each pattern', async () => {
    const patterns = [
      'ungrouped',
      'web:db',
      'prod:!db',
      'web:&db',
      '&db:web',
      'web*',
      'w-?',
      'w-[!a]',
      'db[0]',
      'db[-1]',
      'prod[1:2]',
      'all[0]',
      '~(db|w-)[2b]',
      '~eb',
      'empty',
      'nobody',
      '127.0.0.1',
      '2001:db8::1',
      'all:!db0:db0',
      ['lone', 'db:!db2'],
      '{{ target }}',
    ];
    const plays = patterns.map((hosts) => ({ hosts, gather_facts: false, tasks: [{ debug: null }] }));
    await expectSameAsAnsible({ hosts: INI, 'play.yaml': plays }, ['-i', 'hosts', '-e', 'target=db4']);
  });

  it('limits to the same hosts with patterns and a file', async () => {
    const files = {
      hosts: INI,
      retry: 'w-a\nlocalhost\n',
      'play.yaml': [show('all', ['a']), show('localhost', ['a'])],
    };
    await expectSameAsAnsible(files, ['-i', 'hosts', '-l', 'db,!db2,lone,@retry']);
  });

  it('gives variables the same precedence', async () => {
    // Each level sets its own variable and all that follow, so each variable shows which of two levels wins.
    const levels = Array.from({ length: 14 }, (_, level) =>
      Object.fromEntries(
        Array.from({ length: 14 - level }, (__, at) => [`v${level + at}`, `level ${level}`]),
      ),
    );
    const names = Object.keys(levels[0]);
    const files = {
      'inventory/hosts.json': {
        all: { vars: levels[0] },
        z_parent: {
          vars: levels[1],
          children: {
            b: { vars: levels[3], hosts: { h: levels[8] } },
            a: { vars: levels[2], hosts: { h: null } },
          },
        },
      },
      'inventory/group_vars/all': levels[4],
      'group_vars/all.yml': levels[5],
      'inventory/group_vars/b/main.yaml': levels[6],
      'group_vars/z_parent.json': levels[7],
      'inventory/host_vars/h.yml': levels[9],
      'host_vars/h/a.yml': levels[10],
      'extra.yml': levels[13],
      'play.yaml': [
        {
          hosts: 'h',
          gather_facts: false,
          tasks: ['v12', 'v13'].map((register) => ({ debug: { msg: 'registered' }, register })),
        },
        { ...show('h', [...names, 'text', 'spaced', 'typed']), vars: levels[11] },
      ],
    };
    const extra = ['@extra.yml', 'text=1 spaced="a b" typed=no', '{"typed": [1, no]}'].flatMap((flag) => [
      '-e',
      flag,
    ]);
    await expectSameAsAnsible(files, ['-i', 'inventory/hosts.json', ...extra]);
  });

  it('agrees on the hosts of a play after add_host and refresh_inventory, and keeps dates through variables', async () => {
    const playbook = `
- hosts: web
  gather_facts: no
  vars: { days: [2024-02-29] }
  tasks:
    - { add_host: { name: added, groups: later } }
    - { group_by: { key: joined } }
    - { debug: { msg: '{{ ansible_play_hosts }} {{ ansible_play_hosts_all }} {{ ansible_play_batch }}' } }
    - { set_fact: { kept: '{{ [item] }}' }, loop: '{{ days }}' }
    - { debug: { msg: '{{ kept | to_yaml }} {{ kept[0].month }}' } }
    - shell: printf '[web]\\na colour=red\\nc\\n[web:vars]\\nansible_connection=local\\n' > {{ inventory_file }}
      run_once: yes
    - meta: refresh_inventory
    - { debug: { msg: '{{ colour }} {{ groups.web }} {{ groups.later }} {{ ansible_play_hosts }} {{ group_names }}' } }
- { hosts: web, gather_facts: no, tasks: [debug: ] }
`;
    const hosts = '[web]\na\nb\n[web:vars]\nansible_connection=local';
    await expectSameAsAnsible({ hosts, 'play.yaml': playbook }, ['-i', 'hosts']);
  });
});
