import { dirname, resolve as resolvePath } from 'node:path';
import { LOCAL_NAMES, type Host } from '../inventory/inventory.js';
import type { InventoryVariables } from '../inventory/inventory-variables.js';
import { matchHosts, splitPattern } from '../inventory/patterns.js';
import { readVariablesFile } from '../inventory/variable-folders.js';
import type { KeywordName } from '../playbook/keywords.js';
import type { Lineage, PlayAssets, Task } from '../playbook/model.js';
import { expandHome } from '../home.js';
import { Provenance } from '../secrets/provenance.js';
import { isFile } from '../source/paths.js';
import type { Sources } from '../source/sources.js';
import { settle } from '../template/deferred.js';
import { LayeredScope } from '../template/layered-scope.js';
import { FinalValues, type Scope, type VariableSet } from '../template/scope.js';
import { Computed, resolve, type Templated } from '../template/template.js';
import { toText, Undefined } from '../template/value.js';
import type { FactCache } from './fact-cache.js';
import { HostVariables } from './host-variables.js';
import { Learned } from './learned.js';
import { describeChain, exportsOf, layersOfChain } from './role-variables.js';

/** The keywords that say how to reach a host, and the variables that win over them. */
export const CONNECTION_KEYWORDS = new Map<KeywordName, string>([
  ['connection', 'ansible_connection'],
  ['port', 'ansible_port'],
  ['remote_user', 'ansible_user'],
]);

/** From where variables are looked at. */
export interface Viewpoint {
  assets: PlayAssets;
  lineage?: Lineage;
  task?: Task;
  host?: Host;
  /** These win over all others: a loop's variables, and those that describe the running play. */
  above?: VariableSet[];
  /** What the connection's keywords give, if they have been rendered. */
  settings?: VariableSet;
}

export interface VariableOrigins {
  inventory: InventoryVariables;
  /** From `-e`. */
  extra: VariableSet;
  /** From flags such as `--user` and from `ansible.cfg`, which lose to all others. */
  defaults: VariableSet;
  /** `ansible_check_mode` and its like. */
  ofRun: VariableSet;
  factCache?: FactCache;
  injectsFacts: boolean;
}

export function searchPathOf({ lineage, location }: Task, { folder }: PlayAssets): string[] {
  return [
    ...new Set([...lineage.roles.map((role) => role.folder), dirname(resolvePath(location.file)), folder]),
  ];
}

/** Layers variables in Ansible's order of precedence. */
export class Variables {
  readonly inventory: InventoryVariables;
  readonly extra: VariableSet;
  readonly defaults: VariableSet;
  private readonly context: Scope['context'];
  private readonly learned = new Map<string, Learned>();
  private readonly files = new Map<string, VariableSet | undefined>();
  private readonly ofTasks = new WeakMap<Task, VariableSet>();

  constructor(
    private readonly origins: VariableOrigins,
    private readonly sources: Sources,
  ) {
    ({ inventory: this.inventory, extra: this.extra, defaults: this.defaults } = origins);
    this.context = {
      secrets: sources.secrets,
      vault: sources.vault,
      plugins: sources.plugins,
      matchHosts: (pattern) =>
        matchHosts(splitPattern(pattern), this.inventory.settled(), sources.warnings).map(({ name }) => name),
    };
  }

  learnedOf({ name }: Host): Learned {
    if (!this.learned.has(name)) this.learned.set(name, this.recall(name));
    return this.learned.get(name)!;
  }

  private recall(name: string): Learned {
    const learned = new Learned();
    const cached = this.origins.factCache?.read(name);
    if (!cached) return learned;
    learned.addFacts(cached.facts, this.origins.injectsFacts, new Provenance(this.sources.secrets), {
      isGathered: true,
    });
    return Object.assign(learned, { hasGatheredFacts: cached.areGathered, haveFactsChanged: false });
  }

