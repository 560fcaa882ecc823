import { chmodSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codeBlocks } from '../../../test/support/docs.js';
import { npmInstall, pack } from '../../../test/support/install.js';
import { createProject, repoRoot, succeed } from '../../../test/support/project.js';
import { META_COMMANDS } from '../src/actions/controller/meta.js';
import { CONTROLLER_ACTIONS } from '../src/actions/table.js';
import { Code } from '../src/codes.js';
import { factotumPlay, plainEnvironment, play, recapOf } from './support/play.js';

const read = (path) => readFileSync(join(repoRoot, path), 'utf8');

describe('the package', () => {
  it("runs its README's playbook from its tarball alone", async () => {
    const tarball = await pack('packages/playbook');
    const root = createProject({
      'package.json': {},
      'hello.yaml': codeBlocks('packages/playbook/README.md', 'yaml')[0],
    });
    await npmInstall(root, tarball);
    const env = { ...plainEnvironment, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH };
    expect(recapOf(await succeed('factotum-play', ['hello.yaml'], { cwd: root, env }))).toEqual({
      localhost: 'ok=3 changed=3',
    });
    expect(readdirSync(join(root, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      '@factotum',
    ]);
  });

  it('runs no kept code that is damaged, is of another build, or that others may write', async () => {
    const root = createProject({ 'play.yaml': [{ hosts: 'localhost', tasks: [{ debug: {} }] }] });
    cpSync(dirname(factotumPlay), root, { recursive: true });
    const env = { ...plainEnvironment, HOME: root, XDG_CACHE_HOME: '' };
    const output = () => succeed(process.execPath, ['factotum-play.cjs', 'play.yaml'], { cwd: root, env });
    const replaceIn = (name, from, to) =>
      writeFileSync(
        join(root, name),
        readFileSync(join(root, name), 'latin1').replaceAll(from, to),
        'latin1',
      );
    await output();
    const kept = readdirSync(root, { recursive: true }).find((name) => /factotum\/code-\w+$/.test(name));
    // V8 itself notices neither of these.
    replaceIn(kept, 'Hello world!', 'Hello wrong!');
    expect(await output()).toContain('Hello world!');
    replaceIn('main.cjs', 'Hello world!', 'Hello again!');
    expect(await output()).toContain('Hello again!');
    chmodSync(join(root, kept), 0o660);
    await output();
    expect(statSync(join(root, kept)).mode & 0o777).toBe(0o600);
  });

  it("keeps code for each set of V8's flags, so that none replaces another's", async () => {
    const cwd = createProject({ 'play.yaml': '- hosts: localhost' });
    const env = { ...plainEnvironment, HOME: cwd, XDG_CACHE_HOME: '' };
    for (const flags of [[], ['--no-opt'], []])
      await succeed(process.execPath, [...flags, factotumPlay, 'play.yaml', '--syntax-check'], { cwd, env });
    const kept = readdirSync(cwd, { recursive: true }).filter((name) => /factotum\/code-\w+$/.test(name));
    expect(kept).toHaveLength(2);
  });

  it('has an example that needs no SSH', async () => {
    const stdout = await succeed('npm', ['run', '--silent', 'demo'], {
      cwd: join(repoRoot, 'examples/playbook'),
      env: plainEnvironment,
    });
    expect(stdout).toMatch(
      /web2 +: ok=5 [^]*lacks no-such-program[^]*web2 +: ok=3 [^]*RUNNING HANDLER[^]*web2 +: ok=4 .* rescued=1 /,
    );
  });
});

describe('docs/playbooks.md', () => {
  const page = read('docs/playbooks.md');

  it('has a graph playbook that passes the checks, and an Ansible one that runs', async () => {
    const [graph, , ansible] = codeBlocks('docs/playbooks.md', 'yaml');
    expect((await play({ 'play.yaml': graph }, ['--list-tasks'])).stdout).toContain('after: Build, Migrate');
    const { recap } = await play({ 'play.yaml': ansible, hosts: codeBlocks('docs/playbooks.md', 'ini')[0] }, [
      '-i',
      'hosts',
      '-e',
      'ansible_connection=local release=42',
    ]);
    expect(recap).toEqual({ web01: 'ok=3 changed=2', web02: 'ok=3 changed=2' });
  });

  it('lists every key, action and flag', async () => {
    const refused = await play({
      'play.yaml':
        '- { zzzzzz: 1, tasks: [{ command: x, zzzzzz: 1, loop: [1], loop_control: { zzzzzz: 1 } }] }',
    });
    const supported = [...refused.stderr.matchAll(/Supported.*?: (.*)\./g)].flatMap(([, list]) =>
      list.split(', '),
    );
    const flags = (await play({}, ['--help'])).stdout.match(/--[a-z-]+/g);
    expect(supported).toEqual(expect.arrayContaining(['gather_facts', 'until', 'loop_var']));
    const names = [...supported, ...flags, ...Object.keys(CONTROLLER_ACTIONS), ...Object.keys(META_COMMANDS)];
    expect(names.filter((name) => !new RegExp(`\`${name}[\`( ]`).test(page))).toEqual([]);
    expect(
      Object.values(Code).filter((code) => !read('docs/diagnostics.md').includes(`| ${code} |`)),
    ).toEqual([]);
  });
});
