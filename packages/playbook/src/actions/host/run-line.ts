import {
  asBoolean,
  runDirectly,
  scriptLoaderOf,
  type DirectJob,
  type JobOutcome,
} from '../../connection/index.js';
import { shellQuote } from '../../template/python-text.js';
import { ActionError } from '../action.js';
import { textVariable, variable } from './arguments.js';
import type { Host } from './host.js';

type Line = Pick<DirectJob, 'command' | 'shell' | 'ending'>;

/** Keeps the line out of a shell's arguments, which every user of the host can list. */
async function fromFile(host: Host, line: Line): Promise<Line> {
  const text = `"$(cat ${shellQuote(await host.upload({ ending: '' }, [Buffer.from(line.command)]))})"`;
  const loader = line.shell && scriptLoaderOf(line.shell);
  if (!loader) return { ...line, command: `eval ${text}` };
  return { command: `_f_script=${text} ${line.shell} -c ${shellQuote(loader)}` };
}

/** Runs the line of `raw` or `script`. Over SSH it gets a session of its own, with a terminal, as under Ansible. */
export async function runLine(host: Host, line: Line, secret: boolean): Promise<JobOutcome> {
  const { call } = host;
  const { command, shell, ending = '' } = line;
  if (command.includes('\0')) throw new ActionError('a command cannot hold a NUL character');
  const target = (await host.session()).sharedTarget;
  if (!target) {
    const outcome = await host.run({ invocation: { script: command + ending, shell, secret } });
    if (outcome.note) throw new ActionError(`The shell ${shell} cannot be run on the host.`);
    return outcome;
  }
  const hasTerminal = asBoolean(variable(call.hostScope, 'ansible_ssh_use_tty') ?? true) !== false;
  const job = {
    ...(secret ? await fromFile(host, line) : line),
    become: call.route().become,
    becomeShell: textVariable(call.hostScope, 'ansible_shell_executable'),
    hasTerminal,
  };
  return runDirectly(target, job, call.signal);
}
