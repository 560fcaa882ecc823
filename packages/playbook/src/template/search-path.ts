import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expandHome } from '../home.js';
import type { Scope } from './scope.js';
import { fail, itemsOf, toText } from './value.js';

export function playbookFolder(scope: Scope): string {
  return scope.has('playbook_dir') ? toText(scope.read('playbook_dir')) : process.cwd();
}

/** The folders of a task's roles, of its file, and last of its playbook. */
export function searchPath(scope: Scope): string[] {
  const folders = scope.has('ansible_search_path')
    ? itemsOf(scope.read('ansible_search_path')).map(toText)
    : [];
  return [...new Set([...folders, playbookFolder(scope)])];
}

function candidates(scope: Scope, subfolder: string, name: string): string[] {
  if (/^[/~]/.test(name)) return [resolve(expandHome(name))];
  return searchPath(scope).flatMap((folder) => [join(folder, subfolder, name), join(folder, name)]);
}

/** Looks in each folder of the search path: first in its `files`, `templates` or `vars`, then in itself. */
export function findFile(scope: Scope, subfolder: string, name: string): string | undefined {
  return candidates(scope, subfolder, name).find((path) => existsSync(path));
}

export function needFile(scope: Scope, subfolder: string, name: string): string {
  return (
    findFile(scope, subfolder, name) ??
    fail(`Could not find or access '${name}'. Searched in: ${candidates(scope, subfolder, name).join(', ')}`)
  );
}

/** A file of the controller, decrypted if need be. */
export function readText(path: string, scope: Scope): string {
  const bytes = scope.context.vault.readFile(path);
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    if (scope.context.secrets.has(text.trim())) scope.provenance.addSecret(text);
    return text;
  } catch {
    return fail(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}
