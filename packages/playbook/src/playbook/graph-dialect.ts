import { basename, dirname, resolve } from 'node:path';
import { buildPlan, type GraphTask } from '@factotum/graph';
import { Code } from '../codes.js';
import { unmetRule } from '../connection/settings.js';
import { splitPort } from '../inventory/host-entry.js';
import type { Inventory } from '../inventory/inventory.js';
import {
  asList,
  asMapping,
  asText,
  checkKeys,
  field,
  oneOrMany,
  requiredField,
  wrongShape,
} from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { isNull, locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import { BOOLEAN, readDependencies, readKeyword, SECONDS } from './keywords.js';
import type { Play, Task } from './model.js';

const TASK_KEYS = ['name', 'command', 'depends_on', 'timeout', 'ignore_errors', 'become'];
/** A host's keys, and the inventory variables that they stand for. */
const HOST_VARIABLES = {
  address: 'ansible_host',
  port: 'ansible_port',
  username: 'ansible_user',
  password: 'ansible_password',
  key_file: 'ansible_ssh_private_key_file',
  connection: 'ansible_connection',
};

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

function readHosts(
  root: MappingNode,
  inventory: Inventory,
  hasInventory: boolean,
  sources: Sources,
): string[] {
  const entries = oneOrMany(field(root, 'hosts'));
  if (hasInventory) {
    const listed = entries.find((entry) => entry.kind !== 'scalar');
    if (listed) {
      const fix = 'Leave out -i, or replace these hosts with names or patterns from the inventory.';
      sources.report(
        Code.BadHosts,
        'the playbook describes its own hosts, and -i gives others',
        locate(listed),
        fix,
      );
    }
    return entries.length > 0
      ? entries.flatMap((entry) => (entry.kind === 'scalar' ? entry.text : []))
      : ['all'];
  }
  if (entries.length === 0) {
    sources.report(
      Code.BadHosts,
      'the playbook has no hosts',
      locate(root),
      'List them under "hosts", or give an inventory with -i.',
    );
  }
  const hosts = entries.map((node) => ({ node, settings: readHost(node, sources) }));
  const uses = new Map<string | undefined, number>();
  for (const { settings } of hosts) uses.set(settings.address, (uses.get(settings.address) ?? 0) + 1);

  for (const { node, settings } of hosts) {
    const { address, username, port } = settings;
    if (address === undefined) continue;
    const fullAddress = `${username ? `${username}@` : ''}${address}${port ? `:${port}` : ''}`;
    const name = settings.name ?? (uses.get(address) === 1 ? address : fullAddress);
    if (inventory.hosts.has(name)) {
      sources.report(
        Code.BadHosts,
        `the host ${name} is listed twice`,
        locate(node),
        'Remove one, or give each a "name".',
      );
    }
    const { variables } = inventory.addHost(name, inventory.ungrouped);
    for (const [key, variable] of Object.entries(HOST_VARIABLES)) {
      if (settings[key] !== undefined) variables.set(variable, settings[key]);
    }
  }
  return ['all'];
}

/** Every value is taken as it is spelt, so that a password such as `0123` or `yes` stays itself. */
function readHost(node: YamlNode, sources: Sources): Record<string, string | undefined> {
  if (node.kind === 'scalar') {
    const [, username, rest] = /^(?:([^@:]+)@)?(.*)$/s.exec(node.text)!;
    const [address, port] = splitPort(rest);
    if (!/^(?!-)[^\s@,*]+$/.test(address) || unmetRule('ansible_port', port ?? '')) {
      return wrongShape(node, 'a host', 'a mapping, or [user@]address[:port]', sources) ?? {};
    }
    return { address, username, port, connection: node.text === 'localhost' ? 'local' : undefined };
  }
  const mapping = asMapping(node, 'a host', sources);
  if (!mapping) return {};
  const allKnown = checkKeys(mapping, ['name', ...Object.keys(HOST_VARIABLES)], 'a host', sources);
  const settings: Record<string, string | undefined> = {
    name: asText(field(mapping, 'name'), '"name"', sources)?.text,
  };
  for (const [key, variable] of Object.entries(HOST_VARIABLES)) {
    const value = mapping.entries.get(key)?.value;
    if (!value || (isNull(value) && key !== 'password')) continue;
    const text = asText(value, `"${key}"`, sources)?.text;
    const expected = text && unmetRule(variable, text);
    if (expected) wrongShape(value, `"${key}"`, expected, sources);
    settings[key] = text;
  }
  if (settings.password) sources.secrets.add(settings.password);
  if (settings.key_file && !settings.key_file.startsWith('~')) {
    settings.key_file = resolve(dirname(node.file.path), settings.key_file);
  }
  if (settings.connection === 'local') settings.address ??= 'localhost';
  else if (allKnown) requiredField(mapping, 'address', 'this host', sources);
  return settings;
}
