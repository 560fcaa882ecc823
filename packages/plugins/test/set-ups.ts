import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BRIEF_FLAGS } from '../../../test/support/brief-node.js';
import { linkPackage, repoRoot } from '../../../test/support/project.js';
import { createApp, linkTools } from './app.js';

/** No tool may report its use, or look for updates. */
export const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  EXPO_NO_TELEMETRY: '1',
  EXPO_OFFLINE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NEXT_IGNORE_INCORRECT_LOCKFILE: '1',
};

/** A section's files, each named by its first line, and its commands. */
export function sectionOf(page, title) {
  const text = readFileSync(join(repoRoot, page), 'utf8')
    .split(/^#+ /m)
    .find((part) => part.startsWith(`${title}\n`));
  const files = [...text.matchAll(/^```\w+\n(\/\/ (\S+)\n[^]+?)^```/gm)].map(([, code, name]) => [
    name,
    code,
  ]);
  return { files: Object.fromEntries(files), commands: /^```sh\n([^]+?)^```/m.exec(text)?.[1] };
}

/** Starts an installed tool as npx would, but without npm's own start, and spares tsc the check of its libraries. */
const NPX = `#!/bin/sh
[ "$*" = tsc ] && set -- tsc --skipDefaultLibCheck
tool=$1; shift
case $tool in tsc|webpack|rollup|jest) exec node ${BRIEF_FLAGS.join(' ')} "node_modules/.bin/$tool" "$@";; esac
exec "node_modules/.bin/$tool" "$@"`;

/** An app with these tools, as if installed, and their commands. */
export function appWith(tools, files) {
  const root = createApp(files);
  for (const name of tools) {
    if (name === 'vitest') linkPackage(root, name, join(repoRoot, 'node_modules', name));
    else linkTools(root, name);
  }
  const installed = join(root, 'node_modules');
  mkdirSync(join(installed, '.bin'));
  writeFileSync(join(installed, '.bin/npx'), NPX, { mode: 0o755 });
  for (const name of ['factotum', ...tools]) {
    const { bin = {} } = JSON.parse(readFileSync(join(installed, name, 'package.json'), 'utf8'));
    for (const [command, file] of Object.entries(typeof bin === 'string' ? { [name]: bin } : bin))
      symlinkSync(join(installed, name, file), join(installed, '.bin', command));
  }
  return root;
}

export const shell = (root, commands) => [
  'sh',
  ['-ec', commands],
  {
    cwd: root,
    env: { ...process.env, ...OFFLINE, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH },
  },
];
