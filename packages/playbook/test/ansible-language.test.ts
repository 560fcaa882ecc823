import { expect, it } from 'vitest';
import { describeWithAnsible, expectSameAsAnsible } from './support/ansible.js';

const hosts =
  '[web]\na\nb ansible_host=127.0.0.2 ansible_ssh_user=me ansible_port=2\n[db]\nc ansible_ssh_host=127.0.0.3\n[all:vars]\nansible_connection=local\n';
const same = (files, args = []) => expectSameAsAnsible({ hosts, ...files }, ['-i', 'hosts', ...args]);
const play = (tasks, pattern = 'a') => `- hosts: ${pattern}\n  gather_facts: no\n  tasks:${tasks}\n`;

describeWithAnsible('the language, compared with Ansible', () => {
  it('ranks variables in the same order', async () => {
    // Each source sets its own variable and those of all stronger sources, so every pair of ranks is tried.
    const ranks =
      'defaults inventory group host facts play file role block task included set parameter include extra'.split(
        ' ',
      );
    const from = (rank) =>
      Object.fromEntries(ranks.slice(ranks.indexOf(rank)).map((name) => [`v_${name}`, rank]));
    const msg = ranks.map((name) => `{{ v_${name} | default('-') }}`).join(' ');
    const { stdout } = await expectSameAsAnsible(
      {
        'hosts.yml': { all: { hosts: { a: { ansible_connection: 'local' } }, vars: from('inventory') } },
        'group_vars/all.yml': from('group'),
        'host_vars/a/main.yml': from('host'),
        'vars/file.yml': from('file'),
        'included.yml': from('included'),
        'extra.json': from('extra'),
        'roles/r/defaults/main.yml': from('defaults'),
        'roles/r/vars/main.yml': from('role'),
        'roles/r/tasks/main.yml': [
          { include_vars: 'included.yml' },
          { set_fact: from('set') },
          { include_tasks: 'show.yml', vars: from('include') },
        ],
        'roles/r/tasks/show.yml': [{ block: [{ debug: { msg }, vars: from('task') }], vars: from('block') }],
        'play.yaml': [
          {
            hosts: 'all',
            gather_facts: false,
            vars: from('play'),
            vars_files: [['{{ inventory_hostname }}.yml', 'file.yml']],
            pre_tasks: [{ debug: { msg } }],
            roles: [{ role: 'r', ...from('parameter') }],
            post_tasks: [
              { debug: { msg } },
              { debug: { msg: '{{ hostvars.a.v_task }} {{ hostvars.a.v_set }}' } },
            ],
          },
        ],
      },
      ['-i', 'hosts.yml', '-e', '@extra.json'],
    );
    expect(stdout).toContain(ranks.join(' ').replace('facts', 'host'));
  });

  it('loops, retries and delegates in the same way', async () => {
    await same({
      'play.yaml': play(
        `
    - debug: msg="{{ fruit.key }} {{ at }} {{ ansible_loop.revindex }} {{ ansible_loop.nextitem.key | default('-') }}"
      with_dict: { apple: 1, pear: 2, plum: 3 }
      loop_control: { loop_var: fruit, index_var: at, extended: yes, label: '{{ fruit.value }}', break_when: at == 1 }
    - set_fact: { sum: '{{ sum | default(0) + item }}', 'last_{{ inventory_hostname }}': '{{ item }}' }
      with_items: [[1, 2], 3]
    - debug: var={{ item }}
      loop: [sum, last_a, "hostvars['b'].last_b"]
    - { shell: 'echo x >> tries-{{ inventory_hostname }}; wc -l < tries-{{ inventory_hostname }}', register: r, until: r.stdout == '2', delay: 0 }
    - { fail: , retries: 1, delay: 0, register: gave_up, ignore_errors: yes }
    - { set_fact: { chosen: '{{ inventory_hostname }}' }, run_once: yes, register: once }
    - { set_fact: { 'told_{{ inventory_hostname }}': 1 }, delegate_to: c, delegate_facts: yes }
    - { command: 'echo {{ inventory_hostname }} $A$B', delegate_to: localhost, register: there, environment: [{ A: 1 }, { B: 2 }] }
    - { debug: { msg: '{{ ansible_host }}' }, delegate_to: c }
    - debug: msg="{{ ansible_ssh_host }} {{ ansible_user | default('-') }} {{ ansible_ssh_port | default('-') }} {{ environment }}"
    - { local_action: 'command echo {{ item }}', loop: [1], changed_when: false }
    - { action: { module: debug, msg: '{{ omit }}' } }
    - { debug: , args: "{{ {'msg': 'from a mapping'} }}" }
    - { debug: , module_defaults: { ansible.builtin.debug: { msg: by default } } }
    - { debug: { msg: '{{ item }}' }, loop: [hidden], no_log: yes }
    - { debug: { msg: quiet, verbosity: 1 } }
    - assert: { that: [sum == 6, hostvars.c.told_b == 1], success_msg: fine }
    - { assert: { that: sum == 7, fail_msg: wrong }, register: wrong, ignore_errors: yes }
    - debug: { msg: '{{ [r.attempts, gave_up.attempts, chosen, once.changed, there.stdout, wrong.msg, hostvars.localhost.inventory_hostname] }}' }`,
        'web',
      ),
    });
  });

  it('finds roles, files and playbooks in the same places', async () => {
    await same({
      'ansible.cfg':
        '[defaults]\nroles_path = shared ; ours\ngathering: explicit\nansible_managed = From {file} by {uid}, %Y\n',
      'play.yaml':
        "- import_playbook: deep/site.yml\n  vars: { given: by the import }\n  when: inventory_hostname == 'a'",
      'deep/group_vars/web.yml': 'near: the imported playbook',
      'deep/site.yml': `
- hosts: web
  roles: [{ role: app, port: 80 }]
  tasks:
    - include_role: { name: app, tasks_from: other, apply: { vars: { applied: yes }, ignore_errors: yes } }
    - include_vars: { dir: settings, name: all_settings, ignore_files: [skip.yml] }
    - debug: msg="{{ hostvars[inventory_hostname] | to_json | from_json | select('search', 'hostvars|role_names') }}"
    - debug: msg="{{ all_settings }} {{ given }} {{ near }} {{ playbook_dir }} {{ role_names }}"
    - { command: pwd, register: here }
    - debug: var=here.stdout
    - include_tasks: '{{ inventory_hostname }}.yml'`,
      'deep/settings/1.yml': 'one: "{{ given }}"\ntwo: 1',
      'deep/settings/skip.yml': 'one: skipped',
      'deep/settings/more/2.json': '{"two": 2}',
      'shared/base/tasks/main.yaml':
        '- debug: msg="{{ role_name }} for {{ port | default(0) }} {{ ansible_parent_role_names is defined }}"\n- meta: end_role\n- fail:',
      'shared/app/meta/main.yml': 'galaxy_info: { author: me }\ndependencies: [base]',
      'shared/app/meta/argument_specs.yml':
        'argument_specs: { main: { short_description: App, options: { port: { type: int, required: true } } } }',
      'shared/app/tasks/main.yml': '- import_tasks: sub/first.yml',
      'shared/app/tasks/other.yml': '- debug: var=applied\n- fail:',
      'shared/app/tasks/sub/first.yml': '- include_tasks: second.yml',
      'shared/app/tasks/sub/second.yml': `
- include_vars: '{{ item }}'
  with_first_found: [missing.yml, found.yml]
- debug: msg="{{ found }} {{ lookup('file', 'note') }} {{ ansible_search_path }} {{ lookup('template', 'head.j2') }}"
  changed_when: yes
  notify: 'app : restart'`,
      'shared/app/vars/found.yml': 'found: in {{ role_path }}',
      'shared/app/templates/head.j2': '# {{ ansible_managed }}',
      'shared/app/files/note': 'a note',
      'shared/app/handlers/main.yml': '- name: restart\n  include_tasks: restart.yml',
      'shared/app/handlers/restart.yml': '- debug: msg=restarted',
    });
  });

  it('adds hosts and groups, and tells a rescue what failed', async () => {
    await same({
      'group_vars/made.yml': 'of_group: made',
      'play.yaml':
        play(
          `
    - add_host: { name: '{{ item }}', groups: made, n: 1, ansible_connection: local }
      loop: [new, c, new]
    - group_by: key="kind {{ inventory_hostname }}" parents=kinds
    - block:
        - { name: Break, fail: msg=broken }
      rescue:
        - debug: msg="{{ ansible_failed_task.name }} {{ ansible_failed_result.msg }}"
    - { fail: , when: inventory_hostname == 'b' }
    - meta: clear_host_errors`,
          'web',
        ) +
        play(
          "\n    - debug: msg=\"{{ group_names }} {{ n | default('-') }} {{ of_group | default('-') }}\"",
          'made:kinds',
        ),
    });
  });

  it('gathers facts unless told not to, and chooses files by them', async () => {
    await same({
      'vars/Linux.yml': 'kernel: penguin',
      'vars/Darwin.yml': 'kernel: apple',
      'play.yaml': `
- hosts: a
  gather_subset: ['!all', '!min', platform]
  vars_files: ['{{ ansible_facts.system }}.yml']
  tasks:
    - debug: msg="{{ kernel }} {{ ansible_system }} {{ hostvars.a.ansible_facts.system }}"
    - meta: clear_facts
- hosts: a
  gather_facts: no
  tasks:
    - debug: msg="{{ ansible_system is defined }}"`,
    });
  });
});
