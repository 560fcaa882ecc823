import { mayNamePassword } from '../secrets/settings.js';
import { isUnmistakable, MIN_UNMISTAKABLE_LENGTH } from '../secrets/spellings.js';

const NAME = String.raw`([\w.-]{1,200})[ \t]*(?:=|:(?= ))`;
/** Docker and INI files take all the rest of a line. One that is commented out often has a key that still works. */
const LINE = new RegExp(String.raw`^[ \t\uFEFF#;]{0,99}(?:export[ \t]+)?${NAME}(.+)`, 'gm');
const WORD_PIECE = /'([^']*)'|"((?:[^"\\]+(?![^"\\])|\\.){0,999})"|\\(.)|[^\s'"\\;]+/gs;
/** A shell takes one word, whose quotes may span lines, and a line may have several. */
const WORD = new RegExp(String.raw`(?<![^\s#;"'])${NAME}((?:${WORD_PIECE.source}){1,99})`, 'gs');
const SWITCH = /^(?:true|false|yes|no|on|off|none|null|0|1)$/i;
const JINJA = /\{\{.{0,999}?\}\}|\{%.{0,999}?%\}/gs;

/** Programs differ in where a comment starts. */
function readingsOfLine(rest: string): string[] {
  const fallback = /\$\{\w+:?[-=]([^}]{1,999})\}/.exec(rest)?.[1] ?? '';
  return [rest, rest.split(/\s[#;]/)[0], rest.split('#')[0], fallback].map((value) =>
    value.trim().replace(/^(["'`])(.*)\1$/, '$2'),
  );
}

/** Between double quotes, `\n` is a line end to dotenv, and not to a shell. */
function readingsOfWord(word: string): string[] {
  const value = word.replace(WORD_PIECE, (piece, single?: string, double?: string, escaped?: string) => {
    return single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? piece;
  });
  return [value, value.replaceAll('\\n', '\n')];
}

/** The runs of letters and digits in a list, a URL or JSON, or beside a `${VARIABLE}`. */
function keysIn(value: string): string[] {
  const runs = value.replace(/\$\{\w+\}/g, ' ').match(/[\w+.-]+/g) ?? [];
  return runs.filter((run) => run.length >= MIN_UNMISTAKABLE_LENGTH && /\d/.test(run) && /[a-z]/i.test(run));
}

/**
 * The values of an `.env` or INI file, as each program that reads such files would take them. These files mix secrets
 * with ports and switches, so a short value counts only if its name suggests a password.
 */
export function assignedIn(text: string): Set<string> {
  const found = new Set<string>();
  const add = (name: string, value: string): void => {
    const spelt = value.replace(JINJA, ' ');
    const isSecret = isUnmistakable(value) || (mayNamePassword(name) && !SWITCH.test(value));
    if (isSecret && spelt === value) found.add(value);
    for (const key of keysIn(spelt)) found.add(key);
  };
  for (const [, name, rest] of text.matchAll(LINE))
    for (const value of readingsOfLine(rest)) add(name, value);
  for (const [, name, word] of text.replace(JINJA, '{{}}').matchAll(WORD))
    for (const value of readingsOfWord(word)) add(name, value);
  return found;
}
