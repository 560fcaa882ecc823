import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheName, userCacheFolder } from '@factotum/cache';
import { foldersUpFrom } from './paths.js';

/** Where to keep what `key` names: with the project's packages if it has any, or else in the user's cache folder. */
export function cachePath(key: string, project?: string): string {
  const candidates = project === undefined ? [] : [...foldersUpFrom(project)];
  const packages = candidates
    .map((folder) => join(folder, 'node_modules'))
    .find((folder) => existsSync(folder));
  return join(packages ? join(packages, '.cache', 'factotum') : userCacheFolder(), cacheName(key));
}
