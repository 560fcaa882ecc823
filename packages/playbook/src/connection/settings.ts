import type { Scope } from '../template/scope.js';
import { defined, isCollection, TemplateError, toText, unlessBroken, type Value } from '../template/value.js';
import { splitWords } from '../words.js';

/** How to reach a host, and as whom to run commands there. */
export interface Route {
  ssh?: SshTarget;
  /** Takes the place of the host's temporary folder, if it is there and can be written. */
  tempFolder?: string;
  become?: Become;
}

export interface Become {
  method: BecomeMethod;
  user: string;
  password?: string;
  program: string;
  flags: string[];
}

export type BecomeMethod = 'sudo' | 'su' | 'doas';

export interface SshTarget {
  program: string;
  address: string;
  port?: string;
  user?: string;
  password?: string;
  keyFile?: string;
  connectTimeout?: string;
  options: string[];
  /** `ssh_args` has taken the place of the options with which Ansible keeps a login open. */
  hasOwnArguments?: boolean;
  /** The socket through which sessions share a login. Without one, ssh's own settings may name the user's. */
  control?: { path: string; isMaster: boolean };
}

const ofMethods = (setting: string): string[] =>
  ['sudo', 'su', 'doas', 'become'].map((method) => `ansible_${method}_${setting}`);

/** The variables behind each setting. Of two that are set, the first wins. */
const VARIABLES = {
  connection: ['ansible_connection'],
  address: ['ansible_ssh_host', 'ansible_host'],
  port: ['ansible_ssh_port', 'ansible_port'],
  user: ['ansible_ssh_user', 'ansible_user'],
  password: ['ansible_ssh_password', 'ansible_ssh_pass', 'ansible_password'],
  keyFile: ['ansible_ssh_private_key_file', 'ansible_private_key_file'],
  connectTimeout: ['ansible_ssh_timeout', 'ansible_timeout'],
  sshArguments: ['ansible_ssh_args'],
  commonArguments: ['ansible_ssh_common_args'],
  extraArguments: ['ansible_ssh_extra_args'],
  sshProgram: ['ansible_ssh_executable'],
  checksHostKey: ['ansible_ssh_host_key_checking', 'ansible_host_key_checking'],
  tempFolder: ['ansible_remote_tmp'],
  shellType: ['ansible_shell_type'],
  become: ['ansible_become'],
  becomeProgram: ofMethods('exe'),
  becomeFlags: ofMethods('flags'),
  becomeMethod: ['ansible_become_method'],
  becomeUser: ofMethods('user'),
  becomePassword: [...ofMethods('pass'), 'ansible_become_password'],
};
type Setting = keyof typeof VARIABLES;

const SETTING_OF = new Map(
  Object.entries(VARIABLES).flatMap(([setting, names]) => names.map((name) => [name, setting as Setting])),
);
const ofPlugin = (method: BecomeMethod): string[] => [
  ...['user', 'flags', 'executable', 'chdir'].map((key) => `${method}_become_plugin.${key}`),
  'privilege_escalation.become_allow_same_user',
];
/**
 * These would change how Ansible logs in or becomes a user in that way, so they must not pass without effect.
 * Those with a dot are from `ansible.cfg`.
 */
const UNSUPPORTED = new Map([
  [
    'ssh',
    [
      'ansible_private_key',
      'ansible_ssh_private_key',
      'ansible_ssh_pkcs11_provider',
      'ssh_connection.pkcs11_provider',
    ],
  ],
  ['sudo', ['ansible_sudo_chdir', ...ofPlugin('sudo')]],
  ['su', ofPlugin('su')],
  ['doas', ofPlugin('doas')],
]);
const ALL_UNSUPPORTED = new Set([...UNSUPPORTED.values()].flat());

/** Whether a setting bears on a task that uses these ways: `ssh`, and a method of `become`. */
export function bearsOn(name: string, ways: string[]): boolean {
  return !ALL_UNSUPPORTED.has(name) || ways.some((way) => UNSUPPORTED.get(way)?.includes(name));
}

function refuseUnsupported(way: string, scope: Scope): void {
  const name = UNSUPPORTED.get(way)!.find((candidate) => scope.has(candidate));
  if (name) throw new TemplateError(`${name} is not supported`);
}

/** Every variable that `settingProblem` may object to. */
export const SETTING_VARIABLES = [...SETTING_OF.keys(), ...ALL_UNSUPPORTED];

const RULES: Partial<Record<Setting, [RegExp, string]>> = {
  connection: [/^(ansible\.builtin\.)?(ssh|smart|local)$/, '"ssh" or "local"'],
  address: [/^(?!-|[^@:]*:.*@)[^\s\p{Cc}]+$/u, 'a host name or an address'],
  port: [
    /^0*([1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])$/,
    'a port, from 1 to 65535',
  ],
  user: [/^(?!-)\P{Cc}+$/u, 'a user name'],
  password: [/^[^\0\r\n]*\n?$/, 'one line of text'],
  becomePassword: [/^[^\0\r\n]*\n?$/, 'one line of text'],
  connectTimeout: [/^\d+$/, 'a whole number of seconds'],
  shellType: [/^sh$/, '"sh"'],
  becomeMethod: [/^((ansible\.builtin\.)?(sudo|su)|(community\.general\.)?doas)$/, '"sudo", "su" or "doas"'],
};

