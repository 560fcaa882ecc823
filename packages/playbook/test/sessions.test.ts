import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { ansible, describeWithAnsible, withAnsible } from './support/ansible.js';
import { eventually, play, playJson, processesWith, useSshd } from './support/play.js';

/** Talks as sudo does, and reads a file at each start as PAM would. */
const SUDO = `#!/bin/sh
while getopts HnSp:u: flag; do case $flag in p) prompt=$OPTARG ;; S) asks=1 ;; esac; done
shift $((OPTIND - 1))
if [ "$asks" ]; then
  if [ -t 0 ]; then stty -echo; fi
  printf %s "$prompt" >&2
  read -r given && [ "$given" = sesame-1 ] || exit 1
  if [ -t 0 ]; then stty echo; echo; fi
fi
[ ! -e ~/pam ] || . ~/pam
exec "$@"
`;
const BECOME = { become: true, become_user: 'app' };

describeWithAnsible(
  'sessions over SSH',
  () => {
    const sshd = useSshd();
    const clearHome = () => {
      for (const name of ['.bashrc', 'more', 'pam']) rmSync(join(sshd.home, name), { force: true });
    };
    afterEach(clearHome);

    function project(tasks) {
      const vars = { ansible_become_exe: '{{ playbook_dir }}/sudo', ansible_become_password: 'sesame-1' };
      const root = createProject({
        'play.yaml': [{ hosts: 'all', gather_facts: false, vars, tasks }],
        'die.sh': '#!/bin/sh\ntest -t 0 && echo "terminal $A" >&2\nkill $$\n',
        sudo: SUDO,
      });
      chmodSync(join(root, 'sudo'), 0o755);
      return root;
    }

    /** Runs the tasks with both programs in turn, expects the same results, and gives them. */
    async function expectSameResults(tasks) {
      const keys = ['rc', 'stdout', 'stderr', 'unreachable'];
      const fields = keys.map((key) => `r.${key} | default(none)`);
      const steps = tasks.flatMap((task) => [
        { ...task, register: 'r', ignore_errors: true, ignore_unreachable: true },
        { debug: { msg: `{{ [${fields}] | to_json }}` } },
      ]);
      const args = ['-i', 'web,', ...sshd.args];
      const resultsOf = ({ stdout }) =>
        [...stdout.matchAll(/^ +"msg": (".*")$/gm)].map(([, text]) => JSON.parse(JSON.parse(text)));
      const before = sshd.logins();
      const ours = resultsOf(await play(project(steps), args));
      expect(sshd.logins() - before).toBe(1);
      clearHome();
      const sharing = {
        ANSIBLE_SSH_ARGS: '-o ControlMaster=auto -o ControlPersist=5s',
        ANSIBLE_SSH_CONTROL_PATH_DIR: createProject(),
      };
      expect(ours).toEqual(resultsOf(await ansible(project(steps), args, sharing)));
      return ours;
    }

    it('give raw and script a terminal as Ansible does, also under become and after a signal', async () => {
      const raw = 'test -t 1 && echo terminal; echo err >&2; exit 2';
      const python = { args: { executable: '/usr/bin/python3' } };
      const results = await expectSameResults([
        { raw },
        { raw, ...BECOME },
        { raw, vars: { ansible_ssh_use_tty: false } },
        { raw: `${raw} # {{ ansible_become_password }}` },
        { raw: 'stty -a' },
        { raw: 'kill $$' },
        { script: 'die.sh', environment: { A: 'a b' } },
        { raw: 'print(1)', ...python },
        { raw: 'print(2) # {{ ansible_become_password }}', ...python },
        { shell: 'print(3) # {{ ansible_become_password }}', ...python },
        { raw: 'echo $0', ...BECOME, vars: { ansible_shell_executable: '/bin/bash' } },
        { raw: 'echo (' },
      ]);
      expect([results[0][1], results[5][3], results[6][0]]).toEqual(['terminal\r\nerr\r\n', true, 143]);
    });

    it.runIf(userInfo().shell.endsWith('/bash'))(
      'follow what the login shell and sudo set up, as in Ansible',
      async () => {
        // Each tells what it was given, and then changes that for the next.
        const look = (change, more) => ({ shell: `echo $A $B $(umask) $(ulimit -Sn); ${change}`, ...more });
        const results = await expectSameResults([
          look(`echo '. ~/more' > ~/.bashrc; echo 'export A=1; umask 077; ulimit -Sn 500' > ~/more`),
          look(`echo 'export A=1; umask 077' > ~/more`),
          look(`echo 'export B=2' > ~/pam`, BECOME),
          look(': > ~/more', BECOME),
          look(''),
        ]);
        expect([results[1][1], results[3][1]]).toEqual([
          '1 0077 500',
          expect.stringMatching(/^1 2 0077 (?!500$)/),
        ]);
      },
    );

    it('stay as long as nothing changes, whatever a login script prints, and keep a secret job when it does', async () => {
      writeFileSync(join(sshd.home, '.bashrc'), 'echo $$; export A=1\n');
      const copy = (name) => ({ name, copy: { content: name, dest: '~/copied' } });
      const tasks = [
        copy('First'),
        { command: 'echo hidden', async: 60, poll: 0, no_log: true, register: 'job' },
        copy('Second'),
        { lineinfile: { path: '~/.bashrc', line: 'export A=2' } },
        copy('Third'),
        { name: 'Job', async_status: { jid: '{{ job.ansible_job_id }}' } },
      ];
      const args = ['-i', 'web,', '-e', 'ansible_python_interpreter=/usr/bin/python3', ...sshd.args];
      const { results, code } = await playJson(project(tasks), args, withAnsible);
      const [first, second, third] = ['First', 'Second', 'Third'].map((name) =>
        join(results[name].src, '..'),
      );
      expect([second === first, third !== first || !userInfo().shell.endsWith('/bash')]).toEqual([
        true,
        true,
      ]);
      expect([code, results.Job]).toEqual([0, expect.objectContaining({ censored: expect.any(String) })]);
    });

    it.each([
      [{ ANSIBLE_SSH_ARGS: '-C' }, 3],
      [{ ANSIBLE_SSH_ARGS: '-o ControlPersist=60s' }, 3],
      [{ ANSIBLE_SSH_EXTRA_ARGS: '-o ControlPath=none' }, 3],
      [{ ANSIBLE_SSH_ARGS: '-o ControlMaster=auto -o ControlPersist=60s' }, 1],
    ])('log in for each task where Ansible would: %j', async (settings, logins) => {
      const tasks = [
        { command: 'true' },
        { command: 'true', depends_on: [], ...BECOME },
        { raw: 'true', depends_on: [] },
      ];
      const before = sshd.logins();
      const { code } = await play(project(tasks), ['-i', 'web,', ...sshd.args], settings);
      expect([code, sshd.logins() - before]).toEqual([0, logins]);
    });

    it('log in anew after a wait that outlasts ControlPersist', async () => {
      const tasks = [
        { command: 'true' },
        { command: 'sleep 1', delegate_to: 'localhost' },
        { command: 'true' },
      ];
      const before = sshd.logins();
      const settings = { ANSIBLE_SSH_ARGS: '-o ControlMaster=auto -o ControlPersist=1s' };
      const { code } = await play(project(tasks), ['-i', 'web,', ...sshd.args], settings);
      expect([code, sshd.logins() - before]).toEqual([0, 2]);
    });

    it('end with their command at a timeout, and at a wrong password', async () => {
      const sleep = `sleep 300.${randomInt(1e8, 1e9)}`;
      const tasks = [
        { name: 'Slow', raw: sleep, timeout: 1, ignore_errors: true },
        { name: 'Wrong', raw: 'true', ...BECOME, vars: { ansible_become_password: 'mistaken' } },
      ];
      const { results } = await playJson(project(tasks), ['-i', 'web,', ...sshd.args]);
      expect([results.Slow.msg, results.Wrong.msg]).toEqual([
        expect.stringContaining('Timed out'),
        expect.stringContaining('Could not become app'),
      ]);
      await eventually(() => processesWith(sleep)).toEqual([]);
    });

    it('use a connection that the user has open, if no new login succeeds', async () => {
      const root = project([{ name: 'Say', raw: 'echo in' }]);
      const socket = join(root, 'socket');
      const master = spawn('ssh', ['-F', sshd.config, '-MNS', socket, 'web'], { stdio: 'ignore' });
      onTestFinished(() => void master.kill());
      await eventually(() => existsSync(socket)).toBe(true);
      const config = `ControlPath ${socket}\nPubkeyAuthentication no\n${readFileSync(sshd.config, 'utf8')}`;
      writeFileSync(join(root, 'config'), config);
      const { results } = await playJson(root, ['-i', 'web,', '--ssh-common-args', '-F config']);
      expect(results.Say.stdout).toBe('in\r\n');
    });
  },
  ['sshd', 'ssh', 'ps', '/usr/bin/python3'],
);
