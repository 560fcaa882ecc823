import { asBoolean, runDirectly, type DirectJob, type JobOutcome } from '../../connection/index.js';
import { shellQuote } from '../../template/python-text.js';
import { ActionError } from '../action.js';
import { variable } from './arguments.js';
import type { Host } from './host.js';

type Line = Pick<DirectJob, 'command' | 'shell' | 'ending'>;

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
  // Every user of the host can list a shell's arguments.
  const hidden =
    secret && `eval "$(cat ${shellQuote(await host.upload({ ending: '' }, [Buffer.from(command)]))})"`;
  const hasTerminal = asBoolean(variable(call.hostScope, 'ansible_ssh_use_tty') ?? true) !== false;
  const job = { ...line, command: hidden || command, become: call.route().become, hasTerminal };
  return runDirectly(target, job, call.signal);
}
