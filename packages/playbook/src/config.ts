import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { SourceLocation } from '@factotum/graph';
import { Code } from './codes.js';
import {
  FIXED,
  FIXED_FOR_FOLDERS,
  FIXED_FOR_ROUTES,
  KEYWORDS,
  PLAY_KEYWORDS,
  UNRECORDED,
  VARIABLES,
  type Setting,
} from './config-tables.js';
import { asBoolean } from './connection/index.js';
import type { ModuleFolders } from './modules/index.js';
import { INTEGER, type KeywordName, type Keywords } from './playbook/keywords.js';
import { expandHome } from './home.js';
import { isFile, isFolder, shortPath } from './source/paths.js';
import type { Sources } from './source/sources.js';
import { ManagedText } from './template/managed-text.js';
import type { VariableSet } from './template/scope.js';
import type { FactCacheSettings } from './variables/fact-cache.js';

/** What `ansible.cfg` and the `ANSIBLE_*` environment variables say. */
export interface Config extends ModuleFolders {
  file?: string;
  inventory: string[];
  rolesPath: string[];
  varsPlugins: string[];
  vaultPasswordFile?: string;
  vaultIds: string[];
  asks: { password: boolean; becomePassword: boolean; vaultPassword: boolean };
  forks?: number;
  verbosity: number;
  gathering: string;
  injectsFacts: boolean;
  factCache?: FactCacheSettings;
  privateRoleVars: boolean;
  needsHandlers: boolean;
  tags: { only: string[]; skip: string[] };
  /** What tasks and plays have if they do not say. */
  keywords: Keywords;
  playKeywords: Keywords;
  variables: VariableSet;
  /** Reports the settings that would change what a playbook means. */
  refuseUnsupported(inventories: string[]): void;
}

interface Given {
  text: string;
  location?: SourceLocation;
}

function findFile(sources: Sources): string | undefined {
  const named = process.env.ANSIBLE_CONFIG && resolve(expandHome(process.env.ANSIBLE_CONFIG));
  const given = named && isFolder(named) ? join(named, 'ansible.cfg') : named;
  if (given && isFile(given)) return given;
  if (isFile('ansible.cfg')) {
    // Anyone could have put it there.
    if ((statSync('.').mode & 0o002) === 0) return resolve('ansible.cfg');
    sources.warnings.add('ansible.cfg is not read, because anyone may write to the current folder.');
  }
  return [expandHome('~/.ansible.cfg'), '/etc/ansible/ansible.cfg'].find(isFile);
}

