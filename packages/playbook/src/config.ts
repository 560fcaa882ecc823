import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { SourceLocation } from '@factotum/graph';
import { Code } from './codes.js';
import { asBoolean } from './connection/index.js';
import type { ModuleFolders } from './modules/index.js';
import { INTEGER, type KeywordName, type Keywords } from './playbook/keywords.js';
import { expandHome } from './home.js';
import { isFile, isFolder, shortPath } from './source/paths.js';
import type { Sources } from './source/sources.js';
import { ManagedText } from './template/managed-text.js';
import type { VariableSet } from './template/scope.js';

/** What `ansible.cfg` and the `ANSIBLE_*` environment variables say. */
export interface Config extends ModuleFolders {
  file?: string;
  inventory: string[];
  rolesPath: string[];
  varsPlugins: string[];
  lookupPlugins: string[];
  vaultPasswordFile?: string;
  vaultIds: string[];
  asks: { password: boolean; becomePassword: boolean; vaultPassword: boolean };
  forks?: number;
  verbosity: number;
  gathering: string;
  injectsFacts: boolean;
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

/** A setting's place in the file, as `section.key`, and its environment variable without `ANSIBLE_`. */
type Setting = [key: string, environment: string];

const KEYWORDS: [KeywordName, ...Setting][] = [
  ['become', 'privilege_escalation.become', 'BECOME'],
  ['become_user', 'privilege_escalation.become_user', 'BECOME_USER'],
  ['become_method', 'privilege_escalation.become_method', 'BECOME_METHOD'],
  ['become_flags', 'privilege_escalation.become_flags', 'BECOME_FLAGS'],
  ['become_exe', 'privilege_escalation.become_exe', 'BECOME_EXE'],
  ['any_errors_fatal', 'defaults.any_errors_fatal', 'ANY_ERRORS_FATAL'],
  ['no_log', 'defaults.no_log', 'NO_LOG'],
  ['timeout', 'defaults.task_timeout', 'TASK_TIMEOUT'],
  ['diff', 'diff.always', 'DIFF_ALWAYS'],
];
const PLAY_KEYWORDS: [KeywordName, ...Setting][] = [
  ['force_handlers', 'defaults.force_handlers', 'FORCE_HANDLERS'],
  ['strategy', 'defaults.strategy', 'STRATEGY'],
];
const VARIABLES: [string, ...Setting][] = [
  ['ansible_connection', 'defaults.transport', 'TRANSPORT'],
  ['ansible_user', 'defaults.remote_user', 'REMOTE_USER'],
  ['ansible_port', 'defaults.remote_port', 'REMOTE_PORT'],
  ['ansible_timeout', 'defaults.timeout', 'TIMEOUT'],
  ['ansible_timeout', 'ssh_connection.timeout', 'SSH_TIMEOUT'],
  ['ansible_host_key_checking', 'defaults.host_key_checking', 'HOST_KEY_CHECKING'],
  ['ansible_host_key_checking', 'ssh_connection.host_key_checking', 'SSH_HOST_KEY_CHECKING'],
  ['ansible_python_interpreter', 'defaults.interpreter_python', 'PYTHON_INTERPRETER'],
  ['ansible_shell_executable', 'defaults.executable', 'EXECUTABLE'],
  ['ansible_ssh_executable', 'ssh_connection.ssh_executable', 'SSH_EXECUTABLE'],
  ['ansible_ssh_args', 'ssh_connection.ssh_args', 'SSH_ARGS'],
  ['ansible_ssh_common_args', 'ssh_connection.ssh_common_args', 'SSH_COMMON_ARGS'],
  ['ansible_ssh_extra_args', 'ssh_connection.ssh_extra_args', 'SSH_EXTRA_ARGS'],
  ['ansible_ssh_use_tty', 'ssh_connection.usetty', 'SSH_USETTY'],
  ['ansible_remote_tmp', 'defaults.remote_tmp', 'REMOTE_TMP'],
  ['ansible_async_dir', 'defaults.async_dir', 'ASYNC_DIR'],
];
/** These would change what a playbook means, unless they have the value that is given here. */
const FIXED: [RegExp, ...Setting][] = [
  [/^replace$/, 'defaults.hash_behaviour', 'HASH_BEHAVIOUR'],
  [/^(jinja2\.ext\.(do|loopcontrols)[, ]*)*$/, 'defaults.jinja2_extensions', 'JINJA2_EXTENSIONS'],
  [/^(never|ignore)$/, 'defaults.force_valid_group_names', 'TRANSFORM_INVALID_GROUP_CHARS'],
  [/^(warning|ignore)$/, 'inventory.host_pattern_mismatch', 'HOST_PATTERN_MISMATCH'],
  [/^(warn|ignore)$/, 'defaults.duplicate_dict_key', 'DUPLICATE_YAML_DICT_KEY'],
  [/^smart$/, 'defaults.facts_modules', 'FACTS_MODULES'],
  [/^(false|no|0)$/i, 'privilege_escalation.become_allow_same_user', 'BECOME_ALLOW_SAME_USER'],
  [/^top$/, 'defaults.playbook_vars_root', 'PLAYBOOK_VARS_ROOT'],
  [/^$/, 'defaults.precedence', 'PRECEDENCE'],
  [/^(ansible\.builtin\.)?host_group_vars$/, 'defaults.vars_plugins_enabled', 'VARS_ENABLED'],
  [/^$/, 'defaults.null_representation', 'NULL_REPRESENTATION'],
  [/^\.yml, *\.yaml, *\.json$/, 'defaults.yaml_valid_extensions', 'YAML_FILENAME_EXT'],
  [/^$/, 'selinux.special_context_filesystems', 'SELINUX_SPECIAL_FS'],
  [/^$/, 'sudo_become_plugin.user', 'SUDO_USER'],
  [/^$/, 'sudo_become_plugin.flags', 'SUDO_FLAGS'],
  [/^$/, 'sudo_become_plugin.chdir', 'SUDO_CHDIR'],
  [/^$/, 'su_become_plugin.user', 'SU_USER'],
  [/^$/, 'su_become_plugin.flags', 'SU_FLAGS'],
  [/^sudo$/, 'sudo_become_plugin.executable', 'SUDO_EXE'],
  [/^su$/, 'su_become_plugin.executable', 'SU_EXE'],
  [/^$/, 'doas_become_plugin.user', 'DOAS_USER'],
  [/^$/, 'doas_become_plugin.flags', 'DOAS_FLAGS'],
  [/^doas$/, 'doas_become_plugin.executable', 'DOAS_EXE'],
  [/^(ansible\.builtin\.)?memory$/, 'defaults.fact_caching', 'CACHE_PLUGIN'],
  [/^$/, 'defaults.module_ignore_exts', 'MODULE_IGNORE_EXTS'],
  [/^$/, 'defaults.plugin_filters_cfg', 'PLUGIN_FILTERS_CFG'],
  [/^(true|yes|1)$/i, 'defaults.collections_scan_sys_path', 'COLLECTIONS_SCAN_SYS_PATH'],
  [/^0$/, 'defaults.python_module_rlimit_nofile', 'PYTHON_MODULE_RLIMIT_NOFILE'],
  [/^all$/, 'vars_host_group_vars.stage', 'VARS_PLUGIN_STAGE'],
  [/^$/, 'ssh_connection.pkcs11_provider', 'PKCS11_PROVIDER'],
];
/** The same, for a run that has a folder as an inventory. */
const FIXED_FOR_FOLDERS: typeof FIXED = [
  [/^$/, 'defaults.inventory_ignore_patterns', 'INVENTORY_IGNORE_REGEX'],
  [/^$/, 'inventory.ignore_patterns', 'INVENTORY_IGNORE_REGEX'],
  [/^$/, 'defaults.inventory_ignore_extensions', 'INVENTORY_IGNORE'],
  [/^$/, 'inventory.ignore_extensions', 'INVENTORY_IGNORE'],
];
/** These change no run, but someone may count on the record that they make of it. */
const UNRECORDED: Setting[] = [
  ['defaults.log_path', 'LOG_PATH'],
  ['defaults.callbacks_enabled', 'CALLBACKS_ENABLED'],
];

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
  // Even empty, it takes the place of Ansible's own arguments.
  if (given('ssh_connection.ssh_args', 'SSH_ARGS') && !variables.has('ansible_ssh_args'))
    variables.set('ansible_ssh_args', '');
  const managed = text('defaults.ansible_managed', 'MANAGED');
  if (managed !== undefined) variables.set('ansible_managed', new ManagedText(managed));
  const keyFile = paths('\n', 'defaults.private_key_file', 'PRIVATE_KEY_FILE')?.[0];
  if (keyFile) variables.set('ansible_private_key_file', keyFile);
  const forks = INTEGER.parse(text('defaults.forks', 'FORKS') ?? '');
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
    verbosity: 0,
    tags: { only: [], skip: [] },
    keywords: new Map(),
    playKeywords: new Map(),
    variables: new Map(),
    refuseUnsupported: () => {},
  };
}
