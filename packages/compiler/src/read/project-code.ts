import { join } from 'node:path';
import ignore from 'ignore';
import { foldersUpFrom, relativePosix } from '../disk/index.js';
import type { Workspace } from '../modules/index.js';
import { isSource, SKIPPED_FOLDERS, withoutCompiledCopies } from '../sources/index.js';
import { MARKUP } from '../syntax/index.js';

/** All in the project's folder that an app may run. The folders that Git ignores hold what tools have made of it. */
export function listProjectCode({ root, disk, files }: Workspace): string[] {
  const ignored = ignore().add(['.git', ...SKIPPED_FOLDERS]);
  const rules = Array.from(foldersUpFrom(root), (folder) => join(folder, '.gitignore'));
  for (const path of rules.filter((each) => disk.isFile(each)).slice(0, 1)) ignored.add(files.text(path));
  const below = (folder: string): string[] =>
    (disk.ask('entries', folder) ? disk.readFolder(folder) : []).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return ignored.ignores(`${relativePosix(root, path)}/`) ? [] : below(path);
      return (isSource(path) || MARKUP.test(path)) && disk.isFile(path) ? path : [];
    });
  return withoutCompiledCopies(new Set(below(root)));
}
