import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { PublicWords } from '../secrets/public-words.js';
import { isFolder, unlessUnreadable } from '../source/paths.js';

/** Ansible reads the files of these as YAML, though their names may not say so. */
const YAML_FOLDERS = ['vars', 'defaults', 'group_vars', 'host_vars', 'tasks', 'handlers'];
/** Where Ansible looks. */
const SUBFOLDERS = ['files', 'templates', ...YAML_FOLDERS];
/** Any other folder may be as large as a user's home, and a link among `files` or `templates` may lead to a whole disk. */
const MAX_FAR_ENTRIES = 10_000;

export interface NearbyFile {
  path: string;
  isYaml: boolean;
}

/** Lists the files in which a project may keep Vault data. No folder is listed again and again, so links may loop. */
export class NearbyFiles {
  private readonly listed = new Set<string>();

  /** Folders that Ansible does not know count if the playbook's own `words` name them. */
  constructor(private readonly words: PublicWords) {}

  /** For the folder of a playbook, a role or an inventory. */
  of(folder: string): NearbyFile[] {
    const others: Folder[] = [];
    const files = this.entriesOf(folder, 'project').flatMap(({ name, path, leadsToFolder }) => {
      if (!leadsToFolder) return fileAt(path);
      if (name === 'roles') return this.entriesOf(path, 'roles').flatMap((role) => this.of(role.path));
      if (SUBFOLDERS.includes(name)) return this.under([{ path, isFar: false }], YAML_FOLDERS.includes(name));
      if (this.words.has(name.replace(/^[._]+/, ''))) others.push({ path, isFar: true });
      return [];
    });
    return [...files, ...this.under(others, false)];
  }

  /** The nearest come first, so that the limit cuts off only what is far away. */
  private under(folders: Folder[], isYaml: boolean): NearbyFile[] {
    const files: NearbyFile[] = [];
    let farEntries = 0;
    for (const folder of folders) {
      if (folder.isFar && farEntries > MAX_FAR_ENTRIES) continue;
      const kind = isYaml ? 'yaml' : folder.isFar ? 'far' : 'any';
      for (const { path, leadsToFolder, isLink } of this.entriesOf(folder.path, kind)) {
        if (folder.isFar && !isYaml) farEntries++;
        if (!leadsToFolder) files.push(fileAt(path, isYaml));
        else folders.push({ path, isFar: folder.isFar || isLink });
      }
    }
    return files;
  }

  /** None, if it has been listed as this `kind` of folder before. */
  private entriesOf(folder: string, kind: 'project' | 'roles' | 'yaml' | 'far' | 'any'): Entry[] {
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

interface Folder {
  path: string;
  /** Its entries count towards the limit. */
  isFar: boolean;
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
