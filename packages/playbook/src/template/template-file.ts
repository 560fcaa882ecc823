import { statSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { followChange } from '../secrets/derivation.js';
import { isUnmistakable } from '../secrets/spellings.js';
import { settle } from './deferred.js';
import { printed } from './evaluate/output.js';
import { parseFile, render, withFinalNewlines } from './evaluate/render.js';
import { DateTime } from './python/dates.js';
import type { Scope } from './scope.js';
import { readText, searchPath } from './search-path.js';
import { FILE_DIALECT, hasJinja, withSettings } from './syntax/dialect.js';
import { captured, TemplateError, type Live, type LiveDict } from './value.js';

export function includeFolders(path: string, scope: Scope): string[] {
  return [...searchPath(scope), dirname(path)].flatMap((folder) => [join(folder, 'templates'), folder]);
}

function fileVariables(path: string, args: LiveDict, scope: Scope): [string, Live][] {
  const { mtimeMs, uid } = statSync(path);
  return Object.entries({
    ...(!scope.has('ansible_managed') && { ansible_managed: 'Ansible managed' }),
    template_host: hostname(),
    template_path: args.get('src') ?? path,
    template_fullpath: path,
    template_destpath: args.get('dest') ?? null,
    template_uid: uid === process.getuid!() ? userName() : BigInt(uid),
    template_mtime: DateTime.local(mtimeMs),
    template_run_date: DateTime.local(Date.now()),
  });
}

function userName(): Live {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a number that has no name.
    return BigInt(process.getuid!());
  }
}

/** A file's result, with its own type. The message of an error starts with its file and line. */
export function evaluateFile(
  path: string,
  scope: Scope,
  args: LiveDict,
  folders: string[],
  extra: [string, Live][] = [],
): Live {
  const source = readText(path, scope);
  const result = captured(() => {
    const dialect = withSettings(FILE_DIALECT, args);
    if (!hasJinja(source, dialect)) return source;
    const inner = scope.with([...fileVariables(path, args, scope), ...extra]);
    const value = render(parseFile(path, source, dialect), inner, { path, folders });
    if (value instanceof Map || Array.isArray(value)) return settle(value);
    // What an encrypted template gives is as secret as the template.
    const { secrets } = scope.context;
    if (secrets.has(source.trim())) followChange(source, value, scope.provenance);
    // That is so though its long parts are secrets already.
    if (secrets.strict.has(source.trim()) && typeof value === 'string' && isUnmistakable(value.trim()))
      scope.provenance.addSecret(value);
    return withFinalNewlines(value, source, dialect.newline_sequence);
  });
  if (!(result instanceof TemplateError)) return result;
  const { file, line } = (result.location ??= { file: path, line: 1, column: 1 });
  const place = `${file}:${line}: `;
  if (!result.message.startsWith(place)) result.message = place + result.message;
  throw result;
}

/** The text for the `template` action. Of its arguments, this reads `src`, `dest` and Jinja's settings. */
export function renderFile(path: string, scope: Scope, args: LiveDict = new Map()): string {
  return printed(evaluateFile(path, scope, args, includeFolders(path, scope)) ?? '');
}
