import { createCipheriv, createHash, createHmac, pbkdf2Sync } from 'node:crypto';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { Secrets } from '../src/secrets/secrets.js';
import { problemsIn } from '../src/template/check.js';
import { Template } from '../src/template/template.js';
import { addVaultPasswords } from '../src/vault/passwords.js';
import { Vault } from '../src/vault/vault.js';
import { play, playJson } from './support/play.js';
import { render, scopeOf } from './support/templates.js';

/** `ansible-vault` wrote these, with the passwords `open sesame` and `pässword`. */
const VALUE = `$ANSIBLE_VAULT;1.1;AES256
65363066616130313664336637633438626162303162336462376663353864336438346662653938
6164393962383235346238623933323065623737353864330a343336636331333939663961373466
34653437343264393235333936356562636266303338323636346265323631376437343134663061
3966323065636231390a313130323162653438393939346439623432656232383535323738356661
61316264343466633034613130303038386135623837616533363834356632613833
`;
const WITH_ID = `$ANSIBLE_VAULT;1.2;AES256;prod
33363462333033666331323461393633656331356634643662653265376632343937643730303432
3864643666333966353337373736653936396436393638340a616638643066333330643162386231
30633162313361363562306534626132396264623239653935623539366366383538363562316366
3763333232643135330a363834613835346530643761303139323135623231623437653139383263
6666
`;

const tagged = (name, data) => `${name}: !vault |\n${data.replace(/^(?=.)/gm, '  ')}`;

/** Encrypts as `ansible-vault` does, with the password `open sesame`. */
function encrypted(text) {
  const salt = Buffer.alloc(32, 7);
  const keys = pbkdf2Sync('open sesame', salt, 10_000, 80, 'sha256');
  const padding = 16 - (Buffer.byteLength(text) % 16);
  const cipher = createCipheriv('aes-256-ctr', keys.subarray(0, 32), keys.subarray(64));
  const data = cipher.update(text + String.fromCharCode(padding).repeat(padding));
  const signature = createHmac('sha256', keys.subarray(32, 64)).update(data).digest();
  const lines = [salt, signature, data].map((part) => part.toString('hex')).join('\n');
  return `$ANSIBLE_VAULT;1.1;AES256\n${Buffer.from(lines).toString('hex')}\n`;
}

function vaultWith(...passwords) {
  const vault = new Vault(new Secrets());
  for (const password of passwords) vault.add(password);
  return vault;
}

