import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Code } from '../codes.js';
import { isFolder, shortPath } from '../source/paths.js';
import type { Sources } from '../source/sources.js';
import { LOOKUPS } from '../template/lookups/index.js';
import type { Project } from './project.js';

/** Folders of Python that Ansible runs though no task names it. */
interface PluginFolders {
  varsPlugins: string[];
  lookupPlugins: string[];
}

function pythonFilesIn(folders: string[]): string[] {
  return folders
    .filter(isFolder)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.py') && basename(path) !== '__init__.py');
}

/** Without these plugins, variables would quietly have other values. */
export function refuseOwnPlugins({ varsPlugins, lookupPlugins }: PluginFolders, sources: Sources): void {
  const refuse = (path: string, what: string, fix: string): void =>
    sources.report(
      Code.UnsupportedKey,
      `${shortPath(path)} is ${what}, which is not supported`,
      undefined,
      fix,
    );
  for (const path of pythonFilesIn(varsPlugins))
    if (!/REQUIRES_(ENABLED|WHITELIST) *= *True/.test(readFileSync(path, 'utf8')))
      refuse(path, 'a vars plugin', 'Put its variables in group_vars or host_vars, and remove it.');
  for (const path of pythonFilesIn(lookupPlugins))
    if (LOOKUPS.names.includes(basename(path, '.py')))
      refuse(path, "a lookup plugin in place of Ansible's own", 'Remove it.');
}

/** Takes in the modules and plugins that lie in a playbook's or a role's folder. */
export function addPluginsOf(
  folder: string,
  { modules, sources }: Pick<Project, 'modules' | 'sources'>,
): void {
  modules.addFolder(folder);
  refuseOwnPlugins(
    { varsPlugins: [join(folder, 'vars_plugins')], lookupPlugins: [join(folder, 'lookup_plugins')] },
    sources,
  );
}
