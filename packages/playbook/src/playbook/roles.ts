import { join } from 'node:path';
import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { asBoolean } from '../connection/index.js';
import { readVariablesFrom } from '../inventory/variable-folders.js';
import { isFile, isFolder } from '../source/paths.js';
import { asList, asMapping, asText, field, oneOrMany, requiredField } from '../source/shapes.js';
import { compileNode, readVariables } from '../source/templates.js';
import { isNull, locate, type Entry, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import { Deferred, type Templated } from '../template/template.js';
import { toText, type Dict } from '../template/value.js';
import { plainTask } from './ansible-task.js';
import { findRole } from './find-role.js';
import { DELEGATION_KEYWORDS } from './keywords.js';
import { descend, inherit, ownVariables, SHARED_KEYS } from './lineage.js';
import { tasksOf, type Block, type Lineage, type Role, type Task, type TaskList } from './model.js';
import { addPluginsOf } from './own-plugins.js';
import { resolveEarly, type Reading } from './project.js';
import { selects, tagsOf } from './tags.js';

const PARTS = ['tasks', 'vars', 'defaults', 'handlers'] as const;
type Part = (typeof PARTS)[number];
export const ROLE_ARGUMENTS = [
  'name',
  'role',
  ...PARTS.map((part) => `${part}_from`),
  'public',
  'allow_duplicates',
  'rolespec_validate',
];
/** In an entry of `roles`, any other key is a parameter of the role. */
const ROLE_KEYS = ['role', 'when', ...SHARED_KEYS, ...DELEGATION_KEYWORDS];

/** Roles hold tasks, and tasks bring in roles. So the reader of tasks is handed in. */
interface RoleReading extends Reading {
  readTaskFile(path: string, usedAt: SourceLocation, outer: Lineage, reading: Reading): TaskList | undefined;
}

/** One use of a role. */
interface Use {
  name: string;
  location: SourceLocation;
  lineage: Lineage;
  /** What sets it apart from other uses. */
  distinction: unknown;
  givenVariables: VariableSet;
  parameters: VariableSet;
  /** The files to read in place of `main`. */
  entries: Partial<Record<Part, string>>;
  isPublic: boolean;
  allowsDuplicates?: boolean;
  validates: boolean;
}

interface LoadedRole {
  role: Role;
  /** Its dependencies, and then its own tasks. */
  blocks: Block[];
}

/** A play's `roles`. */
export function readRoles(node: YamlNode | undefined, lineage: Lineage, reading: RoleReading): TaskList {
  const items = asList(node, '"roles"', reading.sources).flatMap((entry) => {
    const loaded = readRoleEntry(entry, lineage, reading);
    if (loaded) reading.assets.roles.push(loaded.role);
    return loaded?.blocks ?? [];
  });
  return { items };
}

/** `import_role` and `include_role`. */
export function includeRole(
  args: Dict,
  { lineage, location, isStatic }: { lineage: Lineage; location: SourceLocation; isStatic: boolean },
  reading: RoleReading,
): TaskList | undefined {
  const flag = (name: string, otherwise: boolean): boolean =>
    asBoolean(args.get(name) ?? otherwise) ?? otherwise;
  const given = PARTS.filter((part) => args.has(`${part}_from`));
  const entries = Object.fromEntries(given.map((part) => [part, toText(args.get(`${part}_from`)!)]));
  const loaded = loadRole(
    {
      name: toText(args.get('name') ?? args.get('role')!),
      location,
      lineage,
      distinction: [
        'included',
        entries,
        [...lineage.variables, ...lineage.includeParameters].map(spellingOf),
      ],
      givenVariables: new Map(),
      parameters: new Map(),
      entries,
      isPublic: flag('public', isStatic && !reading.config.privateRoleVars),
      allowsDuplicates: flag('allow_duplicates', true),
      validates: flag('rolespec_validate', true),
    },
    reading,
  );
  if (loaded) reading.assets.roles.push(loaded.role);
  return loaded && { items: loaded.blocks };
}

/** Equal for values that are written alike. */
function spellingOf(value: Templated): unknown {
  if (Array.isArray(value)) return value.map(spellingOf);
  if (value instanceof Map) return [...value].map(([key, item]) => [toText(key), spellingOf(item)]).sort();
  if (!(value instanceof Deferred)) return [typeof value, toText(value)];
  return 'source' in value ? value.source : null;
}

/** An entry of a play's `roles`, or of a role's `dependencies`. */
function readRoleEntry(node: YamlNode, outer: Lineage, reading: RoleReading): LoadedRole | undefined {
  const { sources } = reading;
  const mapping =
    node.kind === 'scalar'
      ? { ...node, kind: 'mapping' as const, entries: new Map<string, Entry>() }
      : asMapping(node, 'a role', sources);
  if (!mapping) return undefined;
  const nameNode =
    node.kind === 'scalar'
      ? node
      : (field(mapping, 'role') ??
        field(mapping, 'name') ??
        field(mapping, 'src') ??
        requiredField(mapping, 'role', 'this role', sources));
  const written = asText(nameNode, 'the name of a role', sources);
  const name = written && resolveEarly(compileNode(written, sources), locate(written), outer, reading);
  if (!written || name === undefined) return undefined;
  const others = new Map([...mapping.entries].filter(([key]) => !ROLE_KEYS.includes(key)));
  const parameters = readVariables({ ...mapping, entries: others }, sources);
  const givenVariables = ownVariables(mapping, sources);
  const lineage = inherit(outer, mapping, DELEGATION_KEYWORDS, sources);
  const ownConditions = lineage.when.slice(outer.when.length).map(({ source }) => source);
  return loadRole(
    {
      name: toText(name),
      location: locate(written),
      lineage,
      distinction: [
        ownConditions,
        [parameters, givenVariables, lineage.tags.slice(outer.tags.length)].map(spellingOf),
      ],
      givenVariables,
      parameters,
      entries: {},
      isPublic: !reading.config.privateRoleVars,
      validates: true,
    },
    reading,
  );
}

/** The file, or for variables also the folder, that holds a part of a role. */
function findPart(folder: string, part: string, entry = 'main'): string | undefined {
  const extensions = entry === 'main' ? ['.yml', '.yaml', '.json', ''] : ['', '.yml', '.yaml', '.json'];
  const mayBeFolder = part === 'vars' || part === 'defaults';
  return extensions
    .map((extension) => join(folder, part, entry + extension))
    .find((path) => isFile(path) || (mayBeFolder && isFolder(path)));
}

function readMeta(folder: string, entry: string, { sources }: Reading): MappingNode | undefined {
  const path = findPart(folder, 'meta', entry);
  const root = path ? sources.readYaml(path, 'file of a role') : undefined;
  return root && !isNull(root) ? asMapping(root, "a role's meta file", sources) : undefined;
}

function loadRole(use: Use, reading: RoleReading): LoadedRole | undefined {
  const { sources } = reading;
  const { location, entries } = use;
  const found = findRole(use.name, location, use.lineage, reading);
  const outer = found && descend(use.lineage, location, sources);
  if (!found || !outer) return undefined;
  const { folder, collection } = found;
  const pathOf = (part: Part): string | undefined => {
    const path = findPart(folder, part, entries[part]);
    if (path || entries[part] === undefined) return path;
    const message = `the role "${found.name}" has no ${part}/${entries[part]}`;
    return sources.report(Code.UnreadableFile, message, location, 'Name a file that it has.');
  };
  const variablesOf = (part: Part): VariableSet => {
    const path = pathOf(part);
    return path ? readVariablesFrom(path, sources) : new Map<string, Templated>();
  };
  addPluginsOf(folder, reading);
  const meta = readMeta(folder, 'main', reading);
  const metaField = (key: string): YamlNode | undefined => meta && field(meta, key);
  const duplicates = metaField('allow_duplicates');
  const role: Role = {
    ...found,
    identity: JSON.stringify([folder, use.distinction]),
    allowsDuplicates:
      use.allowsDuplicates ?? (duplicates?.kind === 'scalar' && asBoolean(duplicates.value) === true),
    isPublic: use.isPublic,
    defaults: variablesOf('defaults'),
    variables: variablesOf('vars'),
    givenVariables: use.givenVariables,
    parameters: use.parameters,
    dependencies: [],
  };
  const listed = oneOrMany(metaField('collections')).flatMap((node) =>
    node.kind === 'scalar' ? node.text : [],
  );
  const collections = collection ? [collection, ...listed] : listed;
  const lineage: Lineage = { ...outer, roles: [role, ...outer.roles], includeFolders: [], collections };

  const blocks = asList(metaField('dependencies'), '"dependencies"', sources).flatMap((entry) => {
    const dependency = readRoleEntry(entry, lineage, reading);
    if (dependency) role.dependencies.push(...dependency.role.dependencies, dependency.role);
    return dependency?.blocks ?? [];
  });
  const tasksIn = (part: 'tasks' | 'handlers'): TaskList | undefined => {
    const path = pathOf(part);
    return path
      ? reading.readTaskFile(path, location, { ...lineage, isHandler: part === 'handlers' }, reading)
      : undefined;
  };
  reading.assets.handlers.push(tasksOf(tasksIn('handlers')));
  const own: Block = { kind: 'block', name: role.name, location, body: tasksIn('tasks') ?? { items: [] } };
  const validation = use.validates ? readValidation(meta, entries.tasks ?? 'main', lineage, reading) : [];
  return { role, blocks: [...blocks, { ...own, role, body: { items: [...validation, own] } }] };
}

/** The task that checks a role's variables against its `argument_specs`, if it has any for this entry. */
function readValidation(
  meta: MappingNode | undefined,
  entry: string,
  outer: Lineage,
  reading: RoleReading,
): Task[] {
  const holder = readMeta(outer.roles[0].folder, 'argument_specs', reading) ?? meta;
  const specs = holder && field(holder, 'argument_specs');
  const spec = specs?.kind === 'mapping' ? field(specs, entry) : undefined;
  if (spec?.kind !== 'mapping') return [];
  const [options, description] = [field(spec, 'options'), field(spec, 'short_description')];
  const name = `Validating arguments against arg spec '${entry}'${description?.kind === 'scalar' ? ` - ${description.text}` : ''}`;
  const written = new Map([
    ['argument_spec', options ? compileNode(options, reading.sources, { verbatim: true }) : new Map()],
  ]);
  const lineage = { ...outer, tags: [...outer.tags, 'always'] };
  const location = locate(spec);
  const task = plainTask(
    name,
    { name: 'validate_argument_spec', location, written, mappings: [], places: new Map() },
    lineage,
  );
  return [{ ...task, isSelected: selects(reading.tags, tagsOf(lineage, location, reading)) }];
}
