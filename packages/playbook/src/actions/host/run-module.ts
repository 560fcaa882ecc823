import type { Job, JobOutcome, Session } from '../../connection/index.js';
import {
  ARGUMENTS_MARKER,
  callPython,
  moduleResult,
  type Module,
  type PythonCall,
} from '../../modules/index.js';
import { toJson } from '../../template/json.js';
import { shellQuote } from '../../template/python-text.js';
import { dict, toText, type Dict, type Value } from '../../template/value.js';
import { splitWords } from '../../words.js';
import type { Call } from '../action.js';
import { changed, textVariable, variable } from './arguments.js';

/** What running a module needs of the task's host. */
export interface ModuleHost {
  readonly call: Call;
  session(): Promise<Session>;
  hangUp(): Promise<void>;
  isSecret(text: string): boolean;
  run(job: Job): Promise<JobOutcome>;
  shell(script: string): Promise<JobOutcome>;
  upload(name: string, pieces: Buffer[]): Promise<string>;
}

/** As ansible-core 2.20 looks for them. */
const PYTHONS = [
  ...[14, 13, 12, 11, 10, 9].map((minor) => `python3.${minor}`),
  '/usr/bin/python3',
  'python3',
];

export function interpreterOf({ hostScope }: Call): PythonCall['interpreter'] {
  const chosen = textVariable(hostScope, 'ansible_python_interpreter') ?? 'auto';
  if (!/^auto(_legacy)?(_silent)?$/.test(chosen)) return { words: splitWords(chosen) ?? [chosen] };
  const fallback = variable(hostScope, 'ansible_interpreter_python_fallback');
  return { firstOf: Array.isArray(fallback) ? fallback.map(toText) : PYTHONS };
}

/** A task's arguments, with those through which Ansible tells a module of the run. */
function withRunArguments(call: Call, args: Dict, name: string, tempFolder: string): Dict {
  return changed(args, {
    _ansible_check_mode: call.checkMode,
    _ansible_diff: call.diffMode,
    // Or the module writes its arguments to the host's log, secrets and all.
    _ansible_no_log: true,
    _ansible_module_name: name,
    _ansible_version: call.modules.installation?.version ?? '2.20.0',
    _ansible_shell_executable: textVariable(call.hostScope, 'ansible_shell_executable') ?? '/bin/sh',
    _ansible_remote_tmp: tempFolder,
  });
}

export function pythonArguments(call: Call, args: Dict, name: string, tempFolder: string): string {
  return toJson(dict({ ANSIBLE_MODULE_ARGS: withRunArguments(call, args, name, tempFolder) }), {
    asciiOnly: true,
  });
}

/** The words that run a file: those of its `#!` line, so that a folder mounted `noexec` does no harm. */
export function interpreterLine(start: string): string[] {
  return /^#![ \t]*(\S+)(?:[ \t]+(.*\S))?/.exec(start)?.slice(1).filter(Boolean) ?? [];
}

/** Runs a module that does not use Ansible's Python: a script in any language, or a binary. */
async function runProgram(host: ModuleHost, module: Module, args: Dict): Promise<JobOutcome> {
  const { hostScope, environment } = host.call;
  const json = toJson(args, { asciiOnly: true });
  const source =
    module.style === 'marker' ? module.source.replaceAll(ARGUMENTS_MARKER, () => json) : module.source;
  const words = [...args].map(([key, value]) => `${toText(key)}=${shellQuote(toText(value))} `).join('');
  const program = await host.upload(module.shortName, [Buffer.from(source, 'latin1')]);
  const argumentsFile = await host.upload('args', [
    Buffer.from(module.style === 'words-file' ? words : json),
  ]);
  let lead = interpreterLine(source);
  if (lead.length === 0) await host.shell(`chmod u+x ${shellQuote(program)}`);
  const language = lead[0]?.split('/').at(-1);
  const chosen = textVariable(hostScope, `ansible_${language}_interpreter`);
  if (chosen && !chosen.startsWith('auto')) lead = [...(splitWords(chosen) ?? []), ...lead.slice(1)];
  else if (language === 'python') lead[0] = 'python3';
  return host.run({ invocation: { argv: [...lead, program, argumentsFile], literal: true }, environment });
}

/** The text that a secret replaces is most likely the old secret, which nothing could tell and hide. */
export function withoutSecretDiff(host: ModuleHost, diff: Dict): Dict {
  const holdsSecret = (side: string): boolean => host.isSecret(toText(diff.get(side) ?? ''));
  if (!['after', 'prepared'].some((side) => diff.has(side) && holdsSecret(side))) return diff;
  const name = toText(diff.get('before_header') ?? 'the file');
  return dict({ prepared: `The differences in ${name} are not shown, because it holds a secret.\n` });
}

/** `name` is what the module calls itself in messages. */
export async function runModule(host: ModuleHost, module: Module, args: Dict, name: string): Promise<Dict> {
  const { call } = host;
  const session = await host.session();
  if (module.style !== 'python')
    return moduleResult(await runProgram(host, module, withRunArguments(call, args, name, session.folder)));
  const pythonCall = {
    interpreter: interpreterOf(call),
    module: module.pythonName,
    files: module.files,
    arguments: pythonArguments(call, args, name, session.folder),
    environment: call.environment,
  };
  const result = moduleResult(await callPython(session, pythonCall, call.signal));
  const diff = result.get('diff');
  const discreet = (part: Value): Value => (part instanceof Map ? withoutSecretDiff(host, part) : part);
  // Under `no_log` nothing is shown, and a later task may read the diff.
  if (diff && call.diffMode && !call.noLog)
    result.set('diff', Array.isArray(diff) ? diff.map(discreet) : discreet(diff));
  return result;
}
