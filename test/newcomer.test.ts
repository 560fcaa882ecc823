import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startCommand } from '../packages/dev/test/running.js';
import { codeBlocks } from './support/docs.js';
import { npmEnv as env, pack } from './support/install.js';
import { createProject, repoRoot, succeed, writeFiles } from './support/project.js';

const INSTALL_TIMEOUT = 600_000;

const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

/** Writes each step's files and runs its commands. Its output must have the lines of its `text` block, in that order. */
async function followTutorial(cwd) {
  const page = readFileSync(join(repoRoot, 'docs/tutorial.md'), 'utf8');
  let output = '';
  let checked = 0;
  for (const [, language, code] of page.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    const lines = code.trim().split('\n');
    if (language === 'sh') for (const line of lines) output = await succeed('sh', ['-c', line], { cwd, env });
    else if (language === 'text') {
      expect(output).toMatch(new RegExp(lines.map((line) => line.replace(' …', '')).join('[^]*')));
      checked++;
    } else writeFiles(cwd, { [lines[0].slice('// '.length)]: code });
  }
  expect(checked).toBe(5);
}

it(
  "takes an empty folder to a hot restart in the README's four commands, through the tutorial, and to a light install",
  async () => {
    const cwd = createProject();
    const tarballs = { 'factotum-runtime': await pack('packages/runtime'), factotum: await pack('.') };
    const commands = codeBlocks('README.md', 'sh')
      .find((block) => block.includes('factotum-gen init'))
      .replace(/\S*?(factotum(?:-runtime)?)-[\d.]+\.tgz/g, (_, name) => tarballs[name])
      .trim()
      .split('\n');
    expect(commands).toHaveLength(4);
    for (const command of commands.slice(0, -1)) await succeed('sh', ['-c', command], { cwd, env });

    const dev = startCommand('sh', ['-c', commands.at(-1)], { cwd, env });
    await dev.readUntil(/Hello from your first task/);
    const task = join(cwd, 'src/tasks/hello.ts');
    writeFiles(cwd, { 'src/tasks/hello.ts': readFileSync(task, 'utf8').replace('first task', 'edit') });
    expect(await dev.readUntil(/Restarted Hello/)).toMatch(/^Goodbye\.\nHello from your edit\.\n/);
    dev.signal('SIGINT');
    expect(await dev.readUntil(/Goodbye/)).toBe('Goodbye.\n');
    await dev.exited;

    rmSync(task);
    await followTutorial(cwd);

    await succeed('npm', ['prune', '--omit=dev'], { cwd, env });
    rmSync(join(cwd, 'node_modules/.cache'), { recursive: true, force: true });
    expect(sizeOf(join(cwd, 'node_modules'))).toBeLessThan(300_000);
    expect(await succeed(process.execPath, ['dist/main.js'], { cwd })).toContain('ready after');
  },
  INSTALL_TIMEOUT,
);
