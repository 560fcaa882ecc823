import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { findInstallation, type Installation } from './installation.js';
import { Module } from './module.js';
import { PythonFiles } from './python-files.js';
import { RoutingFile } from './routing.js';

export interface Refusal {
  problem: string;
  fix: string;
  /** Ansible could not load the task either, so it is a mistake even where it would be skipped. */
  isUnknown?: boolean;
}

/** `action` is the short name of one of Ansible's own action plugins. */
export type Resolution = { action: string } | { module: Module } | Refusal;

export interface ModuleFolders {
  libraries: string[];
  moduleUtils: string[];
  collectionPaths: string[];
  filterPlugins: string[];
  testPlugins: string[];
  lookupPlugins: string[];
  actionPlugins: string[];
}

/** A collection whose modules share one action plugin, which goes by the collection's name. */
export const KUBERNETES = 'kubernetes.core';
const BUILTIN = 'ansible.builtin';
const LEGACY = 'ansible.legacy';
const MAX_REDIRECTS = 20;
const NOT_A_MODULE = /(\.(pyc|pyo|swp|bak|rpm|md|txt|rst|ya?ml|ini)|~)$/;

/** The module files of a folder, by name. Beside a PowerShell module, a Python file holds only its manual. */
function filesIn(folder: string, recursive: boolean): Map<string, string> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: 'utf8' }) : [];
  const paths = names.filter((name) => !NOT_A_MODULE.test(name)).map((name) => join(folder, name));
  const rank = (path: string): number => ['.py', '.ps1'].indexOf(extname(path));
  const files = paths.filter(
    (path) => extname(path) !== '' || statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  return new Map(
    files.sort((a, b) => rank(a) - rank(b)).map((path) => [basename(path, extname(path)), path]),
  );
}

function pythonAction(name: string): Refusal {
  return {
    problem: `"${name}" is an action plugin written in Python, which is not supported`,
    fix: 'Use a module, "command" or "shell" in its place.',
  };
}

/** Finds modules as Ansible does: in `library` folders, in the installed Ansible, and in collections. */
export class ModuleCatalog {
  private readonly folders: ModuleFolders;
  private readonly added = new Set<string>();
  private readonly listings = new Map<string, Map<string, string>>();
  private readonly routingFiles = new Map<string, RoutingFile>();
  private readonly modules = new Map<string, Module>();
  private readonly resolved = new Map<string, Resolution>();
  private readonly pythonFiles = new PythonFiles(this);
  private found?: { installation?: Installation };

  constructor({
    libraries,
    moduleUtils,
    collectionPaths,
    filterPlugins,
    testPlugins,
    lookupPlugins,
    actionPlugins,
  }: ModuleFolders) {
    this.folders = {
      libraries: [...libraries],
      moduleUtils: [...moduleUtils],
      collectionPaths: [...collectionPaths],
      filterPlugins: [...filterPlugins],
      testPlugins: [...testPlugins],
      lookupPlugins: [...lookupPlugins],
      actionPlugins: [...actionPlugins],
    };
  }

  /** Looked for only when first needed, since commands need no Ansible. */
  get installation(): Installation | undefined {
    return (this.found ??= { installation: findInstallation() }).installation;
  }

  get moduleUtilsFolders(): string[] {
    return [...this.folders.moduleUtils, join(this.installation!.folder, 'module_utils')];
  }

  get collectionPaths(): string[] {
    return this.folders.collectionPaths;
  }

  get pluginFolders(): Record<'filter' | 'test' | 'lookup', string[]> {
    return {
      filter: this.folders.filterPlugins,
      test: this.folders.testPlugins,
      lookup: this.folders.lookupPlugins,
    };
  }

  /** Adds what lies in a playbook's or a role's folder. What was added first wins, and all win over the settings. */
  addFolder(folder: string): void {
    if (this.added.has(folder)) return;
    const place = this.added.size;
    this.added.add(folder);
    this.folders.libraries.splice(place, 0, join(folder, 'library'));
    this.folders.moduleUtils.splice(place, 0, join(folder, 'module_utils'));
    this.folders.collectionPaths.splice(place, 0, join(folder, 'collections'));
    this.folders.filterPlugins.splice(place, 0, join(folder, 'filter_plugins'));
    this.folders.testPlugins.splice(place, 0, join(folder, 'test_plugins'));
    this.folders.lookupPlugins.push(join(folder, 'lookup_plugins'));
    this.folders.actionPlugins.push(join(folder, 'action_plugins'));
    this.resolved.clear();
  }

  collectionFolder(name: string): string | undefined {
    const within = (paths: string[]): string | undefined =>
      paths
        .map((path) => join(path, basename(path) === 'ansible_collections' ? '' : 'ansible_collections'))
        .map((path) => join(path, ...name.split('.')))
        .find((path) => existsSync(path));
    return within(this.folders.collectionPaths) ?? within(this.installation?.pythonPath ?? []);
  }

  routing(collection: string): RoutingFile {
    const path =
      collection === BUILTIN
        ? join(this.installation!.folder, 'config/ansible_builtin_runtime.yml')
        : join(this.collectionFolder(collection) ?? '/dev/null', 'meta/runtime.yml');
    if (!this.routingFiles.has(path)) this.routingFiles.set(path, new RoutingFile(path));
    return this.routingFiles.get(path)!;
  }

