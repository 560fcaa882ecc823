import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import glob from 'fast-glob';
import { expect, inject } from 'vitest';
import { describeWith } from '../../../../test/support/programs.js';
import { createProject, run } from '../../../../test/support/project.js';
import { play, plainEnvironment, recapOf } from './play.js';

/** The programs of ansible-core 2.20: where `.ci/run` installs them, unless `TEST_ANSIBLE_BIN` says otherwise. */
export const ansibleBin = process.env.TEST_ANSIBLE_BIN ?? '/opt/ansible13/bin';
/** For a run of ours that is to use that Ansible's modules. */
export const withAnsible = {
  PATH: [ansibleBin, process.env.PATH].join(delimiter),
  ANSIBLE_GATHERING: undefined,
};

/** The same, with the Python that Ansible's runs use. */
export const withSystemPython = { ...withAnsible, ANSIBLE_PYTHON_INTERPRETER: '/usr/bin/python3' };

/** A suite that needs ansible-core 2.20, and any other programs. */
export function describeWithAnsible(title, suite, programs = []) {
  describeWith([join(ansibleBin, 'ansible-playbook'), ...programs], title, suite);
}

/** Ansible knows a packed module by its name alone, so only projects with the same Python files may share them. */
function packedModulesOf(root) {
  const sources = glob.sync('**/*.py', { cwd: root }).sort();
  const key = JSON.stringify(sources.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
  return join(inject('sharedFolder'), `ansible-${createHash('sha1').update(key).digest('hex')}`);
}

/** Runs `play.yaml` with Ansible, in a folder or in a new one with these files. */
export async function ansible(files, args = [], extraEnvironment = {}) {
  const root = typeof files === 'string' ? files : createProject(files);
  const home = createProject();
  const env = {
    ...plainEnvironment,
    ANSIBLE_GATHERING: undefined,
    LC_ALL: 'C.UTF-8',
    ANSIBLE_HOME: home,
    ANSIBLE_REMOTE_TMP: home,
    ANSIBLE_NOCOLOR: '1',
    ANSIBLE_PIPELINING: '1',
    // Both spare its modules their compiling: the first on this machine, the second over SSH.
    PYTHONPATH: join(import.meta.dirname, 'python'),
    ANSIBLE_PYTHON_INTERPRETER: join(import.meta.dirname, 'python/python3'),
    PYTHONDONTWRITEBYTECODE: '1',
    TEST_PACKED_MODULES: packedModulesOf(root),
    // With this, Python would read each piped module a byte at a time.
    PYTHONUNBUFFERED: undefined,
    // No ControlPersist, whose processes would outlive the test.
    ANSIBLE_SSH_ARGS: '-C',
    ...extraEnvironment,
  };
  const result = await run(join(ansibleBin, 'ansible-playbook'), ['play.yaml', ...args], { cwd: root, env });
  return { ...result, root, recap: recapOf(result.stdout) };
}

/** Each task's lines. Messages are kept; the wording of failures is not. */
function transcript({ stdout, root }) {
  const body = stdout
    .split('PLAY RECAP')[0]
    .replaceAll(root, '<root>')
    .replace(/^fatal: .*\{"msg": "One or more items failed"\}\n/gm, '')
    .replace(/ \*+$|^An exception occurred.*\n/gm, '')
    .replace(/^\[ERROR\]: [^]*?(?=^(fatal|failed|ok|changed|skipping): )/gm, '');
  const blocks = body.split(/^(?=PLAY|TASK|RUNNING HANDLER|NO MORE HOSTS)/m).map((block) => {
    const [heading, ...entries] = block.trim().split(/\n(?=[a-zF.])/);
    const lines = entries.map((entry) =>
      /^(fatal|failed|FAILED)/.test(entry) ? entry.replace(/( => |Result was: )\{.*/s, '') : entry,
    );
    return {
      heading,
      lines: lines.map((line) => line.replace(/^(included: .* for )(.*?)(?= =>|$)/, sortHosts)),
    };
  });
  // Ansible repeats the heading of a `meta` for each host, and says twice that it gives up.
  const merged = [];
  for (const block of blocks) {
    const last = merged.at(-1);
    const isSilent = last?.lines.every((line) => line.startsWith('skipping'));
    if (last?.heading === block.heading && isSilent) last.lines.push(...block.lines);
    else merged.push(block);
  }
  return merged;
}

/** Sorted within each task, because hosts race. */
const inStep = (run) => transcript(run).map(({ heading, lines }) => [heading, ...lines.sort()].join('\n'));

/** What each host did, in order. After some failures and includes Ansible lets hosts drift apart, which this leaves out. */
export function byHost(run) {
  const hosts = {};
  for (const { heading, lines } of transcript(run)) {
    for (const line of lines) {
      const host = /^\w+: \[(\w+)/.exec(line)?.[1];
      if (host) (hosts[host] ??= []).push(`${heading} ${line.trim()}`);
    }
  }
  return hosts;
}

const sortHosts = (_, start, hosts) => start + hosts.split(', ').sort().join(', ');

/** The files that a run has made in `out/`. */
function effects({ root }) {
  const folder = join(root, 'out');
  if (!existsSync(folder)) return {};
  return Object.fromEntries(
    readdirSync(folder).map((name) => [
      name,
      readFileSync(join(folder, name), 'utf8').replaceAll(root, '<root>'),
    ]),
  );
}

/** Runs the same files through both programs, expects the same of each, and gives our run. */
export async function expectSameAsAnsible(files, args = [], view = inStep) {
  const [theirs, ours] = await Promise.all([ansible(files, args), play(files, args, withAnsible)]);
  expect(view(ours), ours.stderr + theirs.stderr).toEqual(view(theirs));
  expect(effects(ours)).toEqual(effects(theirs));
  expect(ours.recap).toEqual(theirs.recap);
  expect(ours.code).toBe(theirs.code);
  return ours;
}
