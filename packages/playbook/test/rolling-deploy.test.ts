import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProject, repoRoot } from '../../../test/support/project.js';
import { ansible, describeWithAnsible, withSystemPython } from './support/ansible.js';
import { play, useSshd } from './support/play.js';
import { treeOf } from './support/tree.js';

/** The example, with an inventory of two hosts that are reached over SSH. */
function example() {
  const root = createProject({
    'ssh.ini': '[web]\nweb[1:2] app_root="{{ playbook_dir }}/hosts/{{ inventory_hostname }}"',
  });
  const filter = (path) => !/\/hosts$|\.tar\.gz$/.test(path);
  cpSync(join(repoRoot, 'examples/rolling-deploy'), root, { recursive: true, filter });
  renameSync(join(root, 'deploy.yaml'), join(root, 'play.yaml'));
  for (const version of readdirSync(join(root, 'releases')))
    execFileSync('tar', ['-czf', `app-${version}.tar.gz`, '-C', 'releases', version], { cwd: root });
  return root;
}

describeWithAnsible(
  'the rolling deploy',
  () => {
    const sshd = useSshd();

    it('leaves the same files, recap and exit code as Ansible: at first, again, dry, and with a bad release', async () => {
      const [ours, theirs] = [example(), example()];
      const quickly = {
        ANSIBLE_SSH_ARGS: '-o ControlMaster=auto -o ControlPersist=3s',
        ANSIBLE_SSH_CONTROL_PATH_DIR: createProject(),
      };
      const deploy = async (version, ...flags) => {
        const args = [
          '-i',
          'ssh.ini',
          '-e',
          `version=${version} app_health_retries=0`,
          ...sshd.args,
          ...flags,
        ];
        const runs = await Promise.all([play(ours, args, withSystemPython), ansible(theirs, args, quickly)]);
        const [ourOutcome, theirOutcome] = runs.map(({ code, recap, root }) => ({
          code,
          recap,
          files: treeOf(join(root, 'hosts'), root),
        }));
        expect(ourOutcome, runs.map(({ stdout, stderr }) => stdout + stderr).join('')).toEqual(theirOutcome);
        return ourOutcome;
      };

      const first = await deploy('1.0');
      expect([first.code, first.files['web2/running']]).toEqual([0, '644 Hello from web2 at 1.0\n']);

      const second = await deploy('1.0', '--limit', 'web2');
      expect([second.code, second.files]).toEqual([0, first.files]);
      expect(second.recap.web2).not.toContain('changed');

      const dry = await deploy('1.1', '--check', '--diff', '--limit', 'web1');
      expect([dry.code, dry.files]).toEqual([0, first.files]);
      expect(dry.recap.web1).toContain('changed');

      const bad = await deploy('1.2');
      expect([bad.code, Object.keys(bad.recap)]).toEqual([2, ['web1']]);
      expect(bad.files).toMatchObject(first.files);
      expect(Object.keys(bad.files).filter((path) => path.endsWith('1.2'))).toEqual(['web1/releases/1.2']);
    }, 300_000);
  },
  ['sshd', 'ssh', 'tar', '/usr/bin/python3'],
);
