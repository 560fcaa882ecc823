import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { FactCache } from '../src/variables/fact-cache.js';
import { ansible, describeWithAnsible, withSystemPython } from './support/ansible.js';
import { play } from './support/play.js';

const PLAYBOOK = `
- hosts: localhost
  gather_subset: ['!all', '!min', user]
  tasks:
    - debug: { msg: "found {{ kept | default('nothing') }} {{ ansible_facts.user_uid is number }}" }
    - set_fact: { kept: ['{{ by }}', 1.5], cacheable: true }
      when: by is defined
    - set_fact: { token: zqzq, cacheable: true }
      no_log: true
      when: secret is defined
    - meta: clear_facts
      when: clear is defined
`;

it('keeps the facts of hosts with odd names apart', () => {
  const cache = new FactCache({ folder: createProject(), prefix: '', seconds: 0 }, new Set(), false);
  const hosts = ['a/b', 'a%2Fb', 'a%252Fb', '../a'];
  for (const host of hosts) cache.write(host, { facts: new Map([['name', host]]), areGathered: false });
  expect(hosts.map((host) => cache.read(host).facts.get('name'))).toEqual(hosts);
});

describeWithAnsible('fact_caching = jsonfile', () => {
  const project = () =>
    createProject({
      'ansible.cfg':
        '[defaults]\nfact_caching = jsonfile\nfact_caching_connection = cache\ngathering = smart',
      'play.yaml': PLAYBOOK,
    });
  const ours = (root, ...args) => play(root, args, withSystemPython);
  const seen = ({ stdout }) => [stdout.includes('Gathering Facts'), /found (.*) True/.exec(stdout)?.[1]];

  it('shares its files with Ansible, until they expire or are cleared', async () => {
    const root = project();
    expect(seen(await ours(root, '-e', 'by=us'))).toEqual([true, 'nothing']);
    expect(seen(await ansible(root, ['-e', 'by=them']))).toEqual([false, "['us', 1.5]"]);
    expect(seen(await ours(root, '--check', '-e', 'by=check'))).toEqual([false, "['them', 1.5]"]);
    expect(seen(await ours(root))).toEqual([false, "['them', 1.5]"]);
    utimesSync(join(root, 'cache/s1_localhost'), 0, 0);
    expect(seen(await ours(root, '-e', 'clear=1'))).toEqual([true, 'nothing']);
    expect(readdirSync(join(root, 'cache'))).toEqual([]);
  });

  it('saves what a host says of its system, though that holds a password by chance', async () => {
    const root = project();
    const passwords = `ansible_become_password=${process.getuid()} ansible_password=${userInfo().shell}`;
    const { read } = await ours(root, '-e', passwords);
    expect(read('cache/s1_localhost')).toContain(userInfo().shell);
    expect(seen(await ours(root))).toEqual([false, 'nothing']);
  });

  it('saves no secret, and survives a damaged file', async () => {
    const root = project();
    const { stderr, read } = await ours(root, '-e', 'by=us secret=1');
    expect(stderr).toContain('are not cached');
    expect(read('cache/s1_localhost')).toMatch(/^(?!.*zqzq).*kept/);
    writeFileSync(join(root, 'cache/s1_localhost'), '{');
    const after = await ours(root);
    expect([seen(after), after.stderr]).toEqual([[true, 'nothing'], expect.stringContaining('is damaged')]);
  });
});
