import { shellQuote } from '../template/python-text.js';
import type { Become } from './settings.js';

/** The shell code that runs `command` as another user. To want a password, sudo writes `prompt`. */
export function becomeCommand(
  { method, user, password, program, flags }: Become,
  command: string,
  prompt: string,
  executable = '/bin/sh',
): string {
  const words = flags.filter((flag) => flag !== '-n' && flag !== '--non-interactive');
  const shell = `${executable} -c ${shellQuote(command)}`;
  if (method === 'su')
    return `${program} ${[...words, user, '-c', `exec ${shell}`].map(shellQuote).join(' ')}`;
  const asking = password ? ['-S', '-p', prompt] : ['-n'];
  return `${program} ${[...words, ...asking, '-u', user].map(shellQuote).join(' ')} ${shell}`;
}

/** su words its question itself, in the host's language. */
export const SU_PROMPT =
  /(pass(word|wort|ord)|mot de passe|contrase(ñ|ny)a|senha|wachtwoord|lösenord|salasana|adgangskode|has[lł]o|heslo|jelszó|parol[ae]|пароль|парола|パスワード|암호|密[码碼]|口令)\s*[:：] ?$/i;
