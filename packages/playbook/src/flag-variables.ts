import { createInterface } from 'node:readline';
import { ExitCode } from './codes.js';
import type { Options } from './options.js';
import type { VariableSet } from './template/scope.js';

/** The variables that flags stand for, or the exit code if a password was asked for and not given. */
export async function flagVariables(options: Options): Promise<VariableSet | number> {
  const prompts = [
    ...(options.askPass ? [['ansible_password', 'SSH password']] : []),
    ...(options.askBecomePass ? [['ansible_become_password', 'BECOME password']] : []),
  ];
  const variables: VariableSet = new Map(
    Object.entries({
      ansible_user: options.user,
      ansible_private_key_file: options.privateKey,
      ansible_ssh_common_args: options.sshCommonArgs,
      ansible_timeout: options.timeout?.toString(),
    }).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  if (prompts.length === 0) return variables;

  // It takes over a terminal's echo, and has no output to echo to.
  const reader = createInterface({ input: process.stdin, terminal: process.stdin.isTTY, historySize: 0 });
  let interrupted = false;
  reader.on('SIGINT', () => {
    interrupted = true;
    reader.close();
  });
  const lines = reader[Symbol.asyncIterator]();
  for (const [name, prompt] of prompts) {
    process.stderr.write(`${prompt}: `);
    const line = await lines.next();
    process.stderr.write('\n');
    if (interrupted) return ExitCode.Interrupted;
    if (line.done) {
      console.error(`error: the input ended before the ${prompt}. Type it, or pipe in a line for each.`);
      return ExitCode.Error;
    }
    variables.set(name, line.value);
  }
  reader.close();
  return variables;
}
