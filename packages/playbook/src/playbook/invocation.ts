import { FREE_TEXT } from '../actions/action.js';
import { ownAction, shortName } from '../actions/table.js';
import { Code } from '../codes.js';
import { parseKeyValues } from '../source/key-values.js';
import { asText, field, wrongShape } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileNode } from '../source/templates.js';
import { isNull, locate, type Entry, type ScalarNode, type YamlNode } from '../source/yaml-tree.js';
import { isTemplate, type Templated } from '../template/template.js';
import type { Dialect } from './dialect.js';
import type { Invocation } from './model.js';

/** These take a file's name or a word as free text, beside any `key=value`. */
const TAKES_A_WORD = ['include_tasks', 'import_tasks', 'include_vars', 'meta'];
/** These take a command line. They are refused for what they are, and only where a run would use them. */
const WINDOWS_COMMAND = /^(ansible\.windows\.)?win_(command|shell)$/;

/** Without `ansible.builtin.`, or empty if a template gives it. */
export const actionNameOf = ({ name }: Invocation): string =>
  typeof name === 'string' ? shortName(name) : '';

/** What a `meta` task says, if it is one and no template gives it. */
export function metaCommandOf(invocation: Invocation): string | undefined {
  const command = invocation.written.get(FREE_TEXT);
  return actionNameOf(invocation) === 'meta' && typeof command === 'string' ? command.trim() : undefined;
}

const withText = (node: ScalarNode, text: string): ScalarNode => ({ ...node, text, value: text });

/** `action: copy src=a` and `action: { module: copy, src: a }`, as if they had been written `copy: …`. */
export function splitAction(
  { key, value }: Entry,
  sources: Sources,
): [ScalarNode, ...YamlNode[]] | undefined {
  const line = asText(
    value.kind === 'mapping' ? (field(value, 'module') ?? value) : value,
    `"${key.text}"`,
    sources,
  );
  if (!line) return undefined;
  const [, name, rest] = /^\s*(?:module=)?((?:\{\{.*?\}\}|\S)+)\s*(.*)$/s.exec(line.text)!;
  const parts: [ScalarNode, ...YamlNode[]] = [withText(line, name), withText(line, rest)];
  if (value.kind !== 'mapping') return parts;
  const entries = new Map([...value.entries].filter(([name]) => name !== 'module' && name !== 'args'));
  return [...parts, { ...value, entries }, ...[field(value, 'args') ?? []].flat()];
}

/** Reads an action's arguments. Of the `parts` that give them, a later one wins; `args` is the weakest. */
export function readInvocation(
  name: ScalarNode,
  parts: YamlNode[],
  args: YamlNode | undefined,
  sources: Sources,
  dialect: Dialect = 'ansible',
): Invocation {
  const compile = (node: YamlNode): Templated =>
    compileNode(node, sources, { verbatim: dialect === 'graph' });
  const invocation: Invocation = {
    name: compile(name),
    location: locate(name),
    written: new Map(),
    mappings: [],
    places: new Map(),
  };
  const add = ({ key, value }: Entry): void => {
    invocation.written.set(key.text, compile(value));
    invocation.places.set(key.text, { key: locate(key), value: locate(value) });
  };
  const addLine = (node: ScalarNode): void => {
    const { freeForm } = ownAction(WINDOWS_COMMAND.test(shortName(name.text)) ? 'shell' : name.text) ?? {};
    const parsed = parseKeyValues(node.text, freeForm && ((key) => freeForm.includes(key)));
    if (!parsed) {
      const fix = 'Close it, or put the text under a key such as "cmd:", where quotes are not counted.';
      return sources.report(Code.BadArguments, 'a quote or a Jinja block is left open', locate(node), fix);
    }
    for (const [key, text] of parsed.options) add({ key: withText(node, key), value: withText(node, text) });
    if (parsed.rest.trim() === '') return;
    if (freeForm || TAKES_A_WORD.includes(shortName(name.text)))
      add({ key: withText(node, FREE_TEXT), value: withText(node, parsed.rest) });
    else if (/^\s*\{[{%]/.test(parsed.rest))
      invocation.mappings.push(compile(withText(node, parsed.rest.trim())));
    else {
      const message = `"${name.text}" takes only arguments of the form key=value`;
      sources.report(Code.BadArguments, message, locate(node), 'Quote a value that has spaces.');
    }
  };

  if (args?.kind === 'scalar' && isTemplate(args.text)) invocation.mappings.push(compile(args));
  else if (args?.kind === 'mapping') args.entries.forEach(add);
  else if (args) wrongShape(args, '"args"', 'a mapping, or a template that gives one', sources);
  for (const part of parts) {
    if (part.kind === 'mapping') part.entries.forEach(add);
    else if (part.kind === 'scalar' && typeof part.value === 'string') addLine(part);
    else if (!isNull(part))
      wrongShape(part, `the value of "${name.text}"`, 'a mapping, or text in quotes', sources);
  }
  return invocation;
}
