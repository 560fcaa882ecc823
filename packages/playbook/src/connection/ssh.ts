import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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
/** The whole lines that only a verbose ssh writes, and its complaint that we have no terminal to copy. */
export const SSH_CHATTER =
  /^(debug\d: |OpenSSH_\d|Authenticated |Transferred: |Bytes per second: |\w+: tcgetattr: ).*\r?\n/gm;

/** The path of a socket must be short, and ssh reads some characters in it as its own. */
const SUITS_SOCKETS = /^[\w./-]{1,50}$/;

let ownFolder: string | undefined;
let socketCount = 0;

/** A path in a folder that only this user can read, and that goes when the run ends. */
function privatePath(name: string): string {
  if (ownFolder === undefined) {
    ownFolder = mkdtempSync(join(SUITS_SOCKETS.test(tmpdir()) ? tmpdir() : '/tmp', 'factotum-'));
    process.once('exit', () => rmSync(ownFolder!, { recursive: true, force: true }));
  }
  return join(ownFolder, name);
}

function askpass(): string {
  const path = privatePath('askpass');
  if (!existsSync(path)) writeFileSync(path, ASKPASS, { mode: 0o700 });
  return path;
}

export const controlPath = (): string => privatePath(String(socketCount++));

/** The target of a further session on the login that `master` has made. */
export function sharing({ control, ...master }: SshTarget): SshTarget {
  return control && existsSync(control.path)
    ? { ...master, control: { ...control, isMaster: false } }
    : master;
}

export function accountFlags({ port, user, keyFile }: SshTarget): string[] {
  return Object.entries({ '-p': port, '-l': user, '-i': keyFile }).flatMap(([flag, value]) =>
    value ? [flag, value] : [],
  );
}

/** The arguments and environment with which the system's ssh runs `command`. It writes `prompt` to want a password. */
export function sshCommand(
  target: SshTarget,
  command: string,
  prompt: string,
  hasTerminal = false,
): { args: string[]; env: NodeJS.ProcessEnv } {
  const { address, password, connectTimeout = '10', options, control } = target;
  // ssh keeps the first value of an option, so the user's come between what must hold and what is only a default.
  const required = [
    `ControlMaster=${control?.isMaster ? 'yes' : 'no'}`,
    ...(control ? [`ControlPath=${control.path}`, 'ControlPersist=no'] : []),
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
    ...accountFlags(target),
    ...asOptions(required),
    ...options,
    ...asOptions(defaults),
    hasTerminal ? '-tt' : '-T',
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
