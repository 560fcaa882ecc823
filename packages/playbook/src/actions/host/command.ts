import { Code } from '../../codes.js';
import {
  hiddenScript,
  LOGIN_SHELL,
  type Invocation,
  type Job,
  type JobOutcome,
} from '../../connection/index.js';
import type { Sources } from '../../source/sources.js';
import { shellQuote, splitLines } from '../../template/python-text.js';
import { dict, toText, type Dict, type Value } from '../../template/value.js';
import { splitWords } from '../../words.js';
import { ActionError, type Call, type WrittenCall } from '../action.js';
import { timestamp } from '../timestamp.js';
import { changed, flagOf, textOf, textVariable } from './arguments.js';
import { commandResult, needText } from './command-result.js';
import { hostAction, type Host } from './host.js';

const OPTIONS = [
  'creates',
  'removes',
  'chdir',
  'executable',
  'stdin',
  'stdin_add_newline',
  'strip_empty_ends',
];
/** All that Ansible picks out of a line. `warn` is long gone, and must be refused, not run. */
export const INLINE_OPTIONS = [...OPTIONS, 'warn'];
const COMMANDS = ['_raw_params', 'cmd', 'argv'];
const NOTHING_RAN = { changed: false, stdout: '', stderr: '', rc: null, start: null, end: null, delta: null };
const START_ERRORS = {
  missing: [2n, 'No such file or directory'],
  denied: [13n, 'Permission denied'],
  'no-format': [8n, 'Exec format error (a script needs a "#!" line)'],
} as const;
const DEFAULT_ARGUMENTS = dict({
  ...Object.fromEntries([...COMMANDS, ...OPTIONS].map((name) => [name, null])),
  expand_argument_vars: true,
  stdin_add_newline: true,
  strip_empty_ends: true,
});

/** The fields that Ansible gives when the command did not run. */
function notRun(
  { note, stderr }: JobOutcome,
  { invocation, chdir, creates, removes, dry }: Job,
): Record<string, Value> {
  if (note === 'exists' || note === 'absent') {
    const [path, state] = note === 'exists' ? [creates, 'exists'] : [removes, 'does not exist'];
    const msg = `${dry ? 'Would' : 'Did'} not run command since '${path}' ${state}`;
    return { rc: 0n, stdout: `skipped, since ${path} ${state}`, msg };
  }
  if (note === 'dry') {
    const verdict = creates === undefined && removes === undefined ? 'skipped' : 'changed';
    return { rc: 0n, msg: 'Command would have run if not in check mode', [verdict]: true };
  }
  if (note === 'no-folder') {
    const reason = /[^:]+$/.exec(stderr.bytes.toString().trim())?.[0].trim();
    return { failed: true, msg: `Unable to change directory before execution: ${chdir}: ${reason}` };
  }
  const [rc, reason] = START_ERRORS[note!];
  const argv = 'argv' in invocation ? invocation.argv : [String(invocation.shell), '-c', invocation.script];
  return {
    rc,
    failed: true,
    cmd: argv.map(shellQuote).join(' '),
    msg: `[Errno ${rc}] ${reason}: b'${argv[0]}'`,
  };
}

async function runCommand(
  { args, environment, checkMode }: Call,
  host: Host,
  invocation: Invocation,
): Promise<Dict> {
  const cmd = 'argv' in invocation ? invocation.argv : invocation.script;
  if (cmd.length === 0)
    return dict({ ...NOTHING_RAN, cmd: null, rc: 257n, msg: 'no command given', failed: true });
  const [chdir, creates, removes, input] = ['chdir', 'creates', 'removes', 'stdin'].map((name) =>
    textOf(args, name),
  );
  const stdin = input ? input + (flagOf(args, 'stdin_add_newline', true) ? '\n' : '') : undefined;
  const strip = flagOf(args, 'strip_empty_ends', true);
  const job = { invocation, environment, chdir, creates, removes, stdin, dry: checkMode };
  await host.session();
  const start = Date.now();
  const outcome = await host.run(job);
  const elapsed = Date.now() - start;
  if (outcome.note) {
    const result = dict({ ...NOTHING_RAN, cmd, failed: false, ...notRun(outcome, job) });
    return result.set('stdout_lines', splitLines(result.get('stdout') as string)).set('stderr_lines', []);
  }
  const delta = `${Math.floor(elapsed / 3_600_000)}${new Date(elapsed).toISOString().slice(13, 23)}000`;
  return commandResult(outcome, strip, {
    cmd,
    start: timestamp(start),
    end: timestamp(start + elapsed),
    delta,
    msg: '',
  });
}

