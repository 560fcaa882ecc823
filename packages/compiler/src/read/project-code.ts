import { join } from 'node:path';
import ignore from 'ignore';
import { foldersUpFrom, relativePosix } from '../disk/index.js';
import type { Workspace } from '../modules/index.js';
import { isSource, SKIPPED_FOLDERS, withoutCompiledCopies } from '../sources/index.js';
import { MARKUP } from '../syntax/index.js';

/** All in the project's folder that an app may run. The folders that Git ignores hold what tools have made of it. */
export function listProjectCode({ root, disk, files }: Workspace): string[] {
  const top = [...foldersUpFrom(root)].find((folder) => disk.isFile(join(folder, '.gitignore')));
  const rules = top ? files.text(join(top, '.gitignore')) : '';
  const ignored = ignore().add(['.git', ...SKIPPED_FOLDERS]);
  // A rule with a slash before its end speaks of paths from its own folder.
  ignored.add(top === root ? rules : rules.replace(/^.*\/.*\S.*$/gm, ''));
  const below = (folder: string): string[] =>
    (disk.ask('entries', folder) ? disk.readFolder(folder) : []).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return ignored.ignores(`${relativePosix(root, path)}/`) ? [] : below(path);
      return (isSource(path) || MARKUP.test(path)) && disk.isFile(path) ? path : [];
    });
  return withoutCompiledCopies(new Set(below(root)));
}
