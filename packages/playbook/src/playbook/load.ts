import { existsSync } from 'node:fs';
import { dirname, resolve as resolvePath } from 'node:path';
import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { passwordsIn } from '../connection/settings.js';
import { HostVariables } from '../inventory/host-variables.js';
import type { Host, Inventory } from '../inventory/inventory.js';
import { loadInventory } from '../inventory/load-inventory.js';
import { matchHosts, PatternError, splitPattern } from '../inventory/patterns.js';
import type { Sources } from '../source/sources.js';
import { locate, parseYaml } from '../source/yaml-tree.js';
import { Scope, type FinalValues, type VariableSet } from '../template/scope.js';
import { resolve, resolveTitle } from '../template/template.js';
import { TemplateError, toText } from '../template/value.js';
import { checkVariableUses, readPlay } from './ansible-dialect.js';
import { readExtraVariables } from './extra-variables.js';
import { readGraphPlaybook } from './graph-dialect.js';
import type { Dialect, Play } from './model.js';

export interface Inputs {
  playbook: string;
  inventories: string[];
  extraVariables: string[];
  limit?: string;
  defaults: VariableSet;
}

/** A host as one play sees it. */
export interface Target {
  name: string;
  registered: FinalValues;
  /** Its variables as they are now. */
  scope(): Scope;
}

export interface BoundPlay extends Play {
  name: string;
  targets: Target[];
}

export interface Playbook {
  dialect: Dialect;
  folder: string;
  plays: BoundPlay[];
}

/** Reads and checks all that a run needs. If anything is wrong, it is in `sources`, and nothing is given. */
export function loadPlaybook(inputs: Inputs, sources: Sources): Playbook | undefined {
  const file = sources.read(inputs.playbook, 'playbook');
  const root = file && parseYaml(file, sources);
  const inventory = loadInventory(inputs.inventories, sources);
  const extra = readExtraVariables(inputs.extraVariables, sources);
  if (!root) return undefined;
  if (root.kind === 'scalar' || (root.kind === 'list' && root.items.length === 0)) {
    const fix = 'Write a mapping of "hosts" and "tasks", or a list of Ansible plays.';
    return sources.report(Code.WrongShape, 'the playbook has no plays and no tasks', locate(root), fix);
  }
  const plays =
    root.kind === 'list'
      ? root.items.map((node) => readPlay(node, sources))
      : [readGraphPlaybook(root, inventory, inputs.inventories.length > 0, sources)];
  // Hosts of a broken inventory would only give errors that follow from those reported.
  if (sources.diagnostics.length > 0) return void checkVariableUses(sources);

  const folder = dirname(inputs.playbook);
  const dialect = root.kind === 'list' ? 'ansible' : 'graph';
  const inventoryFolders = inputs.inventories
    .filter((path) => sources.files.has(path))
    .map((path) => dirname(path));
  const folders = dialect === 'ansible' || inputs.inventories.length > 0 ? [...inventoryFolders, folder] : [];
  if (folders.length > 0 && existsSync('ansible.cfg')) sources.warnings.add('ansible.cfg is not read.');
  const variables = new HostVariables(
    {
      inventory,
      extra,
      defaults: inputs.defaults,
      playbookFolder: folder,
      folders: [...new Set(folders.map((path) => resolvePath(path)))],
    },
    sources,
  );
  const limit = inputs.limit === undefined ? undefined : readLimit(inputs.limit, inventory, sources);
  const bound = plays.map((play) => bindPlay(play!, inventory, variables, limit, sources));
  checkVariableUses(sources);
  if (inventory.hosts.size === 0 && bound.some(({ targets }) => targets.length === 0)) {
    sources.warnings.add(
      'The inventory is empty, and "all" does not match localhost. Give an inventory with -i.',
    );
  }
  if (dialect === 'graph' && bound[0].targets.length === 0 && sources.diagnostics.length === 0) {
    sources.report(
      Code.BadHosts,
      'no host matches',
      bound[0].hosts.location,
      'Check "hosts", the inventory and --limit.',
    );
  }
  return sources.diagnostics.length === 0 ? { dialect, folder, plays: bound } : undefined;
}

function reportingPatterns(
  match: () => Host[],
  location: SourceLocation | undefined,
  sources: Sources,
): Host[] {
  try {
    return match();
  } catch (error) {
    if (!(error instanceof PatternError || error instanceof TemplateError)) throw error;
    return (
      sources.report(
        Code.BadHosts,
        error.message,
        location,
        'Correct the pattern. Of variables, it can use those of its play and of -e.',
      ) ?? []
    );
  }
}

function readLimit(limit: string, inventory: Inventory, sources: Sources): Set<Host> {
  const patterns = splitPattern(limit).flatMap((term) => {
    if (!term.startsWith('@')) return term;
    return (
      sources
        .read(term.slice(1), 'inventory')
        ?.text.split('\n')
        .map((line) => line.trim()) ?? []
    );
  });
  const hosts = reportingPatterns(
    () => matchHosts(patterns, inventory, sources.warnings),
    undefined,
    sources,
  );
  if (hosts.length === 0 && sources.diagnostics.length === 0) {
    sources.report(
      Code.EmptyLimit,
      `--limit ${JSON.stringify(limit)} leaves no hosts`,
      undefined,
      'Name hosts or groups that exist.',
    );
  }
  return new Set(hosts);
}

function bindPlay(
  play: Play,
  inventory: Inventory,
  variables: HostVariables,
  limit: Set<Host> | undefined,
  sources: Sources,
): BoundPlay {
  const playScope = variables.playScope(play.variables);
  const patterns = (): string[] =>
    [resolve(play.hosts.patterns, playScope)].flat(2).map(toText).flatMap(splitPattern);
  const hosts = reportingPatterns(
    () => matchHosts(patterns(), inventory, sources.warnings),
    play.hosts.location,
    sources,
  );
  const targets = hosts
    .filter((host) => limit?.has(host) ?? true)
    .map((host): Target => {
      const layers = variables.layersOf(host, play.variables, play.defaults);
      for (const password of passwordsIn(new Scope(layers))) sources.secrets.add(password);
      return { name: host.name, registered: variables.registeredOf(host), scope: () => new Scope(layers) };
    });
  const name = [play.title]
    .flat()
    .map((title) => resolveTitle(title, playScope))
    .join(',');
  return { ...play, name, targets };
}