/** Adds the arguments as a module reports them, which the results of a loop keep. */
function withInvocation(result: Dict, args: Dict, usesShell: boolean): Dict {
  const given = new Map([...DEFAULT_ARGUMENTS, ...args]).set('_uses_shell', usesShell);
  return result.set('invocation', dict({ module_args: given }));
}

function commandOf(args: Dict): string | string[] {
  const given = COMMANDS.filter((name) => args.get(name) != null);
  if (given.length > 1) throw new ActionError(`parameters are mutually exclusive: ${COMMANDS.join('|')}`);
  const value = args.get(given[0]) ?? '';
  if (given[0] !== 'argv') return toText(value);
  return Array.isArray(value) ? value.map(toText) : toText(value).split(',');
}

function checkCommand(task: WrittenCall, sources: Sources): void {
  const [first, second] = COMMANDS.filter((name) => task.written.has(name));
  if (second)
    sources.report(
      Code.BadArguments,
      `"${second}" cannot go with a command line`,
      task.locate(second),
      'Keep one of the two.',
    );
  const line = task.written.get(first);
  if (first !== 'argv' && task.name.endsWith('command') && typeof line === 'string' && !splitWords(line))
    sources.report(
      Code.BadArguments,
      'a quote is left open',
      task.locate(first),
      'Close it, or put a backslash before it.',
    );
}

export const command = hostAction({
  freeForm: INLINE_OPTIONS,
  parameters: [...COMMANDS, ...OPTIONS, 'expand_argument_vars'],
  supportsAsync: true,
  check: checkCommand,
  async run(call, host) {
    if (call.async) return host.mainModule(host.find('command'), call.args);
    const given = commandOf(call.args);
    const argv = Array.isArray(given) ? given : splitWords(given);
    if (!argv) throw new ActionError('No closing quotation');
    if (call.args.get('executable')) call.warn('"command" does not use "executable". Use "shell".');
    const literal = !flagOf(call.args, 'expand_argument_vars', true);
    return withInvocation(needText(await runCommand(call, host, { argv, literal })), call.args, false);
  },
});

export const shell = hostAction({
  freeForm: INLINE_OPTIONS,
  parameters: [...COMMANDS, ...OPTIONS],
  supportsAsync: true,
  check: checkCommand,
  async run(call, host) {
    const given = commandOf(call.args);
    const script = Array.isArray(given) ? given.map(shellQuote).join(' ') : given;
    const program =
      textOf(call.args, 'executable') || textVariable(call.hostScope, 'ansible_shell_executable');
    const secret = host.isSecret(script);
    if (call.async) {
      const args = changed(call.args, {
        _uses_shell: true,
        cmd: undefined,
        argv: undefined,
        _raw_params: script,
      });
      if (secret) {
        const { variable, code } = hiddenScript(script, program);
        call.environment = [...call.environment, variable];
        args.set('_raw_params', code);
      }
      return host.mainModule(host.find('command'), args);
    }
    const result = await runCommand(call, host, { script, shell: program, secret });
    return withInvocation(needText(result), call.args, true);
  },
});

/** A command of the graph dialect, which goes to the login shell as it is written. */
export const loginCommand = hostAction({
  run(call, host) {
    const script = textOf(call.args, '_raw_params') ?? '';
    return runCommand(call, host, { script, shell: call.route().ssh ? LOGIN_SHELL : undefined });
  },
});
