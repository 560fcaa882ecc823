import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Sessions } from '../src/connection/sessions.js';
import { Forks } from '../src/run/forks.js';
import { play, playJson } from './support/play.js';

const localHosts = (...names) => names.map((address) => ({ address, connection: 'local' }));
const awaitFile = (name) => `until [ -e ${name} ]; do sleep 0.05; done`;
/** Local hosts share a folder, so exactly one of them is first. */
const ifFirst = (yes, no) => `if mkdir first 2>/dev/null; then ${yes}; else ${no}; fi`;

describe('the graph dialect', () => {
  it('runs a task once, after its dependencies, unless one of them failed', async () => {
    const graphs = fc.array(
      fc.record({ fails: fc.nat(4).map((roll) => roll === 0), edges: fc.array(fc.nat(), { maxLength: 3 }) }),
      { minLength: 5, maxLength: 20 },
    );
    const property = fc.asyncProperty(graphs, async (nodes) => {
      const needs = nodes.map(({ edges }, index) => (index === 0 ? [] : edges.map((edge) => edge % index)));
      const tasks = nodes.map(({ fails }, index) => ({
        name: `t${index}`,
        command: `echo ${index} >> log; exit ${Number(fails)}`,
        depends_on: needs[index].map((other) => `t${other}`),
      }));
      const { read, report, code } = await playJson({
        'play.yaml': { hosts: ['localhost'], tasks: tasks.toReversed() },
      });
      const runs = (index) => needs[index].every((other) => runs(other) && !nodes[other].fails);
      const expected = [...nodes.keys()].filter(runs);
      const log = read('log').trim().split('\n').map(Number);
      expect(log.toSorted((a, b) => a - b)).toEqual(expected);
      for (const index of log)
        for (const other of needs[index]) expect(log.indexOf(other)).toBeLessThan(log.indexOf(index));
      const failed = expected.filter((index) => nodes[index].fails).length;
      expect(report.recap.localhost).toMatchObject({
        ok: expected.length - failed,
        failed,
        skipped: nodes.length - expected.length,
      });
      expect(code).toBe(failed > 0 ? 2 : 0);
    });
    await fc.assert(property, { numRuns: 5 });
  });

  it('does not make one host wait for another', async () => {
    const tasks = [
      { name: 'One', command: ifFirst(awaitFile('second-task-ran'), 'true'), timeout: 60 },
      { name: 'Two', command: 'touch second-task-ran', depends_on: 'One' },
    ];
    const { code, stdout } = await play({ 'play.yaml': { hosts: localHosts('a', 'b'), tasks } });
    expect(code).toBe(0);
    expect(stdout.match(/^(TASK \[\w+\]|changed)/gm)).toEqual([
      'TASK [One]',
      'changed',
      'changed',
      'TASK [Two]',
      'changed',
      'changed',
    ]);
  });

  it('skips dependents only on the host that failed, and a later success does not turn the run green', async () => {
    const tasks = [
      { name: 'Build', command: ifFirst('exit 1', 'true') },
      { name: 'Deploy', command: 'true', depends_on: 'Build' },
      { name: 'Announce', command: 'true', depends_on: 'Deploy' },
      { name: 'Clean up', command: 'sleep 0.3' },
    ];
    const { code, recap } = await play({ 'play.yaml': { hosts: localHosts('a', 'b'), tasks } }, ['-f', '1']);
    expect(recap).toEqual({ a: 'ok=1 changed=1 failed=1 skipped=2', b: 'ok=4 changed=4' });
    expect(code).toBe(2);
  });

  it('takes names and commands as they are written', async () => {
    const playbook =
      'hosts: [{address: __proto__, connection: local}]\ntasks:\n- {name: constructor, command: true}\n- {name: no, command: "echo \'{{ x }}\'", depends_on: [constructor]}\n- {name: 1.10, command: pwd, depends_on: no}';
    const { results, report, root } = await playJson({ 'play.yaml': playbook });
    expect([results.constructor.rc, results.no.stdout, results['1.10'].stdout]).toEqual([0, '{{ x }}', root]);
    expect(Object.keys(report.recap)).toEqual(['__proto__']);
  });

  it('takes its hosts from an inventory', async () => {
    const files = {
      hosts: '[web]\nw[1:3]\n[db]\nd\n[all:vars]\nansible_connection=local',
      'play.yaml': { tasks: [{ name: 'A', command: 'true' }] },
    };
    expect(Object.keys((await play(files, ['-i', 'hosts', '-l', 'web:!w2'])).recap)).toEqual(['w1', 'w3']);
  });

  it('fails a task whose shell is killed from outside, rather than wait for ever', async () => {
    const { code, stdout } = await play({
      'play.yaml': { hosts: ['localhost'], tasks: [{ name: 'A', command: 'kill -9 $PPID' }] },
    });
    expect(code).toBe(2);
    expect(stdout).toContain('was killed');
  });
});

