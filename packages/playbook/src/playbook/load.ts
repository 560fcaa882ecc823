import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkPlays } from '../check/check-plays.js';
import { Code } from '../codes.js';
import { forGraph, type Config } from '../config.js';
import type { Inventory } from '../inventory/inventory.js';
import { InventoryVariables } from '../inventory/inventory-variables.js';
import { loadInventory } from '../inventory/load-inventory.js';
import { matchHosts, PatternError, splitPattern } from '../inventory/patterns.js';
import { ModuleCatalog, PythonPlugins } from '../modules/index.js';
import type { Options } from '../options.js';
import { isFolder } from '../source/paths.js';
import { Refused, type Sources } from '../source/sources.js';
import { locate, type YamlNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import { FactCache } from '../variables/fact-cache.js';
import { Variables } from '../variables/variables.js';
import { readPlays } from './ansible-dialect.js';
import { readExtraVariables } from './extra-variables.js';
import { describeRun, keywordsOfFlags, tagsOfFlags, variablesOfFlags } from './flags.js';
import { readGraphPlaybook } from './graph-dialect.js';
import { readHosts } from './graph-hosts.js';
import { rootLineage } from './lineage.js';
import { refuseVarsPlugins } from './own-plugins.js';
import type { Playbook } from './project.js';

/** The playbook's own file, and the settings that hold for its dialect. */
export function openPlaybook(
  path: string,
  config: Config,
  sources: Sources,
): { root: YamlNode; config: Config } | undefined {
  const file = sources.read(path, 'playbook');
  const root = file && sources.parse(file, ({ kind }) => kind === 'mapping');
  if (!root) return undefined;
  if (root.kind === 'scalar' || (root.kind === 'list' && root.items.length === 0)) {
    const fix = 'Write a mapping of "hosts" and "tasks", or a list of Ansible plays.';
    return sources.report(Code.WrongShape, 'the playbook has no plays and no tasks', locate(root), fix);
  }
  return { root, config: root.kind === 'mapping' ? forGraph(config) : config };
}

/** Reads and checks all that a run needs. If anything is wrong, it is in `sources`, and nothing is given. */
export function loadPlaybook(
  root: YamlNode,
  options: Options,
  config: Config,
  passwords: VariableSet,
  sources: Sources,
): Playbook | undefined {
  try {
    const playbook = readPlaybook(root, options, config, passwords, sources);
    // What is broken would only give more errors that follow from those reported.
    if (sources.diagnostics.length === 0) checkPlays(playbook, options);
    return sources.diagnostics.length === 0 ? playbook : undefined;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    sources.diagnostics.push(...error.diagnostics);
    return undefined;
  }
}

function readPlaybook(
  root: YamlNode,
  options: Options,
  configured: Config,
  passwords: VariableSet,
  sources: Sources,
): Playbook {
  const dialect = root.kind === 'mapping' ? 'graph' : 'ansible';
  const { keywords, playKeywords } = keywordsOfFlags(options, configured);
  const config = { ...configured, playKeywords };
  const paths = options.inventory ?? config.inventory.filter((path) => existsSync(path));
  config.refuseUnsupported(paths);
  if (dialect === 'ansible') refuseVarsPlugins(config.varsPlugins, sources);
  const inventory = loadInventory(paths, sources);
  const patterns = root.kind === 'mapping' ? readHosts(root, inventory, paths.length > 0, sources) : [];
  const folders = paths
    .filter((path) => existsSync(path))
    .map((path) => resolve(isFolder(path) ? path : dirname(path)));
  const tags = tagsOfFlags(options, config);
  const modules = new ModuleCatalog({
    ...config,
    libraries: [...(options.modulePath ?? []).map((path) => resolve(path)), ...config.libraries],
  });
  sources.plugins = new PythonPlugins(modules);
  const variables = new Variables(
    {
      inventory: new InventoryVariables(
        inventory,
        paths,
        dialect === 'ansible' || paths.length > 0 ? folders : undefined,
        sources,
      ),
      extra: readExtraVariables(options.extraVars ?? [], sources),
      defaults: new Map([...config.variables, ...variablesOfFlags(options), ...passwords]),
      ofRun: describeRun(options, config, tags, paths, modules),
      factCache:
        config.factCache && new FactCache(config.factCache, sources.warnings, options.check === true),
      injectsFacts: config.injectsFacts,
    },
    sources,
  );
  const project = { sources, config, modules, variables, tags };
  const folder = dirname(resolve(options.playbook));
  const origin = { folder, lineage: rootLineage(keywords), variables: new Map() };
  modules.addFolder(folder);
  for (const place of [folder, ...folders]) sources.unread.addFolder(place);
  const plays =
    root.kind === 'mapping'
      ? readGraphPlaybook(root, patterns, origin, sources)
      : readPlays(root, origin, project);
  const limit = options.limit === undefined ? undefined : readLimit(options.limit, inventory, sources);
  return { dialect, folder, plays, project, limit, startAt: options.startAtTask, checkedHosts: new Map() };
}

function readLimit(limit: string, inventory: Inventory, sources: Sources): string[] {
  const terms = splitPattern(limit).flatMap((term) =>
    term.startsWith('@')
      ? (sources
          .read(term.slice(1), 'inventory')
          ?.text.split('\n')
          .map((line) => line.trim()) ?? [])
      : term,
  );
  try {
    if (matchHosts(terms, inventory, sources.warnings).length === 0 && sources.diagnostics.length === 0)
      sources.report(
        Code.NothingSelected,
        `--limit ${JSON.stringify(limit)} leaves no hosts`,
        undefined,
        'Name hosts or groups that exist.',
      );
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    sources.report(Code.BadHosts, error.message, undefined, 'Correct the pattern of --limit.');
  }
  return terms;
}
