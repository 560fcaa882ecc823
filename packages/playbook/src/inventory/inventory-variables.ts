import { dirname, join, resolve } from 'node:path';
import type { Sources } from '../source/sources.js';
import { FinalValues, type VariableSet } from '../template/scope.js';
import type { Dict } from '../template/value.js';
import type { Host, Inventory } from './inventory.js';
import { loadInventory, settleGroups } from './load-inventory.js';
import { VariableFolder } from './variable-folders.js';

/** What the inventory, `group_vars` and `host_vars` say of each host. */
export class InventoryVariables {
  private readonly opened = new Map<string, VariableFolder>();
  private readonly layers = new Map<string, Map<Host, VariableSet[]>>();
  /** What tasks have changed, which outlasts a new reading of the files. */
  private readonly edits: (() => unknown)[] = [];
  private members?: Dict;
  private isSettled = true;

  /** `folders` are those of the inventories; a later one wins. Without them, no folder is read at all. */
  constructor(
    private inventory: Inventory,
    private readonly paths: readonly string[],
    private readonly folders: string[] | undefined,
    private readonly sources: Sources,
  ) {}

  /** The variable `groups`. */
  get groups(): Dict {
    const inventory = this.settled();
    return (this.members ??= new Map(
      [...inventory.groups].map(([name, group]) => [name, inventory.hostsOf(group).map((host) => host.name)]),
    ));
  }

  settled(): Inventory {
    if (!this.isSettled) this.sources.required(() => settleGroups(this.inventory, this.sources));
    this.isSettled = true;
    return this.inventory;
  }

  hostNamed(name: string): Host {
    return this.inventory.hosts.get(name)!;
  }

  /** Reads the inventory's files again. */
  refresh(): void {
    const { paths, sources } = this;
    this.inventory = sources.required(() => loadInventory(paths, sources, this.inventory));
    this.layers.clear();
    this.members = undefined;
    for (const redo of this.edits.splice(0)) redo();
  }

  /** Lets a task add hosts and groups. */
  change<Result>(edit: (inventory: Inventory) => Result): Result {
    this.layers.clear();
    this.members = undefined;
    this.isSettled = false;
    this.edits.push(() => this.change(edit));
    return edit(this.inventory);
  }

  /** Puts a host in a group that exists, which changes nothing for other hosts. */
  join(host: Host, name: string): void {
    const inventory = this.settled();
    const [{ all, ungrouped }, group] = [inventory, inventory.group(name)];
    this.edits.push(() => this.inventory.hosts.has(host.name) && this.join(host, name));
    if (group !== all && host.groups.delete(ungrouped)) ungrouped.hosts.delete(host);
    group.hosts.add(host);
    host.groups.add(group);
    this.members = undefined;
    for (const known of this.layers.values()) known.delete(host);
  }

  /** Strongest first. */
  layersOf(host: Host, playFolder: string): VariableSet[] {
    const known = this.layers.get(playFolder) ?? new Map<Host, VariableSet[]>();
    if (!known.has(host)) this.layers.set(playFolder, known.set(host, this.gather(host, playFolder)));
    return known.get(host)!;
  }

  private gather(host: Host, playFolder: string): VariableSet[] {
    const inventory = this.settled();
    const groups = inventory.groupsOf(host);
    const open = (name: string): VariableFolder[] =>
      [...new Set(this.folders ? [playFolder, ...this.folders.toReversed()] : [])].map((folder) => {
        const path = join(folder, name);
        if (!this.opened.has(path)) this.opened.set(path, new VariableFolder(path, this.sources));
        return this.opened.get(path)!;
      });
    const identity = new FinalValues()
      .set('inventory_hostname', host.name)
      .set('inventory_hostname_short', /^[\d.]+$/.test(host.name) ? host.name : host.name.split('.')[0])
      .set('group_names', groups.map(({ name }) => name).sort());
    if (host.file)
      identity.set('inventory_file', resolve(host.file)).set('inventory_dir', dirname(resolve(host.file)));
    const groupFolders = open('group_vars');
    return [
      ...open('host_vars').map((folder) => folder.variablesOf(host.name)),
      host.variables,
      identity,
      ...groupFolders.flatMap((folder) => groups.map(({ name }) => folder.variablesOf(name))),
      ...groupFolders.map((folder) => folder.variablesOf('all')),
      ...groups.map(({ variables }) => variables),
      inventory.all.variables,
    ].filter((layer): layer is VariableSet => layer !== undefined && layer.size > 0);
  }
}
