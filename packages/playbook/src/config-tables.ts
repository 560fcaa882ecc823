import type { KeywordName } from './playbook/keywords.js';

/** A setting's place in the file, as `section.key`, and its environment variable without `ANSIBLE_`. */
export type Setting = [key: string, environment: string];

export const KEYWORDS: [KeywordName, ...Setting][] = [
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
export const PLAY_KEYWORDS: [KeywordName, ...Setting][] = [
  ['force_handlers', 'defaults.force_handlers', 'FORCE_HANDLERS'],
  ['strategy', 'defaults.strategy', 'STRATEGY'],
];
export const VARIABLES: [string, ...Setting][] = [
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
export const FIXED: [RegExp, ...Setting][] = [
  [/^replace$/, 'defaults.hash_behaviour', 'HASH_BEHAVIOUR'],
  [/^(jinja2\.ext\.(do|loopcontrols)[, ]*)*$/, 'defaults.jinja2_extensions', 'JINJA2_EXTENSIONS'],
  [/^(never|ignore)$/, 'defaults.force_valid_group_names', 'TRANSFORM_INVALID_GROUP_CHARS'],
  [/^(warning|ignore)$/, 'inventory.host_pattern_mismatch', 'HOST_PATTERN_MISMATCH'],
  [/^(warn|ignore)$/, 'defaults.duplicate_dict_key', 'DUPLICATE_YAML_DICT_KEY'],
  [/^smart$/, 'defaults.facts_modules', 'FACTS_MODULES'],
  [/^top$/, 'defaults.playbook_vars_root', 'PLAYBOOK_VARS_ROOT'],
  [/^$/, 'defaults.precedence', 'PRECEDENCE'],
  [/^(ansible\.builtin\.)?host_group_vars$/, 'defaults.vars_plugins_enabled', 'VARS_ENABLED'],
  [/^$/, 'defaults.null_representation', 'NULL_REPRESENTATION'],
  [/^\.yml, *\.yaml, *\.json$/, 'defaults.yaml_valid_extensions', 'YAML_FILENAME_EXT'],
  [/^$/, 'selinux.special_context_filesystems', 'SELINUX_SPECIAL_FS'],
  [/^(ansible\.builtin\.)?(memory|jsonfile)$/, 'defaults.fact_caching', 'CACHE_PLUGIN'],
  [/^$/, 'defaults.module_ignore_exts', 'MODULE_IGNORE_EXTS'],
  [/^$/, 'defaults.plugin_filters_cfg', 'PLUGIN_FILTERS_CFG'],
  [/^(true|yes|1)$/i, 'defaults.collections_scan_sys_path', 'COLLECTIONS_SCAN_SYS_PATH'],
  [/^0$/, 'defaults.python_module_rlimit_nofile', 'PYTHON_MODULE_RLIMIT_NOFILE'],
  [/^all$/, 'vars_host_group_vars.stage', 'VARS_PLUGIN_STAGE'],
];
/** The same, for a run that has a folder as an inventory. */
export const FIXED_FOR_FOLDERS: typeof FIXED = [
  [/^$/, 'defaults.inventory_ignore_patterns', 'INVENTORY_IGNORE_REGEX'],
  [/^$/, 'inventory.ignore_patterns', 'INVENTORY_IGNORE_REGEX'],
  [/^$/, 'defaults.inventory_ignore_extensions', 'INVENTORY_IGNORE'],
  [/^$/, 'inventory.ignore_extensions', 'INVENTORY_IGNORE'],
];
/** The same, for a task that logs in or becomes another user in that way. */
export const FIXED_FOR_ROUTES: typeof FIXED = [
  [/^(false|no|0)$/i, 'privilege_escalation.become_allow_same_user', 'BECOME_ALLOW_SAME_USER'],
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
  [/^$/, 'ssh_connection.pkcs11_provider', 'PKCS11_PROVIDER'],
];
/** These change no run, but someone may count on the record that they make of it. */
export const UNRECORDED: Setting[] = [
  ['defaults.log_path', 'LOG_PATH'],
  ['defaults.callbacks_enabled', 'CALLBACKS_ENABLED'],
];
