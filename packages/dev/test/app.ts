import { renameSync } from 'node:fs';
import { join } from 'node:path';
import {
  createProject,
  factotumGen,
  linkPackage,
  repoRoot,
  writeFiles,
} from '../../../test/support/project.js';
import { startCommand } from './running.js';

export const MAIN = `import { run } from 'factotum/node';
import { createLauncher } from './_generated/generate_factotum_graph.js';
import { banner } from './banner.js';
const launcher = createLauncher();
await run(launcher);
console.log(banner, process.argv.slice(2).join());
`;

export const task = (
  name,
  options = '',
  { imports = '', body = '', says = "''" } = {},
) => `import { Launcher } from 'factotum'; ${imports}
@Launcher({ launchName: '${name}', ${options} })
export class ${name} {
  async onLaunch(context) {
    ${body}
    console.log('+${name}' + ${says});
    context.defer(() => console.log('-${name}'));
    return {};
  }
}
`;
const usingCounter = { imports: "import { next } from './counter.js';", says: 'next()' };
export const counter = (start) => `let count = ${start}; export const next = () => ++count;`;

export const APP = {
  'package.json': { type: 'module' },
  'src/main.ts': MAIN,
  'src/banner.ts': "export const banner = 'up';",
  'src/counter.ts': counter(0),
  'src/db.ts': task('Db'),
  'src/mail.ts': task('Mail', "dependencies: ['Db']", usingCounter),
  'src/routes.ts': task('Routes', "dependencies: ['Db', 'Mail']", usingCounter),
  'src/server.ts': task('Server', "dependencies: ['Routes']"),
};

export function startDev(files, variables = {}, ...args) {
  const cwd = createProject(files);
  linkPackage(cwd);
  linkPackage(cwd, 'vite', join(repoRoot, 'packages/dev/node_modules/vite'));
  const dev = startCommand(process.execPath, [factotumGen, 'dev', 'src/main.ts', ...args], {
    cwd,
    env: { ...process.env, ...variables },
  });
  const until = async (pattern) =>
    (await dev.readUntil(pattern))
      .replace(/ in \d+ ms/, '')
      .trim()
      .replaceAll('\n', ' ');
  const edit = (changes, pattern = /\[factotum\]/) => (writeFiles(cwd, changes), until(pattern));
  /** Saves by renaming, so that no stall can show the file empty. */
  function replace(changes, pattern = /\[factotum\]/) {
    writeFiles(join(cwd, 'saving'), changes);
    for (const name of Object.keys(changes)) renameSync(join(cwd, 'saving', name), join(cwd, name));
    return until(pattern);
  }
  return { ...dev, cwd, until, edit, replace };
}

export const SMALL = {
  'package.json': APP['package.json'],
  'src/main.ts': MAIN,
  'src/banner.ts': APP['src/banner.ts'],
};

export const installed = (name, code) => ({
  [`node_modules/${name}/package.json`]: { type: 'module', exports: './index.js' },
  [`node_modules/${name}/index.js`]: code,
});

/** For each edit, the reason that is given if it restarts the process. */
export async function reasonsFor({ edit }, edits) {
  const reasons = [];
  for (const changes of edits) {
    const said = await edit(changes, /Restarting the process|Restarted/);
    reasons.push(/because (.*?)\. /.exec(`${said} `)?.[1]);
    if (reasons.at(-1)) await edit({}, /\bup\b/);
  }
  return reasons;
}
