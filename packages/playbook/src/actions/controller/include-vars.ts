import { readdirSync } from 'node:fs';
import { dirname, extname, join, resolve as resolvePath } from 'node:path';
import { FREE_TEXT } from '../action.js';
import { BOOLEAN, INTEGER, parseAs, TEXTS } from '../../playbook/keywords.js';
import { Censored } from '../../secrets/censored.js';
import { isFolder, shortPath } from '../../source/paths.js';
import { readVariables } from '../../source/templates.js';
import { SecretMapping } from '../../template/deferred.js';
import type { VariableSet } from '../../template/scope.js';
import { needFile } from '../../template/search-path.js';
import { Deferred, Template, type Templated } from '../../template/template.js';
import { dict, toText, type Value } from '../../template/value.js';
import { ActionError } from '../action.js';
import type { ControllerAction, ControllerCall } from './controller-action.js';

const OF_FOLDERS = [
  'dir',
  'depth',
  'files_matching',
  'ignore_files',
  'extensions',
  'ignore_unknown_extensions',
];

function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern);
  } catch {
    throw new ActionError(`Invalid regular expression: '${pattern}'`);
  }
}

/** A folder's own files, and then those of its folders. */
function filesUnder(folder: string, depth: number): string[] {
  const paths = readdirSync(folder)
    .sort()
    .map((entry) => join(folder, entry));
  const deeper = depth === 1 ? [] : paths.filter(isFolder).flatMap((path) => filesUnder(path, depth - 1));
  return [...paths.filter((path) => !isFolder(path)), ...deeper];
}

function filesOfFolder({ args, scope, location }: ControllerCall): string[] {
  const name = toText(args.get('dir')!);
  const role = scope.has('role_path') ? (scope.get('role_path') as string) : undefined;
  const folder = role
    ? resolvePath(role, name.split('/')[0] === 'vars' ? '' : 'vars', name)
    : resolvePath(dirname(location.file), name);
  if (!isFolder(folder)) throw new ActionError(`${folder} directory does not exist`);
  const texts = (key: string, otherwise: string[]): string[] =>
    parseAs(TEXTS, key, args.get(key) ?? otherwise);
  const wanted = toRegExp(toText(args.get('files_matching') ?? ''));
  const ignored = texts('ignore_files', []).map((pattern) => toRegExp(`${pattern}$`));
  const extensions = texts('extensions', ['yaml', 'yml', 'json']);
  const mayBeUnknown = parseAs(
    BOOLEAN,
    'ignore_unknown_extensions',
    args.get('ignore_unknown_extensions') ?? false,
  );
  return filesUnder(folder, parseAs(INTEGER, 'depth', args.get('depth') ?? 0n)).filter((path) => {
    const file = path.slice(dirname(path).length + 1);
    if (!wanted.test(file) || ignored.some((pattern) => pattern.test(file))) return false;
    const isKnown = extensions.includes(extname(file).slice(1));
    if (isKnown || mayBeUnknown) return isKnown;
    throw new ActionError(`'${path}' does not have a valid extension: ${extensions.join(', ')}`);
  });
}

function merged(base: Templated | undefined, over: Templated): Templated {
  if (!(over instanceof Map)) return over;
  if (base instanceof Censored) return new Censored(merged(base.value, over));
  if (!(base instanceof Map)) return over;
  const Kind = base instanceof SecretMapping || over instanceof SecretMapping ? SecretMapping : Map;
  return new Kind([
    ...base,
    ...[...over].map(([key, value]) => [key, merged(base.get(key), value)] as const),
  ]);
}

/** For the result: rendering would run lookups, and read secrets, that nothing has asked for. */
function asWritten(value: Templated): Value {
  if (value instanceof Deferred) return value instanceof Template ? value.source : '********';
  if (Array.isArray(value)) return value.map(asWritten);
  return value instanceof Map ? new Map([...value].map(([key, item]) => [key, asWritten(item)])) : value;
}

export const includeVars: ControllerAction = {
  parameters: ['file', 'name', 'hash_behaviour', ...OF_FOLDERS],
  run(call) {
    const { args, scope, sources } = call;
    const file = args.get('file') ?? args.get(FREE_TEXT);
    if ((file === undefined) === !args.has('dir')) throw new ActionError('Give either a "file" or a "dir"');
    const paths = file === undefined ? filesOfFolder(call) : [needFile(scope, 'vars', toText(file).trim())];
    let variables: VariableSet = new Map();
    for (const path of paths) {
      sources.forget(path);
      const [, [problem]] = sources.tentatively(() =>
        readVariables(sources.readYaml(path, 'variables file'), sources, variables),
      );
      if (problem)
        throw new ActionError(`${shortPath(path)}:${problem.places[0]?.line ?? 1}: ${problem.message}`);
    }
    const isSecret = paths.some((path) => sources.files.get(shortPath(path))?.encrypted);
    if (isSecret) call.censor();
    if (args.get('name'))
      variables = new Map([[toText(args.get('name')!), isSecret ? new SecretMapping(variables) : variables]]);
    if (args.get('hash_behaviour') === 'merge') {
      for (const [name, value] of variables) {
        const earlier = scope.written(name) ?? scope.get(name);
        if (earlier instanceof Map || earlier instanceof Censored)
          variables.set(name, merged(earlier, value));
      }
    }
    call.include(variables);
    return dict({ ansible_included_var_files: paths, ansible_facts: asWritten(variables) });
  },
};
