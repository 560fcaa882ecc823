import { statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../limits.js';
import { passwordsNamedIn } from '../secrets/password-finder.js';
import { isUnmistakable, MIN_DERIVED_LENGTH, MIN_UNMISTAKABLE_LENGTH } from '../secrets/spellings.js';
import { readStart, shortPath, unlessUnreadable } from '../source/paths.js';
import { SourceFile } from '../source/source-file.js';
import { parseYaml, type YamlNode } from '../source/yaml-tree.js';
import { toText } from '../template/value.js';
import { NearbyFiles, type NearbyFile } from './nearby-files.js';
import { isEncrypted, readBytes, START_LENGTH, type Vault } from './vault.js';

/** Jinja, with the punctuation that joins it to the text around, such as the `://` before a host. */
const JINJA_AND_JOINTS = /[\s:/@=]{0,9}(?:\{\{.{0,999}?\}\}|\{%.{0,999}?%\})[\s:/@=]*/s;
const ASSIGNMENT = /^[ \t]*(?:export +)?[\w.-]+[ \t]*=(.+)/gm;
const INLINE_VALUE = /\$ANSIBLE_VAULT;.{1,200}(?:\s+[\da-f]+(?![^\s"']))+/g;

/** The text of a file that is encrypted, or may have `!vault` values. */
function vaultTextOf({ path, isYaml }: NearbyFile): string | undefined {
  const status = statSync(path);
  // The kernel's own files claim to be empty, and some never end.
  if (!status.isFile() || status.size === 0 || status.size > MAX_FILE_BYTES) return undefined;
  return isYaml || isEncrypted(readStart(path, START_LENGTH)) ? readBytes(path).toString() : undefined;
}

/** Finds `!vault` values without parsing, which is slow for a large file and gives nothing for a broken one. */
function inlineValuesIn(yaml: string): string[] {
  const values = yaml.replaceAll('\\n', '\n').match(INLINE_VALUE) ?? [];
  return values.map((value) => `${value.replace(/\r?\n */g, '\n')}\n`);
}

/** The long values of the lines of an `.env` or INI file. */
function assignedIn(text: string): string[] {
  const values = Array.from(text.matchAll(ASSIGNMENT), ([, value]) =>
    value.trim().replace(/^["']|["']$/g, ''),
  );
  return values.filter((value) => isUnmistakable(value) && !/\{[{%]/.test(value));
}

/** Makes secrets of what is in Vault before any task reads it, since an earlier run may have left it on a host. */
export class UnreadVault {
  private readonly values: string[] = [];
  private readonly ciphertexts = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly nearby = new NearbyFiles();
  private searchedFolders = 0;
  private counting = Promise.resolve();

  /** The values of the `loaded` files are added as those are compiled. */
  constructor(
    private readonly vault: Vault,
    private readonly loaded: ReadonlyMap<string, unknown>,
  ) {}

  /** Of a template, the parts that are spelt out count. */
  addValue(text: string): void {
    this.values.push(text);
    for (const part of [...passwordsNamedIn(text), ...assignedIn(text)]) this.values.push(part);
    const parts = text.split(JINJA_AND_JOINTS);
    if (parts.length > 1) for (const part of parts.filter(isUnmistakable)) this.values.push(part);
  }

  addEncrypted(ciphertext: string): void {
    this.ciphertexts.add(ciphertext);
  }

  /** For that of a playbook, a role or an inventory. */
  addFolder(folder: string): void {
    this.folders.add(folder);
  }

  /** Call before each task. What no password opens fails only the task that reads it. */
  count(): Promise<void> {
    if (this.values.length + this.ciphertexts.size > 0 || this.folders.size > this.searchedFolders)
      this.counting = this.counting.then(() => this.countNew());
    return this.counting;
  }

  private async countNew(): Promise<void> {
    const folders = [...this.folders].slice(this.searchedFolders);
    this.searchedFolders = this.folders.size;
    const files = this.vault.hasPasswords ? folders.flatMap((folder) => this.nearby.of(folder)) : [];
    await Promise.all(files.map((file) => this.addFile(file)));
    const opening = [...this.ciphertexts].map((ciphertext) => this.vault.tryToOpen(ciphertext));
    this.ciphertexts.clear();
    for (const plain of await Promise.all(opening)) if (plain) this.addValue(plain.toString());
    for (const text of this.values.splice(0)) this.makeSecret(text.trim());
  }

  private async addFile(file: NearbyFile): Promise<void> {
    const stored = this.loaded.has(shortPath(file.path))
      ? undefined
      : unlessUnreadable(() => vaultTextOf(file));
    if (stored === undefined) return;
    if (isEncrypted(stored)) await this.addEncryptedFile(file.path, stored);
    else for (const ciphertext of inlineValuesIn(stored)) this.addEncrypted(ciphertext);
  }

  private async addEncryptedFile(path: string, stored: string): Promise<void> {
    const text = (await this.vault.tryToOpen(stored))?.toString();
    if (text === undefined || text.includes('\0')) return;
    const silence = { warnings: new Set<string>(), report: () => undefined };
    const root = parseYaml(new SourceFile(path, text, true, true), silence);
    if (root?.kind === 'mapping') this.addNode(root);
    else this.addValue(text);
  }

  private addNode(node: YamlNode): void {
    if (node.kind === 'list') for (const item of node.items) this.addNode(item);
    else if (node.kind === 'mapping') for (const { value } of node.entries.values()) this.addNode(value);
    else if (node.encrypted) this.addEncrypted(node.text);
    else if (node.value !== null && typeof node.value !== 'boolean') this.addValue(toText(node.value));
  }

  /** A short one, or a word of the playbook's own such as `localhost`, is in tasks by chance. So only what hosts answer hides it. */
  private makeSecret(text: string): void {
    const { secrets } = this.vault;
    const { sent } = secrets;
    if (isUnmistakable(text) && !sent.publicWords.has(text)) secrets.add(text);
    else if (text.length >= MIN_DERIVED_LENGTH && text.length < MIN_UNMISTAKABLE_LENGTH) sent.add(text);
    else if (/[\p{L}\p{N}]/u.test(text)) sent.settings.add(text);
  }
}
