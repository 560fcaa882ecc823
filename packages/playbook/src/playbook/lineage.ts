import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { MAX_INCLUDE_DEPTH, MAX_TASKS } from '../limits.js';
import { field, oneOrMany, wrongShape } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileCondition, compileNode, literalOf, readVariables } from '../source/templates.js';
import { isNull, type MappingNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import { isTemplate, type Condition, type Templated } from '../template/template.js';
import { BOOLEAN, INHERITED_KEYWORDS, readKeywords, type KeywordName, type Keywords } from './keywords.js';
import type { Lineage } from './model.js';

/** What a play, a role, a block and a task all take. */
export const SHARED_KEYS = [
  'name',
  'vars',
  'tags',
  'environment',
  'module_defaults',
  'collections',
  ...INHERITED_KEYWORDS,
];

export function rootLineage(keywords: Keywords): Lineage {
  return {
    keywords,
    when: [],
    tags: [],
    environment: [],
    moduleDefaults: [],
    variables: [],
    includeParameters: [],
    roles: [],
    includeFolders: [],
    collections: [],
    isHandler: false,
    depth: 0,
  };
}

/** Adds what a mapping says, but for its `vars`, whose rank depends on what the mapping is. */
export function inherit(
  outer: Lineage,
  mapping: MappingNode,
  moreKeywords: readonly KeywordName[],
  sources: Sources,
): Lineage {
  const collections = oneOrMany(field(mapping, 'collections')).flatMap((node) =>
    node.kind === 'scalar' ? node.text : [],
  );
  return {
    ...outer,
    keywords: readKeywords(mapping, [...INHERITED_KEYWORDS, ...moreKeywords], outer.keywords, sources),
    when: [...outer.when, ...readConditions(mapping, 'when', sources)],
    tags: [...outer.tags, ...readTags(mapping, sources)],
    environment: [...outer.environment, ...readMappings(mapping, 'environment', sources)],
    moduleDefaults: [...outer.moduleDefaults, ...readMappings(mapping, 'module_defaults', sources)],
    collections: collections.length > 0 ? collections : outer.collections,
  };
}

/** Undefined if a template decides. */
export function noLogOf({ keywords }: Lineage): boolean | undefined {
  const value = literalOf(keywords.get('no_log')?.[0] ?? false);
  return value === undefined ? undefined : BOOLEAN.parse(value);
}

export function withVariables(lineage: Lineage, variables: VariableSet): Lineage {
  return variables.size > 0 ? { ...lineage, variables: [variables, ...lineage.variables] } : lineage;
}

export function ownVariables(mapping: MappingNode, sources: Sources): VariableSet {
  return readVariables(field(mapping, 'vars'), sources);
}

export function readConditions(mapping: MappingNode, key: string, sources: Sources): Condition[] {
  return oneOrMany(field(mapping, key)).flatMap((node) => {
    if (node.kind === 'scalar')
      return isNull(node) || node.value === '' ? [] : compileCondition(node, sources);
    return (
      wrongShape(node, `a condition of "${key}"`, 'an expression, in quotes if it holds ": "', sources) ?? []
    );
  });
}

function readTags(mapping: MappingNode, sources: Sources): Templated[] {
  const node = field(mapping, 'tags');
  if (node?.kind === 'mapping') return wrongShape(node, '"tags"', 'a name or a list of names', sources) ?? [];
  if (node?.kind === 'scalar' && !isTemplate(node.text)) return node.text.split(',').map((tag) => tag.trim());
  return oneOrMany(node).map((tag) => compileNode(tag, sources));
}

function readMappings(mapping: MappingNode, key: string, sources: Sources): Templated[] {
  return oneOrMany(field(mapping, key)).flatMap((node) =>
    node.kind === 'mapping' || (node.kind === 'scalar' && isTemplate(node.text))
      ? [compileNode(node, sources)]
      : (wrongShape(node, `"${key}"`, 'a mapping, or a template that gives one', sources) ?? []),
  );
}

/** Goes one include, import or role deeper, unless that is too deep or too much. */
export function descend(lineage: Lineage, location: SourceLocation, sources: Sources): Lineage | undefined {
  // A file that leads back to itself twice would otherwise be read for ever.
  if (sources.diagnostics.at(-1)?.code === Code.OverLimit) return undefined;
  if (++sources.tasksRead > MAX_TASKS) {
    const message = `imports, includes and roles bring in more than ${MAX_TASKS.toLocaleString('en')} tasks`;
    return sources.report(
      Code.OverLimit,
      message,
      location,
      'Look for files that import each other many times.',
    );
  }
  if (lineage.depth < MAX_INCLUDE_DEPTH) return { ...lineage, depth: lineage.depth + 1 };
  const message = `includes, imports and roles are nested more than ${MAX_INCLUDE_DEPTH} deep`;
  return sources.report(Code.OverLimit, message, location, 'Look for one that leads back to itself.');
}
