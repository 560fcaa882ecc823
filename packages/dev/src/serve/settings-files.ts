import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersUpFrom, loadTypeScript } from '@factotum/compiler';
import { tsconfigOf } from '../tsconfig.js';

const NAMES = [
  ...['package.json', 'tsconfig.json'],
  ...['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'],
  ...['.env', '.env.local', '.env.development', '.env.development.local'],
];

/** The files, existing or not, that decide how an entry's sources are compiled, and with which packages and variables they run. */
export async function settingsFiles(entry: string): Promise<string[]> {
  const packages = [...foldersUpFrom(dirname(entry))].filter((folder) =>
    existsSync(join(folder, 'package.json')),
  );
  return [
    ...[process.cwd(), ...packages].flatMap((folder) => NAMES.map((name) => join(folder, name))),
    ...tsconfigOf(await loadTypeScript(), entry).paths,
  ];
}
