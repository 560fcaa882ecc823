import { asMapping, checkKeys, field } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { readVariables } from '../source/templates.js';
import { isNull, locate, type Entry, type YamlNode } from '../source/yaml-tree.js';
import { addHostEntry } from './host-entry.js';
import type { Group, Inventory } from './inventory.js';

export function readYamlInventory(root: YamlNode, inventory: Inventory, sources: Sources): void {
  const entriesOf = (node: YamlNode | undefined, what: string): Iterable<Entry> => {
    if (!node || isNull(node)) return [];
    return asMapping(node, what, sources)?.entries.values() ?? [];
  };
  // One name may stand for a mapping of just that name.
  const membersOf = (node: YamlNode | undefined, what: string): Iterable<Entry> =>
    node?.kind === 'scalar' ? [{ key: node, value: { ...node, value: null } }] : entriesOf(node, what);

  const readGroup = ({ key, value }: Entry): Group => {
    const group = inventory.group(key.text);
    const body = isNull(value) ? undefined : asMapping(value, 'a group', sources);
    if (!body) return group;
    checkKeys(body, ['hosts', 'vars', 'children'], 'a group', sources);
    for (const section of body.entries.keys()) {
      const content = field(body, section);
      if (section === 'vars') readVariables(content, sources, group.variables);
      else if (section === 'children') {
        for (const child of membersOf(content, '"children"'))
          inventory.addChild(group, readGroup(child), locate(child.key));
      } else if (section === 'hosts') {
        for (const host of membersOf(content, '"hosts"')) {
          addHostEntry(
            host.key.text,
            group,
            readVariables(host.value, sources),
            locate(host.key),
            inventory,
            sources,
          );
        }
      }
    }
    return group;
  };
  for (const entry of entriesOf(root, 'a YAML inventory')) readGroup(entry);
}