  /** For the end of the run, when all its secrets are known. */
  cacheFacts(): void {
    const { factCache } = this.origins;
    const { secrets, warnings } = this.sources;
    if (!factCache) return;
    for (const [name, learned] of this.learned) {
      if (!learned.haveFactsChanged) continue;
      const host = this.inventory.settled().hosts.get(name);
      if (host ? host.label !== undefined : secrets.has(name)) {
        warnings.add('The facts of a host whose name is a secret are not cached.');
        continue;
      }
      const [facts, areAll] = learned.factsWithoutSecrets();
      if (!areAll)
        warnings.add('Facts that may hold a secret are not cached, so the next run gathers facts anew.');
      factCache.write(name, { facts, areGathered: areAll && learned.hasGatheredFacts });
    }
  }

  scope(viewpoint: Viewpoint): Scope {
    return new LayeredScope(this.layers(viewpoint), this.context);
  }

  /** What a running task sees. The host of `delegate_to` is asked for only if its address is read. */
  scopeOfTask(viewpoint: Viewpoint & { host: Host }, delegate: () => Host | undefined): Scope {
    const address = (): Templated => {
      const host = delegate() ?? viewpoint.host;
      const scope = this.scope({ ...viewpoint, host });
      return settle(scope.get(scope.has('ansible_ssh_host') ? 'ansible_ssh_host' : 'ansible_host'));
    };
    const implied = new Map<string, Templated>([
      ['ansible_host', new Computed(address)],
      ['environment', viewpoint.task?.lineage.environment ?? []],
    ]);
    const written = withOtherSpellings(this.writtenLayers(viewpoint));
    return new LayeredScope(
      withOtherSpellings([...written, implied, ...this.fallbacks(viewpoint)]),
      this.context,
    );
  }

  /** Strongest first. */
  layers(viewpoint: Viewpoint): VariableSet[] {
    return [...this.writtenLayers(viewpoint), ...this.fallbacks(viewpoint)];
  }

  private writtenLayers({
    assets,
    task,
    lineage = task?.lineage,
    host,
    above = [],
  }: Viewpoint): VariableSet[] {
    const learned = host && this.learnedOf(host);
    const own = layersOfChain(lineage?.roles ?? []);
    const shared = exportsOf(assets.roles);
    const strongest = [...above, this.describePlay(assets), this.origins.ofRun, this.extra];
    const belowFiles = [
      assets.variables,
      ...(host ? this.layersOfHost(host, assets) : []),
      ...own.defaults,
      shared.defaults,
    ];
    return [
      ...strongest,
      task ? this.describeTask(task, assets) : describeChain(lineage?.roles ?? []),
      ...(lineage?.includeParameters ?? []),
      ...own.parameters,
      ...(learned ? [learned.assigned, learned.included] : []),
      ...(lineage?.variables ?? []),
      ...own.variables,
      shared.variables,
      ...this.variableFiles(assets, strongest, belowFiles),
      ...belowFiles,
    ].filter((layer) => layer.size > 0);
  }

  /** How a host is reached where no variable says. */
  private fallbacks({ task, lineage = task?.lineage, host, settings }: Viewpoint): VariableSet[] {
    return [
      settings ?? literalSettings(lineage),
      this.defaults,
      ...(host ? [new FinalValues().set('ansible_host', host.name).set('ansible_connection', 'ssh')] : []),
    ].filter((layer) => layer.size > 0);
  }

  private layersOfHost(host: Host, { folder }: PlayAssets): VariableSet[] {
    return [this.learnedOf(host).facts, ...this.inventory.layersOf(host, folder)];
  }

  /** Another host's variables have no play. */
  private scopeOfOther(name: string, assets: PlayAssets): Scope {
    const inventory = this.inventory.settled();
    const host = inventory.hosts.get(name) ?? inventory.localHost(name)!;
    const { assigned, included } = this.learnedOf(host);
    const layers = [this.describeHosts(assets), this.origins.ofRun, this.extra, assigned, included];
    return new LayeredScope([...layers, ...this.layersOfHost(host, assets)], this.context);
  }

