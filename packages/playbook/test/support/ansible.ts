import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createProject, run } from '../../../../test/support/project.js';
import { play, plainEnvironment, recapOf } from './play.js';

async function ansible(files, args) {
  const root = createProject(files);
  const home = createProject();
  const env = {
    ...plainEnvironment,
    LC_ALL: 'C.UTF-8',
    ANSIBLE_HOME: home,
    ANSIBLE_REMOTE_TMP: home,
    ANSIBLE_NOCOLOR: '1',
    ANSIBLE_PIPELINING: '1',
    ANSIBLE_PYTHON_INTERPRETER: '/usr/bin/python3',
    // No ControlPersist, whose processes would outlive the test.
    ANSIBLE_SSH_ARGS: '-C',
  };
  const result = await run('ansible-playbook', ['play.yaml', ...args], { cwd: root, env });
  return { ...result, root, recap: recapOf(result.stdout) };
}

/** Each task's lines, sorted because hosts race. Messages are kept; the wording of failures is not. */
function transcript({ stdout, root }) {
  const body = stdout
    .split('PLAY RECAP')[0]
    .replaceAll(root, '<root>')
    .replace(/ \*+$|^An exception occurred.*\n/gm, '');
  return body.split(/^(?=PLAY|TASK)/m).map((block) => {
    const [heading, ...entries] = block.trim().split(/\n(?=[a-z.])/);
    const lines = entries.map((entry) =>
      /^(fatal|failed)/.test(entry) ? entry.replace(/ => \{.*/s, '') : entry,
    );
    return [heading, ...lines.sort()].join('\n');
  });
}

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
export async function expectSameAsAnsible(files, args = []) {
  const [theirs, ours] = await Promise.all([ansible(files, args), play(files, args)]);
  expect(transcript(ours), ours.stderr + theirs.stderr).toEqual(transcript(theirs));
  expect(effects(ours)).toEqual(effects(theirs));
  expect(ours.recap).toEqual(theirs.recap);
  expect(ours.code).toBe(theirs.code);
  return ours;
}