describe('Vault', () => {
  it('opens both formats with whichever password fits, however the file was saved', () => {
    const vault = vaultWith('wrong', 'pässword', 'open sesame');
    expect(vault.decrypt(VALUE).toString()).toBe('hunter2 {{ é }}');
    expect(vault.decrypt(`\uFEFF${WITH_ID.replaceAll('\n', ' \r\n')}\n`).toString()).toBe('db: s3cret\n');
  });

  it.each([
    [WITH_ID, [], 'a Vault password for the id "prod" is needed'],
    [VALUE, ['wrong'], 'password is wrong'],
    [VALUE.replace(/\d(?=\n$)/, (digit) => (digit === '1' ? '2' : '1')), ['open sesame'], 'was changed'],
    [VALUE.slice(0, -30), ['open sesame'], 'cut short'],
    [VALUE.replaceAll('\n', ' '), ['open sesame'], 'lines of this Vault value are joined'],
    [VALUE.replace('1.1', '1.0'), ['open sesame'], 'only versions 1.1 and 1.2'],
    ['abc', ['open sesame'], 'must start with'],
  ])('says why it cannot decrypt (%#)', (data, passwords, reason) => {
    expect(() => vaultWith(...passwords).decrypt(data)).toThrow(reason);
  });

  it('decrypts a value only when it is used, and then keeps it secret and as it is', () => {
    const scope = scopeOf(`plain: 1\n${tagged('pw', VALUE)}${tagged('other', WITH_ID)}`);
    expect(render('{{ plain }}', scope)).toBe(1n);
    expect(problemsIn(new Template('{{ plain }} {{ pw }}'), scope)).toMatchObject([
      { message: expect.stringContaining('is needed'), location: { file: 'vars.yaml', line: 2 } },
    ]);
    scope.context.vault.add('open sesame');
    expect(render('<{{ pw }}>', scope)).toBe('<hunter2 {{ é }}>');
    expect(scope.context.secrets.hide('<hunter2 {{ é }}>')).toBe('<********>');
    expect(() => render('{{ other | default("x") }}', scope)).toThrow('for the id "prod" is wrong');
  });

  it('decrypts what lookups and the unvault filter read', () => {
    const scope = scopeOf('é: 1', createProject({ 'files/key': VALUE })).with([['data', WITH_ID]]);
    scope.context.vault.add('open sesame');
    expect(render('{{ lookup("file", "key") }}', scope)).toBe('hunter2 {{ é }}');
    expect(render('{{ lookup("template", "files/key") }}', scope)).toBe('hunter2 1');
    expect(render('{{ data | unvault("pässword") }}', scope)).toBe('db: s3cret\n');
    expect(scope.context.secrets.hide('hunter2 {{ é }}, hunter2 1, db: s3cret')).toBe(
      '********, ********, ********',
    );
  });

  it('takes passwords from files, scripts and the prompt', async () => {
    const root = createProject({
      file: '\uFEFFopen sesame \r\n',
      'keys-client.sh': '#!/bin/sh\n[ "$*" = "--vault-id prod" ] && echo pässword\n',
      executable: 'open sesame\n',
      empty: '\n',
    });
    for (const name of ['keys-client.sh', 'executable']) chmodSync(join(root, name), 0o755);
    const open = async (sources, data) => {
      const vault = vaultWith();
      await addVaultPasswords(vault, sources, (question) =>
        Promise.resolve(question.includes('(prod)') ? 'pässword' : 'open sesame'),
      );
      return vault.decrypt(data).toString();
    };
    expect(await open({ files: [join(root, 'file')] }, VALUE)).toContain('hunter2');
    expect(await open({ ask: true }, VALUE)).toContain('hunter2');
    expect(await open({ ids: [`prod@${root}/keys-client.sh`] }, WITH_ID)).toContain('s3cret');
    expect(await open({ ids: ['prod@prompt'] }, WITH_ID)).toContain('s3cret');
    await expect(open({ ids: [`dev@${root}/keys-client.sh`] }, VALUE)).rejects.toThrow('script');
    await expect(open({ files: [join(root, 'executable')] }, VALUE)).rejects.toThrow('chmod -x');
    await expect(open({ files: [join(root, 'empty')] }, VALUE)).rejects.toThrow('is empty');
    await expect(open({ files: [join(root, 'none')] }, VALUE)).rejects.toThrow('could not be read');
  });
});

