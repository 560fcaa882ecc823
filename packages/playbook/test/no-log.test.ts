import { describe, expect, it } from 'vitest';
import { PasswordFinder } from '../src/secrets/password-finder.js';
import { Provenance } from '../src/secrets/provenance.js';
import { Secrets } from '../src/secrets/secrets.js';
import { dict } from '../src/template/value.js';
import { play, playJson } from './support/play.js';

const playbook = (...tasks) => [{ hosts: 'all', connection: 'local', tasks }];
const hidden = (task) => ({ ...task, no_log: true });
const show = (msg, more) => ({ debug: { msg }, ...more });

describe('what a task under no_log has set', () => {
  it('reaches hosts, and no later output', async () => {
    const files = {
      token: 'zqzq-long-token',
      json: '{"pin": "жщ", "users": {"юзер": 4711}}',
      'more.yml': 'db: { password: zqdb }',
      'extra.yml': 'db: { port: 1 }',
      'show.yaml': [show('{{ item }}')],
      'play.yaml': playbook(
        hidden({ command: 'cat token', register: 'token' }),
        hidden({ command: 'cat {{ item }}', loop: ['json'], register: 'read' }),
        hidden({ set_fact: { short: 'ющ', cacheable: true } }),
        hidden({ include_vars: 'more.yml' }),
        { include_vars: { file: 'extra.yml', hash_behaviour: 'merge' } },
        hidden({ add_host: { name: 'b', mark: 'zqb' } }),
        hidden({ include_tasks: 'show.yaml', loop: ['zqi'] }),
        { command: 'cat token' },
        { debug: { var: 'token' } },
        show('{{ read }}'),
        show('{{ read.results[0].stdout | from_json }}'),
        show('{{ token.stdout | b64encode }} {{ token.stdout[:2] }} {{ token.stdout | upper }}'),
        show('{{ hostvars.a.short }}x {{ hostvars.b.mark }} {{ db }} {{ ansible_facts }}'),
        show('{{ item }}', { name: 'Use {{ short }}', loop: ['{{ db.password }}'] }),
        show('{{ {}[short] }}', { ignore_errors: true }),
        { set_fact: { copy: 'a{{ short }}b' } },
        { shell: 'echo {{ copy }} {{ db.password }} {{ db.port }} {{ token.stdout }} > out' },
        { command: 'cat out' },
        { block: [show('{{ token.stdout }}')], no_log: false },
        { block: [hidden({ fail: { msg: 'zqf' } })], rescue: [{ debug: { var: 'ansible_failed_result' } }] },
      ),
    };
    const { code, stdout, stderr, read } = await play(files, ['-i', 'a,', '-v', '--trace', 'trace']);
    expect([code, read('out')], stdout + stderr).toEqual([0, 'aющb zqdb 1 zqzq-long-token\n']);
    expect(stdout + stderr + read('trace')).not.toMatch(/zq|[жщю]|\b4711\b|enF6/i);
  });

  it('leaves the rest in sight, and is shown by a task that says no_log: false', async () => {
    const files = {
      'play.yaml': playbook(
        hidden({ shell: 'mkdir -p ./srv/app; printf ok', register: 'state' }),
        hidden({ command: `echo '{"id": 7, "token": "zqzq-zqzq"}'`, register: 'login' }),
        show('{{ state.rc }} {{ state is changed }}', { name: 'Fields', when: 'state.stdout == "ok"' }),
        { name: 'Whole', debug: { var: 'state' } },
        hidden({ command: 'false', register: 'bad', ignore_errors: true }),
        show('{{ bad.msg }}', { name: 'Why' }),
        { name: 'Other', command: 'echo ok mkdir ./srv/app 10.0.0.7' },
        show('{{ login.stdout | from_json }}', { name: 'Meant', no_log: false }),
        { set_fact: { token: '{{ (login.stdout | from_json).token }}' } },
        show('{{ token }} {{ token[:2] }}', { name: 'Passed on', no_log: false }),
        show('{{ token }}', { name: 'Not meant' }),
        hidden({ command: 'true swordfish' }),
        show('swordfish', { name: 'Guessed' }),
        show('swordfish', { name: 'Wanted', no_log: false }),
      ),
    };
    expect((await playJson(files, ['-i', 'a,'])).results).toMatchObject({
      Fields: { msg: '0 True' },
      Whole: { state: { rc: 0, changed: true, stdout: '********', cmd: '********' } },
      Why: { msg: 'non-zero return code' },
      Other: { stdout: 'ok mkdir ./srv/app 10.0.0.7' },
      Meant: { msg: { id: 7, token: 'zqzq-zqzq' } },
      'Passed on': { msg: 'zqzq-zqzq zq' },
      'Not meant': { msg: '********' },
      Guessed: { msg: '********' },
      Wanted: { msg: 'swordfish' },
    });
  });
});

describe('the arguments of a task under no_log', () => {
  function hiddenAfter(args, text) {
    const secrets = new Secrets();
    const sender = new Provenance(secrets);
    new PasswordFinder(sender, new Map([['server01', {}]]), 'Nginx').inArguments(dict(args));
    sender.send()();
    const listener = new Provenance(secrets);
    listener.hear();
    return listener.hide(text);
  }

  it.each([
    { login_password: 'zq' },
    { headers: dict({ Authorization: 'zq' }) },
    { url: 'https://me:zq@example.org/' },
    { content: 'user = app\npassword = zq\n' },
    { line: 'zqzq' },
    { query: "ALTER USER app PASSWORD 'zq'" },
    { argv: ['login', '--password', 'zq'] },
    { _raw_params: 'echo zqzq > /etc/key' },
    { _raw_params: 'mysql -pzqzq12 app' },
    { _raw_params: 'adduser bob zqzq' },
    { _raw_params: 'mysql -pzqzq' },
    { _raw_params: 'login "zq zqzq"' },
    { _raw_params: 'curl -u me:zq localhost' },
    { _raw_params: 'API_TOKEN="zq" deploy' },
  ])('hide the password in %o', (args) => {
    expect(hiddenAfter(args, 'zq zqzq zqzq12').split(' ')).toContain('********');
  });

  it('hide a password that has a slash', () => {
    expect(hiddenAfter({ cmd: 'login Zq/zq+ etc/app' }, 'Zq/zq+ etc/app')).toBe('******** etc/app');
  });

  it('hide no path, name or setting', () => {
    const args = {
      _raw_params: 'sudo python3 /opt/app2/run.py --sha256 server01 backup2.tar | base64; echo 1 > $TARGET',
      cmd: 'systemctl restart nginx 10.0.0.1',
      dest: '/etc/app/secret',
      owner: 'postgres',
      state: 'present',
      update_password: 'on_create',
      secret: '/etc/key',
    };
    const text = Object.values(args).join(' ');
    expect(hiddenAfter(args, text)).toBe(text);
  });
});
