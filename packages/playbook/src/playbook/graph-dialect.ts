import { basename } from 'node:path';
import { buildPlan, type GraphTask } from '@factotum/graph';
import type { Inventory } from '../inventory/inventory.js';
import { asList, asMapping, asText, checkKeys, field, requiredField } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import { readHosts } from './graph-hosts.js';
import { BOOLEAN, readDependencies, readKeyword, SECONDS } from './keywords.js';
import type { Play, Task } from './model.js';

const TASK_KEYS = ['name', 'command', 'depends_on', 'timeout', 'ignore_errors', 'become'];

/** Reads `{ hosts, tasks }`, and adds the hosts that it lists to the inventory. */
export function readGraphPlaybook(
  root: MappingNode,
  inventory: Inventory,
  hasInventory: boolean,
  sources: Sources,
): Play | undefined {
  checkKeys(
    root,
    ['name', 'hosts', 'tasks'],
    'a playbook that is a mapping (an Ansible play starts with "- ")',
    sources,
  );
  const patterns = readHosts(root, inventory, hasInventory, sources);
  const nodes = asList(requiredField(root, 'tasks', 'the playbook', sources), '"tasks"', sources);
  const result = buildPlan(nodes.flatMap((node) => readTask(node, sources) ?? []));
  if (!result.ok) {
    for (const diagnostic of result.diagnostics) sources.diagnostics.push(diagnostic);
    return undefined;
  }
  return {
    title: asText(field(root, 'name'), '"name"', sources)?.text ?? basename(root.file.path),
    hosts: { patterns, location: locate(root.entries.get('hosts')?.key ?? root) },
    variables: new Map(),
    defaults: new Map(),
    plan: result.plan,
    tasks: result.tasks.map(({ task }) => task),
  };
}

function readTask(node: YamlNode, sources: Sources): (GraphTask & { task: Task }) | undefined {
  const mapping = asMapping(node, 'a task', sources);
  if (!mapping) return undefined;
  node.file.markTask(node.start, node.end);
  // A misspelt key is one mistake, not also a missing one.
  const allKnown = checkKeys(mapping, TASK_KEYS, 'a task', sources);
  const [name, command] = ['name', 'command'].map((key) =>
    asText(
      allKnown ? requiredField(mapping, key, 'this task', sources) : field(mapping, key),
      `"${key}"`,
      sources,
    ),
  );
  const dependencies = readDependencies(mapping, sources);
  if (!name) return undefined;
  const task: Task = {
    name: name.text,
    title: name.text,
    location: locate(name),
    action: { module: 'script', command: command?.text ?? '' },
    dependsOn: dependencies?.map((dependency) => dependency.name),
    timeout: readKeyword(mapping, 'timeout', SECONDS, 'graph', sources),
    ignoreErrors: readKeyword(mapping, 'ignore_errors', BOOLEAN, 'graph', sources),
    become: readKeyword(mapping, 'become', BOOLEAN, 'graph', sources),
  };
  return { name: task.name, location: task.location, dependencies, task };
}
