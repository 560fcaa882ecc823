import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../../../../test/support/ports.js';

export interface Sshd {
  port: number;
  /** An ssh_config that reaches this server under any host name, with its key known and ours offered. */
  config: string;
  key: string;
  knownHosts: string;
  /** What sessions have as TMPDIR and as HOME. */
  remoteTemp: string;
  home: string;
  /** How many logins have succeeded. */
  logins(): number;
  stop(): Promise<void>;
}

export function makeKey(path: string): string {
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', path]);
  return path;
}

/** Root's sshd needs /run/sshd, which only its service makes. This prefix gives it one that nothing else sees. */
function privateRunFolder(): string[] {
  if (userInfo().uid !== 0 || process.platform !== 'linux' || existsSync('/run/sshd')) return [];
  return [
    'unshare',
    '--mount',
    'sh',
    '-c',
    'mount -t tmpfs -o mode=755 none /run && mkdir /run/sshd && exec "$@"',
    'sh',
  ];
}

/** Starts a real sshd on a loopback port, for the current user. All that it reads is in `folder`, with any further `settings`. */
export async function startSshd(program: string, folder: string, settings: string[] = []): Promise<Sshd> {
  const [hostKey, key] = ['host_key', 'user_key'].map((name) => makeKey(join(folder, name)));
  const [serverConfig, config, knownHosts, remoteTemp, home] = [
    'sshd_config',
    'ssh_config',
    'known_hosts',
    'tmp',
    'home',
  ].map((name) => join(folder, name));
  const port = await freePort();
  for (const path of [remoteTemp, home]) mkdirSync(path);
  const write = (path: string, lines: string[]): void => writeFileSync(path, `${lines.join('\n')}\n`);
  write(serverConfig, [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${hostKey}`,
    `AuthorizedKeysFile ${key}.pub`,
    `SetEnv TMPDIR=${remoteTemp} HOME=${home}`,
    'Subsystem sftp internal-sftp',
    'PidFile none',
    'StrictModes no',
    'UsePAM no',
    'PasswordAuthentication no',
    'KbdInteractiveAuthentication no',
    'PermitUserRC no',
    'MaxStartups 100',
    ...settings,
  ]);
  write(knownHosts, [`[127.0.0.1]:${port} ${readFileSync(`${hostKey}.pub`, 'utf8').trim()}`]);
  write(config, [
    'HostName 127.0.0.1',
    `Port ${port}`,
    `IdentityFile ${key}`,
    'IdentityAgent none',
    `UserKnownHostsFile ${knownHosts}`,
    'GlobalKnownHostsFile /dev/null',
  ]);
  // A file, because a pipe would fill up and stall the server while a benchmark blocks this process.
  const logFile = join(folder, 'log');
  write(logFile, []);
  const log = (): string => readFileSync(logFile, 'utf8');
  const [command, ...args] = [...privateRunFolder(), program, '-D', '-E', logFile, '-f', serverConfig];
  const server = spawn(command, args, { stdio: 'ignore' });
  const exited = once(server, 'exit');
  while (!log().includes('Server listening')) {
    if (await Promise.race([exited, delay(10)])) throw new Error(`sshd did not start:\n${log()}`);
  }
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
  };
  return {
    port,
    config,
    key,
    knownHosts,
    remoteTemp,
    home,
    logins: () => log().split('Accepted ').length - 1,
    stop,
  };
}