/** As Python's `configparser` reads it: `=` or `:`, and a comment after ` ;`. */
function readEntries(path: string, sources: Sources): Map<string, Given> {
  const entries = new Map<string, Given>();
  const file = sources.read(shortPath(path), 'configuration');
  let section = '';
  let last: (Given & { indent: number }) | undefined;
  for (const { 1: indent, 2: whole, index } of file?.text.matchAll(/^([^\S\n]*)([^\s#;].*)/gm) ?? []) {
    const line = whole.replace(/\s;.*/, '').trim();
    const location = file!.locate(index + indent.length, index + indent.length + line.length);
    const heading = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, text] = /^(.+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (last && indent.length > last.indent) last.text += `\n${line}`;
    else if (heading) [section, last] = [heading, undefined];
    else if (key && section) {
      last = { text, location, indent: indent.length };
      entries.set(`${section}.${key.toLowerCase()}`, last);
    } else
      sources.report(
        Code.UnsupportedSetting,
        'this line of ansible.cfg is not valid',
        location,
        'Write "key = value" under a [section].',
      );
  }
  return entries;
}

export function readConfig(sources: Sources): Config {
  const file = findFile(sources);
  const entries = file ? readEntries(file, sources) : new Map<string, Given>();
  const given = (...[key, name]: Setting): Given | undefined => {
    const text = process.env[`ANSIBLE_${name}`];
    return text === undefined ? entries.get(key) : { text };
  };
  const text = (...setting: Setting): string | undefined =>
    given(...setting)?.text.replace(/^(['"])(.*)\1$/s, '$2') || undefined;
  const flag = (otherwise: boolean, ...setting: Setting): boolean =>
    asBoolean(text(...setting) ?? otherwise) ?? false;
  const list = (separator: string, ...setting: Setting): string[] =>
    text(...setting)
      ?.split(separator)
      .map((item) => item.trim())
      .filter(Boolean) ?? [];
  /** Paths in the file are relative to it. */
  const paths = (separator: string, ...setting: Setting): string[] | undefined => {
    const base = given(...setting)?.location ? dirname(file!) : '.';
    const expand = (path: string): string =>
      expandHome(path.replace(/\$\{?(\w+)\}?/g, (all, name: string) => process.env[name] ?? all));
    return text(...setting)
      ? list(separator, ...setting).map((path) => resolve(base, expand(path)))
      : undefined;
  };
  const collect = <Name>(table: [Name, ...Setting][]): [Name, string][] =>
    table.flatMap(([name, ...setting]) =>
      text(...setting) === undefined ? [] : [[name, text(...setting)!] as [Name, string]],
    );
  const keywords = (table: [KeywordName, ...Setting][]): Keywords =>
    new Map(collect(table).map(([name, value]) => [name, [value]]));
  const home = paths('\n', 'defaults.home', 'HOME')?.[0] ?? expandHome('~/.ansible');
  const standard = (path: string): string[] => [join(home, path), join('/usr/share/ansible', path)];
  const plugins = (kind: string): string[] =>
    paths(':', `defaults.${kind}_plugins`, `${kind.toUpperCase()}_PLUGINS`) ?? standard(`plugins/${kind}`);

  const variables: VariableSet = new Map(collect(VARIABLES));
  for (const [name, ...setting] of VARIABLES.filter(([, ...setting]) => text(...setting)))
    sources.placeSetting(name, text(...setting)!, given(...setting)!.location);
  // These go with the connection's variables, which are judged for each task.
  for (const [allowed, ...setting] of FIXED_FOR_ROUTES) {
    const value = text(...setting);
    if (value === undefined || allowed.test(value)) continue;
    variables.set(setting[0], value);
    sources.placeSetting(setting[0], value, given(...setting)!.location);
  }
  // Even empty, it takes the place of Ansible's own arguments.
  if (given('ssh_connection.ssh_args', 'SSH_ARGS') && !variables.has('ansible_ssh_args'))
    variables.set('ansible_ssh_args', '');
  const managed = text('defaults.ansible_managed', 'MANAGED');
  if (managed !== undefined) variables.set('ansible_managed', new ManagedText(managed));
  const keyFile = paths('\n', 'defaults.private_key_file', 'PRIVATE_KEY_FILE')?.[0];
  if (keyFile) variables.set('ansible_private_key_file', keyFile);
  const forks = INTEGER.parse(text('defaults.forks', 'FORKS') ?? '');
  const cachesFacts = text('defaults.fact_caching', 'CACHE_PLUGIN')?.endsWith('jsonfile');
  const cacheFolder = paths('\n', 'defaults.fact_caching_connection', 'CACHE_PLUGIN_CONNECTION')?.[0];
  const factCache = {
    folder: cacheFolder ?? '',
    prefix: text('defaults.fact_caching_prefix', 'CACHE_PLUGIN_PREFIX') ?? '',
    seconds: INTEGER.parse(text('defaults.fact_caching_timeout', 'CACHE_PLUGIN_TIMEOUT') ?? '') ?? 86_400,
  };
  const config = {
    file,
    inventory: paths(',', 'defaults.inventory', 'INVENTORY') ?? ['/etc/ansible/hosts'],
    rolesPath: paths(':', 'defaults.roles_path', 'ROLES_PATH') ?? [
      ...standard('roles'),
      '/etc/ansible/roles',
    ],
    libraries: paths(':', 'defaults.library', 'LIBRARY') ?? standard('plugins/modules'),
    moduleUtils: paths(':', 'defaults.module_utils', 'MODULE_UTILS') ?? standard('plugins/module_utils'),
    collectionPaths: paths(':', 'defaults.collections_path', 'COLLECTIONS_PATH') ?? standard('collections'),
    filterPlugins: plugins('filter'),
    testPlugins: plugins('test'),
    actionPlugins: plugins('action'),
    varsPlugins: plugins('vars'),
    lookupPlugins: plugins('lookup'),
    vaultPasswordFile: paths('\n', 'defaults.vault_password_file', 'VAULT_PASSWORD_FILE')?.[0],
    vaultIds: list(',', 'defaults.vault_identity_list', 'VAULT_IDENTITY_LIST'),
    asks: {
      password: flag(false, 'defaults.ask_pass', 'ASK_PASS'),
      becomePassword: flag(false, 'privilege_escalation.become_ask_pass', 'BECOME_ASK_PASS'),
      vaultPassword: flag(false, 'defaults.ask_vault_pass', 'ASK_VAULT_PASS'),
    },
    forks: forks !== undefined && forks > 0 ? forks : undefined,
    verbosity: INTEGER.parse(text('defaults.verbosity', 'VERBOSITY') ?? '') ?? 0,
    gathering: text('defaults.gathering', 'GATHERING') ?? 'implicit',
    injectsFacts: flag(true, 'defaults.inject_facts_as_vars', 'INJECT_FACT_VARS'),
    factCache: cachesFacts && cacheFolder ? factCache : undefined,
    privateRoleVars: flag(false, 'defaults.private_role_vars', 'PRIVATE_ROLE_VARS'),
    needsHandlers: flag(true, 'defaults.error_on_missing_handler', 'ERROR_ON_MISSING_HANDLER'),
    tags: { only: list(',', 'tags.run', 'RUN_TAGS'), skip: list(',', 'tags.skip', 'SKIP_TAGS') },
    keywords: keywords(KEYWORDS),
    playKeywords: keywords(PLAY_KEYWORDS),
    variables,
  };
  const refuseUnsupported = (inventories: string[]): void => {
    for (const [allowed, ...setting] of FIXED.concat(inventories.some(isFolder) ? FIXED_FOR_FOLDERS : [])) {
      const value = text(...setting);
      if (value === undefined || allowed.test(value)) continue;
      const { location } = given(...setting)!;
      const name = location ? setting[0].split('.')[1] : `ANSIBLE_${setting[1]}`;
      const fix = location
        ? `Remove it, or run without it by setting ANSIBLE_${setting[1]} to nothing.`
        : 'Remove it.';
      sources.report(Code.UnsupportedSetting, `${name} = ${value} is not supported`, location, fix);
    }
    if (cachesFacts && !cacheFolder)
      sources.warnings.add('No facts are cached, because fact_caching_connection names no folder.');
    for (const [key] of UNRECORDED.filter((setting) => text(...setting)))
      sources.warnings.add(`${key.split('.')[1]} has no effect. For a record of the run, use --json.`);
  };
  return { ...config, refuseUnsupported };
}

/** A graph playbook says itself where and as whom it runs. It takes only the places of modules, and Vault's password file. */
export function forGraph(config: Config): Config {
  return {
    ...config,
    inventory: [],
    vaultPasswordFile: isFile(config.vaultPasswordFile ?? '') ? config.vaultPasswordFile : undefined,
    vaultIds: [],
    asks: { password: false, becomePassword: false, vaultPassword: false },
    forks: undefined,
    factCache: undefined,
    lookupPlugins: [],
    verbosity: 0,
    tags: { only: [], skip: [] },
    keywords: new Map(),
    playKeywords: new Map(),
    variables: new Map(),
    refuseUnsupported: () => {},
  };
}
