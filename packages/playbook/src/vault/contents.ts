import { unescape } from 'node:querystring';
import { passwordsNamedIn } from '../secrets/password-finder.js';
import type { Secrets } from '../secrets/secrets.js';
import { isUnmistakable, MIN_DERIVED_LENGTH, MIN_UNMISTAKABLE_LENGTH } from '../secrets/spellings.js';
import { SourceFile } from '../source/source-file.js';
import { parseYaml, type ScalarNode, type YamlNode } from '../source/yaml-tree.js';
import { toText } from '../template/value.js';
import { assignedIn } from './assignments.js';

/** Jinja, with the punctuation that joins it to the text around, such as the `://` before a host. */
const JINJA_AND_JOINTS = /[\s:/@=]{0,9}(?:\{\{.{0,999}?\}\}|\{%.{0,999}?%\})[\s:/@=]*/s;

/** A short one, or a word of the playbook's own such as `localhost`, is in tasks by chance. So only what hosts answer hides it. */
function makeSecret(text: string, secrets: Secrets): void {
  const { sent } = secrets;
  if (isUnmistakable(text) && !sent.publicWords.has(text)) secrets.add(text);
  else if (text.length >= MIN_DERIVED_LENGTH && text.length < MIN_UNMISTAKABLE_LENGTH) sent.add(text);
  else if (/[\p{L}\p{N}]/u.test(text)) sent.settings.add(text);
}

/** Makes secrets of a value from Vault, and of its parts that a host may print alone. Of a template, those that are spelt out count. */
export function hideValue(text: string, secrets: Secrets): void {
  const spelt = text.split(JINJA_AND_JOINTS).filter(isUnmistakable);
  // A password in a URL is encoded, and the program that reads it prints it decoded.
  const passwords = passwordsNamedIn(text).flatMap((password) => [password, unescape(password)]);
  for (const part of new Set([text, ...passwords, ...assignedIn(text), ...spelt]))
    makeSecret(part.trim(), secrets);
}

function scalarsIn(node: YamlNode): ScalarNode[] {
  if (node.kind === 'list') return node.items.flatMap(scalarsIn);
  return node.kind === 'mapping'
    ? [...node.entries.values()].flatMap(({ value }) => scalarsIn(value))
    : [node];
}

/** The same for a decrypted file of any kind. Gives the `!vault` values that are in it. */
export function hideFile(path: string, text: string, secrets: Secrets): string[] {
  const silence = { warnings: new Set<string>(), report: () => undefined };
  const root = parseYaml(new SourceFile(path, text, true, true), silence);
  // A line such as `GREETING=Note: hello` is a mapping too.
  const isYaml =
    root?.kind === 'mapping' && ![...root.entries.values()].some(({ key }) => /=/.test(key.text));
  if (!isYaml) hideValue(text, secrets);
  const scalars = root?.kind === 'mapping' ? scalarsIn(root) : [];
  for (const { value, encrypted } of scalars)
    if (!encrypted && value !== null && typeof value !== 'boolean') hideValue(toText(value), secrets);
  return scalars.filter(({ encrypted }) => encrypted).map((node) => node.text);
}
