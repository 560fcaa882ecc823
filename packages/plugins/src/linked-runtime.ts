import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUNTIMES } from '@factotum/compiler';

const PACKAGE_OF_BUILT_FILE = /^(.+)[\\/]dist[\\/]/;

/** A linked runtime lies outside `node_modules` and mentions `@Launcher`, so each build would parse it for nothing. */
export function isOfRuntime(file: string): boolean {
  const folder = PACKAGE_OF_BUILT_FILE.exec(file)?.[1];
  if (!folder) return false;
  try {
    const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name: string };
    return RUNTIMES.includes(name);
  } catch {
    return false;
  }
}
