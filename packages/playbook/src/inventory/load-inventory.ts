import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildPlan } from '@factotum/graph';
import { Code } from '../codes.js';
import { isFolder } from '../source/paths.js';
import type { Sources } from '../source/sources.js';
import { locate, parseYaml } from '../source/yaml-tree.js';
import { addHostEntry } from './host-entry.js';
import { readIniInventory } from './ini-inventory.js';
import { Inventory } from './inventory.js';
import { readYamlInventory } from './yaml-inventory.js';

/** The first line that is no comment opens a YAML document or a mapping. */
const STARTS_AS_YAML = /^(?:[^\S\n]*(?:#.*)?\n)*(?:---|\{|[^\s:]+:(?:\s|$))/;

/** What Ansible passes over in a folder of inventories. */
const NO_INVENTORY =
  /^\.|^(group_vars|host_vars|vars_plugins)$|(~|\.(orig|cfg|retry|pyc|pyo|swp|bak|rpm|md|txt|rst))$/;

function filesIn(path: string): string[] {
  if (!isFolder(path)) return [path];
  const entries = readdirSync(path).filter((entry) => !NO_INVENTORY.test(entry));
  return entries.sort().flatMap((entry) => filesIn(join(path, entry)));
}

/** Reads each `-i`: an INI file, a YAML file, a folder of them, or hosts with commas. */
export function loadInventory(paths: readonly string[], sources: Sources, earlier?: Inventory): Inventory {
  const inventory = new Inventory(earlier);
  for (const path of paths.flatMap(filesIn)) {
    if (path.includes(',') && !existsSync(path)) {
      for (const entry of path.split(',').filter((name) => name.trim())) {
        addHostEntry(entry.trim(), inventory.ungrouped, new Map(), undefined, inventory, sources);
      }
      continue;
    }
    const file = sources.read(path, 'inventory');
    if (!file) continue;
    if (/^#!\s*\//.test(file.text)) {
      const fix = 'Save its hosts as an INI or YAML inventory.';
      sources.report(Code.BadInventory, 'inventory scripts are not supported', file.locate(0), fix);
    } else if (/\.(ya?ml|json)$/i.test(path) || STARTS_AS_YAML.test(file.text)) {
      const root = parseYaml(file, sources);
      const plugin = root?.kind === 'mapping' ? root.entries.get('plugin')?.value : undefined;
      if (plugin?.kind === 'scalar' && plugin.value !== null) {
        const fix = 'Save its hosts with "ansible-inventory --list --yaml", and give that file.';
        sources.report(
          Code.BadInventory,
          `the inventory plugin ${plugin.text} is not supported`,
          locate(plugin),
          fix,
        );
      } else if (root) readYamlInventory(root, inventory, sources);
    } else readIniInventory(file, inventory, sources);
  }
  settleGroups(inventory, sources);
  return inventory;
}

/** Puts every group under `all` and every lone host in `ungrouped`, and works out the depths. */
export function settleGroups(inventory: Inventory, sources: Sources): void {
  const { all, ungrouped } = inventory;
  for (const group of inventory.groups.values()) {
    if (group !== all && group.parents.size === 0) inventory.addChild(all, group);
  }
  for (const host of inventory.hosts.values()) {
    if ([...host.groups].every((group) => group === all || group === ungrouped))
      inventory.addHost(host.name, ungrouped);
    else if (host.groups.delete(ungrouped)) ungrouped.hosts.delete(host);
  }
  const parentsFirst = buildPlan(
    [...inventory.groups.values()].map((group) => ({
      group,
      name: group.name,
      dependencies: [...group.parents].map((parent) => ({
        name: parent.name,
        location: parent.children.get(group),
      })),
    })),
  );
  if (!parentsFirst.ok) {
    for (const { places } of parentsFirst.diagnostics) {
      const location = places[0] && { ...places[0], label: undefined };
      sources.report(
        Code.BadInventory,
        'this makes a group a child of itself',
        location,
        'Remove it from these children.',
      );
    }
    return;
  }
  for (const { group } of parentsFirst.tasks) {
    for (const child of group.children.keys()) child.depth = Math.max(child.depth, group.depth + 1);
  }
}
