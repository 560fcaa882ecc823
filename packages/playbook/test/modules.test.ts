import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../../test/support/programs.js';
import { createProject } from '../../../test/support/project.js';
import { describeWithAnsible, withAnsible } from './support/ansible.js';
import { eventually, play, playJson, processesWith, startPlay, useSshd } from './support/play.js';

const PYTHON = { ansible_python_interpreter: '/usr/bin/python3' };
const playbook = (tasks, more = {}) => ({
  'play.yaml': [{ hosts: 'localhost', gather_facts: false, vars: PYTHON, tasks, ...more }],
});
const pythonModule = (body) => `#!/usr/bin/python
import os, subprocess
from ansible.module_utils.basic import AnsibleModule
module = AnsibleModule(dict(text={}))
${body}
`;
const uniqueSleep = () => `sleep 300.${randomInt(1e8, 1e9)}`;

describe('without Ansible', () => {
  const withoutAnsible = () => {
    const bin = createProject();
    for (const name of ['mktemp', 'mkfifo', 'mkdir', 'rm', 'cat', 'tee', 'head', 'chmod', 'setsid', 'perl'])
      if (findProgram(name)) symlinkSync(findProgram(name), join(bin, name));
    return { PATH: bin };
  };

  it('runs scripts, and modules that are not Python', async () => {
    const files = {
      ...playbook([
        { name: 'Script', script: 'say.sh hello' },
        { name: 'Words', words: { text: "it's $here" } },
        { name: 'Json', json: { number: 1 } },
      ]),
      'say.sh': 'echo "$1"',
      'library/words': '#!/bin/sh\n. "$1"; echo noise; echo "{\\"got\\": \\"$text\\"}"',
      'library/json.sh': '#!/bin/sh\n# WANT_JSON\ncat "$1"',
    };
    const { results } = await playJson(files, [], withoutAnsible());
    expect([results.Script.stdout, results.Words.got, results.Json.number]).toEqual([
      'hello\n',
      "it's $here",
      1,
    ]);
  });

  it.each(['file', 'copy'])('says what to install for %s, before anything runs', async (name) => {
    const files = playbook([{ shell: 'echo > ran' }, { [name]: { dest: 'x' } }]);
    const { code, stderr, root } = await play(files, [], withoutAnsible());
    expect([code, existsSync(join(root, 'ran'))]).toEqual([4, false]);
    expect(stderr).toMatch(new RegExp(`"${name}" needs the modules of Ansible[^]*Install Ansible`));
  });
});

