import { nearestName } from '@factotum/graph';
import { ownAction, shortName } from '../actions/table.js';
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
import { compileNode } from '../source/templates.js';
import { locate, type Entry, type MappingNode } from '../source/yaml-tree.js';
import { isTemplate } from '../template/template.js';
import { readInvocation, splitAction } from './invocation.js';
import {
  keywordsAround,
  DELEGATION_KEYWORDS,
  IDENTIFIER,
  LOOP_KEYWORDS,
  readKeywords,
  TASK_KEYWORDS,
} from './keywords.js';
import { inherit, noLogOf, ownVariables, readConditions, SHARED_KEYS, withVariables } from './lineage.js';
import type { Inclusion, Invocation, Lineage, Loop, Task } from './model.js';
import type { Reading } from './project.js';
import { selects, tagsOf } from './tags.js';

const KEYWORDS = [...DELEGATION_KEYWORDS, ...TASK_KEYWORDS, 'notify' as const];
const TASK_KEYS = [
  ...SHARED_KEYS,
  ...KEYWORDS,
  ...'args register when loop loop_control until changed_when failed_when depends_on'.split(' '),
];
/** An include hands none of its keywords down, so Ansible refuses those that would mean nothing on it. */
const INCLUDE_KEYS =
  'name args collections debugger ignore_errors loop loop_control no_log register run_once tags timeout vars when depends_on'.split(
    ' ',
  );
const INCLUDED = new Map<string, Inclusion['of']>([
  ['include_tasks', 'tasks'],
  ['include_role', 'role'],
]);

const isLoopKey = (key: string): boolean => key === 'loop' || key.startsWith('with_');

/** A task with nothing but an action, which the reader of each dialect adds to. */
export function plainTask(name: string, invocation: Invocation, lineage: Lineage): Task {
  return {
    kind: 'task',
    name,
    title: name,
    location: invocation.location,
    lineage,
    invocation,
    isSelected: true,
    changedWhen: [],
    failedWhen: [],
    until: [],
    listen: [],
  };
}

/** A task that has mistakes is still given, so that those which depend on it are not reported too. */
export function readAnsibleTask(mapping: MappingNode, around: Lineage, reading: Reading): Task {
  const { sources } = reading;
  const handlerKeys = around.isHandler ? ['listen'] : [];
  const entry = findAction(mapping, [...TASK_KEYS, ...handlerKeys], sources);
  const invocation = readAction(entry, mapping, sources);
  const spelling = typeof invocation.name === 'string' ? invocation.name : (entry?.key.text ?? 'task');
  const included = INCLUDED.get(shortName(spelling));
  if (included) {
    const keys = [...INCLUDE_KEYS, ...(around.isHandler ? ['listen', 'notify'] : [])];
    const own = [entry!.key.text, ...[...mapping.entries.keys()].filter(isLoopKey)];
    checkKeys(mapping, [...keys, ...own], `"${spelling}" (to hand it down, put it under "apply")`, sources);
  }

  const variables = ownVariables(mapping, sources);
  const keywords = keywordsAround(mapping, around.keywords);
  const lineage = withVariables(inherit({ ...around, keywords }, mapping, KEYWORDS, sources), variables);
  if (included) lineage.includeParameters = [variables, ...around.includeParameters];
  if (entry?.key.text === 'local_action')
    lineage.keywords = new Map([...lineage.keywords, ['delegate_to', ['localhost']]]);
  const name = optionalName(mapping, sources);
  const location = locate(name ?? mapping);
  return {
    ...plainTask(name?.text ?? spelling, invocation, lineage),
    title: name && compileNode({ ...name, value: name.text }, sources),
    location,
    isSelected: around.isHandler || selects(reading.tags, tagsOf(lineage, location, reading)),
    register: readRegister(mapping, sources),
    showsCensored: mapping.entries.has('no_log') && noLogOf(lineage) === false,
    changedWhen: readConditions(mapping, 'changed_when', sources),
    failedWhen: readConditions(mapping, 'failed_when', sources),
    until: readConditions(mapping, 'until', sources),
    loop: readLoop(mapping, sources),
    listen: oneOrMany(field(mapping, 'listen')).flatMap(
      (node) => asText(node, '"listen"', sources)?.text ?? [],
    ),
    inclusion: included && {
      of: included,
      around,
      variables,
      apply: takeApply(entry!, mapping, invocation, sources),
    },
  };
}

