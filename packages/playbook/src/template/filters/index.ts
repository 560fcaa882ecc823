import { builtin, builtinWithCall, invoke, text, type Builtin, type Call } from '../builtin.js';
import { itemAtPath } from '../members.js';
import { PluginTable } from '../plugin-table.js';

import { TESTS } from '../tests/index.js';
import {
  captured,
  defined,
  equals,
  fail,
  isTruthy,
  toText,
  typeName,
  uncheckedItems,
  Undefined,
  type Live,
} from '../value.js';
import { FORMAT_FILTERS } from './formats.js';
import { LIST_FILTERS } from './lists.js';
import { MAPPING_FILTERS } from './mappings.js';
import { NUMBER_FILTERS } from './numbers.js';
import { PATH_FILTERS } from './paths.js';
import { TEXT_FILTERS } from './text.js';

/** Jinja takes anything false for an empty list here. */
const itemsOrNone = (subject: Live): Live[] => (isTruthy(subject) ? [...uncheckedItems(subject)] : []);

function map({ positional: [name, ...args], named, scope }: Call, subject: Live): Live {
  const items = itemsOrNone(subject);
  const filter = name !== undefined && items.length > 0 && FILTERS.get(text(name), scope.context.plugins);
  return items.map((item) => {
    if (filter)
      return captured(() => invoke(text(name), filter, { positional: [item, ...args], named }, scope));
    const value = itemAtPath(
      item,
      named.get('attribute') ?? fail('"map" needs a filter, or "attribute"'),
      scope.provenance,
    );
    return value instanceof Undefined ? (named.get('default') ?? value) : value;
  });
}

function selecting(keep: boolean, signature: string): Builtin {
  return builtinWithCall(
    signature,
    ({ positional: [name, ...args], named, scope }, subject, attribute = null) =>
      itemsOrNone(subject).filter((item) => {
        const value = itemAtPath(item, attribute);
        if (name === undefined) return isTruthy(value) === keep;
        return (
          isTruthy(
            invoke(
              text(name),
              TESTS.get(text(name), scope.context.plugins),
              { positional: [value, ...args], named },
              scope,
            ),
          ) === keep
        );
      }),
  );
}

const takesUndefined = { takesUndefined: true };

const orDefault = builtin(
  'value default_value? boolean?',
  (value, fallback = '', ifFalse = false) => {
    if (typeof ifFalse !== 'boolean')
      fail(`the "boolean" of "default" must be a bool, not ${typeName(ifFalse)}`);
    return value instanceof Undefined || (ifFalse && !isTruthy(value)) ? fallback : value;
  },
  takesUndefined,
);

export const FILTERS: PluginTable = new PluginTable('filter', {
  default: orDefault,
  d: orDefault,
  mandatory: builtin(
    'a msg?',
    (value, message = null) =>
      value instanceof Undefined
        ? fail(toText(message ?? `Mandatory variable not defined: ${value.message}`))
        : value,
    takesUndefined,
  ),
  ternary: builtin(
    'value true_val false_val none_val?',
    (value, yes, no, ifNone = null) =>
      value === null && ifNone !== null ? ifNone : isTruthy(value) ? yes : no,
    takesUndefined,
  ),
  bool: builtin('value', (value) =>
    typeof value === 'string' ? /^(yes|on|1|true)$/i.test(value) : equals(value, 1n),
  ),
  type_debug: builtin(
    'obj',
    (value) => (value instanceof Undefined ? 'UndefinedMarker' : typeName(defined(value))),
    takesUndefined,
  ),
  map: builtinWithCall('value * **', map),
  select: selecting(true, 'value * **'),
  reject: selecting(false, 'value * **'),
  selectattr: selecting(true, 'value attr * **'),
  rejectattr: selecting(false, 'value attr * **'),
  ...TEXT_FILTERS,
  ...NUMBER_FILTERS,
  ...LIST_FILTERS,
  ...MAPPING_FILTERS,
  ...FORMAT_FILTERS,
  ...PATH_FILTERS,
});
