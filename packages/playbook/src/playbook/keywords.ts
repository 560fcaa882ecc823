import type { NameReference } from '@factotum/graph';
import { asBoolean } from '../connection/index.js';
import { MAX_TIMEOUT_SECONDS } from '../limits.js';
import { asText, field, oneOrMany, wrongShape } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileNode, literalOf } from '../source/templates.js';
import { locate, type MappingNode } from '../source/yaml-tree.js';
import type { Scope } from '../template/scope.js';
import { resolveOptional, type Templated } from '../template/template.js';
import { isCollection, TemplateError, toText, type Value } from '../template/value.js';
import type { Dialect } from './dialect.js';

/** What a keyword takes. A literal is checked when it is read, and a template when it is rendered. */
export interface KeywordType<Parsed> {
  expected: string;
  parse: (value: Value) => Parsed | undefined;
}

function matching<Parsed>(
  expected: string,
  pattern: RegExp,
  convert: (text: string) => Parsed | undefined,
): KeywordType<Parsed> {
  const parse = (value: Value): Parsed | undefined =>
    value !== null && !isCollection(value) && pattern.test(toText(value))
      ? convert(toText(value))
      : undefined;
  return { expected, parse };
}

function listOf<Parsed>(type: KeywordType<Parsed>): KeywordType<Parsed[]> {
  return {
    expected: `${type.expected}, or a list of such`,
    parse(value) {
      const parsed = [value].flat(2).map(type.parse);
      return parsed.includes(undefined) ? undefined : (parsed as Parsed[]);
    },
  };
}

const oneOf = (...words: string[]): KeywordType<string> =>
  matching(`one of ${words.join(', ')}`, new RegExp(`^([\\w.]+\\.)?(${words.join('|')})$`), (text) =>
    text.split('.').at(-1),
  );
const upToTimeout = (text: string): number | undefined =>
  Number(text) <= MAX_TIMEOUT_SECONDS ? Number(text) : undefined;

export const IDENTIFIER = /^[A-Za-z_]\w*$/;
export const BOOLEAN: KeywordType<boolean> = { expected: 'true or false', parse: asBoolean };
export const INTEGER = matching('a whole number', /^\s*-?\d+(\.0)?\s*$/, Number);
export const TEXT = matching('text', /^/, String);
export const TEXTS = listOf(TEXT);
const NAME = matching('a name of letters, digits and "_"', IDENTIFIER, String);
const SECONDS = matching(
  `a whole number of seconds, up to ${MAX_TIMEOUT_SECONDS}`,
  /^\d+(\.0)?$/,
  upToTimeout,
);
const DELAY = matching(`a number of seconds, up to ${MAX_TIMEOUT_SECONDS}`, /^-?\d*\.?\d+$/, upToTimeout);

/** A play, role, block or import hands these down to its tasks. */
const INHERITED = {
  any_errors_fatal: BOOLEAN,
  become: BOOLEAN,
  become_exe: TEXT,
  become_flags: TEXT,
  become_method: TEXT,
  become_user: TEXT,
  check_mode: BOOLEAN,
  connection: TEXT,
  debugger: oneOf('never'),
  diff: BOOLEAN,
  ignore_errors: BOOLEAN,
  ignore_unreachable: BOOLEAN,
  no_log: BOOLEAN,
  port: INTEGER,
  remote_user: TEXT,
  run_once: BOOLEAN,
  throttle: INTEGER,
  timeout: SECONDS,
};
const DELEGATION = { delegate_to: TEXT, delegate_facts: BOOLEAN };
const OF_TASKS = { async: SECONDS, poll: SECONDS, retries: INTEGER, delay: DELAY };
const OF_LOOPS = {
  loop_var: NAME,
  index_var: NAME,
  pause: DELAY,
  extended: BOOLEAN,
  extended_allitems: BOOLEAN,
};
const OF_PLAYS = {
  force_handlers: BOOLEAN,
  gather_facts: BOOLEAN,
  max_fail_percentage: matching('a percentage', /^\d*\.?\d+%?$/, parseFloat),
  order: oneOf('inventory', 'reverse_inventory', 'sorted', 'reverse_sorted', 'shuffle'),
  serial: listOf(matching('a number of hosts or a percentage', /^-?\d+%?$/, String)),
  strategy: oneOf('linear', 'free', 'host_pinned', 'mitogen_linear', 'mitogen_free', 'mitogen_host_pinned'),
};
const TYPES = { ...INHERITED, ...DELEGATION, ...OF_TASKS, ...OF_LOOPS, ...OF_PLAYS, notify: TEXTS };

export type KeywordName = keyof typeof TYPES;
export type ParsedAs<Name extends KeywordName> = NonNullable<ReturnType<(typeof TYPES)[Name]['parse']>>;
/** The values of each keyword, nearest first: one that gives `omit` leaves it to the next. */
export type Keywords = ReadonlyMap<KeywordName, Templated[]>;

const namesOf = (types: object): KeywordName[] => Object.keys(types) as KeywordName[];
export const INHERITED_KEYWORDS = namesOf(INHERITED);
export const DELEGATION_KEYWORDS = namesOf(DELEGATION);
export const TASK_KEYWORDS = namesOf(OF_TASKS);
export const LOOP_KEYWORDS = namesOf(OF_LOOPS);
export const PLAY_KEYWORDS = namesOf(OF_PLAYS);

export function parseAs<Parsed>(type: KeywordType<Parsed>, name: string, value: Value): Parsed {
  const parsed = type.parse(value);
  if (parsed === undefined) throw new TemplateError(`"${name}" must be ${type.expected}`);
  return parsed;
}

export function keyword<Name extends KeywordName>(
  keywords: Keywords,
  name: Name,
  scope: Scope,
): ParsedAs<Name> | undefined {
  for (const written of keywords.get(name) ?? []) {
    const value = resolveOptional(written, scope) ?? null;
    if (value !== null) return parseAs(TYPES[name] as KeywordType<ParsedAs<Name>>, name, value);
  }
  return undefined;
}

/** Reads those of `names` that a mapping has, over the `outer` ones. The graph dialect has no templates. */
export function readKeywords(
  mapping: MappingNode,
  names: readonly KeywordName[],
  outer: Keywords,
  sources: Sources,
  dialect: Dialect = 'ansible',
): Keywords {
  const own = names.flatMap((name): [KeywordName, Templated[]][] => {
    const node = field(mapping, name);
    if (!node) return [];
    const value = compileNode(node, sources, { verbatim: dialect === 'graph' });
    const literal = literalOf(value);
    if (literal !== undefined && TYPES[name].parse(literal) === undefined)
      return wrongShape(node, `"${name}"`, TYPES[name].expected, sources) ?? [];
    if (name === 'connection') sources.placeSetting('ansible_connection', value, locate(node));
    return [[name, [value, ...(outer.get(name) ?? [])]]];
  });
  return own.length > 0 ? new Map([...outer, ...own]) : outer;
}

/** Any word of a task that is written in a Vault file may be the secret, so it is under `no_log` unless it says otherwise. */
export function keywordsAround(task: MappingNode, outer: Keywords): Keywords {
  return task.file.encrypted ? new Map([...outer, ['no_log', [true]]]) : outer;
}

/** Undefined if the task has no `depends_on`, which is not the same as an empty one. */
export function readDependencies(task: MappingNode, sources: Sources): NameReference[] | undefined {
  if (!task.entries.has('depends_on')) return undefined;
  return oneOrMany(field(task, 'depends_on')).flatMap((item) => {
    const name = asText(item, 'the name of a dependency', sources);
    return name ? { name: name.text, location: locate(name) } : [];
  });
}
