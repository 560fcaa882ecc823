import type { NameReference } from '@factotum/graph';
import { Code } from '../codes.js';
import {
  asMapping,
  asText,
  checkKeys,
  field,
  oneOrMany,
  optionalName,
  wrongShape,
} from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileJinja, compileNode } from '../source/templates.js';
import { isNull, locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import { Condition, isTemplate, type Templated } from '../template/template.js';
import { toText } from '../template/value.js';
import { BOOLEAN, readDependencies, readKeyword, SECONDS } from './keywords.js';
import type { Task } from './model.js';
import { moduleOf, MODULES, readAction } from './modules.js';

const TASK_KEYS = [
  'name',
  'args',
  'register',
  'when',
  'loop',
  'ignore_errors',
  'changed_when',
  'failed_when',
  'environment',
  'timeout',
  'become',
  'depends_on',
];
export const IDENTIFIER = /^[A-Za-z_]\w*$/;

export interface DeclaredTask {
  task: Task;
  /** Only a task with a `name` can be depended on. */
  isNamed: boolean;
  dependencies?: NameReference[];
}

/** A task that has mistakes is still given, so that those which depend on it are not reported too. */
export function readAnsibleTask(node: YamlNode, sources: Sources): DeclaredTask | undefined {
  const mapping = asMapping(node, 'a task', sources);
  if (!mapping) return undefined;
  node.file.markTask(node.start, node.end);
  const [module, second] = [...mapping.entries.values()].filter(({ key }) => moduleOf(key.text));
  const spellings = [module, second].flatMap((entry) => entry?.key.text ?? []);
  const known = [...new Set([...MODULES, ...spellings]), ...TASK_KEYS];
  // In a task with no module, the unknown key is most likely one: `copy` is no misspelling of `loop`.
  const allKnown = checkKeys(mapping, known, 'a task', sources, module ? known : MODULES);
  if (second)
    sources.report(
      Code.BadArguments,
      'a task runs only one module',
      locate(second.key),
      'Start a new task with "- ".',
    );
  if (!module && allKnown) {
    sources.report(
      Code.MissingKey,
      'this task has no module',
      locate(mapping),
      `Add one of: ${MODULES.join(', ')}.`,
    );
  }
  const name = optionalName(mapping, sources);
  const dependencies = readDependencies(mapping, sources);
  const task: Task = {
    name: name?.text ?? module?.key.text ?? 'task',
    title: name ? compileNode(name, sources) : (module?.key.text ?? ''),
    location: locate(name ?? mapping),
    action: (module && readAction(module, field(mapping, 'args'), sources)) ?? {
      module: 'command',
      command: '',
    },
    dependsOn: dependencies?.map((dependency) => dependency.name),
    register: readRegister(mapping, sources),
    when: readConditions(mapping, 'when', sources),
    changedWhen: readConditions(mapping, 'changed_when', sources),
    failedWhen: readConditions(mapping, 'failed_when', sources),
    loop: readCollection(mapping, 'loop', 'list', sources),
    environment: readCollection(mapping, 'environment', 'mapping', sources),
    ignoreErrors: readKeyword(mapping, 'ignore_errors', BOOLEAN, 'ansible', sources),
    become: readKeyword(mapping, 'become', BOOLEAN, 'ansible', sources),
    timeout: readKeyword(mapping, 'timeout', SECONDS, 'ansible', sources),
  };
  return { task, isNamed: name !== undefined, dependencies };
}

function readRegister(task: MappingNode, sources: Sources): string | undefined {
  const name = asText(field(task, 'register'), '"register"', sources);
  if (!name) return undefined;
  if (!IDENTIFIER.test(name.text) || name.text.startsWith('ansible_')) {
    return wrongShape(
      name,
      '"register"',
      'a name of letters, digits and "_" that does not start with "ansible_"',
      sources,
    );
  }
  sources.defined.add(name.text);
  return name.text;
}

function readConditions(task: MappingNode, key: string, sources: Sources): Condition[] | undefined {
  const conditions = oneOrMany(field(task, key)).flatMap((node) => {
    if (node.kind !== 'scalar')
      return (
        wrongShape(node, `a condition of "${key}"`, 'an expression, in quotes if it holds ": "', sources) ??
        []
      );
    if (node.text.includes('{{') || node.text.includes('{%')) {
      const fix = 'Remove the braces: a condition is already an expression. Ansible would evaluate it twice.';
      return sources.report(Code.BadTemplate, `{{ }} is not supported in "${key}"`, locate(node), fix) ?? [];
    }
    const source = isNull(node) || node.value === '' ? 'true' : toText(node.value);
    return compileJinja(Condition, source, locate(node), sources) ?? [];
  });
  return conditions.length > 0 ? conditions : undefined;
}

function readCollection(
  task: MappingNode,
  key: string,
  kind: 'list' | 'mapping',
  sources: Sources,
): Templated | undefined {
  const node = field(task, key);
  if (!node) return undefined;
  if (node.kind === kind || (node.kind === 'scalar' && isTemplate(node.text)))
    return compileNode(node, sources);
  return wrongShape(node, `"${key}"`, `a ${kind}, or a template that gives one`, sources);
}