describe('a run with secrets', () => {
  const playbook = (...tasks) =>
    JSON.stringify([{ hosts: 'all', gather_facts: false, connection: 'local', tasks }]);

  it('gives them to the host, and to no output or trace', async () => {
    const files = {
      hosts: '[db]\na ansible_become_password="two words"',
      'group_vars/db.yml': WITH_ID,
      'host_vars/a.yml': tagged('pw', VALUE),
      first: 'open sesame',
      second: 'pässword',
      'play.yaml': playbook(
        { name: 'Use {{ db }}', shell: 'echo {{ db }} {{ pw | quote }} | tee out' },
        { command: 'echo {{ ansible_become_password }} -p{{ db }}' },
        { debug: { msg: '{{ item }}' }, loop: ['{{ db }}', '{{ pw }}'] },
        { debug: { msg: '{{ {}[db] }}' }, ignore_errors: true },
        { add_host: { name: 'new', ansible_password: 'added-pw' } },
      ),
    };
    const args = [
      '-i',
      'hosts',
      '--vault-password-file',
      'first',
      '--vault-id',
      'prod@second',
      '--trace',
      'trace',
    ];
    for (const output of ['-v', '--json']) {
      const { code, stdout, stderr, read } = await play(files, [...args, output]);
      expect(code, stderr).toBe(0);
      expect(read('out')).toBe('s3cret hunter2 {{ é }}\n');
      expect(stdout).toContain('Use ********');
      expect(stdout + stderr + read('trace')).not.toMatch(/s3cret|hunter2|two|words|added-pw/);
    }
  });

  it('hides keys, pieces and short ones in the tasks that have them from Vault, and only there', async () => {
    const leaking = [
      { debug: { var: 'owners' } },
      { debug: { msg: '{{ item.key | upper }}' }, loop: '{{ owners | dict2items }}' },
      { debug: { msg: '{% for name in hostvars.a.owners %}user_{{ name }} {% endfor %}' } },
      { name: 'Starts with {{ pin[0] }}', debug: { msg: '{{ item }}' }, loop: '{{ pin | list }}' },
      { set_fact: { initial: '{{ pin | first }}' } },
      { debug: { msg: '{{ hostvars.a.initial }}' } },
      { add_host: { name: 'b', mark: '{{ initial }}' } },
      { debug: { var: 'hostvars.b.mark' } },
      { group_by: { key: 'of {{ pin[:2] }}', parents: '{{ pin[1:] }}s' } },
      { debug: { msg: '{{ group_names }} {{ groups }}' } },
      { set_fact: { 'v{{ code[:2] }}': 1 } },
      { debug: { msg: '{{ q("varnames", "^v") }}' } },
      { debug: { msg: '{{ born.year }}' } },
      { debug: { msg: '{{ [{"on": born}] | map(attribute="on.year") | list }}' } },
      { debug: { msg: '{{ [born] | map(attribute="year") | first }}' } },
      { debug: { msg: '{{ [born] | sum(attribute="year") }}' } },
      { debug: { msg: '{{ born.strftime("%d.%m.%Y") }}' } },
      { include_tasks: 'show.yaml', loop: '{{ pin | list }}' },
      { shell: 'echo "a${PIN}b" | tee out', environment: { PIN: '{{ pin }}' }, register: 'joined' },
      { debug: { var: 'joined.stdout_lines' } },
      { block: [{ fail: { msg: '{{ pin[1] }}' } }], rescue: [{ debug: { var: 'ansible_failed_result' } }] },
    ];
    const innocent = [
      { name: 'Key', debug: { msg: 'role {{ owners.жанна.role | length }}' } },
      { name: 'Guarded', debug: { msg: 'role' }, when: 'pin[0] == initial' },
    ];
    const files = {
      'group_vars/all.yml': encrypted(
        'pin: жщю\ncode: zqzqzq\nborn: 1961-04-12\nowners: { жанна: { role: admin }, ющенко: {} }',
      ),
      'show.yaml': [{ debug: { var: 'item' } }],
      password: 'open sesame',
      'play.yaml': playbook(...leaking, ...innocent),
    };
    const args = ['-i', 'a,', '--vault-password-file', 'password'];
    const [text, json] = await Promise.all([play(files, [...args, '-v']), playJson(files, args)]);
    expect([text.code, text.read('out')], text.stdout + text.stderr).toEqual([0, 'aжщюb\n']);
    expect(text.stdout + text.stderr + json.stdout).not.toMatch(/[жщю]|vzq|\b1961\b/i);
    expect([json.results.Key.msg, json.results.Guarded.msg]).toEqual(['role 5', 'role']);
  });

  it("hides short ones in answers of hosts, which an earlier run may have left, but spares the playbook's words", async () => {
    const cat = (name, file) => ({ name, command: `cat ${file}` });
    const files = {
      'group_vars/all.yml': encrypted('pw: test\npin: "21"\nsplit: zqzqzq;ж\nansible_become_password: pass'),
      password: 'open sesame',
      old: '-ptest bypassed 10.1.1.21',
      'play.yaml': playbook(
        cat('Before', 'old'),
        {
          shell: 'echo "-u${A}x -p$B" > joined; echo "X=$C" > settings',
          environment: { A: '{{ pin }}', B: '{{ pw }}', C: '{{ split }}' },
        },
        { ...cat('After', 'joined'), register: 'after' },
        { name: 'Passed on', debug: { msg: '{{ after.stdout }} {{ lookup("file", "joined") }}' } },
        { name: 'Piece', shell: '. ./settings; true' },
        { name: 'Own words', command: 'echo latest 10.0.0.21' },
      ),
    };
    const { results } = await playJson(files, ['-i', 'a,', '--vault-password-file', 'password']);
    expect(results).toMatchObject({
      Before: { stdout: '-******** bypassed 10.1.1.********' },
      After: { stdout: '-******** -********' },
      'Passed on': { msg: '-******** -******** -******** -********' },
      Piece: { stderr: expect.stringMatching(/^[^ж]*\*{8}: (command )?not found$/) },
      'Own words': { stdout: 'latest 10.0.0.21' },
    });
  });

  it('hides a setting in the tasks that use it, and elsewhere only where a host answers it as a word', async () => {
    const files = {
      'group_vars/all.yml': encrypted('workers: 2\nuser: жщ\nrole: deploy\ndb: { password: unread-99 }'),
      password: 'open sesame',
      'play.yaml': playbook(
        {
          shell: 'echo "a${U}b {{ role }} x{{ workers }} {{ workers * 4 }}" | tee out',
          environment: { U: '{{ user }}' },
          register: 'own',
        },
        { debug: { var: 'own.stdout' }, no_log: false },
        { debug: { msg: '{{ item }} {{ user | upper }}' }, loop: ['{{ user }}'] },
        { name: 'Number', debug: { var: 'workers' } },
        { name: 'Step 2 of deploy', shell: 'echo 2 x2 8 $((10)).1.2.$((25)) $((2027))' },
        { name: 'Left', command: 'expr substr xunread-99 2 9' },
        { name: 'Plain', debug: { msg: 'step 2' } },
        { command: 'true', changed_when: true, notify: '{{ user }}' },
      ),
    };
    const args = ['-i', 'a,', '--vault-password-file', 'password'];
    const { results, stdout, stderr, read } = await playJson(files, args, {
      ANSIBLE_ERROR_ON_MISSING_HANDLER: 'no',
    });
    expect(read('out')).toBe('aжщb deploy x2 8\n');
    expect(stdout + stderr).not.toMatch(/[жщ]/i);
    expect(stderr).toContain('no handler is named "********"');
    expect(results).toMatchObject({
      Number: { workers: '********' },
      'Step 2 of deploy': { stdout: '******** ******** ******** 10.1.2.25 2027' },
      Left: { stdout: '********' },
      Plain: { msg: 'step 2' },
    });
  });

  it('hides what an earlier run has left of values that no task reads', async () => {
    const files = {
      'group_vars/all/vault.yml': encrypted(
        'dsn: zq&zq/zq@zq\nword: zqzqz\nuser: жщ\nurl: "https://me:zq-zq@{{ host }}/x"\ntier: production',
      ),
      'group_vars/all/inline.yml':
        tagged('hook', encrypted('zqzq-inline')) + tagged('locked', WITH_ID) + tagged('damaged', 'abc\n'),
      password: 'open sesame',
      old: 'zq&zq/zq@zq db://zq%26zq/zq%40zq -pzqzqz жщ https://me:zq-zq@b/x zqzq-inline https://open production\n',
      'play.yaml': playbook({ name: 'Read production', command: 'cat old' }),
    };
    const { code, results } = await playJson(files, ['-i', 'a,', '--vault-password-file', 'password']);
    expect([code, results['Read production'].stdout]).toEqual([
      0,
      '******** db://******** -******** ******** ********@b/x ******** https://open ********',
    ]);
  });

  it('hides what is in the Vault files that a later task, a skipped one, another group or another host would read', async () => {
    const files = {
      'roles/app/files/tls/key': encrypted('zqzq-line-1\nzqzq-line-2\n'),
      'roles/app/templates/conf.j2': encrypted('zqzq-before={{ port }}'),
      'roles/app/vars/late.yml': tagged('late', encrypted('zqzq-late')),
      'roles/app/tasks/main.yml': [{ name: 'Read', command: 'cat old' }],
      'group_vars/db/vault.yml': encrypted('db: [zqzq-other]'),
      'host_vars/b.yml': tagged('peer', encrypted('zqzq-peer')),
      'secrets.yml': encrypted('beside: zqzq-beside'),
      'files/locked': WITH_ID,
      'vars/broken.yml': encrypted('a: 1\na: ['),
      password: 'open sesame',
      old: 'zqzq-line-2 zqzq-before=80 zqzq-late zqzq-other zqzq-peer zqzq-beside',
      'play.yaml': playbook({ import_role: { name: 'app' } }),
    };
    const { code, results, stderr } = await playJson(files, ['-i', 'a,', '--vault-id', 'password']);
    expect([code, stderr]).toEqual([0, '']);
    expect(results['app : Read'].stdout).toBe('******** ********=80 ******** ******** ******** ********');
  });

  it("reads JSON's forms of !vault and !unsafe", async () => {
    const files = {
      'group_vars/all.json': {
        key: { __ansible_vault: encrypted('zqzq-key') },
        raw: { __ansible_unsafe: '{{ 1 }}' },
      },
      password: 'open sesame',
      'play.yaml': playbook({ name: 'Show', debug: { msg: '{{ key }} {{ key | length }} {{ raw }}' } }),
    };
    const { results } = await playJson(files, ['-i', 'a,', '--vault-id', 'password']);
    expect(results.Show.msg).toBe('******** 8 {{ 1 }}');
  });

  it('finds unread Vault values in files of any name or shape, in other roles and behind links', async () => {
    const inline = (text) => tagged('value', encrypted(text));
    const names = ['bare', 'play', 'odd', 'quoted', 'role', 'group', 'key', 'env', 'pay', 'url', 'copied'];
    const cwd = createProject({
      'host_vars/b.example.com': inline('zqzq-bare'),
      'other.yml': `- ${inline('zqzq-play').replaceAll('\n', '\r\n  ')}`,
      'vars/odd.yml': `${inline('zqzq-odd')}face: !Ref x`,
      'vars/quoted.yml': `value: !vault ${JSON.stringify(encrypted('zqzq-quoted'))}`,
      'roles/unused/tasks/main.yml': inline('zqzq-role'),
      'common/groups/db/vault': inline('zqzq-group'),
      'common/keys/key': encrypted('zqzq-key'),
      'files/app.env': encrypted('PORT=80\nDB_PASSWORD=zqzq-env\nexport STRIPE="zqzq-pay"\r\n'),
      'vars/db.yml': encrypted('db: postgres://me:zqzq-url@db/app'),
      'common/app.env': encrypted('PORT=80\nTOKEN=zqzq-copied\n'),
      password: 'open sesame',
      old: names.map((name) => `zqzq-${name}`).join(' '),
      'play.yaml': playbook(
        { set_fact: { env: "{{ lookup('file', 'common/app.env') }}" } },
        { name: 'Read', command: 'cat old' },
      ),
    });
    const links = { group_vars: 'common/groups', 'files/keys': '../common/keys', 'files/loop': '.' };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
    const { code, results, stderr } = await playJson(cwd, ['-i', 'a,', '--vault-id', 'password']);
    expect([code, stderr]).toEqual([0, '']);
    expect(results.Read.stdout).toBe(names.map(() => '********').join(' '));
  });

  it('hides the values of an encrypted .env file however they are written, and wherever the playbook keeps it', async () => {
    const lines = {
      'zq-marked': '\uFEFFA=zq-marked',
      'zq-remark': 'A=zq-remark # live',
      'zq-quoted': 'A="zq-quoted" # live',
      'zq"esc$aped': 'A="zq\\"esc\\$aped"',
      'zq-last-line': 'A="first\nzq-last-line"',
      'zq-dotenv': 'A="first\\nzq-dotenv"',
      'zq-retired': '#A=zq-retired',
      'zq-second': 'declare -x A=1 B=zq-second;',
      zq2listed: 'A=one,zq2listed',
      zq2inside: 'A=https://zq2inside@sentry.example/1',
      'zq{%brace': "A='zq{%brace'",
      'zq-fallback': 'A=${B:-zq-fallback}',
      'zq-after-colon': 'A: zq-after-colon',
      'zq-before-hash': 'A=zq-before-hash#live',
      'zq@x!': 'A=redis://:zq%40x%21@db',
      zqjdbc: 'A=jdbc:x://db/app?password=zqjdbc&a=1',
      4821: 'PIN=4821',
    };
    const open = 'true 8080 2';
    const files = {
      'files/app.env': encrypted(`${Object.values(lines).join('\n')}\nAUTH=true\nPORT=8080\nWORKERS=2\n`),
      'files/mapping.env': encrypted('A=zq-greeting: hello'),
      'secrets/later.env': encrypted('A=zq-in-later'),
      'elsewhere/read.yml': encrypted('stripe: zq-was-read'),
      password: 'open sesame',
      old: `${Object.keys(lines).join(' ')} zq-greeting: hello zq-in-later zq-was-read ${open}`,
      'play.yaml': playbook(
        { set_fact: { text: "{{ lookup('file', 'else' ~ 'where/read.yml') }}" } },
        { name: 'Read', command: 'cat old' },
        { set_fact: { text: "{{ lookup('file', 'secrets/later.env') }}" } },
      ),
    };
    const { results } = await playJson(files, ['-i', 'a,', '--vault-id', 'password']);
    expect(results.Read.stdout).toBe('******** '.repeat(20) + open);
  });

  it('does not take a path or a URL that the playbook spells out for a secret of its task', async () => {
    const msg = '/srv/app/bin/reindex https://example.com/health';
    const files = {
      'files/app.env': encrypted('ROOT=/srv/app\nSITE=https://example.com\n'),
      password: 'open sesame',
      'play.yaml': playbook({ name: 'In /srv/app', debug: { msg } }),
    };
    const { results } = await playJson(files, ['-i', 'a,', '--vault-id', 'password']);
    expect(results).toMatchObject({ 'In /srv/app': { msg } });
  });

  it('hides the values of an encrypted INI inventory, and puts encrypted tasks under no_log', async () => {
    const files = {
      hosts: encrypted('a word=zqzq\n[all:vars]\nlist=["жщ"]'),
      'tasks.yml': encrypted(
        '- shell: echo xzqx | tee out\n- { name: Open, debug: { msg: shown }, no_log: false }',
      ),
      password: 'open sesame',
      'play.yaml': playbook({ debug: { msg: '{{ word }} {{ list }}' } }, { import_tasks: 'tasks.yml' }),
    };
    const { results, stdout, read } = await playJson(files, ['-i', 'hosts', '--vault-id', 'password']);
    expect([read('out'), results.Open.msg]).toEqual(['xzqx\n', 'shown']);
    expect(stdout).not.toMatch(/zq|[жщ]/);
  });

  it('gives notify and templates the real names of handlers and plays', async () => {
    const files = {
      'vault.yml': encrypted('service: zqzq'),
      password: 'open sesame',
      'play.yaml': [
        {
          name: 'Play {{ service }}',
          hosts: 'localhost:no-{{ service }}',
          vars_files: ['vault.yml'],
          tasks: [{ command: 'true', notify: 'Restart {{ service }}' }],
          handlers: [{ name: 'Restart {{ service }}', shell: 'echo {{ ansible_play_name }} | tee out' }],
        },
      ],
    };
    const { stdout, stderr, read } = await play(files, ['-v', '--vault-password-file', 'password']);
    expect(read('out'), stderr).toBe('Play zqzq\n');
    expect(stdout + stderr).not.toContain('zq');
  });

  it('hides the digests of what an earlier run wrote, and is not undone by no_log: false', async () => {
    const sum = (algorithm, text) => createHash(algorithm).update(text).digest('hex');
    const files = {
      'group_vars/all.yml': encrypted('pw: zqzq-zqzq\npin: жщ'),
      password: 'open sesame',
      old: 'pw=zqzq-zqzq',
      made: `${sum('md5', 'zqzq-zqzq\n')} ${createHash('sha256').update('zqzq-zqzq').digest('base64')}`,
      'play.yaml': playbook(
        { name: 'Sum', shell: 'sha256sum old | cut -c -64', register: 'sum' },
        { name: 'Cut', debug: { msg: '{{ sum.stdout[:12] }}' }, no_log: false },
        { name: 'Commit', command: 'expr substr {{ "ab" * 30 }} 1 40' },
        { shell: 'echo token-9 {{ pw }} a{{ pin }}b', no_log: true, register: 'login' },
        { name: 'Made', command: 'cat made' },
        { name: 'Shown', debug: { msg: '{{ login.stdout }}' }, no_log: false },
        { debug: { msg: '{{ login.stdout | upper }} {{ login.stdout | b64encode }}' }, no_log: false },
        { debug: { msg: '{{ login.stdout | list }}' }, no_log: false },
      ),
    };
    const { results, stdout } = await playJson(files, ['-i', 'a,', '--vault-password-file', 'password']);
    expect(results).toMatchObject({
      Sum: { stdout: '********' },
      Cut: { msg: '********' },
      Commit: { stdout: 'ab'.repeat(20) },
      Made: { stdout: '******** ********' },
      Shown: { msg: 'token-9 ******** ********' },
    });
    expect(stdout).not.toMatch(/zq|"[zq]"|[жщ]|dG9rZW4t/i);
  });

  it('hides the names of added hosts that come from Vault, and keeps those hosts apart', async () => {
    const add = { add_host: { name: '{{ item }}', groups: 'new' }, loop: '{{ names }}' };
    const files = {
      'group_vars/all.yml': encrypted('names: [zq.one, zq.two]'),
      password: 'open sesame',
      'play.yaml': [
        { hosts: 'a', tasks: [add] },
        { hosts: 'new', tasks: [{ debug: { var: 'inventory_hostname' }, loop: [1] }] },
      ],
    };
    const args = ['-i', 'a,', '--vault-password-file', 'password', '--trace', 'trace'];
    const { stdout, stderr, recap, read } = await play(files, args);
    expect(recap).toEqual({ a: 'ok=1 changed=1', '********(2)': 'ok=1', '********(3)': 'ok=1' });
    expect(stdout + stderr + read('trace')).not.toContain('zq.');
  });

  it('is not stopped or damaged by those that it does not use', async () => {
    const files = {
      hosts: 'a\n[db]\nb ansible_password=1',
      'group_vars/db.yml': WITH_ID,
      'group_vars/all.yml': `odd: "{{ 1 | ipaddr }}"\n${tagged('pw', VALUE)}`,
      'play.yaml': playbook({ name: 'Show', command: 'echo 10.1.1.21 1 {% raw %}{{.Names}}{% endraw %}' }),
    };
    const { results, stderr } = await playJson(files, ['-i', 'hosts', '--limit', 'a']);
    expect(results.Show?.stdout, stderr).toBe('10.1.1.21 1 {{.Names}}');
  });
});
