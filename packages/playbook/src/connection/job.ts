import { shellQuote } from '../template/python-text.js';

interface Program {
  argv: string[];
  /** Leaves `~` and `$NAME` in the arguments as they are. */
  literal?: boolean;
}

interface Script {
  script: string;
  /** `/bin/sh` unless given. */
  shell?: string | typeof LOGIN_SHELL;
  /** Keeps the text out of the shell's arguments, which every user of the host can list. */
  secret?: boolean;
}

export type Invocation = Program | Script;
export const LOGIN_SHELL = Symbol('login shell');

export interface Job {
  invocation: Invocation;
  environment?: [name: string, value: string][];
  chdir?: string;
  /** The job does not run if a file matches this glob. */
  creates?: string;
  /** The job runs only if a file matches this glob. */
  removes?: string;
  stdin?: string;
  /** Only tells whether the job would run. */
  dry?: boolean;
}

/** Why a job did not run. */
export type JobNote = 'no-folder' | 'exists' | 'absent' | 'dry' | 'missing' | 'denied' | 'no-format';

const HOME = /^~[\w.-]*(\/|$)/;
const VARIABLE = /(\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\})/;

/**
 * Ansible expands a leading `~` and the environment's `$NAME` in arguments and paths, though it uses no shell.
 * This word does the same. All else in the text is quoted, and only a plain name ever stands outside the quotes.
 */
export function expandedWord(text: string, quote: (literal: string) => string = shellQuote): string {
  const home = HOME.exec(text)?.[0] ?? '';
  const pieces = text.slice(home.length).split(VARIABLE);
  const rest = pieces.map((piece, index) => {
    if (index % 2 === 0) return piece && quote(piece);
    // printenv, because the shell's own variables, such as IFS, are not in the environment.
    return `"$(command -p printenv ${piece.replace(/[${}]/g, '')} || printf %s '${piece}')"`;
  });
  return home + rest.join('') || "''";
}

function quoteAllButGlob(literal: string): string {
  return literal.replace(/[^\w*?[\]!/-]+/g, shellQuote);
}

const anyMatches = (glob: string): string => `_f_any ${expandedWord(glob, quoteAllButGlob)}`;

function startProgram({ argv, literal }: Program): string[] {
  const words = argv.map((word) => (literal ? shellQuote(word) : expandedWord(word)));
  return [`set -- ${words.join(' ')}`, '_f_find "$1"', '_f_runnable', '_f_exec "$@"'];
}

/** For the programs that stand in for a shell but speak another language: code that runs what `_f_script` holds. */
const SCRIPT_LOADERS: [program: RegExp, code: string][] = [
  [/(^|[/ ])python[\d.]*$/, 'exec(__import__("os").environ.pop("_f_script"))'],
  [/(^|[/ ])expect$/, 'set _f_script $env(_f_script); unset env(_f_script); eval $_f_script'],
];

export const scriptLoaderOf = (program: string): string | undefined =>
  SCRIPT_LOADERS.find(([name]) => name.test(program))?.[1];

/** Puts a script in the environment, which only a process's own user can read. `code` has `program` run it from there. */
export function hiddenScript(script: string, program = ''): { variable: [string, string]; code: string } {
  const loader = scriptLoaderOf(program);
  if (loader) return { variable: ['_f_script', script], code: loader };
  return { variable: ['_f_script', `unset _f_script; ${script}`], code: 'eval "$_f_script"' };
}

function startScript({ script, shell = '/bin/sh', secret }: Script): string[] {
  const lines =
    shell === LOGIN_SHELL
      ? // At level 0, bash would take itself for the login and read .bashrc again for every task.
        ['export SHLVL=1', 'set -- "${SHELL:-/bin/sh}"']
      : [`set -- ${shellQuote(shell)}`, '_f_find "$1"'];
  if (!secret) return [...lines, `_f_exec "$1" -c ${shellQuote(script)}`];
  const { variable, code } = hiddenScript(script, shell === LOGIN_SHELL ? '' : shell);
  return [...lines, `export ${shellQuote(variable.join('='))}`, `_f_exec "$1" -c ${shellQuote(code)}`];
}

/** The shell code that sets a job up and becomes its command. It relies on the functions of the agent. */
export function jobScript({
  invocation,
  environment = [],
  chdir,
  creates,
  removes,
  stdin,
  dry,
}: Job): string {
  const lines: string[] = [];
  if (stdin !== undefined)
    lines.push(
      `printf %s ${shellQuote(stdin)} >"$_f_at.in" || exit`,
      'exec <"$_f_at.in"',
      'rm -f "$_f_at.in"',
    );
  for (const [name, value] of environment) lines.push(`export ${shellQuote(`${name}=${value}`)}`);
  if (chdir)
    lines.push(
      `set -- ${expandedWord(chdir)}`,
      'case $1 in /*) ;; *) set -- "./$1" ;; esac',
      'cd -P "$1" || _f_note no-folder',
    );
  if (creates) lines.push(`${anyMatches(creates)} && _f_note exists`);
  if (removes) lines.push(`${anyMatches(removes)} || _f_note absent`);
  if (dry) lines.push('_f_note dry');
  else lines.push(...('argv' in invocation ? startProgram(invocation) : startScript(invocation)));
  return lines.join('\n');
}
