import { ExitCode } from './codes.js';
import type { Config } from './config.js';
import type { Options } from './options.js';
import type { Prompter } from './prompter.js';
import type { Sources } from './source/sources.js';
import type { VariableSet } from './template/scope.js';
import { Secret } from './template/template.js';
import { TemplateError } from './template/value.js';
import { addVaultPasswords } from './vault/passwords.js';

const runsTasks = (options: Options): boolean =>
  !(options.syntaxCheck || options.listTasks || options.listHosts || options.listTags);

/** The variables that `-k` and `-K` stand for, or the exit code if a password was asked for and not given. */
export async function askPasswords(
  options: Options,
  { asks }: Config,
  prompter: Prompter,
  sources: Sources,
): Promise<VariableSet | number> {
  const variables: VariableSet = new Map();
  const questions = [
    [options.askPass ?? (asks.password && runsTasks(options)), 'ansible_password', 'SSH password'],
    [
      options.askBecomePass ?? (asks.becomePassword && runsTasks(options)),
      'ansible_become_password',
      'BECOME password',
    ],
  ] as const;
  for (const [, name, what] of questions.filter(([isAsked]) => isAsked)) {
    const password = await prompter.ask(`${what}: `);
    if (prompter.wasInterrupted) return ExitCode.Interrupted;
    if (password === undefined) {
      console.error(`error: the input ended before the ${what}. Type it, or pipe in a line for each.`);
      return ExitCode.Error;
    }
    sources.secrets.add(password);
    variables.set(name, new Secret(password));
  }
  return variables;
}

/** Gives an exit code if one of them cannot be had. */
export async function addVaultPasswordsOf(
  options: Options,
  config: Config,
  prompter: Prompter,
  { vault }: Sources,
): Promise<number | undefined> {
  const ids = [...config.vaultIds, ...(options.vaultId ?? [])];
  const files = [
    ...(options.vaultPasswordFile ?? []),
    ...(config.vaultPasswordFile ? [config.vaultPasswordFile] : []),
  ];
  try {
    await addVaultPasswords(
      vault,
      { ids, files, ask: options.askVaultPass ?? config.asks.vaultPassword },
      (question) => prompter.ask(question),
    );
    return undefined;
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    if (prompter.wasInterrupted) return ExitCode.Interrupted;
    console.error(`error: ${error.message}`);
    return ExitCode.Error;
  }
}
