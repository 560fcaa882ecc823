import { shellQuote } from '../template/python-text.js';

/** What to run: a program with its arguments, or a script for `/bin/sh` or for the user's login shell. */
export type Invocation = { argv: string[] } | { script: string; loginShell?: boolean };

export interface Job {
  invocation: Invocation;
  environment?: [name: string, value: string][];
  chdir?: string;
  /** The job does not run if a file matches this glob. */
  creates?: string;
}

/** Why a job did not run. */
export type JobNote = 'no-folder' | 'exists' | 'missing' | 'denied';

const HOME = /^~[\w.-]*(\/|$)/;
const VARIABLE = /(\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\})/;

/**
 * Ansible expands a leading `~` and the environment's `$NAME` in arguments and paths, though it uses no shell.
 * This word does the same. All else in the text is quoted, and only a plain name ever stands outside the quotes.
 */
function expandedWord(text: string, quote: (literal: string) => string = shellQuote): string {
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

/** The shell code that sets a job up and becomes its command. It relies on the functions of the agent. */
export function jobScript({ invocation, environment = [], chdir, creates }: Job): string {
  const lines = environment.map(([name, value]) => `export ${shellQuote(`${name}=${value}`)}`);
  if (chdir)
    lines.push(
      `set -- ${expandedWord(chdir)}`,
      'case $1 in /*) ;; *) set -- "./$1" ;; esac',
      'cd -P "$1" || _f_note no-folder',
    );
  if (creates) {
    lines.push(
      `for _f_at in ${expandedWord(creates, quoteAllButGlob)}; do`,
      'if [ -e "$_f_at" ] || [ -h "$_f_at" ]; then _f_note exists; fi',
      'done',
    );
  }
  if ('argv' in invocation) {
    lines.push(
      `set -- ${invocation.argv.map((word) => expandedWord(word)).join(' ')}`,
      '_f_find "$1"',
      '_f_exec "$@"',
    );
  } else if (invocation.loginShell) {
    // At level 0, bash would take itself for the login and read .bashrc again for every task.
    lines.push('export SHLVL=1', `_f_exec "\${SHELL:-/bin/sh}" -c ${shellQuote(invocation.script)}`);
  } else lines.push(`_f_exec /bin/sh -c ${shellQuote(invocation.script)}`);
  return lines.join('\n');
}