describe.each([
  ['graph', (command) => ({ tasks: [{ name: 'A', command }] })],
  ['Ansible', (shell) => [{ hosts: 'all', tasks: [{ shell }] }]],
])('forks in the %s dialect', (_, playbook) => {
  it('lets that many hosts work at once, and no more', async () => {
    const command =
      'echo + >> log; until [ $(grep -c + log) -ge 3 ]; do sleep 0.05; done; sleep 0.2; echo - >> log';
    const { read } = await play(
      { 'play.yaml': playbook(command), hosts: 'h[1:7] ansible_connection=local' },
      ['-i', 'hosts', '-f', '3'],
    );
    let working = 0;
    const counts = read('log')
      .trim()
      .split('\n')
      .map((sign) => (working += Number(`${sign}1`)));
    expect([counts.length, Math.max(...counts)]).toEqual([14, 3]);
  });
});

describe('the Ansible dialect', () => {
  const run = (tasks, hosts = 'a,') =>
    play({ 'play.yaml': [{ hosts: 'all', connection: 'local', tasks }] }, ['-i', hosts]);

  it('ends a task on every host before the next starts', async () => {
    const { read } = await run(
      [{ shell: `${ifFirst('sleep 0.4', 'true')}; echo 1 >> log` }, { shell: 'echo 2 >> log' }],
      'a,b',
    );
    expect(read('log')).toBe('1\n1\n2\n2\n');
  });

  it('lets a task with depends_on wait for just those, and one without for all above it', async () => {
    const { read, stdout } = await run([
      { name: 'Start', shell: 'echo start >> log' },
      { name: 'Slow', shell: `${awaitFile('quick')}; sleep 0.2; echo slow >> log`, timeout: 60 },
      { name: 'Quick', shell: 'echo quick >> log; touch quick', depends_on: ['Start'] },
      { name: 'Last', shell: 'echo last >> log' },
    ]);
    expect(read('log')).toBe('start\nquick\nslow\nlast\n');
    expect(stdout.match(/TASK \[\w+|changed:/g)).toEqual(
      ['Start', 'Slow', 'Quick', 'Last'].flatMap((name) => [`TASK [${name}`, 'changed:']),
    );
  });

  it('holds back all that depend on a failed task, and only those', async () => {
    const { read, recap } = await run([
      { name: 'Fail', command: 'false' },
      { name: 'Free', shell: 'sleep 0.2; echo free >> log', depends_on: [] },
      { shell: 'echo after-free >> log', depends_on: 'Free' },
      { shell: 'echo after-fail >> log', depends_on: ['Fail', 'Free'] },
      { shell: 'echo last >> log' },
    ]);
    expect([read('log'), recap]).toEqual(['free\nafter-free\n', { a: 'ok=2 changed=2 failed=1' }]);
  });

  it("never evaluates a host's output, however it is passed on", async () => {
    const tasks = [
      { command: 'cat payload', register: 'r' },
      { name: 'Through variables', debug: { msg: ['{{ alias }}', '{{ (r.stdout | from_json)[0] }}'] } },
      { name: 'As an item', command: 'printf %s {{ item | quote }}', loop: '{{ r.stdout | from_json }}' },
    ];
    const payload = '{{ 7 * 7 }} $(echo 49) `echo 49`; echo 49';
    const { results } = await playJson({
      payload: JSON.stringify([payload]),
      'play.yaml': [{ hosts: 'localhost', vars: { alias: 'is {{ r.stdout }}' }, tasks }],
    });
    expect(results['Through variables'].msg).toEqual([`is ["${payload}"]`, payload]);
    expect(results['As an item'].results[0].stdout).toBe(payload);
  });
});

describe('connections', () => {
  it('that are slow to open hold up no other host, up to 256 at once', async () => {
    const forks = new Forks(5, () => {});
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    let [logins, working, mostWorking] = [0, 0, 0];
    const slow = (index) =>
      forks.hold(`h${index}`, async () => {
        logins++;
        await forks.lendWhile(`h${index}`, answered);
        mostWorking = Math.max(mostWorking, ++working);
        await delay(1);
        working--;
      });
    const first = Array.from({ length: 30 }, (_, index) => slow(index));
    expect(await forks.hold('healthy', async () => logins)).toBe(30);
    const rest = Array.from({ length: 270 }, (_, index) => slow(30 + index));
    await delay(50);
    expect(logins).toBe(256);
    answer();
    await Promise.all([...first, ...rest]);
    expect([logins, mostWorking]).toEqual([300, 5]);
  });

  it('stay open for 256 hosts, and are made anew for the rest', async () => {
    const sessions = new Sessions('.');
    onTestFinished(() => sessions.closeAll());
    const visit = (host) => {
      const session = sessions.open(`h${host}`, {});
      sessions.rest(`h${host}`);
      return session;
    };
    const first = Array.from({ length: 257 }, (_, host) => visit(host));
    expect([visit(255) === first[255], visit(256) === first[256]]).toEqual([true, false]);
    const outcome = await sessions.open('h256', {}).keeper.run({ invocation: { script: 'printf back' } });
    expect(outcome.stdout.bytes.toString()).toBe('back');
  });
});