/** The key that is no keyword. Of several, those that look like misspelt keywords are reported as such. */
function findAction(mapping: MappingNode, keywords: string[], sources: Sources): Entry | undefined {
  const others = [...mapping.entries.values()].filter(
    ({ key }) => !keywords.includes(key.text) && !isLoopKey(key.text),
  );
  if (others.length === 0) {
    const fix = 'Add one, such as "command".';
    return sources.report(Code.MissingKey, 'this task has no module', locate(mapping), fix);
  }
  if (others.length === 1) return others[0];
  const action =
    others.find(({ key }) => ownAction(key.text) ?? !nearestName(key.text, keywords)) ?? others[0];
  for (const { key } of others.filter((other) => other !== action)) {
    if (ownAction(key.text))
      sources.report(
        Code.BadArguments,
        'a task runs only one module',
        locate(key),
        'Start a new task with "- ".',
      );
    else {
      const entries = new Map([[key.text, mapping.entries.get(key.text)!]]);
      checkKeys({ ...mapping, entries }, keywords, 'a task', sources);
    }
  }
  return action;
}

function readAction(entry: Entry | undefined, task: MappingNode, sources: Sources): Invocation {
  const isIndirect = entry?.key.text === 'action' || entry?.key.text === 'local_action';
  const [name, ...parts] =
    (isIndirect ? splitAction(entry, sources) : entry && [entry.key, entry.value]) ?? [];
  if (name?.kind === 'scalar') return readInvocation(name, parts, field(task, 'args'), sources);
  return { name: 'debug', location: locate(task), written: new Map(), mappings: [], places: new Map() };
}

/** `apply` holds keywords, which are rendered for each included task, not with the include's other arguments. */
function takeApply(
  { value }: Entry,
  task: MappingNode,
  { written }: Invocation,
  sources: Sources,
): MappingNode | undefined {
  written.delete('apply');
  const [apply] = [value, field(task, 'args')].flatMap(
    (node) => (node?.kind === 'mapping' && field(node, 'apply')) || [],
  );
  return apply && asMapping(apply, '"apply"', sources);
}

function readRegister(task: MappingNode, sources: Sources): string | undefined {
  const name = asText(field(task, 'register'), '"register"', sources);
  if (!name) return undefined;
  if (!IDENTIFIER.test(name.text))
    return wrongShape(name, '"register"', 'a name of letters, digits and "_"', sources);
  sources.defined.add(name.text);
  return name.text;
}

function readLoop(task: MappingNode, sources: Sources): Loop | undefined {
  const [loop, second] = [...task.entries.values()].filter(
    ({ key }) => isLoopKey(key.text) && field(task, key.text),
  );
  if (second)
    sources.report(Code.BadArguments, 'a task has only one loop', locate(second.key), 'Remove one.');
  if (!loop) return undefined;
  const { key, value } = loop;
  const lookup = key.text === 'loop' ? undefined : key.text.slice('with_'.length);
  if (!lookup && value.kind !== 'list' && !(value.kind === 'scalar' && isTemplate(value.text)))
    return wrongShape(value, '"loop"', 'a list, or a template that gives one', sources);

  const given = field(task, 'loop_control');
  const control = (given && asMapping(given, '"loop_control"', sources)) ?? { ...task, entries: new Map() };
  checkKeys(control, [...LOOP_KEYWORDS, 'label', 'break_when'], '"loop_control"', sources);
  const label = field(control, 'label');
  return {
    items: compileNode(value, sources),
    lookup,
    location: locate(key),
    keywords: readKeywords(control, LOOP_KEYWORDS, new Map(), sources),
    label: label && compileNode(label, sources),
    breakWhen: readConditions(control, 'break_when', sources),
  };
}
