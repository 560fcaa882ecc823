import { join, posix } from 'node:path';
import { relativePosix, type ObservedDisk } from '../disk/index.js';
import type { Package } from './packages.js';

const EXTENSION = /(?:\.d)?\.(?:[cm]?[jt]sx?|ets)$/;
const SOURCE_EXTENSIONS = ['.ets', '.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
/** The conditions, and the positions in a list, that choose among formats of the same code. */
const FORMAT = /^(?:types(?:@.*)?|import|require|module(?:-sync)?|default|\d+)$/;

/** The source file of a public entry, which the manifest may know only by its built form. */
export function entrySource(disk: ObservedDisk, owner: Package, subpath: string): string | undefined {
  const fallback = subpath === '.' ? [owner.isOhpm ? 'Index.ets' : 'index'] : [];
  return firstSource(disk, owner, [...targetsOf(owner, subpath), ...fallback].flatMap(sourceStems));
}

function firstSource(disk: ObservedDisk, { folder }: Package, stems: string[]): string | undefined {
  const paths = stems.flatMap((stem) => SOURCE_EXTENSIONS.map((extension) => join(folder, stem + extension)));
  return paths.find((path) => disk.isFile(path));
}

/** Whether an entry's conditions can choose different code: other sources, or more than another format of built code. */
export function choosesCode(disk: ObservedDisk, owner: Package, subpath: string): boolean {
  const targets = targetsOf(owner, subpath);
  const isConditional = targets.length > targetsOf(owner, subpath, FORMAT).length;
  const choices = targets.flatMap((target) => {
    const stems = sourceStems(target);
    const source = firstSource(disk, owner, stems.length > 1 ? stems.slice(0, -1) : stems);
    return source ?? (isConditional && !target.includes('.d.') ? stems.slice(-1) : []);
  });
  return new Set(choices).size > 1;
}

/** The subpath by which an entry such as `./extra/*` reaches a source file, if it does. */
export function wildcardSubpath(
  disk: ObservedDisk,
  owner: Package,
  pattern: string,
  path: string,
): string | undefined {
  const file = relativePosix(owner.folder, path).replace(EXTENSION, '');
  for (const built of stringsIn(owner.entries.get(pattern)).filter((each) => EXTENSION.test(each))) {
    const stem = sourceStems(built).find((each) =>
      disk.isFolder(join(owner.folder, posix.dirname(`${each.split('*')[0]}x`))),
    );
    const matched = stem && wildcardMatch(stem, file);
    const subpath = matched && pattern.replace('*', () => matched);
    if (subpath && entryFor(owner, subpath) === pattern) return subpath;
  }
  return undefined;
}

/** The entry that decides a subpath, as in Node: itself, or the most specific pattern, even one that is `null`. */
function entryFor({ entries }: Package, subpath: string): string | undefined {
  if (entries.has(subpath)) return subpath;
  const matching = [...entries.keys()].filter((pattern) => wildcardMatch(pattern, subpath));
  return matching.sort((a, b) => b.indexOf('*') - a.indexOf('*') || b.length - a.length)[0];
}

/** The files that a subpath may stand for, under any conditions or only under those that match. */
export function targetsOf(owner: Package, subpath: string, conditions?: RegExp): string[] {
  const entry = entryFor(owner, subpath) ?? subpath;
  const matched = wildcardMatch(entry, subpath) ?? '';
  const targets = stringsIn(owner.entries.get(entry), conditions);
  return targets.map((target) => target.replaceAll('*', () => matched));
}

function stringsIn(target: unknown, keys = /^/): string[] {
  if (typeof target === 'string') return target ? [target] : [];
  return Object.entries(target ?? {}).flatMap(([key, value]) =>
    keys.test(key) ? stringsIn(value, keys) : [],
  );
}

/** What a pattern's `*` stands for in a text. */
function wildcardMatch(pattern: string, text: string): string | undefined {
  const [before, after] = pattern.split('*');
  if (after === undefined || !text.startsWith(before) || !text.endsWith(after)) return undefined;
  return text.slice(before.length, text.length - after.length);
}

/** Where `./dist/esm/a/b.js` may come from: `src/esm/a/b`, `src/a/b`, `src/b`, or nowhere but itself. */
function sourceStems(target: string): string[] {
  const stem = posix.normalize(target).replace(EXTENSION, '');
  if (/(?<!\.d)\.(?:[cm]?tsx?|ets)$/.test(target) || stem.startsWith('src/')) return [stem];
  const segments = stem.split('/');
  return [...segments.map((_, dropped) => ['src', ...segments.slice(dropped)].join('/')), stem];
}
