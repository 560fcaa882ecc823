import type { Config } from '../config.js';
import type { ModuleCatalog } from '../modules/index.js';
import type { Options } from '../options.js';
import type { VariableSet } from '../template/scope.js';
import { Computed, type Templated } from '../template/template.js';
import { dict } from '../template/value.js';
import type { KeywordName, Keywords } from './keywords.js';
import type { TagSelection } from './project.js';

export const DEFAULT_FORKS = 5;

function given<Name extends string>(
  values: Partial<Record<Name, string | boolean>>,
): [Name, string | boolean][] {
  return Object.entries(values).filter(([, value]) => value !== undefined) as [Name, string | boolean][];
}

export function variablesOfFlags(options: Options): VariableSet {
  return new Map(
    given({
      ansible_connection: options.connection,
      ansible_user: options.user,
      ansible_private_key_file: options.privateKey,
      ansible_ssh_common_args: options.sshCommonArgs,
      ansible_ssh_extra_args: options.sshExtraArgs,
      ansible_timeout: options.timeout?.toString(),
    }),
  );
}

/** What tasks and plays have if they do not say: from the flags, or else from the configuration. */
export function keywordsOfFlags(options: Options, config: Config): Pick<Config, 'keywords' | 'playKeywords'> {
  const over = (outer: Keywords, values: Partial<Record<KeywordName, string | boolean>>): Keywords =>
    new Map([...outer, ...given(values).map(([name, value]): [KeywordName, Templated[]] => [name, [value]])]);
  const { become, becomeUser, check, diff, forceHandlers } = options;
  return {
    keywords: over(config.keywords, { become, become_user: becomeUser, check_mode: check, diff }),
    playKeywords: over(config.playKeywords, { force_handlers: forceHandlers }),
  };
}

export function tagsOfFlags({ tags = [], skipTags = [] }: Options, config: Config): TagSelection {
  const split = (flags: string[]): string[] =>
    flags.flatMap((flag) => flag.split(',')).map((tag) => tag.trim());
  return { only: [...config.tags.only, ...split(tags)], skip: [...config.tags.skip, ...split(skipTags)] };
}

export const verbosityOf = (options: Options, config: Config): number =>
  config.verbosity + (options.verbose ?? 0);

/** The variables that say how the run was started. */
export function describeRun(
  options: Options,
  config: Config,
  tags: TagSelection,
  inventories: string[],
  modules: ModuleCatalog,
): VariableSet {
  const variables = new Map<string, Templated>([
    ['ansible_check_mode', options.check ?? false],
    ['ansible_diff_mode', options.diff ?? false],
    ['ansible_forks', BigInt(options.forks ?? config.forks ?? DEFAULT_FORKS)],
    ['ansible_verbosity', BigInt(verbosityOf(options, config))],
    ['ansible_run_tags', tags.only.length > 0 ? tags.only : ['all']],
    ['ansible_skip_tags', tags.skip],
    ['ansible_inventory_sources', inventories],
    ['ansible_config_file', config.file ?? null],
    // The version whose meaning playbooks have here.
    ['ansible_version', dict({ string: '2.20.0', full: '2.20.0', major: 2n, minor: 20n, revision: 0n })],
    ['ansible_playbook_python', new Computed(() => modules.installation?.python ?? 'auto')],
  ]);
  return options.limit === undefined ? variables : variables.set('ansible_limit', options.limit);
}