describeWithAnsible(
  "Ansible's modules",
  () => {
    const sshd = useSshd();
    const overSsh = (tasks, files = {}, more = {}) =>
      playJson(
        { ...playbook(tasks, { hosts: 'all', ...more }), ...files },
        ['-i', 'web,', ...sshd.args],
        withAnsible,
      );
    const collection = (files) =>
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          `collections/ansible_collections/my/tools/${name}`,
          content,
        ]),
      );
    const MY_TOOLS = collection({
      'meta/runtime.yml': {
        plugin_routing: {
          modules: {
            old: { redirect: 'my.tools.greet' },
            gone: { tombstone: { warning_text: 'Use greet.' } },
          },
          module_utils: { moved: { redirect: 'my.tools.words.hello' } },
        },
      },
      'plugins/module_utils/words/hello.py': 'WORD = "hello"',
      'plugins/modules/greet.py': pythonModule(
        'from ..module_utils.moved import (\n  WORD,\n)\nmodule.exit_json(got=WORD)',
      ),
      'plugins/action/clever.py': '',
    });

    it('are found in collections, behind redirects, and in a library with its own module_utils', async () => {
      const { results } = await overSsh(
        [
          { name: 'Moved out of the core', ini_file: { path: '~/a.ini', option: 'a', value: 'b' } },
          { name: 'Redirected', 'my.tools.old': {} },
          { name: 'Short', greet: {}, collections: ['my.tools'] },
          { name: 'Overridden', ping: {} },
          { name: 'Built in', 'ansible.builtin.ping': {} },
        ],
        {
          ...MY_TOOLS,
          'library/ping.py': pythonModule(
            'from ansible.module_utils import mine\nmodule.exit_json(ping=mine.ANSWER)',
          ),
          'module_utils/mine.py': 'ANSWER = "mine"',
        },
      );
      expect(readFileSync(join(sshd.home, 'a.ini'), 'utf8')).toContain('a = b');
      expect([results.Redirected.got, results.Short.got]).toEqual(['hello', 'hello']);
      expect([results.Overridden.ping, results['Built in'].ping]).toEqual(['mine', 'pong']);
      expect(readdirSync(sshd.remoteTemp)).toEqual([]);
    });

    it('are refused by name when they cannot run', async () => {
      const names = ['my.tools.gone', 'my.tools.clever', 'no.such.module', 'win_ping', 'lineinfil'];
      const tasks = [...names.map((name) => ({ [name]: {} })), { win_shell: 'dir C:' }];
      const files = { ...playbook(tasks), ...MY_TOOLS };
      const { report } = await playJson(files, ['--syntax-check'], withAnsible);
      expect(report.diagnostics.map(({ message }) => message)).toEqual(
        [
          /gone" has been removed/,
          /clever" is an action plugin/,
          /no\.such, which is not/,
          /Windows/,
          /lineinfil/,
          /win_shell" is a module for Windows/,
        ].map((pattern) => expect.stringMatching(pattern)),
      );
    });

    it('come with a check of template files before anything runs', async () => {
      const tasks = [{ shell: 'echo > ran' }, { template: { src: 'a.j2', dest: 'a' } }];
      const { report, root } = await playJson(
        { ...playbook(tasks), 'a.j2': 'fine\n{{ 1 | nonesuch }}' },
        [],
        withAnsible,
      );
      expect(JSON.stringify(report.diagnostics)).toMatch(/nonesuch.*a\.j2","line":2/);
      expect(existsSync(join(root, 'ran'))).toBe(false);
    });

    it("find a Kubernetes module's files, and refuse its templates", async () => {
      const folder = 'collections/ansible_collections/kubernetes/core/plugins';
      const files = {
        [`${folder}/action/k8s.py`]: '',
        [`${folder}/modules/k8s.py`]: '#!/bin/sh\n# WANT_JSON\ncat "$1"',
        'files/pod.yaml': '',
      };
      const run = (k8s) => playJson({ ...playbook([{ name: 'Apply', k8s }]), ...files }, [], withAnsible);
      const [found, refused] = await Promise.all([run({ src: 'pod.yaml' }), run({ template: 'pod.j2' })]);
      expect(found.results.Apply.src).toBe(join(found.root, 'files/pod.yaml'));
      expect(refused.report.diagnostics[0].message).toContain('"template"');
    });

    it('share one Python, which keeps nothing of a call, and starts again if it is killed', async () => {
      const look = pythonModule(`
seen = dict(parent=os.getppid(), value=os.environ.get("VALUE"), folder=os.getcwd(), python=os.environ.get("PYTHONPATH"))
os.chdir("/")
if module.params["text"] == "kill": os.kill(os.getppid(), 9); os.kill(os.getpid(), 9)
if module.params["text"] == "crash": raise ValueError("broken")
module.exit_json(**seen)`);
      const { results } = await overSsh(
        [
          { name: 'First', look: {}, environment: { VALUE: 'é' } },
          { name: 'Crash', look: { text: 'crash' }, ignore_errors: true },
          { name: 'Garbled', garbled: {}, ignore_errors: true },
          { name: 'Second', look: {} },
          { name: 'Other', look: {}, environment: { PYTHONPATH: '/elsewhere' } },
          { name: 'Kill', look: { text: 'kill' }, ignore_errors: true },
          { name: 'Again', look: {} },
          { name: 'None', look: {}, vars: { ansible_python_interpreter: '/no/python' } },
        ],
        { 'library/look.py': look, 'library/garbled.py': pythonModule('(') },
      );
      expect(results.First.value).toBe('é');
      expect(results.Crash.msg).toContain('ValueError: broken');
      expect(results.Garbled.msg).toContain('SyntaxError');
      expect(results.Second).toEqual({ ...results.First, value: null });
      expect(new Set([results.First, results.Other, results.Again].map(({ parent }) => parent)).size).toBe(3);
      expect(results.Kill.failed).toBe(true);
      expect(results.None.msg).toContain('set ansible_python_interpreter');
    });

    it('tell their arguments only in the results of a loop', async () => {
      const { results } = await overSsh([
        { name: 'Once', ping: { data: 'a' } },
        { name: 'Loop', ping: { data: '{{ item }}' }, loop: ['a'] },
      ]);
      expect(results.Once.invocation).toBeUndefined();
      expect(results.Loop.results[0].invocation).toEqual({ module_args: { data: 'a' } });
    });

    it('for files share a fork, which keeps no warning, outlives no failure, and ends at a timeout', async () => {
      const checked = (name, more = {}) => ({
        name,
        copy: {
          content: name,
          dest: `~/${name}`,
          validate: `sh -c 'echo $PPID >> ~/forks; ${more.then ?? ''}' %s`,
        },
        timeout: more.timeout,
      });
      const { results } = await overSsh(
        [
          checked('First'),
          { name: 'Warned', lineinfile: { path: '~/First', regexp: '', line: 'a' } },
          checked('Second'),
          checked('Failed', { then: 'false' }),
          checked('Late', { then: uniqueSleep(), timeout: 3 }),
          checked('Last'),
        ],
        {},
        { ignore_errors: true },
      );
      expect([results.Warned.warnings.length, results.Second.warnings]).toEqual([1, undefined]);
      expect([results.Late.msg, results.Last.changed]).toEqual([expect.stringContaining('Timed out'), true]);
      const [first, second, failed, ...later] = readFileSync(join(sshd.home, 'forks'), 'utf8')
        .trim()
        .split('\n');
      expect([second, failed]).toEqual([first, first]);
      expect(new Set([first, ...later]).size).toBe(later.length + 1);
    });

    it('gather facts with the Python that they find, and let no fact choose a connection', async () => {
      const facts = 'dict(ansible_connection="local", ansible_python_interpreter="/bin/false", harmless=1)';
      const { results } = await overSsh(
        [
          { name: 'Facts', gather_facts: { gather_subset: ['!all', '!min', 'python'] } },
          { name: 'Claim', claim: {} },
        ],
        { 'library/claim.py': pythonModule(`module.exit_json(ansible_facts=${facts})`) },
        { vars: {} },
      );
      expect(results.Facts.ansible_facts.discovered_interpreter_python).toMatch(/^\/.*python3/);
      expect(results.Claim.ansible_facts).toEqual({ harmless: 1 });
    });

    it("choose a package or service manager by the facts of the task's host, or ask for the one fact", async () => {
      const standIn = (name) =>
        `#!/bin/sh\n# WANT_JSON\necho "{\\"by\\": \\"${name}\\", \\"got\\": $(cat "$1")}"`;
      const facts = (pkg, service) => ({ ansible_pkg_mgr: pkg, ansible_service_mgr: service });
      const answering = (known) => `#!/bin/sh\necho '${JSON.stringify({ ansible_facts: known })}'`;
      const thing = { name: 'no-such-thing' };
      const files = {
        ...playbook(
          [
            { name: 'Asked package', package: thing },
            { name: 'Asked service', service: thing },
            { name: 'No dnf', dnf: thing, ignore_errors: true },
            { learn: {} },
            { name: 'Known package', package: thing },
            { name: 'Known dnf', yum: thing },
            { name: 'Known service', service: { ...thing, sleep: 1 } },
            { name: 'Delegated', package: thing, delegate_to: 'other' },
            { name: 'By variable', package: thing, vars: { ansible_package_use: 'pretend' } },
          ],
          { hosts: 'one', module_defaults: { systemd: { scope: 'user' } } },
        ),
        'library/setup': answering(facts('pretend', 'no_such_manager')),
        'library/learn': answering(facts('dnf5', 'systemd')),
        ...Object.fromEntries(
          ['pretend', 'service', 'systemd', 'dnf5'].map((name) => [`library/${name}`, standIn(name)]),
        ),
      };
      const { results } = await playJson(files, ['-i', 'one,other', '-c', 'local', '--check'], withAnsible);
      expect(results).toMatchObject({
        'Asked package': { by: 'pretend', got: thing },
        'Asked service': { by: 'service' },
        'No dnf': { failed: true, msg: expect.stringContaining('pretend, not dnf') },
        'Known package': { by: 'dnf5' },
        'Known dnf': { by: 'dnf5' },
        'Known service': { by: 'systemd', got: { scope: 'user' } },
        Delegated: { by: 'pretend' },
        'By variable': { by: 'pretend' },
      });
      expect(results['Known service'].got).not.toHaveProperty('sleep');
    });

    it('end with their children at a timeout and at Ctrl-C', async () => {
      const [first, second] = [uniqueSleep(), uniqueSleep()];
      const root = createProject({
        ...playbook([
          { ping: {} },
          { slow: { text: first }, timeout: 1, ignore_errors: true },
          { slow: { text: second } },
        ]),
        'library/slow.py': pythonModule('subprocess.call(module.params["text"].split())'),
      });
      const running = startPlay(root, [], withAnsible);
      await eventually(() => processesWith(second)).toHaveLength(1);
      expect(processesWith(first)).toEqual([]);
      running.child.kill('SIGINT');
      expect([await running.exited, processesWith(second)]).toEqual([99, []]);
    });

    it('carry a file of several pieces there and back, while other tasks run on the host', async () => {
      const bytes = randomBytes(17 * 1024 * 1024);
      const far = join(createProject(), 'far');
      const { root, code, results } = await overSsh(
        [
          { name: 'There', copy: { src: 'large', dest: far } },
          { name: 'Back', fetch: { src: far, dest: 'back' } },
          { name: 'Meanwhile', command: 'echo {{ item }}', loop: '{{ range(60) | list }}', depends_on: [] },
        ],
        { large: bytes },
      );
      expect([code, results.There.checksum]).toEqual([0, createHash('sha1').update(bytes).digest('hex')]);
      expect(readFileSync(join(root, 'back/web', far)).equals(bytes)).toBe(true);
    });

    it('pass files through ansible_remote_tmp, and go on after a task has emptied it', async () => {
      const temp = createProject();
      const copy = { content: 'a', dest: join(createProject(), 'a') };
      const { results } = await overSsh(
        [
          { name: 'Copy', copy, register: 'copied' },
          {
            name: 'Empty',
            file: {
              path: '{{ ansible_remote_tmp }}/{{ copied.src | dirname | basename }}',
              state: 'absent',
            },
            ignore_errors: true,
          },
          { name: 'Again', copy },
        ],
        {},
        { vars: { ...PYTHON, ansible_remote_tmp: temp } },
      );
      expect(results.Copy.src).toContain(temp);
      expect([results.Empty.msg, results.Again.failed]).toEqual([expect.stringContaining('emptied'), false]);
    });

    it('never pass off bytes that are not UTF-8 as text', async () => {
      const tasks = [
        { name: 'Raw', raw: String.raw`touch "$(printf 'a\377')"; echo a?`, register: 'listing' },
        { name: 'Read', debug: { msg: '{{ listing.stdout }}' } },
        { name: 'Find', find: { paths: '.' } },
      ];
      const { results } = await playJson(
        { 'play.yaml': [{ hosts: 'localhost', gather_facts: false, ignore_errors: true, tasks }] },
        [],
        withAnsible,
      );
      expect(results.Raw.rc).toBe(0);
      for (const name of ['Read', 'Find']) expect(results[name].msg).toContain('is not UTF-8 text');
    });

    it('fetch nothing to a place outside the destination', async () => {
      const { results } = await overSsh([
        { name: 'Fetch', fetch: { src: '/../../etc/passwd', dest: 'a/b' } },
      ]);
      expect(results.Fetch.msg).toContain('directory traversal');
    });

    it('send a file of the controller with uri', async () => {
      const server = createServer(async (request, response) => response.end(await text(request)));
      await once(server.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void server.close());
      const url = `http://127.0.0.1:${server.address().port}`;
      const uri = { url, method: 'POST', src: 'body', return_content: true, use_proxy: false };
      expect((await overSsh([{ name: 'Post', uri }], { 'files/body': 'sent' })).results.Post.content).toBe(
        'sent',
      );
    });

    it('run in the background with async, past the end of the run, and keep a secret off the host', async () => {
      const folder = createProject();
      const wait = (name) => `until [ -e ${folder}/${name} ]; do sleep 0.1; done`;
      const { results } = await overSsh([
        { name: 'Start', shell: `${wait('go')}; echo went`, async: 60, poll: 0, register: 'job' },
        { name: 'Early', async_status: { jid: '{{ job.ansible_job_id }}' } },
        { name: 'Polled', shell: `touch ${folder}/go; echo polled`, async: 60, poll: 1 },
        { name: 'Late', command: 'sleep 60', async: 1, poll: 1, ignore_errors: true },
        {
          name: 'Done',
          async_status: { jid: '{{ job.ansible_job_id }}' },
          register: 'r',
          until: 'r.finished',
          delay: 1,
        },
        { shell: `${wait('end')}; touch ${folder}/outlived # hush-hush`, async: 60, poll: 0, no_log: true },
      ]);
      expect([results.Early.finished, results.Polled.stdout, results.Done.stdout]).toEqual([
        false,
        'polled',
        'went',
      ]);
      expect(results.Late.msg).toContain('did not complete');
      expect(processesWith('hush-hush')).toEqual([]);
      symlinkSync('.', join(folder, 'end'));
      await eventually(() => [existsSync(join(folder, 'outlived')), readdirSync(sshd.remoteTemp)]).toEqual([
        true,
        [],
      ]);
      expect(readdirSync(join(sshd.home, '.ansible_async'))).toEqual([results.Start.ansible_job_id]);
    });

    it("keep secrets out of arguments, the host's log and differences", async () => {
      const secret = 'correct horse 9f3a';
      const look = `ps -eww -o args= | grep -c 'correct [h]orse'`;
      const files = {
        ...playbook(
          [
            { shell: `: '{{ ansible_password }}'; ${look} > seen; true` },
            { logged: { text: '{{ ansible_password }}' } },
            { copy: { content: 'password={{ ansible_password }}\n', dest: 'settings' } },
            { lineinfile: { path: 'lines', regexp: '^password', line: 'password={{ ansible_password }}' } },
          ],
          { vars: { ...PYTHON, ansible_password: secret } },
        ),
        settings: 'password=the old one\n',
        lines: 'password=the old one\n',
        'library/logged.py': `import syslog
syslog.syslog = lambda *words: print(*words, file=open("log", "a"))
from ansible.module_utils import basic
basic.has_journal = False
basic.AnsibleModule(dict(text={})).exit_json()`,
      };
      const { code, stdout, read, root } = await play(files, ['--diff', '-v'], withAnsible);
      expect([code, read('seen'), existsSync(join(root, 'log'))]).toEqual([0, '0\n', false]);
      expect(stdout).not.toMatch(/horse|old one/);
    });

    it('wait until a host has restarted', async () => {
      const boot = join(createProject({ boot: 'first' }), 'boot');
      const before = sshd.logins();
      const { results } = await overSsh([
        {
          name: 'Reboot',
          reboot: { boot_time_command: `cat ${boot}`, reboot_command: `sh -c 'echo second > ${boot}'` },
        },
        { name: 'Wait', wait_for_connection: {} },
      ]);
      expect([results.Reboot.rebooted, results.Wait.failed]).toEqual([true, false]);
      expect(sshd.logins() - before).toBeGreaterThan(1);
    });

    it('give ssh the connect_timeout of a wait, in place of the usual one', async () => {
      const root = createProject({
        ...playbook([{ wait_for_connection: { connect_timeout: 7, timeout: 0 } }]),
        ssh: '#!/bin/sh\necho "$@" >&2; exit 255',
      });
      chmodSync(join(root, 'ssh'), 0o755);
      const args = ['-T', '30', '-e', 'ansible_connection=ssh ansible_ssh_executable=./ssh'];
      const { stdout } = await play(root, args, withAnsible);
      expect(stdout.match(/ConnectTimeout=\d+/g)).toEqual(['ConnectTimeout=7']);
    });

    it.runIf(process.getuid() === 0 && findProgram('setpriv'))(
      'work for a user who can read nothing of ours',
      async () => {
        const home = createProject();
        chmodSync(home, 0o777);
        const tasks = [
          { command: `mkdir ${home}/locked` },
          { template: { src: 'a.j2', dest: `${home}/locked/a` } },
          { script: `own.sh ${home}/b` },
          { shell: `chmod 555 ${home}/locked` },
          { template: { src: 'a.j2', dest: `${home}/locked/a` } },
        ];
        const root = createProject({
          ...playbook(tasks, { become: true, become_user: 'app' }),
          'a.j2': 'a',
          'own.sh': '#!/bin/sh\ntouch "$1"',
          // A user who exists only as a number.
          'bin/sudo': '#!/bin/sh\nshift 4\nexec setpriv --reuid 61234 --regid 61234 --clear-groups "$@"',
        });
        chmodSync(join(root, 'bin/sudo'), 0o755);
        const { code, stdout } = await play(root, [], {
          PATH: join(root, 'bin') + delimiter + withAnsible.PATH,
        });
        expect(code, stdout).toBe(0);
        expect(['locked/a', 'b'].map((name) => statSync(join(home, name)).uid)).toEqual([61234, 61234]);
      },
    );
  },
  ['sshd', 'ssh', 'ps', '/usr/bin/python3'],
);
