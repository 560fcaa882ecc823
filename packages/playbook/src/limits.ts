export const MIB = 1024 * 1024;

export const MAX_FILE_BYTES = 8 * MIB;
/** Of one YAML file, with its aliases expanded. */
export const MAX_YAML_VALUES = 1_000_000;
/** Of lists and mappings, of expressions, and of variables that refer to variables. */
export const MAX_NESTING = 100;
/** Of includes, imports and roles within each other. */
export const MAX_INCLUDE_DEPTH = 400;
/** That are read before a run, or for one include. Each file and role counts as one more. */
export const MAX_TASKS = 100_000;
export const MAX_HOSTS = 100_000;
/** Each open connection is a process. Past this many hosts, the others connect anew for each task. */
export const MAX_CONNECTED_HOSTS = 256;
/** Of each of a command's two streams, and of text that a template builds. */
export const MAX_OUTPUT_BYTES = 16 * MIB;
/** The longest that a timer can wait, which is 24 days. */
export const MAX_TIMEOUT_SECONDS = 2_147_483;
