import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandHome } from '../home.js';
import { strip } from '../template/python-text.js';
import { readBytes, VaultError, type Vault } from './vault.js';

export interface PasswordSources {
  /** Each is `source` or `id@source`, where the source is a file, a script or `prompt`. */
  ids?: string[];
  files?: string[];
  ask?: boolean;
}

type Prompt = (question: string) => Promise<string | undefined>;

export async function addVaultPasswords(
  vault: Vault,
  { ids = [], files = [], ask }: PasswordSources,
  prompt: Prompt,
): Promise<void> {
  const sources = [
    ...ids.map((given) => /^(?:([^@]*)@)?(.*)$/s.exec(given)!.slice(1)),
    ...files.map((file) => [undefined, resolve(expandHome(file))]),
    ...(ask ? [[undefined, 'prompt']] : []),
  ] as [id: string | undefined, source: string][];
  for (const [id, source] of sources) {
    const password =
      source === 'prompt'
        ? Buffer.from((await prompt(`Vault password${id ? ` (${id})` : ''}: `))?.trim() ?? '')
        : readPassword(resolve(expandHome(source)), id);
    if (password.length === 0)
      throw new VaultError(`the Vault password from ${source === 'prompt' ? 'the prompt' : source} is empty`);
    vault.add(password, id);
  }
}

function isScript(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function readPassword(path: string, id: string | undefined): Buffer {
  const trimmed = (bytes: Buffer, chars: string): Buffer =>
    Buffer.from(strip(bytes.toString('latin1').replace(/^\xef\xbb\xbf/, ''), chars), 'latin1');
  if (!isScript(path)) return trimmed(readBytes(path), ' \t\r\n\v\f');
  // Run with no shell, a file that lacks "#!" would still be given to one, whose complaint would quote the password.
  if (!/^(#!|.ELF|\xcf\xfa|\xca\xfe)/s.test(readBytes(path).toString('latin1', 0, 4)))
    throw new VaultError(
      `the Vault password file ${path} is executable, but is no script. Run "chmod -x" on it`,
    );
  const args = /-client(\.[^./]*)?$/.test(path) ? ['--vault-id', id ?? 'default'] : [];
  const { status, stdout } = spawnSync(path, args, { stdio: ['inherit', 'pipe', 'inherit'] });
  if (status !== 0) throw new VaultError(`the Vault password script ${path} failed`);
  return trimmed(stdout, '\r\n');
}
