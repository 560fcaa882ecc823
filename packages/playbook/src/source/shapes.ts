import { nearestName } from '@factotum/graph';
import { Code } from '../codes.js';
import type { Sources } from './sources.js';
import { isNull, locate, type MappingNode, type ScalarNode, type YamlNode } from './yaml-tree.js';

export function wrongShape(node: YamlNode, what: string, expected: string, sources: Sources): undefined {
  const fix = `Write it as ${expected}.`;
  return sources.report(Code.WrongShape, `${what} must be ${expected}`, locate(node), fix);
}

export function asMapping(node: YamlNode, what: string, sources: Sources): MappingNode | undefined {
  return node.kind === 'mapping' ? node : wrongShape(node, what, 'a mapping of keys to values', sources);
}

export function asList(node: YamlNode | undefined, what: string, sources: Sources): YamlNode[] {
  if (!node) return [];
  return node.kind === 'list' ? node.items : (wrongShape(node, what, 'a list', sources) ?? []);
}

export function asText(node: YamlNode | undefined, what: string, sources: Sources): ScalarNode | undefined {
  if (!node) return undefined;
  return node.kind === 'scalar' && node.text.trim() !== '' ? node : wrongShape(node, what, 'text', sources);
}

/** The optional `name` of a play or task, where an empty one counts as none. */
export function optionalName(mapping: MappingNode, sources: Sources): ScalarNode | undefined {
  const name = field(mapping, 'name');
  return name?.kind === 'scalar' && name.text === '' ? undefined : asText(name, '"name"', sources);
}

/** For a key that takes one value or a list of them. */
export function oneOrMany(node: YamlNode | undefined): YamlNode[] {
  if (!node) return [];
  return node.kind === 'list' ? node.items : [node];
}

/** A key's value, where an empty one counts as none. */
export function field(mapping: MappingNode, key: string): YamlNode | undefined {
  const value = mapping.entries.get(key)?.value;
  return value && !isNull(value) ? value : undefined;
}

export function requiredField(
  mapping: MappingNode,
  key: string,
  what: string,
  sources: Sources,
): YamlNode | undefined {
  return (
    field(mapping, key) ??
    sources.report(Code.MissingKey, `${what} has no "${key}"`, locate(mapping), `Add "${key}".`)
  );
}

/** Reports every key that is not `known`, and tells whether all were. */
export function checkKeys(
  mapping: MappingNode,
  known: readonly string[],
  what: string,
  sources: Sources,
  suggestions = known,
): boolean {
  const unknown = [...mapping.entries.values()].filter(({ key }) => !known.includes(key.text));
  for (const { key, value } of unknown) {
    const nearest = nearestName(key.text, suggestions);
    // In `{ password: a,b }` and `{ password:ab }`, part of the password reads as a key.
    const mayBePassword = key.file.mayHoldPasswords && (isNull(value) || !/^[\w.]+$/.test(key.text));
    const name = mayBePassword ? 'this key' : JSON.stringify(key.text);
    const fix = `${nearest ? `Did you mean "${nearest}"? ` : ''}Supported here: ${known.join(', ')}.`;
    sources.report(Code.UnsupportedKey, `${name} is not supported in ${what}`, locate(key), fix);
  }
  return unknown.length === 0;
}
