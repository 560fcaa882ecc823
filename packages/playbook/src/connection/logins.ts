import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { SshTarget } from './settings.js';
import { accountFlags } from './ssh.js';

/** So many logins start without a look at where they lead. */
const UNCOUNTED = 4;
/** With those that are not counted, that stays under the ten at which an sshd starts to drop logins. */
const FOR_EACH_SERVER = 5;
/** More at once would only slow each other down, until some timed out. */
const IN_ALL = 64;
/** A login that takes longer waits for a silent host, and no longer counts. */
const PATIENCE_MS = 1500;
const LOOK_MS = 10_000;
const ANSIBLE_KEPT_SECONDS = 60;
/** Of what Ansible has for `ssh_args` by default. */
const ANSIBLE_SHARING = ['-o', 'ControlMaster=auto', '-o', `ControlPersist=${ANSIBLE_KEPT_SECONDS}`];

interface Way {
  /** What a login knocks at first: the host itself or its jump host. */
  server: string;
  /** Options that make ssh tell when a jump host has let it in. */
  telling: string[];
}

function wayIn(settings: string, { address }: SshTarget): Way {
  const jump = /^proxyjump .*/m.exec(settings)?.[0];
  if (jump) return { server: jump, telling: ['-v'] };
  const command = /^proxycommand (.*)/m.exec(settings)?.[1];
  if (!command) return { server: settings.match(/^(hostname|port) .*/gm)?.join() ?? address, telling: [] };
  const [, program, rest] = /^((?:exec +)?(?:\S*\/)?ssh)( .*)/.exec(command) ?? [];
  const verbose = program && `ProxyCommand=${program} -v${rest.replace(/ -q(?= |$)/, '')}`;
  return { server: command, telling: verbose ? ['-o', verbose] : [] };
}

/** What ssh makes of its options and its files. */
function settingsOf(target: SshTarget): Promise<string> {
  const args = ['-G', ...accountFlags(target), ...target.options, '--', target.address];
  return new Promise((resolve) =>
    execFile(target.program, args, { timeout: LOOK_MS }, (_error, settings) => resolve(settings)),
  );
}

const controlPathIn = (settings: string): string => /^controlpath (.*)/m.exec(settings)?.[1] ?? '';

/** How long Ansible's login would wait for its next task, given the user's options. With 0, each task logs in. */
export async function keptSeconds(target: SshTarget): Promise<number> {
  const namesPath = target.options.some((option) => /controlpath|^-S/i.test(option));
  if (!target.hasOwnArguments && !namesPath) return ANSIBLE_KEPT_SECONDS;
  const options = [...(target.hasOwnArguments ? [] : ANSIBLE_SHARING), ...target.options];
  // Ansible adds a path of its own if it sees this option.
  if (!namesPath && /controlpersist/i.test(options.join())) options.push('-o', 'ControlPath=%C');
  const settings = await settingsOf({ ...target, options });
  const path = controlPathIn(settings);
  const isOpen = existsSync(path);
  if (!isOpen && (path === '' || /^(controlmaster false|controlpersist no)$/m.test(settings))) return 0;
  // Of one that is open already, the time is not known.
  return isOpen ? Infinity : Number(/^controlpersist (\d+)$/m.exec(settings)?.[1] ?? Infinity);
}

/** Whether the user has a connection open, which may have taken a second factor that we cannot give. */
export async function isOpenAlready(target: SshTarget): Promise<boolean> {
  return existsSync(controlPathIn(await settingsOf(target)));
}

/** Spaces logins out so that no server gets too many at once, while those to other servers do not wait. */
export class Logins {
  private readonly inAll = pLimit(IN_ALL);
  private readonly looking = pLimit(UNCOUNTED);
  private readonly byServer = new Map<string, LimitFunction>();
  private uncounted = 0;

  constructor(private readonly patienceMs = PATIENCE_MS) {}

  /** Calls `logIn` when its turn has come. That gives the turn back once the first server has let it in. */
  async take(target: SshTarget, logIn: (target: SshTarget) => Promise<void>): Promise<void> {
    if (this.uncounted < UNCOUNTED) {
      this.uncounted++;
      await logIn(target);
      this.uncounted--;
      return;
    }
    const { server, telling } = wayIn(await this.looking(() => settingsOf(target)), target);
    const told = { ...target, options: [...telling, ...target.options] };
    const limit = this.byServer.get(server) ?? pLimit(FOR_EACH_SERVER);
    this.byServer.set(server, limit);
    await limit(() =>
      this.inAll(() => Promise.race([logIn(told), delay(this.patienceMs, undefined, { ref: false })])),
    );
  }
}
