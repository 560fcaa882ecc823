import type { SourceLocation } from '@factotum/graph';
import type { VariableSet } from '../template/scope.js';
import { Template, type Templated } from '../template/template.js';

export interface Host {
  name: string;
  variables: VariableSet;
  /** Those that list it directly. */
  groups: Set<Group>;
  /** The inventory file that first named it. */
  file?: string;
  /** What output calls it, if its name is a secret. */
  label?: string;
}

export const labelOf = (host: Host): string => host.label ?? host.name;

export interface Group {
  name: string;
  variables: VariableSet;
  hosts: Set<Host>;
  /** Each child, with the place that makes it one. */
  children: Map<Group, SourceLocation | undefined>;
  parents: Set<Group>;
  /** The length of its longest path from `all`. A deeper group's variables win. */
  depth: number;
}

const LOCAL_PYTHON = new Template('{{ ansible_playbook_python }}');
export const LOCAL_NAMES = ['localhost', '127.0.0.1', '::1'];

const priorityOf = ({ variables }: Group): number => Number(variables.get('ansible_group_priority') ?? 1);

/** Hosts and their groups, in the order of their first mention. */
export class Inventory {
  readonly hosts = new Map<string, Host>();
  readonly groups = new Map<string, Group>();
  readonly all = this.group('all');
  readonly ungrouped = this.group('ungrouped');
  private readonly outsiders = new Map<string, Host>();
  private local?: Host;

  /** A host that an `earlier` reading had stays the same object, by which a run knows it. */
  constructor(private readonly earlier?: Inventory) {
    this.addChild(this.all, this.ungrouped);
  }

  group(name: string): Group {
    let group = this.groups.get(name);
    if (!group) {
      group = {
        name,
        variables: new Map(),
        hosts: new Set(),
        children: new Map(),
        parents: new Set(),
        depth: 0,
      };
      this.groups.set(name, group);
    }
    return group;
  }

  addChild(parent: Group, child: Group, location?: SourceLocation): void {
    parent.children.set(child, location);
    child.parents.add(parent);
  }

  addHost(name: string, group: Group, file?: string): Host {
    const blank = (): Host => ({ name, variables: new Map(), groups: new Set(), file });
    const host = this.hosts.get(name) ?? Object.assign(this.earlier?.hosts.get(name) ?? {}, blank());
    this.hosts.set(name, host);
    host.groups.add(group);
    group.hosts.add(host);
    return host;
  }

  /** `localhost` needs no entry. Unless it has one, it is reached without SSH and is in no group. */
  localHost(name: string): Host | undefined {
    if (!LOCAL_NAMES.includes(name)) return undefined;
    this.local ??= LOCAL_NAMES.map((alias) => this.hosts.get(alias)).find(Boolean) ?? {
      name,
      variables: new Map<string, Templated>([
        ['ansible_connection', 'local'],
        ['ansible_host', '127.0.0.1'],
        ['ansible_python_interpreter', LOCAL_PYTHON],
      ]),
      groups: new Set(),
    };
    return this.local;
  }

  /** A host that only `delegate_to` names. */
  outsider(name: string): Host {
    if (!this.outsiders.has(name))
      this.outsiders.set(name, { name, variables: new Map(), groups: new Set() });
    return this.outsiders.get(name)!;
  }

  /** The hosts of a group and of its descendants, nearest first. */
  hostsOf(group: Group): Host[] {
    const family = new Set([group]);
    for (const member of family) for (const child of member.children.keys()) family.add(child);
    return [...new Set([...family].flatMap((member) => [...member.hosts]))];
  }

  /** A host's groups and their ancestors, but for `all`, with the one whose variables win first. */
  groupsOf(host: Host): Group[] {
    const family = new Set(host.groups);
    for (const member of family) for (const parent of member.parents) family.add(parent);
    family.delete(this.all);
    return [...family].sort(
      (a, b) => b.depth - a.depth || priorityOf(b) - priorityOf(a) || (a.name < b.name ? 1 : -1),
    );
  }
}