  private describeHosts(assets: PlayAssets): VariableSet {
    const hostvars = new HostVariables(
      () => ({ listed: this.inventory.settled().hosts, unlisted: LOCAL_NAMES }),
      (name) => this.scopeOfOther(name, assets),
    );
    return new Map<string, Templated>([
      ['playbook_dir', assets.folder],
      ['groups', new Computed(() => this.inventory.groups)],
      ['hostvars', hostvars],
    ]);
  }

  private describePlay(assets: PlayAssets): VariableSet {
    const names = (): string[] => assets.roles.map(({ name }) => name);
    const needed = (): string[] => [
      ...new Set(assets.roles.flatMap((role) => role.dependencies.map(({ name }) => name))),
    ];
    return this.describeHosts(assets)
      .set('role_names', new Computed(names))
      .set('ansible_play_role_names', new Computed(names))
      .set('ansible_dependent_role_names', new Computed(needed))
      .set('ansible_role_names', new Computed(() => [...new Set([...needed(), ...names()])]));
  }

  private describeTask(task: Task, assets: PlayAssets): VariableSet {
    if (!this.ofTasks.has(task))
      this.ofTasks.set(
        task,
        describeChain(task.lineage.roles).set('ansible_search_path', searchPathOf(task, assets)),
      );
    return this.ofTasks.get(task)!;
  }

  /** The play's `vars_files`, strongest first. Their names may depend on the host, its facts and the files before. */
  private variableFiles(assets: PlayAssets, above: VariableSet[], below: VariableSet[]): VariableSet[] {
    const layers: VariableSet[] = [];
    for (const choices of assets.variableFiles) {
      const scope = new LayeredScope([...above, ...layers, ...below], this.context);
      try {
        for (const choice of choices) {
          const variables = this.variablesFile(toText(resolve(choice, scope)), assets, choices.length === 1);
          if (!variables) continue;
          layers.unshift(variables);
          break;
        }
      } catch (error) {
        // It may need a fact that has not been gathered yet.
        if (!(error instanceof Undefined)) throw error;
      }
    }
    return layers;
  }

  private variablesFile(
    name: string,
    { folder }: PlayAssets,
    isOnlyChoice: boolean,
  ): VariableSet | undefined {
    const plain = resolvePath(folder, expandHome(name));
    if (this.files.has(plain)) return this.files.get(plain);
    const path = [resolvePath(folder, 'vars', expandHome(name)), plain].find(isFile);
    if (!path) {
      if (isOnlyChoice) this.sources.warnings.add(`"vars_files" names ${name}, which does not exist.`);
      return undefined;
    }
    this.files.set(
      plain,
      this.sources.required(() => readVariablesFile(path, this.sources)),
    );
    return this.files.get(plain);
  }
}

/** Adds `ansible_ssh_user` where only `ansible_user` is set, and the other way round; and so for the host and the port. */
function withOtherSpellings(layers: VariableSet[]): VariableSet[] {
  const others: VariableSet = new Map();
  for (const setting of ['host', 'port', 'user']) {
    const names = [`ansible_${setting}`, `ansible_ssh_${setting}`];
    const [plain, old] = names.map((name) => layers.find((layer) => layer.has(name))?.get(name));
    if (plain === undefined && old !== undefined) others.set(names[0], old);
    if (old === undefined && plain !== undefined) others.set(names[1], plain);
  }
  return [...layers, others];
}

function literalSettings(lineage: Lineage | undefined): VariableSet {
  const settings: VariableSet = new Map();
  for (const [keyword, variable] of CONNECTION_KEYWORDS) {
    const value = lineage?.keywords.get(keyword)?.[0];
    if (value !== undefined && typeof value !== 'object') settings.set(variable, value);
  }
  return settings;
}
