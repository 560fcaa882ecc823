import { entryOf, invoke, list, type Call } from '../builtin.js';
import { evaluate, settle, type Templated } from '../deferred.js';
import { copyOf } from '../lazy.js';
import { PluginTable } from '../plugin-table.js';
import { splitOnSpaces } from '../python-text.js';
import { compileRegex, firstMatch } from '../python/regex.js';
import type { Scope } from '../scope.js';
import {
  captured,
  defined,
  fail,
  isTruthy,
  TemplateError,
  Undefined,
  type Live,
  type Value,
} from '../value.js';
import { eachTerm, FILE_LOOKUPS, firstFound } from './files.js';
import { LIST_LOOKUPS } from './lists.js';
import { password } from './password.js';

export const LOOKUPS = new PluginTable('lookup', {
  ...LIST_LOOKUPS,
  'community.general.flattened': LIST_LOOKUPS.flattened,
  'community.general.cartesian': LIST_LOOKUPS.cartesian,
  ...FILE_LOOKUPS,
  env: {
    ...eachTerm('default', (term, { named }) => [
      entryOf(process.env, splitOnSpaces(term)[0]) ?? (named.has('default') ? named.get('default')! : ''),
    ]),
    takesUndefined: true,
  },
  vars: eachTerm('default', (name, { named, scope }) => [
    scope.has(name)
      ? copyOf(scope.read(name))
      : (named.get('default') ?? new Undefined(`No variable named '${name}' was found.`)),
  ]),
  password: eachTerm('length chars seed', password),
  varnames: eachTerm('', (pattern, { scope }) =>
    scope.names().filter((name) => firstMatch(compileRegex(pattern), name)),
  ),
  inventory_hostnames: eachTerm(
    '',
    (pattern, { scope }) => scope.context.matchHosts?.(pattern) ?? fail('there is no inventory here'),
  ),
});

/** The function `lookup`. */
export function lookUp(name: string, { positional, named, scope }: Call): Live {
  const { wantlist = false, errors = 'strict', ...options } = Object.fromEntries(named);
  const lookup = LOOKUPS.get(name, scope.context.plugins);
  const found = captured(() =>
    list(invoke(name, lookup, { positional, named: new Map(Object.entries(options)) }, scope)),
  );
  if (found instanceof TemplateError) {
    if (found instanceof Undefined || (errors !== 'ignore' && errors !== 'warn')) throw found;
    return isTruthy(wantlist) ? [] : null;
  }
  if (isTruthy(wantlist) || found.length === 0) return found;
  if (found.length === 1) return found[0];
  return found.every((item) => typeof item === 'string') ? found.join(',') : found;
}

/** The items of `with_<name>`, on a task whose action has this name. */
export function loopItems(name: string, terms: Templated, scope: Scope, action = ''): Value[] {
  const lookup = LOOKUPS.get(name, scope.context.plugins);
  const given = defined(evaluate(terms, scope));
  const call: Call = { positional: Array.isArray(given) ? given : [given], named: new Map(), scope };
  if (lookup !== FILE_LOOKUPS.first_found) return settle(invoke(name, lookup, call, scope)) as Value[];
  return firstFound(call, `${['template', 'var'].find((kind) => action.includes(kind)) ?? 'file'}s`);
}
