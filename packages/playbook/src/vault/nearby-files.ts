import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, unlessUnreadable } from '../source/paths.js';

/** Ansible reads the files of these as YAML, though their names may not say so. */
const YAML_FOLDERS = ['vars', 'defaults', 'group_vars', 'host_vars', 'tasks', 'handlers'];
/** Where Ansible looks. Any other folder may be as large as a user's home. */
const SUBFOLDERS = ['files', 'templates', ...YAML_FOLDERS];
/** A link among `files` or `templates` may lead to a whole disk. */
const MAX_LINKED_ENTRIES = 10_000;

export interface NearbyFile {
  path: string;
  isYaml: boolean;
}

/** Lists the files in which a project may keep Vault data. No folder is listed twice, so links may loop. */
export class NearbyFiles {
  private readonly listed = new Set<string>();

  /** For the folder of a playbook, a role or an inventory. */
  of(folder: string): NearbyFile[] {
    return this.entriesOf(folder, 'project').flatMap(({ name, path, leadsToFolder }) => {
      if (!leadsToFolder) return fileAt(path);
      if (name === 'roles') return this.entriesOf(path, 'roles').flatMap((role) => this.of(role.path));
      return SUBFOLDERS.includes(name) ? this.under(path, YAML_FOLDERS.includes(name)) : [];
    });
  }

  /** The nearest come first, so that the limit cuts off only what is far away. */
  private under(root: string, isYaml: boolean): NearbyFile[] {
    const files: NearbyFile[] = [];
    const folders = [{ path: root, isLinked: false }];
    let linkedEntries = 0;
    for (const folder of folders) {
      if (folder.isLinked && linkedEntries > MAX_LINKED_ENTRIES) continue;
      for (const { path, leadsToFolder, isLink } of this.entriesOf(folder.path, isYaml ? 'yaml' : 'any')) {
        if (folder.isLinked && !isYaml) linkedEntries++;
        if (leadsToFolder) folders.push({ path, isLinked: folder.isLinked || isLink });
        else files.push(fileAt(path, isYaml));
      }
    }
    return files;
  }

  /** None, if it has been listed as this `kind` of folder before. */
  private entriesOf(folder: string, kind: 'project' | 'roles' | 'yaml' | 'any'): Entry[] {
    const key = `${kind} ${unlessUnreadable(() => realpathSync.native(folder))}`;
    if (this.listed.has(key)) return [];
    this.listed.add(key);
    return (unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? []).map((entry) => {
      const path = join(folder, entry.name);
      const isLink = entry.isSymbolicLink();
      return { name: entry.name, path, isLink, leadsToFolder: isLink ? isFolder(path) : entry.isDirectory() };
    });
  }
}

interface Entry {
  name: string;
  path: string;
  isLink: boolean;
  leadsToFolder: boolean;
}

function fileAt(path: string, isAmongYaml = false): NearbyFile {
  return { path, isYaml: isAmongYaml || /\.ya?ml$/.test(path) };
}
