import { toText, type Value } from '../template/value.js';
import type { Provenance } from './provenance.js';
import { WORD } from './public-words.js';
import { isUnmistakable, MIN_DERIVED_LENGTH } from './spellings.js';

const NAME = String.raw`(?:(?<!update_)password|passwd|passphrase|secret|token|(?:api|access|secret|private)[_-]?key|authorization|(?<![a-z])(?:pass|pwd?|pin))`;
const VALUE = String.raw`(?:"(?<double>[^"\n]+)"|'(?<single>[^'\n]+)'|(?<bare>[^\s'"&;|<>]+))`;
const PASSWORD_NAME = new RegExp(`${NAME}$`, 'i');
/** What comes before a password: `token: `, `--password `, SQL's `PASSWORD ` or `BY `, and a user's name. */
const LEADS = [
  String.raw`${NAME}['"]?[ \t]*[=:][ \t]*`,
  String.raw`--[\w-]{0,40}${NAME} +`,
  String.raw`(?:${NAME}|identified by) +(?=['"])`,
  String.raw`(?:bearer +|(?:-u|--user) +[\w.@-]+:)`,
];
const NAMED = new RegExp(`(?:${LEADS.join('|')})${VALUE}|://[^\\s:/@]*:(?<inUrl>[^\\s/@]+)@`, 'gi');
const ECHOED = new RegExp(String.raw`\b(?:echo(?: +-[ne]+)?|printf(?: +['"]?%s\S*)?) +${VALUE}`, 'g');
const PROGRAM = /(?:^|[\n;|&(`]) *(?:(?:sudo|exec|xargs) +)*[\w./-]+/g;

/** The arguments whose text goes into a file or a program, and those that hold a command. */
const DATA = /^(content|line|block|replace|value|stdin|body)$/;
const COMMAND = /^(_raw_params|cmd|argv)$/;
/** A path, a shell's variable, or a switch. */
const NO_PASSWORD = /^(?:[~.]{0,2}\/[a-z\d_./-]*|\$[({]?[A-Za-z_]\w*\}?|yes|no|true|false|none|null)$/;

/** What many commands are told to do, and the shell's own words. */
const COMMON_WORDS = new Set(
  `start stop restart reload status enable disable create delete remove install update upgrade list show login logout
  init read write import export migrate exec user root localhost then else elif done while case esac exit pipefail`.split(
    /\s+/,
  ),
);
/** An option, a shell's variable, a path, a file's name or an address. A password in Base64 has slashes too, but also capitals. */
const OPTION_OR_PLACE =
  /^[-$]|^[~.]{0,2}\/|:\/\/|^[a-z\d_.-]*\/[a-z\d_./-]*$|^[\w./-]+\.[a-z]+$|^[\d.]+\.\d+$/;
/** A longer argument is a script or a document. */
const MAX_ARGUMENT_LENGTH = 200;

function valuesOf(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].map(({ groups }) => Object.values(groups!).find(Boolean)!);
}

/** The passwords that a text names, as a line of an `.env` file or a database's URL does. */
export function passwordsNamedIn(text: string): string[] {
  return valuesOf(NAMED, text).filter(
    (value) => value.length >= MIN_DERIVED_LENGTH && !NO_PASSWORD.test(value) && !value.includes('{{'),
  );
}

/** Words such as `hunter2`, which are no option, path or name of a file. */
function mixedWordsIn(text: string): string[] {
  return text
    .split(/[\s'"`=:,;|&<>()]+/)
    .map((word) => word.replace(/^-p/, ''))
    .filter((word) => /\d/.test(word) && isUnmistakable(word) && /\p{L}/u.test(word))
    .filter((word) => !/^[-$]|\/|\.[a-z]+$/.test(word));
}

/** The arguments that are no option, path or address, such as those of `adduser bob swordfish` and `mysql -pswordfish`. */
function plainArgumentsIn(text: string): string[] {
  return (text.match(/"[^"]*"|'[^']*'|[^\s;|&<>()'"]+/g) ?? [])
    .map((word) => word.replace(/^-p|^[\w-]+=|^['"]|['"]$/g, '').trim())
    .filter(({ length }) => length >= MIN_DERIVED_LENGTH && length <= MAX_ARGUMENT_LENGTH)
    .filter((word) => !OPTION_OR_PLACE.test(word) && /[\p{L}\p{N}]/u.test(word))
    .filter((word) => !COMMON_WORDS.has(word) && !NO_PASSWORD.test(word));
}

/** Finds the passwords in what a task under `no_log` is given. Its paths and options stay in sight. */
export class PasswordFinder {
  private readonly titleWords: Set<string>;

  /** Hosts and the task's `title` are shown, so their names and its words are not taken for passwords. */
  constructor(
    private readonly provenance: Provenance,
    private readonly hosts?: ReadonlyMap<string, unknown>,
    title = '',
  ) {
    this.titleWords = new Set(title.toLowerCase().match(WORD));
  }

  inArguments(value: Value, name = ''): void {
    if (value instanceof Map) for (const [key, item] of value) this.inArguments(item, String(key));
    else if (Array.isArray(value) && name === 'argv') this.inCommand(value.map(toText).join(' '));
    else if (Array.isArray(value)) for (const item of value) this.inArguments(item, name);
    else if (value === null || typeof value === 'boolean') return;
    else if (PASSWORD_NAME.test(name)) this.addPassword(toText(value));
    else if (COMMAND.test(name)) this.inCommand(toText(value));
    else if (DATA.test(name)) this.inData(toText(value));
    else this.inText(toText(value));
  }

  inText(text: string): void {
    for (const password of valuesOf(NAMED, text)) this.addPassword(password);
  }

  private inCommand(command: string): void {
    this.inText(command);
    for (const text of valuesOf(ECHOED, command)) this.inData(text);
    const given = command.replace(PROGRAM, ' ');
    for (const word of mixedWordsIn(given)) this.addSuspect(word);
    for (const word of plainArgumentsIn(given))
      if (!this.titleWords.has(word.toLowerCase()) && !this.hosts?.has(word))
        this.provenance.ofRun.addGuess(word);
  }

  private inData(text: string): void {
    this.inText(text);
    // Of a longer text each line is hidden, and its words would be too many to look for.
    const words = text.trim().includes('\n') ? [] : mixedWordsIn(text);
    for (const part of [text.trim(), ...words]) this.addSuspect(part);
  }

  private addPassword(text: string): void {
    if (NO_PASSWORD.test(text)) return;
    this.provenance.ofRun.addCensored(text);
    this.provenance.addCensored(text);
  }

  private addSuspect(text: string): void {
    if (text.length < MIN_DERIVED_LENGTH || NO_PASSWORD.test(text) || this.hosts?.has(text)) return;
    if (isUnmistakable(text)) this.provenance.ofRun.addCensored(text);
    else if (!/\s/.test(text)) this.provenance.addCensored(text);
  }
}
