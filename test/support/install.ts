import { join } from 'node:path';
import { createProject, repoRoot, succeed } from './project.js';

/** Installs packages into a project as a user would, with npm. */
export function npmInstall(root, ...packages) {
  return succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], {
    cwd: root,
  });
}

/** Packs an already built folder of the checkout (`.`, `packages/server`) and gives the tarball's path. */
export async function pack(folder) {
  const destination = createProject();
  const args = ['pack', '--ignore-scripts', '--json', '--pack-destination', destination];
  const [{ filename }] = JSON.parse(await succeed('npm', args, { cwd: join(repoRoot, folder) }));
  return join(destination, filename);
}
