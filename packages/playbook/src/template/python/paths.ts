import { opendirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { stripEnd } from '../python-text.js';

export function basename(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function dirname(path: string): string {
  const head = path.slice(0, path.lastIndexOf('/') + 1);
  return stripEnd(head, '/') || head;
}

/** Unlike Node's, Python's `join` starts anew at an absolute part, and tidies nothing. */
export function joinPaths(parts: string[]): string {
  return parts.reduce(
    (path, part) => (part.startsWith('/') || path === '' ? part : path.replace(/\/?$/, '/') + part),
    '',
  );
}

/** Follows the links in as much of the path as exists. */
export function realPath(path: string): string {
  return statusOf(path)
    ? realpathSync.native(path)
    : posix.join(realPath(posix.dirname(path)), posix.basename(path));
}

/** Undefined for a path that cannot be reached, for whatever reason. */
export function statusOf(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

/** As Python lists them: `readdirSync` would sort. */
function namesIn(folder: string): string[] {
  const [directory, names] = [opendirSync(folder), [] as string[]];
  for (let entry; (entry = directory.readSync());) names.push(entry.name);
  directory.closeSync();
  return names;
}

function namesMatching(folder: string, pattern: string): string[] {
  if (!/[*?[]/.test(pattern)) return [pattern];
  const source = pattern.replace(/\[(!?)(\]?[^\]]*)\]|\W/gu, (piece, not?: string, members?: string) => {
    if (members !== undefined) return `[${not ? '^' : ''}${members.replace(/[\\\]^]/g, '\\$&')}]`;
    return { '*': '.*', '?': '.' }[piece] ?? `\\u{${piece.codePointAt(0)!.toString(16)}}`;
  });
  const regex = new RegExp(`^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'su');
  return statusOf(folder)?.isDirectory() ? namesIn(folder).filter((name) => regex.test(name)) : [];
}

/** The files that match, in the order of their folders. */
export function globFiles(pattern: string): string[] {
  return pattern
    .split('/')
    .reduce(
      (folders, part) =>
        folders.flatMap((folder) =>
          namesMatching(folder || '.', part).map((name) => joinPaths([folder, name])),
        ),
      [pattern.startsWith('/') ? '/' : ''],
    )
    .filter((path) => statusOf(path)?.isFile());
}
