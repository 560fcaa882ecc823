import { dirname, relative, sep } from 'node:path';

/** The path from a folder to a file, spelled the same on every system. */
export function relativePosix(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

/** A folder, and then each folder above it. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let previous; folder !== previous; folder = dirname(folder)) yield (previous = folder);
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Whether a path is in a package that a package manager has put there. */
export function isInstalled(path: string): boolean {
  return /[\\/](?:node|oh)_modules(?:[\\/]|$)/.test(path);
}
