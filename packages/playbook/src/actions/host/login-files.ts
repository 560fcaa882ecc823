import type { Call } from '../action.js';

/** What a login shell or sudo reads when it starts, which under Ansible is at every task. */
const LOGIN_FILE = /(\/etc\/environment|\/etc\/default\/locale|\.bashrc|\.zshenv)(?![\w./-])/;
const WRITTEN_BY_SHELL = new RegExp(String.raw`(?:>|\btee(?: -a)? ) *[^\s>]{0,200}?${LOGIN_FILE.source}`);

/**
 * For a task that has changed something. To log in anew unasked could lock a run out of a host whose sshd it has just
 * hardened, so that is left to the playbook.
 */
export function warnOfLoginFiles(call: Call): void {
  const find = (pattern: RegExp, ...keys: string[]): string | undefined =>
    pattern.exec(
      keys
        .map((key) => call.args.get(key))
        .filter((value) => typeof value === 'string')
        .join(' '),
    )?.[1];
  const file = find(LOGIN_FILE, 'path', 'dest') ?? find(WRITTEN_BY_SHELL, '_raw_params', 'cmd');
  if (file) call.warn(`A host's later tasks see a change to ${file} only after "meta: reset_connection".`);
}
