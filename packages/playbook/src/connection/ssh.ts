import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SshTarget } from './settings.js';

/**
 * ssh runs this for a password. It asks us on standard error and reads the answer from the standard input that it
 * shares with ssh, so the password is in no argument, file or environment. A jump host's ssh has a pipe for input,
 * not our socket, and gets no answer. Nor does a question about a host key.
 */
const ASKPASS = `#!/bin/sh
case $1 in *'(yes/no'*) echo no; exit ;; 'Enter passphrase'*) exit 1 ;; esac
[ -S /dev/fd/0 ] || exit 1
printf %s "$FACTOTUM_PROMPT" >&2
exec head -n 1
`;

/** What a verbose ssh says once the first server has let it in, or has a connection open already. */
export const PASSED_JUMP_HOST = /^(Authenticated to |debug1: mux_client_request_stdio_fwd)/m;
/** The whole lines that only a verbose ssh writes. */
export const SSH_CHATTER = /^(debug\d: |OpenSSH_\d|Authenticated |Transferred: |Bytes per second: ).*\r?\n/gm;

let askpassPath: string | undefined;

function askpass(): string {
  if (askpassPath === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'factotum-'));
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    askpassPath = join(folder, 'askpass');
    writeFileSync(askpassPath, ASKPASS, { mode: 0o700 });
  }
  return askpassPath;
}

/** The arguments and environment with which the system's ssh runs `command`. It writes `prompt` to want a password. */
export function sshCommand(
  target: SshTarget,
  command: string,
  prompt: string,
): { args: string[]; env: NodeJS.ProcessEnv } {
  const { address, port, user, password, keyFile, connectTimeout = '10', options } = target;
  const flags = Object.entries({ '-p': port, '-l': user, '-i': keyFile }).flatMap(([flag, value]) =>
    value ? [flag, value] : [],
  );
  // ssh keeps the first value of an option, so the user's come between what must hold and what is only a default.
  const required = [
    'ControlMaster=no',
    'RemoteCommand=none',
    ...(password ? ['BatchMode=no', 'NumberOfPasswordPrompts=1'] : []),
  ];
  const defaults = [
    'BatchMode=yes',
    `ConnectTimeout=${connectTimeout}`,
    'ServerAliveInterval=15',
    'ServerAliveCountMax=4',
  ];
  const asOptions = (settings: string[]): string[] => settings.flatMap((setting) => ['-o', setting]);
  const args = [
    ...flags,
    ...asOptions(required),
    ...options,
    ...asOptions(defaults),
    '-T',
    '--',
    address,
    command,
  ];
  if (!password) return { args, env: process.env };
  return {
    args,
    env: { ...process.env, SSH_ASKPASS: askpass(), SSH_ASKPASS_REQUIRE: 'force', FACTOTUM_PROMPT: prompt },
  };
}
