import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Code } from '../codes.js';
import { isFolder, shortPath } from '../source/paths.js';
import type { Sources } from '../source/sources.js';
import type { Project } from './project.js';

function pythonFilesIn(folders: string[]): string[] {
  return folders
    .filter(isFolder)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.py') && basename(path) !== '__init__.py');
}

/** Ansible runs these though no task names them. Without them, variables would quietly have other values. */
export function refuseVarsPlugins(folders: string[], sources: Sources): void {
  const fix = 'Put its variables in group_vars or host_vars, and remove it.';
  for (const path of pythonFilesIn(folders))
    if (!/REQUIRES_(ENABLED|WHITELIST) *= *True/.test(readFileSync(path, 'utf8')))
      sources.report(
        Code.UnsupportedKey,
        `${shortPath(path)} is a vars plugin, which is not supported`,
        undefined,
        fix,
      );
}

/** Takes in the modules, plugins and Vault files that lie in a playbook's or a role's folder. */
export function addPluginsOf(
  folder: string,
  { modules, sources }: Pick<Project, 'modules' | 'sources'>,
): void {
  modules.addFolder(folder);
  sources.unread.addFolder(folder);
  refuseVarsPlugins([join(folder, 'vars_plugins')], sources);
}
