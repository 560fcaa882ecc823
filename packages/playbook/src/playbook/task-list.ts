import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { expandHome } from '../home.js';
import { asList, asMapping, checkKeys, field, optionalName } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { isNull, locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import { toText, type Dict } from '../template/value.js';
import { readAnsibleTask } from './ansible-task.js';
import { FREE_TEXT } from '../actions/action.js';
import { actionNameOf } from './invocation.js';
import { DELEGATION_KEYWORDS, readDependencies } from './keywords.js';
import { descend, inherit, ownVariables, SHARED_KEYS, withVariables } from './lineage.js';
import { tasksOf, type Block, type Item, type Lineage, type Task, type TaskList } from './model.js';
import { resolveEarly, type Reading } from './project.js';
import { includeRole, ROLE_ARGUMENTS } from './roles.js';
import { planList, type DeclaredItem } from './task-order.js';

const BLOCK_KEYWORDS = [...DELEGATION_KEYWORDS, 'notify' as const];
const BLOCK_KEYS = [...SHARED_KEYS, ...BLOCK_KEYWORDS, 'when'];
const SECTIONS = ['block', 'rescue', 'always'];

export function readTaskList(
  node: YamlNode | undefined,
  what: string,
  lineage: Lineage,
  reading: Reading,
): TaskList {
  const { sources } = reading;
  const declared = asList(node && !isNull(node) ? node : undefined, what, sources).flatMap(
    (entry): DeclaredItem[] => {
      const mapping = asMapping(entry, 'a task', sources);
      if (!mapping) return [];
      sources.tasksRead++;
      const isBlock = SECTIONS.some((key) => mapping.entries.has(key));
      if (!isBlock) entry.file.markTask(entry.start, entry.end);
      const item = isBlock
        ? readBlock(mapping, lineage, reading)
        : expandImport(readAnsibleTask(mapping, lineage, reading), reading);
      const dependencies = readDependencies(mapping, sources);
      item.dependsOn = dependencies?.map(({ name }) => name);
      return [{ item, isNamed: field(mapping, 'name') !== undefined, dependencies }];
    },
  );
  return planList(declared, sources);
}

/** Adds the keywords of a block, or of an include's `apply`. */
export function inheritBlock(
  outer: Lineage,
  mapping: MappingNode,
  sources: Sources,
  ownKeys: string[] = [],
): Lineage {
  checkKeys(mapping, [...ownKeys, ...BLOCK_KEYS], 'a block', sources);
  return withVariables(inherit(outer, mapping, BLOCK_KEYWORDS, sources), ownVariables(mapping, sources));
}

function readBlock(mapping: MappingNode, outer: Lineage, reading: Reading): Block {
  const { sources } = reading;
  const lineage = inheritBlock(outer, mapping, sources, [...SECTIONS, 'depends_on']);
  const [body, rescue, always] = SECTIONS.map((key) =>
    readTaskList(field(mapping, key), `"${key}"`, lineage, reading),
  );
  if (!mapping.entries.has('block'))
    sources.report(Code.MissingKey, '"rescue" and "always" need a "block"', locate(mapping), 'Add "block".');
  // A rescue that the tags have emptied rescues nothing.
  const unlessEmpty = (list: TaskList): TaskList | undefined =>
    tasksOf(list).some((task) => task.isSelected) ? list : undefined;
  const name = optionalName(mapping, sources);
  return {
    kind: 'block',
    name: name?.text ?? 'block',
    location: locate(name ?? mapping),
    body,
    rescue: unlessEmpty(rescue),
    always: unlessEmpty(always),
  };
}

/** `import_tasks` and `import_role` become blocks, whose tasks inherit all their keywords. */
function expandImport(task: Task, reading: Reading): Item {
  const { name, location, lineage, invocation, loop } = task;
  const kind = /^import_(tasks|role)$/.exec(actionNameOf(invocation))?.[1];
  if (!kind) return task;
  const { sources } = reading;
  if (loop)
    sources.report(
      Code.BadArguments,
      'an import cannot have a loop',
      loop.location,
      `Use "include_${kind}".`,
    );
  const args = resolveEarly(invocation.written, invocation.location, lineage, reading) as Dict | undefined;
  let body: TaskList | undefined;
  if (args && hasUsableArguments(task, kind, args, sources)) {
    body =
      kind === 'role'
        ? includeRole(
            args,
            { lineage, location: invocation.location, isStatic: true },
            { ...reading, readTaskFile },
          )
        : readTaskFile(
            findTaskFile(fileNameIn(args), lineage, reading),
            invocation.location,
            lineage,
            reading,
          );
  }
  return { kind: 'block', name, location, body: body ?? { items: [] } };
}

export const fileNameIn = (args: Dict): string =>
  toText(args.get(FREE_TEXT) ?? args.get('file') ?? '').trim();

/** Reports what is wrong with the arguments of an import or include of tasks or of a role. */
export function hasUsableArguments(
  { invocation }: Task,
  kind: string,
  args: Dict,
  sources: Sources,
): boolean {
  const known = kind === 'role' ? ROLE_ARGUMENTS : ['file'];
  const unknown = [...args.keys()].map(toText).filter((key) => key !== FREE_TEXT && !known.includes(key));
  for (const key of unknown) {
    const location = invocation.places.get(key)?.key ?? invocation.location;
    sources.report(
      Code.UnsupportedKey,
      `"${key}" is not supported here`,
      location,
      `Supported here: ${known.join(', ')}.`,
    );
  }
  if (kind === 'role' ? (args.get('name') ?? args.get('role')) : fileNameIn(args))
    return unknown.length === 0;
  const what = kind === 'role' ? 'name' : 'file';
  return (
    sources.report(Code.MissingKey, `this has no "${what}"`, invocation.location, `Add "${what}".`) ?? false
  );
}

/** Where a file of tasks is, or else where it was most expected. */
export function findTaskFile(
  name: string,
  { roles, includeFolders, isHandler }: Lineage,
  { assets }: Reading,
  isInclude = false,
): string {
  const ofRole = roles
    .slice(0, 1)
    .flatMap(({ folder }) => [join(folder, isHandler ? 'handlers' : 'tasks'), join(folder, 'tasks'), folder]);
  // In a role, an import looks beside itself first, and an include in the role's own folder.
  const folders = [
    ...(isInclude ? [ofRole, includeFolders] : [includeFolders, ofRole]).flat(),
    assets.folder,
  ];
  const candidates = folders.map((folder) => resolve(folder, expandHome(name)));
  return candidates.find((path) => existsSync(path)) ?? candidates[0];
}

export function readTaskFile(
  path: string,
  usedAt: SourceLocation,
  outer: Lineage,
  reading: Reading,
): TaskList | undefined {
  const lineage = descend(outer, usedAt, reading.sources);
  const root = lineage && reading.sources.readYaml(path, 'file of tasks', usedAt);
  if (!lineage || !root) return undefined;
  const includeFolders = [...new Set([dirname(path), ...lineage.includeFolders])];
  return readTaskList(root, 'a file of tasks', { ...lineage, includeFolders }, reading);
}
