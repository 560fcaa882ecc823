import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { dirname as folderOf, join, resolve } from 'node:path';
import { MAX_OUTPUT_BYTES } from '../../limits.js';
import { builtinWithCall, mapping, text, type Builtin, type Call, type Table } from '../builtin.js';
import { splitLines, stripEnd, stripStart } from '../python-text.js';
import { basename, dirname, globFiles, joinPaths } from '../python/paths.js';
import type { Scope } from '../scope.js';
import { findFile, needFile, playbookFolder, readText, searchPath } from '../search-path.js';
import { evaluateFile } from '../template-file.js';
import { defined, fail, isTruthy, toText, Undefined, type Live } from '../value.js';

/** A lookup that answers each term by itself. `options` are the named arguments that it takes. */
export function eachTerm(options: string, lookUp: (term: string, call: Call) => Live[]): Builtin {
  return builtinWithCall('* **', (call) => {
    for (const name of call.named.keys())
      if (!options.split(' ').includes(name)) fail(`the argument "${name}" of this lookup is not supported`);
    return call.positional.flatMap((term) => lookUp(text(term), call));
  });
}

function fileGlob(pattern: string, { scope }: Call): string[] {
  const folders = pattern.includes('/')
    ? [findFile(scope, 'files', dirname(pattern)) ?? []].flat()
    : searchPath(scope).flatMap((folder) => [join(folder, 'files'), folder]);
  const matches = (folder: string): string[] =>
    globFiles(joinPaths([folder.replace(/[*?[]/g, '[$&]'), basename(pattern)]));
  return folders.map(matches).find((files) => files.length > 0) ?? [];
}

/** `with_first_found` looks in a `subfolder` that fits its task, and passes over names that are undefined. */
export function firstFound({ positional, named, scope }: Call, subfolder?: string): string[] {
  const settings = new Map<Live, Live>(named);
  const known = (items: Live[]): Live[] =>
    items.filter((item) => subfolder === undefined || !(item instanceof Undefined));
  const names = (given: Live, separator: RegExp): string[] =>
    Array.isArray(given)
      ? known(given).flatMap((item) => names(item, separator))
      : text(given).split(separator);
  const candidates = (term: Live): string[] => {
    if (Array.isArray(term)) return known(term).flatMap(candidates);
    if (term instanceof Map)
      for (const [key, value] of term) if (known([value]).length > 0) settings.set(key, defined(value));
    const files = names(term instanceof Map ? (settings.get('files') ?? []) : term, /[,;]/);
    const folders = names(settings.get('paths') ?? [], /[,:;]/);
    return folders.length === 0
      ? files
      : folders.flatMap((folder) => files.map((file) => joinPaths([folder, file])));
  };
  const tried = candidates(positional.length > 0 ? positional : new Map());
  for (const name of tried) {
    const path = findFile(scope, subfolder ?? '', name);
    if (path !== undefined) return [resolve(path)];
  }
  const maySkip = /^(true|yes|on|1)$/i.test(toText(settings.get('skip') ?? false));
  return maySkip ? [] : fail(`No file was found when using first_found. Tried: ${tried.join(', ')}`);
}

function template(name: string, { named, scope }: Call): Live[] {
  const path = needFile(scope, 'templates', name);
  const folders = [
    folderOf(path),
    ...searchPath(scope).flatMap((folder) => [join(folder, 'templates'), folder]),
  ];
  const variables = [...mapping(named.get('template_vars') ?? new Map())].map(
    ([key, value]): [string, Live] => [text(key), value],
  );
  return [evaluateFile(path, scope, new Map([...named, ['src', name]]), folders, variables)];
}

function commandOutput(command: string, scope: Scope): string {
  const onAnswer = scope.provenance.send();
  const { status, stdout, error } = spawnSync(command, {
    shell: true,
    cwd: playbookFolder(scope),
    maxBuffer: MAX_OUTPUT_BYTES,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onAnswer();
  if (status === 0 && !isUtf8(stdout)) fail(`the output of "${command}" in a lookup is not UTF-8 text`);
  return status === 0
    ? stdout.toString()
    : fail(
        `the command "${command}" of a lookup ${error ? `failed: ${error.message}` : `returned ${status}`}`,
      );
}

export const FILE_LOOKUPS: Table = {
  file: eachTerm('lstrip rstrip', (name, { named, scope }) => {
    const content = readText(needFile(scope, 'files', name), scope);
    scope.provenance.hear();
    const start = isTruthy(named.get('lstrip') ?? false) ? stripStart(content) : content;
    return [isTruthy(named.get('rstrip') ?? true) ? stripEnd(start) : start];
  }),
  unvault: eachTerm('', (name, { scope }) => [readText(needFile(scope, 'files', name), scope)]),
  template: eachTerm(
    'template_vars convert_data jinja2_native trim_blocks variable_start_string variable_end_string comment_start_string comment_end_string',
    template,
  ),
  fileglob: eachTerm('', fileGlob),
  first_found: builtinWithCall('* **', (call) => firstFound(call)),
  pipe: eachTerm('', (command, { scope }) => [stripEnd(commandOutput(command, scope))]),
  lines: eachTerm('', (command, { scope }) => splitLines(commandOutput(command, scope))),
};
