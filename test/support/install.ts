import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inject } from 'vitest';
import { repoRoot, succeed } from './project.js';

/** The environment for a command that may reach the registry. */
export const npmEnv = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: process.env.NPM_EXTRA_CA_CERTS,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Installs packages into a project as a user would, with npm. */
export function npmInstall(root, ...packages) {
  return succeed('npm', ['install', ...packages], { cwd: root, env: npmEnv });
}

/** The tarball of an already built folder of the checkout (`.`, `packages/server`). Test files share it, so none may change it. */
export async function pack(folder) {
  const source = join(repoRoot, folder);
  const { name, version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const filename = `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
  const tarball = join(inject('sharedFolder'), filename);
  if (existsSync(tarball)) return tarball;
  // Another worker must never see half of it.
  const cwd = mkdtempSync(`${tarball}-`);
  // In the checkout itself, npm would spend seconds on reading every installed package, none of which it packs.
  cpSync(source, cwd, {
    recursive: true,
    filter: (path) => !['node_modules', '.git'].includes(basename(path)),
  });
  await succeed('npm', ['pack', '--ignore-scripts'], { cwd, env: npmEnv });
  renameSync(join(cwd, filename), tarball);
  return tarball;
}
