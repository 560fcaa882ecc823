import { posix } from 'node:path';
import { expandHome } from '../../home.js';
import { builtin, entryOf, list, text, type Builtin, type Table } from '../builtin.js';
import { basename, dirname, globFiles, joinPaths, realPath } from '../python/paths.js';
import { fail, tuple, type Live } from '../value.js';

const ofPath = (apply: (path: string) => Live): Builtin => builtin('path', (path) => apply(text(path)));

function commonPath(paths: Live): string {
  const all = list(paths).map(text);
  if (new Set(all.map((path) => posix.isAbsolute(path))).size !== 1)
    fail('the paths must be all absolute, or all relative');
  const [first, ...others] = all.map((path) => path.split('/').filter((part) => part !== '' && part !== '.'));
  const end = first.findIndex((part, index) => others.some((parts) => parts[index] !== part));
  return (posix.isAbsolute(all[0]) ? '/' : '') + first.slice(0, end < 0 ? undefined : end).join('/');
}

export const PATH_FILTERS: Table = {
  basename: ofPath(basename),
  dirname: ofPath(dirname),
  splitext: ofPath((path) => {
    const [extension = ''] = /\.[^.]*$/.exec(basename(path).replace(/^\.+/, '')) ?? [];
    return tuple([path.slice(0, path.length - extension.length), extension]);
  }),
  normpath: ofPath(
    (path) => (/^\/\/(?!\/)/.test(path) ? '/' : '') + posix.normalize(path).replace(/(?<=.)\/$/, ''),
  ),
  realpath: ofPath((path) => realPath(path || '.')),
  relpath: builtin('path start?', (path, start = '.') => posix.relative(text(start), text(path)) || '.'),
  commonpath: builtin('paths', commonPath),
  path_join: builtin('paths', (paths) =>
    typeof paths === 'string' ? paths : joinPaths(list(paths).map(text)),
  ),
  expanduser: ofPath((path) =>
    /^~[^/]/.test(path) ? fail("another user's home folder is not supported") : expandHome(path),
  ),
  expandvars: ofPath((path) =>
    path.replace(
      /\$(?:(\w+)|\{([^}]*)\})/g,
      (whole, name?: string, braced?: string) => entryOf(process.env, name ?? braced!) ?? whole,
    ),
  ),
  fileglob: ofPath(globFiles),
};