export function isPasswordVariable(name: string): boolean {
  return /password/i.test(SETTING_OF.get(name) ?? '');
}

/** What a variable should have been, if it is a setting and this value will not do. */
export function unmetRule(name: string, text: string): string | undefined {
  const [pattern, expected] = RULES[SETTING_OF.get(name)!] ?? [];
  // An empty value is no value, but a connection that is left empty must not turn into SSH.
  const isUnset = text === '' && name !== 'ansible_connection';
  return !isUnset && pattern?.test(text) === false ? expected : undefined;
}

/** What is wrong with giving a variable this value, if it is a setting of the connection. */
export function settingProblem(name: string, value: Value): { message: string; fix: string } | undefined {
  if (ALL_UNSUPPORTED.has(name)) return { message: `${name} is not supported`, fix: 'Remove it.' };
  if (!SETTING_OF.has(name)) return undefined;
  const text = value === null || isCollection(value) ? '' : toText(value);
  const expected = isCollection(value) ? 'text' : unmetRule(name, text);
  const fix = /\s[#;]/.test(text)
    ? 'Give the comment a line of its own: here it is part of the value.'
    : 'Correct its value.';
  return expected ? { message: `${name} must be ${expected}`, fix } : undefined;
}

/** A keyword's value as Ansible reads booleans, or undefined if it is none. */
export function asBoolean(value: Value): boolean | undefined {
  const text = toText(value).trim();
  if (/^(y|yes|on|1|1\.0|true|t)$/i.test(text)) return true;
  return /^(n|no|off|0|0\.0|false|f)$/i.test(text) ? false : undefined;
}

function read(scope: Scope, setting: Setting, method?: BecomeMethod): string | undefined {
  const applies = (name: string): boolean => !method || [method, 'become'].includes(name.split('_')[1]);
  const name = VARIABLES[setting].find((candidate) => applies(candidate) && scope.has(candidate));
  if (name === undefined) return undefined;
  const evaluate = (): string => toText(defined(scope.get(name)) ?? '');
  // The error could name a part of a password that was never meant as Jinja.
  const text = isPasswordVariable(name) ? unlessBroken(evaluate) : evaluate();
  if (text === undefined) throw new TemplateError(`the Jinja in ${name} cannot be evaluated`);
  const expected = unmetRule(name, text);
  if (expected) throw new TemplateError(`${name} must be ${expected}`);
  return text || undefined;
}

/** The passwords that a scope's variables give, as far as they can be worked out. */
export function passwordsIn(scope: Scope): string[] {
  return [...VARIABLES.password, ...VARIABLES.becomePassword]
    .filter((name) => scope.has(name))
    .flatMap((name) => unlessBroken(() => toText(defined(scope.get(name)) ?? '')) ?? []);
}

export function routeOf(scope: Scope): Route {
  read(scope, 'shellType');
  const route: Route = { tempFolder: read(scope, 'tempFolder') };
  if (!read(scope, 'connection')?.endsWith('local')) {
    refuseUnsupported('ssh', scope);
    const extra = (['sshArguments', 'commonArguments', 'extraArguments'] as const).map((name) =>
      read(scope, name),
    );
    const options = splitWords(extra.join(' '));
    if (!options) throw new TemplateError('a quote is left open in the arguments for ssh');
    if (asBoolean(read(scope, 'checksHostKey') ?? true) === false)
      options.push('-o', 'StrictHostKeyChecking=no');
    route.ssh = {
      program: read(scope, 'sshProgram') ?? 'ssh',
      address: read(scope, 'address') ?? toText(defined(scope.get('inventory_hostname'))),
      port: read(scope, 'port'),
      user: read(scope, 'user'),
      password: read(scope, 'password'),
      keyFile: read(scope, 'keyFile'),
      connectTimeout: read(scope, 'connectTimeout'),
      options,
      hasOwnArguments: VARIABLES.sshArguments.some((name) => scope.has(name)),
    };
  }
  const become = asBoolean(read(scope, 'become') ?? false);
  if (become === undefined) throw new TemplateError('ansible_become must be true or false');
  if (become) route.become = becomeOf(scope, route);
  return route;
}

function becomeOf(scope: Scope, { ssh }: Route): Become | undefined {
  const method = (read(scope, 'becomeMethod')?.split('.').at(-1) ?? 'sudo') as BecomeMethod;
  refuseUnsupported(method, scope);
  const user = read(scope, 'becomeUser', method) ?? 'root';
  const flags = splitWords(read(scope, 'becomeFlags', method) ?? (method === 'sudo' ? '-H' : ''));
  if (!flags) throw new TemplateError(`a quote is left open in the flags for ${method}`);
  // As in Ansible, who is already that user needs no sudo, which a host that lets root in often lacks.
  if (ssh ? ssh.user === user : user === 'root' && process.getuid?.() === 0) return undefined;
  const password = read(scope, 'becomePassword', method);
  if (password && method === 'doas')
    throw new TemplateError('a password for doas is not supported. Allow the user with "nopass"');
  return { method, user, password, program: read(scope, 'becomeProgram', method) ?? method, flags };
}
