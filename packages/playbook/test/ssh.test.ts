import { createHash, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject } from '../../../test/support/project.js';
import { Logins } from '../src/connection/logins.js';
import { Session } from '../src/connection/session.js';
import { eventually, play, playJson, processesWith, recapOf, startPlay, useSshd } from './support/play.js';

/** A `sleep` whose length no other process has, so that it can be looked for. */
const uniqueSleep = () => `sleep 300.${randomInt(1e8, 1e9)}`;
const graph = (tasks, hosts = ['web']) => ({ 'play.yaml': { hosts, tasks } });

/** A loopback port whose connections go to `onSocket`. `cut` drops them all. */
async function listen(onSocket) {
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket.on('error', () => {}));
    onSocket(socket);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => (cut(), void server.close()));
  return { port: server.address().port, cut, count: () => sockets.length };
}

function forward(socket, port) {
  const upstream = connect(port, '127.0.0.1').on('error', () => {});
  socket
    .on('close', () => upstream.destroy())
    .pipe(upstream)
    .pipe(socket);
}

describeWith(['sshd', 'ssh', 'ps'], 'commands over SSH', () => {
  const sshd = useSshd();

  it('runs 30 tasks at once on one host, over one login', async () => {
    const meeting = createProject();
    // No task can end until all have started.
    const tasks = Array.from({ length: 30 }, (_, index) => ({
      name: `Task ${index}`,
      command: `cd ${meeting}; touch ${index}; until [ $(ls | wc -l) -eq 30 ]; do sleep 0.2; done; yes ${index} | head -n 20000`,
      timeout: 100,
    }));
    const before = sshd.logins();
    const { code, results } = await playJson(graph(tasks), sshd.args);
    expect(code).toBe(0);
    tasks.forEach(({ name }, index) =>
      expect(results[name].stdout === `${index}\n`.repeat(20000).trim()).toBe(true),
    );
    expect(sshd.logins() - before).toBe(1);
    expect(readdirSync(sshd.remoteTemp)).toEqual([]);
  });

  it('takes exit 255 for a failed command, not for an unreachable host', async () => {
    const { code, recap, stdout } = await play(graph([{ name: 'Exit', command: 'exit 255' }]), sshd.args);
    expect([code, recap]).toEqual([2, { web: 'failed=1' }]);
    expect(stdout).toContain('"rc": 255');
  });

  it('gives a command that reads its input an empty one, and keeps each task out of the next', async () => {
    const { results } = await playJson(
      graph([
        {
          name: 'Read',
          command: 'cat; read line; echo "[$line]"; cd /; export LEAK=1; printf unfinished >&2',
        },
        { name: 'Unbalanced', command: "echo 'open }", depends_on: 'Read', ignore_errors: true },
        { name: 'Next', command: 'echo "$PWD ${LEAK-clean} 中文 {{.Name}}"', depends_on: 'Unbalanced' },
      ]),
      sshd.args,
    );
    expect(results.Read).toMatchObject({ stdout: '[]', stderr: 'unfinished' });
    expect(results.Unbalanced.failed).toBe(true);
    expect(results.Next).toMatchObject({
      stdout: expect.stringMatching(/^\/.+ clean 中文 \{\{\.Name\}\}$/),
      stderr: '',
    });
  });

  it('carries binary output, and keeps it from steering the terminal', async () => {
    const bytes = Buffer.concat([
      Buffer.from('\x1b]0;title\x07\x9b'),
      ...Array.from({ length: 4000 }, (_, seed) => createHash('sha512').update(String(seed)).digest()),
      Buffer.from('\0end'),
    ]);
    const root = createProject({ bytes });
    const files = graph([{ name: 'Binary', command: `cat ${root}/bytes; cat ${root}/bytes >&2` }]);
    const { results } = await playJson(files, sshd.args);
    expect(results.Binary.stdout === bytes.toString() && results.Binary.stderr === bytes.toString()).toBe(
      true,
    );
    expect((await play(files, sshd.args)).stdout).not.toMatch(/(?![\t\n])\p{Cc}/u);
  });

  it('keeps 16 MiB of output whole, and past that lets the command finish but refuses to use the rest', async () => {
    const print = (size) => `head -c ${size} /dev/zero | tr '\\0' x && echo finished >&2`;
    const limit = 16 * 1024 * 1024;
    const tasks = [limit, limit + 1, limit * 3].flatMap((size) => [
      { shell: print(size), register: 'r' },
      { debug: { msg: '{{ r.stdout | length }}' }, ignore_errors: true },
      { debug: { msg: '{{ r.stderr }} with {{ r.rc }}' } },
    ]);
    const { stdout, recap } = await play({ 'play.yaml': [{ hosts: 'all', tasks }] }, [
      '-i',
      'web,',
      ...sshd.args,
    ]);
    expect(stdout).toContain(`"msg": ${limit}`);
    expect(stdout.match(/\[WARNING\]: stdout on web was truncated at 16 MiB/g)).toHaveLength(2);
    expect(stdout.match(/finished with 0/g)).toHaveLength(3);
    expect(recap).toEqual({ web: 'ok=9 changed=3 ignored=2' });
  });

  it('reports a dropped connection as unreachable, and the host ends its command', async () => {
    const relay = await listen((socket) => forward(socket, sshd.port));
    const sleep = uniqueSleep();
    const tasks = [
      { name: 'Long', command: sleep },
      { name: 'Also', command: sleep },
      { name: 'After', command: 'true', depends_on: 'Long' },
    ];
    const root = createProject(graph(tasks, [`web:${relay.port}`]));
    const running = startPlay(root, [
      '--ssh-common-args',
      `-F ${sshd.config} -o HostKeyAlias=[127.0.0.1]:${sshd.port}`,
    ]);
    await eventually(() => processesWith(sleep).filter((line) => line === sleep)).toHaveLength(2);
    relay.cut();
    expect(await running.exited).toBe(4);
    expect(running.stdout).toContain('Lost the connection');
    expect(recapOf(running.stdout)).toEqual({ web: 'unreachable=1' });
    await eventually(() => [...processesWith(sleep), ...readdirSync(sshd.remoteTemp)]).toEqual([]);
  });

  it.each([
    ['graph', (tasks) => ({ tasks })],
    ['Ansible', (tasks) => [{ hosts: 'all', tasks }]],
  ])('gives no fork to hosts that never answer, in the %s dialect', async (_, playbook) => {
    let isOver = false;
    const silent = await listen((socket) => isOver && socket.destroy());
    const done = join(createProject(), 'done');
    const root = createProject({
      'play.yaml': playbook([{ name: 'Mark', command: `touch ${done}` }]),
      hosts: `mute[1:30]:${silent.port}\nweb`,
    });
    const running = startPlay(root, ['-i', 'hosts', '-f', '1', '-T', '300', ...sshd.args]);
    await eventually(() => existsSync(done)).toBe(true);
    isOver = true;
    silent.cut();
    expect(await running.exited).toBe(4);
    const { web, ...mute } = recapOf(running.stdout);
    expect([web, Object.values(mute)]).toEqual(['ok=1 changed=1', Array(30).fill('unreachable=1')]);
  });

  it('keeps a host that is slow to answer in step with the others, in the Ansible dialect', async () => {
    const log = join(createProject(), 'log');
    const relay = await listen(async (socket) => {
      await vi.waitUntil(() => existsSync(log), { timeout: 60_000 });
      forward(socket, sshd.port);
    });
    const tasks = [1, 2].map((step) => ({ shell: `echo ${step} {{ inventory_hostname }} >> ${log}` }));
    const { code } = await play({ 'play.yaml': [{ hosts: 'all', tasks }] }, [
      ...['-i', `slow:${relay.port},web`, '-f', '1', '-T', '300'],
      ...['--ssh-common-args', `-F ${sshd.config} -o HostKeyAlias=[127.0.0.1]:${sshd.port}`],
    ]);
    expect([code, readFileSync(log, 'utf8')]).toEqual([0, '1 web\n1 slow\n2 slow\n2 web\n']);
  });

  it('survives a task that cleans the temporary folder, and never passes lost output off as none', async () => {
    const { results } = await playJson(
      graph([
        { name: 'Usual', command: `echo kept; sleep 0.3; rm -rf ${sshd.remoteTemp}/*` },
        {
          name: 'Thorough',
          command: `until [ -s ${sshd.remoteTemp}/.factotum.*/0.out ]; do echo lost; sleep 0.1; done; find ${sshd.remoteTemp} -mindepth 1 -delete`,
          depends_on: 'Usual',
          ignore_errors: true,
        },
        { name: 'Next', command: 'echo next', depends_on: 'Thorough' },
      ]),
      sshd.args,
    );
    expect([results.Usual.stdout, results.Next.stdout]).toEqual(['kept', 'next']);
    expect(results.Thorough.msg).toContain('exited with 0, but its output was lost');
  });

  it.each([
    ['SIGINT', 99],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('ends remote commands on %s, and leaves no process or file behind', async (signal, expectedCode) => {
    const sleep = uniqueSleep();
    const root = createProject(
      graph([
        { name: 'Family', command: `${sleep} & timeout 400 ${sleep} & wait` },
        { name: 'Stubborn', command: `trap '' TERM; ${sleep}; true` },
        { name: 'Later', command: `touch ${sshd.remoteTemp}/later`, depends_on: 'Family' },
      ]),
    );
    const running = startPlay(root, sshd.args);
    await eventually(() => processesWith(sleep).filter((line) => line === sleep)).toHaveLength(3);
    // To the whole group, as a terminal sends it.
    process.kill(-running.child.pid, signal);
    expect(await running.exited).toBe(expectedCode);
    const leftovers = () => [
      ...processesWith(sleep),
      ...processesWith(`-F ${sshd.config}`),
      ...readdirSync(sshd.remoteTemp),
    ];
    if (signal === 'SIGKILL') await eventually(leftovers).toEqual([]);
    expect(leftovers()).toEqual([]);
  });

  it.each([
    ['ProxyJump', () => 'ProxyJump=jump'],
    ['ProxyCommand', () => `ProxyCommand=ssh -F ${sshd.config} -W %h:%p -q jump`],
  ])('lets no silent host behind a %s hold the turn of another', async (_, proxy) => {
    const silent = await listen(() => {});
    // With this much patience, a turn that a silent host keeps is never given up.
    const logins = new Logins(600_000);
    const open = (port) => {
      const options = ['-F', sshd.config, '-o', proxy()];
      const ssh = { program: 'ssh', address: 'inner', port: String(port), connectTimeout: '600', options };
      const session = new Session({ ssh }, '.', logins, () => []);
      onTestFinished(() => session.close());
      return session;
    };
    const stuck = Array.from({ length: 9 }, () => open(silent.port));
    const { stdout } = await open(sshd.port).run({ invocation: { script: 'echo through' } });
    expect(stdout.bytes.toString()).toBe('through\n');
    expect(stuck.every((session) => session.isOpening)).toBe(true);
    await eventually(silent.count).toBe(9);
    silent.cut();
    const failure = await stuck[8].ready(AbortSignal.timeout(60_000)).catch(({ message }) => message);
    expect(failure).toMatch(/^Failed to connect(?![^]*(debug1|Authenticated))/);
  });

  it('stops at once when interrupted while connecting', async () => {
    let reached = false;
    const silent = await listen(() => (reached = true));
    const running = startPlay(
      createProject(graph([{ name: 'A', command: 'true' }], [`mute:${silent.port}`])),
      ['-T', '300', ...sshd.args],
    );
    await eventually(() => reached).toBe(true);
    running.child.kill('SIGINT');
    expect(await running.exited).toBe(99);
    expect(processesWith(`-F ${sshd.config}`)).toEqual([]);
  });

  it('ends a command at its timeout before going on, and spares its neighbours', async () => {
    const sleep = uniqueSleep();
    const { results, code } = await playJson(
      graph([
        { name: 'Slow', command: `${sleep} & ${sleep}`, timeout: 1, ignore_errors: true },
        { name: 'Neighbour', command: 'sleep 1.5; echo alive' },
        { name: 'Look', command: 'ps -eww -o args=', depends_on: 'Slow' },
      ]),
      sshd.args,
    );
    expect(code).toBe(0);
    expect(results.Slow.msg).toContain('Timed out after 1 second');
    expect(results.Neighbour.stdout).toBe('alive');
    expect(results.Look.stdout).toContain('ps -eww');
    expect(results.Look.stdout).not.toContain(sleep);
  });

  it('leaves a service that a task started running, without waiting for it or mixing its output in', async () => {
    const sleep = uniqueSleep();
    const { results } = await playJson(
      graph([
        { name: 'Start', command: `${sleep} & echo $!` },
        { name: 'Next', command: 'echo next', depends_on: 'Start' },
      ]),
      sshd.args,
    );
    onTestFinished(() => void process.kill(Number(results.Start.stdout)));
    expect(results.Next.stdout).toBe('next');
    expect(processesWith(sleep)).toEqual([sleep]);
    expect(processesWith(sshd.remoteTemp)).toEqual([]);
  });

  it('ignores what login scripts print, and leaves no control socket however long the paths are', async () => {
    const temp = join(createProject({ [`${'long-'.repeat(30)}/.keep`]: '' }), 'long-'.repeat(30));
    writeFileSync(join(sshd.home, '.bashrc'), 'echo welcome; echo warning >&2\n');
    const args = [
      '--ssh-common-args',
      `-F ${sshd.config} -o ControlMaster=auto -o ControlPersist=60 -o ControlPath=${sshd.home}/control`,
    ];
    const { results } = await playJson(
      graph([{ name: 'Say', command: 'echo hello' }], ['a'.repeat(200)]),
      args,
      { TMPDIR: temp },
    );
    expect(results.Say).toMatchObject({ stdout: 'hello', stderr: '' });
    expect([readdirSync(temp), readdirSync(sshd.home).includes('control')]).toEqual([['.keep'], false]);
  });

  it.each(['unknown', 'changed'])('refuses a host whose key is %s', async (kind) => {
    const known =
      kind === 'changed' ? `[127.0.0.1]:${sshd.port} ${readFileSync(`${sshd.key}.pub`, 'utf8')}` : '';
    const { code, stdout } = await play({ ...graph([{ name: 'A', command: 'true' }]), known }, [
      '--ssh-common-args',
      `-F ${sshd.config} -o UserKnownHostsFile=known`,
    ]);
    expect(code).toBe(4);
    expect(stdout).toContain('Host key verification failed');
  });
});
