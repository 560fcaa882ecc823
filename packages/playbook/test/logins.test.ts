import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject } from '../../../test/support/project.js';
import { eventually, play, playJson, useSshd } from './support/play.js';
import { makeKey } from './support/sshd.js';

const PASSWORD = `0 it's "$ecret" \\ pässword`;
const HELLO = [{ name: 'Hello', command: 'echo hello' }];

/** An SSH server that takes one password, so that no real account needs one. `offered` lists all that it was sent. */
async function passwordServer(method = 'password', password = PASSWORD) {
  const folder = createProject();
  const key = makeKey(join(folder, 'key'));
  const offered = [];
  const server = new ssh2.Server({ hostKeys: [readFileSync(key)] }, (client) => {
    client.on('error', () => {});
    client.on('authentication', (attempt) => {
      const judge = (answer) => (
        offered.push(answer),
        answer === password ? attempt.accept() : attempt.reject([method])
      );
      if (attempt.method !== method) attempt.reject([method]);
      else if (method === 'password') judge(attempt.password);
      else attempt.prompt([{ prompt: 'Password: ', echo: false }], ([answer]) => judge(answer));
    });
    client.on('session', (accept) =>
      accept().on('exec', (acceptExec, _, { command }) => {
        const stream = acceptExec();
        const shell = spawn('/bin/sh', ['-c', command]);
        stream.pipe(shell.stdin);
        shell.stdout.pipe(stream, { end: false });
        shell.on('close', (code) => (stream.exit(code ?? 1), stream.end()));
      }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const known = `[127.0.0.1]:${port} ${readFileSync(`${key}.pub`, 'utf8')}`;
  return { port, offered, known };
}

const ISOLATED = ['--ssh-common-args', '-F none -o UserKnownHostsFile=known -o PubkeyAuthentication=no'];

describeWith(['ssh', 'ps'], 'logging in with a password', () => {
  it.each(['password', 'keyboard-interactive'])(
    'works by %s, and the password shows nowhere',
    async (method) => {
      const { port, offered, known } = await passwordServer(method);
      const temp = createProject();
      const tasks = [
        // Every process with its environment, and every temporary file.
        { name: 'Processes', command: `ps axeww | grep -c '[$]ecret"'; grep -rl ecret ${temp} | wc -l` },
        {
          name: 'Leak',
          command: `printf %s '${PASSWORD.replace("'", "'\\''")}'; exit 1`,
          depends_on: 'Processes',
        },
      ];
      const files = {
        known,
        'play.yaml': {
          hosts: [{ address: '127.0.0.1', port, username: 'deploy', password: PASSWORD }],
          tasks,
        },
      };
      const { results, read } = await playJson(files, [...ISOLATED, '--trace', 'trace.json'], {
        TMPDIR: temp,
      });
      expect(offered).toEqual([PASSWORD]);
      expect(results.Processes.stdout.split(/\s+/)).toEqual(['0', '0']);
      expect(results.Leak.stdout).toBe('********');
      expect(read('trace.json')).not.toContain('pässword');
      expect(readdirSync(temp)).toEqual([]);
    },
  );

  it('hides a password from the inventory wherever a template takes it', async () => {
    const { port, known } = await passwordServer();
    const files = {
      known,
      hosts: `web ansible_host=127.0.0.1 ansible_port=${port} ansible_password="{{ lookup('env', 'LOGIN') }}"`,
      'play.yaml': `
- hosts: all
  tasks:
    - name: With {{ ansible_password }}
      shell: echo {{ item | quote }}; exit 1
      loop: ['{{ ansible_password }}', ['{{ ansible_password }}']]
      ignore_errors: yes
    - debug: { msg: '{{ ansible_password | to_json }} {{ [ansible_password] }}' }
    - debug: { msg: '{{ {ansible_password: 1} }}' }`,
    };
    for (const format of ['-v', '--json']) {
      const { code, stdout, stderr, read } = await play(
        files,
        ['-i', 'hosts', format, '--trace', 'trace.json', ...ISOLATED],
        { LOGIN: PASSWORD },
      );
      expect(code).toBe(0);
      expect(stdout + stderr + read('trace.json')).not.toContain('ecret');
    }
  });

  it('takes a password given with -e out of its own arguments', async () => {
    const files = {
      'play.yaml': {
        hosts: ['localhost'],
        tasks: [{ name: 'Look', command: "ps axww | grep -c 'only[-]in-a-flag'" }],
      },
    };
    const { results } = await playJson(files, ['-e', 'ansible_password=only-in-a-flag']);
    expect(results.Look.stdout).toBe('0');
  });

  it('tries a wrong password once, and keeps its spelling', async () => {
    const { port, offered, known } = await passwordServer();
    const playbook = `hosts: [{ address: 127.0.0.1, port: ${port}, password: 0777 }]\ntasks: ${JSON.stringify(HELLO)}`;
    const { code, stdout } = await play({ known, 'play.yaml': playbook }, ISOLATED);
    expect([code, offered]).toEqual([4, ['0777']]);
    expect(stdout).toContain('Permission denied');
  });

  it('sends no password to a host whose key is unknown', async () => {
    const { port, offered } = await passwordServer();
    const { code, stdout } = await play(
      { known: '', 'play.yaml': { hosts: [{ address: '127.0.0.1', port, password: 'yes' }], tasks: HELLO } },
      ISOLATED,
    );
    expect([code, offered]).toEqual([4, []]);
    expect(stdout).toContain('Host key verification failed');
  });

  it("does not give a host's password to a jump host", async () => {
    const jump = await passwordServer();
    const root = createProject({
      known: jump.known,
      config: 'UserKnownHostsFile known\nPubkeyAuthentication no\n',
      'play.yaml': {
        hosts: [{ address: '127.0.0.1', port: jump.port, username: 'inner', password: PASSWORD }],
        tasks: HELLO,
      },
    });
    const { code } = await play(root, ['--ssh-common-args', `-F config -J outer@127.0.0.1:${jump.port}`]);
    expect(code).toBe(4);
    expect(new Set(jump.offered)).toEqual(new Set(['']));
  });
});

describeWith(['sshd', 'ssh', 'ssh-agent'], 'logging in with a key', () => {
  const sshd = useSshd();
  const host = () => ({ address: '127.0.0.1', port: sshd.port, username: userInfo().username });
  const args = () => [
    '--ssh-common-args',
    `-F none -o UserKnownHostsFile=${sshd.knownHosts} -o IdentityFile=none`,
  ];

  it("finds key_file from the playbook's folder", async () => {
    const root = createProject({
      'my keys/id': readFileSync(sshd.key),
      'play.yaml': { hosts: [{ ...host(), key_file: 'my keys/id' }], tasks: HELLO },
    });
    chmodSync(join(root, 'my keys/id'), 0o600);
    expect((await playJson(root, args(), { SSH_AUTH_SOCK: '' })).results.Hello.stdout).toBe('hello');
  });

  it('uses the agent, and is refused without it', async () => {
    const root = createProject({ 'play.yaml': { hosts: [host()], tasks: HELLO } });
    const env = { SSH_AUTH_SOCK: join(root, 'agent') };
    expect((await play(root, args(), env)).code).toBe(4);
    const agent = spawn('ssh-agent', ['-D', '-a', env.SSH_AUTH_SOCK], { stdio: 'ignore' });
    onTestFinished(() => void agent.kill());
    await eventually(() => existsSync(env.SSH_AUTH_SOCK)).toBe(true);
    execFileSync('ssh-add', ['-q', sshd.key], { env: { ...process.env, ...env } });
    expect((await play(root, args(), env)).code).toBe(0);
  });

  it('needs no sudo to become the user who logged in', async () => {
    const { username } = host();
    const tasks = [{ name: 'Who', shell: 'echo "${SUDO_USER-no sudo}"', become: true }];
    const files = { 'play.yaml': [{ hosts: 'all', vars: { ansible_become_user: username }, tasks }] };
    expect((await playJson(files, ['-i', 'web,', '-u', username, ...sshd.args])).results.Who.stdout).toBe(
      'no sudo',
    );
  });

  it('goes through a jump host', async () => {
    const { results } = await playJson({ 'play.yaml': { hosts: ['inner'], tasks: HELLO } }, [
      '--ssh-common-args',
      `-F ${sshd.config} -J jump`,
    ]);
    expect(results.Hello.stdout).toBe('hello');
  });
});

describeWith(['sh'], 'become', () => {
  // A stand-in that talks as sudo does, because a test cannot count on a right to the real one.
  const SUDO = `#!/bin/sh
while getopts HnSp:u: flag; do case $flag in p) prompt=$OPTARG ;; u) export BECAME=$OPTARG ;; esac; done
shift $((OPTIND - 1))
while [ "$WANTED" ] && [ "$given" != "$WANTED" ]; do
  [ "$prompt" ] || { echo 'sudo: a password is required' >&2; exit 1; }
  printf %s "$prompt" >&2
  IFS= read -r given || { echo 'sudo: 1 incorrect password attempt' >&2; exit 1; }
done
exec "$@"
`;
  const playWithSudo = (files, wanted) => {
    const root = createProject({ 'bin/sudo': SUDO, ...files });
    for (const name of readdirSync(join(root, 'bin'))) chmodSync(join(root, 'bin', name), 0o755);
    return playJson(root, [], { PATH: join(root, 'bin') + delimiter + process.env.PATH, WANTED: wanted });
  };
  const become = (variables, wanted) => {
    const tasks = [
      { name: 'Up', shell: 'echo $BECAME' },
      { name: 'Down', shell: 'echo $BECAME', become: false },
    ];
    const vars = { ansible_become_user: 'app', ...variables };
    return playWithSudo({ 'play.yaml': [{ hosts: 'localhost', become: true, vars, tasks }] }, wanted);
  };

  it('applies to the tasks of a play, unless they say otherwise', async () => {
    const { results } = await become({}, '');
    expect([results.Up.stdout, results.Down.stdout]).toEqual(['app', '']);
  });

  it('answers with the password when asked, and only then', async () => {
    for (const wanted of [PASSWORD, '']) {
      const { results } = await become({ ansible_become_password: PASSWORD }, wanted);
      expect(results.Up).toMatchObject({ stdout: 'app', stderr: '' });
    }
  });

  it('goes through su, with its password, and through doas', async () => {
    const standIns = {
      'bin/su': `#!/bin/sh
printf 'Passwort: ' >&2
IFS= read -r given && [ "$given" = "$WANTED" ] || { echo 'su: Authentication failure' >&2; exit 1; }
BECAME="su $1" exec /bin/sh "$2" "$3"`,
      'bin/doas': '#!/bin/sh\nexport BECAME="doas $1 $3"; shift 3; exec "$@"',
    };
    const task = (name, become_method, vars) => ({ name, shell: 'echo $BECAME', become_method, vars });
    const tasks = [
      task('Su', 'su', { ansible_su_pass: PASSWORD, ansible_sudo_user: 'other' }),
      task('Unasked', 'su', {}),
      task('Doas', 'community.general.doas', {}),
    ];
    const vars = { ansible_become_user: 'app' };
    const plays = [{ hosts: 'localhost', become: true, ignore_errors: true, vars, tasks }];
    const { results } = await playWithSudo({ ...standIns, 'play.yaml': plays }, PASSWORD);
    expect([results.Su.stdout, results.Doas.stdout]).toEqual(['su app', 'doas -n app']);
    expect(results.Unasked.msg).toContain('Authentication failure');
  });

  it('hides a password that a task has fetched', async () => {
    const tasks = [
      { command: 'cat secret', register: 'fetched' },
      { name: 'Use', command: 'cat secret', become: true },
    ];
    const vars = { ansible_become_user: 'app', ansible_become_password: '{{ fetched.stdout }}' };
    const { results } = await playWithSudo(
      { secret: PASSWORD, 'play.yaml': [{ hosts: 'localhost', vars, tasks }] },
      PASSWORD,
    );
    expect(results.Use.stdout).toBe('********');
  });

  it.each([
    [{}, 'a password is required'],
    [{ ansible_become_password: 'mistaken' }, 'incorrect password'],
  ])('fails the task when sudo refuses (%j)', async (variables, reason) => {
    const { code, results } = await become(variables, PASSWORD);
    expect(code).toBe(2);
    expect(results.Up.msg).toContain(reason);
  });
});
