import { dirname, join, resolve } from 'node:path';
import type { Sources } from '../source/sources.js';
import { FinalValues, Scope, type VariableSet } from '../template/scope.js';
import type { Dict } from '../template/value.js';
import type { Host, Inventory } from './inventory.js';
import { VariableFolder } from './variable-folders.js';

export interface VariableOrigins {
  inventory: Inventory;
  /** Where `group_vars` and `host_vars` are looked for; a later folder wins. */
  folders: string[];
  playbookFolder: string;
  /** From `-e`, which win over all others. */
  extra: VariableSet;
  /** From flags such as `--user`, which lose to all others. */
  defaults: VariableSet;
}

/** Layers each host's variables in Ansible's order of precedence. */
export class HostVariables {
  private readonly groupFolders: VariableFolder[];
  private readonly hostFolders: VariableFolder[];
  private readonly groups: Dict;
  private readonly registered = new Map<Host, FinalValues>();

  constructor(
    private readonly origins: VariableOrigins,
    sources: Sources,
  ) {
    const { inventory, folders } = origins;
    const open = (name: string): VariableFolder[] =>
      folders.toReversed().map((folder) => new VariableFolder(join(folder, name), sources));
    this.groupFolders = open('group_vars');
    this.hostFolders = open('host_vars');
    this.groups = new Map(
      [...inventory.groups].map(([name, group]) => [name, inventory.hostsOf(group).map((host) => host.name)]),
    );
  }

  /** What `register` has stored for a host. It lasts from play to play. */
  registeredOf(host: Host): FinalValues {
    if (!this.registered.has(host)) this.registered.set(host, new FinalValues());
    return this.registered.get(host)!;
  }

  /** What a play's own name and hosts can use. */
  playScope(play: VariableSet): Scope {
    return new Scope([this.shared(), this.origins.extra, play]);
  }

  /** The layers of a host's scope in a play, strongest first. */
  layersOf(host: Host, play: VariableSet, playDefaults: VariableSet): (VariableSet | FinalValues)[] {
    const { inventory, extra, defaults } = this.origins;
    const groups = inventory.groupsOf(host);
    const magic = this.shared()
      .set('inventory_hostname', host.name)
      .set('inventory_hostname_short', /^[\d.]+$/.test(host.name) ? host.name : host.name.split('.')[0])
      .set('group_names', groups.map(({ name }) => name).sort());
    if (host.file)
      magic.set('inventory_file', resolve(host.file)).set('inventory_dir', dirname(resolve(host.file)));
    const layers = [
      extra,
      this.registeredOf(host),
      play,
      ...this.hostFolders.map((folder) => folder.variablesOf(host.name)),
      host.variables,
      magic,
      ...this.groupFolders.flatMap((folder) => groups.map(({ name }) => folder.variablesOf(name))),
      ...this.groupFolders.map((folder) => folder.variablesOf('all')),
      ...groups.map(({ variables }) => variables),
      inventory.all.variables,
      playDefaults,
      defaults,
      new FinalValues([
        ['ansible_host', host.name],
        ['ansible_connection', 'ssh'],
      ]),
    ];
    return layers.filter((layer) => layer !== undefined);
  }

  private shared(): FinalValues {
    return new FinalValues()
      .set('groups', this.groups)
      .set('playbook_dir', resolve(this.origins.playbookFolder));
  }
}
