import type { Host } from '../inventory/inventory.js';
import { copyAssets, type Play, type PlayAssets, type Role, type Task } from '../playbook/model.js';
import { PlayName } from '../playbook/titles.js';
import type { Scope, VariableSet } from '../template/scope.js';
import { Computed, type Templated } from '../template/template.js';
import { toText, type Dict } from '../template/value.js';
import type { Viewpoint } from '../variables/variables.js';
import type { Run } from './run.js';

/** Sets of hosts, one for each key. */
export class HostSets<Key> extends Map<Key, Set<Host>> {
  of(key: Key): Set<Host> {
    if (!this.has(key)) this.set(key, new Set());
    return this.get(key)!;
  }
}

class WatchedSet extends Set<Host> {
  changes = 0;

  override add(host: Host): this {
    this.changes++;
    return super.add(host);
  }

  override delete(host: Host): boolean {
    this.changes++;
    return super.delete(host);
  }
}

/** One run of a play, on all its hosts or on those that `serial` lets go together. */
export class Batch {
  readonly assets: PlayAssets;
  /** Hosts that count as failed for `max_fail_percentage`, and sit out later plays. */
  readonly lost = new Set<Host>();
  /** Hosts that `ansible_play_hosts` leaves out. */
  readonly removed = new WatchedSet();
  /** Those of the play, in all its batches. */
  all: Host[];
  /** Hosts that have no more to do in this play, though they have not failed. */
  readonly ended = new Set<Host>();
  /** By a role's identity: the hosts on which it has done something, and those on which it is over. */
  readonly touchedByRole = new HostSets<string>();
  readonly doneWithRole = new HostSets<string>();
  readonly leftRole = new HostSets<Role>();
  /** Unreachable hosts that have missed no task yet, and those of them that `clear_host_errors` has let back in. */
  readonly justLost = new Set<Host>();
  readonly readmitted = new Set<Host>();
  maxFailPercentage?: number;
  /** `max_fail_percentage` was passed. */
  hasGivenUp = false;
  endsPlay = false;
  private readonly described: VariableSet;

  constructor(
    readonly run: Run,
    readonly play: Play,
    readonly hosts: Host[],
    allHosts: Host[],
  ) {
    this.assets = copyAssets(play.assets);
    for (const host of [...run.failed, ...run.unreachable]) this.removed.add(host);
    this.all = allHosts;
    this.described = new Map<string, Templated>([
      ['ansible_play_name', new PlayName(play, run.project.variables.scope(play))],
      ['ansible_play_hosts_all', this.namesOf(() => this.all)],
      ['ansible_play_hosts', this.namesOf(() => this.all, this.removed)],
      ['ansible_play_batch', this.namesOf(() => hosts, this.removed)],
      ['play_hosts', this.namesOf(() => hosts, this.removed)],
    ]);
  }

  /** Made anew only after a change, since each host may read it in each task. */
  private namesOf(listed: () => Host[], without = new WatchedSet()): Templated {
    let known: { hosts: Host[]; changes: number; names: string[] } | undefined;
    return new Computed(() => {
      const [hosts, { changes }] = [listed(), without];
      if (known?.hosts !== hosts || known.changes !== changes)
        known = { hosts, changes, names: hosts.filter((host) => !without.has(host)).map(({ name }) => name) };
      return known.names;
    });
  }

  /** As in Ansible, a host that `add_host` has changed counts among the play's, though it runs none of its tasks. */
  noteAddedHost(result: Dict): void {
    const added = result.get('add_host');
    if (!(added instanceof Map) || result.get('changed') !== true) return;
    const host = this.run.project.variables.inventory.hostNamed(toText(added.get('host_name')!));
    if (!this.all.includes(host)) this.all = [...this.all, host];
  }

  /** Ansible would have the host catch up on the tasks that it has missed. */
  refuseReturn(host: Host): void {
    this.run.unreachable.add(host);
    this.run.warn(
      `${host.name} stays unreachable: "clear_host_errors" for a host that misses tasks of the play is not supported. Use "ignore_unreachable".`,
    );
  }

  /** Hears that a task other than a `meta` starts. */
  moveOn(): void {
    for (const host of this.readmitted) this.refuseReturn(host);
    this.readmitted.clear();
    this.justLost.clear();
  }

  viewpoint(task: Task, host?: Host, above: VariableSet[] = []): Viewpoint {
    return { assets: this.assets, task, host, above: [...above, this.described] };
  }

  scope(task: Task, host?: Host, above?: VariableSet[]): Scope {
    return this.run.project.variables.scope(this.viewpoint(task, host, above));
  }

  get reachable(): Host[] {
    return this.hosts.filter((host) => !this.run.unreachable.has(host));
  }

  isActive(host: Host): boolean {
    return !this.run.interrupted && !this.run.unreachable.has(host) && !this.ended.has(host);
  }

  /** Whether a host is past the role that a task is in. */
  isPastRoleOf({ lineage: { roles, isHandler } }: Task, host: Host): boolean {
    if (roles.length === 0 || isHandler) return false;
    const isRepeat = !roles[0].allowsDuplicates && this.doneWithRole.of(roles[0].identity).has(host);
    return isRepeat || roles.some((role) => this.leftRole.get(role)?.has(host));
  }
}

/** Splits hosts as `serial` says. Its last size holds for all that remain. */
export function splitIntoBatches(hosts: Host[], serial: string[] = []): Host[][] {
  const batches: Host[][] = [];
  for (let start = 0; start < hosts.length; start += batches.at(-1)!.length) {
    const text = serial[batches.length] ?? serial.at(-1) ?? '0';
    const size = text.endsWith('%') ? Math.trunc((parseInt(text) / 100) * hosts.length) || 1 : Number(text);
    batches.push(hosts.slice(start, size > 0 ? start + size : undefined));
  }
  return batches;
}