  /** Reads ahead what the modules found so far import. */
  prepare(): void {
    for (const module of this.modules.values())
      if (module.style === 'python' && this.installation) void module.files;
  }

  /** What a task's action names. A short name is looked for in `collections` first. */
  resolve(name: string, collections: readonly string[] = []): Resolution {
    return this.lookUp(name, collections, true);
  }

  /** The module itself, even if an action plugin has its name. */
  module(name: string, collections: readonly string[] = []): Module | Refusal {
    const resolution = this.lookUp(name, collections, false) as { module: Module } | Refusal;
    return 'module' in resolution ? resolution.module : resolution;
  }

  private lookUp(name: string, collections: readonly string[], withActions: boolean): Resolution {
    const key = [withActions, name, ...collections].join();
    if (!this.resolved.has(key)) this.resolved.set(key, this.search(name, collections, withActions));
    return this.resolved.get(key)!;
  }

  private search(name: string, collections: readonly string[], withActions: boolean): Resolution {
    const isFull = name.split('.').length > 2;
    const candidates = isFull
      ? [name]
      : [...collections, LEGACY].map((collection) => `${collection}.${name}`);
    let missing = name;
    for (const candidate of /^[\w.-]+$/.test(name) ? candidates : []) {
      const found = this.follow(candidate, withActions);
      if (typeof found !== 'string') return found;
      missing = found;
    }
    if (!this.installation) return this.needsAnsible(name);
    const collection = missing.split('.', 2).join('.');
    if (missing.includes('.') && collection !== BUILTIN && !this.collectionFolder(collection))
      return {
        problem: `the module "${name}" is in the collection ${collection}, which is not installed`,
        fix: `Run: ansible-galaxy collection install ${collection}`,
        isUnknown: true,
      };
    return {
      problem: `there is no module or keyword "${name}"`,
      fix: 'Correct its spelling, or put the module in a "library" folder beside the playbook.',
      isUnknown: true,
    };
  }

  private needsAnsible(name: string): Refusal {
    return {
      problem: `"${name}" needs the modules of Ansible, and there is no ansible-playbook on the PATH`,
      fix: 'Install Ansible on this machine, for example with: pipx install --include-deps ansible',
      isUnknown: true,
    };
  }

  /** Follows redirects from a full name. If they lead nowhere, gives the last name. */
  private follow(fullName: string, withActions: boolean, redirects = 0): Resolution | string {
    const [namespace, collectionName, ...rest] = fullName.split('.');
    const [collection, name] = [`${namespace}.${collectionName}`, rest.join('.')];
    if (collection === LEGACY) {
      if (withActions && this.folders.actionPlugins.some((folder) => existsSync(join(folder, `${name}.py`))))
        return pythonAction(name);
      const path = this.folders.libraries.map((folder) => this.listing(folder, true).get(name)).find(Boolean);
      return path ? this.load(name, path, LEGACY) : this.follow(`${BUILTIN}.${name}`, withActions);
    }
    const isBuiltin = collection === BUILTIN;
    const root = isBuiltin ? this.installation?.folder : this.collectionFolder(collection);
    if (!root || redirects > MAX_REDIRECTS) return fullName;
    const hasAction = withActions && existsSync(`${join(root, 'plugins/action', ...rest)}.py`);
    if (hasAction && collection === KUBERNETES) return { action: KUBERNETES };
    if (hasAction) return isBuiltin ? { action: name } : pythonAction(fullName);
    const folder = join(root, isBuiltin ? 'modules' : 'plugins/modules', ...rest.slice(0, -1));
    const path = this.listing(folder, false).get(rest.at(-1)!);
    if (path && isBuiltin) return this.load(fullName, path, 'ansible.modules');

    const { redirect, tombstone, action_plugin } = this.routing(collection).of('modules', name);
    if (tombstone)
      return {
        problem: `the module "${fullName}" has been removed`,
        fix: tombstone.warning_text ?? 'Use another module.',
        isUnknown: true,
      };
    if (redirect) return this.follow(redirect, withActions, redirects + 1);
    const action = this.routing(collection).of('action', name).redirect ?? action_plugin;
    if (action && withActions)
      return action.startsWith(BUILTIN) ? this.follow(action, true, redirects + 1) : pythonAction(fullName);
    const pythonPackage = ['ansible_collections', collection, 'plugins.modules', ...rest.slice(0, -1)].join(
      '.',
    );
    return path ? this.load(fullName, path, pythonPackage) : fullName;
  }

  private listing(folder: string, recursive: boolean): Map<string, string> {
    if (!this.listings.has(folder)) this.listings.set(folder, filesIn(folder, recursive));
    return this.listings.get(folder)!;
  }

  private load(name: string, path: string, pythonPackage: string): Resolution {
    if (path.endsWith('.ps1'))
      return {
        problem: `"${name}" is a module for Windows, which is not supported`,
        fix: 'Run it with Ansible.',
      };
    if (!this.modules.has(path)) this.modules.set(path, new Module(path, pythonPackage, this.pythonFiles));
    const module = this.modules.get(path)!;
    return module.style === 'python' && !this.installation ? this.needsAnsible(name) : { module };
  }
}
