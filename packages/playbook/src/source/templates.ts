import type { SourceLocation } from '@factotum/graph';
import { isPasswordVariable } from '../connection/index.js';
import { Censored } from '../secrets/censored.js';
import { isSetting } from '../secrets/settings.js';
import { Computed, Deferred, SecretMapping } from '../template/deferred.js';
import type { VariableSet } from '../template/scope.js';
import { Condition, Inherited, isTemplate, Secret, Template, type Templated } from '../template/template.js';
import { fail, isCollection, toText, type Value } from '../template/value.js';
import { DATE_AS_KEY } from '../template/yaml-scalar.js';
import { Encrypted } from '../vault/encrypted.js';
import { asMapping, oneOrMany } from './shapes.js';
import type { Sources } from './sources.js';
import { isNull, locate, type ScalarNode, type YamlNode } from './yaml-tree.js';

function isLiteral(value: Templated): value is Value {
  return isCollection(value) ? [...value.values()].every(isLiteral) : !(value instanceof Deferred);
}

/** The value itself, if no part of it needs evaluating. */
export function literalOf(value: Templated): Value | undefined {
  if (value instanceof Censored) return literalOf(value.value);
  if (value instanceof Inherited) return value.value;
  return isLiteral(value) ? value : undefined;
}

export function compileCondition(node: ScalarNode, sources: Sources): Condition {
  const condition = new Condition(toText(node.value), locate(node));
  sources.jinja.set(condition, locate(node));
  return condition;
}

/** For values from an INI file or a flag, whose parts have no places of their own. */
export function compileValue(
  value: Value,
  location: SourceLocation | undefined,
  sources: Sources,
): Templated {
  const nested = (item: Value): Templated => compileValue(item, location, sources);
  if (Array.isArray(value)) return value.map(nested);
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, nested(item)]));
  if (typeof value !== 'string' || !isTemplate(value)) return value;
  const template = new Template(value, location);
  sources.jinja.set(template, location);
  return template;
}

/** With `verbatim`, no text is a template. */
export function compileNode(
  node: YamlNode,
  sources: Sources,
  options: { verbatim?: boolean } = {},
): Templated {
  if (node.kind === 'list') return node.items.map((item) => compileNode(item, sources, options));
  if (node.kind === 'mapping') {
    const entries = [...node.entries.values()];
    if (entries.some(({ key }) => key.date)) return new Computed(() => fail(DATE_AS_KEY));
    return new Map(entries.map(({ key, value }) => [key.value, compileNode(value, sources, options)]));
  }
  if (node.encrypted) {
    sources.unread.addEncrypted(node.text);
    return new Encrypted(node.text, sources.vault, locate(node));
  }
  const isPlain =
    node.verbatim || options.verbatim || typeof node.value !== 'string' || !isTemplate(node.value);
  return isPlain ? (node.date ?? node.value) : compileValue(node.value, locate(node), sources);
}

/** Makes secrets of all the parts of a value from a Vault file. `name` has the keys that lead to it. */
function ofVaultFile(value: Templated, name: string, sources: Sources): Templated {
  if (Array.isArray(value)) return value.map((item) => ofVaultFile(item, name, sources));
  if (value instanceof Map)
    return new SecretMapping(
      [...value].map(([key, item]) => [key, ofVaultFile(item, `${name}.${key}`, sources)]),
    );
  if (value === null || typeof value === 'boolean' || value instanceof Encrypted) return value;
  if (value instanceof Template) sources.unread.addValue(value.source);
  if (value instanceof Deferred) return new Secret(value);
  const text = toText(value);
  // No run leaves the password of a login on a host.
  if (isPasswordVariable(name)) sources.secrets.add(text);
  else sources.unread.addValue(text);
  return new Secret(value, isSetting(name, text));
}

export function defineVariable(
  variables: VariableSet,
  name: string,
  written: Templated,
  location: SourceLocation | undefined,
  sources: Sources,
  isOfVaultFile = false,
): void {
  const value = isOfVaultFile ? ofVaultFile(written, name, sources) : written;
  const isPassword = isPasswordVariable(name);
  if (isPassword && typeof value !== 'object') sources.writtenPasswords.add(toText(value));
  if (name.startsWith('ansible_')) sources.placeSetting(name, value, location);
  sources.defined.add(name);
  variables.set(name, isPassword && value !== null ? new Secret(value) : value);
}

/** Reads a mapping of variables, or a list of such mappings, into `variables`, over any that it has. */
export function readVariables(
  node: YamlNode | undefined,
  sources: Sources,
  variables: VariableSet = new Map(),
): VariableSet {
  for (const part of oneOrMany(node).filter((part) => !isNull(part))) {
    for (const [name, { key, value }] of asMapping(part, 'variables', sources)?.entries ?? [])
      defineVariable(variables, name, compileNode(value, sources), locate(key), sources, part.file.encrypted);
  }
  return variables;
}
