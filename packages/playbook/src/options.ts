import { Command, InvalidArgumentError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { ExitCode } from './codes.js';

export interface Options {
  playbook: string;
  inventory?: string[];
  limit?: string;
  extraVars?: string[];
  forks: number;
  user?: string;
  privateKey?: string;
  sshCommonArgs?: string;
  timeout?: number;
  askPass?: boolean;
  askBecomePass?: boolean;
  syntaxCheck?: boolean;
  listTasks?: boolean;
  json?: boolean;
  trace?: string;
  verbose?: boolean;
}

function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Exits after `--help`, `--version` or wrong usage. */
export function parseOptions(argv: string[]): Options {
  const program = new Command('factotum-play')
    .description('Runs a graph of commands, or an Ansible playbook, on many hosts over SSH.')
    .argument('<playbook>', 'a YAML file')
    .option('-i, --inventory <file>', 'an INI or YAML inventory, or hosts with commas; repeatable', collect)
    .option('-l, --limit <pattern>', 'run only on the hosts that match')
    .option('-e, --extra-vars <vars>', 'name=value, JSON or @file; repeatable', collect)
    .option('-f, --forks <count>', 'how many hosts work at once', positiveInteger, 5)
    .option('-u, --user <name>', 'log in as this user, unless a host names its own')
    .option('--private-key <file>', 'log in with this key, unless a host names its own')
    .option('--ssh-common-args <args>', 'further arguments for ssh')
    .option('-T, --timeout <seconds>', 'how long to wait for a connection (default: 10)', positiveInteger)
    .option('-k, --ask-pass', 'ask for the SSH password')
    .option('-K, --ask-become-pass', 'ask for the sudo password')
    .option('--syntax-check', 'check everything, and run nothing')
    .option('--list-tasks', 'list the plays, hosts and tasks, and run nothing')
    .option('--json', 'print one JSON document, for scripts')
    .option('--trace <file>', 'write a trace for "factotum-gen report"')
    .option('-v, --verbose', 'show the result of every task')
    .version(manifest.version, '--version')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? ExitCode.Success : ExitCode.Usage))
    .parse(argv);
  return { ...program.opts<Omit<Options, 'playbook'>>(), playbook: program.args[0] };
}
