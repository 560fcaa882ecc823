import { Code } from '../codes.js';
import {
  asList,
  asMapping,
  asText,
  checkKeys,
  field,
  oneOrMany,
  optionalName,
  requiredField,
} from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { compileNode, compileValue, defineVariable, readVariables } from '../source/templates.js';
import { locate, type YamlNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import { readAnsibleTask } from './ansible-task.js';
import { BOOLEAN, readKeyword } from './keywords.js';
import type { Play } from './model.js';
import { planPlay } from './task-order.js';

const PLAY_KEYS = ['name', 'hosts', 'vars', 'become', 'connection', 'gather_facts', 'tasks'];
/** Ansible sets these by itself, so `default` or `is defined` would quietly take another branch here. */
const UNAVAILABLE =
  /^(ansible_(?!host$|port$|user$|connection$).*|hostvars|vars|omit|play_hosts|role_names?|role_path|environment|discovered_interpreter_python)$/;

export function readPlay(node: YamlNode, sources: Sources): Play | undefined {
  const mapping = asMapping(node, 'a play', sources);
  if (!mapping) return undefined;
  const allKnown = checkKeys(mapping, PLAY_KEYS, 'a play', sources);
  const hosts = allKnown ? requiredField(mapping, 'hosts', 'this play', sources) : field(mapping, 'hosts');
  const terms = oneOrMany(hosts).flatMap((term) => asText(term, 'a host pattern', sources) ?? []);
  const patterns = terms.map((term) => compileValue(term.text, locate(term), sources));
  const name = optionalName(mapping, sources);
  const title = name ? compileNode(name, sources) : patterns;

  const defaults: VariableSet = new Map();
  const connection = asText(field(mapping, 'connection'), '"connection"', sources);
  if (connection)
    defineVariable(
      defaults,
      'ansible_connection',
      compileNode(connection, sources),
      locate(connection),
      sources,
    );
  const gatherFacts = readKeyword(mapping, 'gather_facts', BOOLEAN, 'ansible', sources);
  if (gatherFacts === true)
    sources.warnings.add('No facts are gathered, though a play has "gather_facts: true".');

  const variables = readVariables(field(mapping, 'vars'), sources);
  const become = readKeyword(mapping, 'become', BOOLEAN, 'ansible', sources);
  const declared = asList(field(mapping, 'tasks'), '"tasks"', sources).flatMap(
    (task) => readAnsibleTask(task, sources) ?? [],
  );
  const planned = planPlay(declared, sources);
  if (!planned || !hosts) return undefined;
  return { title, hosts: { patterns, location: locate(hosts) }, variables, defaults, become, ...planned };
}

/** Refuses each use of a fact, or of another variable that only Ansible provides. Call it when all is read. */
export function checkVariableUses(sources: Sources): void {
  for (const [name, location] of sources.used) {
    if (!UNAVAILABLE.test(name) || sources.defined.has(name)) continue;
    const reason = name.startsWith('ansible_')
      ? 'no facts are gathered, and nothing sets it'
      : 'only Ansible sets it';
    const fix = 'Set a variable in the inventory, or register the output of a command.';
    sources.report(Code.UnavailableVariable, `${name} is not available: ${reason}`, location, fix);
  }
}
