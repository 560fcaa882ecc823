import type { NameReference } from '@factotum/graph';
import { asBoolean } from '../connection/settings.js';
import { MAX_TIMEOUT_SECONDS } from '../limits.js';
import { asText, field, oneOrMany, wrongShape } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileNode } from '../source/templates.js';
import { locate, type MappingNode } from '../source/yaml-tree.js';
import { isTemplate, type Templated } from '../template/template.js';
import { toText, type Value } from '../template/value.js';
import type { Dialect } from './model.js';

/** What a keyword takes. A literal is checked when it is read, and a template when it is rendered. */
export interface KeywordType<Parsed> {
  expected: string;
  parse: (value: Value) => Parsed | undefined;
}

export const BOOLEAN: KeywordType<boolean> = { expected: 'true or false', parse: asBoolean };

export const SECONDS: KeywordType<number> = {
  expected: `a whole number of seconds, up to ${MAX_TIMEOUT_SECONDS}`,
  parse(value) {
    const text = toText(value);
    return /^\d+(\.0)?$/.test(text) && Number(text) <= MAX_TIMEOUT_SECONDS ? Number(text) : undefined;
  },
};

export function readKeyword(
  mapping: MappingNode,
  key: string,
  type: KeywordType<unknown>,
  dialect: Dialect,
  sources: Sources,
): Templated | undefined {
  const node = field(mapping, key);
  if (!node) return undefined;
  if (node.kind === 'scalar' && dialect === 'ansible' && isTemplate(node.text))
    return compileNode(node, sources);
  if (node.kind === 'scalar' && type.parse(node.value) !== undefined) return node.value;
  return wrongShape(node, `"${key}"`, type.expected, sources);
}

/** Undefined if the task has no `depends_on`, which is not the same as an empty one. */
export function readDependencies(task: MappingNode, sources: Sources): NameReference[] | undefined {
  if (!task.entries.has('depends_on')) return undefined;
  return oneOrMany(field(task, 'depends_on')).flatMap((item) => {
    const name = asText(item, 'the name of a dependency', sources);
    return name ? { name: name.text, location: locate(name) } : [];
  });
}
